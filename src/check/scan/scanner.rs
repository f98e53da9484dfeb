//! Lines to moves and other text, which go to the [`Runs`].

use std::ops::Range;

use super::decoration::Decorations;
use super::layout::{Layout, Match, Part};
use super::leftover::{Classifier, Skeleton};
use super::stencil::Stencil;
use crate::check::input::first_line;
use crate::check::model::{Line, Task, TextKind, WrittenMove};
use crate::check::runs::Runs;
use crate::check::text::cleaned;
use crate::write::Field;

/// Enough for two wordings, each with a few widths of padding.
const MOST_STENCILS: usize = 6;
/// In bytes. Of a longer line, a report quotes only the part that matters.
const LONGEST_QUOTED_WHOLE: usize = 256;

pub struct Scanner<'a> {
    layout: &'a Layout,
    classifier: Classifier<'a>,
    decorations: Decorations,
    stencils: Vec<Stencil>,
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
            let (line, rest) = first_line(text);
            if !self.decorations.include(line.trim_ascii()) {
                self.scan_line(line.trim_ascii(), &text[..text.len() - rest.len()], runs);
            }
            (text, self.line) = (rest, self.line + 1);
        }
    }

    /// The fast path. It stops at the first line that needs more than a [`Stencil`].
    fn scan_familiar_lines<'t>(&mut self, mut text: &'t [u8], runs: &mut Runs) -> &'t [u8] {
        loop {
            match text {
                [b' ', ..] => text = &text[text.iter().take_while(|&&it| it == b' ').count()..],
                [b'\n', rest @ ..] => (text, self.line) = (rest, self.line + 1),
                _ => match self.stencils.iter().find_map(|stencil| stencil.read(text)) {
                    Some((written, rest)) if runs.take_quickly(&written, self.line) => {
                        (text, self.line) = (rest, self.line + 1);
                    }
                    _ => return text,
                },
            }
        }
    }

    fn scan_line(&mut self, bytes: &[u8], with_its_end: &[u8], runs: &mut Runs) {
        let Scanner { layout, classifier, stencils, spans, line: number, .. } = self;
        let line = cleaned(bytes);
        let (mut moves, mut led, mut is_plain) = (0, None, true);
        // Most lists end before a stencil has paid for itself.
        let wants_a_stencil = stencils.len() < MOST_STENCILS && runs.is_long();
        let mut stencil = None;
        layout.cut(line.trim(), spans, |part| match part {
            Part::Move(found) => {
                moves += 1;
                if moves == 1 && wants_a_stencil {
                    stencil = Stencil::of(&found, with_its_end, &layout.names);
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
            stencils.extend(stencil.filter(|new| !stencils.contains(new)));
        }
    }
}

fn written<'t>(layout: &Layout, found: &Match<'t, '_>) -> WrittenMove<'t> {
    let number = |field| found.value(field).map(|digits| digits.parse().unwrap_or(u64::MAX));
    WrittenMove {
        route: layout.route(found.ends()),
        disk: number(Field::Disk),
        step: number(Field::Step),
    }
}
