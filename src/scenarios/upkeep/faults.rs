//! A database that is locked, full or away, and a handler that panics.

use super::games::{HOME, play};
use crate::chat::{Attachment, Reply, Request};
use crate::scenarios::club::Club;
use crate::scenarios::member::{Member, Seen, command};
use crate::store::Store;
use crate::store::testing::{Relay, TestDatabase};

/// Runs a command once, with the scheduler stopped.
async fn attempt(club: &Club, member: &Member<'_>, line: &str) -> Seen {
    let request = Request {
        sender: member.sender.clone(),
        place: member.place.clone(),
        input: command(line),
    };
    match club.chat().answer(request).await {
        Reply::Public(card) => Seen::new(card, true),
        Reply::Private(card) => Seen::new(card, false),
        other => panic!("not a message: {other:?}"),
    }
}

/// It takes the long way round, since the server's list lacks PALL.
async fn solver_answers(club: &Club, in_public: bool) {
    let dee = club.member("dee").inside(HOME);
    let ladder = attempt(club, &dee, "ladder from:palm; to:fall").await;
    assert_eq!(ladder.has("2 steps").public, in_public);
}

/// Moves are refused while the solver and the help go on.
async fn limps(club: &Club, can_read: bool) {
    let dee = club.member("dee").inside(HOME);
    assert!(!attempt(club, &dee, "daily").await.has("not saved").public);
    // Unable to tell whether it spoils a puzzle, the solver answers in private.
    solver_answers(club, can_read).await;
    attempt(club, &dee, "help").await.has("How to play");
}

/// The move that was refused left nothing behind, and now it works.
async fn recovers(club: &Club) {
    let dee = club.member("dee").inside(HOME);
    dee.run("leaderboard").await.has("ann");
    assert!(!club.dump().await.contains("'dee'"));
    dee.finish(&dee.run("daily").await).await.has("100 points");
    club.wait("1h").await;
    assert_eq!(club.last_post().title(), "Results");
}

#[tokio::test]
async fn a_locked_database_costs_only_the_moves_made_meanwhile() {
    for database in TestDatabase::each().await {
        let other = Store::open(&database.url).await.unwrap();
        let club = Club::on(database).await;
        play(&club, HOME).await;
        let mut lock = other.transaction().await.unwrap();
        lock.lock_server(HOME).await.unwrap();
        limps(&club, true).await;
        lock.end().await.unwrap();
        recovers(&club).await;
    }
}

#[tokio::test]
async fn a_full_database_costs_only_the_moves_made_meanwhile() {
    let club = Club::on(TestDatabase::sqlite()).await;
    play(&club, HOME).await;
    let chat = club.chat();
    let store = chat.app().store();
    // SQLite takes this as "no more than now", and fails as it does on a full disk.
    store.run("PRAGMA max_page_count = 1").await;
    let mut refused = 0;
    for number in 0..1000 {
        let member = club.member(&format!("guest{number}")).inside(HOME);
        let seen = attempt(&club, &member, "daily").await;
        let saved = !seen.card.text.contains("not saved");
        let id = member.sender.id.to_string();
        assert_eq!(club.dump().await.contains(&id), saved);
        refused += usize::from(!saved);
        if refused == 5 {
            break;
        }
    }
    assert_eq!(refused, 5);
    solver_answers(&club, true).await;
    store.run("PRAGMA max_page_count = 1000000").await;
    recovers(&club).await;
}

async fn behind_a_relay() -> (Club, Relay) {
    let mut database = TestDatabase::each().await.remove(1);
    let relay = Relay::before(&mut database).await;
    let club = Club::on(database).await;
    play(&club, HOME).await;
    (club, relay)
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_database_that_hangs_up_is_used_again_when_it_is_back() {
    let (club, relay) = behind_a_relay().await;
    relay.hang_up();
    limps(&club, false).await;
    relay.reopen();
    recovers(&club).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn connections_that_fall_silent_for_ever_are_replaced() {
    let (club, relay) = behind_a_relay().await;
    let chat = club.chat();
    futures_util::future::join_all((0..8).map(|_| chat.app().store().ping())).await;
    relay.fall_silent();
    limps(&club, false).await;
    relay.reopen();
    recovers(&club).await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_database_160_ms_away_opens_and_is_played_on() {
    let mut database = TestDatabase::each().await.remove(1);
    let round_trip = std::time::Duration::from_millis(160);
    let _relay = Relay::with_round_trip(&mut database, round_trip).await;
    let club = Club::on(database).await;
    let ann = club.member("ann");
    let board = ann.run("daily").await;
    ann.solve(&board.ends(), 0).await.has("100 points");
}

#[tokio::test]
async fn a_panic_costs_one_interaction() {
    for club in Club::each().await {
        let (ann, moderator) = (club.member("ann"), club.moderator());
        let board = ann.run("daily").await;
        // The club's platform panics over a file that it never offered.
        let file =
            Attachment { name: "words.txt".to_owned(), size: 1, location: "nowhere".to_owned() };
        let apology = moderator.attach(file, "").await;
        assert!(!apology.has("went wrong").has("Reference").public);
        ann.solve(&board.ends(), 0).await.has("100 points");
        moderator.run("wordlist allow words:zorp").await.has("ZORP");
    }
}
