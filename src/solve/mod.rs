//! The recursion, and the shortest [`Solution`] between any two positions.
//!
//! | Puzzle | Method |
//! |---|---|
//! | three pegs, any rule | the recursion, which gathers and spreads the smaller disks |
//! | more pegs, whole towers, no rule | Frame-Stewart: the top disks wait on a spare peg |
//! | anything else | a search of up to [`SEARCH_LIMIT`] positions |

mod leg;
mod length;
mod search;
mod searches;
mod shortest;
mod solution;
mod solver;

use num_bigint::BigUint;

use crate::puzzle::{Disk, Move, Peg};

pub(crate) use leg::{Leg, Tower};
pub use search::SEARCH_LIMIT;
pub(crate) use searches::Searches;
pub use solution::Solution;
pub(crate) use solution::{Next, Steps};
pub use solver::Count;
pub(crate) use solver::Solver;

/// Moves `n` disks from one peg to another, and calls `visit` with each move in turn.
///
/// The first error from `visit` ends the recursion, which is `n` calls deep.
pub fn hanoi<E>(
    n: Disk,
    from: Peg,
    via: Peg,
    to: Peg,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, from, to, via, visit)?;
    visit(Move::new(n, from, to))?;
    hanoi(n - 1, via, from, to, visit)
}

/// How many moves [`hanoi`] makes for `n` disks: 2ⁿ − 1.
pub fn tower_moves(n: Disk) -> BigUint {
    (BigUint::ONE << n) - 1u8
}
