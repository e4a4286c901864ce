//! A ladder in progress, as monospaced text that needs no colour.

use crate::app::lists::Vocabulary;
use crate::words::{Puzzle, Word};

/// The characters that the grid may take in a message.
const ROOM: usize = 1000;
const MAX_ROWS: usize = 18;

/// The start, the rungs, `empty` blank rungs and the goal. The changed letter is in brackets, and
/// squares beside each word show which letters match the goal.
pub fn grid(puzzle: &Puzzle, rungs: &[Word], empty: usize, mask: &Vocabulary) -> String {
    let length = puzzle.start.length();
    let most = (ROOM / (4 * length + 3)).clamp(6, MAX_ROWS) - 2;
    let befores = std::iter::once(&puzzle.start).chain(rungs);
    let mut played: Vec<String> = rungs
        .iter()
        .zip(befores)
        .map(|(word, before)| row(word, before, &puzzle.goal, mask))
        .collect();
    let mut blanks = vec![" _ ".repeat(length).trim_end().to_owned(); empty];
    elide(&mut blanks, most.saturating_sub(played.len()).max(2));
    elide(&mut played, most - blanks.len());

    let start = row(&puzzle.start, &puzzle.start, &puzzle.goal, mask);
    let goal = cells(&puzzle.goal, &puzzle.goal, mask).trim_end().to_owned();
    format!("```\n{}\n```", [vec![start], played, blanks, vec![goal]].concat().join("\n"))
}

fn row(word: &Word, before: &Word, goal: &Word, mask: &Vocabulary) -> String {
    let hidden = mask.blocks(word);
    let matches: String = word
        .letters()
        .zip(goal.letters())
        .map(|(a, b)| if a == b && !hidden { '■' } else { '·' })
        .collect();
    format!("{}  {matches}", cells(word, before, mask))
}

fn cells(word: &Word, before: &Word, mask: &Vocabulary) -> String {
    let changed = word.letters().zip(before.letters()).map(|(a, b)| a != b);
    mask.show(word)
        .chars()
        .zip(changed)
        .map(
            |(letter, changed)| {
                if changed { format!("[{letter}]") } else { format!(" {letter} ") }
            },
        )
        .collect()
}

/// Keeps the last rows, under a mark for how many are left out.
fn elide(rows: &mut Vec<String>, most: usize) {
    if rows.len() > most {
        let hidden = rows.len() + 1 - most;
        rows.splice(..hidden, [format!(" ⋮  +{hidden}")]);
    }
}
