//! A format that a sample might have.

use std::fmt;

use crate::check::format::{ANY, Format, Pattern, Source};
use crate::check::text::{Mask, PegNames};
use crate::write::{Field, Piece};

#[derive(Clone)]
pub struct Candidate {
    /// Its numbers are what their labels say, until the sample shows what they are.
    pub format: Format,
    pub separator: Separator,
    pub prose_risk: ProseRisk,
    /// The tokens between its pegs.
    pub between: Vec<Mask>,
    /// How many pairs of names it was made from, if it was.
    pub pairs: Option<usize>,
}

/// What stands between the two pegs of a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// `A,C`
    Marks,
    /// `A nach oben C`, in words whose meaning is not known.
    Words,
    /// `A -> C`, `A to C`, or a key or a title for each end.
    Direction,
}

impl Separator {
    /// What one move counts for. A position can take three lines for every move, and still loses
    /// to the moves' arrows.
    pub fn weight(self) -> usize {
        match self {
            Separator::Marks => 1,
            Separator::Words => 2,
            Separator::Direction => 4,
        }
    }
}

/// What else than a move a wording could be.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum ProseRisk {
    None,
    /// It has unknown words, and names no disk.
    Remark,
    /// It has a word of titles and totals.
    Summary,
    /// It has such a word and names no disk, as in `Move n-1 disks from A to B`.
    Method,
}

impl ProseRisk {
    /// How many different moves show that it is a list after all.
    pub fn variety_needed(self) -> usize {
        match self {
            ProseRisk::None => 0,
            ProseRisk::Remark => 2,
            ProseRisk::Summary => 3,
            // The recursion, told in words, is three moves too.
            ProseRisk::Method => 4,
        }
    }

    pub fn may_be_a_summary(self) -> bool {
        self >= ProseRisk::Summary
    }
}

impl Candidate {
    /// Unless a header places it, the wording may stand anywhere in a line.
    pub fn new(
        mut pieces: Vec<Piece>,
        separator: Separator,
        source: Source,
        names: &PegNames,
    ) -> Candidate {
        pieces.push(ANY);
        let pattern = Pattern { starts_anywhere: !source.is_a_table(), ..Pattern::new(pieces) };
        Candidate::of_patterns(vec![pattern], separator, source, names)
    }

    pub fn of_patterns(
        patterns: Vec<Pattern>,
        separator: Separator,
        source: Source,
        names: &PegNames,
    ) -> Candidate {
        Candidate {
            format: Format { patterns, source, names: names.clone(), ..Format::default() },
            separator,
            prose_risk: ProseRisk::None,
            between: Vec::new(),
            pairs: None,
        }
    }

    /// The wording that it was made for. A second one may be added later.
    pub fn pattern(&self) -> &Pattern {
        &self.format.patterns[0]
    }

    pub fn has_a_direction(&self) -> bool {
        self.separator == Separator::Direction
    }

    /// Whether the user, a header or a convention vouches for it, so that its moves need not.
    pub fn is_declared(&self) -> bool {
        self.format.source != Source::Sample && self.has_a_direction()
    }

    pub fn names_a_disk(&self) -> bool {
        self.has_a_direction() && self.pattern().has(Field::Disk)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pattern in &self.format.patterns {
            write!(f, "{pattern} ")?;
        }
        write!(f, "with pegs {}", self.format.names)
    }
}
