//! The SQL of sessions, links and clicks.

use jiff::Timestamp;

use super::{Kind, Session, Token};
use crate::store::{Db, Result, Row, Tx};

/// How many sessions one player has at once, and how many links.
const EACH: usize = 20;

impl Kind {
    fn stored(self) -> String {
        <&str>::from(self).to_owned()
    }
}

impl Tx {
    /// Past the limit, it ends the player's oldest of that kind.
    pub(super) async fn add_session(&mut self, kind: Kind, session: &Session) -> Result<Token> {
        let Session { player, name, locale, server, channel, thread_of, round, expires_at } =
            session;
        let (token, kind) = (Token::fresh(), kind.stored());
        let sql = "DELETE FROM sessions WHERE player_id = $1 AND kind = $2 AND hash NOT IN (
            SELECT hash FROM sessions WHERE player_id = $1 AND kind = $2
            ORDER BY expires_at DESC LIMIT $3)";
        self.execute(sql, &[player, &kind, &(EACH - 1)]).await?;
        let sql =
            "INSERT INTO sessions (hash, kind, player_id, name, locale, server_id, channel_id,
                thread_of, round_id, expires_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
        let hash = token.hash();
        self.execute(
            sql,
            &[&hash, &kind, player, name, locale, server, channel, thread_of, round, expires_at],
        )
        .await?;
        Ok(token)
    }

    /// Gives whether there was one.
    pub(super) async fn delete_session(&mut self, token: &Token) -> Result<bool> {
        Ok(self.execute("DELETE FROM sessions WHERE hash = $1", &[&token.hash()]).await? == 1)
    }

    pub(super) async fn save_click(&mut self, click: &Session) -> Result<()> {
        let Session { player, server, channel, thread_of, round, expires_at, .. } = click;
        let sql =
            "INSERT INTO clicks (player_id, server_id, channel_id, thread_of, round_id, expires_at)
            VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (player_id) DO UPDATE
            SET server_id = $2, channel_id = $3, thread_of = $4, round_id = $5, expires_at = $6";
        self.execute(sql, &[player, server, channel, thread_of, round, expires_at]).await.map(drop)
    }
}

impl Db {
    pub(super) async fn session(
        &mut self,
        kind: Kind,
        token: &Token,
        now: Timestamp,
    ) -> Result<Option<Session>> {
        let sql = "SELECT * FROM sessions
            WHERE hash = $1 AND kind = $2 AND (expires_at IS NULL OR expires_at > $3)";
        self.first(sql, &[&token.hash(), &kind.stored(), &now], |row| {
            Ok(Session {
                player: row.get("player_id")?,
                name: row.get("name")?,
                locale: row.get("locale")?,
                server: row.get("server_id")?,
                channel: row.get("channel_id")?,
                thread_of: row.get("thread_of")?,
                round: row.get("round_id")?,
                expires_at: row.get("expires_at")?,
            })
        })
        .await
    }

    /// Adds to a session what its player's last click knew, if that was in the same place.
    pub(super) async fn with_click(&mut self, session: Session, now: Timestamp) -> Result<Session> {
        let sql = "SELECT round_id, thread_of FROM clicks
            WHERE player_id = $1 AND channel_id = $2 AND expires_at > $3";
        let read = |row: &Row| Ok((row.get("round_id")?, row.get("thread_of")?));
        let click = self.first(sql, &[&session.player, &session.channel, &now], read).await?;
        let (round, thread_of) = click.unwrap_or_default();
        Ok(Session { round, thread_of, ..session })
    }
}
