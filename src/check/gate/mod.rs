//! What may be claimed of a list. Every verdict and every refusal is made here.

mod failure;
mod no_list;

use super::input::Passage;
use super::model::{Line, Note, Question, QuestionKind, Report, Run, Task, Unreadable};
use super::reader::reply::afterwards::{self, OtherMoves};
use super::reader::reply::answer;
use super::reader::{FoundList, Request, with_the_wording_of};
use super::runs::{Evidence, Reading, WhichRuns};
use super::scan::{Layout, Origin};
use crate::write::Field;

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
        let has_no_wording = layout.patterns.is_empty() && layout.origin == Origin::Lines;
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
        // Between two runs, a total or a title could be that of either.
        if self.request.which_runs == WhichRuns::Last || runs.len() > 1 {
            runs.iter_mut().for_each(|it| it.evidence.asides.clear());
        }
        let run = |it: Reading| Ok(Run { line: it.line, report: self.verdict(task, it)? });
        runs.into_iter().map(run).collect()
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
        let objection = match report.is_solved() {
            true => self.against_a_pass(&evidence, later),
            false => self.against_a_failure(&report, &evidence, later),
        };
        objection.map_or(Ok(()), Err)?;
        if evidence.leftover.is_some() {
            // The failure stands, but the list may not be all that the program printed.
            (report.diagnosis, report.length, report.history) = (None, None, None);
        }
        report.notes.extend(evidence.gap.map(Note::BreaksOff));
        report.notes.extend(self.more_pegs(&report).map(Note::MorePegs));
        report.asides = evidence.asides;
        report.formats = layout.templates();
        Ok(report)
    }

    /// A pass needs every line accounted for. A reply may have `later` moves.
    fn against_a_pass(&self, evidence: &Evidence, later: Option<OtherMoves>) -> Option<Unreadable> {
        let layout = &self.list.layout;
        if let Some(line) = &evidence.leftover {
            return Some(self.is_it_a_move(line));
        } else if let Some(line) = &evidence.gap {
            return Some(Unreadable::BreaksOff(line.clone()));
        } else if let Some(later) = later {
            return Some(self.ask(QuestionKind::LaterAnswer, &later.line, None, None));
        } else if self.may_have_invented_peg_zero() {
            return Some(Unreadable::AmbiguousNames);
        }
        let line = evidence.first_move.as_ref().filter(|_| layout.reservations.has_an_odd_value)?;
        let as_the_disk = layout.with_fields(&[(Field::Number, Field::Disk)]);
        let has_one = as_the_disk.patterns.iter().all(|it| it.template().count(Field::Disk) == 1);
        Some(self.ask(QuestionKind::Disk, line, has_one.then_some(&as_the_disk), Some(layout)))
    }

    /// A model that is asked for pegs from 1 may well use a peg 0.
    fn may_have_invented_peg_zero(&self) -> bool {
        let (Request { settings, which_runs, .. }, layout) = (self.request, &self.list.layout);
        let is_above_zero =
            |end: &Option<String>| end.as_ref().and_then(|it| it.parse::<u8>().ok()) > Some(0);
        let may_count_from_one = settings.names.is_none()
            && is_above_zero(&settings.start_name)
            && is_above_zero(&settings.goal_name);
        let is_a_reply_in_lines = which_runs == WhichRuns::Last && layout.origin == Origin::Lines;
        is_a_reply_in_lines && may_count_from_one && layout.names.has("0")
    }

    /// A solution confirms the guess, unless only the names could tell the pegs of a position apart.
    fn rests_on_guessed_names(&self, task: &Task, report: &Report) -> bool {
        let names = &self.list.layout.names;
        let order_matters = !names.is_ordered && !task.is_symmetric();
        let are_towers = task.start.tower_peg().and(task.goal.tower_peg()).is_some();
        match report.is_solved() {
            true => order_matters && !are_towers,
            false => order_matters || self.list.layout.reservations.names_are_parted_by_guess,
        }
    }

    fn is_it_a_move(&self, line: &Line) -> Unreadable {
        let layout = &self.list.layout;
        let with_it = with_the_wording_of(&line.text, layout);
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

        let if_so = if_so.filter(|it| it.templates_read(&line.text));
        let if_not =
            if_not.filter(|it| kind != QuestionKind::Move || !it.templates_read(&line.text));
        Unreadable::InDoubt(Box::new(Question {
            line: line.clone(),
            kind,
            if_so: if_so.map(Layout::templates).unwrap_or_default(),
            if_not: if_not.map(Layout::templates).unwrap_or_default(),
            names: names.is_ordered.then(|| names.names.clone()),
        }))
    }
}
