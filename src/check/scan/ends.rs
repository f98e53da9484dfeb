//! Where the tower starts and ends, once a list's names for the pegs are known.

use super::layout::Layout;
use crate::check::model::{Settings, Task, Unreadable};
use crate::check::text::{Sense, Token, tokens};
use crate::puzzle::{Board, Peg, Position};
use crate::text::fold;
use crate::write::Piece;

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
        let peg =
            self.names.names.find(name).or_else(|| self.with_its_wording(name)).or_else(lettered);
        peg.ok_or_else(|| Unreadable::NoSuchPeg(name.into(), self.names.names.clone()))
    }

    /// The peg of a name such as `peg_2`, whose other words are in the list's wording.
    fn with_its_wording(&self, name: &str) -> Option<Peg> {
        let texts = self.patterns.iter().flat_map(|it| &it.pieces).filter_map(Piece::text);
        let wording = Vec::from_iter(texts.flat_map(tokens).map(|word| word.key()));
        let name = fold(name);
        let is_the_name = |it: &Token| !it.is(Sense::Mark) && !wording.contains(&it.key());
        match Vec::from_iter(tokens(&name).into_iter().filter(is_the_name))[..] {
            [only] => self.names.find(only.text),
            _ => None,
        }
    }
}

/// All the disks of a position on one peg, or as they are if there is no such peg.
fn tower_on(peg: Option<Peg>, position: &Position) -> Position {
    let tower = peg.and_then(|peg| position.board().tower(position.disks(), peg).ok());
    tower.unwrap_or_else(|| position.clone())
}
