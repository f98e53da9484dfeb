//! The writer that keeps pace with a pipe, by not formatting the same lines twice.
//!
//! Between two moves of the large disks, the tower of small disks changes pegs, and its lines are
//! the same each time but for their step numbers. So [`hanoi`] runs on the large disks alone, and
//! the small tower's lines are rendered once into a [`Block`], restamped and written again.

use std::io::{self, Write};

use super::counter::Counter;
use super::plain::Plain;
use super::template::Line;
use super::{Field, Listing};
use crate::puzzle::{Disk, Move, PEGS, Peg};
use crate::solve::{Leg, Tower, hanoi};

/// Three blocks take turns, and should stay in the processor's cache together.
const BLOCK_BYTES: usize = 256 << 10;
/// A step's last digits are stamped as two groups of four. Those before them rarely change.
const GROUP: usize = 4;
const GROUP_VALUES: usize = 10_000;

type Group = [u8; GROUP];

pub(super) fn write(listing: &Listing, out: &mut dyn Write) -> io::Result<()> {
    let small = (BLOCK_BYTES / listing.longest_line()).max(2).ilog2();
    write_in_blocks(listing, small, out)
}

fn write_in_blocks(listing: &Listing, small: Disk, out: &mut dyn Write) -> io::Result<()> {
    let plain = Plain::new(listing, out);
    let mut fast = Fast { listing, small, plain, blocks: Default::default(), groups: Vec::new() };
    for leg in listing.solution.legs_in(&listing.steps) {
        match leg {
            Leg::Tower(tower) if tower.disks > small => fast.tower(tower)?,
            _ => leg.try_for_each(&mut |made| fast.plain.step(made))?,
        }
    }
    fast.plain.flush()
}

struct Fast<'a> {
    listing: &'a Listing<'a>,
    /// The number of disks in a block's tower.
    small: Disk,
    plain: Plain<'a>,
    /// By the pegs that the small tower leaves and reaches.
    blocks: [[Block; PEGS]; PEGS],
    /// `0000` to `9999`, filled when first needed.
    groups: Vec<Group>,
}

/// The lines of one small tower.
#[derive(Default)]
struct Block {
    text: Vec<u8>,
    /// Where the tower's lines end in `text`; the large disk's line follows them.
    end: usize,
    /// For each `{step}` of the template, where it ends in each line.
    step_ends: Vec<Vec<u32>>,
    /// The step number that the first line was rendered with.
    rendered_at: Vec<u8>,
}

impl Fast<'_> {
    fn tower(&mut self, tower: Tower) -> io::Result<()> {
        let (small, mut resting) = (self.small, tower.from);
        hanoi(tower.disks - small, tower.from, tower.via(), tower.to, &mut |large| {
            let aside = Peg::spare(large.from, large.to);
            let from = std::mem::replace(&mut resting, aside);
            self.block(from, aside, Some(Move::new(large.disk + small, large.from, large.to)))
        })?;
        self.block(resting, tower.to, None)
    }

    /// Writes the small tower's moves, and then the large disk's.
    fn block(&mut self, from: Peg, to: Peg, large: Option<Move>) -> io::Result<()> {
        let tower = Leg::Tower(Tower { disks: self.small, from, to });
        let lines = (1 << self.small) - 1;
        let first = &self.plain.counter;
        let mut after = first.clone();
        after.add(lines);

        let numbered = self.listing.template.count(Field::Step) > 0;
        if numbered && !restampable(first.digits(), after.digits()) {
            tower.try_for_each(&mut |made| self.plain.step(made))?;
            return large.map_or(Ok(()), |made| self.plain.step(made));
        }

        let block = &mut self.blocks[from.index()][to.index()];
        if block.text.is_empty() || numbered && !restampable(&block.rendered_at, first.digits()) {
            block.render(self.listing, tower, first.clone());
        } else if numbered {
            if self.groups.is_empty() {
                self.groups = (0..GROUP_VALUES).map(group).collect();
            }
            block.stamp(first.digits(), &self.groups);
        }
        block.text.truncate(block.end);
        if let Some(made) = large {
            let names = self.listing.names;
            let line = Line { step: after.digits(), made, names, position: None };
            self.listing.template.render(line, &mut block.text, |_| ());
        }
        self.plain.write_block(&block.text, lines + usize::from(large.is_some()))
    }
}

impl Block {
    fn render(&mut self, listing: &Listing, tower: Leg, mut counter: Counter) {
        let fields = listing.template.count(Field::Step);
        self.text.clear();
        self.step_ends = vec![Vec::new(); fields];
        self.rendered_at = counter.digits().to_vec();
        let Ok(()) = tower.try_for_each::<std::convert::Infallible>(&mut |made| {
            let line = Line { step: counter.digits(), made, names: listing.names, position: None };
            let mut field = 0;
            listing.template.render(line, &mut self.text, |end| {
                self.step_ends[field].push(end as u32);
                field += 1;
            });
            counter.add(1);
            Ok(())
        });
        self.end = self.text.len();
    }

    /// Renumbers the lines from `first` on.
    fn stamp(&mut self, first: &[u8], groups: &[Group]) {
        let stamped = &first[first.len().saturating_sub(2 * GROUP)..];
        let value = stamped.iter().fold(0, |value, digit| value * 10 + usize::from(digit - b'0'));
        let width = stamped.len().clamp(GROUP, 2 * GROUP);
        for mut ends in self.step_ends.iter().map(Vec::as_slice) {
            let (mut high, mut low) = (value / GROUP_VALUES, value % GROUP_VALUES);
            while !ends.is_empty() {
                let (run, rest) = ends.split_at(ends.len().min(GROUP_VALUES - low));
                // A high group of under four digits goes in first, and the low one over its tail.
                let mut head = groups[high];
                head.rotate_left(2 * GROUP - width);
                for (&end, tail) in run.iter().zip(&groups[low..]) {
                    let digits = &mut self.text[end as usize - width..end as usize];
                    digits[..GROUP].copy_from_slice(&head);
                    digits[width - GROUP..].copy_from_slice(tail);
                }
                (ends, high, low) = (rest, high + 1, 0);
            }
        }
    }
}

/// Whether stamping the last two groups can turn one step number into the other.
fn restampable(one: &[u8], other: &[u8]) -> bool {
    let kept = one.len().saturating_sub(2 * GROUP);
    one.len() == other.len() && one.len() >= GROUP && one[..kept] == other[..kept]
}

fn group(value: usize) -> Group {
    [1000, 100, 10, 1].map(|place| b'0' + (value / place % 10) as u8)
}

#[cfg(test)]
mod tests;
