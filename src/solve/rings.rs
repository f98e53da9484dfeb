//! A search from both ends, for one puzzle that no table holds.
//!
//! Around each end lie rings of positions: those one move away, those two moves away, and so on.
//! The end whose outer ring is smaller grows the next, until the two touch. Only the positions
//! that are reached cost memory, so the limit is on those and not on the disks.

use super::Leg;
use super::packed::{Packed, Packing, PositionSet};
use super::progress::{Progress, ProgressReporter};
use crate::puzzle::{Board, MAX_DISKS, Peg, Position, PositionError};

/// The most positions that a search keeps, in 256 MiB: all those of 13 disks on four pegs.
///
/// Larger positions and more pegs leave room and time for fewer: half as many for 17 to 32 disks on
/// four pegs, or for up to 10 on five.
pub const SEARCH_LIMIT: usize = 1 << 26;

/// A word holds 6 disks on the widest board.
const MOST_WORDS: usize = MAX_DISKS.div_ceil(6) as usize;

/// The moves of a shortest way between two different positions. `limit` is as [`SEARCH_LIMIT`].
pub(super) fn legs(
    start: &Position,
    goal: &Position,
    limit: usize,
) -> Result<Vec<Leg>, PositionError> {
    let packing = &Packing::new(start.board(), start.disks());
    let search = match packing.words() {
        1 => search::<1>,
        2 => search::<2>,
        3..=8 => search::<8>,
        _ => search::<MOST_WORDS>,
    };
    let mut position = start.clone();
    let made = |(from, to)| position.play(from, to, None).expect("the search keeps to the rule");
    Ok(search(packing, start, goal, limit)?.into_iter().map(made).map(Leg::Move).collect())
}

fn search<const WORDS: usize>(
    packing: &Packing,
    start: &Position,
    goal: &Position,
    limit: usize,
) -> Result<Vec<(Peg, Peg)>, PositionError> {
    let board = start.board();
    let limit = limit / WORDS / (board.pegs().len() - 3).max(1);
    let mut ahead = Rings::<WORDS>::around(start, End::Start, packing);
    let mut behind = Rings::around(goal, End::Goal, packing);
    let mut reporter = ProgressReporter::default();
    let meeting = loop {
        let (positions, at_least) =
            (ahead.size + behind.size, ahead.radius() + behind.radius() + 1);
        reporter.report(Progress { positions, limit, at_least });
        let (growing, other) = match ahead.outer().len() <= behind.outer().len() {
            true => (&mut ahead, &behind),
            false => (&mut behind, &ahead),
        };
        match growing.grow(&other.seen, limit.saturating_sub(positions)) {
            Growth::Touches(meeting) => break meeting,
            Growth::Apart => {}
            Growth::OutOfRoom => return Err(PositionError::TooFar { limit, at_least }),
        }
    };
    let outwards = ahead.way_back(meeting).into_iter().rev().map(|(from, to)| (to, from));
    Ok(outwards.chain(behind.way_back(meeting)).collect())
}

#[derive(Clone, Copy)]
enum End {
    Start,
    Goal,
}

enum Growth<const WORDS: usize> {
    /// This position is in the outer rings of both ends.
    Touches(Packed<WORDS>),
    Apart,
    OutOfRoom,
}

/// The positions around one end, by their distance from it.
struct Rings<'a, const WORDS: usize> {
    end: End,
    board: Board,
    packing: &'a Packing,
    rings: Vec<Vec<Packed<WORDS>>>,
    seen: PositionSet<WORDS>,
    size: usize,
}

impl<'a, const WORDS: usize> Rings<'a, WORDS> {
    fn around(centre: &Position, end: End, packing: &'a Packing) -> Self {
        let (packed, mut seen) = (packing.pack(centre), PositionSet::default());
        seen.insert(packed);
        Rings { end, board: centre.board(), packing, rings: vec![vec![packed]], seen, size: 1 }
    }

    fn radius(&self) -> usize {
        self.rings.len() - 1
    }

    fn outer(&self) -> &[Packed<WORDS>] {
        &self.rings[self.radius()]
    }

