//! The wordings that are worth a trial: given, conventional, labelled, or shown by pairs of names.

mod candidate;
mod keys;
mod pairs;
mod table;
mod wording;

pub use candidate::{Candidate, Separator};

use super::sample::Sample;
use super::thresholds::MOST_CANDIDATES;
use crate::check::format::{Pattern, Source};
use crate::check::input::Frame;
use crate::check::text::{PegNames, evened};
use crate::write::{Piece, Template};

const TRIPLE: &str = "[{disk}, {from}, {to}]";
const TRIPLE_IN_PARENTHESES: &str = "({disk}, {from}, {to})";

/// The candidates with these names, the likeliest first.
pub fn all(sample: &Sample, names: &PegNames) -> Vec<Candidate> {
    let templates = &sample.settings.templates;
    if !templates.is_empty() {
        let patterns = templates.iter().map(as_given).collect();
        return vec![Candidate::of_patterns(patterns, Separator::Direction, Source::Given, names)];
    }
    let known = |template: &str, separator, source| {
        let template: Template = template.parse().expect("it is a valid template");
        Candidate::new(template.pieces, separator, source, names)
    };
    let are_names_given = sample.settings.names.is_some();
    let mut records = sample.records(names);
    let mut all = Vec::new();

    if sample.frame == Frame::Assignment && (are_names_given || names.spellings[0] == b"0") {
        let triples = [TRIPLE, TRIPLE_IN_PARENTHESES];
        all.extend(triples.map(|triple| known(triple, Separator::Direction, Source::Triples)));
    }
    all.extend(table::candidates(&records, names));
    all.truncate(MOST_CANDIDATES);

    // No pair of tokens shows names that are a preset's own words, a triple as such, or `AC`.
    if are_names_given {
        let presets = ["zh", "en", "jsonl"];
        all.extend(presets.map(|preset| known(preset, Separator::Direction, Source::Preset)));
    }
    all.push(known(TRIPLE, Separator::Words, Source::Sample));
    if records.iter().any(|record| record.joins(names)) {
        all.push(known("{from}{to}", Separator::Marks, Source::Sample));
    }

    // A header may be all there is, and its titles may be the names.
    if table::is_a_header(&records[0]) {
        records[0].pegs.clear();
    }
    all.extend(wording::candidates(&records, names));
    all.extend(keys::candidate(&records, names));
    all
}

fn as_given(template: &Template) -> Pattern {
    let even = |piece: &Piece| piece.text().map_or(piece.clone(), |text| Piece::Text(evened(text)));
    Pattern::new(template.pieces.iter().map(even).collect())
}
