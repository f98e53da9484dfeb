//! What the way a run ended adds to the report on its moves.

use std::io;

use hanoi::check::{Note, Report, Unreadable, Verdict};

use super::Examiner;
use super::observe::{End, Moves, Run, Seen};
use crate::cause::{Cause, Limit, Problem};
use crate::decode;
use crate::tester::diagnose::exit::Exit;
use crate::tester::diagnose::{last_lines, slip};
use crate::tester::run::Ending;

/// No mistaken recursion that ends prints so many times the moves that are needed.
const RUNAWAY_FACTOR: u32 = 4;

impl Examiner<'_> {
    /// How a run ended, if that leaves nothing to judge.
    pub(super) fn breakdown(&self, Run { seen, ran, never_stops }: &Run) -> Option<Problem> {
        let cause = match (ran.ending, &seen.moves) {
            (Ending::Exited(status), _) if matches!(seen.end, End::Complained | End::Crashed) => {
                let crash = Exit { status, errors: &ran.errors }.as_a_crash();
                let slip = self.submission.and_then(|it| slip::behind(&ran.errors, it));
                // A script is not built, so this may be where a feature is missing from its tool.
                let tool = matches!(crash.cause, Cause::EndedBy(_))
                    .then(|| self.program.interpreter())
                    .flatten();
                return Some(Problem { slip, tool, ..crash });
            }
            (Ending::Stopped(limit), _) if *never_stops => Cause::Stopped(limit),
            (Ending::Exited(_) | Ending::Stopped(Limit::Output(_)), _) => return None,
            (Ending::Stopped(Limit::Time(time)), Some(moves)) => match moves.are_on_their_way {
                _ if moves.has_a_fault => return None,
                true if ran.was_still_printing => Cause::TooSlow(time),
                true if self.may_be_waiting(seen, moves) => Cause::StoodStill,
                _ => Cause::Stopped(Limit::Time(time)),
            },
            (Ending::Stopped(limit @ Limit::ErrorOutput(_)), _) => {
                return Some(Cause::Stopped(limit).quoting(last_lines(&ran.errors).pop()));
            }
            (Ending::Stopped(limit), _) => Cause::Stopped(limit),
        };
        Some(cause.into())
    }

    /// A loop that waits for Enter spins at the end of its input, and on Windows a script can still
    /// read keys from the console. Otherwise only stated sizes make it a fault to stand still.
    fn may_be_waiting(&self, seen: &Seen, moves: &Moves) -> bool {
        let has_finished = moves.make_a_tower() && seen.has_read;
        !self.requirements.states_the_sizes || has_finished || cfg!(windows)
    }

    /// Asking again, be it for ever or until the input ends, is harmless once the moves are printed.
    pub(super) fn judged(
        &self,
        run: &Run,
        report: Result<Report, Unreadable>,
    ) -> Result<Report, Problem> {
        let has_something_to_show = match &report {
            Ok(report) => has_ended(report) || has_a_fault_of_its_own(report),
            Err(why) => matches!(why, Unreadable::InDoubt(_)),
        };
        if let Some(limit) = run.ran.stopped_at().filter(|_| !has_something_to_show) {
            return Err(Cause::Stopped(limit).into());
        }
        let was_interrupted = report
            .as_ref()
            .is_ok_and(|it| it.verdict == Verdict::Unfinished && it.detour.is_none());
        match report {
            _ if (report.is_err() || was_interrupted) && run.seen.end == End::RanOutOfInput => {
                Err(Cause::WantsInput.into())
            }
            Err(Unreadable::NoMoves | Unreadable::Empty | Unreadable::LateMoves) => {
                Err(silence(run)?)
            }
            report => Ok(report?),
        }
    }
}

fn silence(Run { seen, ran, .. }: &Run) -> io::Result<Problem> {
    let start = decode::whole(&seen.start[..])?;
    let last_words = start.lines().rfind(|line| !line.trim().is_empty());
    let cause = if last_words.is_some() { Cause::PrintsNoMoves } else { Cause::PrintsNothing };
    Ok(cause.quoting(last_words.into_iter().chain(last_lines(&ran.errors))))
}

fn has_ended(report: &Report) -> bool {
    let most = report.shortest.as_ref().map(|shortest| shortest * RUNAWAY_FACTOR);
    report.length.is_some_and(|moves| moves > 0 && most.is_none_or(|most| most >= moves.into()))
}

/// A program that goes on past its goal for ever is better called endless than illegal.
fn has_a_fault_of_its_own(report: &Report) -> bool {
    report.fault().is_some() && !report.notes.iter().any(|it| matches!(it, Note::SolvedAt(_)))
}
