//! Lists in styles that nobody chose, each with every kind of fault planted in it.

use hanoi::check::{Checker, Note, QuestionKind, Reason, Report, Unreadable, Verdict};
use hanoi::puzzle::{Illegal, Peg};
use proptest::prelude::*;

use crate::support::styles::{Style, styles};
use crate::support::*;

fn found_fault(report: &Report) -> Option<(u64, &'static str)> {
    let Verdict::Illegal(fault) = &report.verdict else { return None };
    let reason = match fault.reason {
        Reason::Rule(Illegal::SamePeg(_)) => "same_peg",
        Reason::Rule(Illegal::EmptyPeg(_)) => "empty_peg",
        Reason::Rule(Illegal::WrongDisk { .. }) => "wrong_disk",
        Reason::Rule(Illegal::LargerOnSmaller { .. }) => "larger_on_smaller",
        _ => "unknown_peg",
    };
    Some((fault.step, reason))
}

/// The solution with a fault of this kind at a step, or at the first later one that can have it.
fn planted(disks: u32, at: usize, kind: &str, has_disks: bool) -> Option<Vec<Triple>> {
    let mut moves = classic(disks);
    if kind == "dropped" {
        moves.remove(at);
        return Some(moves);
    }
    (at..moves.len().min(at + 4)).find_map(|at| {
        let (disk, from, to) = moves[at];
        let near = [(disk, from, from), (disk, from, 3), (disk + 1, from, to)];
        let any = (1..=disks).flat_map(|disk| (0..9).map(move |pair| (disk, pair / 3, pair % 3)));
        let is_of_the_kind = |wrong: &Triple| {
            first_fault(disks, &[&moves[..at], &[*wrong]].concat(), has_disks)
                == Some((at as u64 + 1, kind))
        };
        let wrong = near.into_iter().chain(any).find(is_of_the_kind)?;
        Some([&moves[..at], &[wrong], &moves[at + 1..]].concat())
    })
}

fn check(checker: Checker, text: &str) -> Result<Report, TestCaseError> {
    let shown = text.lines().take(20).collect::<Vec<_>>().join("\n");
    checker.check(text.as_bytes()).map_err(|why| TestCaseError::fail(format!("{why}\n{shown}")))
}

/// Plants each kind of fault at each of `places`, and returns how many lists that made.
fn finds_faults(style: &Style, disks: u32, places: &[usize]) -> Result<usize, TestCaseError> {
    let mut tried = 0;
    for kind in
        ["same_peg", "unknown_peg", "empty_peg", "larger_on_smaller", "wrong_disk", "dropped"]
    {
        for (at, moves) in
            places.iter().filter_map(|&at| Some((at, planted(disks, at, kind, style.has_disks())?)))
        {
            let (text, lines) = style.write(disks, &moves);
            tried += 1;
            if let Err(Unreadable::InDoubt(question)) = checker_for(disks).check(text.as_bytes()) {
                // Only a number that no word calls a disk leaves room for doubt.
                prop_assert_eq!(
                    (kind, question.kind),
                    ("wrong_disk", QuestionKind::Disk),
                    "{:.500}",
                    text
                );
                prop_assert_eq!(question.line.number, lines[at]);
                continue;
            }
            let report = check(checker_for(disks), &text)?;
            let shown = format!(
                "{kind} at {at}: {:?}\n{:.500}",
                report.formats.iter().map(ToString::to_string).collect::<Vec<_>>(),
                text
            );
            prop_assert!(!matches!(report.verdict, Verdict::Optimal | Verdict::Solved), "{shown}");
            // With names of no meaning, a first move leaves the start by definition.
            if style.shows_order() || moves[0].1 == 0 {
                let expected = first_fault(disks, &moves, style.has_disks());
                prop_assert_eq!(
                    found_fault(&report).map(|fault| fault.0),
                    expected.map(|fault| fault.0),
                    "{}",
                    shown
                );
                if let (Verdict::Illegal(fault), true) = (&report.verdict, kind != "dropped") {
                    prop_assert_eq!(fault.line.number, lines[fault.step as usize - 1], "{}", shown);
                    prop_assert!(at < 2 || found_fault(&report).unwrap().1 == kind, "{shown}");
                }
            }
        }
    }
    Ok(tried)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_solution_is_optimal_and_its_reading_can_be_given_back(style in styles(), disks in 2..6u32) {
        let (text, _) = style.write(disks, &classic(disks));
        let report = check(Checker::tower(Peg::A, Peg::C), &text)?;
        prop_assert_eq!((&report.verdict, report.disks), (&Verdict::Optimal, disks), "{}", text);
        let is_inferred = report.notes.iter().any(|note| matches!(note, Note::GoalInferred(_)));
        prop_assert_eq!(is_inferred, !style.shows_order());

        let goal = report.position.tower_peg().unwrap();
        let mut given = Checker::tower(Peg::A, goal).names(report.names.to_string().parse()?);
        for format in &report.formats {
            given = given.or_template(format.to_string().parse()?)?;
        }
        let again = given.check(text.as_bytes()).map(|again| (again.verdict, again.moves)).ok();
        prop_assert_eq!(again, Some((Verdict::Optimal, report.moves)), "{}\n{}", report.formats[0], text);
    }

    #[test]
    fn every_fault_is_found_at_the_first_a_middle_and_the_last_step(style in styles(), disks in 3..5u32) {
        let last = (1 << disks) - 2;
        prop_assert!(finds_faults(&style, disks, &[0, last / 2, last])? >= 12);
    }
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn every_fault_is_found_beyond_the_sample(style in styles()) {
        prop_assert!(finds_faults(&style, 11, &[1 << 10])? >= 5);
    }
}
