//! What a program's runs come to, for the goal that suits them best.

use std::io::{self, Read};

use hanoi::check::{Checker, Output, Reason, RecursionPart, Report, Verdict};
use hanoi::puzzle::Peg;

use super::Examiner;
use super::sizes::SizedRun;
use crate::decode;
use crate::grade::Grade;
use crate::report::outcome::{Judged, Outcome};
use crate::tester::run::Ran;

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

/// Those of the likeliest recursion that prints it. A solution for another size has none.
fn likeliest_mistakes(report: &Report) -> Vec<RecursionPart> {
    let diagnosis = report.diagnosis.as_ref().filter(|it| it.extra_disks.is_none());
    let mistakes = diagnosis.and_then(|it| it.recursion).map_or(Vec::new(), |it| it.mistakes());
    mistakes.into_iter().map(|(part, _)| part).collect()
}

impl Examiner<'_> {
    pub(super) fn judge_the_sizes(&self, runs: &[SizedRun]) -> io::Result<Outcome> {
        self.with_the_best_goal(|checker| self.judge_the_sizes_by(checker, runs))
    }

    /// Without `--to`, the tower may end on another peg, if it is the same one at every size and the
    /// program does not say otherwise.
    pub(super) fn with_the_best_goal(
        &self,
        judge: impl Fn(&Checker) -> io::Result<Outcome>,
    ) -> io::Result<Outcome> {
        let terms = &self.requirements.terms;
        let mut best = judge(&self.requirements.checker)?;
        best.findings.get_or_insert_default();
        let is_open = terms.puzzle.to.is_none() && terms.given_disks().is_none();
        let Some(report) = best.most_telling().filter(|_| is_open) else { return Ok(best) };
        let for_the_goal = |name: String| -> io::Result<Option<Outcome>> {
            let mut terms = terms.clone();
            terms.puzzle.to = Some(name.clone());
            let Ok(checker) = terms.checker() else { return Ok(None) };
            let mut outcome = judge(&checker)?;
            outcome.findings_mut().goal = Some(name);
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

    fn judge_the_sizes_by(&self, checker: &Checker, runs: &[SizedRun]) -> io::Result<Outcome> {
        // What a run printed before it broke down is not all that it would have.
        let breakdowns =
            runs.iter().map(|it| self.breakdown(it)).collect::<io::Result<Vec<_>>>()?;
        let mut outputs = Vec::new();
        for (SizedRun { disks, ran, .. }, _) in
            runs.iter().zip(&breakdowns).filter(|it| it.1.is_none())
        {
            outputs.push(Output {
                disks: *disks,
                text: self.text(ran)?,
                was_stopped: ran.stopped_at().is_some(),
            });
        }
        let (mut reports, mut judged) = (checker.check_sizes(outputs).into_iter(), Vec::new());
        for (run, breakdown) in runs.iter().zip(breakdowns) {
            let result = match breakdown {
                Some(problem) => Err(problem),
                None => self.judged(run, reports.next().expect("each output has its report")),
            };
            let result = result.map(without_a_far_fetched_diagnosis);
            judged.push(Judged {
                stopped_at: run.ran.stopped_at(),
                ..Judged::of_a_size(run.disks, result)
            });
        }
        // One move cannot show a format, so it is not held against a program whose others are in doubt.
        if let [first, larger @ ..] = &judged[..]
            && first.disks == Some(1)
            && first.result.as_ref().is_ok_and(|it| !it.is_solved())
            && !larger.is_empty()
            && larger.iter().all(|it| it.grade() == Grade::Unreadable)
        {
            judged.remove(0);
        }
        let mut outcome = Outcome::of_sizes(judged, self.requirements.demand);
        outcome.findings_mut().blamed = self.blame_for_another_size(&outcome);
        Ok(outcome)
    }

    /// The output alone cannot tell the base case from the main call, but the source can.
    fn blame_for_another_size(&self, outcome: &Outcome) -> Option<Vec<RecursionPart>> {
        outcome.most_telling()?.diagnosis.as_ref()?.extra_disks?;
        if self.requirements.call.is_some() {
            return Some(vec![RecursionPart::BaseCase]);
        }
        let outline = self.outline?;
        match outline.without_an_offset() {
            Some(_) => Some(vec![RecursionPart::MainCall]),
            None => outline.fixed_size().map(|_| vec![RecursionPart::BaseCase]),
        }
    }

    pub(super) fn text<'a>(&self, ran: &'a Ran) -> io::Result<impl Read + use<'a>> {
        decode::text(ran.printed()?, self.requirements.encoding)
    }
}

/// The first three moves for 5 disks solve 2 disks too, but no base case is so far out.
fn without_a_far_fetched_diagnosis(mut report: Report) -> Report {
    let is_a_beginning = report.verdict == Verdict::Unfinished;
    report.diagnosis.take_if(|it| is_a_beginning && it.extra_disks.is_some_and(|extra| extra < -1));
    report
}

/// Of two outcomes for two goals. Where a recursion explains each, the one with fewer mistakes
/// leads, and the other is kept in case its fix is smaller.
fn likelier_of(usual: Outcome, other: Outcome) -> Outcome {
    let mistakes = |it: &Outcome| it.most_telling().map_or(0, |it| likeliest_mistakes(it).len());
    let are_both_explained =
        [&usual, &other].iter().all(|it| standing(it) == Standing::WrongRecursion);
    if are_both_explained {
        let (mut first, second) =
            if mistakes(&other) < mistakes(&usual) { (other, usual) } else { (usual, other) };
        first.findings_mut().for_another_goal = Some(Box::new(second));
        return first;
    }
    let is_better_explained =
        standing(&other) >= Standing::WrongRecursion && standing(&other) > standing(&usual);
    // A larger size may be slow or crash, which says nothing of its goal.
    let gets_further = standing(&usual) < Standing::WrongRecursion
        && sizes_solved_first(&other) > sizes_solved_first(&usual);
    if is_better_explained || gets_further { other } else { usual }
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
