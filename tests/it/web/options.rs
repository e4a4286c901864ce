//! The options of `ladderbot web`.

use reqwest::Method;
use serde_json::json;

use super::Site;
use super::client::text;
use crate::bot::rig::{Bot, Database, Engine};

const WORDS: &str = "COLD CORD CARD WARD WARM WORM WORD";

#[tokio::test]
async fn the_chosen_words_reach_rooms_old_and_new_and_spare_boards_under_way() {
    let database = Database::create(Engine::Sqlite).await;
    std::fs::write(database.folder().join("en.txt"), WORDS.replace(' ', "\r\n")).unwrap();
    let site = Site::on(&database, &["--words", "en.txt"]).await;
    let ann = site.guest("Ann").await.host().await;
    assert_eq!(ann.get("place").await.ok()["letters"], "ACDLMORW");
    let board = ann.send(Method::POST, "practice").await.ok();
    let [start, goal] = ["start", "goal"].map(|end| text(&board["round"][end]));
    let solved = ann.get(&format!("solve?from={start}&to={goal}")).await.ok();
    let ladder: Vec<String> = solved["ladder"].as_array().unwrap().iter().map(text).collect();
    assert!(ladder.iter().all(|word| WORDS.contains(word)), "{ladder:?}");
    drop(site);

    let site = Site::on(&database, &["--list", "es", "--locale", "fr"]).await;
    let ann = ann.at(site.address);
    for ann in [&ann, &ann.inside(None)] {
        let place = ann.get("place").await.ok();
        assert!(place["language"] == "es" && text(&place["letters"]).contains('Ñ'), "{place}");
    }
    assert_eq!(ann.add(&board, &ladder.join(" ")).await["finish"]["points"], 100);
    let config = site.get("config").await.ok();
    assert_eq!((&config["locale"], &config["guests"]), (&json!("fr"), &json!(true)));
    assert!(site.get("me").await.refused(401, "signed_out").starts_with("Ta session"));
}

#[tokio::test]
async fn a_start_that_cannot_work_says_why() {
    let (site, database) = Site::start().await;
    std::fs::write(database.folder().join("few.txt"), "cold\nwarm\n").unwrap();
    let (taken, free) = (site.address.to_string(), "127.0.0.1:0");
    for (arguments, cause) in [
        (&[&*taken][..], "choose another with --listen"),
        (&["8080"], "an address with a port"),
        (&[free, "--db", &database.url], "another ladderbot is using"),
        (&[free, "--words", "missing.txt"], "cannot use missing.txt"),
        (&[free, "--words", "few.txt"], "too few"),
        (&[free, "--proxies", "nginx"], "an address or a network"),
    ] {
        let arguments = [&["web", "--listen"], arguments].concat();
        let failed = Bot::with_arguments(database.folder(), &arguments);
        assert_eq!(failed.exit().await, Some(2));
        assert!(failed.log().contains(cause), "{}", failed.log());
    }
}