    /// Adds a ring, if there is `room` for so many more positions.
    fn grow(&mut self, other: &PositionSet<WORDS>, room: usize) -> Growth<WORDS> {
        let (mut ring, mut meeting) = (Vec::new(), None);
        for &here in &self.rings[self.radius()] {
            self.packing.neighbours(here, |from, to, there| {
                if self.end.leads_away(from, to, self.board) && self.seen.insert(there) {
                    meeting = meeting.or(other.contains(there).then_some(there));
                    ring.push(there);
                }
            });
            if meeting.is_some() {
                break;
            } else if ring.len() > room {
                return Growth::OutOfRoom;
            }
        }
        ring.shrink_to_fit();
        self.size += ring.len();
        self.rings.push(ring);
        meeting.map_or(Growth::Apart, Growth::Touches)
    }

    /// The moves from a position in the outer ring to the centre, one ring at a time.
    fn way_back(&self, mut here: Packed<WORDS>) -> Vec<(Peg, Peg)> {
        let mut moves = Vec::new();
        for ring in self.rings.iter().rev().skip(1) {
            let mut inwards = Vec::new();
            self.packing.neighbours(here, |from, to, there| inwards.push((from, to, there)));
            inwards.retain(|&(from, to, _)| self.end.leads_away(to, from, self.board));
            let nearer = inwards.into_iter().find(|(.., there)| ring.contains(there));
            let (from, to, there) = nearer.expect("each ring grew from the one before");
            moves.push((from, to));
            here = there;
        }
        moves
    }
}

impl End {
    /// The rings around the goal grow backwards, and a rule may allow only one direction.
    #[inline]
    fn leads_away(self, from: Peg, to: Peg, board: Board) -> bool {
        match self {
            End::Start => board.allows(from, to),
            End::Goal => board.allows(to, from),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::table::Distances;
    use super::*;
    use crate::puzzle::{Disk, Rule};
    use crate::solve::length::frame_stewart;

    fn every_position(board: Board, disks: Disk) -> Vec<Position> {
        let pegs = board.pegs().len();
        let numbered = |number: usize| {
            let mut stacks = vec![Vec::new(); pegs];
            for disk in (1..=disks).rev() {
                stacks[number / pegs.pow(disk - 1) % pegs].push(disk.to_string());
            }
            board.position(&Vec::from_iter(stacks.iter().map(|it| it.join(","))).join("/")).unwrap()
        };
        (0..pegs.pow(disks)).map(numbered).collect()
    }

    /// The number of moves that the search finds, once they have been seen to lead to the goal.
    fn length(start: &Position, goal: &Position) -> usize {
        let (legs, mut position) = (legs(start, goal, SEARCH_LIMIT).unwrap(), start.clone());
        for leg in &legs {
            leg.try_for_each(&mut |it| position.play(it.from, it.to, Some(it.disk)).map(drop))
                .unwrap();
        }
        assert_eq!(position, *goal);
        legs.len()
    }

    #[test]
    fn every_pair_is_as_near_as_the_table_says_under_each_rule() {
        for (pegs, disks) in [(4, 4), (5, 3)] {
            for rule in [Rule::Free, Rule::Adjacent, Rule::Cyclic] {
                let all = every_position(Board::new(pegs, rule).unwrap(), disks);
                for goal in &all {
                    let table = Distances::to(goal);
                    for start in all.iter().filter(|start| *start != goal) {
                        assert_eq!(length(start, goal), table.legs(start).len(), "{start} {goal}");
                    }
                }
            }
        }
    }

    #[test]
    fn towers_take_as_many_moves_as_frame_stewart_gives() {
        for (pegs, most) in [(4, 12), (5, 11), (6, 8), (26, 3)] {
            let board = Board::new(pegs, Rule::Free).unwrap();
            for disks in 1..=most {
                let [start, goal] = [Peg::A, Peg::C].map(|peg| board.tower(disks, peg).unwrap());
                assert_eq!(frame_stewart(disks, pegs as u32), length(&start, &goal).into());
            }
        }
    }

    #[test]
    fn at_its_limit_it_gives_a_true_lower_bound() {
        let board = Board::new(4, Rule::Free).unwrap();
        let [start, goal] = [Peg::A, Peg::C].map(|peg| board.tower(8, peg).unwrap());
        let bound = |limit| match legs(&start, &goal, limit) {
            Ok(legs) => legs.len(),
            Err(PositionError::TooFar { at_least, .. }) => at_least,
            Err(other) => panic!("{other}"),
        };
        let bounds = Vec::from_iter((0..=16).map(|power| bound(1 << power)));
        assert!(bounds.is_sorted(), "{bounds:?}");
        assert_eq!((bounds[0], bounds[16]), (1, 33));
        assert!(bounds.iter().any(|bound| (10..33).contains(bound)), "{bounds:?}");
    }
}
