//! An interaction, as a [`Request`].

use serenity::all::{
    AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, CommandData, CommandDataOption,
    CommandDataOptionValue as Given, CommandDataResolved, Interaction, User,
};

use super::responder::Limits;
use super::{Envelope, form};
use crate::chat::{Attachment, Input, Place, Request, Sender, Value};
use crate::discord::permissions::{is_thread, reduce};
use crate::model::{ChannelId, Permission, PlayerId, RoleId, ServerId};
use crate::text::Locale;

/// serenity's kinds of interaction have these fields in common, but no common type.
macro_rules! assemble {
    ($from:ident, $input:expr, joined: $joined:expr, on_message: $on_message:expr) => {{
        let thread = $from.channel.as_ref().filter(|channel| is_thread(channel.kind));
        let reduced = |bits: Option<_>| reduce(bits.unwrap_or_default(), thread.is_some());
        let member = $from.member.as_ref();
        let sender = Sender {
            id: PlayerId($from.user.id.into()),
            name: name(&$from.user, member.and_then(|member| member.nick.as_deref())),
            locale: Locale::from_tag(&$from.locale),
            permissions: reduced(member.and_then(|member| member.permissions)),
        };
        let place = Place {
            server: $from.guild_id.filter(|_| $joined).map(|id| ServerId(id.into())),
            server_locale: $from.guild_locale.as_deref().filter(|_| $joined).map(Locale::from_tag),
            channel: ChannelId($from.channel_id.into()),
            thread_of: thread.and_then(|thread| thread.parent_id).map(|id| ChannelId(id.into())),
            bot_permissions: reduced($from.app_permissions),
        };
        let limits = Limits {
            largest_file: place
                .bot_permissions
                .contains(Permission::AttachFiles)
                .then_some($from.attachment_size_limit as usize),
            on_message: $on_message,
            joined: place.server.is_some(),
        };
        let request = Request { sender, place, input: $input };
        let envelope = Envelope {
            id: $from.id,
            application_id: $from.application_id,
            token: $from.token,
            locale: $from.locale,
        };
        Some((request, envelope, limits))
    }};
}

/// `None` for the kinds that never come over the gateway.
pub fn read(interaction: Interaction) -> Option<(Request, Envelope, Limits)> {
    match interaction {
        Interaction::Command(from) | Interaction::Autocomplete(from) => {
            let joined = has_joined(&from.authorizing_integration_owners);
            assemble!(from, command(&from.data), joined: joined, on_message: false)
        }
        Interaction::Component(from) => {
            let joined = has_joined(&from.authorizing_integration_owners);
            assemble!(from, Input::Button { id: from.data.custom_id }, joined: joined, on_message: true)
        }
        Interaction::Modal(from) => {
            let (text, joined) = form::filled(&from.data);
            assemble!(from, Input::Form { id: from.data.custom_id, text }, joined: joined, on_message: from.message.is_some())
        }
        _ => None,
    }
}

/// A user-installed app is told the server's id even where the bot is no member.
fn has_joined(owners: &AuthorizingIntegrationOwners) -> bool {
    owners.0.is_empty()
        || owners
            .0
            .iter()
            .any(|owner| matches!(owner, AuthorizingIntegrationOwner::GuildInstall(_)))
}

fn name(user: &User, nickname: Option<&str>) -> String {
    nickname.unwrap_or(user.display_name()).to_owned()
}

fn command(data: &CommandData) -> Input {
    let (path, given) = match data.options.as_slice() {
        [CommandDataOption { name, value: Given::SubCommand(given), .. }] => {
            (format!("{} {name}", data.name), given)
        }
        _ => (data.name.clone(), &data.options),
    };
    let options = given
        .iter()
        .filter_map(|option| Some((option.name.clone(), value(&option.value, &data.resolved)?)))
        .collect();
    match data.autocomplete() {
        Some(focused) => Input::Autocomplete { path, options, focused: focused.name.to_owned() },
        None => Input::Command { path, options },
    }
}

fn value(given: &Given, resolved: &CommandDataResolved) -> Option<Value> {
    Some(match given {
        Given::String(text) | Given::Autocomplete { value: text, .. } => Value::Text(text.clone()),
        Given::Integer(number) => Value::Integer(*number),
        Given::Boolean(flag) => Value::Flag(*flag),
        Given::Channel(id) => Value::Channel(ChannelId((*id).into())),
        Given::User(id) => {
            let nickname = resolved.members.get(id).and_then(|member| member.nick.as_deref());
            Value::Player {
                id: PlayerId((*id).into()),
                name: name(resolved.users.get(id)?, nickname),
            }
        }
        Given::Role(id) => Value::Role {
            id: RoleId((*id).into()),
            mentionable: resolved.roles.get(id)?.mentionable,
        },
        Given::Attachment(id) => {
            let file = resolved.attachments.get(id)?;
            Value::File(Attachment {
                name: file.filename.clone(),
                size: file.size.into(),
                location: file.url.clone(),
            })
        }
        _ => return None,
    })
}
