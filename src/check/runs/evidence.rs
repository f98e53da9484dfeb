//! What the text around a run's moves says for or against its report.

use crate::check::model::{Aside, Claim, Line, Report, TextKind};

/// A run's report, with what may stand in its way.
pub struct Reading {
    pub line: u64,
    pub report: Report,
    pub evidence: Evidence,
}

#[derive(Default)]
pub struct Evidence {
    pub first_move: Option<Line>,
    /// The first text that resembles a move, where only moves should.
    pub leftover: Option<Line>,
    /// Whether that comes before any fault, so that it could mend the run.
    pub leftover_comes_first: bool,
    /// How many such texts there are.
    pub lookalikes: u64,
    /// A title that could be the move that the run lacks.
    pub title: Option<Line>,
    /// Where the run is cut short or abridged.
    pub gap: Option<Line>,
    pub asides: Vec<Aside>,
    /// Its moves, if the text after it is to be compared with them.
    pub claims: Option<Vec<Claim>>,
}

/// In lines: a banner, the rules and a total take no more.
const MOST_ASIDES: usize = 32;

/// The text since the last move.
#[derive(Default)]
pub struct Interval {
    pub first_of_each_kind: Vec<(TextKind, Line)>,
    first_lines: Vec<Line>,
}

impl Interval {
    pub fn add(&mut self, kind: TextKind, line: Line) {
        if !self.has(kind) {
            self.first_of_each_kind.push((kind, line.clone()));
        }
        if self.first_lines.len() < MOST_ASIDES {
            self.first_lines.push(line);
        }
    }

    pub fn clear(&mut self) {
        self.first_of_each_kind.clear();
        self.first_lines.clear();
    }

    pub fn first(&self, kinds: &[TextKind]) -> Option<Line> {
        let found = self.first_of_each_kind.iter().find(|(kind, _)| kinds.contains(kind));
        found.map(|(_, line)| line.clone())
    }

    pub fn has(&self, kind: TextKind) -> bool {
        self.first_of_each_kind.iter().any(|it| it.0 == kind)
    }

    pub fn asides(&self, is_after_the_moves: bool) -> impl Iterator<Item = Aside> {
        self.first_lines.iter().map(move |line| Aside { line: line.clone(), is_after_the_moves })
    }
}
