//! Practice's SQL.

use crate::model::{Entry, PlayerId, Round};
use crate::store::{Db, Result};

impl Db {
    pub(super) async fn latest_practice(
        &mut self,
        player: PlayerId,
    ) -> Result<Option<(Round, Entry)>> {
        let sql = "SELECT * FROM rounds JOIN entries ON round_id = id AND player_id = $1
            WHERE starter_id = $1 AND shared = 0 AND kind = 'practice' ORDER BY opened_at DESC LIMIT 1";
        self.first(sql, &[&player], |row| Ok((Round::read(row)?, Entry::read(row)?))).await
    }
}
