//! The shape of a move's line.

use std::fmt;
use std::str::FromStr;

use super::buffer::append;
use super::pieces::{Piece, TAB};
use super::stacks::Stacks;
use crate::puzzle::{Move, Names, Position, append_a_disk};
use crate::text::quote;

const PRESETS: [(&str, Option<&str>, &str); 5] = [
    ("zh", None, "第{step}步:将{disk}号盘子从{from} -> {to}"),
    ("en", None, "Step {step}: move disk {disk} from {from} to {to}"),
    ("arrow", None, "{from} --> {to}"),
    ("csv", Some("step,disk,from,to"), "{step},{disk},{from},{to}"),
    // The step is a string because most JSON readers round numbers above 2^53.
    ("jsonl", None, r#"{{"step":"{step}","disk":{disk},"from":"{from}","to":"{to}"}}"#),
];

const PLACEHOLDERS: &str = "{step}, {disk}, {from}, {to}, {position} or {tab}";

/// How a move is written.
///
/// It parses from a preset's name (`zh`, `en`, `arrow`, `csv`, `jsonl`) or from text with the
/// placeholders `{step}`, `{disk}`, `{from}`, `{to}` and `{position}`, with `{tab}` for a tab and
/// `{{` `}}` for braces. `{*}` stands for any text when a list is read, and writes nothing. The
/// default is `zh`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    pub(crate) header: Option<&'static str>,
    pub(crate) pieces: Vec<Piece<Field>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Step,
    Disk,
    From,
    To,
    Position,
    Any,
}

const FIELDS: [(&str, Field); 6] = [
    ("{step}", Field::Step),
    ("{disk}", Field::Disk),
    ("{from}", Field::From),
    ("{to}", Field::To),
    ("{position}", Field::Position),
    ("{*}", Field::Any),
];

/// Why a text is not a [`Template`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TemplateError {
    /// It is no preset's name, and has no placeholder.
    #[error("expected zh, en, arrow, csv, jsonl, or a template with {PLACEHOLDERS}")]
    UnknownFormat,
    /// It has this placeholder, which means nothing.
    #[error("unknown placeholder {}; use {PLACEHOLDERS}", quote(.0))]
    UnknownPlaceholder(String),
    /// This brace has no partner.
    #[error("'{0}' has no partner; write '{0}{0}' for the brace itself")]
    LoneBrace(char),
}

/// What a template's placeholders stand for in one line.
pub(super) struct LineValues<'a> {
    pub step: &'a [u8],
    pub made: Move,
    pub names: &'a Names,
    pub stacks: Option<&'a Stacks>,
}

impl Template {
    /// The line for one move, without a newline. `position` is the one after the move.
    pub fn line(&self, step: u64, made: Move, names: &Names, position: &Position) -> String {
        let (step, stacks, mut text) = (step.to_string(), Stacks::in_full(position), Vec::new());
        let line = LineValues { step: step.as_bytes(), made, names, stacks: Some(&stacks) };
        self.render(line, &mut text, |_| ());
        text.pop();
        String::from_utf8_lossy(&text).into()
    }

    /// The names of the presets.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, ..)| *name)
    }

    pub(crate) fn presets() -> impl Iterator<Item = Template> {
        Template::preset_names().map(|name| name.parse().expect("a preset is a valid template"))
    }

    pub(crate) fn count(&self, field: Field) -> usize {
        self.pieces.iter().filter(|&piece| *piece == Piece::Field(field)).count()
    }

    pub(super) fn shows_positions(&self) -> bool {
        self.count(Field::Position) > 0
    }

    /// Appends the line, with its newline, and tells `step_ends` where each `{step}` in it ends.
    #[inline(always)]
    pub(super) fn render(
        &self,
        line: LineValues,
        out: &mut Vec<u8>,
        mut step_ends: impl FnMut(usize),
    ) {
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => append(out, text.as_bytes()),
                Piece::Field(Field::From) => append(out, line.names[line.made.from].as_bytes()),
                Piece::Field(Field::To) => append(out, line.names[line.made.to].as_bytes()),
                Piece::Field(Field::Disk) => append_a_disk(out, line.made.disk),
                Piece::Field(Field::Any) => {}
                Piece::Field(Field::Position) => {
                    for (peg, stack) in line.stacks.map_or(&[][..], |all| &all.0).iter().enumerate()
                    {
                        if peg > 0 {
                            out.push(b'/');
                        }
                        append(out, &stack.text);
                    }
                }
                Piece::Field(Field::Step) => {
                    out.extend(line.step);
                    step_ends(out.len());
                }
            }
        }
        out.push(b'\n');
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => {
                let text = text.replace('{', "{{").replace('}', "}}");
                f.write_str(&text.replace('\t', TAB))
            }
            Piece::Field(field) => {
                f.write_str(FIELDS.iter().find(|known| known.1 == *field).map_or("{*}", |k| k.0))
            }
        })
    }
}

impl Default for Template {
    fn default() -> Template {
        Template::presets().next().expect("there are presets")
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(text: &str) -> Result<Template, TemplateError> {
        let preset = PRESETS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(text));
        let (header, line) = preset.map_or((None, text), |&(_, header, line)| (header, line));
        Ok(Template { header, pieces: Piece::parse(line, &FIELDS)? })
    }
}
