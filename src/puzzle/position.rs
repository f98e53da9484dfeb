//! Where every disk is, and the one rule that says how that may change.

use super::{Board, Disk, MAX_DISKS, Move, Peg};
use crate::text::quote;

/// Disks 1 to n on the pegs of a [`Board`], none above a smaller one.
///
/// It parses from and displays as the pegs from left to right, separated by `/`, each from bottom
/// to top. Input may also hold runs (`20..5`), spaces and full-width punctuation. `{:#}` writes
/// runs. Parsing gives a position on the classic board, and [`Board::position`] on any other.
///
/// ```
/// use hanoi::puzzle::{Peg, Position};
///
/// let mut position: Position = "4..1//".parse()?;
/// position.play(Peg::A, Peg::B, None)?;
/// assert_eq!(position.to_string(), "4,3,2/1/");
/// assert!(position.play(Peg::A, Peg::B, None).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    pub(super) stacks: Vec<Vec<Disk>>,
}

/// Why a move is against the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The move ends on the peg where it starts.
    #[error("the move ends where it starts")]
    SamePeg(Peg),
    /// This peg has no disk to take.
    #[error("the peg is empty")]
    EmptyPeg(Peg),
    /// The move names a disk that is not on top of its peg.
    #[error("the top disk is {top}, not {named}")]
    WrongDisk {
        /// The disk that the move names.
        named: Disk,
        /// The disk that is on top.
        top: Disk,
    },
    /// The disk would rest on a smaller one.
    #[error("disk {disk} cannot go on the smaller disk {onto}")]
    LargerOnSmaller {
        /// The disk that moves.
        disk: Disk,
        /// The disk it would rest on.
        onto: Disk,
    },
    /// The board allows no move from the first peg to the second.
    #[error("the rule allows no move between these pegs")]
    NotAllowed(Peg, Peg),
    /// In a [game](crate::game::Game::new), this disk is in place, and too large to leave it.
    #[error("disk {0} is in place, and stays there in this game")]
    Settled(Disk),
}

/// Why there is no such [`Position`], or no puzzle between two of them.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text lists this many pegs.
    #[error("a position has a part for each peg, as in 4,1/3,2/, but this has {0}")]
    PegCount(usize),
    /// This text stands where a disk should.
    #[error("{} is not a disk from 1 to {MAX_DISKS} or a run such as 20..5", quote(.0))]
    NotADisk(String),
    /// There are this many disks: none, or too many.
    #[error("a position holds 1 to {MAX_DISKS} disks, not {0}")]
    DiskCount(Disk),
    /// This disk is on no peg, though a larger one is.
    #[error("disk {0} is missing")]
    Missing(Disk),
    /// This disk is listed more than once.
    #[error("disk {0} appears twice")]
    Repeated(Disk),
    /// The first disk lies on the second, which is smaller.
    #[error("disk {0} lies on the smaller disk {1}; list each peg from bottom to top")]
    LargerOnSmaller(Disk, Disk),
    /// The start and the goal hold these different numbers of disks.
    #[error("the start has {0} disks and the goal {1}, so disk {odd} is in only one", odd = .0.max(.1))]
    Mismatch(Disk, Disk),
    /// A peg, or one of two positions, belongs to another board.
    #[error("the pegs are not those of one board")]
    OtherBoard,
    /// A game needs every position's distance, and on its board a table reaches just so many disks.
    #[error("this game can move only the {0} smallest disks; larger ones must be in place")]
    BeyondSearch(Disk),
    /// The search for a way met its limit.
    #[error("the search met its limit of {limit} positions; the way has at least {at_least} moves")]
    TooFar {
        /// The number of positions that it could keep.
        limit: usize,
        /// No way has fewer moves than this.
        at_least: usize,
    },
}

impl Board {
    /// All the disks on one of this board's pegs.
    pub fn tower(self, disks: Disk, peg: Peg) -> Result<Position, PositionError> {
        if !(1..=MAX_DISKS).contains(&disks) {
            return Err(PositionError::DiskCount(disks));
        }
        let mut position = self.empty();
        let stack = position.stacks.get_mut(peg.index()).ok_or(PositionError::OtherBoard)?;
        stack.extend((1..=disks).rev());
        Ok(position)
    }

    pub(super) fn empty(self) -> Position {
        Position { board: self, stacks: vec![Vec::new(); self.pegs().len()] }
    }
}

impl Position {
    /// All the disks on one peg of the classic board.
    pub fn tower(disks: Disk, peg: Peg) -> Result<Position, PositionError> {
        Board::default().tower(disks, peg)
    }

    pub(crate) fn has_the_disks_of(&self, goal: &Position) -> Result<(), PositionError> {
        match (self.disks(), goal.disks()) {
            _ if self.board != goal.board => Err(PositionError::OtherBoard),
            (start, goal) if start != goal => Err(PositionError::Mismatch(start, goal)),
            _ => Ok(()),
        }
    }

    /// The board that it stands on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// How many disks there are.
    pub fn disks(&self) -> Disk {
        self.stacks.iter().map(|stack| stack.len() as Disk).sum()
    }

    /// The disks on a peg, from bottom to top.
    pub fn stack(&self, peg: Peg) -> &[Disk] {
        &self.stacks[peg.index()]
    }

    /// The peg that holds all the disks, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        self.board.pegs().find(|&peg| self.stack(peg).len() as Disk == self.disks())
    }

    /// Moves the top disk of `from` to `to`, or changes nothing and says why not.
    /// If the mover names a `disk`, it must be that top disk.
    #[inline(always)]
    pub fn play(&mut self, from: Peg, to: Peg, disk: Option<Disk>) -> Result<Move, Illegal> {
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if from.index().max(to.index()) >= self.stacks.len() || !self.board.allows(from, to) {
            return Err(Illegal::NotAllowed(from, to));
        }
        let &top = self.stack(from).last().ok_or(Illegal::EmptyPeg(from))?;
        if let Some(named) = disk.filter(|&named| named != top) {
            return Err(Illegal::WrongDisk { named, top });
        }
        if let Some(&onto) = self.stack(to).last().filter(|&&onto| onto < top) {
            return Err(Illegal::LargerOnSmaller { disk: top, onto });
        }
        self.stacks[from.index()].pop();
        self.stacks[to.index()].push(top);
        Ok(Move::new(top, from, to))
    }

    /// Carries the top `count` disks across at once, as the solver's legal moves would.
    pub(crate) fn carry(&mut self, count: Disk, from: Peg, to: Peg) {
        let source = &mut self.stacks[from.index()];
        let carried = source.split_off(source.len() - count as usize);
        self.stacks[to.index()].extend(carried);
    }

    /// The peg of each disk, the smallest disk first.
    pub(crate) fn pegs_by_disk(&self) -> Vec<Peg> {
        let mut pegs = vec![Peg::A; self.disks() as usize];
        for peg in self.board.pegs() {
            for &disk in self.stack(peg) {
                pegs[disk as usize - 1] = peg;
            }
        }
        pegs
    }

    /// This position with the disks above `largest` taken away.
    pub(crate) fn up_to(&self, largest: Disk) -> Position {
        let kept = |stack: &Vec<Disk>| stack[stack.partition_point(|&d| d > largest)..].to_vec();
        Position { board: self.board, stacks: self.stacks.iter().map(kept).collect() }
    }
}
