//! Running, limits and conclusions, with `hanoi` itself as the program.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use super::*;

/// Tests `hanoi` with these arguments.
fn tested(flags: &str, arguments: &str) -> Run {
    let words = |text| str::split_whitespace(text);
    let command = ["--", HANOI].into_iter().chain(words(arguments));
    run(&Vec::from_iter(["test"].into_iter().chain(words(flags)).chain(command)), "")
}

#[track_caller]
fn assert_concludes(flags: &str, arguments: &str, expected: &str, code: i32) {
    let run = tested(&format!("--json {flags}"), arguments);
    assert_eq!(conclusion(&run), (expected.into(), code), "{flags} -- {arguments}: {run:?}");
}

#[test]
fn the_size_comes_as_input_or_as_an_argument() {
    assert_concludes("", "", "optimal 6", 0);
    assert_concludes("--input junk", "{n}", "optimal 6", 0);
    assert_concludes("--input 2 --disks 1", "", "illegal 1", 1);
    assert_concludes("--disks 3..10", "{n} --format {from}{to} --names 1,2,3", "optimal 10", 0);
}

#[test]
fn a_pass_is_one_line_and_sizes_that_end_alike_share_one() {
    assert_eq!(tested("", "{n}").out, "optimal: 1 to 6 disks, each in the fewest moves\n");
    let said = tested("", "{n} --step ..1").out;
    assert!(said.ends_with("  1 disk: optimal\n  2 to 6 disks: unfinished\n"), "{said}");
    let row: Value = tested("--disks 2..4 --json", "{n}").out.parse().unwrap();
    let runs = row["runs"].as_array().unwrap();
    assert_eq!(Vec::from_iter(runs.iter().map(|run| &run["moves"])), [3, 7, 15]);
}

#[test]
fn the_smallest_size_that_fails_stands_for_the_program() {
    assert_concludes("--disks 3..6", "{n} --step ..7", "unfinished 4", 1);
    assert_concludes("--to C", "{n} --to B", "unfinished 1 main_call", 1);
}

#[test]
fn the_puzzles_flags_mean_what_they_do_for_check() {
    assert_concludes("--to B", "{n} --to B", "optimal 6", 0);
    assert_concludes("--pegs 4", "{n} --pegs 4", "optimal 6", 0);
    assert_concludes("--rule cyclic", "{n}", "illegal 1", 1);
    assert_concludes("", "{n} --rule adjacent", "solved 6", 0);
    assert_concludes("--optimal", "{n} --rule adjacent", "solved 1", 1);
    assert_concludes("--from 3/2/1", "--from 3/2/1", "optimal 3", 0);
}

#[test]
fn a_program_that_ignores_its_input_is_told_what_it_solves() {
    assert_concludes("--disks 1..6", "4", "ignores_input", 1);
    assert_concludes("--disks 4", "4", "optimal 4", 0);
    let fifteen = tested("--disks 1..6", "15");
    assert_says(&fifteen, &["ignores input", "moves 15 disks", "--disks 15"]);
    assert!(!fifteen.out.contains("illegal"), "{fifteen:?}");
    assert_concludes("--disks 1..6", "64", "ignores_input", 1);
    assert_concludes("", "64", "unreadable", 2);
    assert_says(&tested("", "64"), &["more than 20", "--call"]);
}

#[test]
fn a_crash_shows_the_end_of_the_error_output() {
    assert_concludes("", "--no-such-flag", "crashed 1", 1);
    assert_says(&tested("", "--no-such-flag"), &["exit code 2", "| error:", "--no-such-flag"]);
}

#[test]
fn a_limit_is_named_and_no_larger_size_follows_a_timeout() {
    let row: Value = tested("--json --timeout 0.05", "--count 10000000").out.parse().unwrap();
    assert_eq!((&row["verdict"], row["runs"].as_array().unwrap().len()), (&"endless".into(), 1));
    assert!(row["message"].as_str().unwrap().contains("time limit"), "{row}");
    for disks in ["1", "2"] {
        assert_says(
            &tested(&format!("--disks {disks}"), "63"),
            &["ignores input", "a fixed number of disks"],
        );
    }
}

#[test]
fn a_program_that_prints_no_moves_gets_no_verdict() {
    let run = tested("", "--count {n} --format {moves}");
    assert_eq!(run.code, 2);
    assert_says(&run, &["no moves were found"]);
}

#[test]
fn a_class_has_its_rows_in_order_and_goes_on_past_a_missing_tool() {
    let folder = Folder::with(&[("a.c", "int main() {}"), ("list.txt", "A -> C\n")]);
    let names = ["张 三", "-x"].map(|name| format!("{name}{EXE_SUFFIX}"));
    names.iter().for_each(|name| _ = fs::copy(HANOI, folder.path().join(name)).unwrap());
    let (before, dashed) = (folder.names(), format!("./{}", names[1]));

    let args = ["test", "--csv", &names[0], "a.c", &dashed, "list.txt", "missing.py"];
    let run = finish(hanoi("en", &args).current_dir(folder.path()).env("CC", "no-such-compiler"));
    let mut sheet = csv::Reader::from_reader(run.out.trim_start_matches('\u{feff}').as_bytes());
    let rows = Vec::from_iter(sheet.records().map(Result::unwrap));
    let cells = |column: usize| Vec::from_iter(rows.iter().map(|row| &row[column]));
    assert_eq!(cells(0), args[2..]);
    assert_eq!(cells(1), ["optimal", "unreadable", "optimal", "unreadable", "unreadable"]);
    assert_eq!(cells(11), ["1", "", "1", "", ""]);
    assert_says(
        &run,
        &[
            "no-such-compiler was not found",
            "no program that test can start",
            "5 programs: 2 optimal",
        ],
    );
    assert_eq!((run.code, folder.names()), (2, before));
}

#[test]
fn check_points_to_test_and_runs_nothing() {
    let folder = Folder::with(&[("mine.py", "open('ran', 'w')\n")]);
    assert_says(&folder.run("check mine.py"), &["hanoi test"]);
    assert_eq!(folder.names(), ["mine.py"]);
}

#[test]
fn the_help_shows_the_placeholder_and_whose_rights_a_program_has() {
    assert_says(&run(&["test", "--help"], ""), &["{n} stands for", "your rights", "docker run"]);
}

#[test]
fn bad_sizes_and_limits_are_refused() {
    refused(&["test"], &["name a program"]);
    refused(&["test", "a.py", "--disks", "21"], &["1 to 20"]);
    refused(&["test", "a.py", "--timeout", "0"], &["from 0.001 to 86400"]);
    refused(&["test", "a.py", "--from", "2/1/", "--disks", "3"], &["2 disks"]);
}

#[test]
fn a_programs_report_leaves_out_how_its_output_was_read() {
    let tested = run(&["test", "--disks", "3", "--", HANOI, "3", "--step", "..5"], "");
    assert!(tested.out.contains("unfinished") && !tested.out.contains("read as"), "{tested:?}");
    let checked = run(&["check", "--disks", "3"], output(&["3", "--step", "..5"]));
    assert!(checked.out.contains("read as: --format"), "{checked:?}");
}

#[test]
fn a_sheets_message_is_whole_whatever_is_in_it() {
    assert_says(&run(&["test", "--csv", "--", "no;such"], ""), &["no;such was not found"]);
}
