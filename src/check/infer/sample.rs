//! The start of a list, from which its format is worked out.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use crate::check::format::record_goes_on;
use crate::check::input::Frame;
use crate::check::model::{Line, Settings};
use crate::check::text::{PegNames, Sentence, Surroundings, line_breaks};

#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub settings: &'a Settings,
    pub frame: Frame,
    pub text: &'a [u8],
    /// The number of the line in which the text begins.
    pub line: u64,
}

impl<'a> Sample<'a> {
    pub fn pegs(&self) -> usize {
        self.settings.board().pegs().len()
    }

    /// At most so many bytes of it.
    pub fn first(&self, bytes: usize) -> Sample<'a> {
        Sample { text: &self.text[..self.text.len().min(bytes)], ..*self }
    }

    /// The same, without the start of a line that would be cut in two.
    pub fn first_lines(&self, bytes: usize) -> Sample<'a> {
        if bytes >= self.text.len() {
            return *self;
        }
        self.first(bytes - Surroundings::before(self.text, bytes).len())
    }

    pub fn line_at(&self, at: usize) -> u64 {
        self.line + line_breaks(&self.text[..at])
    }

    pub fn quote(&self, span: Range<usize>) -> Line {
        Line::new(self.line_at(span.start), &self.text[span])
    }

    /// Its lines, but for JSON, which can indent one record over several or put several on one.
    pub fn records(&self, names: &PegNames) -> Vec<Sentence<'a>> {
        let text = self.text;
        let ends_a_record = |&at: &usize| match (&text[..at], &text[at..]) {
            ([.., b']' | b')' | b'}'], [b',', next, ..]) => !next.is_ascii_alphabetic(),
            (_, rest) => rest[0] == b'\n' && !record_goes_on(text, at),
        };
        let (mut records, mut start) = (Vec::new(), 0);
        for end in (0..text.len()).filter(ends_a_record).chain([text.len()]) {
            records.push(Sentence::new(&text[start..end], names));
            start = end + 1;
        }
        records
    }
}

/// How often each word or phrase is used.
pub type Uses<'a> = HashMap<&'a [u8], usize>;

/// How often each item comes.
pub fn tally<T: Eq + Hash>(items: impl IntoIterator<Item = T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
