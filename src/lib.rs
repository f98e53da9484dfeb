//! The Tower of Hanoi, exact at any size.

#![warn(missing_docs)]

pub mod check;
pub mod game;
pub mod puzzle;
pub mod solve;
pub mod text;
pub mod write;

pub use solve::hanoi;
