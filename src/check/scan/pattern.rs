//! One wording of a move, and the one matcher for given and found ones.

use std::ops::Range;

use crate::check::text::{Sense, Spelling, Token, has_words, is_edge, ordinal_ending, tokens};
use crate::puzzle::LONGEST_NAME;
use crate::text::fold;
use crate::write::{Field, Piece, Template};

/// In digits: more than the last step of the longest listing has.
const LONGEST_NUMBER: usize = 500;
/// So many tries for each byte of a line are ample for a match, and keep a near miss quick.
const TRIES_A_BYTE: usize = 64;

#[derive(Clone, Debug)]
pub struct Pattern {
    pub pieces: Vec<Piece>,
    /// Whether an arrow, a word, a header or the user says which peg is left.
    pub is_directed: bool,
    /// Whether it has only values and punctuation, as the rows of a position do too.
    pub is_bare: bool,
    /// For each piece, an earlier one whose value it has to repeat.
    repeats: Vec<Option<usize>>,
}

/// What may stand for a peg.
#[derive(Clone, Copy, PartialEq)]
pub enum NameRule {
    Known,
    /// Also a name that is spelt as those are, and so may be a slip.
    OrAlike,
    OrAny,
}

/// Decides on a match, given where each piece stands and where the last one ends.
pub type Acceptor<'a> = &'a mut dyn FnMut(&[Range<usize>], usize) -> bool;

impl Pattern {
    pub fn new(pieces: Vec<Piece>, is_directed: bool) -> Pattern {
        let folded = |piece| match piece {
            Piece::Text(text) => Piece::Text(fold(&text).into()),
            field => field,
        };
        let mut pieces = Vec::from_iter(pieces.into_iter().map(folded));
        // Lines are read without the white space around them.
        pieces.pop_if(|last| last.text().is_some_and(|it| it.trim().is_empty()));
        if pieces.first().and_then(Piece::text).is_some_and(|it| it.trim().is_empty()) {
            pieces.remove(0);
        }
        let earlier = |(at, piece): (usize, &Piece)| {
            let has_one_value =
                [Field::From, Field::To, Field::Disk, Field::Step].map(Piece::Field);
            pieces[..at].iter().position(|it| it == piece && has_one_value.contains(piece))
        };
        let repeats = pieces.iter().enumerate().map(earlier).collect();
        let says_something = |word: &Token| !word.is(Sense::Mark) || word.is(Sense::Arrow);
        let is_bare =
            !pieces.iter().filter_map(Piece::text).flat_map(tokens).any(|it| says_something(&it));
        Pattern { pieces, is_directed, is_bare, repeats }
    }

    pub fn template(&self) -> Template {
        Template { header: None, pieces: self.pieces.clone() }
    }

    pub fn repeats_a_field(&self) -> bool {
        self.repeats.iter().any(Option::is_some)
    }

    pub fn place_of(&self, field: Field) -> Option<usize> {
        self.pieces.iter().position(|piece| matches!(piece, Piece::Field(it) if *it == field))
    }

    /// The same wording with some of its fields changed.
    pub fn with_fields(&self, change: impl Fn(Field) -> Field) -> Pattern {
        let changed = |piece: &Piece| match piece {
            Piece::Field(field) => Piece::Field(change(*field)),
            text => text.clone(),
        };
        Pattern::new(self.pieces.iter().map(changed).collect(), self.is_directed)
    }

    /// Tries each way in which it fits a `line` from `start` on, until one is accepted. That one
    /// is left in the `spans`, and its end is given.
    pub fn fit(
        &self,
        (line, start): (&str, usize),
        (names, rule): (&[String], NameRule),
        spans: &mut Vec<Range<usize>>,
        accept: Acceptor,
    ) -> Option<usize> {
        spans.resize(self.pieces.len(), 0..0);
        let tries_left = TRIES_A_BYTE * (line.len() - start + 1);
        Matcher { pattern: self, line, names, rule, spans, accept, tries_left }.rest(0, start)
    }
}

struct Matcher<'a> {
    pattern: &'a Pattern,
    line: &'a str,
    names: &'a [String],
    rule: NameRule,
    spans: &'a mut [Range<usize>],
    accept: Acceptor<'a>,
    tries_left: usize,
}

