//! Three days in a server, which leave rows in every table that a server has.

use crate::model::{ChannelId, ServerId};
use crate::scenarios::club::Club;
use crate::scenarios::member::{Member, Seen};
use crate::words::{Edits, Folding, Word, WordList};

/// The fixtures were played on these.
pub const WORDS: &str = "bald bale ball band bane bard bare bark barn bold bolt bond bone bore born \
    calf call calm cane card care cart cold colt cone cord core cork corn dale dare dark dart dole \
    done fall fame fare farm fold fond fork form fort gale game gold hale half hall halt hand hard \
    hare harm hold hole male mall malt mane mare mark mold mole more pale palm pane park part pole \
    pore pork port tale tall tame told toll tone tore torn wall wand wane ward warm warn wart word \
    wore work worm worn";

/// Has the number of its only channel, which no row holds by chance.
pub const HOME: ServerId = ServerId(700_000_000_000_000_000);
pub const AWAY: ServerId = ServerId(HOME.0 + (1 << 22));

impl Member<'_> {
    pub fn inside(&self, server: ServerId) -> Self {
        self.at(Some(server), ChannelId(server.0))
    }

    /// Hands in a shortest ladder for the puzzle on a board.
    pub async fn finish(&self, board: &Seen) -> Seen {
        let ladder = shortest(board).join(" ");
        self.run(&format!("submit ladder:{ladder}")).await
    }
}

fn shortest(board: &Seen) -> Vec<String> {
    let words = WORDS.split(' ').map(|word| word.parse().unwrap());
    let list = WordList::from_words(words, Folding::Accents);
    let (graph, [from, to]) = (list.graph(4, &Edits::default()).unwrap(), board.ends());
    let ladder = graph.ladder(&from, &to).unwrap();
    ladder.words().iter().map(Word::to_string).collect()
}

/// Ann solves three dailies and wins a challenge. Bob solves one, and is one rung and one hint
/// into the third. Cy's results are struck. A challenge that Ann has finished is still open.
pub async fn play(club: &Club, server: ServerId) {
    let moderator = club.moderator().inside(server);
    let [ann, bob, cy] = ["ann", "bob", "cy"].map(|name| club.member(name).inside(server));
    let preview = moderator.upload("small.txt", WORDS, "").await;
    moderator.press(&preview, "Confirm").await.has("small");
    for line in [
        "wordlist allow words:zorp".to_owned(),
        "wordlist block words:quux".to_owned(),
        format!("setup channels channel:{server}; allowed:true"),
        format!("setup daily channel:{server}; timezone:Europe/Paris"),
    ] {
        moderator.run(&line).await;
    }

    for member in [&ann, &bob, &cy] {
        member.finish(&member.run("daily").await).await;
    }
    moderator.run("setup void player:cy; period:all").await;
    club.wait("24h").await;
    ann.finish(&ann.run("daily").await).await;
    moderator.run("challenge start seconds:60").await;
    let race = club.last_post();
    for member in [&ann, &bob] {
        club.wait("5s").await;
        member.finish(&race).await.has("100 points");
    }
    club.wait("1m").await;
    club.wait("24h").await;

    ann.finish(&ann.run("daily").await).await.has("3 days");
    let board = bob.run("daily").await;
    let board = bob.add(&board, &shortest(&board)[1]).await;
    bob.press(&board, "Hint").await.has("💡");
    let practice = bob.run("practice").await;
    let [start, _] = practice.ends();
    let unknown = format!("q{}", &start.as_str()[1..]);
    let refusal = bob.add(&practice, &unknown).await;
    bob.press(&refusal, "Suggest").await;
    moderator.upload("pending.txt", "alpha beta", "").await;
    ann.run("challenge start seconds:3600").await;
    ann.finish(&club.last_post()).await.has("100 points");
}
