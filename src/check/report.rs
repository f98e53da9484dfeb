//! What a check finds.

use std::io;

use num_bigint::BigUint;

use crate::puzzle::{Disk, Illegal, MAX_DISKS, Move, Names, Position};
use crate::text::quote;

/// The judgement of one list.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report {
    /// Whether it solves the puzzle.
    pub verdict: Verdict,
    /// The number of disks.
    pub disks: Disk,
    /// Whether that number was worked out from the list.
    pub inferred: bool,
    /// The legal moves made.
    pub moves: u64,
    /// The fewest moves from the start to the goal.
    pub shortest: BigUint,
    /// Where the legal moves lead.
    pub position: Position,
    /// The fewest moves from there to the goal.
    pub remaining: BigUint,
    /// The first of those moves.
    pub next: Option<Move>,
    /// What the list calls the pegs.
    pub names: Names,
    /// How many lines held no move, up to the fault if there is one.
    pub passed_over: u64,
    /// What else the list's author should know.
    pub notes: Vec<Note>,
}

/// Whether a list solves the puzzle.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It reaches the goal in the fewest moves.
    Optimal,
    /// It reaches the goal in more moves than needed.
    Solved,
    /// Its moves are legal, but end elsewhere.
    Unfinished,
    /// One of its moves breaks the rule.
    Illegal(Fault),
}

/// The first illegal move.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Where it is written.
    pub line: Line,
    /// Which move of the list it is, counted from 1.
    pub step: u64,
    /// What is wrong with it.
    pub reason: Reason,
}

/// What is wrong with a move.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It breaks the rule.
    Rule(Illegal),
    /// It names this peg, which does not exist.
    UnknownPeg(String),
}

/// A place in the input. It displays as `line 7 ('A -> C')`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The line's number, counted from 1.
    pub number: u64,
    /// Its text, or the part that matters if it holds many moves. Not escaped.
    pub text: String,
}

impl Line {
    pub(super) fn new(number: u64, text: &str) -> Line {
        Line { number, text: text.trim().into() }
    }
}

impl std::fmt::Display for Line {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "line {} ({})", self.number, quote(&self.text))
    }
}

/// Something that does not change the verdict, but may explain it.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Lines that look like moves were taken for titles or remarks.
    Lookalikes {
        /// The first of them.
        first: Line,
        /// How many there are.
        count: u64,
    },
    /// The list's own step numbers first stray from 1, 2, 3 here.
    OddStep {
        /// The number of the line.
        line: u64,
        /// Which move it really is.
        step: u64,
    },
    /// The list is cut short or abridged here, and only the moves before were judged.
    BreaksOff(Line),
}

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
    /// The last `moves = [` list, which opens on this line, holds no move.
    #[error("the last list, at line {0}, holds no moves")]
    EmptyList(u64),
    /// This line is not UTF-8 text.
    #[error("line {0} is not UTF-8 text")]
    Encoding(u64),
    /// This line is longer than 16 MiB.
    #[error("line {0} is longer than 16 MiB")]
    LongLine(u64),
    /// This line nests brackets deeper than any list needs.
    #[error("line {0} nests brackets too deeply")]
    Nesting(u64),
    /// This line names a disk above [`MAX_DISKS`].
    #[error("{0} names a disk above {MAX_DISKS}")]
    LargeDisk(Line),
    /// This line may be meant as a move, but does not read as one.
    #[error("{0} looks like a move but cannot be read as one")]
    Garbled(Line),
    /// The list reaches the goal, but is cut short or abridged here, so more was meant to follow.
    #[error("the list breaks off at {0}")]
    BreaksOff(Line),
    /// The pegs have names that are not known, as on this line.
    #[error("{0} does not use known names for the pegs")]
    UnknownNames(Line),
    /// The pegs could as well be 1, 2, 3 as 0, 1, 2.
    #[error("the pegs could be 1,2,3 or 0,1,2")]
    AmbiguousNames,
}
