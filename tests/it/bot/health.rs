//! `HTTP_ADDR`.

use super::rig::{on_each_database, on_sqlite};
use crate::stand_in::{Fault, Route, Signal};

#[tokio::test]
async fn health_readiness_and_metrics_follow_the_bot() {
    on_each_database(async |rig| {
        let bot = rig.start_with(&[("HTTP_ADDR", "127.0.0.1:0")]).await;
        bot.readiness_becomes(200).await;

        rig.discord.fail(Route::Post, Fault::Hang, 1);
        rig.member("Alice").run("challenge start").await;
        let metrics = bot.get("/metrics").await.text().await.unwrap();
        for line in [
            "ladderbot_shards_connected 1",
            "ladderbot_outbox_depth 1",
            "ladderbot_oldest_due_job_seconds ",
            "command=\"challenge start\"",
            "ladderbot_faults_total{kind=\"internal\"} 0",
        ] {
            assert!(metrics.contains(line), "no {line} in:\n{metrics}");
        }

        rig.discord.refuse_sessions(4000);
        rig.discord.disturb(&Signal::LoseSession);
        bot.readiness_becomes(503).await;
        assert_eq!(bot.get("/healthz").await.status(), 200);
    })
    .await;
}

#[tokio::test]
async fn a_port_in_use_is_named() {
    on_sqlite(async |rig| {
        let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let address = taken.local_addr().unwrap().to_string();
        let bot = rig.launch(&[("HTTP_ADDR", &address)]);
        assert_eq!(bot.exit().await, Some(1));
        bot.logs(&format!("could not listen on {address}")).await;
    })
    .await;
}
