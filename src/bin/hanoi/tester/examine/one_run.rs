//! What the way a run ended adds to the report on its moves.

use std::io;

use hanoi::check::{Note, Report, Unreadable, Verdict};
use hanoi::puzzle::Board;
use hanoi::solve::Solution;

use super::Examiner;
use super::sizes::SizedRun;
use crate::cause::{Cause, Limit, Problem};
use crate::decode;
use crate::report::outcome::Outcome;
use crate::tester::diagnose::exit::Exit;
use crate::tester::diagnose::{last_lines, slip};
use crate::tester::run::{Ending, Ran};

/// No mistaken recursion that ends prints so many times the moves that are needed.
const RUNAWAY_FACTOR: u32 = 4;

impl Examiner<'_> {
    /// How a run ended, if that leaves nothing to judge.
    pub(super) fn breakdown(&self, run: &SizedRun) -> io::Result<Option<Problem>> {
        let ran = &run.ran;
        Ok(match ran.stopped_at() {
            Some(Limit::Output(_)) => None,
            Some(Limit::Time(time)) => match self.own_report(ran)? {
                Some(report) if report.fault().is_some() => None,
                Some(report) if is_on_its_way(&report) && ran.was_still_printing => {
                    Some(Cause::TooSlow(time).into())
                }
                Some(report) if is_on_its_way(&report) && self.may_be_waiting(ran, &report) => {
                    Some(Cause::StoodStill.into())
                }
                _ => Some(Cause::Stopped(Limit::Time(time)).into()),
            },
            Some(limit @ Limit::ErrorOutput(_)) => {
                Some(Cause::Stopped(limit).quoting(last_lines(&ran.errors).pop()))
            }
            Some(limit) => Some(Cause::Stopped(limit).into()),
            None => exit(run).filter(|it| it.is_a_crash() && !it.ran_out_of_input()).map(|exit| {
                Problem {
                    slip: self.submission.and_then(|it| slip::behind(&ran.errors, it)),
                    ..exit.as_a_crash(&self.program.warnings)
                }
            }),
        })
    }

    /// A loop that waits for Enter spins at the end of its input, and on Windows a script can still
    /// read keys from the console. Otherwise only stated sizes make it a fault to stand still.
    fn may_be_waiting(&self, ran: &Ran, report: &Report) -> bool {
        let has_finished = report.position.tower_peg().is_some() && ran.has_read;
        !self.requirements.states_the_sizes || has_finished || cfg!(windows)
    }

    /// The report on its moves for as many disks as they show, if it has any.
    pub(super) fn own_report(&self, ran: &Ran) -> io::Result<Option<Report>> {
        Ok(self.requirements.checker.check(self.text(ran)?).ok())
    }

    /// Asking again, be it for ever or until the input ends, is harmless once the moves are printed.
    pub(super) fn judged(
        &self,
        run: &SizedRun,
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
            _ if (report.is_err() || was_interrupted)
                && exit(run).is_some_and(|it| it.ran_out_of_input()) =>
            {
                Err(Cause::WantsInput.into())
            }
            Err(Unreadable::NoMoves | Unreadable::Empty | Unreadable::LateMoves) => {
                Err(self.silence(&run.ran)?)
            }
            report => Ok(report?),
        }
    }

    /// Whether a run made no move, and ended or asked again without a crash.
    pub(super) fn declines(&self, run: &SizedRun, outcome: &Outcome) -> io::Result<bool> {
        let judged = outcome.runs.iter().find(|it| it.disks == Some(run.disks));
        let has_no_moves = match judged.map(|it| &it.result) {
            Some(Ok(report)) => report.length == Some(0),
            _ => self.own_report(&run.ran)?.is_none(),
        };
        let has_ended_well = match run.ran.stopped_at() {
            Some(limit) => {
                matches!(limit, Limit::Time(_) | Limit::Output(_) | Limit::ErrorOutput(_))
            }
            None => exit(run).is_some_and(|it| it.may_be_a_refusal() || it.ran_out_of_input()),
        };
        Ok(has_no_moves && has_ended_well)
    }

    fn silence(&self, ran: &Ran) -> io::Result<Problem> {
        let start = decode::whole(&ran.start_of_the_output()?[..])?;
        let cause = match start.lines().rfind(|line| !line.trim().is_empty()) {
            Some(last) => Cause::PrintsNoMoves(last.trim().into()),
            None if self.requirements.call.is_some() => Cause::CallGivesNothing,
            None => Cause::PrintsNothing,
        };
        Ok(cause.quoting(last_lines(&ran.errors)))
    }
}

fn exit(SizedRun { ran, has_stray_codes, .. }: &SizedRun) -> Option<Exit<'_>> {
    let Ending::Exited(status) = ran.ending else { return None };
    Some(Exit { status, errors: &ran.errors, has_stray_codes: *has_stray_codes })
}

/// Whether it has made some moves, all legal and none wasted, whatever their size and their goal.
pub fn is_on_its_way(report: &Report) -> bool {
    // On other boards that would take a search.
    let can_be_measured = report.start.board() == Board::default();
    let is_shorter = |way: Solution| way.length() < report.moves.into();
    let has_wasted_one =
        can_be_measured && Solution::between(&report.start, &report.position).is_ok_and(is_shorter);
    report.moves > 0 && report.fault().is_none() && !has_wasted_one
}

fn has_ended(report: &Report) -> bool {
    let most = report.shortest.as_ref().map(|shortest| shortest * RUNAWAY_FACTOR);
    report.length.is_some_and(|moves| moves > 0 && most.is_none_or(|most| most >= moves.into()))
}

/// A program that goes on past its goal for ever is better called endless than illegal.
fn has_a_fault_of_its_own(report: &Report) -> bool {
    report.fault().is_some() && !report.notes.iter().any(|it| matches!(it, Note::SolvedAt(_)))
}
