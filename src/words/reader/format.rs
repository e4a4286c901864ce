//! Files that are not plain text, and what they are instead.

use super::ReadError;

/// How many characters decide whether a file is text.
const HEAD: usize = 8192;

// Office files share their containers, which keep the names of their parts in the clear.
const WORKBOOK_PARTS: [&str; 4] =
    ["xl/workbook", "opendocument.spreadsheet", "office:spreadsheet", "Index/Tables/"];
const DOCUMENT_PARTS: [&str; 4] =
    ["word/document", "ppt/presentation", "oasis.opendocument", "W\0o\0r\0d\0D\0o\0c\0"];

/// Refuses a file of these `bytes`, which decode to `text`, unless it is plain text.
pub(super) fn check(bytes: &[u8], text: &str) -> Result<(), ReadError> {
    let head: String = text.trim_start().chars().take(HEAD).collect();
    let odd = head.matches(|c: char| c.is_control() && !c.is_whitespace() || c == '\u{FFFD}');
    let odd = odd.count();
    let is_markup = ["<!", "<?", "<html", "<svg"].iter().any(|tag| head.starts_with(tag))
        || (head.starts_with('<') && head.contains("</"));
    let holds = |part: &&str| bytes.windows(part.len()).any(|found| found == part.as_bytes());
    // Words can spell a signature, as BMX does a bitmap's.
    let kind =
        infer::get(bytes).filter(|kind| odd > 0 || ["pdf", "rtf"].contains(&kind.extension()));
    Err(match kind.map_or("", |kind| kind.extension()) {
        "" if !is_markup && odd <= 2 + head.chars().count() / 20 => return Ok(()),
        "pdf" => ReadError::Pdf,
        _ if kind.is_some_and(|kind| kind.mime_type().starts_with("image/")) => ReadError::Picture,
        _ if WORKBOOK_PARTS.iter().any(holds) => ReadError::Workbook,
        _ if head.contains("<svg") && !head.contains("<html") => ReadError::Picture,
        kind if is_markup || kind == "rtf" || DOCUMENT_PARTS.iter().any(holds) => {
            ReadError::Document
        }
        // The container of .xls too.
        "doc" => ReadError::Workbook,
        "zip" | "gz" | "tar" | "rar" | "7z" | "xz" | "bz2" | "zst" => ReadError::Archive,
        _ => ReadError::Binary,
    })
}
