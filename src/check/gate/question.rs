//! A question about a line, with the templates that settle it.

use super::Gate;
use crate::check::layout::{Layout, Pattern};
use crate::check::model::{Line, Question, QuestionKind, Unreadable};
use crate::check::reader::with_the_wording_of;
use crate::check::text::Sentence;
use crate::text::start_of;

/// So much of a list shows each way in which its lines are written.
const LINES_COMPARED: usize = 256;
const BYTES_COMPARED: usize = 4 << 10;

impl Gate<'_> {
    /// For a line that was not read as one.
    pub(super) fn is_it_a_move(&self, line: &Line) -> Unreadable {
        let layout = &self.list.layout;
        if layout.is_undirected()
            && Sentence::new(&line.text).heads_the_goal_first()
            && let Some(first) = self.list.first_line()
        {
            return self.is_it_forwards(&first);
        }
        let with_it = with_the_wording_of(&line.text, layout);
        self.ask(QuestionKind::Move, line, with_it.as_ref(), Some(layout))
    }

    pub(super) fn is_it_forwards(&self, first_move: &Line) -> Unreadable {
        let layout = &self.list.layout;
        self.ask(QuestionKind::Direction, first_move, Some(layout), Some(&layout.backwards()))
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
        let takes_in_all = |layout| kind != QuestionKind::Move || self.leaves_no_leftover(layout);
        let if_so = if_so
            .filter(|it| reads_the_line(it) && takes_in_all(it) && self.can_be_offered(it, line));
        let keeps_the_line = |layout| kind == QuestionKind::Move && reads_the_line(layout);
        let if_not = if_not.filter(|it| !keeps_the_line(it) && self.can_be_offered(it, line));
        Unreadable::InDoubt(Box::new(Question {
            line: line.clone(),
            kind,
            if_so: if_so.map(Layout::templates).unwrap_or_default(),
            if_not: if_not.map(Layout::templates).unwrap_or_default(),
            names: names.is_ordered.then(|| names.names.clone()),
        }))
    }

    /// Templates pass over whatever they do not read, so they must leave no other line in doubt.
    fn leaves_no_leftover(&self, layout: &Layout) -> bool {
        let read = self.read_with(layout, self.request.which_runs);
        read.is_some_and(|(runs, _)| runs.iter().all(|it| it.evidence.leftover.is_none()))
    }

    /// Whether a layout's templates make sense, and read just the moves that it does. A last `{*}`
    /// would swallow the second move of `A -> B, then C -> A`.
    fn can_be_offered(&self, layout: &Layout, in_doubt: &Line) -> bool {
        let given = layout.as_given();
        let first_lines = self.list.text.lines().take(LINES_COMPARED);
        let its_line = self.list.text.lines().find(|(number, _)| *number == in_doubt.number);
        let is_read_alike = |(_, line): (u64, &str)| {
            let line = start_of(line, BYTES_COMPARED);
            layout
                .moves(line)
                .map(|it| it.found.ends())
                .eq(given.moves(line).map(|it| it.found.ends()))
        };
        let is_the_whole_list = self.list.items.is_none();
        is_the_whole_list
            && given.patterns.iter().all(Pattern::makes_sense)
            && first_lines.chain(its_line).all(is_read_alike)
    }
}
