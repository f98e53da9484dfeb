//! A move on its way from the text to the judge. Each type knows more than the one before it.

use crate::puzzle::{Disk, Illegal, MAX_DISKS, Move, Peg, Position};

/// A move whose pegs are still the names that the list gives them. It has a source, a disk or both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NamedMove<'a> {
    pub disk: Option<u64>,
    pub from: Option<&'a str>,
    pub to: &'a str,
}

impl<'a> NamedMove<'a> {
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.from.into_iter().chain([self.to])
    }
}

/// The peg that a move leaves, and the peg that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from: Peg,
    pub to: Peg,
}

/// A name that stands where a peg's should, and is no peg's.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownPeg(pub String);

/// A move whose pegs have been looked up. Its numbers are still the list's own, which may count the
/// disks from 0.
pub struct WrittenMove {
    /// The peg that it leaves, if it names that, and the peg that it reaches.
    pub pegs: Result<(Option<Peg>, Peg), UnknownPeg>,
    pub disk: Option<u64>,
    pub step: Option<u64>,
}

impl WrittenMove {
    /// A move that names no source leaves the peg on which its disk lies `now`, even if it is buried.
    #[inline(always)]
    pub fn claim(&self, smallest_disk: u64, now: &Position) -> Result<ClaimedMove, UnknownPeg> {
        let (from, to) = self.pegs.clone()?;
        let usual = self.disk.map(|number| number.saturating_add(1).saturating_sub(smallest_disk));
        // No disk is called 0, so that stands for any that cannot exist.
        let disk = usual.map(|it| if it <= MAX_DISKS.into() { it as Disk } else { 0 });
        let from = from.unwrap_or_else(|| peg_of(disk, to, now));
        Ok(ClaimedMove { route: Route { from, to }, disk })
    }
}

/// A disk that is nowhere is looked for on some peg that has others, and so is called a wrong one.
#[cold]
fn peg_of(disk: Option<Disk>, goal: Peg, now: &Position) -> Peg {
    let pegs = || now.board().pegs();
    let own = pegs().find(|&peg| disk.is_some_and(|it| now.stack(peg).contains(&it)));
    own.or_else(|| pegs().find(|&peg| peg != goal && !now.stack(peg).is_empty())).unwrap_or(goal)
}

/// A move in the puzzle's own terms, which the list claims to be legal. It may leave out the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimedMove {
    pub route: Route,
    pub disk: Option<Disk>,
}

impl ClaimedMove {
    #[inline(always)]
    pub fn play(self, position: &mut Position) -> Result<Move, Illegal> {
        position.play(self.route.from, self.route.to, self.disk)
    }
}

/// A call for so many disks is checked at once. Its text is a small part of what is read at a time.
/// The number is odd, so that the call's first move goes where the whole call does.
pub const CALL_DISKS: Disk = 7;
/// In a shortest solution, such a call begins after every so many moves.
pub const CALL_PERIOD: u64 = 1 << CALL_DISKS;
