//! The README's transcript and picture are the product's own. `UPDATE_DOCS=1` rewrites them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ladderbot::words::{Language, Word};
use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

const OPENING: &str = "<!-- transcript: UPDATE_DOCS=1 cargo test docs -->\n";
const CLOSING: &str = "<!-- /transcript -->";

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn updating() -> bool {
    std::env::var_os("UPDATE_DOCS").is_some()
}

fn ladderbot(folder: &TempDir, arguments: &str, input: impl Into<Stdio>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladderbot"));
    let output =
        command.args(arguments.split(' ')).current_dir(folder).stdin(input).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn play(lines: &str) -> String {
    let folder = TempDir::new().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, lines).unwrap();
    ladderbot(&folder, "play --echo --locale en --seed 4", fs::File::open(script).unwrap())
}

#[test]
fn the_docs_show_a_real_game() {
    let start = "/practice easy\n";
    let board = play(start);
    let title = board.lines().find_map(|line| line.split_once("Practice: ")).unwrap().1;
    let ends: Vec<Word> = title.split(" → ").map(|end| end.parse().unwrap()).collect();
    let ladder = Language::English.graph(4).ladder(&ends[0], &ends[1]).unwrap();
    let rungs: Vec<&str> = ladder.between().iter().map(Word::as_str).collect();
    let transcript = play(&format!("{start}{}\n", rungs.join(" ")));
    assert!(transcript.contains("100 points"), "{transcript}");

    let readme = fs::read_to_string(in_project("README.md")).unwrap().replace('\r', "");
    let (before, after) =
        (readme.split_once(OPENING).unwrap().0, readme.split_once(CLOSING).unwrap().1);
    let expected =
        format!("{before}{OPENING}```text\n{}\n```\n{CLOSING}{after}", transcript.trim());
    if updating() {
        return fs::write(in_project("README.md"), expected).unwrap();
    }
    assert_eq!(readme, expected, "run UPDATE_DOCS=1 cargo test docs");
}

#[test]
fn the_docs_show_a_real_picture() {
    let (folder, shown) = (TempDir::new().unwrap(), in_project("docs/route-map.png"));
    ladderbot(&folder, "solve cold warm --picture map.png", Stdio::null());
    let drawn = folder.path().join("map.png");
    if updating() {
        fs::copy(&drawn, &shown).unwrap();
    }
    let [drawn, shown] = [drawn, shown].map(|path| Pixmap::load_png(path).unwrap());
    assert_eq!((drawn.width(), drawn.height()), (shown.width(), shown.height()));
    // Processors round the edges of shapes differently, by a shade or two.
    let alike = drawn.data().iter().zip(shown.data()).all(|(a, b)| a.abs_diff(*b) <= 8);
    assert!(alike, "run UPDATE_DOCS=1 cargo test docs");
}
