//! How long a listing will be, found without writing it.

use std::convert::Infallible;

use num_bigint::BigUint;

use super::template::Line;
use super::trace::INDENT;
use super::{Field, Listing, Trace};
use crate::puzzle::{Disk, Move, PEGS, Peg};
use crate::solve::{Leg, Next, Steps, Tower, tower_moves};

/// The size of a [`Listing`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Size {
    /// The number of lines.
    pub lines: BigUint,
    /// The number of bytes: exact for lines of moves, and an estimate with `{position}`, pictures
    /// or a trace.
    pub bytes: BigUint,
}

impl Size {
    fn add(&mut self, text: &[u8], times: &BigUint) {
        self.lines += times * text.iter().filter(|&&byte| byte == b'\n').count();
        self.bytes += times * text.len();
    }
}

/// How many moves a listing shows, and how many calls, opened or not.
#[derive(Default)]
struct Tally {
    opened: BigUint,
    closed: BigUint,
    moves: BigUint,
    deepest: u32,
}

impl Listing<'_> {
    /// Measures it, in time that does not depend on its length.
    pub fn size(&self) -> Size {
        // A third of the way along, the disks are spread over the pegs as they usually are.
        let typical = self.solution.position_after(&(self.steps.start() + self.moves() / 3u8));
        let (mut size, tally) = match &self.trace {
            Some(trace) => self.size_with_calls(trace, typical.disks()),
            None => self.size_of_moves(typical.disks()),
        };
        size.bytes +=
            &tally.moves * typical.to_string().len() * self.template.count(Field::Position);
        if let Some(picture) = &self.picture {
            let frames = tally.moves + tally.closed + 1u8;
            size.add(picture.frame(&typical, None).as_bytes(), &frames);
        }
        if let Some(header) = self.header() {
            size.add(format!("{header}\n").as_bytes(), &BigUint::ONE);
        }
        size
    }

    fn size_of_moves(&self, disks: Disk) -> (Size, Tally) {
        let (mut size, moves) = (Size::default(), self.moves());
        size.add(&self.line("", Move::new(1, Peg::A, Peg::C)), &moves);
        size.bytes = self.bytes_without_steps(disks)
            + digits_in(&self.steps) * self.template.count(Field::Step);
        (size, Tally { moves, ..Tally::default() })
    }

    /// Takes each line to be as long, and as far indented, as its kind can be.
    fn size_with_calls(&self, trace: &Trace, disks: Disk) -> (Size, Tally) {
        let (mut size, tally) = (Size::default(), self.tally(trace));
        let (call, last) = (Tower { disks, from: Peg::A, to: Peg::C }, self.steps.end());
        let longest_range = last.clone()..=last.clone();
        size.add(trace.line(call, None, self.names).as_bytes(), &tally.opened);
        size.add(trace.line(call, Some(&longest_range), self.names).as_bytes(), &tally.closed);
        size.add(&self.line(&last.to_string(), Move::new(1, Peg::A, Peg::C)), &tally.moves);
        size.bytes += &size.lines * INDENT * tally.deepest;
        (size, tally)
    }

    /// The length of the longest line that a small disk's move can have.
    pub(super) fn longest_line(&self) -> usize {
        let peg = Peg::all().max_by_key(|&peg| self.names[peg].len()).unwrap_or(Peg::A);
        self.line(&self.steps.end().to_string(), Move::new(10, peg, peg)).len()
    }

    fn line(&self, step: &str, made: Move) -> Vec<u8> {
        let mut text = Vec::new();
        let line = Line { step: step.as_bytes(), made, names: self.names, position: None };
        self.template.render(line, &mut text, |_| ());
        text
    }

    fn bytes_without_steps(&self, disks: Disk) -> BigUint {
        // The bytes of every tower, by its disks, its first peg and its last.
        let mut towers: Vec<[[BigUint; PEGS]; PEGS]> = vec![Default::default(); disks as usize + 1];
        let bytes = |towers: &[[[BigUint; PEGS]; PEGS]], leg| match leg {
            Leg::Move(made) => BigUint::from(self.line("", made).len()),
            Leg::Tower(t) => towers[t.disks as usize][t.from.index()][t.to.index()].clone(),
        };
        let legs = self.solution.legs_in(&self.steps);
        let tallest = legs.iter().map(|leg| leg.length().bits() as Disk).max().unwrap_or(0);
        for disks in 1..=tallest {
            for from in Peg::all() {
                for to in Peg::all().filter(|&to| to != from) {
                    let parts = Tower { disks, from, to }.parts();
                    let total = parts.map(|part| bytes(&towers, part)).sum();
                    towers[disks as usize][from.index()][to.index()] = total;
                }
            }
        }
        legs.into_iter().map(|leg| bytes(&towers, leg)).sum()
    }

    fn tally(&self, trace: &Trace) -> Tally {
        let mut tally = Tally::default();
        let Ok(()) = self.solution.walk::<Infallible>(&self.steps, |node| {
            let Leg::Tower(tower) = node.leg else {
                tally.moves += 1u8;
                return Ok(Next::Over);
            };
            if !node.whole && trace.opens(tower, node.depth) {
                tally.opened += 1u8;
                return Ok(Next::Into);
            }
            // The calls form a full binary tree, and each opened one holds a move.
            let levels = trace.levels_at(tower, node.depth);
            let opened = tower_moves(if levels == tower.disks { levels } else { levels - 1 });
            tally.closed += tower_moves(levels) - &opened;
            tally.moves += &opened;
            tally.opened += opened;
            tally.deepest = tally.deepest.max(node.depth + levels);
            Ok(Next::Over)
        });
        tally
    }
}

/// The digits it takes to write all these numbers: each has one for every power of ten it reaches.
fn digits_in(steps: &Steps) -> BigUint {
    let powers = std::iter::successors(Some(BigUint::ONE), |power| Some(power * 10u8));
    let reached = powers.take_while(|power| power <= steps.end());
    reached.map(|power| steps.end() + 1u8 - (&power).max(steps.start())).sum()
}
