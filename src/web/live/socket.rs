//! One page's socket, from its first `watch` to its close.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use axum::http::StatusCode;
use tokio::time::{Instant, sleep, timeout};

use super::feed::Topic;
use super::frames::{FromPage, Goodbye, ToPage};
use super::hub::Subscription;
use super::mailbox::{Mail, Mailbox};
use crate::app::gate::Budget;
use crate::app::lobby::RENEW_PRESENCE;
use crate::model::{PresenceId, RoundId};
use crate::text::Locale;
use crate::web::Web;
use crate::web::visitor::Visitor;

/// How many frames a page may send between two renewals.
const FRAMES: usize = 120;
const TIME_FOR_GOODBYE: Duration = Duration::from_secs(1);

struct Socket {
    web: Arc<Web>,
    stream: WebSocket,
    page: PresenceId,
    is_present: bool,
    watch: Option<Watch>,
}

struct Watch {
    visitor: Visitor,
    round: Option<RoundId>,
    subscription: Subscription,
}

pub async fn serve(web: Arc<Web>, stream: WebSocket) {
    let page = PresenceId::fresh();
    let mut socket = Socket { web, stream, page, is_present: false, watch: None };
    let Err(goodbye) = socket.converse().await;
    socket.watch = None;
    socket.depart().await;
    let frame = CloseFrame { code: goodbye as u16, reason: Utf8Bytes::default() };
    let _ = timeout(TIME_FOR_GOODBYE, socket.stream.send(Message::Close(Some(frame)))).await;
}

impl Socket {
    async fn converse(&mut self) -> Result<Infallible, Goodbye> {
        let web = Arc::clone(&self.web);
        let limits = &web.settings.limits;
        let mut stop = pin!(web.stop.cancelled());
        let mut idle = pin!(sleep(limits.patience));
        // At a random moment, or pages that connected together would renew together for ever.
        let mut renewal = pin!(sleep(RENEW_PRESENCE.mul_f64(rand::random_range(0.5..1.0))));
        let mut frames = 0;
        loop {
            tokio::select! {
                message = self.stream.recv() => {
                    frames += 1;
                    let message = message.and_then(Result::ok).filter(|_| frames <= FRAMES);
                    self.heed(message.ok_or(Goodbye::Misbehaved)?).await?;
                    if self.watch.is_some() {
                        idle.as_mut().reset(Instant::now() + limits.idle_socket);
                    }
                }
                mail = next_mail(self.watch.as_ref()) => self.deliver(mail).await?,
                () = &mut renewal => {
                    frames = 0;
                    renewal.as_mut().reset(Instant::now() + RENEW_PRESENCE);
                    self.renew().await?;
                }
                () = &mut idle => return Err(Goodbye::Idle),
                () = &mut stop => return Err(Goodbye::Stopping),
            }
        }
    }

    async fn heed(&mut self, message: Message) -> Result<(), Goodbye> {
        let text = match message {
            Message::Text(text) => text,
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(()),
            Message::Binary(_) => return Err(Goodbye::Misbehaved),
        };
        let asked = serde_json::from_str(&text).map_err(|_| Goodbye::Misbehaved)?;
        if let FromPage::Watch { token, room, round } = asked {
            let web = Arc::clone(&self.web);
            let visitor = Visitor { web, token, room, locale: Locale::default() };
            let (mailbox, topics) =
                attend(&visitor, self.page, round, &mut self.is_present).await?;
            self.watch = None;
            let most = self.web.settings.limits.sockets_a_player;
            let subscription = self.web.hub.subscribe(self.page, mailbox, topics, most);
            let subscription = subscription.ok_or(Goodbye::TooMany)?;
            self.watch = Some(Watch { visitor, round, subscription });
        }
        self.send(ToPage::Pong { now: self.web.app.now().as_millisecond() }.frame()).await
    }

    async fn deliver(
        &mut self,
        Mail { lobby, race, boards, recheck }: Mail,
    ) -> Result<(), Goodbye> {
        if recheck {
            self.renew().await?;
        }
        let boards = boards.into_iter();
        let boards = boards.map(|(round, revision)| ToPage::Board { round, revision }.frame());
        for frame in lobby.into_iter().chain(race).chain(boards) {
            self.send(frame).await?;
        }
        Ok(())
    }

    /// Shows that the page is still there, and finds out whether it still may be.
    async fn renew(&mut self) -> Result<(), Goodbye> {
        let Some(Watch { visitor, round, .. }) = &self.watch else { return Ok(()) };
        match attend(visitor, self.page, *round, &mut self.is_present).await {
            // Closing would only add a reconnection to the load.
            Ok(_) | Err(Goodbye::TryAgain) => Ok(()),
            Err(goodbye) => Err(goodbye),
        }
    }

    async fn send(&mut self, frame: Utf8Bytes) -> Result<(), Goodbye> {
        let sent =
            timeout(self.web.settings.limits.patience, self.stream.send(Message::Text(frame)));
        sent.await.ok().and_then(Result::ok).ok_or(Goodbye::Idle)
    }

    async fn depart(&mut self) {
        if self.is_present
            && let Err(error) = self.web.app.depart(self.page).await
        {
            tracing::warn!(%error, "a closed page will leave its lobby late");
        }
    }
}

/// Takes a watch through the gate, and gives what it may hear of.
async fn attend(
    visitor: &Visitor,
    page: PresenceId,
    round: Option<RoundId>,
    is_present: &mut bool,
) -> Result<(Mailbox, Vec<Topic>), Goodbye> {
    let was_present = *is_present;
    let asked = visitor.ask("web watch", Budget::Start, async move |app, caller| {
        let race = match round {
            Some(round) => Some(app.race_key(&caller, round).await?),
            None => None,
        };
        let lobby = app.attend(&caller, page).await?;
        if was_present && lobby.is_none() {
            app.depart(page).await?;
        }
        Ok((Mailbox::new(caller.player, caller.server_id()), lobby, race))
    });
    // Boxed, or every idle socket would keep room for it.
    let (mailbox, lobby, race) =
        Box::pin(asked).await.map_err(|problem| match problem.class().0 {
            StatusCode::UNAUTHORIZED => Goodbye::SignedOut,
            StatusCode::NOT_FOUND => Goodbye::NotTheirs,
            _ => Goodbye::TryAgain,
        })?;
    *is_present = lobby.is_some();
    Ok((mailbox, lobby.map(Topic::Lobby).into_iter().chain(race.map(Topic::Race)).collect()))
}

async fn next_mail(watch: Option<&Watch>) -> Mail {
    match watch {
        Some(watch) => watch.subscription.mailbox.take().await,
        None => std::future::pending().await,
    }
}
