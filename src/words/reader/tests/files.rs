use super::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_give_the_same_words() {
    for file in [
        "cœur\nété\n".into(),
        "\u{FEFF}CŒUR\ne\u{301}te\u{301}\n".into(),
        b"c\x9Cur\r\n\xE9t\xE9\r\n".to_vec(),
        utf16("\u{FEFF}cœur\r\nété", u16::to_le_bytes),
        utf16("\u{FEFF}cœur\r\nété", u16::to_be_bytes),
    ] {
        assert_eq!(spelled(&reading(&file)), "cœur été", "{file:?}");
    }
}

/// The words of a file, and the encoding that they were read in.
fn decoded(file: &[u8], named: Option<&str>) -> (String, Option<String>) {
    let named = named.map(|name| name.parse().unwrap());
    let (reading, assumed) = read_as(file, named, &ReadOptions::default()).unwrap();
    (spelled(&reading), assumed.map(|assumed| assumed.encoding.to_string()))
}

#[test]
fn a_code_page_is_guessed_and_named() {
    for (words, encoding) in [
        ("forêt fête pêche tête", encoding_rs::WINDOWS_1252),
        ("año caña niño señor", encoding_rs::WINDOWS_1252),
        ("dzień góra gęś książka miłość mąż pięć ręka łódź śnieg żółw", encoding_rs::WINDOWS_1250),
        ("кит кот молоко собака", encoding_rs::WINDOWS_1251),
    ] {
        let file = encoding.encode(&words.replace(' ', "\r\n")).0.into_owned();
        assert_eq!(decoded(&file, None), (words.into(), Some(encoding.name().into())));
    }
    assert_eq!(decoded("ręka".as_bytes(), None), ("ręka".into(), None));
    let (_, assumed) =
        read_as(b"cat\n\xE9t\xE9;\x1B\xF4t\xE9\n", None, &ReadOptions::default()).unwrap();
    assert_eq!(assumed.unwrap().accented, ["été", "ôté"]);
}

#[test]
fn a_named_encoding_overrules_the_guess_but_not_unicode() {
    assert_eq!(decoded(b"r\xEAka", Some("cp1250")), ("ręka".into(), Some("windows-1250".into())));
    assert_eq!(decoded(b"r\xEAka", Some(" Latin1")), ("rêka".into(), Some("windows-1252".into())));
    for file in ["ręka".into(), utf16("\u{FEFF}ręka", u16::to_be_bytes)] {
        assert_eq!(decoded(&file, Some("latin1")), ("ręka".into(), None));
    }
}

#[test]
fn utf16_without_its_mark_is_refused_until_it_is_named() {
    for words in ["cœur été", "cat dog", "кит кот"] {
        for (name, bytes) in
            [("utf-16le", u16::to_le_bytes as fn(_) -> _), ("utf-16be", u16::to_be_bytes)]
        {
            assert_eq!(refusal(utf16(words, bytes)), ReadError::Binary);
            assert_eq!(decoded(&utf16(words, bytes), Some(name)), (words.into(), None));
        }
    }
}

#[test]
fn accents_are_folded_on_request() {
    let options = ReadOptions { folding: Folding::Accents, ..ReadOptions::default() };
    let reading = read("été\nete\n".as_bytes(), &options).unwrap();
    assert_eq!((spelled(&reading).as_str(), reading.duplicates), ("ete", 1));
}

#[test]
fn files_that_are_not_text_are_named() {
    let files: [(&[u8], ReadError); 15] = [
        (b"PK\x03\x04\x14\0xl/workbook.xml", ReadError::Workbook),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet", ReadError::Workbook),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", ReadError::Workbook),
        (b"PK\x03\x04\x14\0word/document.xml", ReadError::Document),
        (b"{\\rtf1\\ansi cat\\par dog}", ReadError::Document),
        (b"\n<!DOCTYPE html>\ncat\n", ReadError::Document),
        (b"<ul><li>cat</li></ul>", ReadError::Document),
        (b"%PDF-1.7\ncat\n", ReadError::Pdf),
        (b"\x89PNG\r\n\x1A\n", ReadError::Picture),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", ReadError::Picture),
        (b"RIFF\x24\0\0\0WEBPVP8 ", ReadError::Picture),
        (b"PK\x03\x04\x14\0words.txt", ReadError::Archive),
        (b"\x1F\x8B\x08\0", ReadError::Archive),
        (b"\x7FELF\x02\x01\x01\0\0\0\0\0\0\0\0\0", ReadError::Binary),
        (b"<?xml version='1.0'?><svg></svg>", ReadError::Picture),
    ];
    for (file, error) in files {
        assert_eq!(refusal(file), error, "{file:?}");
    }
    assert_all_give("bmx riff", &["BMX\nRIFF\n", "RIFF\nBMX\n"]);
    assert_all_give("cat mustard", &[&format!("{}mustard\n", "cat\n".repeat(64))]);
}

#[test]
#[ignore = "needs LADDERBOT_REFERENCE_DIR"]
fn reference_lists_are_read_whole() {
    let folder = std::path::PathBuf::from(std::env::var_os("LADDERBOT_REFERENCE_DIR").unwrap());
    for (name, count) in [("sowpods.txt", 267_751), ("sgb-words.txt", 5_757)] {
        let reading = reading(std::fs::read(folder.join(name)).unwrap());
        assert_eq!((reading.words.len(), reading.header), (count, None));
    }
}
