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
        b"c\xC5\x93ur\n\xE9t\xE9\n".to_vec(),
        utf16("\u{FEFF}cœur\r\nété", u16::to_le_bytes),
        utf16("\u{FEFF}cœur\r\nété", u16::to_be_bytes),
        utf16("cœur\nété\n", u16::to_le_bytes),
        utf16("cœur\nété\n", u16::to_be_bytes),
    ] {
        assert_eq!(spelled(&reading(&file)), "cœur été", "{file:?}");
    }
    assert_eq!(spelled(&reading(utf16("кот\nкит\n", u16::to_le_bytes))), "кит кот");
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
        // Russian in Windows-1251, which would otherwise be read as accented Latin letters.
        (b"\xEA\xEE\xF2\n\xEA\xE8\xF2\n", ReadError::Binary),
    ];
    for (file, error) in files {
        assert_eq!(refusal(file), error, "{file:?}");
    }
    assert_all_give("bmx riff", &["BMX\nRIFF\n", "RIFF\nBMX\n"]);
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
