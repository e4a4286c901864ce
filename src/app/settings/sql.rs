//! The channels in which challenges may start.

use crate::model::{ChannelId, ChannelRules, ServerId};
use crate::store::{Db, Result, Tx};

impl Db {
    pub async fn channel_rules(&mut self, server: ServerId) -> Result<ChannelRules> {
        let sql = "SELECT channel_id, allowed FROM challenge_channels WHERE server_id = $1 ORDER BY channel_id";
        let rows = self
            .all(sql, &[&server], |row| Ok((row.get("channel_id")?, row.get("allowed")?)))
            .await?;
        let mut rules = ChannelRules::default();
        for (channel, allowed) in rows {
            if allowed { &mut rules.allowed } else { &mut rules.denied }.push(channel);
        }
        Ok(rules)
    }
}

impl Tx {
    /// `None` forgets the channel's rule.
    pub async fn set_channel_rule(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        allowed: Option<bool>,
    ) -> Result<()> {
        let forget = "DELETE FROM challenge_channels WHERE server_id = $1 AND channel_id = $2";
        self.execute(forget, &[&server, &channel]).await?;
        if let Some(allowed) = allowed {
            let add = "INSERT INTO challenge_channels (server_id, channel_id, allowed) VALUES ($1, $2, $3)";
            self.execute(add, &[&server, &channel, &allowed]).await?;
        }
        Ok(())
    }
}
