//! Striking a cheat's results, and restoring them.

use crate::app::{App, Moderator, Result, modes};
use crate::game::Period;
use crate::model::{AuditAction, Change, PlayerId};
use crate::store::Tx;

impl App {
    /// Strikes or restores a player's results, and gives how many.
    pub async fn void(
        &self,
        moderator: Moderator<'_>,
        player: PlayerId,
        period: Period,
        restored: bool,
    ) -> Result<u64> {
        let (id, by, name, at) =
            (moderator.server.id, moderator.player, moderator.name.clone(), moderator.now);
        let void = async move |tx: &mut Tx| -> Result<u64> {
            let since = period.first_day(tx.lock_server(id).await?.calendar.day(at));
            let count = tx.set_voided(id, player, since, !restored).await?;
            if count > 0 {
                modes::results_changed(tx, id, player, since).await?;
                let action = AuditAction::Void { period, restored, count };
                tx.save_name(id, by, &name).await?;
                tx.log(id, Change { by, at, action, target: Some(player), recipe_before: None })
                    .await?;
            }
            Ok(count)
        };
        let count = self.store.write(void).await?;
        tracing::info!(server = %id, %by, %player, count, restored, "results voided");
        Ok(count)
    }
}
