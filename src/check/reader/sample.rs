//! The first lines of a text, on which its layout is settled.

use super::numbers;
use crate::check::input::Passage;
use crate::check::layout::{Layout, Match};
use crate::check::model::Settings;
use crate::check::text::{Decorations, by_frequency, has_words};
use crate::text::start_of;

/// In bytes of lines with words in them: a list has to show its layout within so much.
const LARGEST_SAMPLE: usize = 512 << 10;
pub const MIDDLE_SAMPLE: usize = 64 << 10;
/// A sample grows through these sizes, since most lists show their layout at once.
const SAMPLE_SIZES: [usize; 3] = [4 << 10, MIDDLE_SAMPLE, LARGEST_SAMPLE];
/// With so many moves, a title or a remark can no longer outweigh a list's own wording.
const ENOUGH_MOVES: usize = 32;
/// In bytes: so much of a line is looked at. One that holds all the moves shows them by then.
const LONGEST_LINE: usize = 2 << 10;

pub struct Sample<'a> {
    /// The lines that have words, and are no part of a trace or a drawing. Each has its number.
    pub lines: Vec<(u64, &'a str)>,
    pub is_whole: bool,
}

pub struct SampleMove<'a> {
    pub line: u64,
    pub found: Match<'a>,
}

impl<'a> Sample<'a> {
    pub fn of(passage: Passage<'a>, most_bytes: usize, settings: &Settings) -> Sample<'a> {
        let mut decorations = Decorations::beside(&settings.templates);
        let mut lines = Vec::new();
        let mut bytes = 0;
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

/// The layout that `find` gives for the smallest sample that has enough moves.
pub fn on_a_growing_sample(
    text: Passage,
    settings: &Settings,
    find: impl Fn(&Sample) -> Option<Layout>,
) -> Option<Layout> {
    let mut best = None;
    for size in SAMPLE_SIZES {
        let sample = Sample::of(text, size, settings);
        let found = find(&sample);
        let moves = found.as_ref().map_or(Vec::new(), |it| sample.moves(it));
        best = found.as_ref().map(|layout| completed(layout, &moves, settings));
        if sample.is_whole || moves.len() >= ENOUGH_MOVES {
            break;
        }
    }
    best
}

/// Whether some of a text is in no sample.
pub fn is_beyond_the_samples(text: Passage, settings: &Settings) -> bool {
    text.text.len() > LARGEST_SAMPLE && !Sample::of(text, LARGEST_SAMPLE, settings).is_whole
}

/// A layout with what is usual among its `moves`.
fn completed(layout: &Layout, moves: &[SampleMove], settings: &Settings) -> Layout {
    let gaps = by_frequency(moves.windows(2).map(|two| two[1].line - two[0].line));
    let usual_gap = gaps.first().copied().unwrap_or(1);
    // Where moves share their lines, what follows one is the next.
    let has_tails = usual_gap > 0 && moves.iter().any(|it| has_words(it.found.tail()));
    let matches = Vec::from_iter(moves.iter().map(|it| &it.found));
    Layout { usual_gap, has_tails, ..numbers::explained(layout, &matches, settings) }
}
