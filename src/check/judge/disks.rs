//! How many disks a list is about.

use crate::puzzle::Disk;

/// All that bears on the number.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// What the caller said.
    pub given: Option<Disk>,
    /// The number for which a mistaken recursion prints just this list.
    pub matched: Option<Disk>,
    /// What the list's numbering says, where its disks count from the largest.
    pub numbered: Option<Disk>,
    /// The largest disk that made a legal move.
    pub moved: Disk,
    /// The largest disk that a move names, of those with no gap below them. 0 if moves name none.
    pub named: Disk,
    /// The number of moves, where the puzzle is the classic one and the list was read whole.
    pub length: Option<u64>,
    pub ending: Ending,
}

/// Where the legal moves stop.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// At the list's end, with all the disks that moved on the goal.
    AtTheGoal,
    /// At the list's end, in any other position.
    Elsewhere,
    /// At an illegal try to lift a disk that had not been seen, which shows that it is there.
    NewDiskRefused,
    OtherFault,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiskCount {
    pub disks: Disk,
    pub is_a_guess: bool,
}

pub fn count(evidence: Evidence) -> DiskCount {
    let Evidence { given, matched, numbered, moved, named, length, ending } = evidence;
    let sure = |disks| DiskCount { disks, is_a_guess: false };
    let guess = |disks| DiskCount { disks, is_a_guess: true };
    let shown = moved.max(named).max(1);
    if let Some(disks) = given.or(matched).or(numbered.map(|disks| disks.max(shown))) {
        return sure(disks);
    }

    // A wrong program prints as many moves as a right one: 2ⁿ−1 of them mean n disks. But a list
    // that names its disks and brings them all to the goal is a long way round with those.
    let is_a_named_solution = named > 0 && ending == Ending::AtTheGoal;
    let fits_exactly = length.filter(|moves| (moves + 1).is_power_of_two()).map(nearest_tower);
    if let Some(disks) = fits_exactly.filter(|&disks| disks >= shown && !is_a_named_solution) {
        return sure(disks);
    }

    let by_length = length.filter(|_| named == 0).map_or(0, nearest_tower);
    match ending {
        // A recursion that lacks its middle move only ever moves disk 1, and ends at the goal.
        Ending::AtTheGoal if shown == 1 && length > Some(1) => guess(shown),
        Ending::AtTheGoal if by_length > shown + 1 => guess(shown),
        Ending::AtTheGoal => sure(shown),
        Ending::Elsewhere => guess(shown),
        Ending::NewDiskRefused => guess(by_length.max(moved.max(named) + 1)),
        Ending::OtherFault => guess(by_length.max(shown)),
    }
}

/// The tower whose shortest solution is nearest to so many moves.
fn nearest_tower(moves: u64) -> Disk {
    let below = (moves + 1).ilog2();
    let halfway = (3 << below) / 2;
    if moves + 1 > halfway { below + 1 } else { below }
}
