//! A layout from patterns that need no finding, of which only the pegs' names are unknown.

use std::cmp::Reverse;

use super::sample::Sample;
use crate::check::model::Settings;
use crate::check::scan::{Layout, Match, NameRule, Origin, Pattern, is_used_up};
use crate::check::text::{NameCounts, PegNames};

/// Two names that touch, of 16 letters each, can be parted in fewer ways than this.
const MOST_WAYS_TO_PART: usize = 32;

pub fn layout(
    origin: Origin,
    patterns: Vec<Pattern>,
    sample: &Sample,
    settings: &Settings,
) -> Option<Layout> {
    let lines = Vec::from_iter(sample.lines.iter().map(|line| &*line.text));
    let names = match settings.given_names() {
        Some(_) => PegNames::of(&NameCounts::default(), settings),
        None => names_in(&lines, &patterns, settings),
    };
    Some(Layout::new(origin, patterns, names?))
}

/// Where two names touch, the first move is parted in the way that the others agree with best.
fn names_in(lines: &[&str], patterns: &[Pattern], settings: &Settings) -> Option<PegNames> {
    let readings = |line| ways_to_read(line, patterns, &[], MOST_WAYS_TO_PART);
    let (first, ways) =
        lines.iter().map(|line| readings(line)).enumerate().find(|it| !it.1.is_empty())?;
    let used_with = |ends: [_; 2]| {
        let (mut used, mut known) = (NameCounts::of(ends), Vec::new());
        for line in &lines[first + 1..] {
            if known.len() < used.0.len().min(MOST_WAYS_TO_PART) {
                known = used.0.iter().map(|(name, _)| name.to_string()).collect();
                known.sort_by_key(|name: &String| Reverse(name.len()));
            }
            let ways = ways_to_read(line, patterns, &known, MOST_WAYS_TO_PART).into_iter();
            let new_names = |ends: &[&str; 2]| {
                ends.iter().filter(|end| !known.iter().any(|it| it == *end)).count()
            };
            used.extend(
                ways.min_by_key(|ends| (new_names(ends), Reverse(ends.concat().len())))
                    .into_iter()
                    .flatten(),
            );
        }
        Some((used.0.len(), PegNames::of(&used, settings)?))
    };
    let are_parted_by_guess = ways.len() > 1;
    let found = ways.into_iter().filter_map(used_with);
    let length = |it: &PegNames| it.all().map(str::len).sum::<usize>();
    let (_, mut names) =
        found.min_by_key(|(count, it)| (*count, !it.is_ordered, Reverse(length(it))))?;
    names.are_parted_by_guess = are_parted_by_guess;
    Some(names)
}

/// The names that a line's first move can have.
fn ways_to_read<'t>(
    line: &'t str,
    patterns: &[Pattern],
    known: &[String],
    most: usize,
) -> Vec<[&'t str; 2]> {
    let mut ways = Vec::new();
    for pattern in patterns {
        pattern.fit((line, 0), (known, NameRule::OrAny), &mut Vec::new(), &mut |spans, end| {
            if is_used_up(line, end) || line[end..].starts_with([',', ';']) {
                ways.push(Match { pattern, line, range: 0..end, spans }.ends());
            }
            ways.len() >= most
        });
    }
    ways
}
