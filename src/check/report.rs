//! What a check finds.

use std::io;

use num_bigint::BigUint;

use crate::puzzle::{Disk, Illegal, MAX_DISKS, Move, Names, Peg, Position};
use crate::text::quote;
use crate::write::Template;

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
    /// Whether `shortest` is known. Beyond the search's limit it may not be, and is then 0.
    pub knows_shortest: bool,
    /// Whether the counts are [proved](crate::solve::Solution::is_proved) to be the fewest.
    pub proved: bool,
    /// Where the disks began.
    pub start: Position,
    /// Where the legal moves lead.
    pub position: Position,
    /// The fewest moves from there to the goal.
    pub remaining: BigUint,
    /// The same as `knows_shortest`, for `remaining`.
    pub knows_remaining: bool,
    /// The first of those moves.
    pub next: Option<Move>,
    /// The first legal move that did not bring the goal nearer, if that can be known.
    pub detour: Option<Detour>,
    /// The shapes of line that were read as moves.
    pub formats: Vec<Template>,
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

/// Where a list leaves the shortest way.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detour {
    /// Which move of the list it is, counted from 1.
    pub step: u64,
    /// The number of its line.
    pub line: u64,
    /// A move that would have brought the goal nearer. There is none at the goal itself.
    pub better: Option<Move>,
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
    pub(super) fn new(number: u64, text: &[u8]) -> Line {
        const LONGEST: usize = 1 << 10;
        let text = text.trim_ascii();
        Line { number, text: String::from_utf8_lossy(&text[..text.len().min(LONGEST)]).into() }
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
    /// The list had reached the goal at this step, and went on.
    SolvedAt(u64),
    /// The names do not show the pegs' order, so the first move was taken to leave the start, and
    /// this peg, where the tower is heading, to be the goal.
    GoalInferred(Peg),
    /// The list numbers its disks from 0. The report numbers them from 1.
    DisksFromZero,
    /// The list numbers its disks from the largest. The report numbers them from the smallest.
    DisksFromLargest,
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
    /// No moves could be read, and this line is not UTF-8 text.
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
    /// The pegs have names, as on this line, whose order matters and is not known.
    #[error("{0} does not show the order of the pegs")]
    UnknownNames(Line),
    /// The pegs could as well be 1, 2, 3 as 0, 1, 2.
    #[error("the pegs could be 1,2,3 or 0,1,2")]
    AmbiguousNames,
    /// The start or the goal was given by this name, and the list has these.
    #[error("the list has no peg named {}; its pegs are {}", quote(.0), .1)]
    NoSuchPeg(String, Names),
    /// The input holds a list for each of several replies.
    #[error("this is a file of several replies, not one list")]
    SeveralReplies,
}
