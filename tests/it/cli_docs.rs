//! The examples in the solver's pages are what the program prints.

use crate::cli::run;

#[test]
fn the_ten_example_pairs_are_true() {
    let page = include_str!("../../docs/solver.md");
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `solve "));
    let rows: Vec<_> = rows.map(|row| row.split_once("` | ").unwrap()).collect();
    assert_eq!(rows.len(), 10);
    for (arguments, shown) in rows {
        let printed = run(&format!("solve {arguments}")).out.replace('\n', " ");
        assert_eq!(printed + "|", shown, "solve {arguments}");
    }
}

#[test]
fn the_transcripts_are_true() {
    let page = include_str!("../../docs/command-line.md").replace('\r', "");
    let transcripts: Vec<&str> = page.split("\n$ ladderbot ").skip(1).collect();
    assert!(!transcripts.is_empty());
    for transcript in transcripts {
        let (arguments, rest) = transcript.split_once('\n').unwrap();
        let shown = rest.split("```").next().unwrap();
        assert_eq!(run(arguments).out.trim_end(), shown.trim_end(), "{arguments}");
    }
}
