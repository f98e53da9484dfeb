//! Whether a list that names an unknown peg is a solution on a larger board. That earns a note, and
//! changes no verdict.

use super::input::Passage;
use super::model::{Reason, Report, Settings, Task};
use super::reader::Request;
use crate::puzzle::{Board, Peg, Rule};

/// The larger boards that a list is tried on. Few programs have more pegs.
const MORE_PEGS: [usize; 3] = [4, 5, 6];

/// The fewest pegs with which the `text` passes, whose `report` is a failure on three.
pub fn that_would_do(report: &Report, text: Passage, request: Request) -> Option<usize> {
    let Request { settings, which_runs, .. } = request;
    let has_an_unknown_peg = matches!(report.fault()?.reason, Reason::UnknownPeg(_));
    let ends_were_named = settings.start_name.is_some() || settings.goal_name.is_some();
    if !has_an_unknown_peg || !settings.task.is_classic() || ends_were_named {
        return None;
    }
    MORE_PEGS.into_iter().find_map(|pegs| {
        let board = Board::new(pegs, Rule::Free)?;
        let settings = &Settings::new(Task::tower(board, Peg::A, board.last()).ok()?);
        let request = Request { settings, which_runs, example: None };
        let (runs, _) = super::read(request, text.text.as_bytes()).ok()?;
        runs.iter().all(|run| run.report.is_solved()).then_some(pegs)
    })
}
