//! Why typed words were not taken, with no blocked word repeated.

use serde::Serialize;

use crate::app::Shown;
use crate::app::lists::Vocabulary;
use crate::game::{BadRung, Flaw, Misstep};
use crate::words::Puzzle;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RejectedWords {
    NotAWord {
        text: String,
    },
    /// The word for this rung is blocked.
    Blocked {
        index: usize,
    },
    /// This rung is too far from the one before it, which has been blocked since it was played.
    LeapFromBlocked {
        index: usize,
    },
    /// The last word is not next to the goal.
    ShortOfGoal {
        from: Shown,
        goal: Shown,
        changed: usize,
    },
    BadRung(RejectedRung),
    TooLong,
    NoWords,
    /// The word to go back to is in neither half.
    NotOnLadder,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct RejectedRung {
    /// Its place in the ladder, where the start is 0.
    pub index: usize,
    pub word: Shown,
    #[serde(flatten)]
    pub flaw: RungFlaw,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "flaw", rename_all = "snake_case")]
pub enum RungFlaw {
    WrongLength { expected: usize },
    Repeated,
    Leap { from: Shown, changed: usize },
    NotInList,
}

impl RejectedRung {
    pub(in crate::app) fn of(rung: &BadRung, current: &Vocabulary) -> Self {
        let flaw = match &rung.flaw {
            &Flaw::WrongLength { expected } => RungFlaw::WrongLength { expected },
            Flaw::Repeated => RungFlaw::Repeated,
            Flaw::Leap { from, changed } => {
                RungFlaw::Leap { from: current.show(from), changed: *changed }
            }
            Flaw::NotInList => RungFlaw::NotInList,
        };
        Self { index: rung.index, word: current.show(&rung.word), flaw }
    }
}

impl RejectedWords {
    /// `None` if the board takes no words at all.
    pub(super) fn of(misstep: Misstep, puzzle: &Puzzle, current: &Vocabulary) -> Option<Self> {
        let (rung, is_goal) = match misstep {
            Misstep::Bad { rung, .. } => {
                (RejectedRung::of(&rung, current), rung.word == puzzle.goal)
            }
            Misstep::TooLong => return Some(Self::TooLong),
            Misstep::Closed => return None,
        };
        let index = rung.index;
        Some(match rung {
            RejectedRung { word: Shown::Masked(_), .. } => Self::Blocked { index },
            RejectedRung { flaw: RungFlaw::Leap { from: Shown::Masked(_), .. }, .. } => {
                Self::LeapFromBlocked { index }
            }
            RejectedRung { word, flaw: RungFlaw::Leap { from, changed }, .. } if is_goal => {
                Self::ShortOfGoal { from, goal: word, changed }
            }
            rung => Self::BadRung(rung),
        })
    }
}
