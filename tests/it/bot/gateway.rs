//! Dropped connections, lost sessions, fatal close codes, and signals.

use std::time::Duration;

use futures_util::future::join_all;

use super::rig::{AT_PAR, on_each_database, on_sqlite};
use crate::stand_in::{Fault, Route, Signal};

#[tokio::test]
async fn a_dropped_connection_is_resumed_and_misses_nothing() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let alice = rig.member("Alice");
        for signal in [Signal::Cut, Signal::Reconnect, Signal::Close(4000), Signal::Close(4008)] {
            alice.run("help").await;
            rig.discord.disturb(&signal);
            // Sent while there is no connection, so only a replay brings it.
            alice.run("help").await.assert_says("/daily");
        }
        assert_eq!(
            rig.discord.read(|world| (world.identifies.len(), world.sessions[0].resumes)),
            (1, 4)
        );
    })
    .await;
}

#[tokio::test]
async fn a_lost_session_is_opened_anew_and_nothing_is_repeated() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.challenge(rig.channel).await;
        rig.discord.disturb(&Signal::LoseSession);
        rig.discord.wait_for_sessions(2).await;

        rig.end_challenge(rig.channel).await;
        rig.settled().await;
        assert_eq!(rig.discord.posts(rig.channel).len(), 2);
        assert_eq!(rig.discord.calls(Route::Register).len(), 1);
    })
    .await;
}

/// Left to itself, serenity would notice only at its next heartbeat.
#[tokio::test]
async fn a_close_that_cannot_be_resumed_is_noticed_and_followed_by_a_new_session() {
    let close = |signal| {
        on_sqlite(async move |rig| {
            rig.discord.space_heartbeats(Duration::from_secs(3600));
            let bot = rig.start_with(&[("HTTP_ADDR", "127.0.0.1:0")]).await;
            bot.readiness_becomes(200).await;
            // Keeps the next session waiting, so that the gap can be seen.
            rig.discord.fail(Route::Gateway, Fault::BadGateway, usize::MAX);
            rig.discord.disturb(&signal);
            bot.readiness_becomes(503).await;
            rig.discord.mend();
            bot.readiness_becomes(200).await;
            rig.member("Alice").run("help").await.assert_says("/daily");
            assert_eq!(
                rig.discord.read(|world| (world.identifies.len(), world.resumes.len())),
                (2, 0)
            );
        })
    };
    join_all(
        [Signal::Close(4003), Signal::Close(4007), Signal::Close(4009), Signal::CloseBare]
            .map(close),
    )
    .await;
}

#[tokio::test]
async fn refused_resumes_are_spaced_and_then_given_up_for_a_new_session() {
    on_sqlite(async |rig| {
        let bot = rig.start().await;
        bot.logs("connected").await;
        rig.discord.refuse_resumes(4000);
        rig.discord.disturb(&Signal::Reconnect);
        rig.discord.wait_for_sessions(2).await;
        let resumes = rig.discord.read(|world| world.resumes.clone());
        assert_eq!(resumes.len(), 4);
        assert!(resumes[3] - resumes[0] >= Duration::from_millis(1750));
        rig.member("Alice").run("help").await.assert_says("/daily");
    })
    .await;
}

#[tokio::test]
async fn a_connection_that_keeps_dropping_is_not_ready_between_resumes() {
    on_sqlite(async |rig| {
        let bot = rig.start_with(&[("HTTP_ADDR", "127.0.0.1:0")]).await;
        for drops in 1..=5 {
            bot.readiness_becomes(200).await;
            rig.discord.disturb(&Signal::Cut);
            rig.discord
                .wait_for("a resume", |world| (world.resumes.len() == drops).then_some(()))
                .await;
        }
        bot.readiness_becomes(200).await;
        // By now the pause is four seconds.
        rig.discord.disturb(&Signal::Cut);
        bot.readiness_becomes(503).await;
        bot.readiness_becomes(200).await;
        assert_eq!(rig.sessions(), 1);
    })
    .await;
}

#[tokio::test]
async fn a_fatal_close_code_exits_with_its_cause() {
    for (code, cause) in [
        (4004, "Reset Token"),
        (4010, "SHARD_IDS"),
        (4011, "more shards"),
        (4012, "4012"),
        (4013, "4013"),
        (4014, "4014"),
    ] {
        on_sqlite(async |rig| {
            rig.discord.refuse_sessions(code);
            let bot = rig.launch(&[("RUST_LOG", "off")]);
            assert_eq!(bot.exit().await, Some(1));
            assert!(bot.log().contains(cause), "{code}");
            assert_eq!(rig.discord.read(|world| world.identifies.len()), 1);
        })
        .await;
    }
}

/// The stand-in itself fails an IDENTIFY that comes too soon after the last.
#[tokio::test]
async fn a_gateway_that_keeps_closing_is_not_hammered() {
    on_sqlite(async |rig| {
        rig.discord.refuse_sessions(4000);
        let bot = rig.launch(&[]);
        bot.logs("pause=2s").await;
        assert_eq!(rig.discord.read(|world| world.identifies.len()), 2);
    })
    .await;
}

#[tokio::test]
async fn the_days_last_identifies_are_not_spent() {
    on_sqlite(async |rig| {
        rig.discord.leave_identifies(3);
        let bot = rig.launch(&[]);
        bot.logs("nearly spent").await;
        assert!(rig.discord.read(|world| world.identifies.is_empty()));
    })
    .await;
}

#[tokio::test]
async fn a_token_revoked_meanwhile_stops_the_bot() {
    on_sqlite(async |rig| {
        let bot = rig.start().await;
        rig.discord.fail(Route::Post, Fault::Error(401, 0), usize::MAX);
        rig.member("Alice").run("challenge start").await;
        assert_eq!(bot.exit().await, Some(1));
        bot.logs("rejected DISCORD_TOKEN").await;
        assert_eq!(rig.discord.calls(Route::Post).len(), 1);
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    on_each_database(async |rig| {
        let bot = rig.start().await;
        rig.discord.fail(Route::Post, Fault::Delay(Duration::from_secs(2)), 1);
        let alice = rig.member("Alice");
        alice.command("challenge start", super::rig::cold_to_warm()).await;
        // The first try fails, so only a bot that is still there a second later can answer.
        rig.discord.fail(Route::Callback, Fault::RateLimit(Some(Duration::from_secs(1))), 1);
        let answer = alice.command("submit", serde_json::json!({ "ladder": AT_PAR }));
        rig.discord
            .wait_for("both to be under way", |world| {
                world.faults.iter().all(|fault| fault.times == 0).then_some(())
            })
            .await;

        bot.signal("TERM");
        answer.await.assert_says("100 points");
        assert_eq!(bot.exit().await, Some(0));
        assert_eq!(rig.discord.posts(rig.channel).len(), 1);
        assert_eq!(rig.discord.read(|world| world.sessions[0].closed_with), Some(1000));
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_does_not_wait_for_a_hung_request() {
    for (signal, route) in [("INT", Route::CurrentUser), ("TERM", Route::Post)] {
        on_sqlite(async |rig| {
            rig.discord.fail(route, Fault::Hang, usize::MAX);
            let bot = rig.launch(&[]);
            if route == Route::Post {
                rig.discord.wait_for_sessions(1).await;
                rig.member("Alice").run("challenge start").await;
            }
            rig.discord.wait_for("the request", |world| world.calls(route).next().map(drop)).await;
            bot.signal(signal);
            assert_eq!(bot.exit().await, Some(0));
            // The request's own timeout is ten seconds, so this is the bot not waiting for it.
            assert!(!bot.log().contains("no response in time"));
        })
        .await;
    }
}
