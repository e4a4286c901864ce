//! Known answers for SOWPODS and Knuth's five-letter words, which cannot be shipped. Put
//! `sowpods.txt` and `sgb-words.txt` in the folder that `LADDERBOT_REFERENCE_DIR` names.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::cli::{feed, file, run_on};

fn reference(name: &str) -> NamedTempFile {
    let folder = std::env::var_os("LADDERBOT_REFERENCE_DIR").expect("LADDERBOT_REFERENCE_DIR");
    file(std::fs::read(Path::new(&folder).join(name)).unwrap())
}

fn figures(list: &NamedTempFile, length: usize) -> ([u64; 6], Value) {
    let row = &run_on(list, &format!("graph --json --length {length}")).json()[0];
    let columns = ["words", "edges", "components", "isolated", "largest", "longest_steps"];
    (columns.map(|column| row[column].as_u64().unwrap()), row["longest_pairs"].clone())
}

#[test]
#[ignore = "needs LADDERBOT_REFERENCE_DIR"]
fn sowpods_has_the_known_pars() {
    let known = [
        ("tree fled", Some(2)),
        ("dive name", Some(2)),
        ("peace slate", Some(2)),
        ("house gorge", Some(2)),
        ("pole fast", Some(3)),
        ("stop read", Some(4)),
        ("sures dingy", Some(4)),
        ("gales desse", Some(5)),
        ("briny yapps", Some(7)),
        ("keirs crepe", Some(7)),
        ("licht ruana", Some(10)),
        ("sarge idyls", Some(12)),
        ("idola spine", Some(13)),
        ("enrobing linchets", Some(52)),
        ("gainest injects", Some(56)),
        ("wicca prosy", None),
    ];
    let list = reference("sowpods.txt");
    let solve = format!("solve {}", known.map(|(pair, _)| pair).join(" "));
    let answers = run_on(&list, &format!("{solve} --json")).json();
    let steps: Vec<_> = answers.iter().map(|answer| answer["steps"].as_u64()).collect();
    assert_eq!(steps, known.map(|(_, steps)| steps));
    let checked = feed("check --strict", Some(&list), run_on(&list, &solve).out);
    assert_eq!((checked.status, checked.out.matches("at par").count()), (0, 15));
}

#[test]
#[ignore = "needs LADDERBOT_REFERENCE_DIR"]
fn sowpods_has_the_known_figures() {
    let list = reference("sowpods.txt");
    assert_eq!(figures(&list, 4).0, [5_454, 35_905, 67, 58, 5_378, 13]);
    let pairs = json!([["APPEL", "PAROL"]]);
    assert_eq!(figures(&list, 5), ([12_478, 43_772, 971, 793, 11_208, 26], pairs));
    let pairs = json!([["EMBOIL", "RUDEST"]]);
    assert_eq!(figures(&list, 6), ([22_157, 43_077, 5_112, 3_859, 14_463, 43], pairs));
    let pairs = json!([["GAINEST", "INJECTS"], ["INJECTS", "MAINEST"], ["INJECTS", "VAINEST"]]);
    assert_eq!(figures(&list, 7), ([32_909, 40_840, 13_074, 9_754, 12_284, 56], pairs));
    let (eight, pairs) = figures(&list, 8);
    assert_eq!(eight, [40_161, 25_424, 22_562, 17_174, 2_258, 52]);
    assert_eq!(pairs.as_array().unwrap().len(), 6);
}

#[test]
#[ignore = "needs LADDERBOT_REFERENCE_DIR"]
fn knuths_words_have_the_known_figures() {
    let pairs = json!([["AMIGO", "HIGHS"], ["AMIGO", "REPRO"], ["AMIGO", "SIGNS"]]);
    let expected = ([5_757, 14_135, 853, 671, 4_493, 28], pairs);
    assert_eq!(figures(&reference("sgb-words.txt"), 5), expected);
}
