//! Answers to interactions: one first answer, in time and of a fitting type, then edits and
//! follow-ups.

use serde_json::Value;

use super::super::answer::{DEADLINE, Interaction, Outcome as Seen};
use super::super::message::EPHEMERAL;
use super::super::{Author, BOT, Kind, Message, Trigger, permission, rules};
use super::{Call, Outcome, Refusal, World};

const MESSAGE: u64 = 4;
const DEFER: u64 = 5;
const DEFER_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGESTIONS: u64 = 8;
const FORM: u64 = 9;
const LAUNCH: u64 = 12;

pub fn callback(world: &mut World, call: &Call) -> Outcome {
    rules::ensure(call.ids[0] == call.ids[1], "another interaction's token")?;
    with_interaction(world, call, |world, asked| {
        let took = asked.began.elapsed();
        if asked.first.is_some() {
            return Err(refuse(asked.spoiled, 400, 40060, "a second answer".to_owned()));
        } else if took > DEADLINE {
            return Err(refuse(asked.excused, 404, 10062, format!("an answer after {took:?}")));
        }
        rules::keys(&call.body, "type data")?;
        let (kind, data) = (call.body["type"].as_u64().unwrap_or(0), &call.body["data"]);
        let allowed = match kind {
            SUGGESTIONS => asked.trigger == Trigger::Autocomplete,
            MESSAGE | DEFER | LAUNCH => asked.trigger != Trigger::Autocomplete,
            DEFER_UPDATE | UPDATE => asked.source.is_some(),
            FORM => matches!(asked.trigger, Trigger::Command | Trigger::Button),
            _ => false,
        };
        rules::ensure(allowed, &format!("type {kind} cannot answer {:?}", asked.trigger))?;

        let seen = match kind {
            SUGGESTIONS => rules::suggestions(data)
                .map(|()| Some(Kind::Suggestions(data["choices"].clone())))?,
            FORM => rules::form(data)
                .map(|()| Some(Kind::Form { form: data.clone(), source: asked.source.clone() }))?,
            LAUNCH => {
                rules::ensure(world.has_entry_point(), "a launch without an Activity")?;
                rules::keys(&call.body, "type")?;
                world.enter_activity(asked.channel, asked.user);
                Some(Kind::Launch)
            }
            MESSAGE | UPDATE => {
                check(world, asked, data, call)?;
                asked.original = Some(if kind == UPDATE {
                    asked.source.clone().unwrap()
                } else {
                    blank(world, asked, data)
                });
                Some(rewrite(world, asked, data, call)?)
            }
            DEFER => {
                let flags = data["flags"].as_u64().unwrap_or(0);
                rules::ensure(flags & !EPHEMERAL == 0, "a deferral takes no other flag")?;
                asked.original = Some(blank(world, asked, data));
                None
            }
            _ => {
                asked.original.clone_from(&asked.source);
                None
            }
        };
        asked.first = Some((kind, took));
        if let Some(seen) = seen {
            show(asked, seen);
        }
        Ok(Value::Null)
    })
}

pub fn edit_original(world: &mut World, call: &Call) -> Outcome {
    with_webhook(world, call, |world, asked| {
        check(world, asked, &call.body, call)?;
        let seen = rewrite(world, asked, &call.body, call)?;
        show(asked, seen);
        Ok(asked.original.as_ref().map(Message::to_json).into())
    })
}

pub fn delete_original(world: &mut World, call: &Call) -> Outcome {
    with_webhook(world, call, |world, asked| {
        let original = asked.original.take().ok_or(Refusal::State(404, 10008))?;
        if let Some(room) = world.rooms.get_mut(&asked.channel.id) {
            room.messages.remove(&original.id);
        }
        Ok(Value::Null)
    })
}

