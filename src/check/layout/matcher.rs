//! Fitting a pattern to a line. Given and found patterns share this one matcher.

use super::{Match, Pattern, Slot};
use crate::check::text::{disk_named, is_edge};
use crate::puzzle::{LONGEST_NAME, is_the_same_name};
use crate::write::Piece;

/// In digits: more than the last step of the longest listing has.
const LONGEST_NUMBER: usize = 500;
/// So many tries for each byte of a line are ample for a match, and keep a near miss quick.
const TRIES_A_BYTE: usize = 64;

/// What may stand for a peg. The names come with the longest first.
#[derive(Clone, Copy)]
pub enum WhichNames<'a> {
    Only(&'a [String]),
    /// These names, or else any word, which may be a slip for one.
    AnyWordAfter(&'a [String]),
}

impl Pattern {
    /// The first way in which it fits a `line` from `start` on, of those that are accepted.
    pub fn fit<'a>(
        &'a self,
        line: &'a str,
        start: usize,
        names: WhichNames,
        accepts: &mut dyn FnMut(&Match<'a>) -> bool,
    ) -> Option<Match<'a>> {
        let found = Match { pattern: self, line, spans: Vec::new() };
        let tries_left = TRIES_A_BYTE * (line.len() - start + 1);
        let mut matcher = Matcher { found, names, accepts, tries_left };
        matcher.fits_the_rest(start).then_some(matcher.found)
    }
}

/// It gives each piece in turn a part of the line, and goes back where the rest does not fit.
struct Matcher<'a, 'b> {
    found: Match<'a>,
    names: WhichNames<'b>,
    accepts: &'b mut dyn FnMut(&Match<'a>) -> bool,
    tries_left: usize,
}

impl Matcher<'_, '_> {
    fn fits_the_rest(&mut self, at: usize) -> bool {
        let Match { pattern, line, .. } = self.found;
        let (slot, later) = match &pattern.pieces[self.found.spans.len()..] {
            [] => return (self.accepts)(&self.found),
            [Piece::Text(text), ..] => return self.fits_any(at, after_text(text, line, at)),
            [Piece::Field(slot), later @ ..] => (*slot, later),
        };
        // A tab before a cell ends an empty one.
        let is_padding = |byte: &u8| *byte == b' ' || *byte == b'\t' && slot != Slot::Cell;
        let start = at + line[at..].bytes().take_while(is_padding).count();
        let longest_first = |marks: &'static [u8], most: usize| {
            let run =
                line[start..].bytes().take_while(|it| it.is_ascii_digit() || marks.contains(it));
            (start + 1..start + 1 + run.take(most).count()).rev()
        };
        match slot {
            Slot::From | Slot::To => self.fits_a_name(start),
            Slot::Disk if line.get(start..=start).is_some_and(is_a_disks_letter) => {
                self.fits_any(start, Some(start + 1).filter(|&end| is_edge(line, end)))
            }
            Slot::Step | Slot::Disk | Slot::Number => {
                self.fits_any(start, longest_first(b"", LONGEST_NUMBER))
            }
            Slot::Position => self.fits_any(start, longest_first(b",/", usize::MAX)),
            Slot::Word => self.fits_any(start, word_ends(line, start)),
            Slot::Cell => self.fits_any(start, [start + cell_length(&line[start..], later)]),
            Slot::Any if later.is_empty() => self.fits_any(at, [line.len()]),
            // It takes no part of a word that a name would have to give up.
            Slot::Any => self.fits_any(at, (at..=line.len()).filter(|&end| is_edge(line, end))),
        }
    }

    /// Tries the next piece with each of these ends.
    fn fits_any(&mut self, start: usize, ends: impl IntoIterator<Item = usize>) -> bool {
        for end in ends {
            let Some(tries_left) = self.tries_left.checked_sub(1) else { break };
            self.tries_left = tries_left;
            if self.found.spans.is_empty() {
                self.found.spans.reserve(self.found.pattern.pieces.len());
            }
            self.found.spans.push(start..end);
            if self.repeats_its_value() && self.fits_the_rest(end) {
                return true;
            }
            self.found.spans.pop();
        }
        false
    }

    /// A template may have a field twice, and then means the same by both.
    fn repeats_its_value(&self) -> bool {
        let (found, last) = (&self.found, self.found.spans.len() - 1);
        found.pattern.repeated_by(last).is_none_or(|first| found.piece(first) == found.piece(last))
    }

    fn fits_a_name(&mut self, start: usize) -> bool {
        let (WhichNames::Only(known) | WhichNames::AnyWordAfter(known)) = self.names;
        let line = self.found.line;
        let takes_any = matches!(self.names, WhichNames::AnyWordAfter(_));
        let is_there = |name: &&String| {
            line.get(start..start + name.len()).is_some_and(|it| is_the_same_name(it, name))
        };
        self.fits_any(start, known.iter().filter(is_there).map(|name| start + name.len()))
            || takes_any && self.fits_any(start, word_ends(line, start))
    }
}

fn is_a_disks_letter(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && disk_named(name).is_some()
}

/// A cell runs to the separator that the `later` pieces begin with, unless that is in quotes.
fn cell_length(text: &str, later: &[Piece<Slot>]) -> usize {
    let next = later.first().and_then(Piece::text).unwrap_or_default();
    let separator = next.chars().next().unwrap_or(',');
    cells(text, separator).next().map_or(0, str::len)
}

/// A line's parts between separators that are in neither quotes nor square brackets.
pub fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let mut depth = 0;
    line.split(move |character| {
        is_quoted ^= character == '"';
        depth += i32::from(character == '[') - i32::from(character == ']');
        character == separator && !is_quoted && depth <= 0
    })
}

/// Where a word or a negative number that begins at `start` could end, the nearest first.
fn word_ends(line: &str, start: usize) -> impl Iterator<Item = usize> {
    let start = start + usize::from(line[start..].starts_with("-1"));
    let letters = line[start..].char_indices().take_while(|(_, it)| it.is_alphanumeric());
    letters.take(LONGEST_NAME).map(move |(at, letter)| start + at + letter.len_utf8())
}

/// Where a wording's `text` ends in a line. Case and white space may differ, unless a space is all
/// that parts two values.
fn after_text(text: &str, line: &str, mut at: usize) -> Option<usize> {
    let bytes = line.as_bytes();
    if text.trim_ascii().is_empty() {
        return bytes.get(at)?.is_ascii_whitespace().then_some(at + 1);
    }
    for wanted in text.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
        at += bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())? + 1;
        if !bytes[at - 1].eq_ignore_ascii_case(&wanted) {
            return None;
        }
    }
    Some(at)
}
