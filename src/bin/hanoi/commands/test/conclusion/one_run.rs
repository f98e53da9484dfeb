//! What the way a run ended adds to the report on its moves.

use std::io;

use hanoi::check::{Report, Unreadable, Verdict};
use hanoi::puzzle::Board;
use hanoi::solve::Solution;
use hanoi::text::quote;
use indicatif::HumanBytes;

use super::Examiner;
use crate::commands::decode;
use crate::commands::test::run::{Ending, Exit, Ran, last_lines};
use crate::report::outcome::Problem;
use crate::words;

/// No mistaken recursion that ends prints so many times the moves that are needed.
const RUNAWAY_FACTOR: u32 = 4;

impl Examiner<'_> {
    /// How a run ended, if that leaves nothing to judge.
    pub(super) fn breakdown(&self, ran: &Ran) -> io::Result<Option<Problem>> {
        let (seconds, size) =
            (ran.limits.time.as_secs_f64(), |bytes| HumanBytes(bytes).to_string());
        Ok(Some(match ran.ending {
            Ending::OutOfTime
                if ran.was_still_printing && self.moves_on_the_way(ran)?.is_some() =>
            {
                Problem::unreadable("too_slow", words::too_slow(seconds))
            }
            // There a script or a command can still read keys from the console.
            Ending::OutOfTime if cfg!(windows) && self.moves_on_the_way(ran)?.is_some() => {
                Problem::unreadable("wants_input", words::may_wait_for_a_key())
            }
            Ending::OutOfTime => Problem::new(&words::ENDLESS, words::out_of_time(seconds)),
            Ending::OutOfMemory => {
                Problem::new(&words::CRASHED, words::too_much_memory(&size(ran.limits.memory)))
            }
            Ending::TooManyErrors(limit) => Problem {
                details: last_lines(&ran.errors).pop().into_iter().collect(),
                ..Problem::new(&words::ENDLESS, words::too_many_errors(&size(limit)))
            },
            _ => match self.exit(ran).filter(|it| it.is_a_crash() && !it.ran_out_of_input()) {
                Some(exit) => exit.as_a_crash(&self.program.warnings),
                None => return Ok(None),
            },
        }))
    }

    /// How many moves it has printed, if they are legal and none was wasted, whatever their size.
    pub fn moves_on_the_way(&self, ran: &Ran) -> io::Result<Option<u64>> {
        let is_on_the_way = |it: &Report| {
            // On other boards that would take a search.
            let may_be_wasted = it.start.board() == Board::default();
            let is_shorter = |way: Solution| way.length() < it.moves.into();
            it.fault().is_none()
                && !(may_be_wasted
                    && Solution::between(&it.start, &it.position).is_ok_and(is_shorter))
        };
        let report = self.test.checker.check(self.text(ran)?).ok();
        Ok(report.filter(is_on_the_way).map(|it| it.moves).filter(|&moves| moves > 0))
    }

    /// Asking again, be it for ever or until the input ends, is harmless once the moves are printed.
    pub(super) fn judged(
        &self,
        ran: &Ran,
        report: Result<Report, Unreadable>,
    ) -> Result<Report, Problem> {
        let has_no_moves = matches!(report, Err(Unreadable::NoMoves | Unreadable::Empty));
        let was_interrupted = report
            .as_ref()
            .is_ok_and(|it| it.verdict == Verdict::Unfinished && it.detour.is_none());
        if ran.ending == Ending::TooMuchOutput && !report.as_ref().is_ok_and(has_ended) {
            let message = words::too_much_output(&HumanBytes(ran.limits.output).to_string());
            Err(Problem::new(&words::ENDLESS, message))
        } else if (report.is_err() || was_interrupted)
            && self.exit(ran).is_some_and(|it| it.ran_out_of_input())
        {
            Err(Problem::unreadable("wants_input", words::wants_more_input()))
        } else if has_no_moves {
            Err(self.silence(ran)?)
        } else {
            Ok(report?)
        }
    }

    fn exit<'a>(&self, ran: &'a Ran) -> Option<Exit<'a>> {
        let Ending::Exited(status) = ran.ending else { return None };
        Some(Exit { status, errors: &ran.errors, has_stray_codes: self.has_stray_codes })
    }

    fn silence(&self, ran: &Ran) -> io::Result<Problem> {
        let start = decode::whole(&ran.start_of_the_output()?[..])?;
        let mut details = last_lines(&ran.errors);
        let message = match start.lines().rfind(|line| !line.trim().is_empty()) {
            Some(last) => {
                details.push(words::last_printed(&quote(last.trim())));
                words::no_moves_in_the_output()
            }
            None if self.test.call.is_some() => words::call_gives_nothing(),
            None => {
                details.extend(self.program.is_from_a_source().then(words::try_a_call));
                words::prints_nothing()
            }
        };
        Ok(Problem { details, ..Problem::unreadable("no_moves", message) })
    }
}

fn has_ended(report: &Report) -> bool {
    let most = report.shortest.as_ref().map(|shortest| shortest * RUNAWAY_FACTOR);
    report.length.is_some_and(|moves| moves > 0 && most.is_none_or(|most| most >= moves.into()))
}
