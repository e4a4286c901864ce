//! Random games, in which every view is serialised and searched for words that its player has no
//! right to: the answer, an unpaid hint, a rival's rung, or a word that has been blocked.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde_json::Value;

use crate::app::board::{BoardView, Move, Offer, PaidHint};
use crate::app::lists::edit::Edit;
use crate::app::modes::challenge::start::Terms;
use crate::app::rounds::RoundView;
use crate::app::testing::{ANN, BOB, SERVER, TestGame, add, ends, refusal};
use crate::app::{Refusal, ShapeFilter};
use crate::game::Ending;
use crate::model::{ModeKind, PlayerId};
use crate::words::{Language, Word};

const GAMES: u64 = 18;
const MOVES: usize = 30;

/// Every word of the list that a serialised view holds in any case, under whatever key.
fn words_in(view: &impl Serialize) -> BTreeSet<Word> {
    fn collect(value: &Value, found: &mut BTreeSet<Word>) {
        match value {
            Value::String(text) => {
                found.extend(text.split(|c: char| !c.is_alphabetic()).flat_map(str::parse::<Word>));
            }
            Value::Array(items) => items.iter().for_each(|item| collect(item, found)),
            Value::Object(fields) => {
                // These hold the names of variants, some of which are words. Glosses are prose.
                let is_name = |key: &str| {
                    [
                        "kind",
                        "move",
                        "state",
                        "difficulty",
                        "flaw",
                        "end",
                        "ending",
                        "gloss",
                        "lemma",
                    ]
                    .contains(&key)
                };
                fields
                    .iter()
                    .filter(|(key, _)| !is_name(key))
                    .for_each(|(_, it)| collect(it, found));
            }
            _ => {}
        }
    }
    let mut found = BTreeSet::new();
    collect(&serde_json::to_value(view).unwrap(), &mut found);
    found.retain(|word| word.length() == 4);
    found
}

struct Player {
    id: PlayerId,
    board: BoardView,
    /// The ends, what they typed, and what they paid for.
    knows: BTreeSet<Word>,
}

struct Table<'a> {
    game: &'a TestGame,
    round: RoundView,
    blocked: BTreeSet<Word>,
    rng: StdRng,
    /// How often the game got to a paid word, a masked word and a review.
    reached: [usize; 3],
}

