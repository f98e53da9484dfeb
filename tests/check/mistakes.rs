//! Naming the mistake in a recursion.

use hanoi::check::{Checker, Report};
use hanoi::puzzle::Peg;
use unicode_width::UnicodeWidthStr;

use crate::support::programs::Program;
use crate::support::*;

const PLAIN: &str = "{from} -> {to}";
const NUMBERED: &str = "Move disk {disk} from {from} to {to}";

fn checked(line: &str, names: &[&str], moves: &[Triple], given: Option<u32>) -> Option<Report> {
    let checker = given.map_or_else(|| Checker::tower(Peg::A, Peg::C), checker_for);
    checker.check(written(line, names, moves).as_bytes()).ok()
}

fn parts(report: &Report) -> Vec<&'static str> {
    report.mistakes().iter().map(|part| part.code()).collect()
}

/// The wrong parts in each explanation that the report gives.
fn explanations(report: &Report) -> Vec<Vec<&'static str>> {
    let recursions = report.diagnosis.iter().flat_map(|it| [it.recursion, it.rival]).flatten();
    recursions.map(|it| it.mistakes().iter().map(|(part, _)| part.code()).collect()).collect()
}

fn has_a_half_fixed_line(program: &Program) -> bool {
    let lines = [&program.base_move, &program.first_call, &program.the_move, &program.second_call];
    lines.iter().any(|line| line.contains(['a', 'b', 'c']) && line.contains(['A', 'B', 'C']))
}

#[test]
fn every_single_mistake_is_named_and_settles_the_disks() {
    for program in Program::with_one_mistake() {
        // With three disks, such a line may change a single move, as a slip does.
        for disks in if has_a_half_fixed_line(&program) { 4..=5 } else { 3..=5 } {
            let moves = program.output(disks);
            let is_silent_at_the_base = program.stops_at == 1 && program.base_move.is_empty();
            let needs_numbers = program.disk != "n";
            for (line, given) in [(NUMBERED, None), (PLAIN, Some(disks)), (PLAIN, None)] {
                let can_show = line == NUMBERED
                    || !needs_numbers && (given.is_some() || !is_silent_at_the_base);
                if can_show && !moves.is_empty() {
                    let report = checked(line, ABC, &moves, given).unwrap();
                    let (blamed, shown) = (parts(&report), format!("{program:?} {disks} {line}"));
                    assert!(explanations(&report).contains(&program.mistakes), "{shown}");
                    assert!(blamed.iter().all(|part| program.mistakes.contains(part)), "{shown}");
                    assert_eq!(report.disks, disks, "{program:?} {line}");
                }
            }
        }
    }
}

#[test]
fn two_mistakes_are_named_unless_one_prints_the_same() {
    let singles = Vec::from_iter(Program::with_one_mistake().iter().map(|it| it.output(4)));
    let (mut tried, mut named_both, mut blamed_another) = (0, 0, 0);
    for program in Program::with_two_mistakes().iter().step_by(17) {
        let moves = program.output(4);
        if moves.len() < 4 || singles.contains(&moves) || has_a_half_fixed_line(program) {
            continue;
        }
        let found = parts(&checked(NUMBERED, ABC, &moves, Some(4)).unwrap());
        tried += 1;
        named_both += usize::from(found == program.mistakes);
        blamed_another += usize::from(found.iter().any(|part| !program.mistakes.contains(part)));
    }
    // Two rare mistakes cost more than is searched, and a few print what commoner ones do.
    assert!(tried > 200 && named_both * 2 > tried, "{named_both} of {tried}");
    assert!(blamed_another * 20 < tried, "{blamed_another} of {tried}");
}

#[test]
fn a_slip_is_no_mistaken_recursion() {
    for (disks, right) in [3, 4].map(|disks| (disks, classic(disks))) {
        for at in 0..right.len() {
            let (before, after) = (&right[..at], &right[at + 1..]);
            let others = (0..9).map(|pair| (right[at].0, pair / 3, pair % 3));
            let changes = others.flat_map(|other| [vec![other], vec![other, right[at]]]);
            for change in changes.chain([Vec::new()]) {
                let moves = [before, &change, after].concat();
                let report = checked(PLAIN, ABC, &moves, Some(disks)).unwrap();
                assert_eq!(report.mistakes(), [], "{moves:?}");
            }
        }
    }
}

#[test]
fn a_right_recursion_between_other_pegs_has_a_wrong_main_call() {
    for disks in 3..7 {
        for names in [["A", "C", "B"], ["B", "A", "C"], ["C", "B", "A"], ["B", "C", "A"]] {
            let report = checked(PLAIN, &names, &classic(disks), Some(disks)).unwrap();
            assert_eq!(parts(&report), ["main_call"], "{names:?} {disks}");
        }
    }
    let to_the_middle = written(PLAIN, &["A", "C", "B"], &classic(3));
    let said = run(&["check"], &to_the_middle).out;
    assert!(said.contains("look at the main call") && said.contains("--to B"), "{said}");
    assert_eq!(run(&["check", "--to", "B"], &to_the_middle).code, 0);
}

