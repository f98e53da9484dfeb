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
pub use layout::{Layout, Match, Origin, Part};
pub use pattern::{NameRule, Pattern, is_used_up, pieces_of};
pub use scanner::Scanner;
