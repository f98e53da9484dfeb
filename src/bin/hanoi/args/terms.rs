//! From the options to a checker.

use anyhow::{Context, Result};
use hanoi::check::Checker;
use hanoi::puzzle::Disk;

use crate::args::PuzzleArgs;
use crate::args::ends::{Ends, is_position};
use crate::args::{number, values};
use crate::words;

/// The options that say what a list is held to. A batch's record may override them.
#[derive(Clone)]
pub struct Terms {
    pub puzzle: PuzzleArgs,
    pub disks: Option<String>,
    pub formats: Vec<String>,
}

impl Terms {
    pub fn checker(&self) -> Result<Checker> {
        // Unless the names are given, only the list can tell which peg a name stands for.
        let mut puzzle = self.puzzle.clone();
        let is_up_to_the_list = |end: &mut String| self.puzzle.names.is_none() && !is_position(end);
        let (from, to) =
            (puzzle.from.take_if(is_up_to_the_list), puzzle.to.take_if(is_up_to_the_list));
        let ends = Ends::new(&puzzle)?;
        let disks = self.disks.as_deref().map(number::disks).transpose()?.or(ends.disks());
        let mut checker = match (disks, ends.pegs()) {
            (None, Some((from, to))) => Checker::tower_on(ends.board, from, to)?,
            (disks, _) => {
                let (start, goal) = ends.positions(disks.expect("a position gives the disks"))?;
                Checker::between(start, goal)?
            }
        };
        if puzzle.names.is_some() {
            checker = checker.names(ends.names);
        }
        for text in &self.formats {
            let given = || words::given("--format", text);
            checker = checker.or_template(values::template(text)?).with_context(given)?;
        }
        Ok(checker.ends(from, to))
    }

    /// The number of disks, if an option gives it.
    pub fn given_disks(&self) -> Option<Disk> {
        let listed = || Ends::new(&self.puzzle).ok()?.disks();
        self.disks.as_deref().map_or_else(listed, |text| number::disks(text).ok())
    }
}
