//! The goal of a task whose tower's height or peg only the list can show.

use crate::check::model::Task;
use crate::puzzle::{Disk, Peg, Position};

/// The largest disk that has moved, and the peg where it went last. Before any move it is disk 0.
#[derive(Clone, Copy)]
pub struct Largest {
    pub disk: Disk,
    pub peg: Peg,
}

/// Whether a move to `peg` may have reached the goal.
#[inline(always)]
pub fn may_be_reached(task: &Task, now: &Position, peg: Peg, largest: Largest) -> bool {
    let height = now.stack(peg).len();
    if task.is_open() {
        height == largest.disk as usize
    } else {
        height == task.goal.stack(peg).len() && *now == task.goal
    }
}

/// The true goal will be like one of these, since a taller tower starts as one of them does. On
/// more pegs, no way that a search knows is long enough to matter.
#[cold]
pub fn possible(task: &Task, largest: Largest) -> Vec<Position> {
    let (board, all) = (task.board(), task.goal.disks());
    if board.pegs().len() > 3 {
        return Vec::new();
    }
    let heights = if task.infers_disks { largest.disk..=largest.disk + 2 } else { all..=all };
    let of_height = |disks| match task.infers_goal {
        true => board.pegs().filter_map(|peg| board.tower(disks, peg).ok()).collect(),
        false => vec![task.goal.up_to(disks)],
    };
    heights.flat_map(of_height).collect()
}

/// The goal for so many `disks`.
pub fn settled(task: &Task, disks: Disk, largest: Largest) -> Position {
    let peg = task.infers_goal.then(|| heading_for(task, disks, largest)).flatten();
    let tower = peg.and_then(|peg| task.board().tower(disks, peg).ok());
    tower.unwrap_or_else(|| task.goal.up_to(disks))
}

/// Where the largest disk went, or would go if the smaller ones are making way for it.
fn heading_for(task: &Task, disks: Disk, largest: Largest) -> Option<Peg> {
    let (board, start) = (task.board(), task.start.tower_peg());
    // On three pegs, the disks go to the goal and to the spare peg by turns.
    let makes_way = match board.pegs().len() {
        3 => (disks - largest.disk) % 2 == 1,
        _ => largest.disk < disks,
    };
    if largest.disk > 0 && Some(largest.peg) != start && !makes_way {
        return Some(largest.peg);
    }
    board.pegs().rfind(|&peg| Some(peg) != start && peg != largest.peg)
}
