//! How long a listing will be, found without writing it.

use std::collections::HashMap;
use std::convert::Infallible;

use num_bigint::BigUint;

use super::template::LineValues;
use super::trace::{INDENT, opens};
use super::{Field, Listing};
use crate::puzzle::{Move, Peg};
use crate::solve::{Leg, Next, Steps, Tower};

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

/// What a listing shows of some legs: so many moves, and so many calls, opened or not.
#[derive(Clone, Default)]
pub(super) struct Tally {
    moves: BigUint,
    /// The bytes of those moves' lines, without `{step}` and `{position}`.
    bytes: BigUint,
    opened: BigUint,
    closed: BigUint,
    /// The most calls around any line.
    depth: u32,
}

impl Tally {
    fn add(&mut self, other: &Tally, deeper: u32) {
        self.moves += &other.moves;
        self.bytes += &other.bytes;
        self.opened += &other.opened;
        self.closed += &other.closed;
        self.depth = self.depth.max(other.depth + deeper);
    }

    /// A picture comes first, and after each move and each closed call.
    pub fn pictures(&self) -> BigUint {
        &self.moves + &self.closed + 1u8
    }
}

impl Listing<'_> {
    /// Measures it, in time that does not depend on its length.
    pub fn size(&self) -> Size {
        // A third of the way along, the disks are spread over the pegs as they usually are.
        let typical = self.solution.position_after(&(self.steps.start() + self.moves() / 3u8));
        let (mut size, tally) = (Size::default(), self.tally());
        size.add(&self.line("", Move::new(1, Peg::A, Peg::C)), &tally.moves);
        let digits = digits_in(&self.steps) * &tally.moves / self.moves().max(BigUint::ONE);
        size.bytes = &tally.bytes
            + digits * self.template.count(Field::Step)
            + &tally.moves * typical.to_string().len() * self.template.count(Field::Position);
        if let Some(trace) = &self.trace {
            // Each line is taken to be as long, and as far indented, as its kind can be.
            let call = Tower::new(typical.board(), typical.disks(), Peg::A, Peg::C);
            let longest_range = self.steps.end().clone()..=self.steps.end().clone();
            for (steps, times) in [(None, &tally.opened), (Some(&longest_range), &tally.closed)] {
                size.add((trace.line(call, steps, self.names) + "\n").as_bytes(), times);
            }
            size.bytes += &size.lines * INDENT * tally.depth;
        }
        if let Some(picture) = &self.picture {
            size.add(picture.frame(&typical, None).as_bytes(), &tally.pictures());
        }
        if let Some(header) = self.header() {
            size.add(format!("{header}\n").as_bytes(), &BigUint::ONE);
        }
        size
    }

    /// Whether its [size](Listing::size) gives the bytes exactly, and not as an estimate.
    pub fn has_an_exact_size(&self) -> bool {
        self.trace.is_none() && self.picture.is_none() && !self.template.shows_positions()
    }

    /// About the most that a small disk's move can take, with its share of the calls in a trace.
    pub(super) fn most_bytes_for_a_move(&self) -> usize {
        let peg = self.names.pegs().max_by_key(|&peg| self.names[peg].len()).unwrap_or(Peg::A);
        let line = self.line(&self.steps.end().to_string(), Move::new(10, peg, peg)).len();
        let Some(trace) = &self.trace else { return line };
        let call = Tower::new(self.solution.board(), 2, Peg::A, Peg::C);
        let indent = INDENT * self.deepest_call();
        line + trace.line(call, None, self.names).len() + 2 * indent
    }

    /// The first move of a tower lies deepest in its calls.
    fn deepest_call(&self) -> usize {
        let mut depth = 0;
        let first = self.steps.start();
        let Ok(()) = self.solution.walk::<Infallible>(&(first.clone()..=first.clone()), |node| {
            depth = node.depth;
            Ok(Next::Into)
        });
        depth as usize
    }

    fn line(&self, step: &str, made: Move) -> Vec<u8> {
        let mut text = Vec::new();
        let line = LineValues { step: step.as_bytes(), made, names: self.names, stacks: None };
        self.template.render(line, &mut text, |_| ());
        text
    }

    pub(super) fn tally(&self) -> Tally {
        let levels = self.trace.as_ref().map_or(u32::MAX, |trace| trace.levels);
        let (mut tally, mut known) = (Tally::default(), HashMap::new());
        let Ok(()) = self.solution.walk::<Infallible>(&self.steps, |node| {
            let levels = levels - node.depth;
            if !node.whole && matches!(node.leg, Leg::Tower(tower) if opens(tower, levels)) {
                tally.opened += 1u8;
                return Ok(Next::Into);
            }
            tally.add(self.tally_of(node.leg, levels, &mut known), node.depth);
            Ok(Next::Over)
        });
        tally
    }

    /// The same calls recur throughout the tree, so each is worked out once.
    fn tally_of<'k>(
        &self,
        leg: Leg,
        levels: u32,
        known: &'k mut HashMap<(Leg, u32), Tally>,
    ) -> &'k Tally {
        // Each level has fewer disks than the last, so more levels than disks change nothing.
        let key = (leg, if let Leg::Tower(tower) = leg { levels.min(tower.disks) } else { 0 });
        if !known.contains_key(&key) {
            let mut tally = Tally::default();
            match leg {
                Leg::Move(made) => {
                    (tally.moves, tally.bytes) = (BigUint::ONE, self.line("", made).len().into())
                }
                Leg::Tower(tower) if !opens(tower, levels) => tally.closed = BigUint::ONE,
                Leg::Tower(tower) => {
                    tally.opened = BigUint::ONE;
                    for part in tower.parts() {
                        tally.add(self.tally_of(part, levels - 1, known), 1);
                    }
                }
            }
            known.insert(key, tally);
        }
        &known[&key]
    }
}

/// The digits it takes to write all these numbers: each has one for every power of ten it reaches.
fn digits_in(steps: &Steps) -> BigUint {
    let powers = std::iter::successors(Some(BigUint::ONE), |power| Some(power * 10u8));
    let reached = powers.take_while(|power| power <= steps.end());
    reached.map(|power| steps.end() + 1u8 - (&power).max(steps.start())).sum()
}
