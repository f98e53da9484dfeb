//! The text that stands between moves.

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
