//! Text as its writer sees it.

use std::borrow::Cow;

use unicode_normalization::char::decompose_compatible;

/// `text` without its invisible characters, and with full-width and other fancy Latin letters as
/// plain ones. NFKC as a whole would go too far: it respells Thai and Dutch words.
pub(crate) fn as_seen(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(|c| is_invisible(c) || is_fancy(c)) {
        return text.into();
    }
    let mut seen = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| !is_invisible(c)) {
        if is_fancy(c) {
            decompose_compatible(c, |plain| seen.push(plain));
        } else {
            seen.push(c);
        }
    }
    seen.into()
}

/// Soft hyphens, joiners, direction marks, fillers, variation selectors and tags.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// Full-width forms, the ligatures of PDFs, and the bold, script and circled alphabets.
fn is_fancy(c: char) -> bool {
    matches!(c,
        '！'..='～' | 'ﬀ'..='ﬆ' | '\u{1d400}'..='\u{1d7ff}' | 'Ⓐ'..='ⓩ' | '🄰'..='🅉'
        | 'ℂ' | 'ℊ'..='ℎ' | 'ℐ'..='ℓ' | 'ℕ' | 'ℙ'..='ℝ' | 'ℤ' | 'ℨ' | 'ℬ' | 'ℭ' | 'ℯ'..='ℱ' | 'ℳ' | 'ℴ')
}
