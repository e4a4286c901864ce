//! The plain form of an answer.

use crate::words::{Ladder, Word};

/// What stands in place of the steps when there is no ladder.
pub const NO_LADDER: &str = "OY";

/// Each word in capitals on its own line, then the steps; with no ladder, the two ends and `OY`.
/// There is no final newline.
///
/// ```
/// use ladderbot::game::plain_form;
/// use ladderbot::words::Language;
///
/// let (tree, fled) = ("tree".parse()?, "fled".parse()?);
/// let ladder = Language::English.graph(4).ladder(&tree, &fled);
/// assert_eq!(plain_form(&tree, &fled, ladder.as_ref()), "TREE\nFREE\nFLEE\nFLED\n2");
/// assert_eq!(plain_form(&tree, &fled, None), "TREE\nFLED\nOY");
/// # Ok::<(), ladderbot::words::WordError>(())
/// ```
pub fn plain_form(from: &Word, to: &Word, ladder: Option<&Ladder>) -> String {
    let Some(ladder) = ladder else {
        return format!("{from}\n{to}\n{NO_LADDER}");
    };
    let lines = ladder.words().iter().flat_map(|word| word.capitals().chain(['\n']));
    lines.collect::<String>() + &ladder.steps().to_string()
}
