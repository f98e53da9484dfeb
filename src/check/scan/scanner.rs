//! Lines to moves and other text, which go to the [`Runs`].

use super::decoration::{Decorations, is_a_call};
use super::layout::{Layout, Sighting};
use super::leftover::Classifier;
use super::stencil::{NameTable, Stencil};
use crate::check::input::{cleaned, first_line};
use crate::check::model::{Line, Settings, Task, TextKind, WrittenMove};
use crate::check::runs::Runs;
use crate::write::Field;

/// Enough for each route between names of different lengths, with two widths of a number.
const MOST_STENCILS: usize = 16;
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
    names: NameTable,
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
            classifier: Classifier { layout, task, constant_text: &settings.constant_text },
            decorations: Decorations::default(),
            stencils: Vec::new(),
            names: NameTable::of(&layout.names.names),
            line,
        }
    }

    /// Takes whole lines.
    pub fn scan(&mut self, mut text: &[u8], runs: &mut Runs) {
        while !runs.has_read_enough() {
            text = self.scan_familiar_lines(text, runs);
            if text.is_empty() {
                break;
            }
            if let Some(length) = self.first_move_of_many(text) {
                self.scan_line(&text[..length], runs);
                text = &text[length..];
                continue;
            }
            let (line, rest) = first_line(text);
            // Every other line of a trace is a call, which need not be decoded to be passed over.
            if !is_a_call(line) {
                self.scan_line(&text[..text.len() - rest.len()], runs);
            }
            (text, self.line) = (rest, self.line + 1);
        }
    }

    /// Where the second move of a long line begins.
    fn first_move_of_many(&self, text: &[u8]) -> Option<usize> {
        let start = text.get(..LONG_LINE).filter(|it| first_line(it).0.len() == LONG_LINE)?;
        let start = start.utf8_chunks().next()?.valid();
        let second = self.layout.moves(start).nth(1)?.found.range().start;
        (cleaned(&text[..second]) == start[..second]).then_some(second)
    }

    /// The fast path. It stops at the first line that needs more than a [`Stencil`].
    fn scan_familiar_lines<'t>(&mut self, text: &'t [u8], runs: &mut Runs) -> &'t [u8] {
        let Scanner { stencils, names, .. } = self;
        // Each is a text with the number of its first line.
        let mut untaken = after_blank_space((text, self.line));
        let mut unread = untaken;
        runs.take_plain_moves(
            #[inline(always)]
            || {
                untaken = after_blank_space(unread);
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
        self.line = untaken.1;
        untaken.0
    }

    /// The plain path.
    fn scan_line(&mut self, raw: &[u8], runs: &mut Runs) {
        let (layout, number, untrimmed) = (self.layout, self.line, cleaned(raw));
        let line = untrimmed.trim();
        if line.is_empty() || self.decorations.include(line) {
            return;
        }
        let take_text = |text: &str, runs: &mut Runs| {
            let kind = self.classifier.kind(text);
            kind.inspect(|&kind| runs.take_text(kind, Line::new(number, text)))
        };
        let mut last = None;
        for Sighting { found, lead, .. } in layout.moves(line) {
            take_text(lead, runs);
            let written = WrittenMove {
                route: layout.route(found.ends()),
                disk: found.number(Field::Disk),
                step: found.number(Field::Step),
            };
            let quoted = if line.len() > LONGEST_QUOTED_WHOLE { found.text() } else { line };
            runs.take_move(written, Line::new(number, quoted));
            last = Some(found);
        }
        let Some(found) = last else {
            take_text(line, runs);
            return runs.pass_over_a_line();
        };
        let tail = take_text(found.after_its_dots(), runs);
        // Most lists end before a stencil has paid for itself.
        if runs.is_long()
            && found.range().start == 0
            && untrimmed.starts_with(line)
            && tail.is_none_or(|it| it == TextKind::Words)
            && let Some(stencil) = Stencil::of(&found, raw).filter(|it| !self.stencils.contains(it))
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
    }
    (text, line)
}
