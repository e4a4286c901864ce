//! A network between the bot and PostgreSQL that can be made slow, or to fail.

use std::time::Duration;

use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

use super::TestDatabase;

pub struct Relay {
    state: watch::Sender<State>,
    _listening: AbortOnDropHandle<()>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    HungUp,
    Silent,
}

impl Relay {
    /// Points a database's address at a new relay to it.
    pub async fn before(database: &mut TestDatabase) -> Self {
        Self::with_round_trip(database, Duration::ZERO).await
    }

    pub async fn with_round_trip(database: &mut TestDatabase, round_trip: Duration) -> Self {
        let mut url = Url::parse(&database.url).unwrap();
        let server = format!("{}:{}", url.host().unwrap(), url.port().unwrap_or(5432));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        let port = listener.local_addr().unwrap().port();
        url.set_port(Some(port)).unwrap();
        database.url = url.into();

        let (state, watched) = watch::channel(State::Open);
        let listen = async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(carry(client, server.clone(), round_trip / 2, watched.clone()));
            }
        };
        Self { state, _listening: AbortOnDropHandle::new(tokio::spawn(listen)) }
    }

    /// Closes every connection, new ones too.
    pub fn hang_up(&self) {
        self.state.send_replace(State::HungUp);
    }

    /// Leaves every connection open, and never carries a byte of it again.
    pub fn fall_silent(&self) {
        self.state.send_replace(State::Silent);
    }

    /// Carries new connections again.
    pub fn reopen(&self) {
        self.state.send_replace(State::Open);
    }
}

async fn carry(
    mut client: TcpStream,
    server: String,
    delay: Duration,
    mut state: watch::Receiver<State>,
) {
    let relay = async {
        let mut server = TcpStream::connect(server).await?;
        client.set_nodelay(true).and(server.set_nodelay(true))?;
        let ((asks, told), (answers, asked)) = (client.split(), server.split());
        tokio::try_join!(pass_on(asks, asked, delay), pass_on(answers, told, delay))
    };
    let is_silent = tokio::select! {
        biased;
        state = state.wait_for(|state| *state != State::Open) => {
            state.is_ok_and(|state| *state == State::Silent)
        }
        _ = relay => false,
    };
    if is_silent {
        let _ = tokio::io::copy(&mut client, &mut tokio::io::sink()).await;
    }
}

async fn pass_on(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    delay: Duration,
) -> std::io::Result<()> {
    let mut bytes = Vec::with_capacity(4 << 20);
    while from.read_buf(&mut bytes).await? > 0 {
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
            // What came meanwhile has been as long on its way, or nearly.
            let _ = from.try_read_buf(&mut bytes);
        }
        to.write_all(&bytes).await?;
        bytes.clear();
    }
    to.shutdown().await
}
