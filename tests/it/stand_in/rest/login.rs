//! OAuth2, and an Activity's instances.

use serde_json::{Value, json};

use super::super::message::number;
use super::super::{BOT, SECRET, payloads, rules};
use super::{Call, Outcome, Refusal, World};

pub fn token(world: &mut World, call: &Call) -> Outcome {
    let form = &call.body;
    rules::keys(form, "client_id client_secret grant_type code scope")?;
    rules::ensure(number(&form["client_id"]) == Some(BOT), "another application's id")?;
    if form["client_secret"] != SECRET {
        return Err(Refusal::State(401, 0));
    }
    let user = match (form["grant_type"].as_str(), form["code"].as_str()) {
        (Some("authorization_code"), Some(code)) => {
            world.activities.codes.remove(code).ok_or(Refusal::State(400, 0))?
        }
        (Some("client_credentials"), None) => 1,
        _ => return Err("an unknown kind of grant".to_owned().into()),
    };
    let token = format!("access-{}", world.id());
    world.activities.tokens.insert(token.clone(), user);
    Ok(
        json!({ "access_token": token, "token_type": "Bearer", "expires_in": 604_800, "scope": "identify" }),
    )
}

pub fn user(world: &World, token: &str) -> Outcome {
    let id = world.activities.tokens.get(token).ok_or(Refusal::State(401, 0))?;
    let mut user = payloads::user(*id, &world.users[id]);
    user["locale"] = "en-GB".into();
    Ok(user)
}

pub fn instance(world: &World, call: &Call) -> Outcome {
    rules::ensure(call.ids[0] == BOT, "another application's id")?;
    let id = call.path.rsplit('/').next().unwrap();
    let instance = world.activities.instances.get(id).ok_or(Refusal::State(404, 0))?;
    let mut location =
        json!({ "id": id, "kind": "pc", "channel_id": instance.channel.id.to_string() });
    if let Some(server) = instance.channel.server {
        (location["kind"], location["guild_id"]) = ("gc".into(), server.to_string().into());
    }
    let users: Value = instance.users.iter().map(u64::to_string).collect();
    Ok(json!({
        "application_id": BOT.to_string(), "instance_id": id, "launch_id": "1",
        "location": location, "users": users,
    }))
}
