//! The writer that keeps pace with a pipe, by not formatting the same lines twice.
//!
//! A solution makes the same few small calls over and over, and their lines differ only in the
//! step numbers. So each is rendered once into a [`Block`], which is restamped and written again.

use std::collections::hash_map;
use std::convert::Infallible;
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::buffer::Buffer;
use super::cursor::Cursor;
use super::trace::{Entry, Stretch};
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
    write_in_blocks(listing, bytes / listing.most_bytes_for_a_move(), out)
}

fn write_in_blocks(listing: &Listing, most_moves: usize, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer {
        listing,
        cursor: Cursor::new(listing, false),
        buffer: Buffer::new(out),
        blocks: Blocks {
            listing,
            most_moves,
            kept: FxHashMap::default(),
            bytes: 0,
            halves: vec![],
        },
    };
    listing.stretches(|stretch, depth| match stretch {
        Stretch::Line(entry) => writer.write_a_line(&entry, depth),
        Stretch::Whole(leg) => writer.write_a_leg(leg, depth),
    })?;
    writer.buffer.flush()
}

struct Writer<'a, 'w> {
    listing: &'a Listing<'a>,
    cursor: Cursor<'a>,
    buffer: Buffer<'w>,
    blocks: Blocks<'a>,
}

impl Writer<'_, '_> {
    fn write_a_line(&mut self, entry: &Entry, depth: u32) -> io::Result<()> {
        self.cursor.write(entry, depth, &mut self.buffer.text, |_| ());
        self.buffer.flush_if_full()
    }

    /// Opens its calls until they are small enough for a block.
    fn write_a_leg(&mut self, leg: Leg, depth: u32) -> io::Result<()> {
        // The next leg is on top.
        let mut ahead = vec![(leg, depth)];
        let mut next_line = Vec::new();
        while let Some((leg, depth)) = ahead.pop() {
            let tower = match leg {
                Leg::Move(made) => {
                    self.write_a_line(&Entry::Move(made), depth)?;
                    continue;
                }
                Leg::Tower(tower) => tower,
            };
            if let Some(lines) = self.blocks.lines_of(tower, depth, &mut self.cursor) {
                // With the next move a block has 2ⁿ lines, which can align a file's writes.
                next_line.clear();
                if let Some(&(Leg::Move(made), depth)) = ahead.last() {
                    ahead.pop();
                    self.cursor.write(&Entry::Move(made), depth, &mut next_line, |_| ());
                }
                self.buffer.pass_on([lines, &next_line])?;
            } else if let Some(trace) = &self.listing.trace {
                self.write_a_line(&Entry::Call { trace, tower, closed: None }, depth)?;
                ahead.extend(tower.parts().rev().map(|part| (part, depth + 1)));
            } else {
                ahead.extend(tower.parts().rev().map(|part| (part, depth)));
            }
        }
        Ok(())
    }
}

struct Blocks<'a> {
    listing: &'a Listing<'a>,
    most_moves: usize,
    /// Each by its call and its depth in a trace.
    kept: FxHashMap<(Tower, u32), Block>,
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
    moves: usize,
    /// For each `{step}` of the template, where the word that it ends begins in each move's line.
    stamps: Vec<Vec<u32>>,
    /// The first line's step as rendered, if the last line's could be stamped from it.
    rendered_at: Vec<u8>,
}

impl Blocks<'_> {
    /// The lines of a call that starts at the `cursor`, which moves past them, if the call is small.
    fn lines_of(&mut self, tower: Tower, depth: u32, cursor: &mut Cursor) -> Option<&[u8]> {
        if self.bytes > MOST_BYTES_KEPT {
            (self.kept, self.bytes) = Default::default();
        }
        let block = match self.kept.entry((tower, depth)) {
            hash_map::Entry::Occupied(kept) => kept.into_mut(),
            hash_map::Entry::Vacant(vacant) => {
                let moves = usize::try_from(Leg::Tower(tower).length()).ok();
                let moves = moves.filter(|&moves| moves <= self.most_moves)?;
                vacant.insert(Block { moves, ..Block::default() })
            }
        };
        let first = cursor.counter.clone();
        cursor.counter.add(block.moves);
        let has_steps = self.listing.template.count(Field::Step) > 0;
        let is_uniform = restampable(first.digits(), cursor.counter.digits());
        let can_be_restamped = is_uniform && restampable(&block.rendered_at, first.digits());
        if block.text.is_empty() || has_steps && !can_be_restamped {
            block.rendered_at = if is_uniform { first.digits().to_vec() } else { Vec::new() };
            self.bytes -= block.text.len();
            cursor.counter = first;
            block.render(self.listing, tower, depth, cursor);
            self.bytes += block.text.len();
        } else if has_steps {
            if self.halves.is_empty() {
                self.halves = (0..HALF_VALUES).map(half).collect();
            }
            block.stamp(first.digits(), &self.halves);
        }
        Some(&block.text[MARGIN..])
    }
}

impl Block {
    fn render(&mut self, listing: &Listing, tower: Tower, depth: u32, cursor: &mut Cursor) {
        let fields = listing.template.count(Field::Step);
        self.text.resize(MARGIN, 0);
        self.stamps = (0..fields).map(|_| Vec::with_capacity(self.moves)).collect();
        let mut steps_met = 0;
        let Ok(()) =
            listing.entries_of::<Infallible>(Leg::Tower(tower), depth, &mut |entry, depth| {
                cursor.write(&entry, depth, &mut self.text, |end| {
                    self.stamps[steps_met % fields].push((end - STAMP) as u32);
                    steps_met += 1;
                });
                Ok(())
            });
        self.text.shrink_to_fit();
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
