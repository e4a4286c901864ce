//! Reading a list and building its graphs: time, memory, and how both grow.

use std::collections::HashMap;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use ladderbot::words::reader::{self, ReadOptions};
use ladderbot::words::{Edits, Folding, Graph, Language, MAX_LETTERS, WordList};

use crate::{ROUNDS, heading, mb, ms, race, time};

/// The argument that makes this program load one list, so that its peak memory is that job's alone.
pub const CHILD: &str = "load-one-list";

pub fn read_list(path: &Path) -> WordList {
    let reading = reader::read(&std::fs::read(path).unwrap(), &ReadOptions::default());
    WordList::from_words(reading.unwrap().words, Folding::Keep)
}

fn load(path: &Path) -> Vec<Graph> {
    let list = read_list(path);
    let graph = |length| list.graph(length, &Edits::default()).unwrap();
    (1..=MAX_LETTERS).map(graph).collect()
}

/// The textbook way: try 26 letters in each position, and look each result up in a hash table.
fn load_by_lookups(path: &Path) -> Vec<Vec<u32>> {
    let text = std::fs::read_to_string(path).unwrap();
    let ids: HashMap<&[u8], u32> = text.lines().map(str::as_bytes).zip(0..).collect();
    let neighbours = |word: &str| {
        let mut found = Vec::new();
        let mut probe = word.as_bytes().to_vec();
        for (at, own) in word.bytes().enumerate() {
            for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
                probe[at] = letter;
                found.extend(ids.get(probe.as_slice()));
            }
            probe[at] = own;
        }
        found
    };
    text.lines().map(neighbours).collect()
}

pub fn run(path: &Path) {
    let mut edges = 0;
    let mut ours = || drop(black_box(load(path)));
    let mut lookups = || edges = load_by_lookups(path).iter().map(Vec::len).sum::<usize>() / 2;
    let [ours, lookups] = race(3, [&mut ours, &mut lookups]);
    assert_eq!(read_list(path).edge_count(), edges as u64);

    let solve = |list: &[&Path]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ladderbot"));
        command.args(["solve", "idola", "spine"]).args(list);
        let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(matches!(status.unwrap().code(), Some(0 | 1)));
    };
    let english = Language::English.list();
    let mut edits = Edits::default();
    edits.allowed.insert("colde".parse().unwrap());
    edits.blocked.insert("house".parse().unwrap());
    let [with_file, built_in, edited] = race(
        3 * ROUNDS,
        [&mut || solve(&[Path::new("--words"), path]), &mut || solve(&[]), &mut || {
            drop(black_box(english.graph(5, &edits)))
        }],
    );

    let ratio = lookups.div_duration_f64(ours);
    heading(&["Job", "Result"]);
    println!("| Read the list and build every length's graph | {} |", ms(ours));
    println!(
        "| The same by hash look-ups of 26 letters a position | {} ({ratio:.0}x) |",
        ms(lookups)
    );
    println!("| Peak memory of a process that does the first | {} |", in_child(path).1);
    println!("| Whole process: `solve idola spine --words FILE` | {} |", ms(with_file));
    println!("| Whole process: `solve idola spine` | {} |", ms(built_in));
    println!("| Build the five-letter graph of an edited English list | {} |\n", ms(edited));
}

/// Copies of the list under different prefixes. Prefixes of two letters keep the copies apart;
/// those of one join each word to its nine twins.
pub fn scale(path: &Path) {
    let text = std::fs::read_to_string(path).unwrap();
    heading(&["List", "Words", "Edges", "Read and build", "Peak memory", "Graph figures"]);
    let shapes = [("1 copy", 1, 2), ("10 copies, apart", 10, 2), ("10 copies, joined", 10, 1)];
    for (name, copies, prefix_length) in shapes {
        let mut larger = String::new();
        for letter in ('a'..).take(copies) {
            let prefix = letter.to_string().repeat(prefix_length);
            larger.extend(text.lines().flat_map(|word| [&prefix, word, "\n"]));
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, larger).unwrap();
        let (took, peak) = (0..3).map(|_| in_child(file.path())).min().unwrap();
        let graphs = load(file.path());
        let (figures, survey) = time(|| Vec::from_iter(graphs.iter().map(|g| g.figures(|_| ()))));
        let words: usize = figures.iter().map(|figures| figures.words).sum();
        let edges: usize = figures.iter().map(|figures| figures.edges).sum();
        println!("| {name} | {words} | {edges} | {} | {peak} | {} |", ms(took), ms(survey));
    }
    println!();
}

fn in_child(path: &Path) -> (Duration, String) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = String::from_utf8(command.arg(CHILD).arg(path).output().unwrap().stdout).unwrap();
    let (nanoseconds, peak) = output.split_once(' ').unwrap();
    (Duration::from_nanos(nanoseconds.parse().unwrap()), peak.to_owned())
}

pub fn child(path: &Path) {
    let (_graphs, took) = time(|| load(path));
    let peak = peak_memory().map_or("unknown".to_owned(), mb);
    print!("{} {peak}", took.as_nanos());
}

/// Linux alone reports it this way.
fn peak_memory() -> Option<usize> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<usize>().ok()? * 1024)
}
