//! Text and a format to moves, which go to the judge, and other lines, which are accounted for.

mod cache;
mod kind;
mod ledger;
mod runs;
mod suspects;

use std::mem;
use std::ops::Range;

use cache::{Cursor, LineCache};
pub use kind::{Context, LineKind, Passage};
use ledger::{Ledger, Standing};
pub use runs::{RunText, split_into_runs};

use super::format::{Format, LONGEST_SKIP, Match, Numbering, Source};
use super::input::{Bookmark, Part};
use super::judge::Judge;
use super::model::{Line, Note, Report, Unreadable};
use super::text::{NEARBY, Progress, Surroundings, count_while, line_breaks, lines, value};
use crate::puzzle::Names;

/// In bytes. With more than this around a move, a report quotes the move and not its whole line.
const MOST_QUOTED_AROUND: usize = NEARBY / 2;

pub struct Reader {
    format: Format,
    ledger: Ledger,
    cache: LineCache,
    /// The number of the line being read.
    line: u64,
    /// Whether the text is before the list's header, or after its last bracket.
    is_outside: bool,
    /// Whether the last text ended within a line.
    is_mid_line: bool,
    /// The end of the last text, which may begin a move of several lines.
    unread: Vec<u8>,
    last_line_with_text: u64,
    has_just_read_moves: bool,
}

/// What became of a match.
#[derive(PartialEq)]
enum Outcome {
    Played,
    SetAside,
}

impl Reader {
    /// Reads the `text` whose start showed the format, and which begins in the numbered `line`.
    pub fn new(format: Format, judge: Judge, text: &[u8], line: u64) -> Reader {
        let header = format.source.header();
        let mut reader = Reader {
            ledger: Ledger::new(judge, line - 1),
            cache: LineCache::new(&format),
            format,
            line,
            is_outside: false,
            is_mid_line: false,
            unread: Vec::new(),
            last_line_with_text: line,
            has_just_read_moves: false,
        };
        if let Some(disks) = reader.format.numbering.disks() {
            reader.ledger.judge.count_on(disks);
        }
        if let Some(header) = &header {
            reader.is_outside = true;
            reader.read_leaving(&text[..header.start], 0);
            reader.is_outside = false;
            reader.ledger.progress = Progress::AmongMoves;
        }
        reader.read(Part::Text(&text[header.map_or(0, |header| header.end)..]));
        reader
    }

