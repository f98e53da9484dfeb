//! The marks in a reply that say where its answer begins and ends.

use memchr::{memchr, memchr2_iter, memrchr, memrchr_iter};

use crate::check::text::{Sentence, Surroundings, has_dots, nearby};

/// A list of moves needs two or three levels of brackets.
pub const DEEPEST_NESTING: usize = 8;
const END_OF_THOUGHT: &[u8] = b"</think>";
const START_TAG: &[u8] = b"<answer>";
const END_TAG: &[u8] = b"</answer>";

/// What an answer stands in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    /// Lines of text, of which some are moves.
    Lines,
    /// The same, between `<answer>` and `</answer>`.
    Tags,
    /// The brackets of `"moves": [`.
    Json,
    /// The brackets of `moves = [`, where pegs count from 0 and disks from 1.
    Assignment,
}

impl Frame {
    pub fn is_in_brackets(self) -> bool {
        matches!(self, Frame::Json | Frame::Assignment)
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
    /// The answer ends, and text up to the next one is ignored.
    EndTag,
}

/// Where the input stands in relation to `<answer>` tags.
#[derive(Clone, Copy, PartialEq)]
pub enum Tags {
    NoneYet,
    Inside,
    /// Only another tag, or the end of a thought, can begin a later answer.
    After,
}

/// What decides whether a mark in a text is a boundary.
#[derive(Clone, Copy)]
pub struct Scope {
    pub tags: Tags,
    /// In bytes: how much of the text's end is known to have no `</answer>` in it or after it.
    pub unclosed_tail: usize,
}

pub struct Marker {
    pub boundary: Boundary,
    /// Where the text before the boundary ends.
    pub end: usize,
}

/// The next marker in text that is outside an answer's brackets.
pub fn next_outside(text: &[u8], scope: Scope) -> Option<Marker> {
    memchr2_iter(b'[', b'<', text).find_map(|at| marker_at(text, at, scope))
}

/// The next marker in text that is `depth` brackets deep. Comments on the way are blanked out.
pub fn next_in_brackets(text: &mut [u8], depth: &mut usize, scope: Scope) -> Option<Marker> {
    for at in 0..text.len() {
        match text[at] {
            byte @ (b'[' | b'<') => match marker_at(text, at, scope) {
                Some(marker) => return Some(marker),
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

fn marker_at(text: &[u8], at: usize, scope: Scope) -> Option<Marker> {
    let opening = |frame, length| Marker { boundary: Boundary::Opening(frame), end: at + length };
    let (before, rest) = text.split_at(at);
    if rest.starts_with(END_OF_THOUGHT) {
        Some(opening(Frame::Lines, END_OF_THOUGHT.len()))
    } else if has_tag(rest, START_TAG) {
        // A reply that was cut off lacks the end tag, but so does a mere mention of the tags.
        let is_closed = rest.len() > scope.unclosed_tail;
        let opens_a_line = || Surroundings::before(text, at).trim_ascii().is_empty();
        (is_closed || scope.tags != Tags::After && opens_a_line())
            .then(|| opening(Frame::Tags, START_TAG.len()))
    } else if has_tag(rest, END_TAG) {
        (scope.tags == Tags::Inside).then_some(Marker { boundary: Boundary::EndTag, end: at })
    } else if rest[0] == b'[' && scope.tags != Tags::After {
        frame_after(before).map(|frame| opening(frame, 1))
    } else {
        None
    }
}

/// In bytes: the part of a text that follows its last `</answer>`.
pub fn unclosed_tail(text: &[u8]) -> usize {
    text.len() - memrchr_iter(b'<', text).find(|&at| has_tag(&text[at..], END_TAG)).unwrap_or(0)
}

fn has_tag(text: &[u8], tag: &[u8]) -> bool {
    text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
}

/// What a bracket after this text opens.
fn frame_after(text: &[u8]) -> Option<Frame> {
    match text.trim_ascii_end() {
        [name @ .., b'='] if ends_with_name(name, "moves") => Some(Frame::Assignment),
        [key @ .., b':'] if ends_with_name(key, "\"moves\"") => Some(Frame::Json),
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
