//! The one matcher: a [`Template`], given or inferred, held against bytes.

use std::ops::Range;

use memchr::{memchr_iter, memchr2};

use super::blocks::evened;
use super::lexicon::{Sense, first_token, tokens};
use super::vocabulary::{Vocabulary, is_edge};
use crate::puzzle::Peg;
use crate::write::{Field, Piece, Template};

/// The most bytes that a `{*}` inside a template passes over.
const LONGEST_SKIP: usize = 4 << 10;

/// More digits than any step has.
const LONGEST_NUMBER: usize = 20;

/// A template's pieces, with text that need not be UTF-8: each field after the text before it.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Wording {
    pub slots: Vec<(Vec<u8>, Field)>,
    pub tail: Vec<u8>,
}

impl Wording {
    pub fn push(&mut self, field: Field) {
        self.slots.push((std::mem::take(&mut self.tail), field));
    }

    pub fn of(template: &Template) -> Wording {
        let mut wording = Wording::default();
        template.pieces.iter().for_each(|piece| match piece {
            Piece::Text(text) => wording.tail = evened(text),
            Piece::Field(field) => wording.push(*field),
        });
        wording
    }

    /// The text before the second peg.
    pub fn link(&self) -> &[u8] {
        let second = self.slots.iter().rfind(|(_, field)| matches!(field, Field::From | Field::To));
        second.map_or(&[], |(text, _)| text)
    }

    /// Leaves off what stands before or after the outermost numbers that mean nothing.
    pub fn trim(&mut self) {
        let is_noise = |slot: &(Vec<u8>, Field)| slot.1 == Field::Number;
        while self.slots.pop_if(|slot| is_noise(slot)).is_some() {}
        if self.slots.drain(..self.slots.iter().take_while(|slot| is_noise(slot)).count()).count()
            > 0
        {
            let text = &mut self.slots[0].0;
            text.drain(
                ..text
                    .iter()
                    .take_while(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
                    .count(),
            );
        }
    }

    /// As a user could type it for a whole line, given the text on either side unless that varies.
    pub fn template(&self, before: Option<&[u8]>, after: Option<&[u8]>) -> Template {
        let any = Piece::Field(Field::Any);
        let piece = |text: Option<&[u8]>| match text.map(str::from_utf8) {
            Some(Ok(text)) => {
                let mut spaced = Vec::from_iter(text.replace(['\n', '\t'], " ").chars());
                spaced.dedup_by(|a, b| (*a, *b) == (' ', ' '));
                Piece::Text(spaced.into_iter().collect())
            }
            _ => any.clone(),
        };
        let mut pieces = vec![piece(before.map(<[u8]>::trim_ascii_start))];
        pieces.extend(
            self.slots.iter().flat_map(|(text, field)| [piece(Some(text)), Piece::Field(*field)]),
        );
        pieces.extend([Some(&self.tail[..]), after.map(<[u8]>::trim_ascii_end)].map(piece));
        pieces.retain(|piece| *piece != Piece::Text(String::new()));
        pieces.dedup_by(|a, b| a == b && *a == any);
        Template { header: None, pieces }
    }
}

pub(super) struct Pattern {
    slots: Vec<Slot>,
    tail: Vec<u8>,
    /// Whether anything may come before it in its line, and after it.
    pub free_start: bool,
    pub free_end: bool,
    /// How many words and arrows it has of its own.
    pub words: usize,
    /// The text between its pegs, if more of it after a match makes the line a row or a chain.
    pub joint: Option<Vec<u8>>,
    /// Whether it may go on in the next line, even if that is not indented.
    wraps: bool,
}

struct Slot {
    before: Vec<u8>,
    field: Field,
    /// Whether a field, or text of its own kind, follows at once, so that nothing shows where this field ends.
    glued: bool,
}

/// A move as a list tells it. An absent number is [`NONE`].
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub from: Peg,
    pub to: Peg,
    pub disk: u64,
    pub step: u64,
}

impl Default for Claim {
    fn default() -> Claim {
        Claim { from: Peg::A, to: Peg::A, disk: NONE, step: NONE }
    }
}

pub(super) const NONE: u64 = u64::MAX;

/// A stretch of text in a pattern's wording, whatever stands in its fields.
#[derive(Clone, Default)]
pub(super) struct Match {
    /// Which of a style's patterns it is in.
    pub pattern: usize,
    pub span: Range<usize>,
    pub claim: Claim,
    /// What stands for the two pegs, and whether that is a known name.
    pub pegs: [(Range<usize>, bool); 2],
    /// Where its numbers stand, if it has them.
    pub disk: Range<usize>,
    pub step: Range<usize>,
    /// Whether a word stands where a number should.
    pub is_broken: bool,
}

impl Match {
    fn is_sound(&self) -> bool {
        !self.is_broken && self.pegs.iter().all(|(span, is_known)| *is_known || span.is_empty())
    }

