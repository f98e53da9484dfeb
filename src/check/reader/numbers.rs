//! What the numbers on the moves are: the step, the disk, or something else.

use super::sample::SampleMove;
use crate::check::model::{Numbering, Settings};
use crate::check::scan::Layout;
use crate::check::text::by_frequency;
use crate::write::{Field, Piece};

/// Three numbers can run as disks do by chance. The seven of three disks seldom can, and nor can
/// six, if one is missing.
pub const TELLING_MOVES: usize = 6;
/// A smallest disk with a lower number is more likely a larger one, where the smallest are missing.
const LEAST_OFFSET: u64 = 10;

/// Gives each number that no word labels its meaning, and notes what stays unexplained.
pub fn explained(layout: &Layout, moves: &[SampleMove], settings: &Settings) -> Layout {
    let (mut explained, mut disks) = (layout.clone(), Vec::new());
    let Layout { patterns, reservations, .. } = &mut explained;
    for (pattern, as_found) in patterns.iter_mut().zip(&layout.patterns) {
        let own = || moves.iter().filter(|it| it.found.pattern == as_found);
        let mut has_an_odd_value = false;
        for (at, piece) in as_found.pieces.iter().enumerate() {
            let numbers = Vec::from_iter(own().filter_map(|it| it.found.piece(at).parse().ok()));
            let (kinds, rises) = (by_frequency(&numbers).len(), mostly_rise(&numbers));
            // A base case's own wording always has disk 1.
            let may_be_the_disk = (kinds > 1 || numbers.len() == 1 || layout.patterns.len() > 1)
                && kinds <= moves.len().max(1).ilog2() as usize + 3;
            match piece.field() {
                // The total of `3/15`, and the spare peg.
                Some(Field::Number) if at > 0 && as_found.pieces[at - 1].text() == Some("/") => {}
                Some(Field::Word) if own().all(|it| layout.names.has(it.found.piece(at))) => {}
                Some(Field::Number) if rises && !pattern.has(Field::Step) => {
                    pattern.pieces[at] = Piece::Field(Field::Step);
                }
                Some(Field::Number) if may_be_the_disk && !pattern.has(Field::Disk) => {
                    pattern.pieces[at] = Piece::Field(Field::Disk);
                    reservations.disk_is_a_guess = true;
                }
                Some(Field::Number | Field::Word) => has_an_odd_value |= !rises,
                _ => {}
            }
        }
        // Beside the disk's number, no other value can be a wrong one for it.
        reservations.has_an_odd_value |= has_an_odd_value && !pattern.has(Field::Disk);
    }
    for SampleMove { found, .. } in moves {
        let which = layout.patterns.iter().position(|it| it == found.pattern).unwrap_or(0);
        disks.extend(
            patterns[which]
                .place_of(Field::Disk)
                .and_then(|at| found.piece(at).parse::<u64>().ok()),
        );
    }
    settle_the_numbering(&mut explained, &disks, settings);
    explained
}

/// Steps do, even if they start again for each run. A recursion's disks rise every other time.
fn mostly_rise(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|two| two[0] < two[1]).count();
    rises > 0 && 3 * rises >= 2 * (numbers.len() - 1)
}

/// A solution moves the smallest disk most often, and each larger one half as often. With more
/// pegs the smallest may wait aside, but they are still the first to move.
fn settle_the_numbering(layout: &mut Layout, numbers: &[u64], settings: &Settings) {
    let commonest = by_frequency(numbers.iter().copied());
    let ranked = if settings.board().pegs().len() > 3 { numbers } else { &commonest };
    let [smallest, next, ..] = *ranked else { return };
    let (first, is_telling) = (numbers[0], numbers.len() >= TELLING_MOVES);
    let step = next.saturating_sub(smallest);
    let numbering = if smallest == 0 {
        Numbering::Rising { smallest, step: 1 }
    } else if next < smallest && first == smallest && numbers[1..].contains(&first) {
        Numbering::FromTheLargest
    } else if step > 1 && (is_telling || smallest > 1) || step > 0 && smallest >= LEAST_OFFSET {
        Numbering::Rising { smallest, step }
    } else {
        Numbering::USUAL
    };
    let moves_of =
        |disk, by: Numbering| numbers.iter().filter(|&&it| by.disk(it, first) == disk).count();
    // Among many numbers, one may be a slip. Among few, it is what made them look unusual.
    let fits = moves_of(0, numbering) <= usize::from(numbers.len() >= 2 * TELLING_MOVES);
    let is_the_disk = is_telling || smallest == 0 || !layout.reservations.disk_is_a_guess;
    if fits && is_the_disk && settings.task.start.tower_peg().is_some() {
        layout.numbering = numbering;
    }
    let from_half = moves_of(1, layout.numbering).abs_diff(numbers.len().div_ceil(2));
    layout.reservations.disk_is_a_guess &= !is_telling || from_half > numbers.len().div_ceil(10);
}
