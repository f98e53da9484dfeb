//! Setting up a check.

use super::model::{Settings, Task};
use crate::puzzle::{Board, Names, Peg, Position, PositionError};
use crate::write::{Field, Piece, Template};

/// Judges lists of moves against one puzzle.
///
/// ```
/// use hanoi::check::{Checker, Verdict};
/// use hanoi::puzzle::Peg;
///
/// let list = "My answer:\nA -> B\nA -> C\nB -> C.\n";
/// let report = Checker::tower(Peg::A, Peg::C).check(list.as_bytes())?;
/// assert_eq!((report.verdict, report.disks), (Verdict::Optimal, 2));
/// # Ok::<(), hanoi::check::Unreadable>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    pub(super) settings: Settings,
}

/// Why [`Checker::template`] cannot read moves with a template.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum UnusableTemplate {
    /// It does not say where a move ends, or says neither where it starts nor which disk it takes.
    #[error("a template for reading moves needs {{to}}, and {{from}} or {{disk}}")]
    NoPegs,
    /// Nothing shows where the step ends and the disk begins.
    #[error("{{step}} and {{disk}} cannot be told apart without some text between them")]
    RunTogether,
}

impl Checker {
    /// For a tower going from one peg to another, with as many disks as each list shows.
    ///
    /// # Panics
    ///
    /// If a peg is not on the classic board.
    pub fn tower(from: Peg, to: Peg) -> Checker {
        Checker::tower_on(Board::default(), from, to).expect("the pegs are the classic ones")
    }

    /// The same on any board.
    pub fn tower_on(board: Board, from: Peg, to: Peg) -> Result<Checker, PositionError> {
        Ok(Checker { settings: Settings::new(Task::tower(board, from, to)?) })
    }

    /// For the puzzle between two positions, which must hold the same disks.
    pub fn between(start: Position, goal: Position) -> Result<Checker, PositionError> {
        Ok(Checker { settings: Settings::new(Task::between(start, goal)?) })
    }

    /// Lets two checkers use each other's searches, which puzzles on more than three pegs need. A
    /// checker and its clones make each once. That saves time, and changes no report.
    pub fn sharing_searches_with(mut self, other: &Checker) -> Checker {
        self.settings.task.searches = other.settings.task.searches.clone();
        self
    }

    /// Takes only these names for the pegs, and no longer works them out from the list.
    pub fn names(self, names: Names) -> Checker {
        Checker { settings: Settings { names: Some(names), ..self.settings } }
    }

    /// Makes the start, the goal or both a tower on the peg that each list calls so. If the list
    /// has no such name, a letter counts the pegs from A, provided that its names show their order.
    pub fn ends(self, from: Option<String>, to: Option<String>) -> Checker {
        Checker { settings: Settings { start_name: from, goal_name: to, ..self.settings } }
    }

    /// Takes only lines of exactly this shape for moves. Without `{from}`, a move leaves the peg on
    /// which its `{disk}` lies.
    pub fn template(mut self, template: Template) -> Result<Checker, UnusableTemplate> {
        self.settings.templates.clear();
        self.or_template(template)
    }

    /// Takes lines of this shape too, beside those of the templates given before.
    pub fn or_template(mut self, template: Template) -> Result<Checker, UnusableTemplate> {
        let has = |field| template.count(field) > 0;
        if !(has(Field::To) && (has(Field::From) || has(Field::Disk))) {
            return Err(UnusableTemplate::NoPegs);
        }
        let is_number =
            |piece: &Piece<Field>| matches!(piece, Piece::Field(Field::Step | Field::Disk));
        if template.pieces.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(is_number)) {
            return Err(UnusableTemplate::RunTogether);
        }
        self.settings.templates.push(template);
        Ok(self)
    }
}
