//! How strict to be about the text around a list's moves. The reader decides this once, so that no
//! later stage has to ask where a list came from.

use crate::check::model::TextKind::{self, Gap, Leftover, Title};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strictness {
    /// Whether a move has to fill its line, with no prompt before it and no words after it.
    pub takes_whole_lines: bool,
    /// The kinds of text that are leftovers even before the first move.
    pub leftovers_before: &'static [TextKind],
    /// The kinds of text before the first move that could be a move which the list lacks.
    pub titles: &'static [TextKind],
    pub dots_between_moves: Dots,
    /// Whether a leftover withholds a verdict. If not, it only earns a note.
    pub heeds_leftovers: bool,
}

/// What a `...` is taken for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dots {
    /// Moves were left out, so the list ends here.
    Gap,
    /// They may as well be something else, so there is a question about them.
    Leftover,
    /// They mean nothing, between the moves or after them.
    Ignored,
}

impl Strictness {
    /// A program leaves out no moves, and prints nothing that resembles one but a title.
    pub const OUTPUT: Strictness = Strictness {
        takes_whole_lines: false,
        leftovers_before: &[Leftover],
        titles: &[Title],
        dots_between_moves: Dots::Leftover,
        heeds_leftovers: true,
    };

    /// Prose may open with a sentence that names pegs, and may abridge its list.
    pub const PROSE: Strictness = Strictness {
        leftovers_before: &[],
        titles: &[Title, Leftover],
        dots_between_moves: Dots::Gap,
        ..Strictness::OUTPUT
    };

    /// A header, a bracket or a first step shows where such a list begins. From there on it should
    /// hold only moves.
    pub const MARKED_LIST: Strictness = Strictness {
        takes_whole_lines: true,
        leftovers_before: &[Leftover, Gap],
        dots_between_moves: Dots::Gap,
        ..Strictness::OUTPUT
    };

    /// With a template, the caller has said which lines are moves.
    pub const GIVEN: Strictness = Strictness {
        leftovers_before: &[Leftover],
        titles: &[],
        dots_between_moves: Dots::Ignored,
        heeds_leftovers: false,
        ..Strictness::MARKED_LIST
    };
}
