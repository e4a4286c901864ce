//! From bytes to text, for every file that a person hands us.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::MAX_LETTERS;

/// How much text, from its first accent on, decides its encoding. Detection is slow.
const EVIDENCE: usize = 1 << 16;
/// With fewer accents than this a guess leans to Western Europe, or `pêche` would pass for Polish.
const FEW_ACCENTS: usize = 20;

/// A text encoding. It parses from any name that browsers know, such as `latin2` or `cp1250`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// How a file that is not Unicode was read, for a person to check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assumed {
    /// The encoding.
    pub encoding: Encoding,
    /// The first few words that depend on it, safe to print.
    pub accented: Vec<String>,
}

/// A name that is no encoding's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such encoding; try windows-1252, windows-1250, macintosh or utf-16le")]
#[non_exhaustive]
pub struct UnknownEncoding;

impl Encoding {
    /// Whether it adds letters to ASCII, as all do but UTF-16 and ISO-2022-JP.
    pub fn is_code_page(self) -> bool {
        self.0.is_ascii_compatible()
    }
}

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Self).ok_or(UnknownEncoding)
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// The text of a file and, if it is not Unicode, how it was read: in the encoding that is
/// `named`, or else in the likeliest.
///
/// ```
/// use ladderbot::words::decode;
///
/// let polish = "windows-1250".parse()?;
/// assert_eq!(decode(b"r\xEAka", Some(polish)).0, "ręka");
/// assert_eq!(decode("ręka".as_bytes(), Some(polish)), ("ręka".into(), None));
/// # Ok::<(), ladderbot::words::UnknownEncoding>(())
/// ```
pub fn decode(bytes: &[u8], named: Option<Encoding>) -> (Cow<'_, str>, Option<Assumed>) {
    let encoding = match named {
        // UTF-16 can pass for UTF-8, which no code page does.
        Some(wide) if !wide.is_code_page() => wide.0,
        _ if str::from_utf8(bytes).is_ok() => encoding_rs::UTF_8,
        Some(named) => named.0,
        None => guess(bytes),
    };
    // A byte-order mark overrules them all.
    let (text, used, _) = encoding.decode(bytes);
    let assumed = (used.output_encoding() != encoding_rs::UTF_8).then(|| {
        let words = text.split(|c: char| c.is_control() || c.is_ascii() && !c.is_alphanumeric());
        let accented = words.filter(|word| !word.is_ascii()).take(5);
        let accented = accented.map(|word| word.chars().take(MAX_LETTERS).collect()).collect();
        Assumed { encoding: Encoding(used), accented }
    });
    (text, assumed)
}

fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + EVIDENCE;
    let evidence = bytes.get(..end).unwrap_or(bytes);
    let accents = evidence.iter().filter(|byte| !byte.is_ascii()).count();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, end >= bytes.len());
    detector.guess((accents < FEW_ACCENTS).then_some(b"fr"), Utf8Detection::Allow)
}
