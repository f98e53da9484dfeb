//! Working out a list's [`Format`] from its first lines.
//!
//! | Stage | What it gives |
//! |---|---|
//! | `names` | what the pegs may be called |
//! | `candidates` | for each set of names, the wordings around them |
//! | `trial` | the moves that each candidate finds in the sample, and their replay |
//! | `rejection`, `score` | whether those are a list, and how good a one |
//! | `partner`, `columns`, `habits` | the winner's second wording, its numbers' meanings, the rest |
//! | `refusal` | why there can be no verdict, if so |
//!
//! `choose` calls them in that order, and their numbers stand in `thresholds`.

mod candidates;
mod choose;
mod columns;
mod habits;
mod names;
mod partner;
mod refusal;
mod rejection;
mod sample;
mod score;
mod thresholds;
mod trial;

use std::io::Read;

use choose::{Extent, format_of};
use sample::Sample;
use thresholds::{HELD_BYTES, PROBE_BYTES};

use super::format::Format;
use super::input::{Frame, Input};
use super::model::{Settings, Unreadable};
use super::text::line_breaks;

/// A list's format, with the text that was taken from the input to find it.
pub struct Beginning {
    pub format: Format,
    pub text: Vec<u8>,
    /// The number of the line in which that text begins.
    pub line: u64,
}

/// Takes text from the current answer until it shows a format.
pub fn find_format(
    settings: &Settings,
    input: &mut Input<impl Read>,
) -> Result<Beginning, Unreadable> {
    let (frame, line) = (input.frame(), input.line());
    let mut held = Held { settings, frame, text: Vec::new(), line, follows_prose: false };
    while let Some(mut text) = input.next_text()? {
        while let Some(part) =
            text.split_off(..text.len().min(HELD_BYTES)).filter(|it| !it.is_empty())
        {
            if let Some(format) = held.add(part)? {
                held.text.extend(text);
                return Ok(held.into_beginning(format));
            }
        }
    }
    if input.is_superseded() {
        return Err(Unreadable::NoMoves);
    }
    match format_of(&held.sample(), Extent::Whole) {
        Ok(Some(format)) => Ok(held.into_beginning(format)),
        _ if input.is_too_deep() => Err(Unreadable::Nesting(input.line())),
        Ok(None) => Err(refusal::of_no_list(&held.whole_characters())),
        Err(why) => Err(why),
    }
}

/// The latest text of an answer that has shown no format yet.
struct Held<'a> {
    settings: &'a Settings,
    frame: Frame,
    text: Vec<u8>,
    line: u64,
    /// Whether earlier text was dropped because it showed none.
    follows_prose: bool,
}

impl Held<'_> {
    fn sample(&self) -> Sample<'_> {
        Sample { settings: self.settings, frame: self.frame, text: &self.text, line: self.line }
    }

    /// Seeks a format once there is enough text, and drops the oldest if there is none.
    fn add(&mut self, part: &[u8]) -> Result<Option<Format>, Unreadable> {
        self.text.extend(part);
        let Some(surplus) = self.text.len().checked_sub(HELD_BYTES) else { return Ok(None) };
        let probe = Sample { text: &self.text[self.text.len() - PROBE_BYTES..], ..self.sample() };
        let may_hold_a_list =
            !self.follows_prose || !matches!(format_of(&probe, Extent::Whole), Ok(None));
        if may_hold_a_list && let Some(format) = format_of(&self.sample(), Extent::Partial)? {
            return Ok(Some(format));
        }
        self.line += line_breaks(&self.text[..surplus]);
        self.text.drain(..surplus);
        self.follows_prose = true;
        Ok(None)
    }

    /// The text without the end of a character whose start was dropped.
    fn whole_characters(&self) -> Sample<'_> {
        let start = self.text.iter().position(u8::is_ascii).filter(|_| self.follows_prose);
        Sample { text: &self.text[start.unwrap_or(0)..], ..self.sample() }
    }

    fn into_beginning(self, format: Format) -> Beginning {
        Beginning { format, text: self.text, line: self.line }
    }
}
