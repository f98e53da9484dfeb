//! What a program's runs come to.

use std::io::{self, Read};

use encoding_rs::Encoding;
use hanoi::check::{Checker, Output, Report, Unreadable};
use hanoi::puzzle::Disk;
use hanoi::text::quote;
use indicatif::HumanBytes;

use super::ending::{self, Exit};
use super::process::{Ending, Ran};
use crate::commands::decode;
use crate::report::outcome::{Demand, Outcome, Problem, Run};
use crate::words;

/// No mistaken recursion that ends prints so many times the moves that are needed.
const RUNAWAY_FACTOR: u32 = 4;
/// In bytes: outputs that begin with so much of the same are the same.
const TELLING_START: u64 = 16 << 10;

pub struct Examiner<'a> {
    /// For a tower of any height, unless a position was given.
    pub checker: &'a Checker,
    pub encoding: Option<&'static Encoding>,
    pub demand: Demand,
}

impl Examiner<'_> {
    pub fn conclude(&self, sizes: &[(Disk, Ran)]) -> io::Result<Outcome> {
        // What a run printed before it broke down is not all that it would have.
        let mut outputs = Vec::new();
        for (disks, ran) in sizes.iter().filter(|(_, ran)| breakdown(ran).is_none()) {
            let was_stopped = matches!(ran.ending, Ending::TooMuchOutput);
            outputs.push(Output { disks: *disks, text: self.text(ran)?, was_stopped });
        }
        let mut reports = self.checker.check_sizes(outputs).into_iter();
        let mut runs = Vec::new();
        for (disks, ran) in sizes {
            let mut result = match breakdown(ran) {
                Some(problem) => Err(problem),
                None => judged(ran, reports.next().expect("each output has its report")),
            };
            if let Err(problem) = &mut result {
                problem.message = words::with_disks(*disks, &problem.message);
            }
            runs.push(Run { line: None, disks: Some(*disks), result });
        }
        let outcome = Outcome::of_sizes(runs, self.demand);
        Ok(match self.fixed_size(sizes, &outcome)? {
            Some(problem) => outcome.overruled_by(problem),
            None => outcome,
        })
    }

    fn text<'a>(&self, ran: &'a Ran) -> io::Result<impl Read + use<'a>> {
        decode::text(ran.printed()?, self.encoding)
    }

    /// The problem of a program that fails because it prints the same moves for every size.
    fn fixed_size(&self, sizes: &[(Disk, Ran)], outcome: &Outcome) -> io::Result<Option<Problem>> {
        let fails = outcome.deciding().passes(self.demand) == Some(false);
        let has_broken_down = sizes.iter().any(|(_, ran)| breakdown(ran).is_some());
        let [_, .., (_, last)] = sizes else { return Ok(None) };
        if !fails || has_broken_down {
            return Ok(None);
        }
        if !self.prints_the_same(sizes)? {
            return Ok(None);
        }
        let Ok(report) = self.checker.check(self.text(last)?) else { return Ok(None) };
        let detail = match last.ending {
            _ if report.is_solved() => words::solves_just(report.disks),
            // The line at which it was stopped may be cut in two.
            Ending::TooMuchOutput if report.moves + 1 >= report.length.unwrap_or(report.moves) => {
                words::starts_on_a_huge_number()
            }
            Ending::TooMuchOutput => return Ok(None),
            _ => words::is_about(report.disks),
        };
        Ok(Some(Problem {
            details: vec![detail],
            ..Problem::new(&words::IGNORES_INPUT, words::always_the_same())
        }))
    }

    /// A time or an echo of the input makes the texts differ, but not what their moves come to.
    fn prints_the_same(&self, sizes: &[(Disk, Ran)]) -> io::Result<bool> {
        let effect = |ran| -> io::Result<_> {
            let report = self.checker.check(self.text(ran)?).ok();
            Ok(report.and_then(|it| Some((it.length.filter(|&moves| moves > 1)?, it.position))))
        };
        for ((_, one), (_, next)) in sizes.iter().zip(&sizes[1..]) {
            if start_of(one)? != start_of(next)? {
                let own = effect(one)?;
                if own.is_none() || own != effect(next)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// How a run ended, if that fails it whatever it printed.
fn breakdown(ran: &Ran) -> Option<Problem> {
    match ran.ending {
        Ending::OutOfTime => {
            Some(Problem::new(&words::ENDLESS, words::out_of_time(ran.limits.time.as_secs_f64())))
        }
        Ending::Exited(status) => {
            let exit = Exit { status, errors: &ran.errors };
            (exit.is_a_crash() && !exit.ran_out_of_input()).then(|| crash(&exit))
        }
        Ending::TooMuchOutput => None,
    }
}

fn crash(exit: &Exit) -> Problem {
    let message = words::ended_by(&exit.status_in_words());
    Problem { details: exit.explanation(), ..Problem::new(&words::CRASHED, message) }
}

/// Asking again, be it for ever or until the input ends, is harmless once the moves are printed.
fn judged(ran: &Ran, report: Result<Report, Unreadable>) -> Result<Report, Problem> {
    let has_no_moves = matches!(report, Err(Unreadable::NoMoves | Unreadable::Empty));
    match ran.ending {
        Ending::TooMuchOutput if !report.as_ref().is_ok_and(has_ended) => {
            let message = words::too_much_output(&HumanBytes(ran.limits.output).to_string());
            let details = Vec::from_iter(has_no_moves.then(words::wants_more_input));
            Err(Problem { details, ..Problem::new(&words::ENDLESS, message) })
        }
        Ending::Exited(status) if has_no_moves => {
            let exit = Exit { status, errors: &ran.errors };
            Err(if exit.is_a_crash() { crash(&exit) } else { silence(ran)? })
        }
        _ => Ok(report?),
    }
}

fn has_ended(report: &Report) -> bool {
    let most = report.shortest.as_ref().map(|shortest| shortest * RUNAWAY_FACTOR);
    report.length.is_some_and(|moves| moves > 0 && most.is_none_or(|most| most >= moves.into()))
}

fn silence(ran: &Ran) -> io::Result<Problem> {
    let start = decode::whole(&start_of(ran)?[..])?;
    let last = start.lines().rfind(|line| !line.trim().is_empty());
    let mut details = ending::last_lines(&ran.errors);
    details.extend(last.map(|line| words::last_printed(&quote(line.trim()))));
    details.push(words::wants_more_input());
    Ok(Problem { details, ..Problem::unreadable("no_moves", words::no_moves_in_the_output()) })
}

fn start_of(ran: &Ran) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    ran.printed()?.take(TELLING_START).read_to_end(&mut start)?;
    Ok(start)
}
