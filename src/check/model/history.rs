//! A whole list in little memory.

use super::Route;
use crate::puzzle::{Disk, Peg};

/// The most disks for which a mistake is named. A wrong list for so many takes 2 MiB here.
pub const MOST_DISKS: Disk = 20;

const ROUTES: u8 = 3 * 3;
/// Stands for any disk above [`MOST_DISKS`], which no recursion here prints.
const TOO_LARGE: Disk = MOST_DISKS + 1;

/// The moves of a list on three pegs, a byte each.
pub type History = Vec<PackedMove>;

/// A route's number, plus [`ROUTES`] times one more than the disk, if the move names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedMove(u8);

impl PackedMove {
    pub fn new(from: Peg, to: Peg, disk: Option<Disk>) -> PackedMove {
        let disk = disk.map_or(0, |disk| disk.min(TOO_LARGE) as u8 + 1);
        PackedMove(disk * ROUTES + number_of(Route { from, to }))
    }

    pub fn disk(self) -> Option<Disk> {
        Disk::from(self.0 / ROUTES).checked_sub(1)
    }

    pub fn without_its_disk(self) -> PackedMove {
        PackedMove(self.0 % ROUTES)
    }

    /// Whether a program could have written this for a move of `disk` from one peg to another.
    pub fn tells(self, disk: Disk, [from, to]: [Peg; 2]) -> bool {
        self.0 % ROUTES == number_of(Route { from, to }) && self.disk().is_none_or(|it| it == disk)
    }
}

fn number_of(Route { from, to }: Route) -> u8 {
    (from.index() * 3 + to.index()) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packed_move_tells_its_own_pegs_and_disk_and_no_others() {
        let routes =
            [Peg::A, Peg::B, Peg::C].map(|from| [Peg::A, Peg::B, Peg::C].map(|to| [from, to]));
        for &[from, to] in routes.as_flattened() {
            for other in routes.as_flattened() {
                assert_eq!(PackedMove::new(from, to, None).tells(7, *other), *other == [from, to]);
            }
            let largest = PackedMove::new(from, to, Some(MOST_DISKS));
            assert!(largest.tells(MOST_DISKS, [from, to]) && !largest.tells(1, [from, to]));
            assert!(!PackedMove::new(from, to, Some(900)).tells(MOST_DISKS, [from, to]));
        }
    }
}
