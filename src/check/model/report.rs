//! What a check finds.

use std::fmt;

use num_bigint::BigUint;

use super::{Aside, Diagnosis, History, Line, RecursionPart};
use crate::puzzle::{Disk, Illegal, Move, Names, Peg, Position};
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
    /// All the list's moves, those after a fault too, if it was read to its end.
    pub length: Option<u64>,
    /// The fewest moves from the start to the goal, unless that is beyond the search.
    pub shortest: Option<BigUint>,
    /// Whether the counts are [proved](crate::solve::Solution::is_proved) to be the fewest.
    pub proved: bool,
    /// Where the disks began.
    pub start: Position,
    /// Where they should end.
    pub goal: Position,
    /// The peg that the list itself calls the goal, in a title such as `3 disks from A to C` or by
    /// a name such as `target`. It changes no verdict.
    pub stated_goal: Option<Peg>,
    /// Where the legal moves lead.
    pub position: Position,
    /// The fewest moves from there to the goal, with the same exception.
    pub remaining: Option<BigUint>,
    /// The first of those moves.
    pub next: Option<Move>,
    /// The first legal move that did not bring the goal nearer, if that can be known.
    pub detour: Option<Detour>,
    /// What is wrong with the recursion that printed the list, if one prints exactly this.
    pub diagnosis: Option<Diagnosis>,
    /// The shapes of line that were read as moves.
    pub formats: Vec<Template>,
    /// What the list calls the pegs.
    pub names: Names,
    /// How many lines held no move, up to the fault if there is one.
    pub passed_over: u64,
    /// What else the list's author should know.
    pub notes: Vec<Note>,
    /// The moves of a list that is not optimal, if a mistaken recursion could have printed them.
    pub(crate) history: Option<History>,
    /// The text before and after the moves, if they are the only run of a program.
    pub(crate) asides: Vec<Aside>,
}

impl Report {
    /// Whether the list is legal and reaches the goal, by the shortest way or not.
    pub fn is_solved(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }

    /// Which of the reports on a text's runs stands for all: the first that does not `pass`, or else
    /// the one that was held to the given number of disks, or else the last.
    pub fn deciding(runs: &[&Report], passes: impl Fn(&Report) -> bool) -> usize {
        let failing = runs.iter().position(|report| !passes(report));
        let held = || runs.iter().position(|report| !report.inferred);
        failing.or_else(held).unwrap_or(runs.len().saturating_sub(1))
    }

    /// Whether the list, right or wrong, is known to be as long as a solution.
    pub(crate) fn has_enough_moves(&self) -> bool {
        let as_long =
            self.length.zip(self.shortest.as_ref()).is_some_and(|(all, it)| *it <= all.into());
        self.is_solved() || as_long
    }

    /// The first illegal move, if there is one.
    pub fn fault(&self) -> Option<&Fault> {
        if let Verdict::Illegal(fault) = &self.verdict { Some(fault) } else { None }
    }

    /// The goal, if it was [inferred](Note::GoalInferred).
    pub fn inferred_goal(&self) -> Option<Peg> {
        self.notes
            .iter()
            .find_map(|it| if let Note::GoalInferred(peg) = it { Some(*peg) } else { None })
    }

    /// The step of the first thing that went wrong: a detour, or else an illegal move.
    pub fn first_wrong_step(&self) -> Option<u64> {
        self.detour.as_ref().map(|detour| detour.step).or(self.fault().map(|fault| fault.step))
    }

    /// The number of that step's line.
    pub fn first_wrong_line(&self) -> Option<u64> {
        let of_the_fault = self.fault().map(|fault| fault.line.number);
        self.detour.as_ref().map(|detour| detour.line).or(of_the_fault)
    }

    /// The wrong parts of the recursion that printed the list. Empty if that is not known.
    pub fn mistakes(&self) -> &[RecursionPart] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }
}

/// One of the lists in a text.
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    /// The number of its first line.
    pub line: u64,
    /// Its judgement.
    pub report: Report,
}

/// Whether a list solves the puzzle. It displays as its name, in lower case.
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal(_) => "illegal",
        })
    }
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

/// Something that does not change the verdict, but may explain it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Lines that look like moves do not have the shape of a given template, and were not counted.
    Lookalikes {
        /// The first of them.
        first: Line,
        /// How many there are.
        count: u64,
    },
    /// The list's own step numbers first stray here from 1, 2, 3, or from 0, 1, 2.
    OddStep {
        /// The number of the line.
        line: u64,
        /// The number that was due.
        step: u64,
        /// The number that the line gives it.
        written: u64,
    },
    /// The list gives a total that is not the number of its moves.
    OddTotal {
        /// The line that has it.
        line: Line,
        /// The total that it gives.
        written: u64,
    },
    /// The list gives a number that is not that of its moves, and may or may not be meant as its total.
    PossibleTotal {
        /// The line that has it.
        line: Line,
        /// The number.
        written: u64,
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
    /// The list does not show for certain how many disks it is about, so no detour is claimed.
    DisksGuessed,
    /// The list keeps naming pegs that the puzzle lacks, and has so many in all.
    MorePegs(usize),
}
