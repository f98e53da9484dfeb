//! The fast path: the exact bytes of a move that has been read, with holes for its values.

use std::ops::Range;

use super::layout::Match;
use crate::check::model::{Route, WrittenMove};
use crate::check::text::PegNames;
use crate::puzzle::Peg;
use crate::text::fold;
use crate::write::{Field, Piece};

/// In bytes: a move that is longer takes the plain path.
const WIDTH: usize = 128;
/// In bytes: so much is compared at once, and most moves have no more.
const HALF: usize = WIDTH / 2;
/// In digits: so many are read at once, as the bytes of one number. That is all of 26 disks' steps.
const DIGITS: usize = size_of::<u64>();

#[derive(PartialEq)]
pub struct Stencil {
    bytes: [u8; WIDTH],
    /// The bits of each byte that have to be the same.
    mask: [u8; WIDTH],
    length: usize,
    ends: [Hole; 2],
    disk: Option<Hole>,
    step: Option<Hole>,
    /// Whether a position follows, up to the end of the line.
    has_a_position: bool,
    pub ends_its_line: bool,
}

/// Its numbers are so small that they need no test of bounds.
#[derive(Clone, Copy, PartialEq)]
struct Hole {
    start: u8,
    length: u8,
}

impl Hole {
    #[inline(always)]
    fn start(self) -> usize {
        usize::from(self.start) % WIDTH
    }

    fn range(self) -> Range<usize> {
        self.start()..self.start() + usize::from(self.length)
    }
}

/// The start of a text, with room to read the last hole's digits at once.
type Window = [u8; WIDTH + DIGITS];

impl Stencil {
    /// For the `bytes` from a move's start to the next one's, or through the end of its line.
    pub fn of(found: &Match, bytes: &[u8]) -> Option<Stencil> {
        let (raw, clean) = (str::from_utf8(bytes).ok()?, &found.line[found.range.start..]);
        // Cleaning has changed the width of characters, and taken the colours from between them.
        let characters = uncoloured_characters(raw);
        let kept = String::from_iter(characters.iter().map(|it| &raw[it.clone()]));
        // A code that is cut short is cleaned in another way.
        if !fold(&kept).starts_with(clean) {
            return None;
        }
        let count = |at: usize| clean[..at - found.range.start].chars().count();
        let end_at = |at: usize| count(at).checked_sub(1).map_or(0, |last| characters[last].end);
        let in_bytes = |span: &Range<usize>| characters[count(span.start)].start..end_at(span.end);
        let hole = |field| {
            let bytes = in_bytes(&found.spans[found.pattern.place_of(field)?]);
            Some(Hole { start: bytes.start as u8, length: bytes.len() as u8 })
        };
        let fields =
            found.pattern.pieces.iter().zip(found.spans).filter(|it| it.0.text().is_none());
        let (last, last_span) = fields.clone().next_back()?;
        let is_open = matches!(last, Piece::Field(Field::Position | Field::Any));
        let fixed = end_at(if is_open { last_span.start } else { found.range.end });
        // Digits that are read by no field are a position, once a space has ended the move.
        let has_a_position =
            is_open || found.line[found.range.end..].contains(|it: char| it.is_ascii_digit());
        if has_a_position && !is_open && (found.pattern.is_bare || bytes[fixed] != b' ') {
            return None;
        }
        let length = if has_a_position { fixed + usize::from(!is_open) } else { bytes.len() };
        let has_a_colour =
            |span: &Range<usize>| !span.is_empty() && bytes[in_bytes(span)].contains(&b'\x1B');
        if length > WIDTH || fields.clone().any(|(_, span)| has_a_colour(span)) {
            return None;
        }
        let mut mask = std::array::from_fn(|at| if at < length { u8::MAX } else { 0 });
        for (_, span) in fields.filter(|it| *it.0 == Piece::Field(Field::Number)) {
            mask[in_bytes(span)].fill(0xF0);
        }
        let (disk, step) = (hole(Field::Disk), hole(Field::Step));
        let ends = [hole(Field::From)?, hole(Field::To)?];
        ends.iter().chain(&disk).chain(&step).for_each(|it| mask[it.range()].fill(0));
        let ends_its_line = bytes.ends_with(b"\n");
        let bytes = std::array::from_fn(|at| bytes.get(at).unwrap_or(&0) & mask[at]);
        (!found.pattern.repeats_a_field() && (ends_its_line || !has_a_position)).then_some(
            Stencil { bytes, mask, length, ends, disk, step, has_a_position, ends_its_line },
        )
    }

