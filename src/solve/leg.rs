//! The parts that every solution is made of.

use num_bigint::BigUint;

use super::{hanoi, tower_moves};
use crate::puzzle::{Disk, Move, Peg, Position};

/// One call of [`hanoi`], not yet made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tower {
    pub disks: Disk,
    pub from: Peg,
    pub to: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Move(Move),
    Tower(Tower),
}

impl Tower {
    pub fn via(self) -> Peg {
        Peg::spare(self.from, self.to)
    }

    /// The body of [`hanoi`] as data: what this call does, one level down.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Leg> {
        let Tower { disks, from, to } = self;
        let rest = |from, to| (disks > 1).then(|| Leg::Tower(Tower { disks: disks - 1, from, to }));
        let largest = Leg::Move(Move::new(disks, from, to));
        [rest(from, self.via()), Some(largest), rest(self.via(), to)].into_iter().flatten()
    }
}

impl Leg {
    pub fn length(self) -> BigUint {
        match self {
            Leg::Move(_) => BigUint::ONE,
            Leg::Tower(tower) => tower_moves(tower.disks),
        }
    }

    pub fn reversed(self) -> Leg {
        match self {
            Leg::Move(step) => Leg::Move(step.reversed()),
            Leg::Tower(Tower { disks, from, to }) => {
                Leg::Tower(Tower { disks, from: to, to: from })
            }
        }
    }

    pub fn try_for_each<E>(self, visit: &mut impl FnMut(Move) -> Result<(), E>) -> Result<(), E> {
        match self {
            Leg::Move(step) => visit(step),
            Leg::Tower(tower) => hanoi(tower.disks, tower.from, tower.via(), tower.to, visit),
        }
    }

    /// Does to `position` what this leg's moves do, without making them one by one.
    pub fn apply(self, position: &mut Position) {
        match self {
            Leg::Move(Move { from, to, .. }) => position.carry(1, from, to),
            Leg::Tower(Tower { disks, from, to }) => position.carry(disks, from, to),
        }
    }
}