    /// Returns the number's length.
    fn take_number(&mut self, field: Field, text: &[u8], span: Range<usize>) -> usize {
        let number = (value(&text[span.clone()]), span.clone());
        match field {
            Field::Step => (self.claim.step, self.step) = number,
            Field::Disk => (self.claim.disk, self.disk) = number,
            _ => {}
        }
        self.span.end = span.end;
        span.len()
    }

    /// Returns the length of the name or other word at `at`. A second mention must be the same.
    fn take_peg(
        &mut self,
        slot: &Slot,
        text: &[u8],
        at: usize,
        names: &Vocabulary,
    ) -> Option<usize> {
        let known =
            names.starting(&text[at..]).filter(|known| slot.glued || is_edge(text, at + known.1));
        let other =
            || word(&text[at..]).map(|length| (Peg::A, if slot.glued { 1 } else { length }));
        let (peg, length) = known.or_else(other)?;
        let end = usize::from(slot.field == Field::To);
        let (earlier, _) =
            std::mem::replace(&mut self.pegs[end], (at..at + length, known.is_some()));
        *[&mut self.claim.from, &mut self.claim.to][end] = peg;
        (earlier.is_empty() || text[earlier].eq_ignore_ascii_case(&text[at..at + length]))
            .then_some(length)
    }
}

pub(super) enum Miss {
    Differs,
    /// The line ended after so many fields, which were all sound.
    RanOut(usize),
}

impl Pattern {
    pub fn new(wording: &Wording, names: &Vocabulary, wraps: bool) -> Pattern {
        let (mut slots, mut tail) = (&wording.slots[..], wording.tail.trim_ascii_end());
        // Before a table's separator, `{*}` is the first cell.
        let is_cell = |next: &[u8]| next.first().is_some_and(|byte| b",;|\t ".contains(byte));
        let free_start =
            matches!(slots, [(text, Field::Any), next, ..] if text.is_empty() && !is_cell(&next.0));
        slots = &slots[usize::from(free_start)..];
        let free_end = matches!(slots, [.., (_, Field::Any)] if tail.is_empty());
        if let (true, [rest @ .., last]) = (free_end, slots) {
            (slots, tail) = (rest, last.0.trim_ascii_end());
        }
        let slot = |(at, (text, field)): (usize, &(Vec<u8>, Field))| {
            let next = slots.get(at + 1).map(|next| &next.0[..]);
            let is_peg = matches!(field, Field::From | Field::To);
            let runs_into =
                |byte: &u8| byte.is_ascii_digit() || is_peg && byte.is_ascii_alphabetic();
            let before = Vec::from(if at == 0 { text.trim_ascii_start() } else { text });
            let glued = next == Some(&[]) || next.unwrap_or(tail).first().is_some_and(runs_into);
            Slot { before, field: *field, glued }
        };
        let texts = slots.iter().map(|slot| &slot.0[..]).chain([tail]);
        let words = texts
            .flat_map(|text| tokens(text, names))
            .filter(|token| token.sense != Sense::Mark)
            .count();
        let slots = slots.iter().enumerate().map(slot).collect();
        Pattern { slots, tail: Vec::from(tail), free_start, free_end, words, joint: None, wraps }
    }

    pub fn begins_with_text(&self) -> bool {
        !self.slots[0].before.is_empty()
    }

    /// The first place in `span` where a match could begin.
    #[inline]
    pub fn next_start(&self, text: &[u8], span: Range<usize>) -> Option<usize> {
        let part = text.get(span.clone())?;
        let at = match self.slots[0].before[..] {
            _ if !self.free_start => (!part.is_empty()).then_some(0),
            [] => part.iter().position(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()),
            [first @ 0x80..=0xFF, second, ..] => {
                memchr_iter(first, part).find(|at| part.get(at + 1) == Some(&second))
            }
            [first, ..] => memchr2(first.to_ascii_lowercase(), first.to_ascii_uppercase(), part),
        };
        Some(span.start + at?)
    }

    /// Matches at `start`. Case, blanks, quotes and the length of a dash do not count.
    pub fn read(&self, text: &[u8], start: usize, names: &Vocabulary) -> Result<Match, Miss> {
        self.read_on(0, text, Match { span: start..start, ..Match::default() }, names)
    }

