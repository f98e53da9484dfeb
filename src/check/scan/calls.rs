//! The fastest path. A long list is nearly always right, so what the writer would print next is
//! compared with it, a whole recursive call at a time.

use std::convert::Infallible;

use rustc_hash::FxHashMap;

use crate::check::model::{CALL_DISKS, ClaimedMove, Route};
use crate::puzzle::{Board, Names};
use crate::solve::{Leg, Tower};
use crate::write::{CallTexts, Field, Template};

pub struct ExpectedCalls {
    texts: CallTexts,
    names_disks: bool,
    moves: FxHashMap<Route, Vec<ClaimedMove>>,
}

pub enum Comparison<'a> {
    /// The text begins with the call's lines, which have so many bytes and these moves.
    Same {
        bytes: usize,
        moves: &'a [ClaimedMove],
    },
    /// The text ends within the call.
    TooShort,
    Different,
}

impl ExpectedCalls {
    /// For lists whose lines are just what this `template` writes.
    pub fn new(template: Template, names: &Names) -> ExpectedCalls {
        ExpectedCalls {
            names_disks: template.count(Field::Disk) > 0,
            texts: CallTexts::new(template, names.clone()),
            moves: FxHashMap::default(),
        }
    }

    /// Compares a `text` with the call that takes this `route`, and begins at this `step`.
    pub fn compare(&mut self, text: &[u8], route: Route, step: u64) -> Comparison<'_> {
        let tower = Tower::new(Board::default(), CALL_DISKS, route.from, route.to);
        let Some(expected) = self.texts.of(tower, step) else { return Comparison::Different };
        if text.starts_with(expected) {
            let moves =
                self.moves.entry(route).or_insert_with(|| moves_of(tower, self.names_disks));
            Comparison::Same { bytes: expected.len(), moves }
        } else if expected.starts_with(text) {
            Comparison::TooShort
        } else {
            Comparison::Different
        }
    }
}

fn moves_of(tower: Tower, names_disks: bool) -> Vec<ClaimedMove> {
    let mut moves = Vec::new();
    let Ok(()) = Leg::Tower(tower).try_for_each::<Infallible>(&mut |made| {
        let route = Route { from: made.from, to: made.to };
        moves.push(ClaimedMove { route, disk: names_disks.then_some(made.disk) });
        Ok(())
    });
    moves
}
