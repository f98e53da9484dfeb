//! A question about a line, with the templates that settle it.

use super::Gate;
use crate::check::layout::Layout;
use crate::check::model::{Line, Question, QuestionKind, Unreadable};
use crate::check::reader::with_the_wording_of;

impl Gate<'_> {
    /// For a line that was not read as one.
    pub(super) fn is_it_a_move(&self, line: &Line) -> Unreadable {
        let layout = &self.list.layout;
        let with_it = with_the_wording_of(&line.text, layout);
        self.ask(QuestionKind::Move, line, with_it.as_ref(), Some(layout))
    }

    /// No template can settle this.
    pub(super) fn is_it_a_later_answer(&self, line: &Line) -> Unreadable {
        self.ask(QuestionKind::LaterAnswer, line, None, None)
    }

    /// A question, with the layouts that its two answers lead to.
    pub(super) fn ask(
        &self,
        kind: QuestionKind,
        line: &Line,
        if_so: Option<&Layout>,
        if_not: Option<&Layout>,
    ) -> Unreadable {
        let names = &self.list.layout.names;
        let reads_the_line = |layout: &Layout| layout.as_given().reads(&line.text);
        let if_so = if_so.filter(|it| reads_the_line(it));
        let if_not = if_not.filter(|it| kind != QuestionKind::Move || !reads_the_line(it));
        Unreadable::InDoubt(Box::new(Question {
            line: line.clone(),
            kind,
            if_so: if_so.map(Layout::templates).unwrap_or_default(),
            if_not: if_not.map(Layout::templates).unwrap_or_default(),
            names: names.is_ordered.then(|| names.names.clone()),
        }))
    }
}
