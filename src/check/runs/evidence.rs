//! What the text around a run's moves says for or against its report.

use crate::check::model::{Aside, Line, Report, TextKind};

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
}

/// In lines: a banner, the rules and a total take no more.
const MOST_ASIDES: usize = 32;

/// The text between two moves: its first lines, and after those the first of each kind.
#[derive(Default)]
pub struct Interval(Vec<(TextKind, Line)>);

impl Interval {
    pub fn add(&mut self, kind: TextKind, line: Line) {
        if self.0.len() < MOST_ASIDES || !self.has(kind) {
            self.0.push((kind, line));
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn keep_only(&mut self, kind: TextKind) {
        self.0.retain(|it| it.0 == kind);
    }

    pub fn kinds(&self) -> impl Iterator<Item = TextKind> {
        self.0.iter().map(|it| it.0)
    }

    /// The first text that is of any of these `kinds`.
    pub fn first(&self, kinds: &[TextKind]) -> Option<Line> {
        self.0.iter().find(|(kind, _)| kinds.contains(kind)).map(|(_, line)| line.clone())
    }

    pub fn has(&self, kind: TextKind) -> bool {
        self.kinds().any(|it| it == kind)
    }

    pub fn asides(&self, is_after_the_moves: bool) -> impl Iterator<Item = Aside> {
        let first_lines = self.0.iter().take(MOST_ASIDES);
        first_lines.map(move |(_, line)| Aside { line: line.clone(), is_after_the_moves })
    }
}
