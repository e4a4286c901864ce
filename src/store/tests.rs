use jiff::civil::{date, time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::testing::{Relay, TestDatabase};
use super::*;
use crate::game::{Difficulty, Shape};
use crate::words::Puzzle;

const SERVER: ServerId = ServerId(1 << 60);
const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

fn challenge(channel: i64) -> Round {
    let id = RoundId::fresh();
    let answer: Vec<_> = ["été", "ôté", "ôta"].map(|word| word.parse().unwrap()).into();
    Round {
        id,
        kind: RoundKind::Challenge,
        server: Some(SERVER),
        channel: Some(ChannelId(channel)),
        message: None,
        starter: None,
        puzzle: Puzzle { start: "été".parse().unwrap(), goal: "ôta".parse().unwrap(), par: 1 },
        answer,
        list: Version { content: Hash::of("list"), recipe: None },
        difficulty: Difficulty::Easy,
        ranked: true,
        number: None,
        day: date(2027, 1, 15),
        series: id,
        opened_at: NOW + SignedDuration::from_secs(channel),
        deadline: Some(NOW),
        closed_at: None,
        cancelled: false,
        excused: false,
    }
}

async fn finish(tx: &mut Tx, channel: i64, player: i64, points: u32) {
    let round = challenge(channel);
    tx.save_round(&round).await.unwrap();
    let score = Score { points, over_par: 0, millis: Some(1), won: false };
    tx.save_result(&round, PlayerId(player), Some(score)).await.unwrap();
    tx.recount(SERVER, PlayerId(player), round.day).await.unwrap();
}

#[tokio::test]
async fn servers_and_rounds_come_back_as_saved_after_reopening() {
    for database in TestDatabase::each().await {
        let store = database.open().await;
        let mut tx = store.write().await.unwrap();
        let mut server = tx.lock_server(SERVER).await.unwrap();
        assert_eq!(server, Server::new(SERVER));
        server.calendar.zone = TimeZone::get("Asia/Kolkata").unwrap();
        server.calendar.turn = time(21, 30, 0, 0);
        server.timer = Some(Timer {
            channel: ChannelId(2),
            minutes: 15,
            shape: Shape::default(),
            seconds: 60,
            unplayed: 1,
        });
        let round = challenge(1);
        tx.save_server(&server).await.unwrap();
        tx.save_round(&round).await.unwrap();
        tx.commit().await.unwrap();
        store.close().await;

        let mut db = database.open().await.read().await.unwrap();
        assert_eq!(db.server(SERVER).await.unwrap(), Some(server));
        assert_eq!(db.round(round.id).await.unwrap(), Some(round));
    }
}

#[tokio::test]
async fn a_channel_has_one_open_challenge() {
    for database in TestDatabase::each().await {
        let mut tx = database.open().await.write().await.unwrap();
        tx.save_round(&Round { closed_at: Some(NOW), ..challenge(1) }).await.unwrap();
        tx.save_round(&challenge(1)).await.unwrap();
        assert!(tx.save_round(&challenge(1)).await.is_err());
    }
}

#[tokio::test]
async fn five_challenges_a_day_count_and_equal_scores_share_a_rank() {
    for database in TestDatabase::each().await {
        let mut tx = database.open().await.write().await.unwrap();
        for (channel, points) in (1..).zip([10, 20, 30, 40, 50, 60, 10]) {
            finish(&mut tx, channel, 1, points).await;
        }
        finish(&mut tx, 20, 2, 200).await;
        finish(&mut tx, 21, 3, 90).await;
        finish(&mut tx, 22, 4, 80).await;
        let table = tx
            .standings(SERVER, Game::Challenges, date(2027, 1, 1), 0..2, PlayerId(4))
            .await
            .unwrap();
        let rows: Vec<_> =
            table.rows.iter().map(|row| (row.rank, row.player.0, row.score)).collect();
        assert_eq!((rows, table.players), (vec![(1, 1, 200), (1, 2, 200), (4, 4, 80)], 4));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn racing_workers_claim_each_job_once() {
    for database in TestDatabase::each().await {
        let store = database.open().await;
        let mut tx = store.write().await.unwrap();
        for server in 0..23 {
            tx.schedule(ServerId(server), Task::Turn, NOW).await.unwrap();
        }
        tx.commit().await.unwrap();
        let claim = async |store: &Store| -> Result<Vec<Job>> {
            let mut tx = store.write().await?;
            let jobs = tx.claim(NOW, NOW + SignedDuration::from_secs(30), 3).await?;
            tx.commit().await.map(|()| jobs)
        };
        let mut claimed = Vec::new();
        while store.read().await.unwrap().has_due_job(NOW).await.unwrap() {
            let workers = futures_util::future::join_all((0..8).map(|_| claim(&store))).await;
            claimed.extend(workers.into_iter().flatten().flatten().map(|job| job.server.0));
        }
        claimed.sort_unstable();
        assert_eq!(claimed, Vec::from_iter(0..23));
    }
}

#[tokio::test]
async fn a_challenge_goes_ahead_of_a_backlog() {
    for database in TestDatabase::each().await {
        let mut tx = database.open().await.write().await.unwrap();
        let round = challenge(1);
        let results = Task::Results(round.id, ChannelId(1));
        tx.save_round(&round).await.unwrap();
        tx.schedule(SERVER, Task::Turn, NOW - SignedDuration::from_hours(1)).await.unwrap();
        tx.post_once(SERVER, results, NOW).await.unwrap();
        assert_eq!(tx.claim(NOW, Timestamp::MAX, 1).await.unwrap()[0].task, results);
    }
}

#[tokio::test]
async fn a_job_scheduled_again_while_it_runs_is_not_lost() {
    for database in TestDatabase::each().await {
        let mut tx = database.open().await.write().await.unwrap();
        let tomorrow = NOW + SignedDuration::from_hours(24);
        tx.schedule(SERVER, Task::Turn, NOW).await.unwrap();
        let job = tx.claim(NOW, tomorrow, 1).await.unwrap().remove(0);
        tx.schedule(SERVER, Task::Turn, tomorrow).await.unwrap();
        tx.settle(&job, Settled::Done(NOW)).await.unwrap();
        assert!(!tx.has_due_job(NOW).await.unwrap());
        assert!(tx.has_due_job(tomorrow).await.unwrap());
    }
}

#[tokio::test]
async fn a_newer_schema_is_refused() {
    for database in TestDatabase::each().await {
        let mut tx = database.open().await.write().await.unwrap();
        tx.execute("INSERT INTO migrations (version) VALUES (99)", &[]).await.unwrap();
        tx.commit().await.unwrap();
        assert!(matches!(
            Store::open(&database.url).await,
            Err(StoreError::NewerSchema { found: 99, .. })
        ));
    }
}

#[test]
fn a_second_claim_on_a_file_is_refused() {
    let database = TestDatabase::sqlite();
    let first = Store::claim_file(&database.url).unwrap();
    assert!(matches!(
        Store::claim_file(&format!("sqlite://{}", database.url)),
        Err(StoreError::InUse(_))
    ));
    drop(first);
    assert!(Store::claim_file(&database.url).unwrap().is_some());
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn sslmode_require_encrypts_or_refuses() {
    let database = TestDatabase::each().await.remove(1);
    let ask = async |store: Store, sql| store.read().await.unwrap().count(sql, &[]).await.unwrap();
    let offered = "SELECT COUNT(*) WHERE current_setting('ssl') = 'on'";
    let offered = ask(database.open().await, offered).await;
    let used = "SELECT COUNT(*) FROM pg_stat_ssl WHERE pid = pg_backend_pid() AND ssl";
    match Store::open(&format!("{}&sslmode=require", database.url)).await {
        Ok(store) => assert_eq!(ask(store, used).await, 1),
        Err(error) => assert!(offered == 0 && error.to_string().contains("TLS"), "{error}"),
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_commit_that_gets_no_answer_is_not_called_unsaved() {
    let mut database = TestDatabase::each().await.remove(1);
    let relay = Relay::before(&mut database).await;
    let mut tx = database.open().await.write().await.unwrap();
    tx.lock_server(SERVER).await.unwrap();
    relay.hang_up();
    assert!(matches!(tx.commit().await, Err(StoreError::Unconfirmed(_))));
}
