//! Where a new run starts, in the output of a program that solves several puzzles in a row.

use std::ops::Range;

use memchr::memrchr;

use crate::check::format::{Format, Match};
use crate::check::text::{Mask, Progress, Sentence, Token, is_a_lead, line_breaks, nearby, value};

/// A loop over numbers of disks has a few runs, and a judge's tests some hundreds. Any more are the
/// headings of one list.
const MOST_RUNS: usize = 1000;

pub struct RunText {
    pub span: Range<usize>,
    /// How many line breaks come before it.
    pub breaks_before: u64,
    pub moves: u64,
}

/// A run starts where the step counter starts again, or where the text before the first move
/// recurs, numbers aside. `None` if there is only one, or too many to believe.
pub fn split_into_runs(format: &Format, text: &[u8]) -> Option<Vec<RunText>> {
    let start = format.source.header().map_or(0, |header| header.end);
    let first = format.find(text, start, Progress::BeforeMoves)?;
    let heading = |from: usize, found: &Match| heading_of(found, from, format, text);
    let (first_heading, first_step) = (heading(0, &first), step_of(&first, text));
    let wording = |heading: Range<usize>| -> Vec<Mask> {
        Sentence::nameless(nearby(&text[heading])).tokens.iter().map(Token::mask).collect()
    };
    let opening = first_heading.map(wording);
    if opening.is_none() && first_step.is_none() {
        return None;
    }

    let mut runs = vec![RunText { span: start..text.len(), breaks_before: 0, moves: 1 }];
    let mut last = first;
    while let Some(found) = format.find(text, last.span.end, Progress::AmongMoves) {
        let recurs =
            heading(last.span.end, &found).filter(|it| Some(wording(it.clone())) == opening);
        let counts_again = first_step.is_some() && step_of(&found, text) == first_step;
        let start = match recurs {
            // A table's header is no line of the run's own.
            Some(header) if format.source.is_a_table() => Some(header.end),
            Some(heading) => Some(heading.start),
            None => counts_again.then(|| line_start(text, last.span.end..found.span.start)),
        };
        let current = runs.last_mut()?;
        match start {
            Some(start) => {
                current.span.end = line_start(text, last.span.end..start);
                runs.push(RunText { span: start..text.len(), breaks_before: 0, moves: 1 });
            }
            None => current.moves += 1,
        }
        if runs.len() > MOST_RUNS {
            return None;
        }
        last = found;
    }
    number_the_lines(&mut runs, text);
    // What comes before every move is part of the format.
    (runs.len() > 1 && runs.iter().any(|run| run.moves > 1)).then_some(runs)
}

/// The prompt that shares a move's line, or else the last line with text since the place `from`.
fn heading_of(found: &Match, from: usize, format: &Format, text: &[u8]) -> Option<Range<usize>> {
    let own_line = line_start(text, from..found.span.start);
    if format.opens_lines && is_a_lead(&text[own_line..found.span.start]) {
        return Some(own_line..found.span.start);
    }
    let end = from + text[from..own_line].trim_ascii_end().len();
    let start = line_start(text, from..end);
    let is_a_whole_line = start == 0 || text[start - 1] == b'\n';
    (start < end && is_a_whole_line).then_some(start..end)
}

/// The start of the last line in a stretch of text, or the stretch's own.
fn line_start(text: &[u8], within: Range<usize>) -> usize {
    within.start + memrchr(b'\n', &text[within]).map_or(0, |end| end + 1)
}

fn step_of(found: &Match, text: &[u8]) -> Option<u64> {
    (!found.step.is_empty()).then(|| value(&text[found.step.clone()]))
}

fn number_the_lines(runs: &mut [RunText], text: &[u8]) {
    let (mut breaks, mut counted) = (0, 0);
    for run in runs {
        breaks += line_breaks(&text[counted..run.span.start]);
        (run.breaks_before, counted) = (breaks, run.span.start);
    }
}
