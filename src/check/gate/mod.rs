//! What may be claimed of a list. Every verdict and every refusal is made here.

mod failure;
mod no_list;
mod pass;

use super::input::Passage;
use super::model::{Line, Note, Question, QuestionKind, Report, Run, Task, Unreadable};
use super::reader::reply::{afterwards, answer, brackets};
use super::reader::{FoundList, Request};
use super::runs::{Reading, WhichRuns};
use super::scan::{Layout, Origin};
use super::text::cleaned;

/// In moves: a format string and an example in a comment look like no more.
const MOST_IN_A_SOURCE: u64 = 2;

pub struct Gate<'a> {
    pub request: Request<'a>,
    /// The start of the input, which is all of it if it is `held_whole`.
    pub opening: Passage<'a>,
    pub held_whole: bool,
    pub list: &'a FoundList<'a>,
}

impl Gate<'_> {
    /// The puzzle that the list is held to, unless nothing in this text can be judged.
    pub fn task(&self) -> Result<Task, Unreadable> {
        let layout = &self.list.layout;
        if self.held_whole {
            if answer::holds_several_replies(self.opening) {
                return Err(Unreadable::SeveralReplies);
            } else if let Some(line) = answer::endless_thinking(self.opening) {
                return Err(Unreadable::StillThinking(line));
            }
        }
        if layout.names.is_ambiguous {
            return Err(Unreadable::AmbiguousNames);
        }
        let has_no_wording = layout.patterns.is_empty() && self.list.steps.is_none();
        let task = layout.task(self.request.settings);
        task.map_err(|why| if has_no_wording { self.why_no_moves() } else { why })
    }

    pub fn verdicts(&self, task: &Task, mut runs: Vec<Reading>) -> Result<Vec<Run>, Unreadable> {
        self.insist_on_a_list(task, &runs)?;
        if self.request.which_runs == WhichRuns::Last && runs.len() > 1 {
            // A few moves after a whole solution may only show how it starts.
            let Reading { report, evidence, .. } = &runs[1];
            let is_a_beginning = !report.is_solved() && report.fault().is_none();
            if let Some(line) = evidence.first_move.as_ref().filter(|_| is_a_beginning) {
                return Err(self.ask(QuestionKind::LaterAnswer, line, None, None));
            }
            runs.remove(0);
        }
        let run = |it: Reading| Ok(Run { line: it.line, report: self.verdict(task, it)? });
        runs.into_iter().map(run).collect()
    }

    fn insist_on_a_list(&self, task: &Task, runs: &[Reading]) -> Result<(), Unreadable> {
        let Reading { report, evidence, .. } = runs.last().expect("there is always a run");
        // Another size of the same program has shown what a move would look like.
        let may_be_empty = task.needs_no_moves() || self.request.example.is_some();
        let is_short = runs.len() == 1 && report.length.is_some_and(|it| it <= MOST_IN_A_SOURCE);
        if evidence.first_move.is_none() && !may_be_empty {
            let gap = evidence.gap.clone();
            return Err(gap.map_or_else(|| self.why_no_moves(), Unreadable::BreaksOff));
        } else if evidence.first_move.is_some() && is_short && self.looks_like_source() {
            return Err(Unreadable::SourceCode);
        }
        let after_brackets =
            self.list.after.filter(|_| self.list.layout.origin == Origin::Brackets);
        after_brackets
            .and_then(brackets::empty_list)
            .map_or(Ok(()), |it| Err(Unreadable::EmptyList(it)))
    }

    fn verdict(&self, task: &Task, reading: Reading) -> Result<Report, Unreadable> {
        let (layout, Reading { mut report, mut evidence, .. }) = (&self.list.layout, reading);
        if layout.origin == Origin::Given {
            // The caller has said which lines are moves.
            let (first, count) = (evidence.leftover.take(), evidence.lookalikes);
            report.notes.extend(first.map(|first| Note::Lookalikes { first, count }));
            evidence.title = None;
        }
        if let Some(first) = &evidence.first_move {
            if layout.reservations.may_be_chance {
                return Err(self.ask(QuestionKind::Move, first, Some(layout), None));
            } else if self.rests_on_guessed_names(task, &report) {
                return Err(Unreadable::UnknownNames(first.clone()));
            }
        }
        let claims = evidence.claims.as_deref().unwrap_or_default();
        let later = self.list.after.and_then(|it| afterwards::other_moves(it, layout, claims));
        match report.is_solved() {
            true => self.allow_a_pass(&evidence, later)?,
            false => self.allow_a_failure(&report, &evidence, later)?,
        }
        if evidence.leftover.is_some() {
            // The failure stands, but the list may not be all that the program printed.
            (report.diagnosis, report.length, report.history) = (None, None, None);
        }
        report.notes.extend(evidence.gap.map(Note::BreaksOff));
        report.notes.extend(self.more_pegs(&report).map(Note::MorePegs));
        report.formats = layout.templates();
        Ok(report)
    }

    /// A solution confirms the guess, unless only the names could tell the pegs of a position apart.
    fn rests_on_guessed_names(&self, task: &Task, report: &Report) -> bool {
        let names = &self.list.layout.names;
        let order_matters = !names.is_ordered && !task.is_symmetric();
        let are_towers = task.start.tower_peg().and(task.goal.tower_peg()).is_some();
        match report.is_solved() {
            true => order_matters && !are_towers,
            false => order_matters || names.are_parted_by_guess,
        }
    }

    fn is_it_a_move(&self, line: &Line) -> Unreadable {
        let layout = &self.list.layout;
        let with_it = layout.with_the_wording_of(&line.text);
        self.ask(QuestionKind::Move, line, with_it.as_ref(), Some(layout))
    }

    /// A question, with the layouts that its two answers lead to.
    fn ask(
        &self,
        kind: QuestionKind,
        line: &Line,
        if_so: Option<&Layout>,
        if_not: Option<&Layout>,
    ) -> Unreadable {
        let names = &self.list.layout.names;
        let takes_the_line =
            |it: &Layout| it.as_given().reads(cleaned(line.text.as_bytes()).trim());
        let if_not = if_not.filter(|it| kind != QuestionKind::Move || !takes_the_line(it));
        Unreadable::InDoubt(Box::new(Question {
            line: line.clone(),
            kind,
            if_so: if_so.map(Layout::templates).unwrap_or_default(),
            if_not: if_not.map(Layout::templates).unwrap_or_default(),
            names: names.is_ordered.then(|| names.names.clone()),
        }))
    }
}
