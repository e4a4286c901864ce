//! What the real binary refuses, and how it says so.

use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::client::{Client, text};
use super::{Site, start_race};
use crate::bot::rig::{Database, Engine};

#[tokio::test]
async fn only_our_own_page_may_call_from_a_browser() {
    let database = Database::create(Engine::Sqlite).await;
    let site = Site::on(&database, &[]).await;
    let ann = site.guest("Ann").await;
    let own = ann.with("origin", &format!("http://{}", site.address));
    own.get("me").await.ok();
    assert!(own.connect().await.is_ok());
    let lookalike = format!("http://{}.example.org", site.address);
    for origin in ["https://example.org", "null", "http://127.0.0.1:1", &lookalike] {
        let foreign = ann.with("origin", origin);
        foreign.post("sessions/guest", json!({ "name": "Eve" })).await.refused(403, "bad_origin");
        foreign.send(Method::DELETE, "me").await.refused(403, "bad_origin");
        assert_eq!(foreign.connect().await.err(), Some(403));
    }
    assert_eq!(database.count("guests").await, 1);
}

#[tokio::test]
async fn a_request_needs_a_token_that_was_given_out() {
    let (site, _database) = Site::start().await;
    let ann = site.guest("Ann").await;
    let forged = site.signed_in(&json!({ "token": ann.token[1..], "me": { "id": ann.id } }));
    for client in [&site.client, &forged] {
        client.get("me").await.refused(401, "signed_out");
        client.send(Method::POST, "daily").await.refused(401, "signed_out");
        assert_eq!(client.ask_to_watch(None).await.closed().await, Some(4401));
    }
    site.post("sessions/link", json!({ "token": ann.token })).await.refused(401, "bad_link");
    let launch = json!({ "code": "a", "instance_id": "b" });
    site.post("sessions/activity", launch).await.refused(401, "bad_activity");
    let french = site.with("accept-language", "fr").get("me").await.refused(401, "signed_out");
    assert!(french.starts_with("Ta session"), "{french}");
}

#[tokio::test]
async fn a_session_opens_no_other_players_board_and_no_other_places_round() {
    let (site, _database) = Site::start().await;
    let (ann, eve) = (site.guest("Ann").await, site.guest("Eve").await);
    let practice = ann.send(Method::POST, "practice").await.ok();
    let host = ann.host().await;
    let race = start_race(&host).await;
    let own_room = eve.host().await;

    for id in [text(&practice["round"]["id"]), race.clone()] {
        for eve in [&eve, &own_room] {
            for route in ["board", "review", "results", "race"] {
                eve.get(&format!("rounds/{id}/{route}")).await.refused(404, "not_found");
            }
            let board = json!({ "round": { "id": id }, "revision": 0 });
            eve.play(&board, json!({ "move": "give_up" })).await.refused(404, "not_found");
            eve.send(Method::POST, &format!("rounds/{id}/stop")).await.refused(404, "not_found");
            assert_eq!(eve.ask_to_watch(Some(&id)).await.closed().await, Some(4404));
        }
    }
    let uninvited = eve.inside(host.room.as_deref());
    uninvited.get("lobby").await.refused(404, "not_found");
    assert_eq!(uninvited.ask_to_watch(None).await.closed().await, Some(4404));
    eve.send(Method::POST, "rooms/AAAAAA/join").await.refused(404, "not_found");
    eve.send(Method::POST, "races").await.refused(404, "not_found");

    let guest = eve.join(&host).await;
    guest.send(Method::POST, &format!("rounds/{race}/stop")).await.refused(403, "forbidden");
    host.send(Method::POST, "races").await.refused(409, "refused");
    host.send(Method::POST, &format!("rounds/{race}/stop")).await.ok();
    guest.send(Method::POST, "races").await.refused(403, "forbidden");

    let mut socket = guest.watch(None).await;
    guest.send(Method::POST, &format!("rooms/{}/leave", host.room.unwrap())).await.ok();
    assert_eq!(socket.closed().await, Some(4404));
}

#[tokio::test]
async fn a_bad_request_is_told_its_cause() {
    let (site, _database) = Site::start().await;
    let ann = site.guest("Ann").await.host().await;
    for (route, body, cause) in [
        ("sessions/guest", "{", "EOF"),
        ("sessions/guest", "{}", "name"),
        ("sessions/guest", r#"{"name": " \u0000"}"#, "1 to 32"),
        ("rooms", &json!({ "name": "a".repeat(33) }).to_string(), "1 to 32"),
        ("practice", r#"{"length": 7}"#, "length must be from 3 to 6"),
        ("practice", r#"{"difficulty": "odd"}"#, "easy, medium or hard"),
        ("races", r#"{"seconds": 3601}"#, "from 10 to 3600"),
        ("daily", r#"{"number": -1}"#, "number"),
        ("rounds/1/moves", r#"{"revision": 0, "move": "win"}"#, "win"),
        ("rounds/x/moves", r#"{"revision": 0, "move": "undo"}"#, "digit"),
    ] {
        let reply = ann.send_text(Method::POST, route, body.to_owned()).await;
        let message = reply.refused(400, "bad_request");
        assert!(message.contains(cause), "{route} {body}: {message}");
    }
    ann.get("solve?from=cold").await.refused(400, "bad_request");
    ann.get("daily").await.refused(404, "not_found");
    ann.get("words/a%00b").await.refused(409, "refused");
}

#[tokio::test]
async fn what_is_too_large_or_too_fast_is_refused() {
    let (site, _database) = Site::start().await;
    let padded = |size: usize| format!("{:<size$}", json!({ "name": "Ann" }).to_string());
    let ann =
        site.signed_in(&site.send_text(Method::POST, "sessions/guest", padded(8192)).await.ok());
    site.send_text(Method::POST, "sessions/guest", padded(8193)).await.refused(413, "too_large");
    assert!(head_of(&site, 40_000).await.is_none_or(|answer| answer.contains(" 431 ")));
    assert!(head_of(&site, 8_000).await.unwrap().contains(" 200 "));

    let ping = r#"{"type":"ping"}"#;
    for frames in [vec![format!("{ping:<513}")], vec!["{}".to_owned()], vec![ping.to_owned(); 120]]
    {
        let mut socket = ann.watch(None).await;
        for frame in frames {
            socket.say(frame).await;
        }
        // With input left unread, the system may reset the connection before the code arrives.
        assert!(matches!(socket.closed().await, Some(1008) | None));
    }

    let flood = futures_util::future::join_all((0..150).map(|_| ann.get("me"))).await;
    flood.iter().find(|reply| reply.status != 200).unwrap().refused(429, "slow_down");
}

/// The answer to a request with a header of this size, unless the connection is cut.
async fn head_of(client: &Client, size: usize) -> Option<String> {
    let mut stream = TcpStream::connect(client.address).await.unwrap();
    let head = format!("GET / HTTP/1.1\r\nconnection: close\r\nx: {}\r\n\r\n", "a".repeat(size));
    stream.write_all(head.as_bytes()).await.ok()?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.ok().map(|_| answer)
}

#[tokio::test]
async fn an_address_runs_out_of_rooms_whatever_it_claims_to_be() {
    let (site, _database) = Site::start().await;
    let name = json!({ "name": "Class" });
    for guest in 0..8 {
        let guest = site.with("x-forwarded-for", &format!("192.0.2.{guest}")).guest("Ann").await;
        for reply in
            futures_util::future::join_all((0..25).map(|_| guest.post("rooms", name.clone()))).await
        {
            reply.ok();
        }
    }
    site.guest("Bob").await.post("rooms", name).await.refused(429, "too_many");
}
