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
    let mut upper = half(&view.rungs, &view.changed, goal);
    let mut lower = half(&view.goal_rungs, &view.goal_changed, start);
    let played = upper.len() + lower.len();
    let empty = view.finish.map_or(view.round.par.saturating_sub(played).max(1), |_| 0);
    let mut blanks = vec![" _ ".repeat(start.length()).trim_end().to_owned(); empty];
    elide(&mut blanks, most.saturating_sub(played).max(if lower.is_empty() { 2 } else { 1 }));
    let room = most - blanks.len();
    elide(&mut lower, room.saturating_sub(upper.len()).max(room / 2));
    elide(&mut upper, room - lower.len());
    lower.reverse();
    let (first, last) = (row(start, None, goal), cells(goal, None).trim_end().to_owned());
    format!("```\n{}\n```", [vec![first], upper, blanks, lower, vec![last]].concat().join("\n"))
}

/// The rows of the rungs that lead towards an end.
fn half(rungs: &[Shown], changed: &[usize], end: &Shown) -> Vec<String> {
    rungs.iter().zip(changed).map(|(word, &letter)| row(word, Some(letter), end)).collect()
}

fn row(word: &Shown, changed: Option<usize>, end: &Shown) -> String {
    let letter = |shown: &Shown, index| shown.word()?.letters().nth(index);
    let matches = |index| letter(word, index).is_some_and(|it| Some(it) == letter(end, index));
    let marks = (0..word.length()).map(|index| if matches(index) { '■' } else { '·' });
    format!("{}  {}", cells(word, changed), String::from_iter(marks))
}

fn cells(word: &Shown, changed: Option<usize>) -> String {
    let cell = |(index, letter)| match Some(index) == changed {
        true => ['[', letter, ']'],
        false => [' ', letter, ' '],
    };
    word.to_string().chars().enumerate().flat_map(cell).collect()
}

/// Keeps the last rows, under a mark for how many are left out.
fn elide(rows: &mut Vec<String>, most: usize) {
    if rows.len() > most {
        let hidden = rows.len() + 1 - most;
        rows.splice(..hidden, [format!(" ⋮  +{hidden}")]);
    }
}
