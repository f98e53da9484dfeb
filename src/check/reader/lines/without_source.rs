//! Moves that give only their disk and where it goes, as `Move disk 1 to C` does.

use std::cmp::Reverse;

use crate::check::layout::{Layout, Pattern, Slot, Strictness};
use crate::check::model::Settings;
use crate::check::reader::sample::Sample;
use crate::check::reader::templates;
use crate::check::text::Sense::Number;
use crate::check::text::{Sentence, by_frequency};
use crate::write::Piece;

/// Prose mentions a move or two in this way, as in `First get disk 3 to C`.
const FEWEST_MOVES: usize = 3;

/// The layout of the commonest such wording.
pub fn find(sample: &Sample, settings: &Settings) -> Option<Layout> {
    let patterns = Vec::from_iter(sample.lines.iter().filter_map(|(_, line)| pattern_of(line)));
    let uses = |pattern: &Pattern| patterns.iter().filter(|it| *it == pattern).count();
    let commonest = by_frequency(&patterns).into_iter().min_by_key(|it| Reverse(uses(it)))?;
    if uses(commonest) < FEWEST_MOVES.min(sample.lines.len()) {
        return None;
    }
    let layout =
        templates::layout(Strictness::OUTPUT, std::slice::from_ref(commonest), sample, settings)?;
    Some(layout).filter(|it| it.names.is_ordered)
}

/// A line up to its peg, with its numbers as slots.
fn pattern_of(line: &str) -> Option<Pattern> {
    let sentence = Sentence::new(line);
    let goal = sentence.goal_alone(|it| it.is_a_usual_name() || it.is(Number))?;
    let disk = sentence.named_disk().filter(|&at| at < goal)?;
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (at, token) in sentence.tokens[..=goal].iter().enumerate() {
        let slot = match at {
            _ if at == disk => Slot::Disk,
            _ if at == goal => Slot::To,
            _ if token.is(Number) => Slot::Number,
            _ => continue,
        };
        pieces.extend(Piece::of(&line[done..token.start]));
        pieces.push(Piece::Field(slot));
        done = token.end();
    }
    Some(Pattern::new(pieces, true))
}
