//! Reading a line by a template, with nothing guessed.

use super::scan::Span;
use super::sentence::Statement;
use super::vocabulary::Vocabulary;
use crate::text::fold;
use crate::write::{Field, Piece, Template};

/// More than the digits of any step, or the bytes of any name.
const LONGEST_VALUE: usize = 310;
/// A disk too large to exist must still be read, to be refused.
const LONGEST_DISK: usize = 20;

/// `text` is folded. Space around it, and around the template, does not count.
pub(super) fn read(template: &Template, text: &str, vocabulary: &Vocabulary) -> Option<Statement> {
    let text = text.trim_end();
    let start = text.len() - text.trim_start().len();
    let mut matcher = Matcher { text, start, vocabulary, found: Vec::new() };
    if !matcher.matches(&template.pieces, start) {
        return None;
    }
    Some(Statement {
        span: Span::new(0, text.len()),
        from: matcher.span_of(Field::From)?,
        to: matcher.span_of(Field::To)?,
        disk: matcher.span_of(Field::Disk),
        step: matcher.span_of(Field::Step),
        loose: Vec::new(),
    })
}

struct Matcher<'a> {
    text: &'a str,
    start: usize,
    vocabulary: &'a Vocabulary,
    found: Vec<(Field, Span)>,
}

impl Matcher<'_> {
    /// It backtracks, since in `{disk}{from}` nothing may mark where the number ends.
    fn matches(&mut self, mut pieces: &[Piece], mut at: usize) -> bool {
        while let Some((piece, later)) = pieces.split_first() {
            let folded;
            let expected = match piece {
                Piece::Text(text) => {
                    folded = fold(text);
                    let text = if at == self.start { folded.trim_start() } else { &folded };
                    if later.is_empty() { text.trim_end() } else { text }
                }
                Piece::Field(field) => match self.span_of(*field) {
                    Some(earlier) => earlier.of(self.text),
                    None => return self.binds(*field, later, at),
                },
            };
            let found = self.text.get(at..at + expected.len());
            if !found.is_some_and(|found| found.eq_ignore_ascii_case(expected)) {
                return false;
            }
            (pieces, at) = (later, at + expected.len());
        }
        at == self.text.len()
    }

    fn binds(&mut self, field: Field, later: &[Piece], at: usize) -> bool {
        self.lengths(field, &self.text[at..]).into_iter().any(|length| {
            self.found.push((field, Span::new(at, at + length)));
            self.matches(later, at + length) || self.found.pop().is_none()
        })
    }

    /// How much of `rest` the field could take, the likeliest first.
    fn lengths(&self, field: Field, rest: &str) -> Vec<usize> {
        let run = |accepts: fn(char) -> bool| rest.find(|c| !accepts(c)).unwrap_or(rest.len());
        let digits = |most: usize| (1..=run(|c| c.is_ascii_digit()).min(most)).rev().collect();
        match field {
            Field::Step => digits(LONGEST_VALUE),
            Field::Disk => digits(LONGEST_DISK),
            Field::Position => vec![run(|c| c.is_ascii_digit() || c == ',' || c == '/')],
            Field::From | Field::To => {
                let known = self.vocabulary.starting(rest).map(|(length, _)| length);
                let word = run(|c| c.is_ascii_alphanumeric());
                known.chain((1..=LONGEST_VALUE).contains(&word).then_some(word)).collect()
            }
        }
    }

    fn span_of(&self, field: Field) -> Option<Span> {
        self.found.iter().find(|(found, _)| *found == field).map(|&(_, span)| span)
    }
}
