//! A row that cannot be read troubles its own server at most.

use crate::model::{ChannelId, ServerId};
use crate::scenarios::club::{Club, SERVER};

const NEIGHBOUR: ServerId = ServerId(9);

impl Club {
    async fn damage(&self, sql: &str) {
        self.chat().app().store().run(sql).await;
        self.restart().await;
    }

    async fn bad_rows(&self) -> Vec<String> {
        let rows = self.chat().app().store().check_rows().await.unwrap();
        rows.iter().map(ToString::to_string).collect()
    }
}

#[tokio::test]
async fn a_server_with_an_unknown_zone_plays_on_in_utc_until_it_sets_another() {
    for club in Club::each().await {
        let moderator = club.moderator();
        moderator.run("setup daily channel:2; time:9am; timezone:Paris").await;
        club.damage("UPDATE servers SET zone = 'Mars/Olympus'").await;
        club.member("ann").solve_daily(0).await.has("100 points");
        // Other changes leave the name, which a later release may know.
        moderator.run("setup language language:en").await;
        assert_eq!(club.bad_rows().await, [r#"server 1 has the unknown time zone "Mars/Olympus""#]);
        club.wait("24h").await;
        assert_eq!(club.titles(), ["Daily #1", "Daily #2"]);
        let warning = "I no longer know the time zone that was saved";
        moderator.run("setup show").await.has("09:00, UTC").has(warning);

        moderator.run("setup daily channel:2; timezone:Tokyo").await.has("Tokyo").lacks(warning);
        assert!(club.bad_rows().await.is_empty());
    }
}

#[tokio::test]
async fn joins_leaves_and_erasures_go_on_past_a_server_that_cannot_be_read() {
    for club in Club::each().await {
        club.moderator().run("setup daily channel:2").await;
        club.damage("UPDATE servers SET daily_difficulty = 'fiendish'").await;
        assert_eq!(club.bad_rows().await, ["server 1 has an unreadable `daily_difficulty`"]);
        club.member("ann").run("daily").await.lacks("database");

        let chat = club.chat();
        let app = chat.app();
        let present = async || app.store().read().servers_present(0, 1).await.unwrap();
        app.left(SERVER).await.unwrap();
        assert_eq!(present().await, []);
        app.joined(SERVER, "en-US", Some(ChannelId(2))).await.unwrap();
        assert_eq!(present().await, [SERVER]);
        app.roll_call(0, 1, &[NEIGHBOUR]).await.unwrap();
        assert_eq!(present().await, [NEIGHBOUR]);

        club.wait("744h").await;
        assert_eq!(club.rows_in("servers").await, 1);
    }
}

#[tokio::test]
async fn jobs_run_past_those_that_cannot_be_read() {
    for club in Club::each().await {
        club.moderator().run("setup daily channel:2").await;
        club.damage(
            "INSERT INTO jobs (name, kind, server_id, priority, due_at, state) VALUES
                 ('a', 'juggle', 1, 0, 0, 'pending'), ('b', 'close', 1, 0, 0, 'pending'),
                 ('c', 'juggle', 1, 0, 0, 'parked')",
        )
        .await;
        club.wait("12h").await;
        assert_eq!(club.titles(), ["Daily #1", "Daily #2"]);
        club.moderator().run("setup check").await.has("No post has failed");
        let named =
            [r#"job "a" has an unreadable `kind`"#, r#"job "b" has an unreadable `round_id`"#];
        assert_eq!(club.bad_rows().await, named);
    }
}
