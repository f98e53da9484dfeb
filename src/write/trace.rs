//! The tree of calls: which of them are shown, in what order, and as what lines.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::Listing;
use crate::puzzle::{Disk, Move, Names, Peg};
use crate::solve::{Leg, Next, Solution, Steps, Tower};

/// Spaces for each level of calls.
pub(super) const INDENT: usize = 2;

/// How a [`Listing`] shows the recursive calls.
pub struct Trace<'a> {
    pub(super) levels: u32,
    describe: &'a dyn Fn(&Call) -> String,
}

/// One call, to be put into words.
#[derive(Debug)]
#[non_exhaustive]
pub struct Call<'a> {
    /// How many disks it moves.
    pub disks: Disk,
    /// The smallest of them, which is disk 1 unless more pegs let smaller ones wait aside.
    pub smallest: Disk,
    /// The name of the peg they leave.
    pub from: &'a str,
    /// The name of the peg they may use on the way, or several with commas between them.
    pub via: &'a str,
    /// The name of the peg they reach.
    pub to: &'a str,
    /// Whether the rule lets a disk go straight there.
    pub direct: bool,
    /// The steps it stands for, if it lies too deep to be opened.
    pub steps: Option<&'a RangeInclusive<BigUint>>,
}

/// A call that is under way.
#[derive(Debug)]
#[non_exhaustive]
pub struct StackFrame {
    /// Its line in a trace, not indented.
    pub line: String,
    /// The disks that it moves.
    pub disks: RangeInclusive<Disk>,
    /// The peg that they leave.
    pub from: Peg,
    /// The peg that they reach.
    pub to: Peg,
    /// Which of its parts it has reached, counted from 1.
    pub part: usize,
    /// How many moves and further calls it is made of.
    pub parts: usize,
}

/// What a line of a listing stands for.
pub(super) enum Entry<'a> {
    Move(Move),
    /// A call that lies too deep to be opened has the steps `closed` inside it.
    Call {
        trace: &'a Trace<'a>,
        tower: Tower,
        closed: Option<&'a Steps>,
    },
}

impl Entry<'_> {
    pub fn changes_the_position(&self) -> bool {
        !matches!(self, Entry::Call { closed: None, .. })
    }

    pub fn made(&self) -> Option<Move> {
        if let Entry::Move(made) = self { Some(*made) } else { None }
    }
}

/// A piece of a listing.
pub(super) enum Section<'a> {
    Line(Entry<'a>),
    /// A leg that is shown in full, so that its lines depend on where it stands only by their steps.
    Whole(Leg),
}

impl Listing<'_> {
    /// Visits the entries in order, each with the number of calls shown around it.
    pub(super) fn entries<E>(
        &self,
        mut visit: impl FnMut(Entry, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        self.sections(|section, depth| match section {
            Section::Line(entry) => visit(entry, depth),
            Section::Whole(leg) => self.entries_of(leg, depth, &mut visit),
        })
    }

    /// The same in as few pieces as can be.
    pub(super) fn sections<E>(
        &self,
        mut visit: impl FnMut(Section, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(trace) = &self.trace else {
            let mut legs = self.solution.legs_in(&self.steps).into_iter();
            return legs.try_for_each(|leg| visit(Section::Whole(leg), 0));
        };
        self.solution.walk(&self.steps, |node| {
            let levels_left = trace.levels - node.depth;
            match node.leg {
                // Each level has fewer disks than the last.
                Leg::Tower(tower) if !node.whole || tower.disks > levels_left => {
                    let closed = (!opens(tower, levels_left)).then_some(&node.steps);
                    visit(Section::Line(Entry::Call { trace, tower, closed }), node.depth)?;
                    Ok(if closed.is_some() { Next::Over } else { Next::Into })
                }
                leg => visit(Section::Whole(leg), node.depth).map(|()| Next::Over),
            }
        })
    }

    /// The entries of a leg that is shown in full.
    pub(super) fn entries_of<E>(
        &self,
        leg: Leg,
        depth: u32,
        visit: &mut impl FnMut(Entry, u32) -> Result<(), E>,
    ) -> Result<(), E> {
        let (Some(trace), Leg::Tower(tower)) = (&self.trace, leg) else {
            return leg.try_for_each(&mut |made| visit(Entry::Move(made), depth));
        };
        visit(Entry::Call { trace, tower, closed: None }, depth)?;
        tower.parts().try_for_each(|part| self.entries_of(part, depth + 1, visit))
    }
}

/// A call for one disk makes no further call, so it is opened even on the last level.
pub(super) fn opens(tower: Tower, levels_left: u32) -> bool {
    tower.disks == 1 || levels_left > 1
}

impl<'a> Trace<'a> {
    /// Keeps so many `levels` of calls, or all. `describe` gives the words after each call.
    pub fn new(levels: Option<u32>, describe: &'a dyn Fn(&Call) -> String) -> Trace<'a> {
        Trace { levels: levels.unwrap_or(u32::MAX).max(1), describe }
    }

    /// Every call that is under way during a step, the outermost first.
    pub fn stack(&self, solution: &Solution, step: &BigUint, names: &Names) -> Vec<StackFrame> {
        let mut frames: Vec<StackFrame> = Vec::new();
        let Ok(()) = solution.walk::<Infallible>(&(step.clone()..=step.clone()), |node| {
            if let Some(caller) = frames.last_mut() {
                caller.part = node.place + 1;
            }
            if let Leg::Tower(tower) = node.leg {
                let (line, parts) = (self.line(tower, None, names), tower.parts().count());
                let Tower { from, to, .. } = tower;
                frames.push(StackFrame {
                    line,
                    disks: node.leg.carried(),
                    from,
                    to,
                    part: 1,
                    parts,
                });
            }
            Ok(Next::Into)
        });
        frames
    }

    pub(super) fn line(&self, tower: Tower, steps: Option<&Steps>, names: &Names) -> String {
        let via = &Vec::from_iter(tower.spares().map(|peg| &names[peg])).join(", ");
        let (disks, from, to) = (tower.disks, &names[tower.from], &names[tower.to]);
        let (smallest, direct) = (*Leg::Tower(tower).carried().start(), tower.is_direct());
        let words = (self.describe)(&Call { disks, smallest, from, via, to, direct, steps });
        format!("hanoi({disks}, {from}, {via}, {to})  {words}")
    }
}