    /// Extends a match of the slots before `first`.
    fn read_on(
        &self,
        first: usize,
        text: &[u8],
        mut found: Match,
        names: &Vocabulary,
    ) -> Result<Match, Miss> {
        let (mut at, mut skipping) = (found.span.end, false);
        for (done, slot) in self.slots.iter().enumerate().skip(first) {
            let is_sound = found.is_sound();
            let miss = |at| {
                if is_sound && is_line_end(text, at) { Miss::RanOut(done) } else { Miss::Differs }
            };
            at = self.pass(&slot.before, text, at, skipping).map_err(miss)?;
            skipping = slot.field == Field::Any;
            at += text[at..].iter().take_while(|&&byte| is_blank(byte) && !skipping).count();
            let run =
                |holds: fn(&u8) -> bool| text[at..].iter().take_while(|byte| holds(byte)).count();
            at += match (slot.field, run(u8::is_ascii_digit)) {
                (Field::Any, _) => 0,
                (Field::Position, _) => run(|byte| matches!(byte, b'0'..=b'9' | b',' | b'/')),
                (Field::From | Field::To, _) => {
                    found.take_peg(slot, text, at, names).ok_or(miss(at))?
                }
                (_, 0) => {
                    found.is_broken = true;
                    word(&text[at..]).ok_or(miss(at))?
                }
                (field, digits) if slot.glued => {
                    let mut ends =
                        (at + 1..=at + digits.min(LONGEST_NUMBER)).rev().filter_map(|end| {
                            let mut shorter = found.clone();
                            shorter.take_number(field, text, at..end);
                            self.read_on(done + 1, text, shorter, names).ok()
                        });
                    let first = ends.next().ok_or(Miss::Differs)?;
                    return Ok(if first.is_sound() {
                        first
                    } else {
                        ends.find(Match::is_sound).unwrap_or(first)
                    });
                }
                (field, digits) => found.take_number(field, text, at..at + digits),
            };
        }
        found.span.end = self.pass(&self.tail, text, at, skipping).map_err(|_| Miss::Differs)?;
        Ok(found)
    }

    /// Goes past `expected`, after a `{*}` to its first place in the record. A quoted cell hides
    /// its separators.
    #[inline]
    fn pass(
        &self,
        expected: &[u8],
        text: &[u8],
        from: usize,
        skipping: bool,
    ) -> Result<usize, usize> {
        if !skipping {
            return pass(expected, text, from, self.wraps);
        }
        let mut in_quotes = false;
        for at in from..text.len().min(from + LONGEST_SKIP) {
            if !in_quotes
                && expected
                    .first()
                    .is_none_or(|first| first.eq_ignore_ascii_case(&text[at]) || is_blank(*first))
                && let Ok(end) = pass(expected, text, at, self.wraps)
            {
                return Ok(end);
            }
            in_quotes ^= text[at] == b'"' && !expected.first().is_some_and(u8::is_ascii_alphabetic);
            if text[at] == b'\n' && !matches!(text.get(at + 1), Some(b' ' | b'\t')) {
                break;
            }
        }
        Err(from)
    }

    /// Whether a peg stands in it twice, so that both places must agree.
    pub fn repeats_a_peg(&self) -> bool {
        self.slots.iter().filter(|slot| matches!(slot.field, Field::From | Field::To)).count() > 2
    }
}

/// Where `expected` ends if it stands at `from`, or else where it first differs.
#[inline]
pub(super) fn pass(expected: &[u8], text: &[u8], from: usize, wraps: bool) -> Result<usize, usize> {
    if text[from..].starts_with(expected) {
        return Ok(from + expected.len());
    }
    let is_slack = |text: &[u8], at: usize| {
        is_blank(text[at]) || b"-=".contains(&text[at]) && text[..at].ends_with(&text[at..=at])
    };
    let is_indented = |at: usize| {
        matches!(text.get(at + 1), Some(b' ' | b'\t'))
            && text[..at].last().is_some_and(|last| b",[{".contains(last))
    };
    let slack = |at: usize| {
        (at..text.len())
            .take_while(|&at| is_slack(text, at) || text[at] == b'\n' && (wraps || is_indented(at)))
            .count()
    };
    let mut at = from;
    for i in (0..expected.len()).filter(|&i| !is_slack(expected, i) && expected[i] != b'\n') {
        at += if text.get(at) == Some(&expected[i]) { 0 } else { slack(at) };
        text.get(at).filter(|byte| byte.eq_ignore_ascii_case(&expected[i])).ok_or(at)?;
        at += 1;
    }
    Some(at + slack(at)).filter(|&end| end > from).ok_or(from)
}

/// One that is too large stays too large.
#[inline(always)]
pub(super) fn value(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |value, digit| (value * 10 + u64::from(digit & 15)).min(1 << 59))
}

/// The length of the word, or number with its sign, that begins `text`.
fn word(text: &[u8]) -> Option<usize> {
    let sign = usize::from(matches!(text, [b'-', b'0'..=b'9', ..]));
    let (length, sense) = first_token(text.get(sign..).filter(|rest| !rest.is_empty())?);
    (!matches!(sense?, Sense::Mark | Sense::Arrow | Sense::BackArrow | Sense::LineBreak))
        .then_some(sign + length)
}

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'"' | b'\'' | b'*' | b'`')
}

pub(super) fn is_line_end(text: &[u8], at: usize) -> bool {
    text[at..].iter().find(|&&byte| !is_blank(byte)).is_none_or(|&byte| byte == b'\n')
}
