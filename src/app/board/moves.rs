//! What each move does to an entry.

use serde::Serialize;

use super::RejectedWords;
use crate::app::rounds::RoundWords;
use crate::app::{Refusal, Result};
use crate::game::{Hint, Misstep, NotAWord, typed_words};
use crate::model::Entry;
use crate::words::{Puzzle, Word};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// Open the board, and change nothing.
    Look,
    Add(String),
    Submit(String),
    Undo,
    Hint,
    GiveUp,
    Retry,
    SeeAnswer,
}

/// What the last move has to say.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    Rejected {
        why: RejectedWords,
    },
    /// The free hint: undo this many rungs.
    TurnBack {
        rungs: usize,
    },
    TooLate,
}

pub(super) fn apply(
    entry: &mut Entry,
    puzzle: &Puzzle,
    around: &RoundWords,
    step: Move,
) -> Result<Option<Notice>> {
    let board = &mut entry.board;
    match step {
        Move::Look => return Ok(None),
        Move::Add(text) => {
            return Ok(add(entry, puzzle, around, &text).map(|why| Notice::Rejected { why }));
        }
        Move::Hint => {
            let hint = board.buy_hint(puzzle, &around.graph, |word| around.hides(word));
            if let Some(Hint::Undo(rungs)) = hint {
                return Ok(Some(Notice::TurnBack { rungs }));
            }
        }
        Move::Submit(text) => {
            let refusal = |why| Refusal::BadLadder {
                ends: [&puzzle.start, &puzzle.goal].map(|end| around.current.show(end)),
                why,
            };
            let words: std::result::Result<Vec<Word>, _> =
                typed_words(&text, around.pinned.folding()).collect();
            let words = words
                .map_err(|NotAWord(piece)| refusal(RejectedWords::NotAWord { text: piece }))?;
            if words.is_empty() {
                return Err(refusal(RejectedWords::NoWords).into());
            }
            let submitted = board.submit(puzzle, &around.graph, &words);
            submitted.map_err(|misstep| {
                RejectedWords::of(misstep, puzzle, &around.current)
                    .map_or(Refusal::ScoreLocked, refusal)
            })?;
        }
        Move::Undo => board.undo(puzzle),
        Move::GiveUp => board.give_up(),
        Move::Retry => board.retry(),
        Move::SeeAnswer => board.see_answer(),
    }
    entry.refused = None;
    Ok(None)
}

/// Adds the good words, and keeps the rest for the form to reopen with.
fn add(
    entry: &mut Entry,
    puzzle: &Puzzle,
    around: &RoundWords,
    text: &str,
) -> Option<RejectedWords> {
    let pieces: Vec<_> = typed_words(text, around.pinned.folding()).collect();
    let words: Vec<Word> = pieces.iter().map_while(|piece| piece.clone().ok()).collect();
    let unread = &pieces[words.len()..];
    let before = entry.board.rungs().len();
    let outcome = entry.board.add(puzzle, &around.graph, &words);
    let climbing = entry.board.is_climbing(puzzle);

    let refused = match &outcome {
        Err(Misstep::Bad { rung, rest }) if entry.board.rungs().len() > before => {
            [std::slice::from_ref(&rung.word), rest].concat()
        }
        Err(Misstep::Bad { .. } | Misstep::TooLong) => words,
        Err(Misstep::Closed) | Ok(()) => Vec::new(),
    };
    let kept =
        refused.into_iter().map(Ok).chain(unread.iter().cloned()).filter_map(|piece| match piece {
            Ok(word) => (!around.current.blocks(&word)).then(|| word.as_str().to_owned()),
            Err(NotAWord(piece)) => Some(piece),
        });
    entry.refused =
        Some(kept.collect::<Vec<_>>().join(" ")).filter(|text| climbing && !text.is_empty());

    match (outcome, unread.first()) {
        (Err(misstep), _) => RejectedWords::of(misstep, puzzle, &around.current),
        (Ok(()), Some(Err(NotAWord(piece)))) if climbing => {
            Some(RejectedWords::NotAWord { text: piece.clone() })
        }
        (Ok(()), _) => pieces.is_empty().then_some(RejectedWords::NoWords),
    }
}
