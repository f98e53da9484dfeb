//! Cutting text into words, numbers and marks.

use std::ops::Range;

use super::Sense::{self, *};
use super::lexicon::key;
use crate::puzzle;

/// Where Latin, other alphabets, hiragana, katakana, Chinese and Hangul end.
const SCRIPTS: [char; 6] = ['\u{250}', '\u{2E80}', '\u{30A0}', '\u{3400}', '\u{A000}', '\u{F000}'];
/// A letter of yet another script, to stand for a byte that is not UTF-8.
const UNDECODED: char = '\u{FFDA}';
/// They mean "from" and "to", but also begin the names of pegs, as in 起点 and 目标.
const CHINESE_ROLES: [&str; 5] = ["源", "起", "初", "目", "终"];
const CHINESE_CHARACTER_BYTES: usize = 3;
/// Above any step or disk, and low enough that ten times as much does not overflow.
const LARGEST_VALUE: u64 = 1 << 59;

/// A word, a number or a mark in its line.
pub struct Token<'a> {
    pub text: &'a [u8],
    pub span: Range<usize>,
    pub sense: Sense,
    /// The peg that has it for a name.
    pub peg: Option<puzzle::Peg>,
}

/// A token as wording: all numbers have one mask, and neither case nor a dash's length counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mask(u128);

impl Token<'_> {
    pub fn mask(&self) -> Mask {
        Mask(match self.sense {
            Number => 0,
            Mark | Arrow if self.text.is_ascii() => self.text[0].into(),
            _ => key(self.text),
        })
    }
}

/// The token or the blank that a text begins with.
pub struct Lexeme {
    pub length: usize,
    /// A blank has none.
    pub sense: Option<Sense>,
}

impl Lexeme {
    pub fn first(text: &[u8]) -> Lexeme {
        let Some(Character { value: first, length }) = Character::first(text) else {
            return Lexeme { length: 0, sense: None };
        };
        let meaning =
            |bytes: usize, otherwise| Some(Sense::of(&text[..bytes]).unwrap_or(otherwise));
        match first {
            _ if first.is_whitespace() => Lexeme { length, sense: None },
            '0'..='9' => Lexeme {
                length: run(text, |_, next, _| next.is_ascii_digit()),
                sense: Some(Number),
            },
            '<' if matches!(text.get(1), Some(b'-' | b'=')) => {
                Lexeme { length: 2, sense: Some(BackArrow) }
            }
            // Chinese has no spaces, so a word runs up to a character that has a part in a move's
            // wording. It means what its first character does.
            '\u{3400}'..='\u{9FFF}' => {
                let goes_on = |_, next, rest: &[u8]| {
                    is_letter_like(first, next) && can_be_in_a_name(text) && can_be_in_a_name(rest)
                };
                Lexeme { length: run(text, goes_on), sense: meaning(length, Unknown) }
            }
            _ if first.is_alphanumeric() => {
                let length = run(text, |last, next, rest| {
                    is_letter_like(first, next) && !starts_a_word(last, next, rest)
                });
                Lexeme { length, sense: meaning(length, Unknown) }
            }
            // Each comma parts two cells, even of empty ones.
            _ => Lexeme {
                length: run(text, |last, next, _| last == next && next != ','),
                sense: meaning(length, Mark),
            },
        }
    }
}

struct Character {
    value: char,
    length: usize,
}

impl Character {
    fn first(text: &[u8]) -> Option<Character> {
        if let [byte @ ..0x80, ..] = *text {
            return Some(Character { value: byte.into(), length: 1 });
        }
        let head = text[..text.len().min(size_of::<char>())].utf8_chunks().next()?;
        Some(match head.valid().chars().next() {
            Some(value) => Character { value, length: value.len_utf8() },
            None => Character { value: UNDECODED, length: 1 },
        })
    }
}

/// The length of the first character and of those that `join` it. That function is given the last
/// character taken, the next one, and the text from there on.
fn run(text: &[u8], joins: impl Fn(char, char, &[u8]) -> bool) -> usize {
    let (mut last, mut end) = (None, 0);
    while let Some(next) = Character::first(&text[end..])
        && last.is_none_or(|last| joins(last, next.value, &text[end..]))
    {
        last = Some(next.value);
        end += next.length;
    }
    end
}

/// Whether `next` is a letter of the same script as `first`.
fn is_letter_like(first: char, next: char) -> bool {
    let script = |letter: char| SCRIPTS.partition_point(|&end| end <= letter);
    next.is_alphabetic() && script(next) == script(first)
}

/// Asks about the Chinese character that `text` begins with.
fn can_be_in_a_name(text: &[u8]) -> bool {
    let character = &text[..CHINESE_CHARACTER_BYTES];
    matches!(Sense::of(character), None | Some(Peg | Spare | Place(_) | Rightmost))
        || CHINESE_ROLES.iter().any(|role| role.as_bytes() == character)
}

/// A capital starts a word, as in `pegA` and `to CMove disk`.
fn starts_a_word(last: char, next: char, rest: &[u8]) -> bool {
    next.is_uppercase() && !last.is_uppercase() || is_capitalised(rest)
}

fn is_capitalised(text: &[u8]) -> bool {
    matches!(text, [b'A'..=b'Z', b'a'..=b'z', ..])
}

/// Whether a word or a number can end, and another begin, at this place.
pub fn is_edge(text: &[u8], at: usize) -> bool {
    match (text[..at].last(), text.get(at)) {
        (Some(b'0'..=b'9'), Some(b'0'..=b'9')) => false,
        (Some(b'a'..=b'z' | b'A'..=b'Z'), Some(b'a'..=b'z')) => false,
        (Some(b'A'..=b'Z'), Some(b'A'..=b'Z')) => is_capitalised(&text[at..]),
        _ => true,
    }
}

/// The number that these digits spell. One that is too large stays too large.
pub fn value(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |value, digit| (value * 10 + u64::from(digit - b'0')).min(LARGEST_VALUE))
}
