use crate::support::*;

#[test]
fn a_bad_disk_count_is_quoted_with_what_is_accepted() {
    for bad in ["0", "-3", "abc", "4.5", "2³", "10000001", "5..12", ""] {
        refused(&[bad], &[&format!("'{bad}'"), "from 1 to 1000"]);
    }
    for bad in ["0", "10000001", "12..5", "1..10001", "5.."] {
        refused(&["--count", bad], &[&format!("'{bad}'"), "10000000", "LOW..HIGH"]);
    }
    refused(&[&"9".repeat(5000)], &["99...'"]);
    refused(&["\x1b[2J"], &[r"'\u{1b}[2J'"]);
}

#[test]
fn piped_input_without_a_number_fails() {
    for input in [&b""[..], b"\n", b"abc\n4\n", b"\xff\xfe", &[b'1'; 100_000]] {
        let run = run(&[], input);
        assert_eq!((run.code, &*run.out), (2, ""));
        assert!(run.err.contains("number of disks"), "{}", run.err);
    }
}

#[test]
fn a_second_piped_number_is_refused_and_not_ignored() {
    for args in [&["--count"][..], &[]] {
        let two = run(args, "3\n\n4\n");
        assert!(two.code == 2 && two.out.is_empty() && two.err.contains("'4'"), "{two:?}");
        assert_eq!(run(args, "3\n\n \n").code, 0);
    }
}

#[test]
fn a_bad_format_says_what_is_accepted() {
    refused(&["3", "--format", "xml"], &["'xml'", "zh, en, arrow, csv, jsonl"]);
    refused(&["3", "--format", "{form}"], &["'{form}'", "{from}"]);
    refused(&["3", "--format", "{from"], &["'{{'"]);
    refused(&["3", "--format", "{from}}"], &["'}}'"]);
}

#[test]
fn names_must_be_three_distinct_words() {
    refused(&["3", "--names", "A,B"], &["'A,B'", "found 2 for 3 pegs"]);
    refused(&["3", "--names", "A,a,C"], &["two pegs are named 'a'"]);
    for bad in ["=1", "", "a b", "\"", "abcdefghijklmnopq"] {
        refused(&["3", "--names", &format!("x,{bad},z")], &["1 to 16 letters or digits"]);
    }
}

#[test]
fn no_flag_is_silently_ignored() {
    refused(&["3", "--json"], &["--json", "--count"]);
    assert_eq!(output(&["3", "--depth", "2"]), output(&["3", "--trace", "--depth", "2"]));
    refused(&["3", "--count", "--show"], &["--count", "--show"]);
    refused(&["3", "--count", "--step", "1"], &["--count", "--step"]);
    refused(&["--show", "play"], &["--show"]);
    refused(&["3", "check"], &["DISKS"]);
    refused(&["check", "--csv", "--json"], &["--csv", "--json"]);
    refused(&["3", "--count", "--svg"], &["--svg"]);
    refused(&["--pegs", "4", "completions", "bash"], &["--pegs"]);
}

#[test]
fn a_table_or_json_takes_no_calls_or_drawings() {
    for format in ["csv", "jsonl"] {
        for flag in ["--trace", "--show", "--depth=2"] {
            let name = flag.trim_end_matches("=2");
            refused(&["2", flag, "--format", format], &[name, &format!("--format {format}")]);
        }
    }
}

#[test]
fn the_help_says_which_setting_changes_the_moves() {
    let help = output(&["--help"]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(help.contains("Only --lang changes the language of the moves"), "{help}");
    assert!(run_in("en", &["1"], "").out.starts_with("第1步"));
}

#[test]
fn a_wrong_guess_is_shown_the_command_that_was_meant() {
    for (guess, meant) in [
        ("paly", "play"),
        ("chekc moves.txt", "check moves.txt"),
        ("count 64", "--count 64"),
        ("solve 3", "3"),
        ("trace 3", "--trace 3"),
        ("-n 3", "3"),
        ("--disks 3", "3"),
        ("3 --watch", "play 3 --watch"),
        ("towers.py", "test towers.py"),
        ("a.c b.java --disks 3", "test a.c b.java --disks 3"),
        ("moves.txt", "check moves.txt"),
        ("3 A B C", "3 --names \"A,B,C\""),
    ] {
        refused(&Vec::from_iter(guess.split(' ')), &[&format!("did you mean: hanoi {meant}\n")]);
    }
    assert!(!run(&["3", "--bogus"], "").err.contains("did you mean"));
    assert_eq!(output(&["help"]), output(&["--help"]));
    assert_eq!(output(&["help", "check"]), output(&["check", "--help"]));
}

#[test]
fn play_without_a_terminal_points_to_show() {
    refused(&["play"], &["terminal", "--show"]);
}
