//! The writer that keeps pace with a pipe, by not formatting the same lines twice.
//!
//! A solution makes the same few small calls over and over, and their lines differ only in the
//! step numbers. So each is rendered once into a [`Block`], which is restamped and written again.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io::{self, Write};

use super::buffer::Buffer;
use super::counter::Counter;
use super::template::LineValues;
use super::{Field, Listing};
use crate::solve::{Leg, Tower};

/// On three pegs a handful of blocks take turns, and should stay in the processor's cache.
const BLOCK_BYTES: usize = 256 << 10;
/// With more pegs there are hundreds, as a call's disks and pegs can be so many more.
const BLOCK_BYTES_WITH_MORE_PEGS: usize = 12 << 10;
const MOST_BYTES_KEPT: usize = 3 << 20;

/// A step's last eight digits are stamped as one word. Those before them rarely change.
const STAMP: usize = size_of::<u64>();
/// Spare bytes before a block's lines, so that a word ends wherever a step does. With too few, the
/// lines land in a pipe just after their own place in a page, which some processors copy slowly.
const MARGIN: usize = 512;
/// The word is put together from two halves of four digits, which have so many values.
const HALF_VALUES: usize = 10_000;

pub(super) fn write(listing: &Listing, out: &mut dyn Write) -> io::Result<()> {
    let more_pegs = listing.solution.board().pegs().len() > 3;
    let bytes = if more_pegs { BLOCK_BYTES_WITH_MORE_PEGS } else { BLOCK_BYTES };
    write_in_blocks(listing, bytes / listing.longest_line(), out)
}

fn write_in_blocks(listing: &Listing, most_lines: usize, out: &mut dyn Write) -> io::Result<()> {
    let (mut buffer, mut counter) = (Buffer::new(out), Counter::new(listing.steps.start()));
    let mut blocks = Blocks { listing, most_lines, kept: HashMap::new(), bytes: 0, halves: vec![] };
    // The next leg is on top.
    let (mut ahead, mut next_line) = (listing.solution.legs_in(&listing.steps), Vec::new());
    ahead.reverse();
    while let Some(leg) = ahead.pop() {
        match leg {
            Leg::Move(_) => {
                render(listing, leg, &mut counter, &mut buffer.text, |_| ());
                buffer.flush_if_full()?;
            }
            Leg::Tower(tower) => match blocks.lines_of(tower, &mut counter) {
                Some(lines) => {
                    // With the next move a block has 2ⁿ lines, which can align a file's writes.
                    next_line.clear();
                    if let Some(next) = ahead.pop_if(|next| matches!(next, Leg::Move(_))) {
                        render(listing, next, &mut counter, &mut next_line, |_| ());
                    }
                    buffer.pass_on([lines, &next_line])?;
                }
                None => ahead.extend(tower.parts().rev()),
            },
        }
    }
    buffer.flush()
}

fn render(
    listing: &Listing,
    leg: Leg,
    counter: &mut Counter,
    text: &mut Vec<u8>,
    mut step_ends: impl FnMut(usize),
) {
    let Ok(()) = leg.try_for_each::<Infallible>(&mut |made| {
        let line = LineValues { step: counter.digits(), made, names: listing.names, stacks: None };
        listing.template.render(line, text, &mut step_ends);
        counter.add(1);
        Ok(())
    });
}

struct Blocks<'a> {
    listing: &'a Listing<'a>,
    most_lines: usize,
    kept: HashMap<Tower, Block>,
    /// Rendered since `kept` was last emptied.
    bytes: usize,
    /// `0000` to `9999`, filled when first needed.
    halves: Vec<u32>,
}

/// The lines of one small call.
#[derive(Default)]
struct Block {
    /// The lines, after a [`MARGIN`].
    text: Vec<u8>,
    lines: usize,
    /// For each `{step}` of the template, where the word that it ends begins in each line.
    stamps: Vec<Vec<u32>>,
    /// The first line's step as rendered, if the last line's could be stamped from it.
    rendered_at: Vec<u8>,
}

