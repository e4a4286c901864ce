use super::club::Club;

#[tokio::test]
async fn solves_on_consecutive_days_extend_a_streak_however_far_apart() {
    for club in Club::each().await {
        let moments = ["04T12:00", "05T12:00", "06T00:01", "07T23:59", "08T00:00"];
        for (days, moment) in (1..).zip(moments) {
            club.go_to(&format!("2027-01-{moment}Z")).await;
            club.member("ann").solve_daily(0).await.has(&format!("Streak: {days} day"));
        }
    }
}

#[tokio::test]
async fn a_missed_day_ends_a_streak_though_nobody_asked_for_its_puzzle() {
    for club in Club::each().await {
        let ann = club.member("ann");
        for _ in 0..2 {
            ann.solve_daily(0).await;
            club.wait("24h").await;
        }
        club.wait("24h").await;
        ann.run("stats").await.has("Streak: 0 days · best 2");
        ann.solve_daily(0).await.has("Daily #4").has("Streak: 1 day");
    }
}

#[tokio::test]
async fn a_missed_day_ends_a_streak_even_if_the_next_is_solved_within_its_grace() {
    for club in Club::each().await {
        let ann = club.member("ann");
        ann.solve_daily(0).await;
        club.wait("24h").await;
        club.go_to("2027-01-06T00:01Z").await;
        ann.solve_daily(0).await.has("Streak: 1 day");
        club.wait("1h").await;
        ann.run("stats").await.has("Streak: 1 day · best 1");
    }
}

#[tokio::test]
async fn improving_a_score_does_not_extend_a_streak() {
    for club in Club::each().await {
        let ann = club.member("ann");
        ann.solve_daily(2).await;
        ann.solve_daily(0).await.has("100 points").has("Streak: 1 day");
    }
}

#[tokio::test]
async fn every_seventh_day_earns_a_freeze_up_to_two_and_a_missed_day_spends_one() {
    for club in Club::each().await {
        let ann = club.member("ann");
        for day in 1..=21 {
            let finish = ann.solve_daily(0).await;
            match day {
                ..7 => finish.lacks("freeze"),
                7..14 => finish.has("1 freeze"),
                _ => finish.has("2 freezes"),
            };
            club.wait("24h").await;
        }
        for left in
            ["21 days · best 21 · 1 freeze", "21 days · best 21 · 0 freezes", "0 days · best 21"]
        {
            club.wait("24h").await;
            ann.run("stats").await.has(&format!("Streak: {left}"));
        }
    }
}
