//! A program that has its number of disks written into it.

use std::io;

use hanoi::check::{Checker, Unreadable};
use hanoi::puzzle::Disk;

use super::{Examiner, SizedRun};
use crate::args::number::MOST_TESTED;
use crate::commands::test::run::{Ending, Ran};
use crate::report::outcome::{Choices, Outcome, Problem};
use crate::words;

/// With fewer, many a wrong recursion prints a solution.
const FEWEST_TELLING: Disk = 3;

impl Examiner<'_> {
    /// A time or an echo of the input makes the texts differ, but not what their moves come to.
    pub fn prints_the_same(&self, runs: &[SizedRun]) -> io::Result<bool> {
        let effect = |ran| -> io::Result<_> {
            let report = self.test.checker.check(self.text(ran)?).ok();
            Ok(report.and_then(|it| Some((it.length.filter(|&moves| moves > 1)?, it.position))))
        };
        for (SizedRun { ran: one, .. }, SizedRun { ran: next, .. }) in runs.iter().zip(&runs[1..]) {
            if one.start_of_the_output()? != next.start_of_the_output()? {
                let own = effect(one)?;
                if own.is_none() || own != effect(next)? {
                    return Ok(false);
                }
            }
        }
        let breakdowns =
            runs.iter().map(|it| self.breakdown(&it.ran)).collect::<io::Result<Vec<_>>>()?;
        Ok(runs.len() > 1 && breakdowns.iter().all(Option::is_none))
    }

    /// For its whole output. `None` if that shows no size.
    pub fn conclude_for_its_own_size(&self, ran: &Ran) -> io::Result<Option<Outcome>> {
        let ignores_its_input = |message, advice| {
            let problem =
                Problem { details: vec![advice], ..Problem::new(&words::IGNORES_INPUT, message) };
            Ok(Some(Outcome::of_a_problem(problem, None)))
        };
        let too_many =
            || ignores_its_input(words::starts_on_too_many(MOST_TESTED), words::read_it_or_call());
        if !matches!(ran.ending, Ending::Exited(_)) {
            match self.moves_on_the_way(ran)? {
                Some(moves) if moves >> MOST_TESTED > 0 => return too_many(),
                None if ran.ending == Ending::TooMuchOutput => return Ok(None),
                _ => {}
            }
        }
        if let Some(problem) = self.breakdown(ran)? {
            return Ok(Some(Outcome::of_a_problem(problem, None)));
        }
        let outcome = self.with_the_best_goal(|checker| self.judge_the_runs_in(ran, checker))?;
        let report = match &outcome.deciding().result {
            Ok(report) => report,
            // The runs for each size have said more of a program that prints no moves.
            Err(problem) if problem.reason == Some(Unreadable::NoMoves.code()) => return Ok(None),
            Err(_) => return Ok(Some(outcome)),
        };
        if ran.ending == Ending::TooMuchOutput && !report.is_solved() {
            return Ok(None);
        }
        let disks = report.disks;
        if disks > MOST_TESTED {
            too_many()
        } else if !self.test.leaves_the_size_open {
            ignores_its_input(words::always_moves(disks), words::accept_its_size(disks))
        } else if disks < FEWEST_TELLING {
            let problem = Problem::unreadable("too_few_disks", words::too_few_to_tell(disks));
            Ok(Some(Outcome::of_a_problem(
                Problem { details: vec![words::read_it_or_call()], ..problem },
                Some(disks),
            )))
        } else {
            Ok(Some(outcome.with_choices(|it| Choices { is_size_fixed: true, ..it })))
        }
    }

    fn judge_the_runs_in(&self, ran: &Ran, checker: &Checker) -> io::Result<Outcome> {
        Ok(match checker.check_runs(self.text(ran)?) {
            Ok(runs) => Outcome::of_blocks(runs, self.test.plan.demand),
            Err(why) => Outcome::of_a_problem(why.into(), None),
        })
    }
}
