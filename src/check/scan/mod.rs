//! Going through a list whose layout is known. Its moves and its other text go to the [`Runs`].

mod calls;
mod leftover;
mod scanner;
mod stencil;

pub use self::scanner::Scanner;
use super::layout::Layout;
use super::model::{Line, TextKind};
use super::reader::{Item, ItemKind};
use super::runs::Runs;

/// Hands over a list that has no one wording, and so was read item by item.
pub fn hand_over(items: &[Item], layout: &Layout, runs: &mut Runs) {
    for item in items {
        let line = Line::new(item.line, item.text);
        match item.kind {
            ItemKind::Move(named) => runs.take_move(layout.written(named, None), line),
            ItemKind::Leftover => runs.take_text(TextKind::Leftover, line),
            ItemKind::Gap => return runs.take_text(TextKind::Gap, line),
        }
    }
}
