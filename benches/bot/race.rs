//! A race in the browser: how soon a move reaches everyone who watches, and what that costs.

use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use ladderbot::words::{Language, Word};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
use tokio::time::{Instant, interval, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_util::sync::CancellationToken;

use crate::client::{Client, Socket, text};
use crate::report::{Timings, heading, ms, row};
use crate::rig::{Engine, megabytes};

/// Those who only watch, for each racer. Everyone has a socket on the race.
const WATCHERS: usize = 4;
const BETWEEN_MOVES: Duration = Duration::from_secs(3);
const MOVES: u32 = 10;
/// Every move's delay is worked out for about this many sockets.
const SAMPLED: usize = 200;

/// With `LADDERBOT_RACERS`, the larger race has that many.
pub async fn run() {
    rlimit::increase_nofile_limit(32_768).unwrap();
    let racers = std::env::var("LADDERBOT_RACERS").map_or(1000, |count| count.parse().unwrap());
    heading(&[
        "Database",
        "Racers",
        "Sockets",
        "Answer, p99",
        "Reaches the others, median",
        "p99",
        "Sent to each",
        "Peak memory",
    ]);
    for engine in Engine::available() {
        for racers in [racers / 10, racers] {
            race(engine, racers).await;
        }
    }
}

struct Played {
    sent: Instant,
    took: Duration,
    /// How many moves had been sent when this one was answered. A race that has had that many has
    /// had this one, so the delay that comes of it errs on the slow side.
    among: u64,
}

/// When each revision of the race reached one socket, with the size of its frame.
type Heard = Vec<(Instant, u64, usize)>;

async fn race(engine: Engine, racers: usize) {
    let (server, site, _folder) = start(engine).await;
    let host = site.guest("Host").await.host().await;
    let join = async |index: usize| {
        let from = site.with("x-forwarded-for", &format!("192.0.2.{}", index % 250));
        from.guest(&format!("Player {index}")).await.join(&host).await
    };
    let everyone: Vec<Client> =
        stream::iter(0..racers * (1 + WATCHERS)).map(join).buffered(32).collect().await;
    let id = text(&host.post("races", json!({ "seconds": 3600 })).await.ok()["id"]);

    // The sockets have a thread of their own, so that no racer waits behind them in this process.
    let ears = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
    let (ears, done) = (ears.unwrap(), CancellationToken::new());
    let open = async |player: &Client| {
        let (player, id) = (player.clone(), id.clone());
        ears.spawn(async move { player.watch(Some(&id)).await }).await.unwrap()
    };
    let sockets = stream::iter(&everyone).map(open).buffered(32);
    let sockets: Vec<_> =
        sockets.map(|socket| ears.spawn(listen(socket, done.clone()))).collect().await;
    host.watch(Some(&id)).await.until("race", |race| race["start"].is_string()).await;
    let enter = async |player: &Client| {
        let own_connection = player.at(site.address);
        (own_connection.get(&format!("rounds/{id}/board")).await.ok(), own_connection)
    };
    let boards: Vec<_> = stream::iter(&everyone[..racers]).map(enter).buffered(32).collect().await;
    let before = host.get(&format!("rounds/{id}/race")).await.ok()["revision"].as_u64().unwrap();

    let (began, sent) = (Instant::now() + Duration::from_secs(1), Arc::default());
    let climbs = boards.into_iter().enumerate().map(|(index, (board, racer))| {
        let first = began + BETWEEN_MOVES.mul_f64(index as f64 / racers as f64);
        tokio::spawn(climb(racer, board, first, Arc::clone(&sent)))
    });
    let played: Vec<Played> = join_all(climbs).await.into_iter().flat_map(Result::unwrap).collect();
    let lasted = began.elapsed();
    sleep(BETWEEN_MOVES).await;
    done.cancel();
    let heard: Vec<Heard> = join_all(sockets).await.into_iter().map(Result::unwrap).collect();
    ears.shutdown_background();

    let last = before + played.len() as u64;
    assert!(heard.iter().all(|frames| frames.last().unwrap().1 == last), "a socket fell behind");
    let delay = |frames: &Heard, played: &Played| {
        let first = frames.partition_point(|&(_, revision, _)| revision < before + played.among);
        frames[first].0 - played.sent
    };
    let sample = heard.iter().step_by(heard.len().div_ceil(SAMPLED));
    let delays = sample.flat_map(|frames| played.iter().map(move |played| delay(frames, played)));
    let delays = Timings(delays.collect());
    let in_play = heard.iter().flatten().filter(|(at, ..)| *at > began);
    let bytes = in_play.map(|(.., size)| size).sum::<usize>() / heard.len();
    row(&[
        engine.name(),
        &racers.to_string(),
        &heard.len().to_string(),
        &ms(Timings(played.iter().map(|played| played.took).collect()).percentile(99)),
        &ms(delays.median()),
        &ms(delays.percentile(99)),
        &format!("{:.1} kB/s", bytes as f64 / 1e3 / lasted.as_secs_f64()),
        &format!("{} MB", megabytes(&server, "VmHWM:")),
    ]);
}

async fn start(engine: Engine) -> (Child, Client, TempDir) {
    let (url, folder) = engine.fresh_database().await;
    let mut server = Command::new(env!("CARGO_BIN_EXE_ladderbot"))
        .args(["web", "--listen", "127.0.0.1:0", "--proxies", "127.0.0.1", "--seed", "1"])
        .args(["--db", &url])
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next_line().await;
    let line = line.unwrap().unwrap();
    let address = line.split(' ').find_map(|word| word.strip_prefix("http://")).unwrap();
    (server, Client::new(address.parse().unwrap()), folder)
}

/// Adds a rung and takes it back, in turn. A move is timed from when it was due.
async fn climb(
    racer: Client,
    mut board: Value,
    first: Instant,
    sent: Arc<AtomicU64>,
) -> Vec<Played> {
    let start: Word = text(&board["round"]["start"]).parse().unwrap();
    let rung = Language::English.graph(start.length()).neighbours(&start).remove(0);
    let steps = [json!({ "move": "add", "text": rung }), json!({ "move": "undo" })];
    let mut played = Vec::new();
    for (turn, step) in (0..MOVES).zip(steps.iter().cycle()) {
        let due = first + BETWEEN_MOVES * turn;
        sleep_until(due).await;
        sent.fetch_add(1, Ordering::SeqCst);
        board = racer.play(&board, step.clone()).await.ok();
        played.push(Played { sent: due, took: due.elapsed(), among: sent.load(Ordering::SeqCst) });
    }
    played
}

async fn listen(mut socket: Socket, done: CancellationToken) -> Heard {
    let (mut heard, mut pings) = (Heard::new(), interval(Duration::from_secs(20)));
    let mut done = std::pin::pin!(done.cancelled());
    loop {
        tokio::select! {
            frame = socket.0.next() => match frame {
                Some(Ok(Message::Text(frame))) => {
                    let revision = race_revision(&frame).or(heard.last().map(|last| last.1));
                    heard.push((Instant::now(), revision.unwrap_or(0), frame.len()));
                }
                other => panic!("a socket was dropped: {other:?}"),
            },
            _ = pings.tick() => socket.say(r#"{"type":"ping"}"#).await,
            () = &mut done => return heard,
        }
    }
}

/// Parsing every frame in full would take more of the machine than serving them does.
fn race_revision(frame: &str) -> Option<u64> {
    let (_, rest) = frame.strip_prefix(r#"{"type":"race""#)?.split_once(r#""revision":"#)?;
    rest.split_once(',')?.0.parse().ok()
}
