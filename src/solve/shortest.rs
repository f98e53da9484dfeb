//! The legs of a shortest way from one position to another, on three pegs.

use super::{Leg, Tower};
use crate::puzzle::{Board, Disk, Move, Peg, Rule};

/// `start` and `goal` give the peg of each disk, the smallest first.
///
/// Under a rule the largest misplaced disk has just one way to its goal. Without one, the way
/// round by the spare peg is sometimes the shorter, so both are measured.
pub(super) fn legs(board: Board, start: &[Peg], goal: &[Peg]) -> Vec<Leg> {
    let route = |way_round| {
        let mut route = Itinerary { board, legs: Vec::new() };
        route.join(
            start.len(),
            Arrangement::Scattered(start),
            Arrangement::Scattered(goal),
            way_round,
        );
        route.legs
    };
    let length = |legs: &Vec<Leg>| legs.iter().map(|leg| leg.length()).sum::<num_bigint::BigUint>();
    match board.rule() {
        Rule::Free => std::cmp::min_by_key(route(false), route(true), length),
        _ => route(false),
    }
}

/// Where some disks are, or are to be.
#[derive(Clone, Copy)]
enum Arrangement<'a> {
    Stacked(Peg),
    Scattered(&'a [Peg]),
}

impl Arrangement<'_> {
    fn peg(self, index: usize) -> Peg {
        match self {
            Arrangement::Stacked(peg) => peg,
            Arrangement::Scattered(pegs) => pegs[index],
        }
    }
}

struct Itinerary {
    board: Board,
    legs: Vec<Leg>,
}

impl Itinerary {
    /// Takes the smallest `disks` from one layout to the other. Before each hop of the largest
    /// misplaced one, those smaller than it gather on the peg that it does not touch.
    fn join(&mut self, disks: usize, mut start: Arrangement, goal: Arrangement, way_round: bool) {
        let Some(smaller) = (0..disks).rfind(|&i| start.peg(i) != goal.peg(i)) else { return };
        let (disk, from, to) = (smaller as Disk + 1, start.peg(smaller), goal.peg(smaller));
        if (0..smaller).all(|i| (start.peg(i), goal.peg(i)) == (from, to)) {
            return self.legs.push(Leg::Tower(Tower::new(self.board, disk, from, to)));
        }
        let stops: &[Peg] = match way_round || !self.board.allows(from, to) {
            true => &[from, Peg::spare(from, to), to],
            false => &[from, to],
        };
        for hop in stops.windows(2) {
            let aside = Arrangement::Stacked(Peg::spare(hop[0], hop[1]));
            self.join(smaller, start, aside, false);
            self.legs.push(Leg::Move(Move::new(disk, hop[0], hop[1])));
            start = aside;
        }
        self.join(smaller, start, goal, false);
    }
}
