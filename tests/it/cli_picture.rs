//! `solve --picture`, through the real binary.

use std::fs;
use std::process::{Command, Output};

use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

/// A folder with the list `words.txt`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("words.txt"), "hot\ndot\ndog\nlot\nlog\n").unwrap();
    folder
}

fn solve(folder: &TempDir, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ladderbot"))
        .current_dir(folder)
        .args(["solve", "--words", "words.txt"])
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

#[test]
fn the_picture_shows_every_ladder_and_leaves_the_answer_as_it_is() {
    let folder = folder();
    for style in ["hit cog", "hit cog --all --limit 1", "hit cog --json"] {
        let drawn = solve(&folder, &format!("{style} --picture map.svg"));
        assert_eq!(drawn, solve(&folder, style));
        let path = folder.path().join("map.svg");
        let svg = fs::read_to_string(&path).unwrap();
        fs::remove_file(path).unwrap();
        for label in ["HIT → COG", "2 shortest ladders · Par 3", "DOG", "LOG"] {
            assert!(svg.contains(&format!("aria-label=\"{label}")), "{label}");
        }
    }
}

#[test]
fn the_extension_chooses_the_format_in_any_case() {
    let folder = folder();
    assert!(solve(&folder, "hot dot --picture map.PNG").status.success());
    let image = Pixmap::load_png(folder.path().join("map.PNG")).unwrap();
    assert!(image.width() > 500);
}

#[test]
fn without_a_picture_to_draw_the_old_file_stays_and_the_cause_is_named() {
    let folder = folder();
    let old = folder.path().join("map.png");
    fs::write(&old, "old").unwrap();
    for (arguments, status, cause) in [
        ("hit zzz --picture map.png", 1, "no ladder, so no picture"),
        ("hit cog --picture map.jpg", 2, "must end in .png or .svg"),
        ("hit cog hot dog --picture map.png", 2, "one pair"),
        ("--pairs words.txt --picture map.png", 2, "--pairs"),
        ("hit cog --picture no/map.png", 2, "cannot write no/map.png"),
        ("大人 大学 --picture map.png", 2, "Latin, Greek and Cyrillic"),
    ] {
        let output = solve(&folder, arguments);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{arguments}: {errors}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
        assert_eq!(fs::read_to_string(&old).unwrap(), "old");
    }
}