    /// The move that a text begins with, and the text after it.
    #[inline(always)]
    pub fn read<'t>(
        &self,
        text: &'t [u8],
        names: &NameTable,
    ) -> Option<(WrittenMove<'static>, &'t [u8])> {
        let (rest, near_the_end) = (text.get(self.length..)?, &mut None);
        let start = text.first_chunk().unwrap_or_else(|| near_the_end.insert(padded(text)));
        if !self.fits(start, 0) || self.length > HALF && !self.fits(start, HALF) {
            return None;
        }
        let [from, to] = self.ends;
        let route = Route { from: names.find(start, from)?, to: names.find(start, to)? };
        let written = WrittenMove {
            route: Ok(route),
            disk: number_if_any(start, self.disk)?,
            step: number_if_any(start, self.step)?,
        };
        Some((written, if self.has_a_position { after_a_position(rest)? } else { rest }))
    }

    /// Whether the half of a text that begins at `start` is the same outside the holes.
    #[inline(always)]
    fn fits(&self, text: &Window, start: usize) -> bool {
        let difference = |at: usize| (text[at] & self.mask[at]) ^ self.bytes[at];
        (start..start + HALF).fold(0, |all, at| all | difference(at)) == 0
    }
}

/// Where each character stands that is no part of a colour's code.
fn uncoloured_characters(text: &str) -> Vec<Range<usize>> {
    let (mut characters, mut is_in_a_code) = (Vec::new(), false);
    for (at, character) in text.char_indices() {
        if is_in_a_code || text[at..].starts_with("\x1B[") {
            is_in_a_code = !character.is_ascii_alphabetic();
        } else {
            characters.push(at..at + character.len_utf8());
        }
    }
    characters
}

#[cold]
fn padded(text: &[u8]) -> Window {
    std::array::from_fn(|at| text.get(at).copied().unwrap_or(0))
}

/// The pegs by the exact bytes of their names.
pub struct NameTable {
    of_one_byte: [Option<Peg>; 256],
    all: Vec<(String, Peg)>,
}

impl NameTable {
    pub fn of(names: &PegNames) -> NameTable {
        let all = Vec::from_iter(names.all().map(String::from).zip(names.names.pegs()));
        let mut of_one_byte = [None; 256];
        for (name, peg) in all.iter().filter(|(name, _)| name.len() == 1) {
            of_one_byte[usize::from(name.as_bytes()[0])] = Some(*peg);
        }
        NameTable { of_one_byte, all }
    }

    #[inline(always)]
    fn find(&self, text: &Window, hole: Hole) -> Option<Peg> {
        if hole.length == 1 {
            return self.of_one_byte[usize::from(text[hole.start()])];
        }
        let is_it = |name: &str| name.bytes().eq(text[hole.range()].iter().copied());
        self.all.iter().find(|(name, _)| is_it(name)).map(|it| it.1)
    }
}

#[inline(always)]
fn number_if_any(text: &Window, hole: Option<Hole>) -> Option<Option<u64>> {
    let Some(hole) = hole else { return Some(None) };
    number(text, hole).map(Some)
}

/// `None` unless the `hole` has only digits.
#[inline(always)]
fn number(text: &Window, hole: Hole) -> Option<u64> {
    let length = usize::from(hole.length);
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    if length == 1 {
        return char::from(text[hole.start()]).to_digit(10).map(u64::from);
    } else if length > DIGITS {
        let digits = Some(&text[hole.range()]).filter(|it| it[0] != b'+')?;
        return str::from_utf8(digits).ok()?.parse().ok();
    }
    let bytes = u64::from_le_bytes(*text[hole.start()..].first_chunk()?);
    let digits = (bytes ^ (EACH_BYTE * u64::from(b'0'))) << (8 * (DIGITS - length));
    if (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some((fours & 0xFFFF) * 10_000 + (fours >> 32))
}

fn after_a_position(text: &[u8]) -> Option<&[u8]> {
    let length = text.iter().position(|it| !matches!(it, b','..=b'9' | b' ' | b'\r'))?;
    text[length..]
        .strip_prefix(b"\n")
        .filter(|_| !text[..length.saturating_sub(1)].contains(&b'\r'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_that_are_read_at_once_have_their_plain_value() {
        for digits in ["0", "7", "09", "1234567", "99999999", "100000000", "1:", "/5", "12步", "x"]
        {
            let text = format!("#{digits}9 and more text");
            assert_eq!(
                number(&padded(text.as_bytes()), Hole { start: 1, length: digits.len() as u8 }),
                digits.parse().ok()
            );
        }
    }
}
