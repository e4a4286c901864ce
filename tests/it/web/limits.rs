//! Limits that are too high, or too slow, to reach as they are shipped.

use std::time::Duration;

use ladderbot::harness::{Limits, Rate, WebSettings};
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::Inside;
use crate::bot::rig::eventually;

const TWO: Rate = Rate(2, Duration::from_hours(1));
const SOON: Duration = Duration::from_millis(500);

#[tokio::test]
async fn each_address_behind_a_proxy_has_its_own_allowance() {
    let site = Inside::with(Limits { guests: TWO, tries: TWO, ..Limits::default() }).await;
    let [school, home] = ["192.0.2.1", "192.0.2.2"].map(|from| site.with("x-forwarded-for", from));
    let (ann, _bob) = (school.guest("Ann").await, school.guest("Bob").await);
    for client in [&school, &site.with("x-forwarded-for", "192.0.2.3, 192.0.2.1")] {
        client.post("sessions/guest", json!({ "name": "Cy" })).await.refused(429, "too_many");
    }
    ann.send(Method::POST, "rooms/BBBBBB/join").await.refused(404, "not_found");
    school.post("sessions/link", json!({ "token": "a" })).await.refused(401, "bad_link");
    ann.send(Method::POST, "rooms/BBBBBB/join").await.refused(429, "too_many");
    let launch = json!({ "code": "a", "instance_id": "b" });
    school.post("sessions/activity", launch).await.refused(429, "too_many");
    ann.get("me").await.ok();
    home.guest("Cy").await;
}

#[tokio::test]
async fn sockets_are_counted_by_player_by_address_and_in_all() {
    let limits =
        Limits { sockets: 4, sockets_an_address: 3, sockets_a_player: 2, ..Limits::default() };
    let site = Inside::with(limits).await;
    let [school, home] = ["192.0.2.1", "192.0.2.2"].map(|from| site.with("x-forwarded-for", from));
    let ann = school.guest("Ann").await;
    let mut tabs = vec![ann.watch(None).await, ann.watch(None).await];
    tabs[0].say(ann.watch_frame(None)).await;
    tabs[0].until("pong", |_| true).await;
    assert_eq!(ann.ask_to_watch(None).await.closed().await, Some(4429));

    tabs.push(eventually("a free place", async || school.connect().await.ok()).await);
    assert_eq!(school.connect().await.err(), Some(429));
    tabs.push(home.connect().await.ok().unwrap());
    assert_eq!(home.connect().await.err(), Some(429));
}

#[tokio::test]
async fn connections_past_the_limit_are_cut_and_idle_ones_make_room() {
    let limits =
        Limits { connections_an_address: 1, idle_connection: SOON * 4, ..Limits::default() };
    let site = Inside::start(WebSettings { limits, ..WebSettings::default() }).await;
    let mut idle = TcpStream::connect(site.address).await.unwrap();
    let mut extra = TcpStream::connect(site.address).await.unwrap();
    let _ = extra.write_all(b"GET / HTTP/1.1\r\n\r\n").await;
    assert_eq!(extra.read(&mut [0; 1]).await.unwrap_or(0), 0);
    let _ = idle.read_to_end(&mut Vec::new()).await;
    site.get("config").await.ok();
}

#[tokio::test]
async fn a_silent_socket_and_a_stalled_body_are_given_up() {
    let site =
        Inside::with(Limits { patience: SOON * 2, idle_socket: SOON, ..Limits::default() }).await;
    let ann = site.guest("Ann").await;
    assert_eq!(site.connect().await.ok().unwrap().closed().await, Some(4408));
    assert_eq!(ann.watch(None).await.closed().await, Some(4408));

    let mut stream = TcpStream::connect(site.address).await.unwrap();
    let head = b"POST /api/v1/sessions/guest HTTP/1.1\r\ncontent-length: 9\r\n\r\n{";
    stream.write_all(head).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(answer.contains("too slowly"), "{answer}");
}

#[tokio::test]
async fn a_reader_that_takes_nothing_is_dropped_and_catches_up_later() {
    let site = Inside::with(Limits { patience: SOON * 2, ..Limits::default() }).await;
    let host = site.guest("Ann").await.host().await;
    // Long names make large frames, which soon fill what the system holds for a reader.
    for _ in 0..48 {
        let mut other = site.guest(&"😀".repeat(32)).await.join(&host).await.watch(None).await;
        tokio::spawn(async move { other.closed().await });
    }
    let slow = site.guest("Slow").await.join(&host).await;
    let narrow = TcpSocket::new_v4().unwrap();
    narrow.set_recv_buffer_size(1024).unwrap();
    let mut stuck = slow.upgrade(narrow.connect(site.address).await.unwrap()).await.ok().unwrap();
    stuck.say(slow.watch_frame(None)).await;
    let mut watching = host.watch(None).await;
    watching.until("lobby", |lobby| lobby["present"] == 50).await;

    for turn in 0.. {
        let name = format!("Ann {turn}");
        host.send_text(Method::PATCH, "me", json!({ "name": name }).to_string()).await.ok();
        let lobby = watching.until("lobby", |lobby| lobby["people"][0]["name"] == name).await;
        if lobby["present"] == 49 {
            break;
        }
        assert!(turn < 100, "the slow reader is still there");
    }
    slow.watch(None).await.until("lobby", |lobby| lobby["present"] == 50).await;
}
