//! What a reader hands over: moves as they are written, and the text between them.

use super::Route;

#[derive(Clone, Copy)]
pub struct WrittenMove<'a> {
    /// Its pegs, or else the name in it that is no peg's.
    pub route: Result<Route, &'a str>,
    /// The number that it gives its disk.
    pub disk: Option<u64>,
    pub step: Option<u64>,
}

/// What a text is that holds no move of the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKind {
    /// Nothing like a move.
    Words,
    /// It asks for something.
    Prompt,
    /// Like a move, but about several disks. That is at home before the moves and after them.
    Remark,
    /// It names the start and the goal, and no disk. That is at home before the moves.
    Title,
    /// Like a move, but the program prints it at every size. That is at home before and after the moves.
    Legend,
    /// Dots that stand for moves, or a move that is cut short.
    Gap,
    /// Anything else that resembles a move.
    Leftover,
}