    pub fn bookmark(&self) -> Bookmark {
        // After a fault, the rest of the list still shows its length and its mistake.
        let is_counting = self.has_just_read_moves && self.ledger.judge.is_counting();
        Bookmark {
            line: self.line + line_breaks(&self.unread),
            is_decided: self.ledger.is_decided() && !is_counting,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.ledger.is_decided()
    }

    pub fn read(&mut self, part: Part) {
        let moves_before = self.ledger.judge.moves_read();
        match part {
            Part::Text(text) if self.format.spans_lines => self.read_leaving(text, LONGEST_SKIP),
            Part::Text(text) => self.read_leaving(text, 0),
            Part::Closed { following } => self.close(following),
            Part::TooDeep => self.ledger.stop(Unreadable::Nesting(self.bookmark().line)),
        }
        self.has_just_read_moves = self.ledger.judge.moves_read() > moves_before;
    }

    pub fn finish(mut self, names: Names) -> Result<Report, Unreadable> {
        self.read_leaving(&[], 0);
        // In brackets that hold only moves, a cut shows by itself.
        if self.format.source != Source::Triples {
            self.ledger.allow_for_a_cut(self.last_line_with_text);
        }
        let Format { numbering, odd_number, pegs_named, templates, .. } = self.format;
        let notes =
            [note_on(numbering), odd_number.map(Note::OddNumber), pegs_named.map(Note::MorePegs)];
        let report = self.ledger.finish(names, notes.into_iter().flatten().collect())?;
        Ok(Report { formats: templates, ..report })
    }

    /// What follows the last move waits for the next text, if it has at most so many `bytes`.
    fn read_leaving(&mut self, text: &[u8], bytes: usize) {
        let mut joined = mem::take(&mut self.unread);
        let text = if joined.is_empty() {
            text
        } else {
            joined.extend(text);
            &joined
        };
        let last_move_end = self.read_moves(text);
        let end = if text.len() - last_move_end <= bytes { last_move_end } else { text.len() };
        self.read_between(&text[..end], last_move_end..end);
        self.unread = text[end..].into();
        if let Some(last) = text[..end].iter().rposition(|byte| !byte.is_ascii_whitespace()) {
            self.last_line_with_text = self.line - line_breaks(&text[last..end]);
        }
        if let Some(&last) = text[..end].last() {
            self.is_mid_line = last != b'\n';
        }
    }

    /// Reads up to the end of the last match, and says where that is.
    fn read_moves(&mut self, text: &[u8]) -> usize {
        // The end of the last move, if the ledger had nothing waiting there.
        let (mut at, mut cursor) = (0, None);
        while let Some(found) = self.format.find(text, at, self.ledger.progress) {
            let other_lines = self.ledger.other_lines;
            self.read_between(text, at..found.span.start);
            let outcome = self.read_match(text, &found);
            if outcome != Outcome::Played || !self.ledger.is_settled() {
                (at, cursor) = (found.span.end, None);
                continue;
            }
            if let Some(cursor) = cursor.filter(|_| self.ledger.other_lines == other_lines) {
                self.cache.learn(cursor, text, &found);
            }
            let first = Cursor::after(&found, text, self.ledger.judge.moves_read());
            let last = match self.has_failed() {
                false => self.skim(first, text),
                true => self.skim_after_the_fault(first, text),
            };
            (at, cursor) = (last.at, Some(last));
        }
        at
    }

    /// The fast path: plays moves for as long as their lines are in the cache.
    #[inline(never)]
    fn skim(&mut self, mut cursor: Cursor, text: &[u8]) -> Cursor {
        while let Some(cached) = self.cache.find(cursor, text)
            && self.ledger.judge.try_play(cached.line.claim, self.line + cached.line.breaks_before)
        {
            self.line += cached.line.breaks_before + cached.line.breaks_within;
            self.ledger.passed_over += cached.line.breaks_before.saturating_sub(1);
            cursor = cached.end;
        }
        cursor
    }

    fn skim_after_the_fault(&mut self, mut cursor: Cursor, text: &[u8]) -> Cursor {
        while let Some(cached) = self.cache.find(cursor, text) {
            self.ledger.judge.count(cached.line.claim);
            self.line += cached.line.breaks_before + cached.line.breaks_within;
            cursor = cached.end;
        }
        cursor
    }

    fn read_match(&mut self, text: &[u8], Match { span, attempt, step, .. }: &Match) -> Outcome {
        let around = Surroundings::of(text, span);
        let whole = &text[span.start - around.before.len()..span.end + around.after.len()];
        let is_alone = around.before.len() + around.after.len() < MOST_QUOTED_AROUND
            && self.format.source != Source::Triples;
        let line = Line::new(self.line, if is_alone { whole } else { &text[span.clone()] });
        self.line += line_breaks(&text[span.clone()]);

        let ends_the_text = text[span.end..].trim_ascii_start().is_empty();
        match self.kind_of(Passage::Matched { line: whole, around, attempt, ends_the_text }) {
            LineKind::Move => {
                let step = (!step.is_empty()).then(|| value(&text[step.clone()]));
                self.ledger.take_move(attempt.clone(), step, line);
                Outcome::Played
            }
            other => {
                self.ledger.passed_over += u64::from(!self.is_outside && !self.has_failed());
                self.ledger.take_other(other, self.standing(), line);
                Outcome::SetAside
            }
        }
    }

    /// Reads the text between two matches: the end of a line, whole lines, and the start of one.
    fn read_between(&mut self, text: &[u8], span: Range<usize>) {
        let mut start = span.start;
        for part in lines(&text[span.clone()]) {
            let end = start + part.len();
            let has_a_break = end < span.end;
            let opens_a_line = start > span.start || start == 0 && !self.is_mid_line;
            let ends_a_line = has_a_break || end == text.len() && !part.is_empty();
            if !self.ledger.has_ended() {
                let part = part.trim_ascii();
                let kind = if opens_a_line && ends_a_line {
                    self.ledger.passed_over += u64::from(!self.has_failed());
                    self.kind_of(Passage::Line(part))
                } else {
                    self.kind_of(Passage::Leftover(part))
                };
                if !matches!(kind, LineKind::Idle) {
                    let line = Line::new(self.line, kind::without_comma(part));
                    self.ledger.take_other(kind, self.standing(), line);
                }
            }
            self.line += u64::from(has_a_break);
            start = end + 1;
        }
    }

    /// Ends a list in brackets. Moves straight after it were meant to be in it.
    fn close(&mut self, following: &[u8]) {
        self.read_leaving(&[], 0);
        let marks = count_while(following, |byte| b" \n,[]()".contains(&byte));
        let within_reach = &following[..following.len().min(marks + NEARBY)];
        let next = self.format.find(within_reach, 0, Progress::BeforeMoves);
        if let Some(Match { span, .. }) = next.filter(|next| next.span.start <= marks) {
            let number = self.line + line_breaks(&following[..span.start]);
            self.ledger.stop(Unreadable::BreaksOff(Line::new(number, &following[span])));
        }
        self.is_outside = true;
    }

    fn kind_of(&self, passage: Passage) -> LineKind {
        let context = Context { progress: self.ledger.progress, is_outside: self.is_outside };
        LineKind::of(passage, &self.format, context)
    }

    fn standing(&self) -> Standing {
        if self.is_outside || self.format.source == Source::Given {
            Standing::OnlyNoted
        } else {
            Standing::MayCount
        }
    }
}

/// Any numbering but 1, 2, 3 gets a note.
fn note_on(numbering: Numbering) -> Option<Note> {
    match numbering {
        Numbering { stride: ..0, .. } => Some(Note::DisksFromLargest),
        Numbering { smallest: 0, .. } => Some(Note::DisksFromZero),
        Numbering { smallest, stride: stride @ 2.. } => {
            Some(Note::DisksInSteps { smallest: smallest as u64, step: stride as u64 })
        }
        Numbering { .. } => None,
    }
}
