//! The thread that runs every write to its end, whether or not anyone still waits for it.
//!
//! On SQLite it takes all the writes that are waiting, gives each a savepoint, and pays for one
//! sync before it answers any. PostgreSQL groups commits itself, so there they run side by side.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::LocalBoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::checkpoints::Checkpoints;
use super::db::Link;
use super::events::Bus;
use super::tx::Effects;
use super::{PATIENCE, Result, StoreError, Tx, postgres};

const QUEUE: usize = 4096;
/// A batch takes no more writes after this long, so a slow one is the last in its batch.
const BATCH_TIME: Duration = Duration::from_millis(10);

/// A closure, and where its outcome goes.
trait Write: Send {
    fn run<'a>(self: Box<Self>, tx: &'a mut Tx) -> LocalBoxFuture<'a, Ran>;
    fn refuse(self: Box<Self>, why: StoreError);
}

/// A write that waits for the commit.
struct Ran {
    keep: bool,
    reply: Box<dyn FnOnce(Result<()>)>,
}

struct Closure<F, T, E>(F, oneshot::Sender<std::result::Result<T, E>>);

impl<F, T, E> Write for Closure<F, T, E>
where
    F: AsyncFnOnce(&mut Tx) -> std::result::Result<T, E> + Send + 'static,
    T: Send + 'static,
    E: From<StoreError> + Send + 'static,
{
    fn run<'a>(self: Box<Self>, tx: &'a mut Tx) -> LocalBoxFuture<'a, Ran> {
        let Self(work, reply) = *self;
        Box::pin(async move {
            let outcome = AssertUnwindSafe(work(&mut *tx)).catch_unwind().await;
            let mut outcome = outcome.unwrap_or_else(|_| Err(StoreError::Panicked.into()));
            if let (Ok(_), Some(ignored)) = (&outcome, tx.failed.clone()) {
                outcome = Err(ignored.into());
            }
            Ran {
                keep: outcome.is_ok(),
                reply: Box::new(|commit| drop(reply.send(commit.map_err(E::from).and(outcome)))),
            }
        })
    }

    fn refuse(self: Box<Self>, why: StoreError) {
        let _ = self.1.send(Err(why.into()));
    }
}

type Queue = mpsc::Receiver<(Instant, Box<dyn Write>)>;

pub enum Target {
    /// One connection for the writes, and one for checkpoints.
    Sqlite(Box<[rusqlite::Connection; 2]>),
    Postgres {
        pool: postgres::Pool,
        namespace: i64,
    },
}

/// Dropping it lets the thread finish what is queued, and end.
pub struct Writer {
    queue: mpsc::Sender<(Instant, Box<dyn Write>)>,
    closing: CancellationToken,
    closed: CancellationToken,
}

impl Writer {
    pub fn start(target: Target, bus: Arc<Bus>) -> std::io::Result<Self> {
        let (queue, writes) = mpsc::channel(QUEUE);
        let writer = Self { queue, closing: Default::default(), closed: Default::default() };
        let (closing, closed) = (writer.closing.clone(), writer.closed.clone().drop_guard());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        std::thread::Builder::new().name("writer".to_owned()).spawn(move || {
            let _closed = closed;
            match target {
                Target::Sqlite(connections) => {
                    let [connection, checkpoints] = *connections;
                    let (tx, checkpoints) = (
                        Tx::new(Link::Sqlite(connection), 0),
                        Checkpoints::start(checkpoints).ok(),
                    );
                    runtime.block_on(in_batches(tx, checkpoints, writes, &closing, &bus));
                }
                Target::Postgres { pool, namespace } => {
                    runtime.block_on(side_by_side(&pool, namespace, writes, &closing, &bus));
                }
            }
        })?;
        Ok(writer)
    }

    pub fn send<T, E, F>(
        &self,
        work: F,
    ) -> impl Future<Output = std::result::Result<T, E>> + Send + use<T, E, F>
    where
        F: AsyncFnOnce(&mut Tx) -> std::result::Result<T, E> + Send + 'static,
        T: Send + 'static,
        E: From<StoreError> + Send + 'static,
    {
        let (reply, outcome) = oneshot::channel();
        match self.queue.try_send((Instant::now(), Box::new(Closure(work, reply)))) {
            Ok(()) => {}
            Err(mpsc::error::TrySendError::Full((_, write))) => write.refuse(StoreError::TimedOut),
            Err(mpsc::error::TrySendError::Closed((_, write))) => write.refuse(StoreError::Closed),
        }
        outcome.map(|outcome| outcome.unwrap_or_else(|_| Err(StoreError::Closed.into())))
    }

