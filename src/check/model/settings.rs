//! What the caller has asked for: the puzzle, and whatever is known of the list beforehand.

use std::sync::Arc;

use super::{ConstantText, Route};
use crate::puzzle::{Board, Disk, MAX_DISKS, Names, Peg, Position, PositionError, Rule};
use crate::solve::Searches;
use crate::write::Template;

#[derive(Clone, Debug)]
pub struct Settings {
    pub task: Task,
    /// The start and the goal, where they are given as the list itself names them.
    pub start_name: Option<String>,
    pub goal_name: Option<String>,
    pub names: Option<Names>,
    pub templates: Vec<Template>,
    pub constant_text: Arc<ConstantText>,
}

impl Settings {
    pub fn new(task: Task) -> Settings {
        Settings {
            task,
            start_name: None,
            goal_name: None,
            names: None,
            templates: Vec::new(),
            constant_text: Arc::default(),
        }
    }

    pub fn board(&self) -> Board {
        self.task.board()
    }

    /// Whether both ends were given as numbers above 0, and the pegs' names were not.
    pub fn may_count_pegs_from_one(&self) -> bool {
        let is_above_zero =
            |end: &Option<String>| end.as_ref().and_then(|it| it.parse::<u8>().ok()) > Some(0);
        self.names.is_none() && is_above_zero(&self.start_name) && is_above_zero(&self.goal_name)
    }

    /// The caller's names, if there is one for each peg.
    pub fn given_names(&self) -> Option<&Names> {
        self.names.as_ref().filter(|names| names.pegs().len() == self.board().pegs().len())
    }
}

/// Which of a text's runs count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhichRuns {
    /// In a program's output, every run counts.
    All,
    /// The text is known to be a single list.
    One,
    /// A program that had to be stopped is judged on its first run, if it asks again after that.
    UntilItAsks,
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
    /// If so, the start is only the peg that the first move leaves.
    pub infers_start: bool,
    pub searches: Searches,
}

impl Task {
    pub fn between(start: Position, goal: Position) -> Result<Task, PositionError> {
        start.has_the_disks_of(&goal)?;
        Ok(Task {
            start,
            goal,
            infers_disks: false,
            infers_goal: false,
            infers_start: false,
            searches: Searches::default(),
        })
    }

    /// For a tower as tall as the list shows.
    pub fn tower(board: Board, from: Peg, to: Peg) -> Result<Task, PositionError> {
        let task = Task::between(board.tower(MAX_DISKS, from)?, board.tower(MAX_DISKS, to)?)?;
        Ok(Task { infers_disks: true, ..task })
    }

    /// The same task for a tower as tall as the list shows, if it is about a whole tower.
    pub fn of_any_height(&self) -> Option<Task> {
        Task::tower(self.board(), self.start.tower_peg()?, self.goal.tower_peg()?)
            .map(|Task { start, goal, .. }| Task {
                start,
                goal,
                infers_disks: true,
                ..self.clone()
            })
            .ok()
    }

    /// The same task for a tower of so many disks, if it is about a whole tower.
    pub fn of_height(&self, disks: Disk) -> Task {
        let Some(tall) = self.of_any_height() else { return self.clone() };
        let (start, goal) = (tall.start.up_to(disks), tall.goal.up_to(disks));
        Task { start, goal, infers_disks: false, ..tall }
    }

    /// The number of disks, unless the list is to show it.
    pub fn given_disks(&self) -> Option<Disk> {
        (!self.infers_disks).then(|| self.start.disks())
    }

    /// Whether a whole tower goes to another of three pegs, under no other rule.
    pub fn is_classic(&self) -> bool {
        let goes_elsewhere = self.start != self.goal || self.infers_goal;
        self.board() == Board::default() && self.is_symmetric() && goes_elsewhere
    }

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

    /// Whether its size is given, and so many `moves` are enough for it.
    pub fn is_solvable_in(&self, moves: usize) -> bool {
        let way = || self.searches.way(&self.start, &self.searches.solver(self.goal.clone()));
        !self.infers_disks && way().is_some_and(|way| way.length() <= moves.into())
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
