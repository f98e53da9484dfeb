//! The parts that every solution is made of.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::{length, tower_moves};
use crate::puzzle::{Board, Disk, Move, Peg, Position, Rule};
use crate::recursion::hanoi;

/// One recursive call, not yet made. On the classic board it is a call of [`hanoi`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tower {
    pub disks: Disk,
    pub from: Peg,
    pub to: Peg,
    /// How many smaller disks wait on pegs that this call may not use.
    parked: Disk,
    /// A bit for each peg that it may use, its two ends included.
    usable: u32,
    board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leg {
    Move(Move),
    Tower(Tower),
}

impl Tower {
    /// The call for the smallest `disks`, which has every peg to use.
    pub fn new(board: Board, disks: Disk, from: Peg, to: Peg) -> Tower {
        Tower { disks, from, to, parked: 0, usable: (1 << board.pegs().len()) - 1, board }
    }

    /// The pegs that it may use on the way.
    pub fn spares(self) -> impl Iterator<Item = Peg> {
        let is_spare = move |&peg: &Peg| peg != self.from && peg != self.to;
        self.board.pegs().filter(is_spare).filter(move |peg| self.usable >> peg.index() & 1 == 1)
    }

    /// Whether its largest disk crosses in one move.
    pub fn is_direct(self) -> bool {
        self.board.allows(self.from, self.to)
    }

    /// Frame-Stewart is proved shortest for four pegs (Bousch, 2014). With k pegs, the largest disk
    /// moves once, and at most k − 2 others can move just once before it, or just once after it. So
    /// n ≥ k disks need 4n − 2k + 1 moves, which Frame-Stewart meets up to n = k(k − 1)/2.
    pub fn is_proved(self) -> bool {
        let pegs = self.pegs();
        pegs <= 4 || self.disks <= pegs * (pegs - 1) / 2
    }

    fn pegs(self) -> u32 {
        self.usable.count_ones()
    }

    /// What this call does, one level down. For the classic puzzle that is the body of [`hanoi`].
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Leg> {
        let Tower { disks, from, to, parked, .. } = self;
        let via = self.spares().next().unwrap_or(to);
        let aside = length::set_aside(disks, self.pegs());
        let top =
            |from, to| (aside > 0).then_some(Leg::Tower(Tower { disks: aside, from, to, ..self }));
        let largest = |from, to| Some(Leg::Move(Move::new(parked + disks, from, to)));
        let parts = if !self.is_direct() {
            [top(from, to), largest(from, via), top(to, from), largest(via, to), top(from, to)]
        } else if disks - aside == 1 {
            [top(from, via), largest(from, to), top(via, to), None, None]
        } else {
            let usable = self.usable & !(1 << via.index());
            let bottom = Tower { disks: disks - aside, parked: parked + aside, usable, ..self };
            [top(from, via), Some(Leg::Tower(bottom)), top(via, to), None, None]
        };
        parts.into_iter().flatten()
    }
}

impl Leg {
    pub fn length(self) -> BigUint {
        let Leg::Tower(tower) = self else { return BigUint::ONE };
        match tower.board.rule() {
            Rule::Free if tower.pegs() == 3 => tower_moves(tower.disks),
            Rule::Free => length::frame_stewart(tower.disks, tower.pegs()),
            Rule::Adjacent => length::adjacent(tower.disks, tower.is_direct()),
            Rule::Cyclic => length::cyclic(tower.disks, tower.is_direct()),
        }
    }

    pub fn try_for_each<E>(self, visit: &mut impl FnMut(Move) -> Result<(), E>) -> Result<(), E> {
        match self {
            Leg::Move(step) => visit(step),
            // With three pegs to use and no rule, it is the textbook's call for the disks that it has.
            Leg::Tower(tower) if tower.pegs() == 3 && tower.board.rule() == Rule::Free => {
                let Tower { disks, from, to, parked, .. } = tower;
                let via = tower.spares().next().unwrap_or(to);
                hanoi(disks, from, via, to, &mut |made: Move| {
                    visit(Move::new(parked + made.disk, made.from, made.to))
                })
            }
            Leg::Tower(tower) => {
                for part in tower.parts() {
                    part.try_for_each(visit)?;
                }
                Ok(())
            }
        }
    }

    /// The numbers of the disks that it moves.
    pub fn carried(self) -> RangeInclusive<Disk> {
        match self {
            Leg::Move(Move { disk, .. }) => disk..=disk,
            Leg::Tower(Tower { parked, disks, .. }) => parked + 1..=parked + disks,
        }
    }

    /// The peg that they leave, and the peg that they reach.
    pub fn ends(self) -> (Peg, Peg) {
        let (Leg::Move(Move { from, to, .. }) | Leg::Tower(Tower { from, to, .. })) = self;
        (from, to)
    }

    /// Does to `position` what this leg's moves do, without making them one by one.
    pub fn apply(self, position: &mut Position) {
        let (from, to) = self.ends();
        position.carry(self.carried().count() as Disk, from, to);
    }
}
