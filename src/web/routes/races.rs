//! Rooms, lobbies and races.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;

use super::fields::{Named, Terms, within};
use super::{Answer, Timed};
use crate::app::gate::Budget;
use crate::app::lobby::Lobby;
use crate::app::modes::challenge::start::SECONDS;
use crate::app::race::RaceView;
use crate::app::rooms::RoomView;
use crate::model::RoundId;
use crate::web::address::Address;
use crate::web::problem::Problem;
use crate::web::visitor::Visitor;

pub async fn open_room(
    visitor: Visitor,
    address: Address,
    Json(Named { name }): Json<Named>,
) -> Answer<RoomView> {
    visitor.web.allowances.rooms.spend(address)?;
    let room = visitor.ask("web room", Budget::Start, async move |app, caller| {
        app.open_room(&caller, &name).await
    });
    room.await.map(Json)
}

pub async fn join_room(
    visitor: Visitor,
    address: Address,
    Path(code): Path<String>,
) -> Answer<RoomView> {
    visitor.web.allowances.tries.spend(address)?;
    let visitor = Visitor { room: None, ..visitor };
    let room = visitor.ask("web join", Budget::Start, async move |app, caller| {
        app.join_room(&caller, &code).await
    });
    room.await.map(Json)
}

pub async fn leave_room(visitor: Visitor, Path(code): Path<String>) -> Result<StatusCode, Problem> {
    let visitor = Visitor { room: Some(code), ..visitor };
    let left =
        visitor.ask("web leave", Budget::Start, async |app, caller| app.leave_room(&caller).await);
    left.await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn lobby(visitor: Visitor) -> Answer<Timed<Lobby>> {
    let lobby = visitor.ask("web lobby", Budget::Read, async |app, caller| {
        Ok(Timed::new(&app, app.lobby(&caller).await?))
    });
    lobby.await.map(Json)
}

pub async fn start(visitor: Visitor, terms: Option<Json<Terms>>) -> Answer<Timed<RaceView>> {
    let terms = terms.unwrap_or_default();
    let (shape, seconds) = (terms.shape()?, within("seconds", terms.seconds, SECONDS)?);
    let race = visitor.ask("web start", Budget::Start, async move |app, caller| {
        let id = app.start_race(&caller, shape, seconds).await?;
        Ok(Timed::new(&app, app.race(&caller, id).await?))
    });
    race.await.map(Json)
}

pub async fn race(visitor: Visitor, Path(id): Path<RoundId>) -> Answer<Timed<RaceView>> {
    let race = visitor.ask("web race", Budget::Read, async move |app, caller| {
        Ok(Timed::new(&app, app.race(&caller, id).await?))
    });
    race.await.map(Json)
}

pub async fn stop(visitor: Visitor, Path(id): Path<RoundId>) -> Answer<Timed<RaceView>> {
    let race = visitor.ask("web stop", Budget::Start, async move |app, caller| {
        let race = app.race_key(&caller, id).await?;
        app.stop_challenge(&caller, Some(id)).await?;
        Ok(Timed::new(&app, app.race_for_all(race).await?))
    });
    race.await.map(Json)
}
