//! The wordings that a sample's lines have in common.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::skeleton::{Mask, Skeleton};
use crate::check::scan::Pattern;
use crate::check::text::Sense::*;
use crate::check::text::{Direction, NumberRole, Spelling, Token, is_edge};
use crate::write::{Field, Piece};

/// The pegs are among so many values of a line, even behind a logger's date and time.
const MOST_SLOTS: usize = 16;
/// A disk, a spare peg and a key's name may stand between the two pegs.
const MOST_SLOTS_BETWEEN: usize = 3;
/// A step and a disk may follow the pegs. More numbers there are a position.
const MOST_NUMBERS_AFTER: usize = 2;

/// A part of a line with two slots in it that could be the pegs.
struct Occurrence<'a> {
    line: &'a Skeleton<'a>,
    part: Range<usize>,
    first: usize,
    second: usize,
}

/// The occurrences that have one skeleton, and their pegs in the same places.
pub struct SharedWording<'a> {
    occurrences: Vec<Occurrence<'a>>,
    /// In how many lines they stand.
    pub lines: usize,
}

/// The commonest first. Of equals, the one with the most before its pegs, as a step or a disk is.
pub fn shared_by<'a>(lines: &'a [Skeleton<'a>]) -> Vec<SharedWording<'a>> {
    let (mut all, mut places) = (Vec::<SharedWording>::new(), FxHashMap::default());
    for occurrence in
        lines.iter().flat_map(|line| line.parts().flat_map(|it| occurrences(line, it)))
    {
        let Occurrence { line, ref part, first, second } = occurrence;
        let key = (&line.masks[part.clone()], first - part.start, second - part.start);
        let place = *places.entry(key).or_insert_with(|| {
            all.push(SharedWording { occurrences: Vec::new(), lines: 0 });
            all.len() - 1
        });
        let SharedWording { occurrences, lines } = &mut all[place];
        *lines += usize::from(occurrences.last().is_none_or(|last| !std::ptr::eq(last.line, line)));
        occurrences.push(occurrence);
    }
    // In a full tie the later one leads, since a title stands before the moves.
    all.reverse();
    all.sort_by_key(|SharedWording { occurrences, lines }| {
        let Occurrence { part, second, .. } = &occurrences[0];
        Reverse((*lines, occurrences.len(), second - part.start, part.len()))
    });
    all
}

/// Only the plainest pairs are tried, since the rules must not overrule the words. Each is tried
/// up to its second peg, and with what follows that.
fn occurrences<'a>(line: &'a Skeleton, part: Range<usize>) -> Vec<Occurrence<'a>> {
    let slots = line.slots(part.clone()).take(MOST_SLOTS);
    let slots = Vec::from_iter(slots.filter(|&at| line.sentence.may_be_a_peg(at)));
    let (tokens, mut found) = (&line.sentence.tokens, Vec::new());
    for (place, &first) in slots.iter().enumerate() {
        let later = slots[place + 1..].iter().take(MOST_SLOTS_BETWEEN + 1);
        for &second in later.filter(|&&second| kind(&tokens[first]) == kind(&tokens[second])) {
            let has_a_glued_word = !is_edge(line.sentence.text, tokens[second].end());
            let end = part.end.min(second + 1 + usize::from(has_a_glued_word));
            found.push(Occurrence { line, part: part.start..end, first, second });
            // A later name is another value. But a number may be the disk, and `a` a word.
            if tokens[second].is_a_usual_name() && tokens[second].text != "a" {
                break;
            }
        }
    }
    // A pair of another kind may be wording, so it only beats one that has no direction.
    let ranks = Vec::from_iter(found.iter().map(|it| (kind(&tokens[it.first]), it.plainness())));
    found.retain(|it| {
        let (own, plainness) = (kind(&tokens[it.first]), it.plainness());
        ranks.iter().all(|&(kind, other)| other <= plainness || kind != own && plainness > 0)
    });
    let with_tails = Vec::from_iter(found.iter().filter_map(|it| it.with_its_tail(part.end)));
    found.into_iter().chain(with_tails).collect()
}

/// The two pegs of a move are of one kind. A capital and a small letter are a peg and an article.
fn kind(token: &Token) -> (Spelling, bool) {
    match token.is_any(&[Number, Letter]) && !token.is(InARow) {
        true => (Spelling::of(token.text), token.text.starts_with(char::is_lowercase)),
        false => (Spelling::Word, false),
    }
}

