//! One list on its way to a verdict: text is held back until it shows a style, and then read.

use memchr::memchr_iter;

use super::infer::{Inference, infer};
use super::judge::Judge;
use super::read::Reader;
use super::{Checker, Report, Unreadable};

/// What is held before a style is sought, and what is kept of text that shows none.
const HELD_BYTES: usize = 128 << 10;
/// After a long stretch of prose, only this much of each block's end is searched for a list.
const PROBE_BYTES: usize = 512;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Setting {
    /// Lines of text, of which some are moves.
    #[default]
    Lines,
    /// The inside of `"moves": [`.
    Json,
    /// The inside of `moves = [`, whose pegs count from 0 and whose disks from 1.
    Answer,
}

#[derive(Default)]
pub(super) struct List {
    setting: Setting,
    opened_at: u64,
    held: Vec<u8>,
    /// The number of the line in which the held text ends.
    line: u64,
    in_prose: bool,
    /// Why text that showed no style may have shown none.
    obstacle: Option<Unreadable>,
    reader: Option<Result<Reader, Unreadable>>,
    is_closed: bool,
}

impl List {
    pub fn new(setting: Setting, line: u64) -> List {
        List { setting, opened_at: line, line, ..List::default() }
    }

    /// The number of the line that the next text belongs to.
    pub fn line(&self) -> u64 {
        if let Some(Ok(reader)) = &self.reader { reader.line } else { self.line }
    }

    /// Whether more of this list can no longer change its verdict.
    pub fn is_decided(&self) -> bool {
        self.reader.as_ref().is_some_and(|reader| reader.as_ref().map_or(true, Reader::is_decided))
    }

    pub fn feed(&mut self, checker: &Checker, text: &[u8]) {
        if let Some(Ok(reader)) = &mut self.reader {
            return if self.is_closed { reader.read_past_the_end(text) } else { reader.read(text) };
        }
        for (index, part) in text.chunks(HELD_BYTES).enumerate() {
            self.held.extend_from_slice(part);
            let unheld = &text[text.len().min((index + 1) * HELD_BYTES)..];
            self.line += memchr_iter(b'\n', part).count() as u64;
            if self.held.len() < HELD_BYTES {
                continue;
            }
            let probe = &self.held[self.held.len() - PROBE_BYTES..];
            if !self.in_prose
                || !matches!(infer(checker, self.setting, probe, 1, true), Inference::NotYet(..))
            {
                self.settle(checker, unheld, false);
            }
            if self.reader.is_some() {
                return;
            }
            self.held.drain(..self.held.len() - HELD_BYTES);
        }
    }

    /// Ends a list in brackets, or with a reason refuses it.
    pub fn close(&mut self, checker: &Checker, refusal: Option<Unreadable>) {
        self.settle(checker, &[], true);
        self.is_closed = true;
        if let Some(why) =
            refusal.filter(|_| !matches!(&self.reader, Some(Ok(reader)) if reader.is_decided()))
        {
            (self.line, self.reader) = (self.line(), Some(Err(why)));
        }
    }

    /// Seeks a style in the held text, and if there is one reads that text and the `unheld` rest of
    /// its block. Samples overlap by half, so that one of them has the start of the list well
    /// inside it.
    fn settle(&mut self, checker: &Checker, unheld: &[u8], is_last: bool) {
        let (mut rest, mut line) =
            (&self.held[..], self.line - memchr_iter(b'\n', &self.held).count() as u64);
        while self.reader.is_none() {
            match infer(checker, self.setting, rest, line, is_last) {
                Inference::Found(style) => {
                    let mut reader = Reader::new(checker, *style, line);
                    reader.iter_mut().for_each(|reader| reader.read(&[rest, unheld].concat()));
                    self.reader = Some(reader);
                }
                Inference::Refused(why) => self.reader = Some(Err(why)),
                Inference::NotYet(seen, obstacle) => {
                    self.obstacle = self.obstacle.take().or(obstacle);
                    if seen < rest.len() {
                        line += memchr_iter(b'\n', &rest[..seen / 2]).count() as u64;
                        rest = &rest[seen / 2..];
                    } else if !is_last {
                        return self.in_prose = true;
                    } else if self.setting == Setting::Lines {
                        self.reader =
                            Some(Err(self.obstacle.take().unwrap_or(Unreadable::NoMoves)));
                    } else {
                        self.reader = Some(Err(Unreadable::EmptyList(self.opened_at)));
                    }
                }
            }
        }
        self.held = Vec::new();
    }

    pub fn finish(mut self, checker: &Checker) -> Result<Report, Unreadable> {
        self.settle(checker, &[], true);
        let (why, letters) = match self.reader.expect("the last settling decides") {
            Ok(reader) => return reader.finish(),
            Err(why) => (why, checker.board().letters()),
        };
        let names = checker.given_names().cloned().unwrap_or(letters);
        match (checker.task_for(&super::vocabulary::Vocabulary::given(&names)), &why) {
            (Ok(task), Unreadable::NoMoves | Unreadable::EmptyList(_))
                if task.start == task.goal && !task.infer_disks =>
            {
                Ok(Judge::new(task).report(names))
            }
            _ => Err(why),
        }
    }
}
