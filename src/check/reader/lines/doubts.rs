//! Signs that lines which look alike are no list of moves.

use super::FULL_VARIETY;
use crate::check::layout::{Layout, Slot};
use crate::check::model::Settings;
use crate::check::reader::numbers::run_as_disks_do;
use crate::check::reader::sample::{Sample, SampleMove};
use crate::check::text::Sense::{Arrow, Disk, From, Mark, Move};
use crate::check::text::{Sentence, Spelling, Token, has_words, tokens};
use crate::write::Piece;

/// A move has two pegs, and perhaps a step, a disk and a spare peg.
const MOST_VALUES: usize = 5;
/// In words: a longer line that speaks of no move and no disk is as likely to be prose.
const LONGEST_WITH_AN_ARROW: usize = 8;
const LONGEST_WITHOUT: usize = 3;

/// A list of one or two moves has to be plain about it.
pub fn may_be_chance(moves: &[SampleMove], sample: &Sample, settings: &Settings) -> bool {
    let ([first] | [first, _]) = moves else { return false };
    let pattern = first.found.pattern;
    let line = Sentence::new(&first.found.line[first.found.range().start..]);

    // As `1 3`. With the names given it is a move, which may have a prompt and a total around it.
    let is_vouched_for = settings.names.is_some() && sample.lines.len() <= moves.len() + 2;
    let is_bare = !pattern.is_directed && !is_vouched_for;
    let has_several_moves = pattern.slots().count() > MOST_VALUES;
    // As `move disk n from A to C`.
    let is_a_formula = line.text.contains(" n ");
    // As `Options A to C are listed below`.
    let longest = if line.has(Arrow) { LONGEST_WITH_AN_ARROW } else { LONGEST_WITHOUT };
    let is_long = line.tokens.iter().filter(|it| !it.is(Mark)).count() > longest;
    let is_prose = is_long && !line.has(Move) && !line.has(Disk) && !line.asks();

    is_bare || has_several_moves || is_a_formula || is_prose
}

/// Whether every move has the same two names with a word after them, which may be the true name, as
/// in `from source Oak to destination Elm`.
pub fn names_may_be_labels(moves: &[SampleMove], layout: &Layout) -> bool {
    let is_like_the_first =
        |it: &SampleMove| it.found.ends() == moves[0].found.ends() && has_words(it.found.tail());
    layout.names.are_its_own && moves.len() > 1 && moves.iter().all(is_like_the_first)
}

/// Whether the moves stand in columns, which may have to be read one after the other: in a table's
/// rows, or with step numbers that jump.
pub fn may_be_columns(moves: &[SampleMove]) -> bool {
    let Some([left, right]) = moves.windows(2).find(|two| two[0].line == two[1].line) else {
        return false;
    };
    let first_number = |it: &SampleMove| {
        let mut places = it.found.pattern.pieces.iter().map(Piece::field);
        let place = places.position(|it| matches!(it, Some(Slot::Step | Slot::Number)))?;
        it.found.piece(place).parse::<u64>().ok()
    };
    let jumps =
        first_number(left).zip(first_number(right)).is_some_and(|(a, b)| b > a.saturating_add(1));
    moves.iter().any(|it| it.line != left.line) && (jumps || left.found.line.starts_with('|'))
}

/// Whether what was taken for a prompt is the first half of a move. The wording then joins each move's
/// second half to the next one's first.
pub fn may_be_out_of_step(layout: &Layout) -> bool {
    let lead = Sentence::new(layout.prompt.as_deref().unwrap_or_default());
    let last = lead.tokens.len().saturating_sub(1);
    lead.tokens.last().is_some_and(|it| layout.names.has(it.text))
        && lead.is_labelled(last, &[From])
}

pub fn may_be_positions(moves: &[SampleMove], sample: &Sample, layout: &Layout) -> bool {
    if layout.names.spelling() == Spelling::Number {
        // `2 -> 3` may say that disk 2 is now on peg 3.
        let has_disks_for_pegs = |end: usize| {
            let values = Vec::from_iter(moves.iter().map(|it| it.found.ends()[end]));
            // The first may have been taken for a title.
            run_as_disks_do(&values)
                || values.len() >= FULL_VARIETY && run_as_disks_do(&[&["1"], &values[..]].concat())
        };
        // `3 2` may be a peg's disks, if it stands among many such lines as `3 2 1` and `1`.
        let is_another_row =
            |line: &str| !line.contains(char::is_alphabetic) && !layout.reads(line);
        let other_rows = || sample.lines.iter().filter(|(_, line)| is_another_row(line)).count();
        let are_among_rows =
            layout.is_undirected() && other_rows() >= FULL_VARIETY.max(moves.len() / 2);
        return are_among_rows || (0..2).any(has_disks_for_pegs);
    }
    // `A C C` may give each disk's peg.
    let is_a_peg = |it: &&Token| layout.names.has(it.text) && it.text != "a";
    let has_three_pegs =
        |it: &SampleMove| tokens(it.found.line).iter().filter(is_a_peg).count() == 3;
    !layout.patterns[0].is_directed && moves.iter().all(has_three_pegs)
}
