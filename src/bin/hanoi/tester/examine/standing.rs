//! How well an outcome is explained, by which two guesses about a program are compared.

use hanoi::check::{Reason, RecursionPart, Report};

use crate::report::outcome::Outcome;

/// How well a guess at what a program expects, or aims for, explains its output. The best is last.
#[derive(PartialEq, PartialOrd)]
pub enum Standing {
    NoList,
    WrongMoves,
    WrongMainCall,
    WrongRecursion,
    Solved,
}

pub fn standing(outcome: &Outcome) -> Standing {
    let Some(report) = outcome.most_telling() else { return Standing::NoList };
    let names_an_unknown_peg =
        report.fault().is_some_and(|it| matches!(it.reason, Reason::UnknownPeg(_)));
    if outcome.deciding().result.as_ref().is_ok_and(Report::is_solved) {
        Standing::Solved
    } else if likeliest_mistakes(report).contains(&RecursionPart::MainCall) {
        Standing::WrongMainCall
    } else if report.diagnosis.as_ref().is_some_and(|it| it.explains_the_list()) {
        Standing::WrongRecursion
    } else if names_an_unknown_peg {
        Standing::NoList
    } else {
        Standing::WrongMoves
    }
}

/// The wrong parts of the likeliest recursion that prints these moves. A solution for another size has none.
pub fn likeliest_mistakes(report: &Report) -> Vec<RecursionPart> {
    let diagnosis = report.diagnosis.as_ref().filter(|it| it.extra_disks.is_none());
    let mistakes = diagnosis.and_then(|it| it.recursion).map_or(Vec::new(), |it| it.mistakes());
    mistakes.into_iter().map(|(part, _)| part).collect()
}
