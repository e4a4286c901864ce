//! The names that guests choose, for themselves and for rooms.

use unicode_normalization::UnicodeNormalization;

use crate::app::{Refusal, Result};

/// In characters, as in Discord.
pub const MAX_NAME: usize = 32;

/// One line, with single spaces, that cannot reorder the text around it.
pub fn tidy_name(typed: &str) -> Result<String> {
    let kept: String = typed.nfc().filter(|&c| !is_dropped(c)).collect();
    let name = kept.split_whitespace().collect::<Vec<_>>().join(" ");
    let fits = name.chars().count() <= MAX_NAME && !name.chars().all(is_blank);
    Ok(fits.then_some(name).ok_or(Refusal::BadName)?)
}

fn is_dropped(c: char) -> bool {
    let steers =
        matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    steers || matches!(c, '\u{200b}' | '\u{feff}') || c.is_control() && !c.is_whitespace()
}

/// Joiners and fillers have their uses within a name, but show nothing by themselves.
fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2800}' | '\u{3164}' | '\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_visible_line() {
        for (typed, name) in [
            ("  Ann\r\n\tLee ", "Ann Lee"),
            ("Zoe\u{301}", "Zoé"),
            ("\u{202e}a\0b", "ab"),
            ("<b>&", "<b>&"),
            ("👩\u{200d}🚀", "👩\u{200d}🚀"),
            (&"é".repeat(32), &"é".repeat(32)),
        ] {
            assert_eq!(tidy_name(typed).unwrap(), name);
        }
        for typed in ["", " \n", "\u{200b}", "\u{3164} \u{200d}", &"a".repeat(33)] {
            assert!(tidy_name(typed).is_err(), "{typed:?}");
        }
    }
}
