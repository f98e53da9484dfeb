//! The replay of a list's moves, and the verdict on them.

use super::{Checker, Fault, Line, Reason, Report, Verdict};
use crate::puzzle::{Disk, MAX_DISKS, Names, Peg, Position};
use crate::solve::Solution;

/// A move as a list tells it.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub from: Peg,
    pub to: Peg,
    pub disk: Option<Disk>,
    pub step: Option<u64>,
}

pub(super) struct Judge<'a> {
    checker: &'a Checker,
    position: Position,
    pub moves: u64,
    /// The disks that were moved, or named after the fault.
    seen: Box<[bool; MAX_DISKS as usize + 1]>,
    /// The first illegal move, or the unknown peg in it.
    fault: Option<(Line, Result<Claim, String>)>,
}

impl<'a> Judge<'a> {
    pub fn new(checker: &'a Checker) -> Judge<'a> {
        let (position, seen) = (checker.start.clone(), Box::new([false; MAX_DISKS as usize + 1]));
        Judge { checker, position, moves: 0, seen, fault: None }
    }

    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    /// Makes the move if it is legal, and says whether it did.
    #[inline(always)]
    pub fn try_play(&mut self, claim: Claim) -> bool {
        let made = self.position.play(claim.from, claim.to, claim.disk);
        if let Ok(made) = made {
            self.seen[made.disk as usize] = true;
            self.moves += 1;
        }
        made.is_ok()
    }

    /// Takes the next move. After a fault, moves only show how many disks the list is about.
    pub fn play(&mut self, claim: Result<Claim, String>, line: impl FnOnce() -> Line) {
        if !self.has_fault() && claim.as_ref().is_ok_and(|&claim| self.try_play(claim)) {
            return;
        }
        if let Ok(Claim { disk: Some(disk @ ..=MAX_DISKS), .. }) = claim {
            self.seen[disk as usize] = true;
        }
        self.fault.get_or_insert_with(|| (line(), claim));
    }

    fn disks(&self) -> Disk {
        if !self.checker.infer_disks {
            return self.position.disks();
        }
        let seen = self.seen[1..].iter().take_while(|&&seen| seen).count() as Disk;
        // An illegal try at lifting a new disk shows that it is there, unless the list had finished.
        let finished = self.moves > 1 && self.position.up_to(seen) == self.checker.goal.up_to(seen);
        let tried = matches!(&self.fault, Some((_, Ok(Claim { from, disk, .. })))
            if disk.is_none_or(|disk| disk > seen) && self.position.stack(*from).last() == Some(&(seen + 1)));
        (seen + Disk::from(tried && !finished)).max(1)
    }

    pub fn report(self, names: Names) -> Report {
        let disks = self.disks();
        let (position, goal) = (self.position.up_to(disks), self.checker.goal.up_to(disks));
        let solve = |start| Solution::between(start, &goal).expect("all have the same disks");
        let (shortest, rest) = (solve(&self.checker.start.up_to(disks)).length(), solve(&position));
        let verdict = match self.fault {
            Some((line, claim)) => {
                // Judged again, now that the tower has its true height.
                let reason =
                    claim.map_or_else(Reason::UnknownPeg, |Claim { from, to, disk, .. }| {
                        let played = position.clone().play(from, to, disk);
                        Reason::Rule(played.expect_err("fewer disks make no move legal"))
                    });
                Verdict::Illegal(Fault { line, step: self.moves + 1, reason })
            }
            None if position != goal => Verdict::Unfinished,
            None if shortest == self.moves.into() => Verdict::Optimal,
            None => Verdict::Solved,
        };
        Report {
            verdict,
            disks,
            inferred: self.checker.infer_disks,
            moves: self.moves,
            shortest,
            position,
            remaining: rest.length(),
            next: rest.first_move(),
            names,
            passed_over: 0,
            notes: Vec::new(),
        }
    }
}