    /// Finishes the writes that are queued, and takes no more.
    pub async fn close(&self) {
        self.closing.cancel();
        self.closed.cancelled().await;
    }
}

async fn next(queue: &mut Queue, closing: &CancellationToken) -> Option<(Instant, Box<dyn Write>)> {
    if let Some(write) = closing.run_until_cancelled(queue.recv()).await {
        return write;
    }
    queue.close();
    queue.recv().await
}

async fn in_batches(
    mut tx: Tx,
    checkpoints: Option<Checkpoints>,
    mut queue: Queue,
    closing: &CancellationToken,
    bus: &Bus,
) {
    while let Some((queued, first)) = next(&mut queue, closing).await {
        // Another program holds the lock, or the disk is stuck: better to say so than keep all waiting.
        let begun = match queued.elapsed() < PATIENCE * 2 {
            true => tx.run("BEGIN IMMEDIATE".into(), Vec::new()).await,
            false => Err(StoreError::TimedOut),
        };
        if let Err(why) = begun {
            tx.roll_back().await;
            first.refuse(why);
            continue;
        }
        let (started, mut batch, mut write) = (Instant::now(), Vec::new(), first);
        let committed = loop {
            if let Err(lost) = in_savepoint(&mut tx, write, &mut batch).await {
                break Err(lost);
            }
            match (started.elapsed() < BATCH_TIME).then(|| queue.try_recv()) {
                Some(Ok((_, more))) => write = more,
                _ => break tx.commit().await,
            }
        };
        tx.roll_back().await;
        for (ran, effects) in batch {
            conclude(ran, effects, committed.clone(), bus);
        }
        checkpoints.iter().for_each(Checkpoints::note_commit);
    }
}

/// An error means that the whole transaction is lost, as it is on a full disk.
async fn in_savepoint(
    tx: &mut Tx,
    write: Box<dyn Write>,
    batch: &mut Vec<(Ran, Effects)>,
) -> Result<()> {
    if let Err(why) = tx.execute("SAVEPOINT write", &[]).await {
        write.refuse(why.clone());
        return Err(why);
    }
    let ran = write.run(tx).await;
    let (keep, cause) = (ran.keep, tx.failed.take());
    batch.push((ran, std::mem::take(&mut tx.effects)));
    if !keep {
        tx.execute("ROLLBACK TO write", &[]).await.map_err(|error| cause.unwrap_or(error))?;
    }
    tx.execute("RELEASE write", &[]).await.map(drop)
}

async fn side_by_side(
    pool: &postgres::Pool,
    namespace: i64,
    mut queue: Queue,
    closing: &CancellationToken,
    bus: &Bus,
) {
    let alone = async |write: Box<dyn Write>| {
        let mut tx = match pool.get().await {
            Ok(connection) => Tx::new(Link::Postgres(connection), namespace),
            Err(why) => return write.refuse(why),
        };
        let ran = write.run(&mut tx).await;
        let committed = if ran.keep { tx.commit().await } else { Ok(()) };
        tx.roll_back().await;
        conclude(ran, std::mem::take(&mut tx.effects), committed, bus);
    };
    let writing = async {
        let mut running = FuturesUnordered::new();
        loop {
            tokio::select! {
                write = next(&mut queue, closing) => match write {
                    Some((_, write)) => running.push(alone(write)),
                    None => break running.count().await,
                },
                Some(()) = running.next() => {}
            }
        }
    };
    tokio::select! {
        _ = writing => {}
        never = bus.relay_out(pool) => match never {},
    }
    pool.close().await;
}

fn conclude(ran: Ran, effects: Effects, committed: Result<()>, bus: &Bus) {
    if ran.keep && committed.is_ok() {
        bus.publish(effects);
    }
    (ran.reply)(committed);
}
