//! Which puzzle is meant: the board, the pegs' names, the start and the goal.

use std::error::Error;

use anyhow::{Context, Result, anyhow, ensure};
use hanoi::puzzle::{
    Board, Disk, Names, NamesError, PEG_COUNTS, Peg, Position, PositionError, Rule,
};
use hanoi::solve::Solution;
use hanoi::text::fold;

use crate::args::number;
use crate::args::{PuzzleArgs, RuleName};
use crate::words;

pub struct Ends {
    from: GivenEnd,
    to: GivenEnd,
    pub board: Board,
    pub names: Names,
}

enum GivenEnd {
    /// The whole tower, however many disks that is.
    Peg(Peg),
    Position(Position),
}

impl Ends {
    pub fn new(args: &PuzzleArgs) -> Result<Ends> {
        let rule = match args.rule {
            None => Rule::Free,
            Some(RuleName::Adjacent) => Rule::Adjacent,
            Some(RuleName::Cyclic) => Rule::Cyclic,
        };
        let pegs = number::within("--pegs", args.pegs.as_deref().unwrap_or("3"), PEG_COUNTS)?;
        let board = Board::new(pegs, rule).expect("the number of pegs was checked");
        let names = match &args.names {
            Some(text) => names(board, text).with_context(|| words::given("--names", text))?,
            None => board.letters(),
        };
        let end = |flag, text: &Option<String>, default| match text {
            Some(text) => {
                GivenEnd::new(text, board, &names).with_context(|| words::given(flag, text))
            }
            None => Ok(GivenEnd::Peg(default)),
        };
        let (from, to) = (end("--from", &args.from, Peg::A)?, end("--to", &args.to, board.last())?);
        if let (GivenEnd::Position(start), GivenEnd::Position(goal)) = (&from, &to) {
            let (start, goal) = (start.disks(), goal.disks());
            ensure!(start == goal, PositionError::Mismatch(start, goal));
        }
        Ok(Ends { from, to, board, names })
    }

    /// The number of disks, if an end is a position.
    pub fn disks(&self) -> Option<Disk> {
        match (&self.from, &self.to) {
            (GivenEnd::Position(position), _) | (_, GivenEnd::Position(position)) => {
                Some(position.disks())
            }
            _ => None,
        }
    }

    /// The start peg and the goal peg, if neither end is a position.
    pub fn pegs(&self) -> Option<(Peg, Peg)> {
        match (&self.from, &self.to) {
            (GivenEnd::Peg(from), GivenEnd::Peg(to)) => Some((*from, *to)),
            _ => None,
        }
    }

    /// Whether a whole tower goes to another of three pegs, under no other rule.
    pub fn is_classic(&self) -> bool {
        let towers = self.from.tower_peg().zip(self.to.tower_peg());
        self.board == Board::default() && towers.is_some_and(|(from, to)| from != to)
    }

    /// The start and the goal.
    pub fn positions(&self, disks: Disk) -> Result<(Position, Position)> {
        let listed = self.disks().unwrap_or(disks);
        ensure!(listed == disks, words::other_disks(disks, listed));
        let position = |end: &GivenEnd| match end {
            GivenEnd::Peg(peg) => self.board.tower(disks, *peg),
            GivenEnd::Position(position) => Ok(position.clone()),
        };
        Ok((position(&self.from)?, position(&self.to)?))
    }

    pub fn solve(&self, disks: Disk) -> Result<Solution> {
        let (start, goal) = self.positions(disks)?;
        Ok(Solution::between(&start, &goal)?)
    }
}

/// Whether the value of `--from` or `--to` is a position, and not a peg's name.
pub fn is_position(text: &str) -> bool {
    fold(text).contains(['/', ',', '.'])
}

impl GivenEnd {
    fn tower_peg(&self) -> Option<Peg> {
        match self {
            GivenEnd::Peg(peg) => Some(*peg),
            GivenEnd::Position(position) => position.tower_peg(),
        }
    }

    fn new(text: &str, board: Board, names: &Names) -> Result<GivenEnd> {
        if !is_position(text) {
            let all = || words::no_such_peg(&names.to_string().replace(',', ", "));
            return names.find(text).map(GivenEnd::Peg).with_context(all);
        }
        match board.position(text) {
            Err(error @ PositionError::PegCount(found)) => Err(miscounted(&error, found, board)),
            position => Ok(GivenEnd::Position(position?)),
        }
    }
}

fn names(board: Board, text: &str) -> Result<Names> {
    match board.names(text) {
        Err(error @ NamesError::Count(found)) => Err(miscounted(&error, found, board)),
        names => Ok(names?),
    }
}

fn miscounted(error: &(dyn Error + 'static), found: usize, board: Board) -> anyhow::Error {
    let hint = PEG_COUNTS.contains(&found).then(|| words::pass_pegs(found));
    anyhow!(words::for_pegs(&words::cause(error), board.pegs().len()) + &hint.unwrap_or_default())
}
