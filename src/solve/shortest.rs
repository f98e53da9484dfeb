//! The legs of a shortest way from one position to another.

use num_bigint::BigUint;

use super::{Leg, Tower};
use crate::puzzle::{Disk, Move, Peg};

/// `start` and `goal` give the peg of each disk, the smallest first.
///
/// Disks above the largest misplaced one never move. That one goes either straight to its goal,
/// or there by way of the spare peg; the second is sometimes shorter, so both are measured.
pub(super) fn legs(start: &[Peg], goal: &[Peg]) -> Vec<Leg> {
    let Some(smaller) = (0..start.len()).rfind(|&i| start[i] != goal[i]) else {
        return Vec::new();
    };
    let (disk, from, to) = (smaller as Disk + 1, start[smaller], goal[smaller]);
    let spare = Peg::spare(from, to);
    let (start, goal) = (&start[..smaller], &goal[..smaller]);

    let mut straight = Route::gather(start, spare);
    straight.step(disk, from, to);
    straight.scatter(spare, goal);

    let mut detour = Route::gather(start, to);
    detour.step(disk, from, spare);
    detour.tower(disk - 1, to, from);
    detour.step(disk, spare, to);
    detour.scatter(from, goal);

    if detour.length() < straight.length() { detour.0 } else { straight.0 }
}

struct Route(Vec<Leg>);

impl Route {
    /// Stacks scattered disks on `target`.
    fn gather(pegs: &[Peg], target: Peg) -> Route {
        let Some((&from, smaller)) = pegs.split_last() else {
            return Route(Vec::new());
        };
        if from == target {
            return Route::gather(smaller, target);
        }
        let (disk, spare) = (pegs.len() as Disk, Peg::spare(from, target));
        let mut route = Route::gather(smaller, spare);
        route.step(disk, from, target);
        route.tower(disk - 1, spare, target);
        route
    }

    /// Spreads a tower from `source` over `pegs`, which is gathering them played backwards.
    fn scatter(&mut self, source: Peg, pegs: &[Peg]) {
        for leg in Route::gather(pegs, source).0.into_iter().rev() {
            self.push(leg.reversed());
        }
    }

    fn step(&mut self, disk: Disk, from: Peg, to: Peg) {
        self.push(Leg::Move(Move::new(disk, from, to)));
    }

    fn tower(&mut self, disks: Disk, from: Peg, to: Peg) {
        if disks > 0 {
            self.push(Leg::Tower(Tower { disks, from, to }));
        }
    }

    /// Legs that add up to one call become that call, so the classic puzzle is a single leg.
    fn push(&mut self, leg: Leg) {
        self.0.push(leg);
        let (first, Move { disk, from, to }) = match self.0[..] {
            [.., Leg::Move(middle)] if middle.disk == 1 => (self.0.len() - 1, middle),
            [.., _, Leg::Move(middle), _] => (self.0.len() - 3, middle),
            _ => return,
        };
        let call = Tower { disks: disk, from, to };
        if call.parts().eq(self.0[first..].iter().copied()) {
            self.0.truncate(first);
            self.push(Leg::Tower(call));
        }
    }

    fn length(&self) -> BigUint {
        self.0.iter().map(|leg| leg.length()).sum()
    }
}
