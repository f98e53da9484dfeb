//! Where the tower starts and ends, once a list's names for the pegs are known.

use super::Layout;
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
        let start = peg(start_name)?;
        let goal = peg(goal_name)?;
        // Under a rule or from a position, the pegs are taken in the order of their first use.
        let list_shows_the_ends = !self.names.is_ordered && task.is_symmetric();
        let infers_start = list_shows_the_ends && start.is_none();
        Ok(Task {
            start: tower_on(start.or(infers_start.then_some(Peg::A)), &task.start),
            goal: tower_on(goal, &task.goal),
            infers_disks: task.infers_disks,
            infers_goal: list_shows_the_ends && goal.is_none(),
            infers_start,
            searches: task.searches.clone(),
        })
    }

    /// If the list has no such name, a letter counts the pegs from A. Where the names show no
    /// order, only a guess could say which peg that is.
    fn peg_named(&self, name: &str, board: Board) -> Result<Peg, Unreadable> {
        let lettered = || if self.names.is_ordered { board.letters().find(name) } else { None };
        // The other words of a name such as `peg_2` are in the list's wording.
        let within_it =
            || self.names.find(tokens(&fold(name)).iter().rfind(|it| !it.is(Sense::Peg))?.text);
        let peg = self.names.find(name).or_else(within_it).or_else(lettered);
        peg.ok_or_else(|| Unreadable::NoSuchPeg(name.into(), self.names.names.clone()))
    }
}

/// All the disks of a position on one peg, or as they are if there is no such peg.
fn tower_on(peg: Option<Peg>, position: &Position) -> Position {
    let tower = peg.and_then(|peg| position.board().tower(position.disks(), peg).ok());
    tower.unwrap_or_else(|| position.clone())
}
