//! A place in the input, to show to the list's author.

use std::fmt;

use crate::text::{quote, start_of};

/// More of a line than any message quotes.
const MOST_BYTES_KEPT: usize = 1 << 10;

/// A place in the input. It displays as `line 7 ('A -> C')`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The line's number, counted from 1.
    pub number: u64,
    /// Its text, or the part that matters if it holds many moves. Not escaped.
    pub text: String,
}

/// A text before or after a list's moves, such as a title or a total.
#[derive(Clone, Debug)]
pub struct Aside {
    pub line: Line,
    pub is_after_the_moves: bool,
}

impl Line {
    pub(crate) fn new(number: u64, text: &str) -> Line {
        Line { number, text: start_of(text.trim(), MOST_BYTES_KEPT).into() }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} ({})", self.number, quote(&self.text))
    }
}
