//! Lines to moves and other text, which go to the [`Runs`].

use super::calls::{Comparison, ExpectedCalls};
use super::leftover::Classifier;
use super::stencil::{NameTable, Stencil};
use crate::check::input::{cleaned, first_line};
use crate::check::layout::{Layout, Match, MatchWithLead};
use crate::check::model::{Line, Route, Settings, Task, TextKind};
use crate::check::runs::Runs;
use crate::check::text::Decorations;

/// Enough for each route between names of different lengths, with two widths of a number.
const MOST_STENCILS: usize = 16;
/// After so many lines in a row that no stencil has fitted, the lines differ too much for stencils.
/// Then one is made only so often, in case that changes.
const MOST_MISSES: u64 = 64;
/// In bytes. A longer line is cut between its moves, so that they too can take the fast path.
const LONG_LINE: usize = 1 << 10;
/// In bytes. Of a longer line, a report quotes only the part that matters.
const LONGEST_QUOTED_WHOLE: usize = 256;

pub struct Scanner<'a> {
    layout: &'a Layout,
    classifier: Classifier<'a>,
    decorations: Decorations,
    /// One that fits moves up, so that the commonest is tried first.
    stencils: Vec<Stencil>,
    /// How many have been learnt since one last fitted.
    misses: u64,
    names: NameTable,
    expected_calls: Option<ExpectedCalls>,
    /// Whether to compare whole calls. That ends with the first that differs.
    compares_calls: bool,
    /// The number of the next line.
    pub line: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(
        layout: &'a Layout,
        task: &'a Task,
        settings: &'a Settings,
        line: u64,
    ) -> Scanner<'a> {
        Scanner {
            layout,
            classifier: Classifier::new(layout, task, &settings.constant_text),
            decorations: Decorations::beside(&settings.templates),
            stencils: Vec::new(),
            misses: 0,
            names: NameTable::of(&layout.names.names),
            expected_calls: None,
            compares_calls: true,
            line,
        }
    }

    /// Takes whole lines.
    pub fn scan(&mut self, mut text: &[u8], runs: &mut Runs) {
        while !runs.has_read_enough() {
            text = self.scan_familiar_lines(text, runs);
            if text.is_empty() {
                break;
            } else if let Some(rest) = self.scan_a_call(text, runs) {
                text = rest;
                continue;
            }
            if let Some(length) = self.first_move_of_many(text) {
                self.scan_line(&text[..length], runs);
                text = &text[length..];
                continue;
            }
            let (line, rest) = first_line(text);
            // Every other line of a trace is a call, which need not be decoded to be passed over.
            if !self.decorations.is_a_call(line) {
                self.scan_line(&text[..text.len() - rest.len()], runs);
            }
            (text, self.line) = (rest, self.line + 1);
        }
    }

    /// The length of a long line's first move, with what parts it from the second.
    fn first_move_of_many(&self, text: &[u8]) -> Option<usize> {
        let start = text.get(..LONG_LINE)?;
        if first_line(start).0.len() < LONG_LINE {
            return None;
        }
        let start = start.utf8_chunks().next()?.valid();
        let second = self.layout.moves(start).nth(1)?.found.range().start;
        // Cleaning would shift the place that was found.
        let is_clean = cleaned(&text[..second]) == start[..second];
        is_clean.then_some(second)
    }

    /// The text after the call that is due, if it begins with that.
    fn scan_a_call<'t>(&mut self, text: &'t [u8], runs: &mut Runs) -> Option<&'t [u8]> {
        if !self.compares_calls || !runs.is_due_for_a_call() {
            return None;
        }
        let (stencil, route) = self.stencils.iter().find_map(|stencil| {
            let (from, to) = stencil.read(text, &self.names)?.0.pegs.ok()?;
            Some((stencil, Route { from: from?, to }))
        })?;
        if self.expected_calls.is_none() {
            let names = &self.layout.names.names;
            self.expected_calls = stencil.template().map(|it| ExpectedCalls::new(it, names));
        }
        let comparison = match (&mut self.expected_calls, runs.step_of_a_call(route)) {
            (Some(expected), Some(step)) => expected.compare(text, route, step),
            _ => Comparison::Different,
        };
        match comparison {
            Comparison::Same { bytes, moves } => {
                runs.take_a_call(moves, self.line);
                self.line += moves.len() as u64;
                Some(&text[bytes..])
            }
            Comparison::TooShort => None,
            Comparison::Different => {
                self.compares_calls = false;
                None
            }
        }
    }

    /// The fast path. It stops at the first line that needs more than a [`Stencil`], or where a whole
    /// call may be due.
    fn scan_familiar_lines<'t>(&mut self, text: &'t [u8], runs: &mut Runs) -> &'t [u8] {
        let mut moves_left =
            if self.compares_calls { runs.moves_before_a_call() } else { u64::MAX };
        let Scanner { stencils, names, .. } = self;
        // Each is a text with the number of its first line.
        let start = after_blank_space((text, self.line));
        let mut untaken = start;
        let mut unread = start;
        runs.take_plain_moves(
            #[inline(always)]
            || {
                untaken = after_blank_space(unread);
                moves_left = moves_left.checked_sub(1)?;
                for (place, stencil) in stencils.iter().enumerate() {
                    let Some((written, rest)) = stencil.read(untaken.0, names) else { continue };
                    unread = (rest, untaken.1 + u64::from(stencil.ends_its_line));
                    if place > 0 {
                        stencils.swap(place - 1, place);
                    }
                    return Some((written, untaken.1));
                }
                None
            },
        );
        if untaken.0.len() < start.0.len() {
            self.misses = 0;
        }
        self.line = untaken.1;
        untaken.0
    }

    /// The plain path.
    fn scan_line(&mut self, raw: &[u8], runs: &mut Runs) {
        let layout = self.layout;
        let untrimmed = cleaned(raw);
        let line = untrimmed.trim();
        if line.is_empty() || self.decorations.include(line) {
            return;
        }
        let mut last_move = None;
        for MatchWithLead { found, lead, .. } in layout.moves(line) {
            self.take_text(lead, runs);
            let written = layout.written(found.named(), found.step());
            let quoted = if line.len() > LONGEST_QUOTED_WHOLE { found.text() } else { line };
            runs.take_move(written, Line::new(self.line, quoted));
            last_move = Some(found);
        }
        let Some(found) = last_move else {
            self.take_text(line, runs);
            return runs.pass_over_a_line();
        };
        let tail = self.take_text(found.after_its_dots(), runs);
        let opens_the_line = found.range().start == 0 && untrimmed.starts_with(line);
        let has_a_harmless_tail = tail.is_none_or(|it| it == TextKind::Words);
        // Most lists end before a stencil has paid for itself.
        if runs.is_long() && opens_the_line && has_a_harmless_tail {
            self.learn_a_stencil(&found, raw);
        }
    }

    fn take_text(&self, text: &str, runs: &mut Runs) -> Option<TextKind> {
        if text.is_empty() {
            return None;
        }
        let kind = self.classifier.kind(text)?;
        runs.take_text(kind, Line::new(self.line, text));
        Some(kind)
    }

    fn learn_a_stencil(&mut self, found: &Match, raw: &[u8]) {
        self.misses += 1;
        if self.misses > MOST_MISSES {
            self.stencils.clear();
            if !self.misses.is_multiple_of(MOST_MISSES) {
                return;
            }
        }
        if let Some(stencil) = Stencil::of(found, raw)
            && !self.stencils.contains(&stencil)
        {
            self.stencils.truncate(MOST_STENCILS - 1);
            self.stencils.insert(0, stencil);
        }
    }
}

/// Passes over an indent and empty lines, which it counts.
#[inline(always)]
fn after_blank_space((mut text, mut line): (&[u8], u64)) -> (&[u8], u64) {
    while let [first @ (b' ' | b'\t' | b'\n'), rest @ ..] = text {
        (text, line) = (rest, line + u64::from(*first == b'\n'));
        // A trace's indent is often half of its line.
        while let Some(rest) = text.strip_prefix(&[b' '; 8]) {
            text = rest;
        }
    }
    (text, line)
}
