//! What mistaken recursions print, in many styles, against a plain replay.

use hanoi::check::Checker;
use hanoi::puzzle::Peg;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::programs::Program;
use crate::support::styles::{Style, styles};
use crate::support::*;

const LISTS: usize = 1500;

/// Styles with few words or none, where little but the moves themselves shows a list.
const TERSE: &[(&str, &str)] = &[
    ("{from} {to}", "1,2,3"),
    ("{from} {to}", "A,B,C"),
    ("{from}{to}", "A,B,C"),
    ("{from}:{to}", "a,b,c"),
    ("({from},{to})", "O,A,D"),
    ("{from}->{disk}->{to}", "a,b,c"),
    ("{disk} {from} {to}", "A,B,C"),
    ("Disk moves from {from} to {to}", "1,2,3"),
    ("shift {disk} from {from} to {to}", "1,2,3"),
    ("Move disk {disk} from rod {from} to rod {to}", "0,1,2"),
    ("将编号为{disk}的盘子从{from}移到{to}", "A,B,C"),
];

#[derive(Debug)]
struct WrongList {
    style: Style,
    disks: u32,
    moves: Vec<Triple>,
}

impl WrongList {
    /// Its first illegal step, or else whether it ends at the goal.
    fn truth(&self) -> Result<bool, u64> {
        if let Some((step, _)) = first_fault(self.disks, &self.moves, self.style.has_disks()) {
            return Err(step);
        }
        let gained = |&(_, from, to): &Triple| i64::from(to == 2) - i64::from(from == 2);
        Ok(self.moves.iter().map(gained).sum::<i64>() == i64::from(self.disks))
    }

    fn text(&self) -> String {
        self.style.write(self.disks, &self.moves).0
    }

    /// Whether a check gives the true verdict, step and number of disks. It must never pass the
    /// list.
    fn is_judged_truly(&self, checker: &Checker) -> bool {
        let Ok(runs) = checker.check_runs(self.text().as_bytes()) else { return false };
        let report = &runs[0].report;
        let passes = runs.iter().all(|run| run.report.is_solved());
        assert!(!passes, "a false pass:\n{}", self.text());

        let found = report.fault().map_or(Ok(report.is_solved()), |fault| Err(fault.step));
        runs.len() == 1 && report.disks == self.disks && found == self.truth()
    }
}

fn wrong_lists() -> Vec<WrongList> {
    let terse = select(TERSE).prop_map(|(line, names)| Style::bare(line, names));
    // With names of no meaning, a list cannot show that it leaves from the wrong peg.
    let style = prop_oneof![styles().prop_filter("has an order", Style::shows_order), terse];
    let lists = (style, select(Program::with_one_mistake()), 3..6u32)
        .prop_map(|(style, program, disks)| WrongList {
            style,
            disks,
            moves: program.output(disks),
        })
        .prop_filter("is wrong", |list| !list.moves.is_empty() && list.truth() != Ok(true));
    let mut runner = TestRunner::new(seeded(1));
    (0..LISTS).map(|_| lists.new_tree(&mut runner).unwrap().current()).collect()
}

#[track_caller]
fn assert_at_least(percent: usize, results: impl Iterator<Item = bool>) {
    let results = Vec::from_iter(results);
    let right = results.iter().filter(|&&is_right| is_right).count();
    let all = results.len();
    println!("{right} of {all}");
    assert!(right > 0 && right * 100 >= all * percent, "only {right} of {all}");
}

#[test]
fn given_the_disks_none_passes_and_nearly_all_get_the_true_verdict_and_step() {
    let is_true = |list: WrongList| list.is_judged_truly(&checker_for(list.disks));
    assert_at_least(97, wrong_lists().into_iter().map(is_true));
}

#[test]
fn a_list_as_long_as_a_solution_shows_its_disks_too() {
    let lists = wrong_lists().into_iter().filter(|list| list.moves.len() + 1 == 1 << list.disks);
    assert_at_least(95, lists.map(|list| list.is_judged_truly(&Checker::tower(Peg::A, Peg::C))));
}
