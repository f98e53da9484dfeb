//! The first lines of a text, on which its layout is settled.

use crate::check::input::Passage;
use crate::check::scan::{Decorations, Layout, Match};
use crate::check::text::has_words;
use crate::text::start_of;

/// In bytes: so much of a line is looked at. One that holds all the moves shows them by then.
const LONGEST_LINE: usize = 2 << 10;

pub struct Sample<'a> {
    /// Those that have words, and are no part of a trace or a drawing. Each has its number.
    pub lines: Vec<(u64, &'a str)>,
    pub is_whole: bool,
}

pub struct SampleMove<'a> {
    pub line: u64,
    pub found: Match<'a>,
}

impl<'a> Sample<'a> {
    pub fn of(passage: Passage<'a>, most_bytes: usize) -> Sample<'a> {
        let (mut lines, mut bytes, mut decorations) = (Vec::new(), 0, Decorations::default());
        for (number, line) in passage.lines() {
            let line = start_of(line, LONGEST_LINE);
            if bytes >= most_bytes {
                return Sample { lines, is_whole: false };
            } else if !decorations.include(line) && has_words(line) {
                bytes += line.len();
                lines.push((number, line));
            }
        }
        Sample { lines, is_whole: true }
    }

    pub fn moves(&self, layout: &'a Layout) -> Vec<SampleMove<'a>> {
        let in_line =
            |&(line, text)| layout.moves(text).map(move |it| SampleMove { line, found: it.found });
        self.lines.iter().flat_map(in_line).collect()
    }
}
