//! What a program's runs come to. What the options state is held. What they leave open, the program
//! may choose, and the outcome says what it chose.

mod fixed_size;
mod one_run;

use std::io::{self, Read};

use hanoi::check::{Checker, Output, Reason, RecursionPart, Report};
use hanoi::puzzle::Disk;

use super::Test;
use super::program::Program;
use super::run::{Ending, Ran};
use crate::commands::decode;
use crate::report::outcome::{Choices, Judged, Outcome};

pub struct Examiner<'a> {
    pub test: &'a Test,
    pub program: &'a Program,
    /// Whether any of its runs has ended with a stray exit code.
    pub has_stray_codes: bool,
}

pub struct SizedRun {
    pub disks: Disk,
    pub ran: Ran,
}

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
    let diagnosis = report.diagnosis.as_ref().filter(|it| it.explains_the_list());
    let blames_the_main_call = diagnosis
        .iter()
        .filter(|it| it.extra_disks.is_none())
        .flat_map(|it| it.recursion)
        .any(|it| it.mistakes().iter().any(|(part, _)| *part == RecursionPart::MainCall));
    match (report.fault().map(|it| &it.reason), diagnosis) {
        _ if outcome.deciding().result.as_ref().is_ok_and(Report::is_solved) => Standing::Solved,
        (_, Some(_)) if blames_the_main_call => Standing::WrongMainCall,
        (_, Some(_)) => Standing::WrongRecursion,
        (Some(Reason::UnknownPeg(_)), None) => Standing::NoList,
        _ => Standing::WrongMoves,
    }
}

impl Examiner<'_> {
    pub fn conclude(&self, runs: &[SizedRun]) -> io::Result<Outcome> {
        self.with_the_best_goal(|checker| self.judge_the_sizes(runs, checker))
    }

    /// Without `--to`, the tower may end on another peg, if it is the same one at every size.
    fn with_the_best_goal(
        &self,
        judge: impl Fn(&Checker) -> io::Result<Outcome>,
    ) -> io::Result<Outcome> {
        let Test { terms, checker, .. } = self.test;
        let mut best = judge(checker)?.with_choices(|it| it);
        let is_open = terms.puzzle.to.is_none() && terms.given_disks().is_none();
        let report =
            best.most_telling().filter(|_| is_open && standing(&best) < Standing::WrongRecursion);
        for goal in report.map_or(Vec::new(), other_goals) {
            let mut terms = terms.clone();
            terms.puzzle.to = Some(goal.clone());
            let Ok(checker) = terms.checker() else { continue };
            let other = judge(&checker)?;
            let is_explained =
                standing(&other) >= Standing::WrongRecursion && standing(&other) > standing(&best);
            // A larger size may be slow or crash, which says nothing of its goal.
            if is_explained || sizes_solved_first(&other) > sizes_solved_first(&best) {
                best = other.with_choices(|it| Choices { goal: Some(goal), ..it });
            }
        }
        Ok(best)
    }

    fn judge_the_sizes(&self, runs: &[SizedRun], checker: &Checker) -> io::Result<Outcome> {
        // What a run printed before it broke down is not all that it would have.
        let breakdowns =
            runs.iter().map(|it| self.breakdown(&it.ran)).collect::<io::Result<Vec<_>>>()?;
        let mut outputs = Vec::new();
        for (SizedRun { disks, ran }, _) in runs.iter().zip(&breakdowns).filter(|it| it.1.is_none())
        {
            let was_stopped = ran.ending == Ending::TooMuchOutput;
            outputs.push(Output { disks: *disks, text: self.text(ran)?, was_stopped });
        }
        let (mut reports, mut judged) = (checker.check_sizes(outputs).into_iter(), Vec::new());
        for (SizedRun { disks, ran }, breakdown) in runs.iter().zip(breakdowns) {
            let result = match breakdown {
                Some(problem) => Err(problem),
                None => self.judged(ran, reports.next().expect("each output has its report")),
            };
            judged.push(Judged { line: None, disks: Some(*disks), result });
        }
        Ok(Outcome::of_sizes(judged, self.test.plan.demand))
    }

    fn text<'a>(&self, ran: &'a Ran) -> io::Result<impl Read + use<'a>> {
        decode::text(ran.printed()?, self.test.encoding)
    }
}

fn sizes_solved_first(outcome: &Outcome) -> usize {
    let is_solved =
        |run: &&Judged| run.disks.is_some() && run.result.as_ref().is_ok_and(Report::is_solved);
    outcome.runs.iter().take_while(is_solved).count()
}

fn other_goals(Report { start, goal, names, .. }: &Report) -> Vec<String> {
    let is_an_end = |peg| [start, goal].iter().any(|it| it.tower_peg() == Some(peg));
    start.board().pegs().filter(|&peg| !is_an_end(peg)).map(|peg| names[peg].to_owned()).collect()
}
