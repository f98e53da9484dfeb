//! The marks in a reply that say where its answer begins and ends.

use memchr::{memchr, memchr2_iter, memrchr};

use crate::check::text::{Sentence, has_dots, nearby};

/// A list of moves needs two or three levels of brackets.
pub const DEEPEST_NESTING: usize = 8;
const END_OF_THOUGHT: &[u8] = b"</think>";

/// What an answer stands in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    /// Lines of text, of which some are moves.
    Lines,
    /// The brackets of `"moves": [`.
    Json,
    /// The brackets of `moves = [`, where pegs count from 0 and disks from 1.
    Assignment,
}

impl Frame {
    pub fn is_in_brackets(self) -> bool {
        self != Frame::Lines
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Boundary {
    /// A later answer begins.
    Opening(Frame),
    /// The answer's last bracket.
    Closing,
    /// A bracket past [`DEEPEST_NESTING`].
    TooDeep,
}

pub struct Marker {
    pub boundary: Boundary,
    /// The place just after it.
    pub end: usize,
}

/// The next marker in text that is outside an answer's brackets.
pub fn next_opening(text: &[u8]) -> Option<Marker> {
    memchr2_iter(b'[', b'<', text).find_map(|at| opening_at(text, at))
}

/// The next marker in text that is `depth` brackets deep. Comments on the way are blanked out.
pub fn next_in_brackets(text: &mut [u8], depth: &mut usize) -> Option<Marker> {
    for at in 0..text.len() {
        match text[at] {
            byte @ (b'[' | b'<') => match opening_at(text, at) {
                Some(opening) => return Some(opening),
                None => *depth += usize::from(byte == b'['),
            },
            b']' => *depth -= 1,
            b'#' | b'/' if is_a_comment(text, at) => blank_out_comment(&mut text[at..]),
            // A reply may still be in its JSON string.
            b'\\' if text.get(at + 1) == Some(&b'n') => text[at..at + 2].fill(b' '),
            _ => continue,
        }
        if *depth == 0 {
            return Some(Marker { boundary: Boundary::Closing, end: at + 1 });
        } else if *depth > DEEPEST_NESTING {
            return Some(Marker { boundary: Boundary::TooDeep, end: at + 1 });
        }
    }
    None
}

fn opening_at(text: &[u8], at: usize) -> Option<Marker> {
    let opening = |frame, length| Marker { boundary: Boundary::Opening(frame), end: at + length };
    if text[at] == b'<' {
        let ends_a_thought = text[at..].starts_with(END_OF_THOUGHT);
        return ends_a_thought.then(|| opening(Frame::Lines, END_OF_THOUGHT.len()));
    }
    match text[..at].trim_ascii_end() {
        [name @ .., b'='] if ends_with_name(name, "moves") => Some(opening(Frame::Assignment, 1)),
        [key @ .., b':'] if ends_with_name(key, "\"moves\"") => Some(opening(Frame::Json, 1)),
        _ => None,
    }
}

/// In either case, and whatever Markdown stands after it.
fn ends_with_name(text: &[u8], name: &str) -> bool {
    let end = text.iter().rposition(|byte| !b" \t*`".contains(byte)).map_or(0, |last| last + 1);
    end >= name.len() && text[end - name.len()..end].eq_ignore_ascii_case(name.as_bytes())
}

fn is_a_comment(text: &[u8], at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    // As in `"disk #1"`.
    let is_a_number_sign = before.trim_ascii_end().last().is_some_and(u8::is_ascii_alphabetic)
        && rest.get(1).is_some_and(u8::is_ascii_digit);
    matches!(rest, [b'#', ..] | [b'/', b'/', ..]) && !is_a_number_sign
}

/// A comment that stands for missing moves keeps its dots.
fn blank_out_comment(text: &mut [u8]) {
    let length = memchr(b'\n', text).unwrap_or(text.len());
    let comment = &mut text[..length];
    let is_a_gap = has_dots(comment) && Sentence::nameless(nearby(comment)).promises_more();
    comment.fill(b' ');
    if is_a_gap {
        comment[..3].copy_from_slice(b"...");
    }
}

/// Whether a list that opens after this text is in a field of JSON or of a table.
pub fn is_in_a_field(before: &[u8]) -> bool {
    let line = &before[memrchr(b'\n', before).unwrap_or(0)..];
    line.windows(2).any(|pair| matches!(pair, b"\":" | b",\"" | [b'!'..=0xFF, b'\t']))
}
