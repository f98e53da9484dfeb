//! A layout from patterns that need no finding, of which only the pegs' names are unknown.

use std::cmp::Reverse;

use super::sample::Sample;
use crate::check::model::Settings;
use crate::check::scan::{Layout, Origin, Pattern, WhichNames};
use crate::check::text::{PegNames, by_frequency, has_words};

/// So many moves show the names of any board. Looking at more would only take time.
const MOST_LINES: usize = 512;
/// Two names that touch, of 16 letters each, can be parted in fewer ways than this.
const MOST_WAYS_TO_PART: usize = 32;

/// Where two names touch, the first move is parted in the way that leaves the fewest names in all.
pub fn layout(
    origin: Origin,
    patterns: Vec<Pattern>,
    sample: &Sample,
    settings: &Settings,
) -> Option<Layout> {
    if let Some(names) = PegNames::given(settings) {
        return Some(Layout::new(origin, patterns, names));
    }
    let lines = sample.lines.iter().map(|(_, line)| ways_to_read(line, &patterns));
    let lines = Vec::from_iter(lines.filter(|ways| !ways.is_empty()).take(MOST_LINES));
    let names_with = |first: &[&str; 2]| {
        let mut used = first.to_vec();
        for ways in &lines[1..] {
            let new_names = |ends: &[&str; 2]| ends.iter().filter(|it| !used.contains(it)).count();
            used.extend(*ways.iter().min_by_key(|it| (new_names(it), Reverse(it.concat().len())))?);
        }
        Some((by_frequency(&used).len(), PegNames::of(used.into_iter(), settings)?))
    };
    let length = |it: &PegNames| Reverse(it.longest_first.concat().len());
    let found = lines.first()?.iter().filter_map(names_with);
    let (_, names) = found.min_by_key(|(count, it)| (*count, !it.is_ordered, length(it)))?;
    let mut layout = Layout::new(origin, patterns.clone(), names);
    layout.reservations.names_are_parted_by_guess = lines[0].len() > 1;
    Some(layout)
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