impl Blocks<'_> {
    /// The lines of a call that starts at `counter`, which moves past them, if the call is small.
    fn lines_of(&mut self, tower: Tower, counter: &mut Counter) -> Option<&[u8]> {
        if self.bytes > MOST_BYTES_KEPT {
            (self.kept, self.bytes) = Default::default();
        }
        let block = match self.kept.entry(tower) {
            std::collections::hash_map::Entry::Occupied(kept) => kept.into_mut(),
            vacant => {
                let lines = usize::try_from(Leg::Tower(tower).length()).ok();
                let lines = lines.filter(|&lines| lines <= self.most_lines)?;
                vacant.or_insert(Block { lines, ..Block::default() })
            }
        };
        let mut first = counter.clone();
        counter.add(block.lines);
        let fields = self.listing.template.count(Field::Step);
        let uniform = restampable(first.digits(), counter.digits());
        if block.text.is_empty()
            || fields > 0 && !(uniform && restampable(&block.rendered_at, first.digits()))
        {
            block.rendered_at = if uniform { first.digits().to_vec() } else { Vec::new() };
            self.bytes -= block.text.len();
            block.render(self.listing, tower, fields, &mut first);
            self.bytes += block.text.len();
        } else if fields > 0 {
            if self.halves.is_empty() {
                self.halves = (0..HALF_VALUES).map(half).collect();
            }
            block.stamp(first.digits(), &self.halves);
        }
        Some(&block.text[MARGIN..])
    }
}

impl Block {
    fn render(&mut self, listing: &Listing, tower: Tower, fields: usize, counter: &mut Counter) {
        self.text.resize(MARGIN, 0);
        self.text.reserve_exact(self.lines * listing.longest_line());
        self.stamps = (0..fields).map(|_| Vec::with_capacity(self.lines)).collect();
        let mut met = 0;
        render(listing, Leg::Tower(tower), counter, &mut self.text, |end| {
            self.stamps[met % fields].push((end - STAMP) as u32);
            met += 1;
        });
    }

    /// Renumbers the lines from `first` on.
    fn stamp(&mut self, first: &[u8], halves: &[u32]) {
        let stamped = &first[first.len().saturating_sub(STAMP)..];
        let value = stamped.iter().fold(0, |value, digit| value * 10 + usize::from(digit - b'0'));
        // A shorter step leaves the word's first bytes as they are.
        let digits = u64::MAX << (8 * (STAMP - stamped.len()));
        let text = &mut self.text[..];
        for mut stamps in self.stamps.iter().map(Vec::as_slice) {
            let (mut high, mut low) = (value / HALF_VALUES, value % HALF_VALUES);
            while !stamps.is_empty() {
                let (run, rest) = stamps.split_at(stamps.len().min(HALF_VALUES - low));
                let head = u64::from(halves[high]);
                let last = text.len() - STAMP;
                for (&at, &tail) in run.iter().zip(&halves[low..]) {
                    // The `min` changes nothing, and spares the checks of both bounds.
                    let word = &mut text[last.min(at as usize)..][..STAMP];
                    let mut new = head | u64::from(tail) << 32;
                    if digits != u64::MAX {
                        let old = u64::from_le_bytes((&*word).try_into().expect("it is a word"));
                        new = old & !digits | new & digits;
                    }
                    word.copy_from_slice(&new.to_le_bytes());
                }
                (stamps, high, low) = (rest, high + 1, 0);
            }
        }
    }
}

/// Whether a stamp can turn one step number into the other.
fn restampable(one: &[u8], other: &[u8]) -> bool {
    let kept = one.len().saturating_sub(STAMP);
    one.len() == other.len() && one[..kept] == other[..kept]
}

fn half(value: usize) -> u32 {
    u32::from_le_bytes([1000, 100, 10, 1].map(|place| b'0' + (value / place % 10) as u8))
}

#[cfg(test)]
mod tests;
