//! What the numbers on the moves are: the step, the disk, or something else.

use super::sample::{SampleMove, by_frequency};
use crate::check::model::{Numbering, Settings};
use crate::check::scan::{Layout, Pattern};
use crate::check::text::Sense::{Disk, Disks, Items, Padding};
use crate::check::text::{Token, tokens};
use crate::write::{Field, Piece};

/// Three numbers can run as disks do by chance. The seven of three disks seldom can, and nor can
/// six, if one is missing.
pub const TELLING_MOVES: usize = 6;
/// A smallest disk with a lower number is more likely a larger one, where the smallest are missing.
const LEAST_OFFSET: u64 = 10;

/// Gives each number that no word labels its meaning, and notes what stays unexplained.
pub fn explain(layout: &mut Layout, rows: &[SampleMove]) {
    for which in 0..layout.patterns.len() {
        let own = || rows.iter().enumerate().filter(|(_, row)| row.pattern == which);
        let Pattern { mut pieces, is_directed, .. } = layout.patterns[which].clone();
        let mut has_an_odd_value = false;
        for at in 0..pieces.len() {
            let column = Vec::from_iter(own().map(|(_, row)| row.values[at]));
            let numbers = Vec::from_iter(column.iter().filter_map(|it| it.parse::<u64>().ok()));
            let kinds = by_frequency(numbers.iter()).len();
            let lacks = |field| !pieces.contains(&Piece::Field(field));
            let rises = mostly_rise(&numbers);
            let counts_one_disk = numbers.iter().all(|&it| it == 1) && is_an_amount(&pieces, at);
            // A base case's own wording always has disk 1.
            let may_be_the_disk = (kinds > 1 || numbers.len() == 1 || layout.patterns.len() > 1)
                && kinds <= rows.len().max(1).ilog2() as usize + 3;
            let field = match pieces[at] {
                Piece::Field(Field::Step) if kinds == 1 && numbers.len() > 1 => Field::Number,
                Piece::Field(Field::Number) if counts_one_disk || is_a_total(&pieces[..at]) => {
                    continue;
                }
                Piece::Field(Field::Number) if rises && lacks(Field::Step) => Field::Step,
                Piece::Field(Field::Number) if may_be_the_disk && lacks(Field::Disk) => {
                    layout.reservations.disk_is_a_guess = true;
                    Field::Disk
                }
                Piece::Field(Field::Number) => {
                    has_an_odd_value |= !rises;
                    continue;
                }
                Piece::Field(Field::Word)
                    if column.iter().all(|it| layout.names.find(it).is_some()) =>
                {
                    layout.reservations.may_be_positions |= !is_directed;
                    continue;
                }
                Piece::Field(Field::Word) => {
                    has_an_odd_value = true;
                    continue;
                }
                _ => continue,
            };
            pieces[at] = Piece::Field(field);
        }
        // Beside the disk's number, no other value can be a wrong one for it.
        layout.reservations.has_an_odd_value |=
            has_an_odd_value && !pieces.contains(&Piece::Field(Field::Disk));
        layout.patterns[which] = Pattern::new(pieces, is_directed);
    }
}

/// As in `1 disk` and `1个盘子`, but not in `No. 1 disk` or `1盘`.
fn is_an_amount(pieces: &[Piece], at: usize) -> bool {
    let words = |at: usize| pieces.get(at).and_then(Piece::text).map(tokens).unwrap_or_default();
    let counts = |it: &Token| it.is(Items) || it.is_any(&[Disk, Disks]) && it.text.is_ascii();
    let label = words(at.wrapping_sub(1)).into_iter().rfind(|it| it.text != ".");
    words(at + 1).first().is_some_and(counts)
        && !label.is_some_and(|it| it.is(Padding) || it.text == "#")
}

/// As the 15 of `3/15` is, given the pieces `before` it.
fn is_a_total(before: &[Piece]) -> bool {
    matches!(before, [.., Piece::Field(Field::Step), Piece::Text(text)] if text == "/")
}

/// Steps do, even if they start again for each run. A recursion's disks rise every other time.
fn mostly_rise(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|two| two[0] < two[1]).count();
    rises > 0 && 3 * rises >= 2 * (numbers.len() - 1)
}

/// A solution moves the smallest disk most often, and each larger one half as often.
pub fn settle_the_numbering(layout: &mut Layout, rows: &[SampleMove], settings: &Settings) {
    let numbers = Vec::from_iter(rows.iter().filter_map(|row| row.number(layout, Field::Disk)));
    let mut ranked = by_frequency(numbers.iter().copied());
    if settings.board().pegs().len() > 3 {
        // There the smallest disks may wait aside, but they are still the first to move.
        ranked.sort_by_key(|(number, _)| numbers.iter().position(|it| it == number));
    }
    let (Some(&first), Some(&(smallest, uses))) = (numbers.first(), ranked.first()) else { return };
    let next = ranked.get(1).map(|it| it.0);
    let is_telling = numbers.len() >= TELLING_MOVES;
    let numbering = match next {
        _ if smallest == 0 => Numbering::Rising { smallest, step: 1 },
        Some(next) if next + 1 == smallest && first == smallest && uses > 1 => {
            Numbering::FromTheLargest
        }
        Some(next)
            if next > smallest + 1 && (is_telling || smallest > 1)
                || next > smallest && smallest >= LEAST_OFFSET =>
        {
            Numbering::Rising { smallest, step: next - smallest }
        }
        _ => Numbering::USUAL,
    };
    // Among many numbers, one may be a slip. Among few, it is what made them look unusual.
    let misfits = numbers.iter().filter(|&&it| numbering.disk(it, first) == 0).count();
    let fits = misfits <= usize::from(numbers.len() >= 2 * TELLING_MOVES);
    let is_a_tower = settings.task.start.tower_peg().is_some();
    if fits && is_a_tower && (is_telling || smallest == 0 || !layout.reservations.disk_is_a_guess) {
        layout.numbering = numbering;
    }
    let disk = |number| layout.numbering.disk(number, first);
    let is_about_half = (2 * numbers.len()..=3 * numbers.len() + 4).contains(&(5 * uses));
    if is_telling && is_about_half && disk(smallest) == 1 && next.is_some_and(|it| disk(it) <= 3) {
        layout.reservations.disk_is_a_guess = false;
    }
}
