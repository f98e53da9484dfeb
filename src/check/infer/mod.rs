//! Working out a list's [`Format`] from its first lines.
//!
//! | Stage | What it gives |
//! |---|---|
//! | `names` | what the pegs may be called |
//! | `candidates` | for each set of names, the wordings around them |
//! | `trial` | the moves that each candidate finds in the sample, and their replay |
//! | `rejection`, `score` | whether those are a list, and how good a one |
//! | `partner`, `meanings`, `habits` | the winner's second wording, its numbers' meanings, the rest |
//! | `refusal`, `more_pegs` | why there can be no verdict, if so |
//!
//! `choose` calls them in that order on the text that is `held`, and their numbers stand in
//! `thresholds`.

mod candidates;
mod choose;
mod column;
mod habits;
mod held;
mod meanings;
mod more_pegs;
mod names;
mod partner;
mod refusal;
mod rejection;
mod sample;
mod score;
mod thresholds;
mod trial;

use std::io::Read;

use candidates::{Candidate, Separator};
use choose::{Extent, Finding, format_of};
pub use held::Beginning;
use held::Held;
use sample::Sample;
use thresholds::SAMPLE_SIZES;
use trial::Trial;

use super::format::{Format, Source};
use super::input::{Frame, Input};
use super::model::{Settings, Unreadable};

/// Takes text from the current answer until it shows a format.
pub fn find_format(
    settings: &Settings,
    input: &mut Input<impl Read>,
) -> Result<Beginning, Unreadable> {
    let mut held = Held::new(settings, input.frame(), input.line());
    let mut finding = Ok(Finding::Nothing);
    while let Some(text) = input.next_text()? {
        finding = held.add(text);
        if matches!(finding, Ok(Finding::Format(_)) | Err(_)) {
            break;
        }
    }
    if input.is_superseded() {
        return Err(Unreadable::NoMoves);
    }
    if let Ok(Finding::Nothing | Finding::FewMoves) = finding {
        finding = format_of(&held.sample(), Extent::Whole);
    }
    let sample = held.sample();
    let why = match finding {
        Ok(Finding::Format(mut format)) => {
            format.pegs_named = more_pegs::beyond(&format, &sample);
            return Ok(held.into_beginning(format));
        }
        _ if input.is_too_deep() => return Err(Unreadable::Nesting(input.line())),
        Ok(_) => refusal::of_no_list(&held.whole_characters()),
        Err(why) => why,
    };
    let may_be_the_board = matches!(why, Unreadable::NoMoves | Unreadable::Garbled(_));
    let pegs = may_be_the_board.then(|| more_pegs::named(&sample)).flatten();
    Err(pegs.map_or(why, Unreadable::MorePegs))
}

/// The `format` of a text with several runs, as it holds for one of them. Where disks count from
/// the largest, each run numbers them in its own way.
pub fn format_of_run(format: &Format, settings: &Settings, text: &[u8], line: u64) -> Format {
    let sample = Sample { settings, frame: Frame::Lines, text, line }.first(SAMPLE_SIZES[0]);
    let Format { patterns, source, names, .. } = format.clone();
    let source = if source.is_a_table() { Source::Table { header: 0..0 } } else { source };
    let candidate = Candidate::of_patterns(patterns, Separator::Direction, source.clone(), &names);
    let mut trial = Trial::new(&sample, candidate);
    if source == Source::Sample {
        trial = meanings::with_meanings(trial, &sample);
    }
    let own = habits::completed(&trial, &sample);
    Format { has_dots: format.has_dots, opens_lines: format.opens_lines, ..own }
}
