use jiff::civil::date;

use crate::app::standings::LeaderboardKind;
use crate::model::{PlayerId, Score};
use crate::store::Tx;
use crate::store::testing::TestDatabase;
use crate::store::testing::samples::{SERVER, challenge};

async fn finish(tx: &mut Tx, channel: i64, player: i64, points: u32) {
    let round = challenge(channel);
    tx.save_round(&round).await.unwrap();
    let score = Score { points, over_par: 0, millis: Some(1) };
    tx.save_result(&round, PlayerId(player), Some(score)).await.unwrap();
    tx.recount(SERVER, PlayerId(player), round.day).await.unwrap();
}

#[tokio::test]
async fn five_challenges_a_day_count_and_equal_scores_share_a_rank() {
    for database in TestDatabase::each().await {
        let mut tx = database.open().await.transaction().await.unwrap();
        for (channel, points) in (1..).zip([10, 20, 30, 40, 50, 60, 10]) {
            finish(&mut tx, channel, 1, points).await;
        }
        finish(&mut tx, 20, 2, 200).await;
        finish(&mut tx, 21, 3, 90).await;
        finish(&mut tx, 22, 4, 80).await;
        let table = tx
            .standings(SERVER, LeaderboardKind::Challenges, date(2027, 1, 1), 0..2, PlayerId(4))
            .await
            .unwrap();
        let rows: Vec<_> =
            table.rows.iter().map(|row| (row.rank, row.player.0, row.score)).collect();
        assert_eq!((rows, table.players), (vec![(1, 1, 200), (1, 2, 200), (4, 4, 80)], 4));
    }
}
