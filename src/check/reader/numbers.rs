//! What the numbers on the moves are: the step, the disk, or something else.

use super::sample::SampleMove;
use crate::check::layout::{Layout, Pattern, Slot};
use crate::check::model::{Numbering, Settings};
use crate::check::text::by_frequency;
use crate::write::Piece;

/// Three numbers can run as disks do by chance. The seven of three disks seldom can, and nor can
/// six, if one is missing.
pub const TELLING_MOVES: usize = 6;
/// A smallest disk with a lower number is more likely a larger one, where the smallest are missing.
const LEAST_OFFSET: u64 = 10;
/// The first 2ⁿ moves of a solution have n + 1 disks. A wrong list may have two more.
const SPARE_DISKS: usize = 3;
/// Disk 1 makes every other move. One move in so many may stray from that.
const MOVES_FOR_A_STRAY: usize = 10;

/// Gives each number that no word labels its meaning, and notes what stays unexplained.
pub fn explained(layout: &Layout, moves: &[SampleMove], settings: &Settings) -> Layout {
    let mut explained = layout.clone();
    let Layout { patterns, reservations, .. } = &mut explained;
    for (pattern, as_found) in patterns.iter_mut().zip(&layout.patterns) {
        let had_a_disk = pattern.has(Slot::Disk);
        let has_an_odd_value = explain_the_slots(pattern, as_found, layout, moves);
        // Beside the disk's number, no other value can be a wrong one for it.
        reservations.has_an_odd_value |= has_an_odd_value && !pattern.has(Slot::Disk);
        reservations.disk_is_a_guess |= !had_a_disk && pattern.has(Slot::Disk);
    }
    let disk_of = |SampleMove { found, .. }: &SampleMove| {
        let which = layout.patterns.iter().position(|it| it == found.pattern)?;
        found.piece(patterns[which].place_of(Slot::Disk)?).parse().ok()
    };
    let disks = Vec::from_iter(moves.iter().filter_map(disk_of));
    settle_the_numbering(&mut explained, &disks, settings);
    explained
}

/// Makes a step of a number that rises, and a disk of one that has few values. It says whether any
/// other value is left that could be a wrong one for the disk.
fn explain_the_slots(
    pattern: &mut Pattern,
    as_found: &Pattern,
    layout: &Layout,
    moves: &[SampleMove],
) -> bool {
    let mut has_an_odd_value = false;
    for (at, piece) in as_found.pieces.iter().enumerate() {
        let own_moves = moves.iter().filter(|it| it.found.pattern == as_found);
        let mut values = own_moves.map(|it| it.found.piece(at));
        let numbers = Vec::from_iter(values.clone().filter_map(|it| it.parse().ok()));
        let rises = mostly_rise(&numbers);

        let different = by_frequency(&numbers).len();
        // A base case's own wording always has disk 1.
        let may_be_constant = numbers.len() == 1 || layout.patterns.len() > 1;
        let most_disks = moves.len().max(1).ilog2() as usize + SPARE_DISKS;
        let may_be_the_disk = (different > 1 || may_be_constant) && different <= most_disks;
        // As the 15 is in `3/15`.
        let is_a_total = at > 0 && as_found.pieces[at - 1].text() == Some("/");

        match piece.field() {
            Some(Slot::Number) if is_a_total => {}
            Some(Slot::Number) if rises && !pattern.has(Slot::Step) => {
                pattern.pieces[at] = Piece::Field(Slot::Step);
            }
            Some(Slot::Number) if may_be_the_disk && !pattern.has(Slot::Disk) => {
                pattern.pieces[at] = Piece::Field(Slot::Disk);
            }
            Some(Slot::Number) => has_an_odd_value |= !rises,
            Some(Slot::Word) => {
                let is_the_spare_peg = values.all(|it| layout.names.has(it));
                has_an_odd_value |= !is_the_spare_peg && !rises;
            }
            _ => {}
        }
    }
    has_an_odd_value
}

/// Steps do, even if they start again for each run. A recursion's disks rise every other time.
pub fn mostly_rise(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|two| two[0] < two[1]).count();
    rises > 0 && 3 * rises >= 2 * (numbers.len() - 1)
}

