use super::club::{Club, OTHER, SERVER};

const EVERY_15: &str = "setup challenges channel:3; every:15; length:5; seconds:60";

async fn wait_minutes(club: &Club, minutes: usize) {
    for _ in 0..minutes {
        club.wait("1m").await;
    }
}

fn started(club: &Club) -> usize {
    club.titles().iter().filter(|title| *title == "Challenge").count()
}

#[tokio::test]
async fn the_timer_pauses_after_three_unplayed_until_someone_plays_there() {
    for club in Club::each().await {
        club.moderator().run(EVERY_15).await;
        wait_minutes(&club, 15).await;
        assert_eq!((club.posts()[0].channel, club.last_post().ends()[0].length()), (OTHER, 5));
        wait_minutes(&club, 90).await;
        assert_eq!(started(&club), 3);
        club.moderator().run("setup show").await.has("Paused");

        club.member("bob").run("daily").await;
        wait_minutes(&club, 20).await;
        assert_eq!(started(&club), 3);

        let ann = club.member("ann").at(Some(SERVER), OTHER);
        ann.press(&ann.press(&club.last_post(), "Play again").await, "Play").await;
        wait_minutes(&club, 15).await;
        assert_eq!(started(&club), 5);
    }
}

#[tokio::test]
async fn one_entry_starts_the_count_of_three_again() {
    for club in Club::each().await {
        club.moderator().run(EVERY_15).await;
        wait_minutes(&club, 45).await;
        club.member("ann").at(Some(SERVER), OTHER).press(&club.last_post(), "Play").await;
        wait_minutes(&club, 90).await;
        assert_eq!(started(&club), 6);
    }
}

#[tokio::test]
async fn the_timer_takes_15_minutes_or_more_catches_up_once_and_stops_at_0() {
    for club in Club::each().await {
        let moderator = club.moderator();
        moderator.run("setup challenges channel:3; every:14").await.has("15 minutes or more");
        moderator.run(EVERY_15).await;
        club.wait("5h").await;
        assert_eq!(started(&club), 1);
        moderator.run("setup challenges channel:3; every:0").await;
        wait_minutes(&club, 30).await;
        assert_eq!(club.titles(), ["Challenge", "Results"]);
    }
}
