//! Keeps members' stored streaks in step with their results.

use crate::app::Result;
use crate::game::{Day, Streak};
use crate::store::{PlayerId, Round, ServerId, Tx};

/// After a player's first finish of a daily.
pub async fn extend(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<()> {
    let open = tx.open_contests(server).await?;
    // Yesterday's has not been settled yet, and they may have missed it.
    if open.iter().filter(|round| round.number.is_some()).count() > 1 {
        return replay(tx, server, player).await;
    }
    let streak = tx.streak(server, player).await?.after(Day::Solved);
    Ok(tx.save_streak(server, player, streak).await?)
}

/// After a daily has closed: spends a freeze, or ends the streak, of everyone who missed it.
pub async fn settle(tx: &mut Tx, server: ServerId, daily: &Round) -> Result<()> {
    for (player, streak, solved_a_later_one) in tx.streaks_that_missed(daily).await? {
        if solved_a_later_one {
            replay(tx, server, player).await?;
        } else {
            tx.save_streak(server, player, streak.after(Day::Missed)).await?;
        }
    }
    Ok(())
}

/// Works a streak out from the start, for when the past has changed.
pub async fn replay(tx: &mut Tx, server: ServerId, player: PlayerId) -> Result<()> {
    let days = tx.daily_history(server, player).await?.into_iter().map(|(_, day)| day);
    Ok(tx.save_streak(server, player, days.fold(Streak::default(), Streak::after)).await?)
}
