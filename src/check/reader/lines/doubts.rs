//! Signs that lines which look alike are no list of moves.

use super::FULL_VARIETY;
use crate::check::model::Settings;
use crate::check::reader::sample::{Sample, SampleMove};
use crate::check::scan::Layout;
use crate::check::text::Sense::{Arrow, Disk, Mark, Move};
use crate::check::text::{Sentence, Spelling, tokens};

/// A move has two pegs, and perhaps a step, a disk and a spare peg.
const MOST_VALUES: usize = 5;
/// In words: a longer line that speaks of no move and no disk is as likely to be prose.
const LONGEST_WITH_AN_ARROW: usize = 8;
const LONGEST_WITHOUT: usize = 3;

/// A line or two may be chance if they have no direction, the values of several moves, a disk `n`,
/// or only many words.
pub fn may_be_chance(moves: &[SampleMove], sample: &Sample, settings: &Settings) -> bool {
    let ([first] | [first, _]) = moves else { return false };
    let (pattern, line) =
        (first.found.pattern, Sentence::new(&first.found.line[first.found.range().start..]));
    let longest = if line.has(Arrow) { LONGEST_WITH_AN_ARROW } else { LONGEST_WITHOUT };
    let is_long = line.tokens.iter().filter(|it| !it.is(Mark)).count() > longest;
    // With the names given, a bare move may have a prompt and a total around it.
    let is_vouched_for = settings.names.is_some() && sample.lines.len() <= moves.len() + 2;
    !pattern.is_directed && !is_vouched_for
        || pattern.fields().count() > MOST_VALUES
        || line.text.contains(" n ")
        || is_long && !(line.has(Move) || line.has(Disk) || line.asks())
}

/// As `A C C` may give each disk's peg, and `2 -> 3` say that disk 2 is now on peg 3.
pub fn may_be_positions(moves: &[SampleMove], layout: &Layout) -> bool {
    let runs_as_disks_do = |end: usize| {
        let disks = (1u32..).map(|step| (step.trailing_zeros() + 1).to_string());
        moves.iter().zip(disks).all(|(it, disk)| it.found.ends()[end] == disk)
    };
    let pegs =
        |line| tokens(line).iter().filter(|it| layout.names.has(it.text) && it.text != "a").count();
    match layout.names.spelling() {
        Spelling::Number => moves.len() >= FULL_VARIETY && (0..2).any(runs_as_disks_do),
        _ => !layout.patterns[0].is_directed && moves.iter().all(|it| pegs(it.found.line) == 3),
    }
}