pub fn follow_up(world: &mut World, call: &Call) -> Outcome {
    with_webhook(world, call, |world, asked| {
        check(world, asked, &call.body, call)?;
        let placeholder_stands = matches!(asked.first, Some((DEFER, _)))
            && asked.done.is_some()
            && asked.original.is_some();
        rules::ensure(!placeholder_stands, "a follow-up would take the placeholder's visibility")?;
        asked.follow_ups += 1;
        if asked.follow_ups > 5 && !world.is_member(asked.channel) {
            return Err(Refusal::Breach(400, 40094, "a sixth follow-up".to_owned()));
        }
        let mut message = blank(world, asked, &call.body);
        message.apply(&call.body, &call.files);
        keep(world, &message);
        let json = message.to_json();
        show(asked, Kind::Message(message));
        Ok(json)
    })
}

fn with_interaction(
    world: &mut World,
    call: &Call,
    act: impl FnOnce(&mut World, &mut Interaction) -> Outcome,
) -> Outcome {
    let id = call.ids[1];
    let unknown = || Refusal::Breach(404, 10062, "an unknown or finished interaction".to_owned());
    let mut asked = world.interactions.remove(&id).ok_or_else(unknown)?;
    let outcome = act(world, &mut asked);
    if world.options.record || asked.done.is_some() {
        world.interactions.insert(id, asked);
    }
    outcome
}

fn with_webhook(
    world: &mut World,
    call: &Call,
    act: impl FnOnce(&mut World, &mut Interaction) -> Outcome,
) -> Outcome {
    rules::ensure(call.ids[0] == BOT, "another application's id")?;
    with_interaction(world, call, |world, asked| {
        if asked.first.is_none() {
            Err(refuse(asked.excused, 404, 10015, "no first answer yet".to_owned()))
        } else if world.now() > asked.expires {
            Err(Refusal::Breach(401, 50027, "the token has expired".to_owned()))
        } else {
            act(world, asked)
        }
    })
}

fn refuse(blameless: bool, status: u16, code: u32, what: String) -> Refusal {
    if blameless { Refusal::State(status, code) } else { Refusal::Breach(status, code, what) }
}

/// The interaction told the bot what it may attach, so it has no excuse.
fn check(world: &World, asked: &Interaction, body: &Value, call: &Call) -> rules::Verdict {
    rules::message(body, &call.files, "")?;
    let may_attach = world.bot_permissions(asked.channel) & permission::ATTACH != 0;
    rules::ensure(may_attach || call.files.is_empty(), "a file without Attach Files")?;
    rules::ensure(
        call.files.iter().all(|file| file.bytes.len() <= asked.file_limit),
        "a file over the size limit",
    )
}

fn blank(world: &mut World, asked: &Interaction, body: &Value) -> Message {
    let mut message = Message::new(world.id(), asked.channel, Author::Answer);
    message.flags = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL;
    message
}

/// Edits `@original`.
fn rewrite(
    world: &mut World,
    asked: &mut Interaction,
    body: &Value,
    call: &Call,
) -> Result<Kind, Refusal> {
    let original =
        asked.original.as_mut().ok_or(Refusal::Breach(404, 10008, "no original".to_owned()))?;
    let wants_private = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
    rules::ensure(
        original.is_private() || !wants_private,
        "an edit cannot make a message private",
    )?;
    original.apply(body, &call.files);
    keep(world, original);
    let updates = asked.source.as_ref().is_some_and(|source| source.id == original.id);
    Ok(if updates { Kind::Update(original.clone()) } else { Kind::Message(original.clone()) })
}

/// Puts a public answer in its channel's history.
fn keep(world: &mut World, message: &Message) {
    if world.options.record
        && !message.is_private()
        && let Some(room) = world.rooms.get_mut(&message.channel.id)
    {
        room.messages.insert(message.id, message.clone());
    }
}

fn show(asked: &mut Interaction, kind: Kind) {
    if let (Some(done), Some((first, took))) = (asked.done.take(), asked.first) {
        let _ = done.send(Seen { kind, deferred: matches!(first, DEFER | DEFER_UPDATE), took });
    }
}