/// Whether three or more values go 1, 2, 1, 3, 1, 2, 1 and so on.
pub fn run_as_disks_do<'a>(values: impl ExactSizeIterator<Item = &'a str>) -> bool {
    let disks = (1u32..).map(|step| step.trailing_zeros() + 1);
    values.len() >= 3 && values.zip(disks).all(|(value, disk)| value.parse() == Ok(disk))
}

/// Takes an unusual numbering only if the `disks` of a tower's moves fit it.
fn settle_the_numbering(layout: &mut Layout, disks: &[u64], settings: &Settings) {
    // A solution moves the smallest disk most often, and each larger one half as often. With more
    // pegs the smallest may wait aside, but they are still the first to move.
    let commonest = by_frequency(disks.iter().copied());
    let from_the_smallest = if settings.board().pegs().len() > 3 { disks } else { &commonest };
    let [smallest, next, ..] = *from_the_smallest else { return };
    let numbering = likeliest_numbering(smallest, next, disks);

    let are_enough = disks.len() >= TELLING_MOVES;
    let moves_of = |disk, numbering: Numbering| {
        disks.iter().filter(|&&it| numbering.disk(it, disks[0]) == disk).count()
    };
    // Among many numbers, one may be a slip. Among few, it is what made them look unusual.
    let slips_allowed = usize::from(disks.len() >= 2 * TELLING_MOVES);
    let fits = moves_of(0, numbering) <= slips_allowed;
    let are_disks = are_enough || smallest == 0 || !layout.reservations.disk_is_a_guess;
    if fits && are_disks && settings.task.start.tower_peg().is_some() {
        layout.numbering = numbering;
    }

    let strays = moves_of(1, layout.numbering).abs_diff(disks.len().div_ceil(2));
    if are_enough && strays <= disks.len().div_ceil(MOVES_FOR_A_STRAY) {
        layout.reservations.disk_is_a_guess = false;
    }
}

/// From the numbers that seem to be those of the `smallest` disk and of the `next`.
fn likeliest_numbering(smallest: u64, next: u64, disks: &[u64]) -> Numbering {
    // As in 0 1 0.
    if smallest == 0 {
        return Numbering::Rising { smallest, step: 1 };
    }
    // As in 3 2 3, where the first disk to move comes back.
    if next < smallest && disks[0] == smallest && disks[1..].contains(&smallest) {
        return Numbering::FromTheLargest;
    }
    let step = next.saturating_sub(smallest);
    // As in 2 4 2. But in a short list, 1 3 1 is more likely a wrong number than a step of two.
    let rises_in_steps = step > 1 && (smallest > 1 || disks.len() >= TELLING_MOVES);
    // As in 101 102 101.
    let starts_high = step > 0 && smallest >= LEAST_OFFSET;
    if rises_in_steps || starts_high {
        Numbering::Rising { smallest, step }
    } else {
        Numbering::USUAL
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_rise_and_disks_do_not() {
        for (numbers, expected) in [
            (&[1, 2, 3][..], true),
            (&[1, 2, 3, 1, 2, 3, 4], true),
            (&[1, 2, 1], false),
            (&[1, 2, 1, 3, 1, 2, 1], false),
            (&[1, 1, 1], false),
            (&[], false),
        ] {
            assert_eq!(mostly_rise(numbers), expected, "{numbers:?}");
        }
    }

    #[test]
    fn the_first_disks_show_how_they_are_numbered() {
        let rising = |smallest, step| Numbering::Rising { smallest, step };
        for (disks, expected) in [
            (&[1, 2, 1][..], Numbering::USUAL),
            (&[0, 1, 0], rising(0, 1)),
            (&[3, 2, 3, 1], Numbering::FromTheLargest),
            (&[2, 4, 2], rising(2, 2)),
            (&[101, 102, 101], rising(101, 1)),
            (&[1, 3, 1, 5, 1, 3, 1], rising(1, 2)),
            (&[1, 3, 1], Numbering::USUAL),
            (&[2, 3, 2], Numbering::USUAL),
        ] {
            assert_eq!(likeliest_numbering(disks[0], disks[1], disks), expected, "{disks:?}");
        }
    }
}
