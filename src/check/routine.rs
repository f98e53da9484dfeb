//! The fast path: most moves are written just like the one before, but for a few bytes.

use std::collections::HashSet;
use std::ops::Range;

use memchr::memchr;

use super::pattern::Match;
use super::style::{Style, indent};
use crate::puzzle::{Disk, Peg};

const WORD: usize = size_of::<u128>();
const LONGEST: usize = 8 * WORD;

/// One move, with holes for its disk, its pegs and the last digit
/// of its step. Those are one byte each, so the next move's bytes are compared all at once.
pub(super) struct Routine<'a> {
    style: &'a Style,
    bytes: [u8; LONGEST],
    mask: [u8; LONGEST],
    words: usize,
    /// The length of the move and the margin before it.
    pub stride: usize,
    pegs: [usize; 2],
    disk: Option<usize>,
    /// The disk that each digit stands for.
    disks: [Option<Disk>; 10],
    step: Range<usize>,
    last_digit: u8,
}

impl<'a> Routine<'a> {
    /// For moves like `found`, with so many bytes on either side of each that are just like its
    /// own.
    #[inline]
    pub fn like(found: &Match, margin: usize, text: &[u8], style: &'a Style) -> Option<Self> {
        let (previous, stride) = (found.span.start - margin, found.span.len() + margin);
        let length = stride + margin;
        if length > LONGEST || found.disk.len() > 1 || !style.has_one_byte_fields(found) {
            return None;
        }
        let (mut bytes, mut mask) = ([0; LONGEST], [0; LONGEST]);
        bytes[..length].copy_from_slice(&text[previous..][..length]);
        mask[..length].fill(u8::MAX);
        let within = |span: &Range<usize>| {
            span.start.saturating_sub(previous)..span.end.saturating_sub(previous)
        };
        let (pegs, step) =
            (found.pegs.each_ref().map(|(span, _)| span.start - previous), within(&found.step));
        let (disk, last) = (within(&found.disk).next(), step.clone().next_back());
        pegs.into_iter().chain(disk).chain(last).for_each(|hole| mask[hole] = 0);
        let (words, last_digit) = (length.div_ceil(WORD), last.map_or(0, |at| bytes[at]));
        let disks = std::array::from_fn(|digit| style.numbering.disk(digit as u64));
        Some(Routine { disks, style, bytes, mask, words, stride, pegs, disk, step, last_digit })
    }

    /// The move that `text` begins with, if it is written alike and numbered one higher.
    #[inline(always)]
    pub fn next(&mut self, text: &[u8]) -> Option<(Peg, Peg, Option<Disk>)> {
        let text: &[u8; LONGEST] = text.first_chunk()?;
        let byte = |at: usize| text[at % LONGEST];
        if !self.step.is_empty() {
            self.last_digit += 1;
            if self.last_digit > b'9' {
                let higher = &mut self.bytes[self.step.start..self.step.end - 1];
                let carried = higher.iter().rposition(|&digit| digit != b'9')?;
                higher[carried] += 1;
                higher[carried + 1..].fill(b'0');
                self.last_digit = b'0';
            }
            (byte(self.step.end - 1) == self.last_digit).then_some(())?;
        }
        let [found, wanted, mask] =
            [text, &self.bytes, &self.mask].map(|all| all.as_chunks::<WORD>().0);
        let half = |word: &[u8; WORD], half: usize| u64::from_ne_bytes(word.as_chunks().0[half]);
        let mut differences = [0; 2];
        for ((found, wanted), mask) in found.iter().zip(wanted).zip(mask).take(self.words) {
            for (i, difference) in differences.iter_mut().enumerate() {
                *difference |= (half(found, i) ^ half(wanted, i)) & half(mask, i);
            }
        }
        (differences[0] | differences[1] == 0).then_some(())?;
        let disk = match self.disk.map(byte) {
            Some(digit) => *self.disks.get(usize::from(digit.wrapping_sub(b'0')))?,
            None => None,
        };
        let peg = |end: usize| self.style.names.with_initial(byte(self.pegs[end]));
        Some((peg(0)?, peg(1)?, disk))
    }
}

/// Lines that were read in full and meant nothing. A trace has the same few again and again.
#[derive(Default)]
pub(super) struct IdleLines(HashSet<Box<[u8]>>);

impl IdleLines {
    const MOST: usize = 1 << 10;

    pub fn remember(&mut self, line: &[u8]) {
        if self.0.len() < IdleLines::MOST && line.len() <= 2 * LONGEST {
            self.0.insert(line.into());
        }
    }

    /// Goes from the end of a move past a position in digits, and past idle lines. Returns where
    /// the next move may begin, and how many lines further on that is.
    #[inline]
    pub fn pass(&self, text: &[u8], end: usize) -> Option<(usize, u64)> {
        let rest = |at: usize| Some(&text[at..at + memchr(b'\n', &text[at..])?]);
        let position = rest(end).filter(|rest| rest.first().is_none_or(|&byte| byte == b' '))?;
        let is_digits = |all, byte: &u8| all & (matches!(byte, b'/'..=b'9' | b',' | b' '));
        position.iter().fold(true, is_digits).then_some(())?;
        let (mut at, mut lines) = (end + position.len() + 1, 1);
        loop {
            at += indent(rest(at)?);
            match rest(at)? {
                line if !self.0.is_empty() && self.0.contains(line) => {
                    (at, lines) = (at + line.len() + 1, lines + 1)
                }
                _ => return Some((at, lines)),
            }
        }
    }
}
