//! The fast path: the exact bytes of a move that has been read, with holes for its values.

use std::ops::Range;

use regex::regex;

use crate::check::input::cleaned;
use crate::check::layout::{Match, Slot};
use crate::check::model::WrittenMove;
use crate::puzzle::{Names, Peg};
use crate::write::{Field, Piece, Template};

/// In bytes: a move that is longer takes the plain path.
const WIDTH: usize = 128;
/// In bytes: so much is compared at once, and most moves have no more.
const HALF: usize = WIDTH / 2;
/// In digits: so many are read at once, as the bytes of one number. That is all of 26 disks' steps.
const DIGITS: usize = size_of::<u64>();
/// The bits that the bytes of `0` to `9` have in common.
const SAME_IN_EVERY_DIGIT: u8 = 0xF0;

#[derive(PartialEq)]
pub struct Stencil {
    bytes: [u8; WIDTH],
    /// The bits of each byte that have to be the same.
    mask: [u8; WIDTH],
    length: usize,
    from: Option<Hole>,
    to: Hole,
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
    /// For the `raw` bytes of a text that holds just this move, with what parts it from the next.
    pub fn of(found: &Match, raw: &[u8]) -> Option<Stencil> {
        let raw = str::from_utf8(raw).ok()?;
        let position = position_after(found);
        let has_a_position = position.is_some();
        let length = position.map_or(Some(raw.len()), |it| before_cleaning(raw, it))?;
        if length > WIDTH || raw.ends_with('\r') {
            return None;
        }
        let mut mask = std::array::from_fn(|at| if at < length { u8::MAX } else { 0 });
        let mut holes = Vec::new();
        for (place, piece) in found.pattern.pieces.iter().enumerate() {
            let (slot, bits_that_stay) = match *piece {
                Piece::Field(it @ (Slot::From | Slot::To | Slot::Disk | Slot::Step)) => (it, 0),
                Piece::Field(Slot::Number) => (Slot::Number, SAME_IN_EVERY_DIGIT),
                _ => continue,
            };
            let (start, value) =
                (before_cleaning(raw, found.spans[place].start)?, found.piece(place));
            if !raw[start..].starts_with(value) || found.pattern.repeated_by(place).is_some() {
                return None;
            }
            mask.get_mut(start..start + value.len())?.fill(bits_that_stay);
            holes.push((slot, Hole { start: start as u8, length: value.len() as u8 }));
        }
        let hole = |slot| holes.iter().find(|it| it.0 == slot).map(|it| it.1);
        Some(Stencil {
            bytes: std::array::from_fn(|at| raw.as_bytes().get(at).unwrap_or(&0) & mask[at]),
            mask,
            length,
            from: hole(Slot::From),
            to: hole(Slot::To)?,
            disk: hole(Slot::Disk),
            step: hole(Slot::Step),
            has_a_position,
            ends_its_line: has_a_position || raw.ends_with('\n'),
        })
    }

    /// What writes lines of just its shape, if each is a whole line with no other values.
    pub fn template(&self) -> Option<Template> {
        let holes = [
            (self.from, Field::From),
            (Some(self.to), Field::To),
            (self.disk, Field::Disk),
            (self.step, Field::Step),
        ];
        let mut holes = Vec::from_iter(
            holes.into_iter().filter_map(|(hole, field)| Some((hole?.range(), field))),
        );
        holes.sort_by_key(|(range, _)| range.start);
        let text = |range: Range<usize>| {
            let is_fixed = self.mask.get(range.clone())?.iter().all(|&bits| bits == u8::MAX);
            if is_fixed { str::from_utf8(&self.bytes[range]).ok() } else { None }
        };
        let mut pieces = Vec::new();
        let mut done = 0;
        for (range, field) in holes {
            pieces.extend(Piece::of(text(done..range.start)?));
            pieces.push(Piece::Field(field));
            done = range.end;
        }
        pieces.extend(Piece::of(text(done..self.length)?.strip_suffix('\n')?));
        Some(Template { header: None, pieces })
    }

    /// The move that a text begins with, and the text after it.
    #[inline(always)]
    pub fn read<'t>(&self, text: &'t [u8], names: &NameTable) -> Option<(WrittenMove, &'t [u8])> {
        let (rest, near_the_end) = (text.get(self.length..)?, &mut None);
        let start = text.first_chunk().unwrap_or_else(|| near_the_end.insert(padded(text)));
        if !self.fits(start, 0) || self.length > HALF && !self.fits(start, HALF) {
            return None;
        }
        let from = match self.from {
            Some(hole) => Some(names.find(start, hole)?),
            None => None,
        };
        let written = WrittenMove {
            pegs: Ok((from, names.find(start, self.to)?)),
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

/// Where a position begins that ends a move's line.
fn position_after(found: &Match) -> Option<usize> {
    let position = regex!(" [,/0-9]*/[,/0-9]*$").find(found.line)?;
    let is_a_slot = found.pattern.pieces.last() == Some(&Piece::Field(Slot::Position));
    (is_a_slot || position.start() >= found.range().end).then_some(position.start() + 1)
}

/// Where a byte of the [`cleaned`] text stands in the `raw` one, if that is within a stencil.
fn before_cleaning(raw: &str, at: usize) -> Option<usize> {
    if cleaned(raw.as_bytes()) == raw {
        return Some(at);
    }
    let ends = Vec::from_iter((at..=WIDTH.min(raw.len())).filter(|&it| raw.is_char_boundary(it)));
    let later = ends.partition_point(|&end| cleaned(&raw.as_bytes()[..end]).len() <= at);
    ends[..later].last().copied()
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
    pub fn of(names: &Names) -> NameTable {
        let all = Vec::from_iter(names.pegs().map(|peg| (names[peg].to_owned(), peg)));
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
    let length = text.iter().position(|it| !matches!(it, b',' | b'/'..=b'9'))?;
    text[length..].strip_prefix(b"\n").or_else(|| text[length..].strip_prefix(b"\r\n"))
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
