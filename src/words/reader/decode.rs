//! From bytes to text, or to the reason why they are not text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// How much of a file decides whether it is text.
const HEAD: usize = 8192;

/// How files that are not text begin. No word begins like any of these.
const SIGNATURES: &[(&[u8], ReadError)] = &[
    (b"%PDF-", ReadError::Pdf),
    (b"\x89PNG", ReadError::Picture),
    (b"\xFF\xD8\xFF", ReadError::Picture),
    (b"GIF87a", ReadError::Picture),
    (b"GIF89a", ReadError::Picture),
    (b"II*\0", ReadError::Picture),
    (b"MM\0*", ReadError::Picture),
    (b"\x1F\x8B", ReadError::Archive),
    (b"\xFD7zXZ", ReadError::Archive),
    (b"7z\xBC\xAF", ReadError::Archive),
    (b"Rar!\x1A", ReadError::Archive),
    (b"BZh9", ReadError::Archive),
    (b"\x28\xB5\x2F\xFD", ReadError::Archive),
    (b"{\\rtf", ReadError::Document),
];

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Some(format) = binary_format(bytes) {
        return Err(format);
    }
    let marked = Encoding::for_bom(bytes);
    let (encoding, mark) = marked.unzip();
    let bytes = &bytes[mark.unwrap_or(0)..];
    let text = match encoding.or_else(|| unmarked_utf16(bytes)) {
        Some(wide) if !wide.is_ascii_compatible() => wide.decode_without_bom_handling(bytes).0,
        _ => narrow_text(bytes)?,
    };
    if looks_binary(&text) {
        return Err(ReadError::Binary);
    }
    markup_format(&text).map_or(Ok(text), Err)
}

fn binary_format(bytes: &[u8]) -> Option<ReadError> {
    let at = |offset, mark: &[u8]| bytes.get(offset..offset + mark.len()) == Some(mark);
    let holds = |mark: &str| bytes.windows(mark.len()).any(|part| part == mark.as_bytes());
    if at(0, b"PK\x03\x04") || at(0, b"PK\x05\x06") {
        // Office files are zip archives, which keep the names of their parts in the clear.
        let workbooks = ["xl/workbook", "opendocument.spreadsheet", "Index/Tables/"];
        let documents = ["word/document", "ppt/presentation", "oasis.opendocument"];
        Some(if workbooks.into_iter().any(holds) {
            ReadError::Workbook
        } else if documents.into_iter().any(holds) {
            ReadError::Document
        } else {
            ReadError::Archive
        })
    } else if at(0, b"\xD0\xCF\x11\xE0") {
        // The older .doc and .xls share a container too.
        Some(if holds("W\0o\0r\0d\0D\0o\0c\0") { ReadError::Document } else { ReadError::Workbook })
    } else if (at(0, b"RIFF") && at(7, b"\0WEBP"))
        || (at(0, b"BM") && at(6, b"\0\0\0\0"))
        || (at(0, b"\0") && (at(4, b"ftyphei") || at(4, b"ftypavif")))
    {
        Some(ReadError::Picture)
    } else if at(256, b"\0ustar") {
        Some(ReadError::Archive)
    } else {
        let known = SIGNATURES.iter().find(|(mark, _)| at(0, mark));
        known.map(|&(_, format)| format)
    }
}

/// In UTF-16, every other byte of an alphabet is a small page number: 0 for Latin, 4 for Cyrillic.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (pairs, _) = bytes[..bytes.len().min(HEAD)].as_chunks::<2>();
    let pages_on = |side: usize| {
        let pages = pairs.iter().filter(|pair| pair[side] < b'\t').count();
        pages * 4 > pairs.len() * 3
    };
    match (pages_on(0), pages_on(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

/// UTF-8 or Windows-1252, a line at a time, since lists get pasted together from both.
fn narrow_text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(text.into());
    }
    let mut text = String::with_capacity(bytes.len());
    let mut legacy = 0;
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => {
                legacy += line.iter().filter(|byte| !byte.is_ascii()).count();
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0);
            }
        }
    }
    // Western text is never nearly all accents: this is some other code page, and would be misread.
    let plain = bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    if legacy > 3 * plain + 4 {
        return Err(ReadError::Binary);
    }
    Ok(text.into())
}

/// Text may have a stray control character, but not one in every twenty.
fn looks_binary(text: &str) -> bool {
    let head = || text.chars().take(HEAD);
    let odd =
        |c: &char| (c.is_control() && !c.is_whitespace()) || *c == char::REPLACEMENT_CHARACTER;
    head().filter(odd).count() > 2 + head().count() / 20
}

fn markup_format(text: &str) -> Option<ReadError> {
    let tag = text.trim_start().strip_prefix('<')?;
    let head = tag.chars().take(HEAD).collect::<String>().to_lowercase();
    if head.contains("office:spreadsheet") {
        Some(ReadError::Workbook)
    } else if head.starts_with("svg") || (head.starts_with('?') && head.contains("<svg")) {
        Some(ReadError::Picture)
    } else {
        let opens = head.starts_with(['!', '?']) || head.starts_with("html");
        (opens || head.contains("</")).then_some(ReadError::Document)
    }
}
