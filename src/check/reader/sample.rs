//! The first lines of a text, on which its layout is settled.

use std::borrow::Cow;

use crate::check::input::Passage;
use crate::check::scan::{Decorations, Layout, Part};
use crate::check::text::{cleaned, has_words};
use crate::write::Field;

/// In bytes: so much of a line is looked at. One that holds all the moves shows them by then.
const LONGEST_LINE: usize = 2 << 10;

pub struct SampleLine<'a> {
    /// The text from this line on.
    pub passage: Passage<'a>,
    pub text: Cow<'a, str>,
}

pub struct Sample<'a> {
    /// Those that have words, and are no part of a trace or a drawing.
    pub lines: Vec<SampleLine<'a>>,
    pub is_whole: bool,
}

/// A move that a layout finds in a sample.
pub struct SampleMove<'a> {
    pub line: u64,
    /// Which of the layout's patterns it has.
    pub pattern: usize,
    pub ends: [&'a str; 2],
    /// What stands for each of the pattern's pieces.
    pub values: Vec<&'a str>,
    /// What stands before it in its line, if that is no other move.
    pub lead: &'a str,
    /// What follows it in its line, if that is no other move.
    pub tail: &'a str,
}

impl<'a> Sample<'a> {
    pub fn of(passage: Passage<'a>, most_bytes: usize) -> Sample<'a> {
        let (mut lines, mut bytes, mut decorations) = (Vec::new(), 0, Decorations::default());
        for (passage, line) in passage.lines() {
            if bytes >= most_bytes {
                return Sample { lines, is_whole: false };
            } else if decorations.include(line.trim_ascii()) {
                continue;
            }
            let text = match cleaned(&line[..line.len().min(LONGEST_LINE)]) {
                Cow::Borrowed(text) => Cow::Borrowed(text.trim()),
                Cow::Owned(text) => Cow::Owned(text.trim().to_owned()),
            };
            if has_words(&text) {
                bytes += text.len();
                lines.push(SampleLine { passage, text });
            }
        }
        Sample { lines, is_whole: true }
    }

    pub fn rows(&self, layout: &Layout) -> Vec<SampleMove<'_>> {
        let (mut rows, mut spans) = (Vec::<SampleMove>::new(), Vec::new());
        for SampleLine { passage, text } in &self.lines {
            layout.cut(text, &mut spans, |part| {
                let Part::Move(found) = part else { return };
                let mut lead = &found.line[..found.range.start];
                if let Some(before) = rows.last_mut().filter(|it| it.line == passage.line) {
                    (before.tail, lead) = ("", "");
                }
                let mut patterns = layout.patterns.iter();
                rows.push(SampleMove {
                    line: passage.line,
                    pattern: patterns.position(|it| std::ptr::eq(it, found.pattern)).unwrap_or(0),
                    ends: found.ends(),
                    values: found.spans.iter().map(|span| &found.line[span.clone()]).collect(),
                    lead,
                    tail: &found.line[found.range.end..],
                });
            });
        }
        rows
    }
}

impl SampleMove<'_> {
    pub fn number(&self, layout: &Layout, field: Field) -> Option<u64> {
        self.values[layout.patterns[self.pattern].place_of(field)?].parse().ok()
    }
}

/// Each different item with how often it comes: the commonest first, and of equals the earliest.
pub fn by_frequency<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(known, _)| *known == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}
