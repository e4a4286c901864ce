//! A ladder in progress, as monospaced text that needs no colour.

use crate::app::Shown;
use crate::app::board::BoardView;

/// The characters that the grid may take in a message.
const ROOM: usize = 1000;
const MAX_ROWS: usize = 18;

/// The start, the rungs, blank rungs up to par, and the goal. The changed letter is in brackets,
/// and squares beside each word show which letters match the goal.
pub fn grid(view: &BoardView) -> String {
    let (start, goal, rungs) = (&view.round.start, &view.round.goal, &view.rungs);
    let most = (ROOM / (4 * start.length() + 3)).clamp(6, MAX_ROWS) - 2;
    let befores = std::iter::once(start).chain(rungs);
    let mut played: Vec<String> =
        rungs.iter().zip(befores).map(|(word, before)| row(word, before, goal)).collect();
    let empty = view.finish.map_or(view.round.par.saturating_sub(rungs.len()).max(1), |_| 0);
    let mut blanks = vec![" _ ".repeat(start.length()).trim_end().to_owned(); empty];
    elide(&mut blanks, most.saturating_sub(played.len()).max(2));
    elide(&mut played, most - blanks.len());
    let (first, last) = (row(start, start, goal), cells(goal, goal).trim_end().to_owned());
    format!("```\n{}\n```", [vec![first], played, blanks, vec![last]].concat().join("\n"))
}

fn row(word: &Shown, before: &Shown, goal: &Shown) -> String {
    let matches: String =
        sameness(word, goal).map(|same| if same == Some(true) { '■' } else { '·' }).collect();
    format!("{}  {matches}", cells(word, before))
}

fn cells(word: &Shown, before: &Shown) -> String {
    let cell = |(letter, same)| match same {
        Some(false) => ['[', letter, ']'],
        _ => [' ', letter, ' '],
    };
    word.to_string().chars().zip(sameness(word, before)).flat_map(cell).collect()
}

/// For each letter, whether the two words have the same one. Of a masked word that is not known.
fn sameness(word: &Shown, other: &Shown) -> impl Iterator<Item = Option<bool>> {
    let letter = |shown: &Shown, index| shown.word()?.letters().nth(index);
    (0..word.length()).map(move |index| Some(letter(word, index)? == letter(other, index)?))
}

/// Keeps the last rows, under a mark for how many are left out.
fn elide(rows: &mut Vec<String>, most: usize) {
    if rows.len() > most {
        let hidden = rows.len() + 1 - most;
        rows.splice(..hidden, [format!(" ⋮  +{hidden}")]);
    }
}
