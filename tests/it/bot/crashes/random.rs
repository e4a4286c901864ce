//! Death at seeded random moments of play.
//!
//! `LADDERBOT_CRASH_ROUNDS` sets how many times the bot is killed on each database, and
//! `LADDERBOT_CRASH_SEED` when.

use std::time::Duration;

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use crate::bot::rig::{A_LEASE, AT_PAR, Rig, cold_to_warm, on_each_database};
use crate::stand_in::{Answer, Channel, Kind, Member, Pending};

/// A restart waits five seconds for its turn to identify, so long runs are split among bots.
const ROUNDS_A_BOT: u64 = 25;
/// Games played at once, and the interactions in each.
const TABLES: usize = 3;
const ACTS: usize = 11;

/// What the bot acknowledged in one server before it died.
struct Game {
    channel: Channel,
    host: Member,
    daily_set: bool,
    started: bool,
    /// A board with CORD on it.
    moved: Option<Answer>,
    finishers: Vec<String>,
    stop_sent: bool,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

impl Game {
    fn new(rig: &Rig, channel: Channel) -> Self {
        let host = rig.moderator().at(channel);
        Self {
            channel,
            host,
            daily_set: false,
            started: false,
            moved: None,
            finishers: Vec::new(),
            stop_sent: false,
        }
    }

    /// Plays on until the end, or until an answer fails to come.
    async fn play(&mut self, rig: &Rig, pace: Duration) -> Option<()> {
        let act = async |pending: Pending| pending.or_lost().await;
        let started = act(self.host.command("challenge start", cold_to_warm())).await?;
        self.started = started.button("Play").is_some();
        let board = act(self.started.then(|| started.click("Play"))?).await?;
        let form = act(board.button("Add words").map(|_| board.click("Add words"))?).await?;
        let moved =
            act(matches!(form.kind, Kind::Form { .. }).then(|| form.submit("cord"))?).await?;
        self.moved = matches!(moved.kind, Kind::Update(_)).then_some(moved);

        let daily = rig.discord.add_channel(self.channel);
        let set = act(self.host.command("setup daily", json!({ "channel": daily.id }))).await?;
        self.daily_set = set.text.contains(&format!("<#{}>", daily.id));
        for name in ["Alice", "Bob", "Carol", "Dave", "Erin"] {
            tokio::time::sleep(pace).await;
            let scored = act(rig
                .member(name)
                .at(self.channel)
                .command("submit", json!({ "ladder": AT_PAR })))
            .await?;
            if scored.text.contains("100 points") {
                self.finishers.push(name.to_owned());
            }
        }
        self.stop_sent = true;
        act(self.host.run("challenge stop")).await.map(drop)
    }

    /// With the bot back: the move is still on the board. Then the challenge is ended.
    async fn resume(&self) {
        if let Some(board) = self.moved.as_ref().filter(|_| !self.stop_sent) {
            let Kind::Form { form, .. } = board.click("Add words").await.kind else {
                panic!("the board is closed");
            };
            assert!(form["title"].as_str().unwrap().contains("CORD"), "a move was lost: {form}");
        }
        self.host.run("challenge stop").await;
    }

    /// What was not acknowledged may have happened or not, but never twice.
    fn verify(&self, rig: &Rig) {
        let (posts, results) = (rig.discord.posts(self.channel), rig.results(self.channel));
        assert!(results.len() <= 1 && posts.len() <= results.len() + 1, "{posts:#?}");
        assert!(results.len() == 1 || !self.started, "no results: {posts:#?}");
        for name in &self.finishers {
            results[0].assert_says(name);
        }
        let dailies = rig.discord.read(|world| {
            let others = world
                .rooms
                .values()
                .map(|room| room.channel)
                .filter(|other| other.server == self.channel.server && *other != self.channel);
            others.flat_map(|channel| world.posts(channel)).count()
        });
        assert!(dailies == 1 || dailies == 0 && !self.daily_set, "{dailies} dailies");
    }
}

async fn kill_again_and_again(rig: &Rig, rounds: u64, seed: u64) {
    let mut random = StdRng::seed_from_u64(seed);
    let mut games: Vec<Game> = Vec::new();
    for _ in 0..rounds {
        let servers = [(); TABLES].map(|()| rig.discord.add_server());
        let bot = rig.start().await;
        for game in games.iter().rev().take(TABLES) {
            game.resume().await;
        }
        let mut fresh = servers.map(|channel| Game::new(rig, channel));
        // Counted in interactions, so that a slow machine dies at the same points of play. A
        // count past the last one kills it while the results go out.
        let last = rig.discord.read(|world| world.interactions.len())
            + random.random_range(1..TABLES * (ACTS + 2));
        let later = Duration::from_micros(random.random_range(0..40_000));
        let paces = [(); TABLES].map(|()| Duration::from_millis(random.random_range(0..40)));
        let over = CancellationToken::new();
        let playing = async {
            join_all(fresh.iter_mut().zip(paces).map(|(game, pace)| game.play(rig, pace))).await;
            over.cancel();
        };
        let killing = async {
            let reached = rig
                .discord
                .wait_for("the moment", |world| (world.interactions.len() >= last).then_some(()));
            over.run_until_cancelled(reached).await;
            tokio::time::sleep(later).await;
            bot.kill();
        };
        tokio::join!(playing, killing);
        games.extend(fresh);
    }

    rig.discord.skip(A_LEASE);
    let bot = rig.start_inside().await;
    for game in games.iter().rev().take(TABLES) {
        game.resume().await;
    }
    assert_eq!(rig.settled().await.parked, 0);
    games.iter().for_each(|game| game.verify(rig));
    bot.stop().await;

    let count = |tally: fn(&Game) -> usize| games.iter().map(tally).sum::<usize>();
    println!(
        "seed {seed}: {rounds} kills; acknowledged and kept: {} challenges, {} moves, {} scores, {} dailies; {} games cut short",
        count(|game| game.started.into()),
        count(|game| game.moved.is_some().into()),
        count(|game| game.finishers.len()),
        count(|game| game.daily_set.into()),
        count(|game| (!game.stop_sent).into()),
    );
}

#[tokio::test]
async fn what_was_acknowledged_remains_and_is_posted_once() {
    let (rounds, seed) = (setting("LADDERBOT_CRASH_ROUNDS", 3), setting("LADDERBOT_CRASH_SEED", 1));
    let bots = (0..rounds).step_by(ROUNDS_A_BOT as usize).map(|first| {
        on_each_database(async move |rig| {
            kill_again_and_again(rig, ROUNDS_A_BOT.min(rounds - first), seed + first).await
        })
    });
    join_all(bots).await;
}
