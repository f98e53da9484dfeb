//! What the text around a run's moves says for or against its report.

use crate::check::model::{Claim, Line, Report, TextKind};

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
    /// Its moves, if the text after it is to be compared with them.
    pub claims: Option<Vec<Claim>>,
}

/// The text since the last move: the first of each kind.
#[derive(Default)]
pub struct Interval(pub Vec<(TextKind, Line)>);

impl Interval {
    pub fn first(&self, kinds: &[TextKind]) -> Option<Line> {
        self.0.iter().find(|(kind, _)| kinds.contains(kind)).map(|(_, line)| line.clone())
    }

    pub fn has(&self, kind: TextKind) -> bool {
        self.0.iter().any(|it| it.0 == kind)
    }
}
