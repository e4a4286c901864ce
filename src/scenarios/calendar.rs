use jiff::Timestamp;

use super::club::Club;

#[tokio::test]
async fn clock_changes_give_one_post_and_one_number_a_day() {
    #[rustfmt::skip]
    let cases = [
        ("02:30", "America/New_York", ["2027-03-12T12:00Z", "2027-03-13T07:30Z", "2027-03-14T07:30Z", "2027-03-15T06:30Z"]),
        ("01:30", "America/New_York", ["2027-11-05T12:00Z", "2027-11-06T05:30Z", "2027-11-07T05:30Z", "2027-11-08T06:30Z"]),
        ("00:00", "America/Santiago", ["2027-09-03T12:00Z", "2027-09-04T04:00Z", "2027-09-05T04:00Z", "2027-09-06T03:00Z"]),
    ];
    for (time, zone, moments) in cases {
        for club in Club::each().await {
            club.jump_to(moments[0]);
            club.moderator()
                .run(&format!("setup daily channel:2; time:{time}; timezone:{zone}"))
                .await;
            for _ in 0..3 * 48 {
                club.wait("30m").await;
            }
            let posted: Vec<_> = club.posts().iter().map(|post| post.at).collect();
            assert_eq!(posted, moments.map(|moment| moment.parse::<Timestamp>().unwrap()));
            assert_eq!(club.titles(), ["Daily #1", "Daily #2", "Daily #3", "Daily #4"]);
        }
    }
}

#[tokio::test]
async fn changing_the_zone_or_time_neither_repeats_nor_skips_a_day() {
    for change in [
        "timezone:Pacific/Kiritimati",
        "timezone:Pacific/Pago_Pago",
        "time:11:00",
        "time:13:00",
        "time:23:59",
    ] {
        for club in Club::each().await {
            let (ann, moderator) = (club.member("ann"), club.moderator());
            moderator.run("setup daily channel:2").await;
            ann.solve_daily(0).await;
            club.wait("24h").await;
            ann.solve_daily(0).await;
            moderator.run(&format!("setup daily channel:2; {change}")).await;
            for _ in 0..12 {
                ann.solve_daily(0).await;
                club.wait("6h").await;
            }
            let finish = ann.solve_daily(0).await;

            let titles = club.titles();
            let numbered: Vec<_> =
                (1..=titles.len()).map(|number| format!("Daily #{number}")).collect();
            assert_eq!(titles, numbered, "{change}");
            finish.has(&format!("Streak: {} days", titles.len()));
            // Each number is the day after the last.
            let mut db = club.chat().app().store().read();
            let latest = db.latest_daily(super::club::SERVER).await.unwrap().unwrap();
            assert_eq!(
                latest.round.day,
                jiff::civil::date(2027, 1, 3 + titles.len() as i8),
                "{change}"
            );
        }
    }
}

#[tokio::test]
async fn a_day_cut_short_by_a_new_zone_breaks_no_streak() {
    for club in Club::each().await {
        let ann = club.member("ann");
        ann.solve_daily(0).await;
        club.wait("24h").await;
        club.moderator().run("setup daily channel:2; timezone:Pacific/Kiritimati").await;
        club.wait("1h").await;
        ann.solve_daily(0).await.has("Daily #3").has("Streak: 2 days");
    }
}

#[tokio::test]
async fn going_back_and_forth_between_zones_earns_no_extra_dailies() {
    for club in Club::each().await {
        for zone in ["UTC", "Pacific/Kiritimati"].repeat(3) {
            club.moderator().run(&format!("setup daily channel:2; timezone:{zone}")).await;
            club.wait("1m").await;
        }
        assert_eq!(club.titles(), ["Daily #1", "Daily #2"]);
    }
}

#[tokio::test]
async fn three_restarts_after_the_post_leave_one_post() {
    for club in Club::each().await {
        club.moderator().run("setup daily channel:2").await;
        club.go_to("2027-01-05T00:00Z").await;
        for _ in 0..3 {
            club.restart().await;
            club.wait("7m").await;
        }
        assert_eq!(club.titles(), ["Daily #1", "Daily #2"]);
    }
}

#[tokio::test]
async fn after_three_days_down_only_todays_is_posted_and_no_streak_is_lost() {
    for club in Club::each().await {
        let ann = club.member("ann");
        club.moderator().run("setup daily channel:2").await;
        ann.solve_daily(0).await;
        club.jump_to("2027-01-08T12:00Z");
        club.restart().await;
        assert_eq!(club.titles(), ["Daily #1", "Daily #2"]);
        club.last_post().counts_down_to("2027-01-09T00:00Z").has("1 of 1 solved it");
        ann.solve_daily(0).await.has("Streak: 2 days");
    }
}

#[tokio::test]
async fn a_board_in_its_grace_says_that_the_next_daily_is_open_and_is_still_guarded() {
    for club in Club::each().await {
        let (ann, cat) = (club.member("ann"), club.member("cat"));
        let ends @ [from, to] = &ann.run("daily").await.ends();
        let question = format!("ladder from:{from}; to:{to}");
        club.go_to("2027-01-05T00:01Z").await;
        ann.solve(ends, 0).await.has("Daily #1").has("already open");
        cat.run(&question).await.has("too close");
        cat.run("daily number:1").await.has("still finishing");
        club.go_to("2027-01-05T00:10Z").await;
        cat.run(&question).await.has("```");
    }
}
