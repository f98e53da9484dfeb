//! The reader for a model's reply. It alone knows anything about prose. A reply is held whole and
//! has no one wording, so its list is handed over item by item.

pub mod afterwards;
pub mod answer;
pub mod brackets;
pub mod steps;

use super::FoundList;
use crate::check::model::{Line, Settings, TextKind, WrittenMove};
use crate::check::runs::Runs;
use crate::check::scan::Origin;

/// A move in a reply, before the pegs' names are known.
#[derive(Clone, Copy)]
pub struct ToldMove<'a> {
    ends: [&'a str; 2],
    disk: Option<u64>,
}

enum Item<'a> {
    Move(ToldMove<'a>),
    Leftover,
    /// Nothing after it is read.
    Gap,
}

pub fn hand_over(list: &FoundList, settings: &Settings, runs: &mut Runs) {
    let items: Box<dyn Iterator<Item = (Line, Item)>> = match list.layout.origin {
        Origin::Brackets => Box::new(brackets::items(list.text)),
        _ => Box::new(steps::items(list, settings).into_iter()),
    };
    for (line, item) in items {
        match item {
            Item::Move(ToldMove { ends, disk }) => runs
                .take_move(WrittenMove { route: list.layout.route(ends), disk, step: None }, line),
            Item::Leftover => runs.take_text(TextKind::Leftover, line),
            Item::Gap => return runs.take_text(TextKind::Gap, line),
        }
    }
}
