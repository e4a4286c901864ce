//! `ladderbot check`, through the real binary.

use crate::cli::{feed, file, hot_list, run, run_on};

#[test]
fn a_good_ladder_is_measured_against_par() {
    let list = hot_list();
    run_on(&list, "check hot dot dog").assert(0, "Valid: HOT → DOG in 1 step, at par\n");
    let over = "Valid: HOT → DOG in 2 steps, 1 over par (1)\n";
    run_on(&list, "check hot lot log dog 2").assert(0, over);
    feed("check", Some(&list), "HOT -> lot, log\r\n\r\ndog").assert(0, over);
}

#[test]
fn every_bad_rung_is_named() {
    let report = "\
Invalid: HOT → LOG
  word 2: HIT is not in the list
  word 3: DOG changes 3 letters of HIT, not one
  word 4: DOGS has 4 letters, not 3
  word 5: HOT was used before
  word 6: LOG changes 2 letters of HOT, not one
  the count says 9, but the ladder has 4 steps
";
    run_on(&hot_list(), "check hot hit dog dogs hot log 9").assert(1, report);
}

#[test]
fn an_end_outside_the_list_is_a_note_or_with_strict_a_fault() {
    let list = hot_list();
    let ran = run_on(&list, "check hit hot dot");
    assert!(ran.status == 0 && ran.err.contains("HIT is not in the list"));
    let ran = run_on(&list, "check --strict hit hot dot");
    assert!(ran.status == 1 && ran.out.contains("HIT is not in the list"));
}

#[test]
fn whatever_solve_prints_is_valid() {
    for (options, ladders) in [("", 4), ("--all", 5)] {
        let list = file("hot\ndot\ndog\nlot\nlog\nox\noy\n");
        let answers = run_on(&list, &format!("solve hit cog zz aa ox oy hot zzz {options}")).out;
        let ran = feed("check", Some(&list), answers);
        assert_eq!((ran.status, ran.out.matches("Valid").count()), (0, ladders), "{}", ran.out);
    }
}

#[test]
fn a_false_oy_is_invalid() {
    let list = hot_list();
    let report = "Invalid: HOT → DOG\n  OY is wrong: there is a ladder of 1 step\n";
    feed("check", Some(&list), "HOT\nDOG\nOY\n").assert(1, report);
    run_on(&list, "check hot dot dog oy").assert(1, report);
    assert_eq!(run_on(&list, "check hot dot zzz oy").status, 1);
}

#[test]
fn oy_is_also_a_word() {
    let list = file("of\nox\noy\n");
    run_on(&list, "check of ox oy").assert(0, "Valid: OF → OY in 1 step, 1 over par (0)\n");
    assert_eq!(feed("check", Some(&list), "OF\nOX\nOY\n").status, 1);
}

#[test]
fn unusable_input_is_neither_valid_nor_invalid() {
    run("check").assert_refused("at least two words");
    run("check cold").assert_refused("at least two words");
    run("check cold c0rd").assert_refused("'0' is not a letter");
    run("check cold cord #card").assert_refused("'#' is not a letter");
    feed("check", None, "cold\ncord\n-1\n").assert_refused("line 3");
    feed("check", None, "cold\ncord\n0\n0\n").assert_refused("line 4");
}
