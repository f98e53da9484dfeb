//! How many disks a list is about.

use crate::puzzle::Disk;

/// All that bears on the number.
#[derive(Clone, Copy)]
pub struct SignsOfSize {
    /// What the caller said.
    pub given: Option<Disk>,
    /// The number for which a mistaken recursion prints just this list.
    pub matched: Option<Disk>,
    /// The largest disk that made a legal move.
    pub moved: Disk,
    /// The largest disk that a move names, of those with no gap below them. 0 if moves name none.
    pub named: Disk,
    /// The number of moves, where the puzzle is the classic one and the list was read whole.
    pub length: Option<u64>,
    pub ending: LastMove,
}

/// Where the legal moves stop.
#[derive(Clone, Copy, PartialEq)]
pub enum LastMove {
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

pub fn count(evidence: SignsOfSize) -> DiskCount {
    let SignsOfSize { given, matched, moved, named, length, ending } = evidence;
    let sure = |disks| DiskCount { disks, is_a_guess: false };
    let guess = |disks| DiskCount { disks, is_a_guess: true };
    let shown = moved.max(named).max(1);
    if let Some(disks) = given.or(matched) {
        return sure(disks);
    }

    // A wrong program prints as many moves as a right one: 2ⁿ−1 of them mean n disks. But a list
    // that names its disks and brings them all to the goal is a long way round with those.
    let is_a_named_solution = named > 0 && ending == LastMove::AtTheGoal;
    let fits_exactly = length.filter(|moves| (moves + 1).is_power_of_two()).map(nearest_tower);
    if let Some(disks) = fits_exactly.filter(|&disks| disks >= shown && !is_a_named_solution) {
        return sure(disks);
    }

    let by_length = length.filter(|_| named == 0).map_or(0, nearest_tower);
    match ending {
        // A recursion that lacks its middle move only ever moves disk 1, and ends at the goal.
        LastMove::AtTheGoal if shown == 1 && length > Some(1) => guess(shown),
        LastMove::AtTheGoal if by_length > shown + 1 => guess(shown),
        LastMove::AtTheGoal => sure(shown),
        LastMove::Elsewhere => guess(shown),
        LastMove::NewDiskRefused => guess(by_length.max(moved.max(named) + 1)),
        LastMove::OtherFault => guess(by_length.max(shown)),
    }
}

/// The tower whose shortest solution is nearest to so many moves.
fn nearest_tower(moves: u64) -> Disk {
    let below = (moves + 1).ilog2();
    let halfway = (3 << below) / 2;
    if moves + 1 > halfway { below + 1 } else { below }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTHING: SignsOfSize = SignsOfSize {
        given: None,
        matched: None,
        moved: 0,
        named: 0,
        length: None,
        ending: LastMove::OtherFault,
    };

    /// With a `?` for a guess.
    fn counted(evidence: SignsOfSize) -> String {
        let DiskCount { disks, is_a_guess } = count(evidence);
        format!("{disks}{}", if is_a_guess { "?" } else { "" })
    }

    fn of_a_list(length: u64, moved: Disk, named: Disk, ending: LastMove) -> String {
        counted(SignsOfSize { length: Some(length), moved, named, ending, ..NOTHING })
    }

    #[test]
    fn what_was_given_comes_before_all_that_the_list_shows() {
        let shown = SignsOfSize { moved: 2, ..NOTHING };
        assert_eq!(counted(shown), "2?");
        assert_eq!(counted(SignsOfSize { matched: Some(4), ..shown }), "4");
        assert_eq!(counted(SignsOfSize { given: Some(3), matched: Some(4), ..shown }), "3");
    }

    #[test]
    fn a_towers_length_shows_its_disks_unless_the_list_names_fewer_and_solves_those() {
        assert_eq!(of_a_list(15, 2, 0, LastMove::OtherFault), "4");
        assert_eq!(of_a_list(7, 2, 0, LastMove::AtTheGoal), "3");
        assert_eq!(of_a_list(7, 2, 2, LastMove::AtTheGoal), "2");
        assert_eq!(of_a_list(3, 1, 4, LastMove::OtherFault), "4?");
    }

    #[test]
    fn any_other_list_that_fails_gets_a_guess() {
        assert_eq!(of_a_list(11, 2, 0, LastMove::OtherFault), "3?");
        assert_eq!(of_a_list(12, 2, 0, LastMove::OtherFault), "4?");
        assert_eq!(of_a_list(12, 2, 2, LastMove::OtherFault), "2?");
        assert_eq!(of_a_list(4, 2, 2, LastMove::NewDiskRefused), "3?");
        assert_eq!(of_a_list(12, 2, 0, LastMove::Elsewhere), "2?");
    }

    #[test]
    fn a_solution_is_sure_of_its_disks_unless_it_is_far_too_long() {
        assert_eq!(of_a_list(1, 1, 1, LastMove::AtTheGoal), "1");
        assert_eq!(of_a_list(2, 1, 0, LastMove::AtTheGoal), "1?");
        assert_eq!(of_a_list(16, 3, 0, LastMove::AtTheGoal), "3");
        assert_eq!(of_a_list(30, 3, 0, LastMove::AtTheGoal), "3?");
    }
}
