//! How a list is written, and the one matcher for given and inferred formats.

mod ends;
mod find;
mod matcher;
mod numbering;
mod pattern;
mod slack;

use std::ops::Range;

pub use find::Match;
pub use matcher::LONGEST_SKIP;
pub use numbering::Numbering;
pub use pattern::{ANY, Pattern};
pub use slack::{is_blank, record_goes_on};

use super::model::Line;
use super::text::PegNames;
use crate::write::Template;

#[derive(Clone, Default)]
pub struct Format {
    /// One for each wording that the moves come in.
    pub patterns: Vec<Pattern>,
    /// The patterns as a user would give them.
    pub templates: Vec<Template>,
    pub names: PegNames,
    pub numbering: Numbering,
    pub source: Source,
    /// Dots come with every move, and so mark no gap.
    pub has_dots: bool,
    /// Most moves open their lines, so words before one may make it something else.
    pub opens_lines: bool,
    /// A move can take several lines.
    pub spans_lines: bool,
    /// Some of the sample's moves name a peg that is none of these.
    pub has_unknown_pegs: bool,
    /// How many pegs those moves would need.
    pub pegs_named: Option<usize>,
    /// The first move with a number that might have been its disk, but does not fit.
    pub odd_number: Option<Line>,
}

/// Where a format's wording comes from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    /// The moves themselves.
    #[default]
    Sample,
    /// The user, so no other line is in doubt.
    Given,
    /// One of the formats that this program writes.
    Preset,
    /// The convention of `moves = [`, where nothing but moves belongs.
    Triples,
    /// The titles of a table's columns.
    Table {
        /// Where they stand in the sample.
        header: Range<usize>,
    },
}

impl Source {
    pub fn header(&self) -> Option<Range<usize>> {
        match self {
            Source::Table { header } => Some(header.clone()),
            _ => None,
        }
    }

    pub fn is_a_table(&self) -> bool {
        self.header().is_some()
    }
}
