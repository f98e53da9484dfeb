//! The textbook recursion, and nothing else.
//!
//! To move a tower of `n` disks from one peg to another, with a third peg to help:
//!
//! 1. Move the `n - 1` smaller disks out of the way, onto the helping peg.
//! 2. Move the largest disk, which is now free, to its goal.
//! 3. Move the smaller disks from the helping peg onto it.
//!
//! Steps 1 and 3 are the same puzzle with one disk fewer, so the function calls itself for them.
//! Only the pegs' roles change. A tower of no disks needs no moves, and there the calls stop.

use crate::puzzle::{Disk, Move, Peg};

/// Moves `n` disks `from` one peg `to` another, by way of `via`, in 2ⁿ − 1 moves.
///
/// Where a textbook prints a move, this hands it to `visit`, which may print it, count it or check
/// it. If `visit` fails, as printing to a full disk does, each `?` passes its error `E` back up,
/// and the recursion ends. The calls are never more than `n` deep.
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
    hanoi(n - 1, from, to, via, visit)?; // The smaller disks get out of the way,
    visit(Move::new(n, from, to))?; // the largest one crosses,
    hanoi(n - 1, via, from, to, visit) // and the smaller ones follow it.
}
