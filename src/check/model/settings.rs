//! What the caller has asked for: the puzzle, and whatever is known of the list beforehand.

use super::Route;
use crate::puzzle::{Board, Names, Position, Rule};
use crate::write::Template;

#[derive(Clone, Debug)]
pub struct Settings {
    pub task: Task,
    /// The start and the goal, where they are given as the list itself names them.
    pub start_name: Option<String>,
    pub goal_name: Option<String>,
    pub names: Option<Names>,
    pub templates: Vec<Template>,
}

impl Settings {
    pub fn new(task: Task) -> Settings {
        Settings { task, start_name: None, goal_name: None, names: None, templates: Vec::new() }
    }

    pub fn board(&self) -> Board {
        self.task.board()
    }

    /// The caller's names, if there is one for each peg.
    pub fn given_names(&self) -> Option<&Names> {
        self.names.as_ref().filter(|names| names.pegs().len() == self.board().pegs().len())
    }
}

/// The puzzle that a list is held to, of which the list itself may have to show a part.
#[derive(Clone, Debug)]
pub struct Task {
    pub start: Position,
    pub goal: Position,
    /// If so, the start and the goal are towers as tall as can be, cut down once the list is read.
    pub infers_disks: bool,
    /// If so, the goal is whichever peg the tower is heading for.
    pub infers_goal: bool,
}

impl Task {
    pub fn board(&self) -> Board {
        self.start.board()
    }

    /// Whether the goal is a tower whose height or peg is not yet known.
    pub fn is_open(&self) -> bool {
        self.infers_disks || self.infers_goal
    }

    /// Whether the pegs' order makes no difference.
    pub fn is_symmetric(&self) -> bool {
        let are_towers = self.start.tower_peg().is_some() && self.goal.tower_peg().is_some();
        are_towers && self.board().rule() == Rule::Free
    }

    /// Whether an empty list solves it.
    pub fn needs_no_moves(&self) -> bool {
        self.start == self.goal && !self.infers_disks
    }

    /// Whether these are the pegs that the whole tower leaves and reaches.
    pub fn has_the_ends(&self, Route { from, to }: Route) -> bool {
        let is_the_goal = self.infers_goal || self.goal.tower_peg() == Some(to);
        self.start.tower_peg() == Some(from) && is_the_goal
    }
}
