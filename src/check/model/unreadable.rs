//! Why a check may find nothing to judge.

use std::io;

use super::{Line, Question, QuestionKind};
use crate::puzzle::Names;
use crate::text::quote;

/// Why a list has no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unreadable {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// No line holds a move.
    #[error("no moves were found")]
    NoMoves,
    /// There is nothing but white space.
    #[error("the input is empty, so there are no moves")]
    Empty,
    /// The text is a program, and not what it prints.
    #[error("this is a program's source, not its output")]
    SourceCode,
    /// The last list after `moves =` or `Answer:`, which opens on this line, holds no move.
    #[error("the last list, at line {0}, holds no moves")]
    EmptyList(u64),
    /// This line is longer than 16 MiB.
    #[error("line {0} is longer than 16 MiB")]
    LongLine(u64),
    /// A reply is longer than 4 MiB, so that its last list cannot be found.
    #[error("the reply is longer than 4 MiB")]
    LongReply,
    /// No moves begin within the first 512 KiB of text, and there is more.
    #[error("no moves begin within the first 512 KiB of text, and the rest is not searched")]
    LateMoves,
    /// The list can be read in more than one way, and the verdict depends on which.
    #[error("{0}")]
    InDoubt(Box<Question>),
    /// The reply is still thinking where it ends, and so has no answer. It began to on this line.
    #[error("the thinking that begins at line {0} never ends, so there is no answer")]
    StillThinking(u64),
    /// The list reaches the goal, but is cut short or abridged here, so more was meant to follow.
    #[error("the list breaks off at {0}, so nobody can tell whether it ends at the goal")]
    BreaksOff(Line),
    /// The pegs have names, as on this line, whose order matters and is not known.
    #[error("{0} does not show the order of the pegs")]
    UnknownNames(Line),
    /// The pegs could as well be 1, 2, 3 as 0, 1, 2.
    #[error("the pegs could be counted from 1 or from 0")]
    AmbiguousNames,
    /// The start or the goal was given by this name, and the list has these.
    #[error("the list has no peg named {}; its pegs are {}", quote(.0), .1)]
    NoSuchPeg(String, Names),
    /// The input holds a list for each of several replies.
    #[error("this is a file of several replies, not one list")]
    SeveralReplies,
}

impl Unreadable {
    /// The question whether a `line` begins another answer, which no template can settle.
    pub(crate) fn later_answer(line: Line) -> Unreadable {
        let kind = QuestionKind::LaterAnswer;
        let question = Question { line, kind, if_so: Vec::new(), if_not: Vec::new(), names: None };
        Unreadable::InDoubt(Box::new(question))
    }

    /// Its kind for programs, as `no_moves`.
    pub fn code(&self) -> &'static str {
        match self {
            Unreadable::Io(_) => "cannot_read",
            Unreadable::NoMoves | Unreadable::Empty | Unreadable::EmptyList(_) => "no_moves",
            Unreadable::SourceCode => "source_code",
            Unreadable::LongLine(_) | Unreadable::LongReply | Unreadable::LateMoves => "too_long",
            Unreadable::InDoubt(question) => match question.kind {
                QuestionKind::Move => "move_in_doubt",
                QuestionKind::Disk => "disk_in_doubt",
                QuestionKind::Direction => "direction_in_doubt",
                QuestionKind::LaterAnswer => "later_answer",
            },
            Unreadable::StillThinking(_) => "still_thinking",
            Unreadable::BreaksOff(_) => "breaks_off",
            Unreadable::UnknownNames(_)
            | Unreadable::AmbiguousNames
            | Unreadable::NoSuchPeg(..) => "peg_names",
            Unreadable::SeveralReplies => "several_replies",
        }
    }
}
