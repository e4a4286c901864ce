//! Keeps members' stored streaks in step with their results.

use crate::app::Result;
use crate::app::rounds::closing::BATCH;
use crate::game::{Day, Streak};
use crate::model::{PlayerId, Round, ServerId};
use crate::store::Tx;

/// After a player's first finish of a daily.
pub(super) async fn extend(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<Streak> {
    let (streak, open_dailies) = tx.lock_streak(server, player).await?;
    // Yesterday's has not been settled yet, and they may have missed it.
    if open_dailies > 1 {
        return replay(tx, server, player).await;
    }
    let streak = streak.after(Day::Solved);
    tx.save_streak(server, player, streak).await?;
    Ok(streak)
}

/// After a daily has closed: spends a freeze, or ends the streak, of a batch of those who missed
/// it. Gives the last of them if there may be more.
pub(super) async fn settle(
    tx: &mut Tx,
    server: ServerId,
    daily: &Round,
    after: PlayerId,
) -> Result<Option<PlayerId>> {
    let missed = tx.streaks_that_missed(daily, after, BATCH).await?;
    for &(player, streak, solved_a_later_one) in &missed {
        if solved_a_later_one {
            replay(tx, server, player).await?;
        } else {
            tx.save_streak(server, player, streak.after(Day::Missed)).await?;
        }
    }
    Ok(missed.get(BATCH - 1).map(|&(player, ..)| player))
}

/// Works a streak out from the start, for when the past has changed.
pub async fn replay(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<Streak> {
    let days = tx.daily_history(server, player).await?.into_iter().map(|(_, day, _)| day);
    let streak = days.fold(Streak::default(), Streak::after);
    tx.save_streak(server, player, streak).await?;
    Ok(streak)
}