impl<'a> Occurrence<'a> {
    fn direction(&self) -> Option<Direction> {
        self.line.sentence.direction(self.first, self.second)
    }

    /// 0 if the words say nothing of a direction, and more for each that stands beside a peg.
    fn plainness(&self) -> usize {
        let sentence = &self.line.sentence;
        let cues = match self.direction() {
            None => return 0,
            Some(Direction::Forwards) => [To, Arrow],
            Some(Direction::Backwards) => [From, BackArrow],
        };
        let is_a_cue = |at: usize| sentence.is_at(at, &cues);
        let is_a_value = |at: usize| self.line.is_a_slot(at) && sentence.tokens[at].text != "a";
        let before_the_second =
            (self.first + 1..self.second).rfind(|&at| is_a_cue(at) || is_a_value(at));
        1 + usize::from(before_the_second.is_some_and(is_a_cue))
            + usize::from(is_a_cue(self.first + 1))
            + 2 * usize::from(sentence.is_labelled(self.first, &[From]))
    }

    /// The tail ends before a position or another move, and without its last punctuation.
    fn with_its_tail(&self, end: usize) -> Option<Occurrence<'a>> {
        let Skeleton { sentence, masks } = self.line;
        let is_of_a_position = |&at: &usize| match masks[at] {
            Mask::Name => true,
            Mask::Number => sentence.text[sentence.tokens[at].end()..].starts_with(':'),
            Mask::Fixed(_) => sentence.tokens[at].text == "[",
        };
        let end = (self.part.end..end).find(is_of_a_position).unwrap_or(end);
        let is_loose = |it: Token| it.is(Mark) && !"])}>'\"".contains(it.text);
        let part =
            self.part.start..(self.part.end..end).rfind(|&at| !is_loose(sentence.tokens[at]))? + 1;
        let numbers = self.line.slots(self.part.end..end).count();
        (numbers <= MOST_NUMBERS_AFTER).then_some(Occurrence { part, ..*self })
    }
}

impl<'a> SharedWording<'a> {
    pub fn is_directed(&self) -> bool {
        self.occurrences[0].direction().is_some()
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.occurrences
            .iter()
            .flat_map(|it| [it.first, it.second].map(|at| it.line.sentence.tokens[at].text))
    }

    pub fn pattern(&self) -> Pattern {
        let model = &self.occurrences[0];
        let Occurrence { line: Skeleton { sentence, masks }, part, first, second } = model;
        let is_backwards = model.direction() == Some(Direction::Backwards);
        let varies = |at: usize| {
            let same_place =
                |it: &Occurrence| it.line.sentence.tokens[at - part.start + it.part.start].key();
            self.occurrences.iter().any(|it| same_place(it) != sentence.tokens[at].key())
        };
        // As in `1 disk` and `1个盘子`, but not in `No. 1 disk` or `1盘`.
        let counts_one_disk = |at: usize| {
            let is_a_unit =
                sentence.is_at(at + 1, &[Items]) || sentence.tokens[at + 1].text.is_ascii();
            let is_a_name = sentence.tokens[..at].iter().any(|it| it.is(Padding) || it.text == "#");
            sentence.tokens[at].text == "1" && is_a_unit && !is_a_name && !varies(at)
        };
        let field = |at: usize| match sentence.role(at) {
            _ if at == *first => Some(if is_backwards { Field::To } else { Field::From }),
            _ if at == *second => Some(if is_backwards { Field::From } else { Field::To }),
            Some(NumberRole::Disk) => Some(Field::Disk),
            Some(NumberRole::Step) => Some(Field::Step),
            Some(NumberRole::Amount) if counts_one_disk(at) => None,
            _ if masks[at] == Mask::Number => Some(Field::Number),
            _ => varies(at).then_some(Field::Word),
        };
        let (mut pieces, mut done) = (Vec::new(), sentence.tokens[part.start].start);
        for (at, field) in model.line.slots(part.clone()).filter_map(|at| Some((at, field(at)?))) {
            pieces.extend(Piece::of(&sentence.text[done..sentence.tokens[at].start]));
            pieces.push(Piece::Field(field));
            done = sentence.tokens[at].end();
        }
        pieces.extend(Piece::of(&sentence.text[done..sentence.tokens[part.end - 1].end()]));
        Pattern { pieces, is_directed: self.is_directed() }
    }
}
