//! A line that has been understood, with slots where its pegs and numbers were.
//!
//! It is only a short cut: a line that fits means what the general rule would make of it, and any
//! other line goes to that rule.

use super::judge::Claim;
use super::vocabulary::Vocabulary;
use crate::puzzle::{Disk, Peg};
use crate::write::{Field, Piece, Template};

pub(super) struct Pattern {
    /// Each slot with the text before it.
    slots: Vec<(Text, Field)>,
    tail: Text,
    /// The pegs by the byte of their name, if every name is one byte.
    by_byte: Option<Box<[Option<Peg>; 256]>>,
    spellings: Vec<(String, Peg)>,
}

/// Fixed text, which is mostly short enough to be compared as one integer.
struct Text {
    bytes: Vec<u8>,
    head: u128,
    mask: u128,
}

impl Pattern {
    pub fn new(template: &Template, vocabulary: &Vocabulary) -> Pattern {
        let (mut slots, mut before) = (Vec::new(), "");
        for piece in &template.pieces {
            match piece {
                Piece::Text(text) => before = text,
                Piece::Field(field) => slots.push((Text::new(std::mem::take(&mut before)), *field)),
            }
        }
        let spellings = vocabulary.spellings.clone();
        let by_byte = spellings.iter().all(|(name, _)| name.len() == 1).then(|| {
            let named = |byte| vocabulary.find(char::from(byte as u8).encode_utf8(&mut [0; 4]));
            Box::new(std::array::from_fn(named))
        });
        Pattern { slots, tail: Text::new(before), by_byte, spellings }
    }

    /// The move that `bytes` begin with, and what follows it.
    #[inline(always)]
    pub fn read<'a>(&self, mut bytes: &'a [u8]) -> Option<(Claim, &'a [u8])> {
        let mut claim = Claim { from: Peg::A, to: Peg::A, disk: None, step: None };
        for (before, field) in &self.slots {
            bytes = before.strip(bytes)?;
            match field {
                Field::From => claim.from = self.peg(&mut bytes)?,
                Field::To => claim.to = self.peg(&mut bytes)?,
                Field::Disk => claim.disk = Some(Disk::try_from(number(&mut bytes)?).ok()?),
                Field::Step => claim.step = Some(long_number(&mut bytes)?),
                Field::Position => return None,
            }
        }
        Some((claim, self.tail.strip(bytes)?))
    }

    #[inline]
    fn peg(&self, bytes: &mut &[u8]) -> Option<Peg> {
        if let Some(by_byte) = &self.by_byte {
            return by_byte[usize::from(*bytes.split_off_first()?)];
        }
        let (name, peg) = self.spellings.iter().find(|(name, _)| {
            bytes.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name.as_bytes()))
        })?;
        *bytes = &bytes[name.len()..];
        Some(*peg)
    }
}

impl Text {
    fn new(text: &str) -> Text {
        let pack = |byte: &dyn Fn(&u8) -> u8| {
            u128::from_le_bytes(std::array::from_fn(|i| text.as_bytes().get(i).map_or(0, byte)))
        };
        Text { bytes: text.into(), head: pack(&|&byte| byte), mask: pack(&|_| u8::MAX) }
    }

    #[inline]
    fn strip<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        match bytes.first_chunk() {
            Some(&head) if self.bytes.len() <= head.len() => {
                (u128::from_le_bytes(head) & self.mask == self.head)
                    .then(|| &bytes[self.bytes.len()..])
            }
            _ => bytes.strip_prefix(&self.bytes[..]),
        }
    }
}

/// A number too large for this goes to the general rule.
#[inline]
fn number(bytes: &mut &[u8]) -> Option<u64> {
    let (mut value, mut digits) = (0u64, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(digits) {
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        digits += 1;
    }
    *bytes = &bytes[digits..];
    (1..=u64::MAX.ilog10() as usize).contains(&digits).then_some(value)
}

/// [`number`], with up to eight digits taken at once, as steps hold most of a list's digits.
#[inline]
fn long_number(bytes: &mut &[u8]) -> Option<u64> {
    let each = |byte| u64::from_le_bytes([byte; 8]);
    let Some(&head) = bytes.first_chunk() else { return number(bytes) };
    let values = u64::from_le_bytes(head) ^ each(b'0');
    let above_nine = (values | values.wrapping_add(each(0x80 - 10))) & each(0x80);
    let digits = above_nine.trailing_zeros() as usize / 8;
    if digits == 0 || bytes.get(digits).is_some_and(u8::is_ascii_digit) {
        return number(bytes);
    }
    *bytes = &bytes[digits..];
    // Neighbours join into numbers of two digits, then four, then eight.
    let ones = values << (8 * (head.len() - digits));
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    Some((fours & 0xffff) * 10_000 + (fours >> 32))
}

#[cfg(test)]
mod tests {
    use super::{long_number, number};

    #[test]
    fn eight_digits_at_once_read_as_they_do_one_by_one() {
        for digits in ["98765432109876543210", "99999999999999999999", "00000001000000000000"] {
            for (length, next) in (0..=20).flat_map(|n| (0..=u8::MAX).map(move |next| (n, next))) {
                for rest in [&b""[..], b"12345678"] {
                    let text = [&digits.as_bytes()[..length], &[next], rest].concat();
                    let (mut fast, mut plain) = (&text[..], &text[..]);
                    assert_eq!((long_number(&mut fast), fast), (number(&mut plain), plain));
                }
            }
        }
    }
}
