//! What each move does to an entry.

use super::Setting;
use crate::app::{Refusal, Result};
use crate::game::{BadRung, Flaw, Hint, Misstep, NotAWord, typed_words};
use crate::store::Entry;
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

/// Why typed words were not all taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stumble {
    NotAWord(String),
    /// A blocked word, which is not repeated, at this rung.
    Blocked(usize),
    /// This rung is too far from the one before it, which has been blocked since it was played.
    Leap(usize),
    Bad {
        rung: BadRung,
        is_goal: bool,
    },
    TooLong,
    NoWords,
}

/// What the last move has to say.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Stumbled(Stumble),
    /// The free hint: undo this many rungs.
    TurnBack(usize),
    TooLate,
}

pub(super) fn apply(
    entry: &mut Entry,
    puzzle: &Puzzle,
    setting: &Setting,
    step: Move,
) -> Result<Option<Notice>> {
    let board = &mut entry.board;
    match step {
        Move::Look => return Ok(None),
        Move::Add(text) => return Ok(add(entry, puzzle, setting, &text).map(Notice::Stumbled)),
        Move::Hint => {
            let hint = board.buy_hint(puzzle, &setting.graph, |word| setting.mask.blocks(word));
            if let Some(Hint::Undo(rungs)) = hint {
                return Ok(Some(Notice::TurnBack(rungs)));
            }
        }
        Move::Submit(text) => {
            let refusal = |why| Refusal::BadLadder {
                ends: [&puzzle.start, &puzzle.goal].map(|end| setting.mask.show(end)),
                why,
            };
            let words: std::result::Result<Vec<Word>, _> =
                typed_words(&text, setting.judge.folding()).collect();
            let words = words.map_err(|NotAWord(piece)| refusal(Stumble::NotAWord(piece)))?;
            if words.is_empty() {
                return Err(refusal(Stumble::NoWords).into());
            }
            let submitted = board.submit(puzzle, &setting.graph, &words);
            submitted.map_err(|misstep| {
                stumble(misstep, puzzle, setting).map_or(Refusal::ScoreLocked, refusal)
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
fn add(entry: &mut Entry, puzzle: &Puzzle, setting: &Setting, text: &str) -> Option<Stumble> {
    let pieces: Vec<_> = typed_words(text, setting.judge.folding()).collect();
    let words: Vec<Word> = pieces.iter().map_while(|piece| piece.clone().ok()).collect();
    let unread = &pieces[words.len()..];
    let before = entry.board.rungs().len();
    let outcome = entry.board.add(puzzle, &setting.graph, &words);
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
            Ok(word) => (!setting.mask.blocks(&word)).then(|| word.as_str().to_owned()),
            Err(NotAWord(piece)) => Some(piece),
        });
    entry.refused =
        Some(kept.collect::<Vec<_>>().join(" ")).filter(|text| climbing && !text.is_empty());

    match (outcome, unread.first()) {
        (Err(misstep), _) => stumble(misstep, puzzle, setting),
        (Ok(()), Some(Err(NotAWord(piece)))) if climbing => Some(Stumble::NotAWord(piece.clone())),
        (Ok(()), _) => pieces.is_empty().then_some(Stumble::NoWords),
    }
}

fn stumble(misstep: Misstep, puzzle: &Puzzle, setting: &Setting) -> Option<Stumble> {
    Some(match misstep {
        Misstep::Bad { rung, .. } => {
            let leaps_from_blocked =
                matches!(&rung.flaw, Flaw::Leap { from, .. } if setting.mask.blocks(from));
            if setting.mask.blocks(&rung.word) {
                Stumble::Blocked(rung.index)
            } else if leaps_from_blocked {
                Stumble::Leap(rung.index)
            } else {
                Stumble::Bad { is_goal: rung.word == puzzle.goal, rung }
            }
        }
        Misstep::TooLong => Stumble::TooLong,
        Misstep::Closed => return None,
    })
}
