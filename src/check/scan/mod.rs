//! Going through a text whose [`Layout`] is known, line by line.

mod decoration;
mod ends;
mod layout;
mod leftover;
mod pattern;
mod scanner;
mod stencil;
mod suggestion;

pub use decoration::Decorations;
pub use layout::{Layout, Origin, Sighting};
pub use pattern::{Match, Pattern, WhichNames, cells};
pub use scanner::Scanner;