impl Table<'_> {
    /// A move at random, open to the player or not.
    fn choose(&mut self, player: &mut Player) -> Move {
        let here = player.board.current().word().cloned().unwrap_or(ends(&self.round)[0].clone());
        let graph = Language::English.graph(4);
        let word = match self.rng.random_range(0..25) {
            0..6 => graph.ladder(&here, &ends(&self.round)[1]).map(|way| way.words()[1].clone()),
            6..10 => graph.neighbours(&here).choose(&mut self.rng).cloned(),
            10 => graph.words().choose(&mut self.rng).cloned(),
            11 => self.blocked.first().cloned(),
            12..16 => return Move::Hint,
            16 => return Move::Undo,
            17 => return Move::Retry,
            18 => return Move::SeeAnswer,
            19..22 => player
                .board
                .target()
                .word()
                .and_then(|tip| graph.neighbours(tip).choose(&mut self.rng).cloned()),
            22 => {
                return Move::BackTo(
                    player.knows.iter().choose(&mut self.rng).unwrap().to_string(),
                );
            }
            23 => return Move::Restart,
            _ if self.rng.random_bool(0.3) => return Move::GiveUp,
            _ => None,
        };
        player.knows.extend(word.clone());
        word.map_or(Move::Look, |word| add(word.as_str()))
    }

    async fn play(&mut self, player: &mut Player) {
        let (step, caller) = (self.choose(player), self.game.caller(player.id).await);
        let board =
            self.game.app.press(&caller, self.round.id, player.board.revision, step).await.unwrap();
        // A word costs 25, so one that is shown for less has not been paid for.
        if let Some(PaidHint::Word { word }) = board.hint.as_ref().filter(|_| board.hint_cost >= 25)
        {
            player.knows.extend(word.word().cloned());
            self.reached[0] += 1;
        }
        self.reached[1] += board.rungs.iter().filter(|rung| rung.word().is_none()).count();
        self.assert_holds_only(&board, Some(&player.knows));

        let is_final =
            matches!(board.ending, Some(Ending::AtPar | Ending::GaveUp | Ending::SawAnswer));
        let may_review = is_final && self.round.mode.kind() != ModeKind::Challenge;
        match self.game.app.review(&caller, self.round.id).await {
            Ok(review) => {
                assert!(may_review && board.offers(Offer::Review), "{board:?}");
                self.assert_holds_only(&review, None);
                self.reached[2] += 1;
            }
            refused => assert_eq!(refusal(refused), Refusal::NoReviewYet),
        }
        if let Ok(share) = self.game.app.share(&caller, self.round.id).await {
            self.assert_holds_only(&share, Some(&ends(&self.round).into()));
        }
        let results = self.game.app.results(&caller, self.round.id).await.unwrap();
        let ends = ends(&self.round).into();
        self.assert_holds_only(&results, (!may_review).then_some(&ends));
        if let Ok(race) = self.game.app.race(&caller, self.round.id).await {
            self.assert_holds_only(&race, Some(&ends));
        }
        player.board = board;
    }

    /// Blocks a word that a player has played or paid for.
    async fn block_a_word_of(&mut self, player: &Player) {
        let known: Vec<&Word> =
            player.knows.iter().filter(|word| !ends(&self.round).contains(word)).collect();
        if let Some(&word) = known.choose(&mut self.rng) {
            let manager = self.game.manager().await;
            self.game
                .app
                .edit_words(manager.moderator().unwrap(), Edit::Block, word.as_str())
                .await
                .unwrap();
            self.blocked.insert(word.clone());
        }
    }

    async fn assert_summary_holds_only(&self, allowed: Option<&BTreeSet<Word>>) {
        let server = self.game.app.server(SERVER).await.unwrap();
        self.assert_holds_only(
            &self.game.app.summary(&server, self.round.id).await.unwrap(),
            allowed,
        );
    }

    #[track_caller]
    fn assert_holds_only(&self, view: &impl Serialize, allowed: Option<&BTreeSet<Word>>) {
        let (found, json) = (words_in(view), serde_json::to_string(view).unwrap());
        assert!(found.is_disjoint(&self.blocked), "a blocked word in {json}");
        assert!(allowed.is_none_or(|allowed| found.is_subset(allowed)), "a secret in {json}");
    }
}

#[tokio::test]
async fn no_view_holds_a_word_that_its_player_may_not_see() {
    let (game, mut reached) = (TestGame::each().await.remove(0), [0; 3]);
    for seed in 0..GAMES {
        let (round, seated) = match seed % 3 {
            0 => (game.daily(ANN).await.round, vec![ANN, BOB]),
            1 => (game.challenge(ANN, Terms::default()).await, vec![ANN, BOB]),
            _ => {
                let shape = ShapeFilter { length: Some(4), difficulty: None };
                (game.app.practice(&game.caller(ANN).await, shape).await.unwrap().round, vec![ANN])
            }
        };
        let mut players = Vec::new();
        for id in seated {
            let board = game.app.open_board(&game.caller(id).await, round.id).await.unwrap();
            players.push(Player { id, board, knows: ends(&round).into() });
        }
        let rng = StdRng::seed_from_u64(seed);
        let mut table = Table { game: &game, round, blocked: BTreeSet::new(), rng, reached };
        for turn in 0..MOVES {
            for player in &mut players {
                table.play(player).await;
            }
            if turn % 10 == 5 {
                table.block_a_word_of(&players[0]).await;
            }
            table.assert_summary_holds_only(Some(&ends(&table.round).into())).await;
        }
        game.wait("25h").await;
        table.assert_summary_holds_only(None).await;
        reached = table.reached;
    }
    assert!(reached.iter().all(|&times| times > 5), "{reached:?}");
}

#[tokio::test]
async fn the_search_finds_a_word_wherever_it_is() {
    let leaky = serde_json::json!({ "a": [{ "b": "try cord!" }], "c": "WARD", "move": "undo" });
    assert_eq!(words_in(&leaky), ["cord", "ward"].map(|word| word.parse().unwrap()).into());
}
