//! A layout from patterns that need no finding, of which only the pegs' names are unknown.

use std::cmp::Reverse;

use super::sample::{Sample, on_a_growing_sample};
use crate::check::input::Passage;
use crate::check::layout::{Layout, Pattern, Strictness, WhichNames};
use crate::check::model::Settings;
use crate::check::text::{PegNames, by_frequency, has_words};

/// So many moves show the names of any board. Looking at more would only take time.
const MOST_LINES: usize = 512;
/// Two names that touch, of 16 letters each, can be parted in fewer ways than this.
const MOST_WAYS_TO_PART: usize = 32;

/// The layout of the caller's templates.
pub fn given(text: Passage, settings: &Settings) -> Option<Layout> {
    let patterns = Vec::from_iter(settings.templates.iter().map(Pattern::of));
    let find = |sample: &Sample| layout(Strictness::GIVEN, &patterns, sample, settings);
    on_a_growing_sample(text, settings, find)
}

/// Where two names touch, as in `leftright`, the first move is parted in the way that leaves the
/// fewest names in all.
pub fn layout(
    strictness: Strictness,
    patterns: &[Pattern],
    sample: &Sample,
    settings: &Settings,
) -> Option<Layout> {
    if let Some(names) = PegNames::given(settings) {
        return Some(Layout::new(strictness, patterns.to_vec(), names));
    }
    let lines = sample.lines.iter().map(|(_, line)| ways_to_read(line, patterns));
    let lines = Vec::from_iter(lines.filter(|ways| !ways.is_empty()).take(MOST_LINES));
    let (first_line, later_lines) = lines.split_first()?;
    let candidates = first_line.iter().filter_map(|&first_move| {
        let used = names_used(first_move, later_lines);
        Some((by_frequency(&used).len(), PegNames::of(used.into_iter(), settings)?))
    });
    let (_, names) = candidates.min_by_key(|(different_names, names)| {
        let letters = names.longest_first.concat().len();
        (*different_names, !names.is_ordered, Reverse(letters))
    })?;
    let mut layout = Layout::new(strictness, patterns.to_vec(), names);
    layout.reservations.names_are_parted_by_guess = first_line.len() > 1;
    Some(layout)
}

/// Each later line is parted in the way that brings the fewest new names, and then the longest.
fn names_used<'a>(first_move: [&'a str; 2], later_lines: &[Vec<[&'a str; 2]>]) -> Vec<&'a str> {
    let mut used = first_move.to_vec();
    for ways in later_lines {
        let new_names = |ends: &[&str; 2]| ends.iter().filter(|it| !used.contains(it)).count();
        let best = ways.iter().min_by_key(|it| (new_names(it), Reverse(it.concat().len())));
        used.extend(best.into_iter().flatten());
    }
    used
}

/// The names that a line's first move can have.
fn ways_to_read<'a>(line: &'a str, patterns: &'a [Pattern]) -> Vec<[&'a str; 2]> {
    let mut ways = Vec::new();
    for pattern in patterns {
        pattern.fit(line, 0, WhichNames::AnyWordAfter(&[]), &mut |found| {
            if !has_words(found.tail()) || found.tail().starts_with([',', ';']) {
                ways.push(found.ends());
            }
            ways.len() >= MOST_WAYS_TO_PART
        });
    }
    ways
}
