use super::club::{Club, OTHER, SERVER};
use crate::app::testing::ladders::{Ends, rungs};
use crate::model::{ChannelId, ServerId};

const DECLINED: &str = "too close to a puzzle";
const DM: ChannelId = ChannelId(9);

fn ladder([from, to]: &Ends) -> String {
    format!("ladder from:{from}; to:{to}")
}

#[tokio::test]
async fn pairs_near_a_ranked_challenge_are_declined_until_it_closes() {
    for club in Club::each().await {
        let ends = club.member("ann").run("challenge start").await.ends();
        let ([start, goal], rungs) = (&ends, rungs(&ends, 0));
        let (first, last) = (&rungs[..4], &rungs[rungs.len() - 4..]);
        let bob = club.member("bob").at(Some(SERVER), OTHER);
        for pair in [
            format!("from:{start}; to:{goal}"),
            format!("from:{goal}; to:zzzz"),
            format!("to:{start}"),
            format!("from:{first}; to:{last}"),
            format!("from:{last}; to:{first}"),
        ] {
            for command in ["ladder", "challenge start"] {
                assert!(!bob.run(&format!("{command} {pair}")).await.has(DECLINED).public);
            }
        }
        bob.run(&format!("ladder from:{first}; to:zzzz")).await.lacks(DECLINED);
        bob.at(Some(ServerId(8)), DM).run(&ladder(&ends)).await.has("```");

        // Even a finisher waits, since answers open at the deadline.
        bob.solve(&ends, 0).await;
        bob.run(&ladder(&ends)).await.has(DECLINED);
        club.wait("3m").await;
        assert!(bob.run(&ladder(&ends)).await.has("```").public);
    }
}

#[tokio::test]
async fn an_unranked_challenge_withholds_nothing() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let ends = ann.run("challenge start from:cold; to:warm").await.ends();
        ann.run(&ladder(&ends)).await.has("```");
    }
}

#[tokio::test]
async fn the_daily_is_withheld_follows_a_player_into_dms_and_lifts_in_private() {
    for club in Club::each().await {
        let (ann, bob) = (club.member("ann"), club.member("bob"));
        let ends = ann.run("daily").await.ends();
        let question = ladder(&ends);
        bob.run(&question).await.has(DECLINED);
        bob.at(None, DM).run(&question).await.has("```");
        ann.at(None, DM).run(&question).await.has(DECLINED);

        // Over par she can still improve.
        let board = ann.solve(&ends, 1).await;
        ann.at(None, DM).run(&question).await.has(DECLINED);
        ann.press(&board, "See answer").await;
        assert!(!ann.run(&question).await.has("```").public);
        ann.at(None, DM).run(&question).await.has("```");
        ann.run(&question.replace("ladder", "challenge start")).await.has(DECLINED);
    }
}

#[tokio::test]
async fn drawn_pairs_keep_clear_of_the_daily_and_of_recent_ends() {
    for club in Club::each().await {
        let moderator = club.moderator();
        let mut used = moderator.run("daily").await.ends().to_vec();
        for _ in 0..20 {
            let ends = moderator.run("challenge start difficulty:easy").await.ends();
            assert!(ends.iter().all(|end| !used.contains(end)), "{ends:?}");
            used.extend(ends);
            moderator.run("challenge stop").await;
        }
    }
}
