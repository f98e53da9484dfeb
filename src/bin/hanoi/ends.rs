//! Which puzzle is meant: `--from`, `--to` and `--names`, and the number of disks.

use anyhow::{Context, Result, bail, ensure};
use hanoi::puzzle::{Disk, Names, Peg, Position, PositionError};
use hanoi::solve::Solution;
use hanoi::text::{fold, quote};

use crate::args::PuzzleArgs;

pub struct Ends {
    from: End,
    to: End,
    pub names: Names,
}

enum End {
    /// The whole tower, however many disks that is.
    Peg(Peg),
    Position(Position),
}

impl Ends {
    pub fn new(args: &PuzzleArgs) -> Result<Ends> {
        let names = match &args.names {
            Some(text) => text.parse().with_context(|| format!("--names {}", quote(text)))?,
            None => Names::default(),
        };
        let end = |flag, text: &Option<String>, default| match text {
            Some(text) => End::new(text, &names).with_context(|| format!("{flag} {}", quote(text))),
            None => Ok(End::Peg(default)),
        };
        let (from, to) = (end("--from", &args.from, Peg::A)?, end("--to", &args.to, Peg::C)?);
        if let (End::Position(start), End::Position(goal)) = (&from, &to) {
            let (start, goal) = (start.disks(), goal.disks());
            ensure!(start == goal, PositionError::Mismatch(start, goal));
        }
        Ok(Ends { from, to, names })
    }

    /// The number of disks, if an end is a position.
    pub fn disks(&self) -> Option<Disk> {
        match (&self.from, &self.to) {
            (End::Position(position), _) | (_, End::Position(position)) => Some(position.disks()),
            _ => None,
        }
    }

    /// The start peg and the goal peg, if neither end is a position.
    pub fn pegs(&self) -> Option<(Peg, Peg)> {
        match (&self.from, &self.to) {
            (End::Peg(from), End::Peg(to)) => Some((*from, *to)),
            _ => None,
        }
    }

    /// The start and the goal.
    pub fn positions(&self, disks: Disk) -> Result<(Position, Position)> {
        if let Some(listed) = self.disks().filter(|&listed| listed != disks) {
            let odd = listed.max(disks);
            bail!(
                "{disks} disks were asked for and the position has {listed}, \
                 so disk {odd} is in only one"
            );
        }
        let position = |end: &End| match end {
            End::Peg(peg) => Position::tower(disks, *peg),
            End::Position(position) => Ok(position.clone()),
        };
        Ok((position(&self.from)?, position(&self.to)?))
    }

    pub fn solve(&self, disks: Disk) -> Result<Solution> {
        let (start, goal) = self.positions(disks)?;
        Ok(Solution::between(&start, &goal)?)
    }
}

impl End {
    fn new(text: &str, names: &Names) -> Result<End> {
        if fold(text).contains(['/', ',', '.']) {
            return Ok(End::Position(text.parse()?));
        }
        names.find(text).map(End::Peg).with_context(|| {
            let all = Peg::all().map(|peg| &names[peg]).collect::<Vec<_>>().join(", ");
            format!("no such peg; expected {all}, or a position such as 4,1/3,2/")
        })
    }
}
