//! The lines of small calls, kept so that they need not be formatted twice.
//!
//! A solution makes the same few small calls over and over, and their lines differ only in the
//! step numbers. So each is rendered once into a [`Block`], which is restamped for its next use.

use std::collections::hash_map;
use std::convert::Infallible;

use rustc_hash::FxHashMap;

use super::cursor::Cursor;
use super::{Field, Listing, Template};
use crate::puzzle::{Names, Peg, Position};
use crate::solve::{Leg, Solution, Tower};

/// With more, the blocks would no longer stay in the processor's cache.
const MOST_BYTES_KEPT: usize = 3 << 20;

/// A step's last eight digits are stamped as one word. Those before them rarely change.
const STAMP: usize = size_of::<u64>();
/// Spare bytes before a block's lines, so that a word ends wherever a step does. With too few, the
/// lines land in a pipe just after their own place in a page, which some processors copy slowly.
const MARGIN: usize = 512;
/// The word is put together from two halves of four digits, which have so many values.
const HALF_VALUES: usize = 10_000;

/// The text of small calls in one template, for a reader to compare a list with.
pub(crate) struct CallTexts {
    /// A listing needs one, though a call's lines do not depend on it.
    solution: Solution,
    template: Template,
    names: Names,
    blocks: Blocks,
}

impl CallTexts {
    pub fn new(template: Template, names: Names) -> CallTexts {
        let start = Position::tower(1, Peg::A).expect("one disk makes a tower");
        let solution = Solution::between(&start, &start).expect("a position leads to itself");
        CallTexts { solution, template, names, blocks: Blocks::new(usize::MAX) }
    }

    /// Its lines, if the first has this `step`.
    pub fn of(&mut self, tower: Tower, step: u64) -> Option<&[u8]> {
        let CallTexts { solution, template, names, blocks } = self;
        let steps = step.into()..=step.into();
        let listing = Listing { solution, template, names, steps, picture: None, trace: None };
        blocks.lines_of(&listing, tower, 0, &mut Cursor::new(&listing, false))
    }
}

pub(super) struct Blocks {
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

impl Blocks {
    /// For calls of up to so many moves.
    pub fn new(most_moves: usize) -> Blocks {
        Blocks { most_moves, kept: FxHashMap::default(), bytes: 0, halves: Vec::new() }
    }

    /// The lines of a call that starts at the `cursor`, which moves past them, if the call is small.
    pub fn lines_of(
        &mut self,
        listing: &Listing,
        tower: Tower,
        depth: u32,
        cursor: &mut Cursor,
    ) -> Option<&[u8]> {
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
        let has_steps = listing.template.count(Field::Step) > 0;
        let is_uniform = restampable(first.digits(), cursor.counter.digits());
        let can_be_restamped = is_uniform && restampable(&block.rendered_at, first.digits());
        if block.text.is_empty() || has_steps && !can_be_restamped {
            block.rendered_at = if is_uniform { first.digits().to_vec() } else { Vec::new() };
            self.bytes -= block.text.len();
            cursor.counter = first;
            block.render(listing, tower, depth, cursor);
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
