//! The exact bytes around the values of a line that has been read, to read the like of it quickly.

use super::layout::Match;
use crate::check::model::{Route, WrittenMove};
use crate::check::text::PegNames;
use crate::puzzle::Peg;
use crate::write::{Field, Piece};

/// In digits: so many cannot overflow.
const LONGEST_NUMBER: usize = 18;

#[derive(PartialEq)]
pub struct Stencil {
    /// Each field, with the bytes before it.
    fields: Vec<(Literal, Field)>,
    /// What follows the last, with the line break.
    end: Literal,
    names: Vec<(Literal, Peg)>,
    /// For each byte, the peg that has it for its whole name.
    short_names: Box<[Option<Peg>; 256]>,
}

/// Bytes to compare with. If they are few, that takes one instruction and no call.
#[derive(PartialEq)]
struct Literal {
    bytes: Vec<u8>,
    word: u128,
    mask: u128,
}

impl Literal {
    fn new(bytes: &[u8]) -> Literal {
        let packed = |byte: fn(u8) -> u8| {
            bytes.iter().rfold(0, |word, &it| word << 8 | u128::from(byte(it)))
        };
        Literal { bytes: bytes.into(), word: packed(|it| it), mask: packed(|_| u8::MAX) }
    }

    #[inline(always)]
    fn strip<'t>(&self, text: &'t [u8]) -> Option<&'t [u8]> {
        match text.first_chunk() {
            Some(&start) if self.bytes.len() <= size_of::<u128>() => {
                (u128::from_le_bytes(start) & self.mask == self.word)
                    .then(|| &text[self.bytes.len()..])
            }
            _ => text.strip_prefix(&self.bytes[..]),
        }
    }
}

impl Stencil {
    /// For a move that opens its line. `bytes` are that line's before it was cleaned.
    pub fn of(found: &Match, bytes: &[u8], names: &PegNames) -> Option<Stencil> {
        let raw = str::from_utf8(bytes).ok()?;
        let line = raw.trim_ascii_end();
        // Cleaning has then changed only the width of characters.
        if found.range.start > 0 || line.chars().count() != found.line.chars().count() {
            return None;
        }
        let place = |at: usize| -> usize {
            line.chars().take(found.line[..at].chars().count()).map(char::len_utf8).sum()
        };
        let (mut fields, mut done) = (Vec::<(Literal, Field)>::new(), 0);
        for (piece, span) in found.pattern.pieces.iter().zip(found.spans) {
            let Piece::Field(field) = *piece else { continue };
            let is_last = span.end == found.line.len();
            let is_repeated = field != Field::Number && fields.iter().any(|it| it.1 == field);
            if is_repeated
                || matches!(field, Field::Word | Field::Cell)
                || field == Field::Any && !is_last
            {
                return None;
            }
            fields.push((Literal::new(&bytes[done..place(span.start)]), field));
            done = place(span.end);
        }
        let tail = &line[done..];
        if tail.contains(|it: char| it.is_ascii_digit()) {
            // Digits that are read by no field are a position, once a space has ended the move.
            let rest = tail.strip_prefix(' ').filter(|_| !found.pattern.is_bare)?;
            fields.push((Literal::new(b" "), Field::Position));
            done = line.len() - after_a_position(rest.as_bytes()).len();
        }
        let mut short_names = Box::new([None; 256]);
        let named = |name: &String| Some((Literal::new(name.as_bytes()), names.find(name)?));
        let names = Vec::from_iter(names.longest_first().iter().filter_map(named));
        if names.iter().all(|(name, _)| name.bytes.len() == 1) {
            names.iter().for_each(|(name, peg)| short_names[name.word as usize] = Some(*peg));
        }
        let end = Literal::new(&bytes[done..]);
        bytes.ends_with(b"\n").then_some(Stencil { fields, end, names, short_names })
    }

    /// The move in a text's first line, and the text after that line.
    #[inline(always)]
    pub fn read<'t>(&self, mut text: &'t [u8]) -> Option<(WrittenMove<'static>, &'t [u8])> {
        let (mut route, mut disk, mut step) = (Route { from: Peg::A, to: Peg::A }, None, None);
        for (before, field) in &self.fields {
            text = before.strip(text)?;
            match field {
                Field::From => (route.from, text) = self.peg(text)?,
                Field::To => (route.to, text) = self.peg(text)?,
                Field::Step => (step, text) = number(text)?,
                Field::Disk => (disk, text) = number(text)?,
                Field::Number => (_, text) = number(text)?,
                _ => text = after_a_position(text),
            }
        }
        Some((WrittenMove { route: Ok(route), disk, step }, self.end.strip(text)?))
    }

    #[inline(always)]
    fn peg<'t>(&self, text: &'t [u8]) -> Option<(Peg, &'t [u8])> {
        let (&first, rest) = text.split_first()?;
        match self.short_names[usize::from(first)] {
            Some(peg) => Some((peg, rest)),
            None => self.names.iter().find_map(|(name, peg)| Some((*peg, name.strip(text)?))),
        }
    }
}

#[inline(always)]
fn number(text: &[u8]) -> Option<(Option<u64>, &[u8])> {
    let (mut value, mut length) = (0u64, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(length) {
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        length += 1;
    }
    (1..=LONGEST_NUMBER).contains(&length).then(|| (Some(value), &text[length..]))
}

fn after_a_position(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|it| matches!(it, b'0'..=b'9' | b',' | b'/' | b' ')).count()..]
}