#[test]
fn a_wrong_main_call_beside_another_slip_gets_no_right_line_blamed() {
    let program = Program { second_call: "bca".into(), ..Program::right(1) };
    let report = checked(PLAIN, &["A", "C", "B"], &program.output(4), Some(4)).unwrap();
    assert_eq!(parts(&report), ["second_call", "main_call"]);
}

#[test]
fn three_common_mistakes_are_all_named() {
    let (first_call, the_move, second_call) = ("cab".into(), "bc".into(), "cba".into());
    let program = Program { first_call, the_move, second_call, ..Program::right(1) };
    let report = checked(NUMBERED, ABC, &program.output(4), None).unwrap();
    assert_eq!(parts(&report), ["first_call", "move", "second_call"]);
}

#[test]
fn where_the_output_cannot_tell_both_explanations_are_given_and_no_part_is_blamed() {
    let list = "A -> C\n".repeat(7);
    let said = run(&["check"], &list).out;
    assert!(said.contains("would print the same") && said.contains("It always uses"), "{said}");
    assert!(said.contains("The first recursive call: It should take"), "{said}");
    assert_eq!(judged(&[], &list).get("mistakes"), None);
}

#[test]
fn a_report_for_three_disks_fits_the_screen_with_its_prompt() {
    let programs = Program::with_two_mistakes();
    for (program, names) in programs.iter().step_by(131).zip([ABC, &["A", "C", "B"]].iter().cycle())
    {
        let list = written(NUMBERED, names, &program.output(3));
        for lang in ["zh", "en"] {
            let said = run_in(lang, &["check", "--disks", "3"], &list).out;
            let rows: usize = said.lines().map(|line| line.width().div_ceil(80).max(1)).sum();
            assert!(rows < 24, "{said}");
        }
    }
}

#[test]
fn a_right_recursion_that_was_stopped_early_has_no_mistake() {
    for moves in 1..31 {
        assert_eq!(checked(PLAIN, ABC, &classic(5)[..moves], Some(5)).unwrap().diagnosis, None);
    }
}

#[test]
fn the_tallest_tower_gets_its_diagnosis_whether_or_not_its_moves_are_legal() {
    let swapped = Program { second_call: "bca".into(), ..Program::right(1) };
    let no_move = Program { the_move: String::new(), ..Program::right(1) };
    for (program, part) in [(swapped, "second_call"), (no_move, "move")] {
        let mut moves = program.output(20);
        let report = checked(PLAIN, ABC, &moves, None).unwrap();
        assert_eq!((report.disks, parts(&report)), (20, vec![part]));

        let last = moves.last_mut().unwrap();
        (last.1, last.2) = (last.2, last.1);
        assert_eq!(checked(PLAIN, ABC, &moves, None).unwrap().diagnosis, None);
    }
}

#[test]
fn a_match_shows_the_start_and_the_goal_where_the_names_do_not() {
    let program = Program { base_move: "bc".into(), ..Program::right(1) };
    let report = checked(NUMBERED, &["oak", "elm", "ash"], &program.output(4), None).unwrap();
    assert_eq!(parts(&report), ["base_case"]);
    assert_eq!(&report.names[report.start.tower_peg().unwrap()], "oak");
    assert_eq!(report.first_wrong_step(), Some(1));
}

fn with_swapped_pegs(disks: u32) -> String {
    written(PLAIN, ABC, &Program { second_call: "bca".into(), ..Program::right(1) }.output(disks))
}

#[test]
fn the_report_opens_with_the_fix_and_ends_with_the_evidence() {
    let report = "\
illegal: 3 disks (inferred), look at the second recursive call
  The second recursive call: It should take the smaller disks from the spare peg
  to the goal. In that line, exchange the start and the goal.
  First wrong move: step 3 (line 3): it should be disk 1 from C to B
";
    assert_eq!(run(&["check"], with_swapped_pegs(3)).out, report);
    let chinese = run_in("zh", &["check"], with_swapped_pegs(3)).out;
    assert!(chinese.contains("请检查第二次递归调用"), "{chinese}");
    assert!(chinese.contains("请在这一行里把起点和目标对调。"), "{chinese}");
}

#[test]
fn two_disks_are_too_few_to_tell() {
    assert!(run(&["check"], with_swapped_pegs(2)).out.contains("run it with more disks"));
    assert_eq!(judged(&[], with_swapped_pegs(2)).get("mistakes"), None);
}

#[test]
fn a_class_gets_each_mistake_in_the_last_column_and_counted() {
    let folder = tempfile::tempdir().unwrap();
    let both = Program { first_call: "abc".into(), second_call: "bca".into(), ..Program::right(1) };
    let lists = [with_swapped_pegs(3), written(PLAIN, ABC, &both.output(4)), "A->C".into()];
    let files = [0, 1, 2].map(|at| folder.path().join(at.to_string()).display().to_string());
    files.iter().zip(lists).for_each(|(file, list)| std::fs::write(file, list).unwrap());

    let run = run(&["check", "--csv", &files[0], &files[1], &files[2]], "");
    let last_cells = Vec::from_iter(run.out.lines().map(|row| row.rsplit(',').next().unwrap()));
    assert_eq!(last_cells, ["mistakes", "second_call", "first_call second_call", ""]);
    assert!(
        run.err.ends_with(
            "mistakes in the recursion: second recursive call 2, first recursive call 1\n"
        ),
        "{run:?}"
    );
}
