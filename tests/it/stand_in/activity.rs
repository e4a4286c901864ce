//! Activities: who is in which, and the codes and tokens by which they sign in.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::{Channel, Member, Pending, StandIn, Trigger, World};

/// The application's client secret.
pub const SECRET: &str = "stand-in-secret-5d1e07c3";
pub(super) const ENTRY_POINT: u64 = 4;

#[derive(Default)]
pub struct Activities {
    /// By id. The people of a channel share one.
    pub instances: HashMap<String, Instance>,
    /// The user that each unused code stands for.
    pub codes: HashMap<String, u64>,
    /// The same for access tokens.
    pub tokens: HashMap<String, u64>,
    pub verified: bool,
    pub lacks_redirect: bool,
}

pub struct Instance {
    pub channel: Channel,
    pub users: HashSet<u64>,
}

impl World {
    pub(super) fn has_entry_point(&self) -> bool {
        self.commands.get(&None).into_iter().flatten().any(|command| command["type"] == ENTRY_POINT)
    }

    pub(super) fn enter_activity(&mut self, channel: Channel, user: u64) -> String {
        let id =
            format!("i-1-{}-{}", if channel.server.is_some() { "gc" } else { "pc" }, channel.id);
        let fresh = Instance { channel, users: HashSet::new() };
        self.activities.instances.entry(id.clone()).or_insert(fresh).users.insert(user);
        id
    }
}

impl StandIn {
    /// Discord verifies the application.
    pub fn verify(&self) {
        self.shared.change(|world| world.activities.verified = true);
    }

    pub fn remove_redirects(&self) {
        self.shared.change(|world| world.activities.lacks_redirect = true);
    }
}

impl Member {
    /// Chooses the Activity from the list of apps, where its Entry Point is the bot's to handle.
    pub fn use_entry_point(&self) -> Pending {
        let data = json!({ "id": "1", "type": ENTRY_POINT, "name": "launch" });
        self.interact(Trigger::Command, data, None)
    }

    /// Joins the channel's Activity without the bot hearing of it, and gives the instance's id.
    pub fn join_activity(&self) -> String {
        self.discord.shared.change(|world| world.enter_activity(self.channel, self.id))
    }

    /// The code that the SDK's `authorize` would give them. It works once.
    pub fn authorize(&self) -> String {
        self.discord.shared.change(|world| {
            let code = format!("code+{}&=", world.id());
            world.activities.codes.insert(code.clone(), self.id);
            code
        })
    }
}
