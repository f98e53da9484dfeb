//! What else a list's author should know, and how the list was read.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Diagnosis, Note, Report};
use hanoi::puzzle::Peg;

use super::options;
use crate::words;

/// The author of a program has no use for the options that read its output.
pub fn notes(report: &Report, is_of_a_program: bool) -> Vec<String> {
    let name = |peg: Option<_>| peg.map_or("", |peg| &report.names[peg]);
    let notes = report.notes.iter().map(|note| match note {
        Note::Lookalikes { first, count: 1 } => words::lookalike(&words::quoted(first)),
        Note::Lookalikes { first, count } => words::lookalikes(&words::quoted(first), count - 1),
        Note::OddStep { line, step, written } => words::odd_step(*line, *written, *step),
        Note::OddTotal { line, written } => words::odd_total(line.number, *written, report.moves),
        Note::PossibleTotal { line, written } => {
            words::possible_total(line.number, *written, report.moves)
        }
        Note::BreaksOff(line) => words::breaks_off(&words::quoted(line)),
        Note::SolvedAt(step) => words::solved_at(*step),
        Note::GoalInferred(goal) => {
            words::ends_inferred(name(report.start.tower_peg()), name(Some(*goal)))
        }
        Note::DisksFromZero => words::disks_from_zero(),
        Note::DisksGuessed => words::disks_guessed(),
        Note::MorePegs(pegs) => words::note_more_pegs(*pegs),
        other => format!("{other:?}"),
    });
    // A recursion that prints the very list vouches for its reading, as a solution does.
    if report.is_solved() || report.diagnosis.as_ref().is_some_and(Diagnosis::explains_the_list) {
        return notes.collect();
    }
    let passed = (report.passed_over > 0).then(|| words::passed_over(report.passed_over));
    passed.into_iter().chain(notes).chain((!is_of_a_program).then(|| reading(report))).collect()
}

/// How the list was read, as options that a user can correct and give.
fn reading(report: &Report) -> String {
    let mut options = options::for_reading(&report.formats, Some(&report.names));
    if let Some(goal) = report.inferred_goal() {
        if let Some(start) = report.start.tower_peg().filter(|&peg| peg != Peg::A) {
            options += &format!(" --from {}", &report.names[start]);
        }
        options += &format!(" --to {}", &report.names[goal]);
    }
    words::read_as(&options)
}
