//! What the numbers on the moves are: the step, the disk, or something else.

use crate::check::layout::{Layout, Match, Pattern, Slot};
use crate::check::model::Settings;
use crate::check::text::{by_frequency, disk_named};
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
pub fn explained(layout: &Layout, moves: &[&Match], settings: &Settings) -> Layout {
    let mut explained = layout.clone();
    let Layout { patterns, reservations, .. } = &mut explained;
    for (pattern, as_found) in patterns.iter_mut().zip(&layout.patterns) {
        let had_a_disk = pattern.has(Slot::Disk);
        let has_an_odd_value = explain_the_slots(pattern, as_found, layout, moves);
        // Beside the disk's number, no other value can be a wrong one for it.
        reservations.has_an_odd_value |= has_an_odd_value && !pattern.has(Slot::Disk);
        reservations.disk_is_a_guess |= !had_a_disk && pattern.has(Slot::Disk);
    }
    let name_of_the_disk = |found: &&Match| {
        let which = layout.patterns.iter().position(|it| it == found.pattern)?;
        Some(found.piece(patterns[which].place_of(Slot::Disk)?).to_owned())
    };
    let names = Vec::from_iter(moves.iter().filter_map(name_of_the_disk));
    // Some call the largest disk A.
    let has_capitals = names.iter().any(|it| it.starts_with(char::is_uppercase));
    reservations.disk_is_a_guess |= has_capitals && settings.templates.is_empty();
    let disks = Vec::from_iter(names.iter().filter_map(|it| disk_named(it)));
    settle_the_numbering(&mut explained, &disks, settings);
    explained
}

/// Makes a step of a number that rises, and a disk of one that has few values. It says whether any
/// other value is left that could be a wrong one for the disk.
fn explain_the_slots(
    pattern: &mut Pattern,
    as_found: &Pattern,
    layout: &Layout,
    moves: &[&Match],
) -> bool {
    let mut has_an_odd_value = false;
    for (at, piece) in as_found.pieces.iter().enumerate() {
        let own_moves = moves.iter().filter(|it| it.pattern == as_found);
        let mut values = own_moves.map(|it| it.piece(at));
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
pub fn run_as_disks_do(values: &[&str]) -> bool {
    let disks = (1u32..).map(|step| step.trailing_zeros() + 1);
    values.len() >= 3 && values.iter().zip(disks).all(|(value, disk)| value.parse() == Ok(disk))
}

/// The `disks` of a tower's moves may count from 0, or from a number such as 101. If they are numbered in any other unusual way, as
/// from the largest or in tens, a wrong one earns a question and no failure.
fn settle_the_numbering(layout: &mut Layout, disks: &[u64], settings: &Settings) {
    // A solution moves the smallest disk most often, and each larger one half as often. With more
    // pegs the smallest may wait aside, but they are still the first to move.
    let commonest = by_frequency(disks.iter().copied());
    let has_more_pegs = settings.board().pegs().len() > 3;
    let from_the_smallest = if has_more_pegs { disks } else { &commonest };
    let [smallest, next, ..] = *from_the_smallest else { return };
    let are_enough = disks.len() >= TELLING_MOVES;
    let is_a_tower = settings.task.start.tower_peg().is_some();
    let has_an_offset = smallest >= LEAST_OFFSET && next - smallest.min(next) == 1;
    if is_a_tower && (smallest == 0 || has_an_offset) {
        layout.smallest_disk = smallest;
    }

    let its_moves = disks.iter().filter(|&&it| it == layout.smallest_disk).count();
    let strays = its_moves.abs_diff(disks.len().div_ceil(2));
    // As in 10 20 10 and in 4 3 2. But 2 3 2 is likelier a list that has lost its smallest disk.
    let comes_back = disks.starts_with(&[smallest, next, smallest]) && [smallest, next] != [2, 3];
    let falls = has_more_pegs
        && disks.starts_with(&[smallest, next])
        && next.checked_add(1) == Some(smallest);
    let has_another_smallest = smallest > layout.smallest_disk && (comes_back || falls);
    // As in 1 3 1 5.
    let rises_in_steps = are_enough && smallest == 1 && next > 2 && !disks.contains(&2);
    if is_a_tower && settings.templates.is_empty() && (has_another_smallest || rises_in_steps) {
        layout.reservations.disk_is_a_guess = true;
    } else if are_enough && strays <= disks.len().div_ceil(MOVES_FOR_A_STRAY) {
        layout.reservations.disk_is_a_guess = false;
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
}
