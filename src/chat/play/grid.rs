//! A ladder in progress, as monospaced text that needs no colour.

use crate::app::Shown;
use crate::app::board::BoardView;

/// The characters that the grid may take in a message.
const ROOM: usize = 1000;
const MAX_ROWS: usize = 18;

/// The start's half, blank rungs up to par, and the goal's half. The changed letter is in
/// brackets, and squares beside each word show which letters match the end that it makes for.
pub fn grid(view: &BoardView) -> String {
    let (start, goal) = (&view.round.start, &view.round.goal);
    let most = (ROOM / (4 * start.length() + 3)).clamp(7, MAX_ROWS) - 2;
    let (mut upper, mut lower) =
        (half(start, &view.rungs, goal), half(goal, &view.goal_rungs, start));
    let played = upper.len() + lower.len();
    let empty = view.finish.map_or(view.round.par.saturating_sub(played).max(1), |_| 0);
    let mut blanks = vec![" _ ".repeat(start.length()).trim_end().to_owned(); empty];
    elide(&mut blanks, most.saturating_sub(played).max(if lower.is_empty() { 2 } else { 1 }));
    let room = most - blanks.len();
    elide(&mut lower, room.saturating_sub(upper.len()).max(room / 2));
    elide(&mut upper, room - lower.len());
    lower.reverse();
    let (first, last) = (row(start, start, goal), cells(goal, goal).trim_end().to_owned());
    format!("```\n{}\n```", [vec![first], upper, blanks, lower, vec![last]].concat().join("\n"))
}

/// The rows of the rungs that lead from one end towards the other.
fn half(from: &Shown, rungs: &[Shown], to: &Shown) -> Vec<String> {
    let befores = std::iter::once(from).chain(rungs);
    rungs.iter().zip(befores).map(|(word, before)| row(word, before, to)).collect()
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
