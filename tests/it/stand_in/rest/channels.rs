//! Posting, editing and reading in channels.

use std::time::Duration;

use super::super::message::{EPHEMERAL, items};
use super::super::{Author, Channel, Message, payloads, permission, rules};
use super::{Call, Outcome, Refusal, World};

/// Discord promises only "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);
const LARGEST_FILE: usize = 10 << 20;

pub fn describe(world: &World, call: &Call) -> Outcome {
    Ok(payloads::channel(world, visible(world, call)?))
}

pub fn history(world: &World, call: &Call) -> Outcome {
    let channel = visible(world, call)?;
    let parameter = |name: &str| {
        let mut pairs = call.query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| *key == name)?.1.parse::<u64>().ok()
    };
    let limit = parameter("limit").unwrap_or(50) as usize;
    rules::ensure((1..=100).contains(&limit), "limit is out of range")?;
    if world.bot_permissions(channel) & permission::HISTORY == 0 {
        // Discord gives no error for this.
        return Ok(serde_json::json!([]));
    }
    let messages = &world.rooms[&channel.id].messages;
    let mut page: Vec<_> = match parameter("after") {
        Some(after) => messages.range(after + 1..).take(limit).collect(),
        None => {
            messages.range(..parameter("before").unwrap_or(u64::MAX)).rev().take(limit).collect()
        }
    };
    page.sort_by_key(|(id, _)| std::cmp::Reverse(**id));
    Ok(page.into_iter().map(|(_, message)| message.to_json()).collect())
}

pub fn post(world: &mut World, call: &Call) -> Outcome {
    rules::message(&call.body, &call.files, "nonce enforce_nonce")?;
    let channel = writable(world, call)?;
    let send =
        if channel.parent.is_some() { permission::SEND_IN_THREADS } else { permission::SEND };
    if world.bot_permissions(channel) & send == 0 {
        return Err(Refusal::State(403, 50013));
    }
    world.room(channel).archived = false;
    let nonce = call.body["nonce"].as_str();
    if call.body["enforce_nonce"] == true
        && let Some((earlier, at)) = nonce.and_then(|nonce| world.nonces.get(nonce))
        && world.now() < *at + NONCE_LIFE
    {
        return Ok(earlier.to_json());
    }
    let mut message = Message::new(world.id(), channel, Author::Bot);
    message.apply(&call.body, &call.files);
    if let Some(nonce) = nonce {
        world.nonces.insert(nonce.to_owned(), (message.clone(), world.now()));
    }
    let posted = world.room(channel).messages.entry(message.id).or_insert(message).to_json();
    if channel.server.is_none() {
        // A bot hears its own DMs.
        world.dispatch(None, "MESSAGE_CREATE", &posted);
    }
    Ok(posted)
}

pub fn edit(world: &mut World, call: &Call) -> Outcome {
    rules::message(&call.body, &call.files, "")?;
    let channel = writable(world, call)?;
    if world.room(channel).archived {
        return Err(Refusal::State(400, 50083));
    }
    let message =
        world.room(channel).messages.get_mut(&call.ids[1]).ok_or(Refusal::State(404, 10008))?;
    if let Author::Member(_) = message.author {
        return Err(Refusal::Breach(403, 50005, "a member's message".to_owned()));
    }
    message.apply(&call.body, &call.files);
    Ok(message.to_json())
}

fn visible(world: &World, call: &Call) -> Result<Channel, Refusal> {
    let room = world.rooms.get(&call.ids[0]).ok_or(Refusal::State(404, 10003))?;
    let channel = room.channel;
    if world.bot_permissions(channel) & permission::VIEW == 0 || room.invited == Some(false) {
        return Err(Refusal::State(403, 50001));
    }
    Ok(channel)
}

/// The channel, if it can take what this body holds.
fn writable(world: &World, call: &Call) -> Result<Channel, Refusal> {
    let flags = call.body["flags"].as_u64().unwrap_or(0);
    rules::ensure(flags & EPHEMERAL == 0, "only answers can be private")?;
    let channel = visible(world, call)?;
    let lacks = |permission| world.bot_permissions(channel) & permission == 0;
    if world.rooms[&channel.id].locked {
        Err(Refusal::State(403, 160_005))
    } else if !call.files.is_empty() && lacks(permission::ATTACH)
        || !items(&call.body["embeds"]).is_empty() && lacks(permission::EMBED)
    {
        Err(Refusal::State(403, 50013))
    } else if call.files.iter().any(|file| file.bytes.len() > LARGEST_FILE) {
        Err(Refusal::State(413, 40005))
    } else {
        Ok(channel)
    }
}
