//! Which goal a program's runs are judged for.

use std::io;

use hanoi::check::{Checker, Report};
use hanoi::puzzle::Peg;

use super::Examiner;
use super::standing::{Standing, standing};
use crate::report::outcome::{Judged, Outcome};

/// One disk reaches the spare peg by any slip.
const SIZES_THAT_SHOW_A_GOAL: usize = 2;

impl Examiner<'_> {
    /// Without `--to`, the tower may end on another peg, if it is the same one at every size and the
    /// program does not say otherwise.
    pub(super) fn with_the_best_goal(
        &self,
        judge: impl Fn(&Checker) -> io::Result<Outcome>,
    ) -> io::Result<Outcome> {
        let terms = &self.requirements.terms;
        let mut best = judge(&self.requirements.checker)?;
        let is_open = terms.puzzle.to.is_none() && terms.given_disks().is_none();
        let Some(report) = best.most_telling().filter(|_| is_open) else { return Ok(best) };
        let for_the_goal = |name: String| -> io::Result<Option<Outcome>> {
            let mut terms = terms.clone();
            terms.puzzle.to = Some(name.clone());
            let Ok(checker) = terms.checker() else { return Ok(None) };
            let mut outcome = judge(&checker)?;
            outcome.findings.goal = Some(name);
            Ok(Some(outcome))
        };
        let name_of = |peg: Peg| report.names[peg].to_owned();
        let stated = best.runs.iter().rev().find_map(|it| it.result.as_ref().ok()?.stated_goal);
        let other_goals = match stated {
            Some(goal) if report.goal.tower_peg() == Some(goal) => Vec::new(),
            Some(goal) => return Ok(for_the_goal(name_of(goal))?.unwrap_or(best)),
            None if standing(&best) == Standing::Solved => Vec::new(),
            None => spare_pegs(report).map(name_of).collect(),
        };
        for name in other_goals {
            if let Some(other) = for_the_goal(name)? {
                best = likelier_of(best, other);
            }
        }
        Ok(best)
    }
}

/// A program that fails is judged for the usual goal. But a larger size may be slow or crash, which
/// says nothing against an `other` goal that the smaller sizes have reached.
fn likelier_of(usual: Outcome, other: Outcome) -> Outcome {
    let solved = sizes_solved_first(&other);
    let gets_further = solved >= SIZES_THAT_SHOW_A_GOAL && solved > sizes_solved_first(&usual);
    if standing(&other) == Standing::Solved || gets_further { other } else { usual }
}

fn sizes_solved_first(outcome: &Outcome) -> usize {
    let is_solved =
        |run: &&Judged| run.disks.is_some() && run.result.as_ref().is_ok_and(Report::is_solved);
    outcome.runs.iter().take_while(is_solved).count()
}

fn spare_pegs(Report { start, goal, .. }: &Report) -> impl Iterator<Item = Peg> {
    let is_an_end = move |peg| [start, goal].iter().any(|it| it.tower_peg() == Some(peg));
    start.board().pegs().filter(move |&peg| !is_an_end(peg))
}
