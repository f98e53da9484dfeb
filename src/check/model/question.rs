//! What a reading is unsure of.

use std::fmt;

use super::Line;
use crate::puzzle::Names;
use crate::write::Template;

/// Something about one line that has to be settled before there can be a verdict.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The line in doubt.
    pub line: Line,
    /// What is asked about it.
    pub kind: QuestionKind,
    /// The [templates](crate::check::Checker::or_template) to read by if the answer is yes. There
    /// are none if only a change to the list would do.
    pub if_so: Vec<Template>,
    /// The same if it is no.
    pub if_not: Vec<Template>,
    /// The [names](crate::check::Checker::names) that go with them, if they show the pegs' order.
    pub names: Option<Names>,
}

/// What a [`Question`] asks about its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum QuestionKind {
    /// Is it a move of the list?
    Move,
    /// Is its number, or its word for a size, meant as the disk that moves?
    Disk,
    /// Does the disk leave the first of its two pegs?
    Direction,
    /// Does it begin another answer, which replaces the one before?
    LaterAnswer,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            QuestionKind::Move => "is one of the moves",
            QuestionKind::Disk => {
                "names its disk by that number or size, which would make it the wrong one"
            }
            QuestionKind::Direction => "names first the peg that is left",
            QuestionKind::LaterAnswer => "begins another answer",
        };
        write!(f, "cannot tell whether {} {kind}", self.line)
    }
}
