//! Where the tower starts and ends, once the list's names for the pegs are known.

use super::Format;
use crate::check::model::{Settings, Task, Unreadable};
use crate::puzzle::{Board, Names, Peg, Position};

impl Format {
    /// The puzzle, with its ends where this format's names put them.
    pub fn task(&self, settings: &Settings) -> Result<Task, Unreadable> {
        let board = settings.board();
        let peg = |name: &Option<String>| match name {
            Some(name) => self.peg_named(name, board),
            None => Ok(None),
        };
        let is_ordered = self.names.is_ordered;
        let start = peg(&settings.start_name)?.or((!is_ordered).then_some(Peg::A));
        let goal = peg(&settings.goal_name)?;
        Ok(Task {
            start: tower_on(start, &settings.task.start),
            goal: tower_on(goal, &settings.task.goal),
            infers_disks: settings.task.infers_disks,
            infers_goal: !is_ordered && goal.is_none(),
        })
    }

    /// The caller's names, or else the list's own.
    pub fn names_in_reports(&self, settings: &Settings) -> Result<Names, Unreadable> {
        let own = || self.names.shortened(settings.board());
        settings.given_names().cloned().or_else(own).ok_or(Unreadable::NoMoves)
    }

    /// If the list has no such name, a letter counts the pegs from A. That tells nothing where the
    /// names show no order.
    fn peg_named(&self, name: &str, board: Board) -> Result<Option<Peg>, Unreadable> {
        let names = self.names.shortened(board).unwrap_or_default();
        match (names.find(name), board.letters().find(name)) {
            (Some(peg), _) => Ok(Some(peg)),
            (None, Some(lettered)) => Ok(self.names.is_ordered.then_some(lettered)),
            (None, None) => Err(Unreadable::NoSuchPeg(name.into(), names)),
        }
    }
}

/// All the disks of a position on one peg, or as they are if there is no such peg.
fn tower_on(peg: Option<Peg>, position: &Position) -> Position {
    let tower = peg.and_then(|peg| position.board().tower(position.disks(), peg).ok());
    tower.unwrap_or_else(|| position.clone())
}
