//! Lines to moves and other text, which go to the [`Runs`].

use std::ops::Range;

use super::decoration::Decorations;
use super::layout::{Layout, Match, Part};
use super::leftover::{Classifier, Skeleton};
use super::stencil::{NameTable, Stencil};
use crate::check::input::first_line;
use crate::check::model::{Line, Task, TextKind, WrittenMove};
use crate::check::runs::Runs;
use crate::check::text::{cleaned, has_words};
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
    spans: Vec<Range<usize>>,
    /// The number of the next line.
    pub line: u64,
}

impl<'a> Scanner<'a> {
    pub fn new(layout: &'a Layout, task: &'a Task, line: u64) -> Scanner<'a> {
        let skeletons = layout.patterns.iter().map(Skeleton::of).collect();
        Scanner {
            layout,
            classifier: Classifier { layout, task, skeletons },
            decorations: Decorations::default(),
            stencils: Vec::new(),
            names: NameTable::of(&layout.names),
            spans: Vec::new(),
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
            if let Some(rest) = self.scan_the_start_of_a_long_line(text, runs) {
                text = rest;
                continue;
            }
            let (line, rest) = first_line(text);
            if !self.decorations.include(line.trim_ascii()) {
                self.scan_line(line.trim_ascii(), &text[..text.len() - rest.len()], runs);
            }
            (text, self.line) = (rest, self.line + 1);
        }
    }

    /// Gives the rest, from a move on, if the line is a row of many.
    fn scan_the_start_of_a_long_line<'t>(
        &mut self,
        text: &'t [u8],
        runs: &mut Runs,
    ) -> Option<&'t [u8]> {
        let start = text.get(..LONG_LINE).filter(|it| first_line(it).0.len() == LONG_LINE)?;
        let start = start.utf8_chunks().next()?.valid();
        let (mut starts, mut stencil) = (Vec::new(), None);
        if self.layout.takes_whole_lines() || cleaned(start.as_bytes()) != start {
            return None;
        }
        self.layout.cut(start, &mut self.spans, |part| {
            if let Part::Move(found) = part {
                starts.push(found.range.start);
            }
        });
        // The very last may be cut in two.
        let [.., model, next, _] = starts[..] else { return None };
        self.layout.cut(&start[model..next], &mut self.spans, |part| match part {
            Part::Move(found) => stencil = Stencil::of(&found, found.line.as_bytes()),
            Part::Text(text) if !has_words(text) && text.trim().len() <= 1 => {}
            _ => stencil = None,
        });
        self.scan_line(&text[..next], &[], runs);
        self.learn(stencil);
        Some(&text[next..])
    }

    fn learn(&mut self, stencil: Option<Stencil>) {
        if let Some(stencil) = stencil.filter(|new| !self.stencils.contains(new)) {
            self.stencils.truncate(MOST_STENCILS - 1);
            self.stencils.insert(0, stencil);
        }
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

    fn scan_line(&mut self, bytes: &[u8], with_its_end: &[u8], runs: &mut Runs) {
        let Scanner { layout, classifier, spans, line: number, .. } = self;
        let line = cleaned(bytes);
        let (mut moves, mut led, mut is_plain) = (0, None, true);
        // Most lists end before a stencil has paid for itself.
        let wants_a_stencil = runs.is_long()
            && with_its_end.ends_with(b"\n")
            && with_its_end.starts_with(bytes)
            && line.trim().len() == line.len();
        let mut stencil = None;
        layout.cut(line.trim(), spans, |part| match part {
            Part::Move(found) => {
                moves += 1;
                if found.range.start == 0 && wants_a_stencil {
                    stencil = Stencil::of(&found, with_its_end);
                }
                let part = found.line[found.range.clone()].as_bytes();
                let quoted = if bytes.len() > LONGEST_QUOTED_WHOLE { part } else { bytes };
                runs.take_move(written(layout, &found), *number, quoted);
            }
            Part::Led(found) => led = led.or(layout.route(found.ends()).ok()),
            Part::Text(text) => {
                if let Some(kind) = classifier.kind(text, led.take()) {
                    is_plain &= kind == TextKind::Words;
                    let quoted = if moves == 0 && text == line { bytes } else { text.as_bytes() };
                    runs.take_text(kind, || Line::new(*number, quoted));
                }
            }
        });
        if moves == 0 && !bytes.is_empty() {
            runs.pass_over_a_line();
        } else if moves == 1 && is_plain {
            self.learn(stencil);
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

fn written<'t>(layout: &Layout, found: &Match<'t, '_>) -> WrittenMove<'t> {
    let number = |field| found.value(field).map(|digits| digits.parse().unwrap_or(u64::MAX));
    WrittenMove {
        route: layout.route(found.ends()),
        disk: number(Field::Disk),
        step: number(Field::Step),
    }
}
