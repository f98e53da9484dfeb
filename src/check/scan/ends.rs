//! Where the tower starts and ends, once a list's names for the pegs are known.

use super::layout::Layout;
use crate::check::model::{Settings, Task, Unreadable};
use crate::check::text::{Sense, tokens};
use crate::puzzle::{Board, Peg, Position};
use crate::text::fold;

impl Layout {
    /// The puzzle, with its ends where these names put them.
    pub fn task(&self, settings: &Settings) -> Result<Task, Unreadable> {
        let Settings { task, start_name, goal_name, .. } = settings;
        let peg = |name: &Option<String>| {
            name.as_ref().map(|it| self.peg_named(it, task.board())).transpose()
        };
        let (start, goal) = (peg(start_name)?, peg(goal_name)?);
        let infers_start = !self.names.is_ordered && start.is_none() && task.is_symmetric();
        Ok(Task {
            start: tower_on(start.or(infers_start.then_some(Peg::A)), &task.start),
            goal: tower_on(goal, &task.goal),
            infers_disks: task.infers_disks,
            // Under a rule, the pegs are first used in their order.
            infers_goal: !self.names.is_ordered && goal.is_none() && task.is_symmetric(),
            infers_start,
            searches: task.searches.clone(),
        })
    }

    /// If the list has no such name, a letter counts the pegs from A. Where the names show no
    /// order, only a guess could say which peg that is.
    fn peg_named(&self, name: &str, board: Board) -> Result<Peg, Unreadable> {
        let lettered = || board.letters().find(name).filter(|_| self.names.is_ordered);
        // The other words of a name such as `peg_2` are in the list's wording.
        let in_it =
            || self.names.find(tokens(&fold(name)).iter().rfind(|it| !it.is(Sense::Peg))?.text);
        let peg = self.names.names.find(name).or_else(in_it).or_else(lettered);
        peg.ok_or_else(|| Unreadable::NoSuchPeg(name.into(), self.names.names.clone()))
    }
}

/// All the disks of a position on one peg, or as they are if there is no such peg.
fn tower_on(peg: Option<Peg>, position: &Position) -> Position {
    let tower = peg.and_then(|peg| position.board().tower(position.disks(), peg).ok());
    tower.unwrap_or_else(|| position.clone())
}