impl Matcher<'_> {
    /// Fits the pieces from this one on.
    fn rest(&mut self, piece: usize, at: usize) -> Option<usize> {
        let line = self.line;
        let field = match self.pattern.pieces.get(piece) {
            None => return (self.accept)(self.spans, at).then_some(at),
            Some(Piece::Text(text)) => return self.take(piece, at..after_text(text, line, at)?),
            Some(Piece::Field(field)) => *field,
        };
        // A tab before a cell ends an empty one.
        let is_padding = |byte: &u8| *byte == b' ' || *byte == b'\t' && field != Field::Cell;
        let start = at + line[at..].bytes().take_while(is_padding).count();
        let run = |fits: fn(&u8) -> bool| line[start..].bytes().take_while(fits);
        match field {
            Field::From | Field::To => self.name(piece, start),
            Field::Step | Field::Disk | Field::Number => {
                let digits = run(u8::is_ascii_digit).take(LONGEST_NUMBER).count();
                (1..=digits).rev().find_map(|length| self.take(piece, start..start + length))
            }
            Field::Position => {
                let most = run(|byte| byte.is_ascii_digit() || b",/".contains(byte)).count();
                (1..=most).rev().find_map(|length| self.take(piece, start..start + length))
            }
            Field::Word => word_ends(line, start).find_map(|end| self.take(piece, start..end)),
            Field::Cell => self.take(piece, start..self.cell_end(piece, start)),
            Field::Any if piece + 1 == self.spans.len() => self.take(piece, at..line.len()),
            Field::Any => {
                let mut ends = (at..=line.len()).filter(|&end| line.is_char_boundary(end));
                ends.find_map(|end| self.take(piece, at..end))
            }
        }
    }

    /// Gives a piece this part of the line, and goes on.
    fn take(&mut self, piece: usize, span: Range<usize>) -> Option<usize> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let value = &self.line[span.clone()];
        let differs = |earlier: usize| self.line[self.spans[earlier].clone()] != *value;
        if self.pattern.repeats[piece].is_some_and(differs) {
            return None;
        }
        let (end, is_a_number) = (span.end, value.ends_with(|it: char| it.is_ascii_digit()));
        self.spans[piece] = span;
        self.rest(piece + 1, end).or_else(|| {
            let ending = if is_a_number { ordinal_ending(&self.line[end..]) } else { 0 };
            (ending > 0).then(|| self.rest(piece + 1, end + ending))?
        })
    }

    fn name(&mut self, piece: usize, start: usize) -> Option<usize> {
        let (line, names, rule) = (self.line, self.names, self.rule);
        let is_open = |at: usize| self.pattern.pieces.get(at) == Some(&Piece::Field(Field::Any));
        // `{*}` takes no part of a word that a name would have to give up.
        let (needs_a_start, needs_an_end) = (piece > 0 && is_open(piece - 1), is_open(piece + 1));
        if needs_a_start && rule != NameRule::Known && !is_edge(line, start) {
            return None;
        }
        for name in names {
            let written = line.as_bytes().get(start..start + name.len());
            if written.is_some_and(|it| it.eq_ignore_ascii_case(name.as_bytes()))
                && let Some(end) = self.take(piece, start..start + name.len())
            {
                return Some(end);
            }
        }
        let may_be_one = |&end: &usize| {
            let (name, spelling) = (&line[start..end], Spelling::of(&line[start..end]));
            let follows_a_prompt =
                spelling == Spelling::Word && names.iter().any(|it| name.ends_with(it));
            (!needs_an_end || is_edge(line, end))
                && (rule == NameRule::OrAny
                    || spelling == Spelling::of(&names[0]) && !follows_a_prompt)
        };
        let is_negative = rule == NameRule::OrAlike && line[start..].starts_with('-');
        let ends =
            (rule != NameRule::Known).then(|| word_ends(line, start + usize::from(is_negative)));
        ends?.filter(may_be_one).find_map(|end| self.take(piece, start..end))
    }

    /// A cell runs to the next separator that is not in quotes.
    fn cell_end(&self, piece: usize, start: usize) -> usize {
        let next = self.pattern.pieces.get(piece + 1).and_then(Piece::text).unwrap_or_default();
        let separator = next.trim_start_matches(' ').chars().next().unwrap_or(' ');
        let mut is_quoted = false;
        let ends_it = |character| {
            is_quoted ^= character == '"';
            character == separator && !is_quoted
        };
        self.line[start..].find(ends_it).map_or(self.line.len(), |length| start + length)
    }
}

/// Where a word that begins at `start` could end, the nearest first.
fn word_ends(line: &str, start: usize) -> impl Iterator<Item = usize> {
    let letters = line[start..].char_indices().take_while(|(_, it)| it.is_alphanumeric());
    letters.take(LONGEST_NAME).map(move |(at, letter)| start + at + letter.len_utf8())
}

/// Where a wording's `text` ends in a line. Case and white space may differ, unless a space is all
/// that parts two values.
fn after_text(text: &str, line: &str, mut at: usize) -> Option<usize> {
    let bytes = line.as_bytes();
    if text.trim_ascii().is_empty() {
        return bytes.get(at)?.is_ascii_whitespace().then_some(at + 1);
    }
    for wanted in text.bytes().filter(|byte| !byte.is_ascii_whitespace()) {
        at += bytes[at..].iter().position(|byte| !byte.is_ascii_whitespace())? + 1;
        if !bytes[at - 1].eq_ignore_ascii_case(&wanted) {
            return None;
        }
    }
    Some(at)
}

/// The pieces for a part of a line, in which some tokens stand for fields.
pub fn pieces_of(line: &str, part: Range<usize>, fields: &[(Token, Field)]) -> Vec<Piece> {
    let (mut pieces, mut done) = (Vec::new(), part.start);
    for (token, field) in fields {
        pieces.extend(Piece::of(&line[done..token.start]));
        pieces.push(Piece::Field(*field));
        done = token.end();
    }
    pieces.extend(Piece::of(&line[done..part.end]));
    pieces
}

/// Whether only punctuation is left of a line.
pub fn is_used_up(line: &str, at: usize) -> bool {
    !has_words(&line[at..])
}
