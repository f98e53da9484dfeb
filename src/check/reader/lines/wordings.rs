//! The wordings that a sample's lines have in common.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::skeleton::{Mask, Skeleton};
use crate::check::layout::{Pattern, Slot};
use crate::check::text::Sense::*;
use crate::check::text::{Direction, NumberRole, Sentence, Token, is_edge};
use crate::write::Piece;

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
    let mut all = Vec::<SharedWording>::new();
    let mut places = FxHashMap::default();
    let in_line = |line: &'a Skeleton| line.parts().flat_map(|part| occurrences(line, part));
    for occurrence in lines.iter().flat_map(in_line) {
        let Occurrence { line, ref part, first, second } = occurrence;
        let key = (&line.masks[part.clone()], first - part.start, second - part.start);
        let place = *places.entry(key).or_insert_with(|| {
            all.push(SharedWording { occurrences: Vec::new(), lines: 0 });
            all.len() - 1
        });
        let SharedWording { occurrences, lines } = &mut all[place];
        let is_on_a_new_line = occurrences.last().is_none_or(|last| !std::ptr::eq(last.line, line));
        *lines += usize::from(is_on_a_new_line);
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

/// Only the clearest pairs are tried, since the rules must not overrule the words: in `disk 1: 2 -> 3`
/// that is 2 and 3. Each is tried up to its second peg, and with what follows that.
fn occurrences<'a>(line: &'a Skeleton, part: Range<usize>) -> Vec<Occurrence<'a>> {
    let mut found = pairs(line, part.clone());
    let ranks = Vec::from_iter(found.iter().map(|it| (it.kind(), it.clarity())));
    found.retain(|pair| {
        let clarity = pair.clarity();
        // A pair of another kind may be wording, as `1 to 9` is in `Size (1 to 9)? A > C`. So it
        // only beats one that has no direction.
        let beats_it = |&(kind, other_clarity): &(NameKind, usize)| {
            other_clarity > clarity && (kind == pair.kind() || clarity == 0)
        };
        !ranks.iter().any(beats_it)
    });
    let with_tails = Vec::from_iter(found.iter().filter_map(|it| it.with_its_tail(part.end)));
    found.into_iter().chain(with_tails).collect()
}

/// Every two slots of one kind that stand near enough to be a move's pegs.
fn pairs<'a>(line: &'a Skeleton, part: Range<usize>) -> Vec<Occurrence<'a>> {
    let tokens = &line.sentence.tokens;
    let slots = line.slots(part.clone()).take(MOST_SLOTS);
    let slots = Vec::from_iter(slots.filter(|&at| line.sentence.may_be_a_peg(at)));
    let mut found = Vec::new();
    for (place, &first) in slots.iter().enumerate() {
        let kind = NameKind::of(&tokens[first]);
        let later = slots[place + 1..].iter().take(MOST_SLOTS_BETWEEN + 1);
        for &second in later.filter(|&&second| NameKind::of(&tokens[second]) == kind) {
            let has_a_glued_word = !is_edge(line.sentence.text, tokens[second].end());
            let end = part.end.min(second + 1 + usize::from(has_a_glued_word));
            found.push(Occurrence { line, part: part.start..end, first, second });
            // A later name is another value. But a number may be the disk, `a` a word, and
            // `destination` the label of the name after it.
            let is_a_label = tokens[second].is(To) && slots.contains(&(second + 1));
            if tokens[second].is_a_usual_name() && tokens[second].text != "a" && !is_a_label {
                break;
            }
        }
    }
    found
}

/// The two pegs of a move are of one kind. A capital and a small letter are a peg and an article.
#[derive(Clone, Copy, PartialEq)]
enum NameKind {
    Number,
    Capital,
    SmallLetter,
    Word,
}

impl NameKind {
    fn of(token: &Token) -> NameKind {
        match token {
            // As `I` is among `II` and `III`.
            _ if token.is(InARow) => NameKind::Word,
            _ if token.is(Number) => NameKind::Number,
            _ if !token.is(Letter) => NameKind::Word,
            _ if token.text.starts_with(char::is_lowercase) => NameKind::SmallLetter,
            _ => NameKind::Capital,
        }
    }
}

impl<'a> Occurrence<'a> {
    fn direction(&self) -> Option<Direction> {
        self.line.sentence.direction(self.first, self.second)
    }

    fn kind(&self) -> NameKind {
        NameKind::of(&self.line.sentence.tokens[self.first])
    }

    /// 0 if the words say nothing of a direction, and more for each that stands beside a peg.
    fn clarity(&self) -> usize {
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
        let leads_to_the_second = before_the_second.is_some_and(is_a_cue);
        let follows_the_first = is_a_cue(self.first + 1);
        // It weighs as much as the other two, which `1 -> 3` has in `from 2 move 1 -> 3`.
        let has_a_from = sentence.is_labelled(self.first, &[From]);
        1 + usize::from(leads_to_the_second)
            + usize::from(follows_the_first)
            + 2 * usize::from(has_a_from)
    }

    /// With the words after its second peg, such as `(disk 1)`. They end before a position or another
    /// move, and without their last punctuation.
    fn with_its_tail(&self, end: usize) -> Option<Occurrence<'a>> {
        let Skeleton { sentence, masks } = self.line;
        // As in `A: 3 2`, `1: 3 2` and `[3, 2]`.
        let begins_a_position = |&at: &usize| match masks[at] {
            Mask::Name => true,
            Mask::Number => sentence.text[sentence.tokens[at].end()..].starts_with(':'),
            Mask::Fixed(_) => sentence.tokens[at].text == "[",
        };
        let tail = self.part.end..(self.part.end..end).find(begins_a_position).unwrap_or(end);
        if self.line.slots(tail.clone()).count() > MOST_NUMBERS_AFTER {
            return None;
        }
        let is_loose = |it: Token| it.is(Mark) && !"])}>'\"".contains(it.text);
        let last = tail.into_iter().rfind(|&at| !is_loose(sentence.tokens[at]))?;
        Some(Occurrence { part: self.part.start..last + 1, ..*self })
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
        let Occurrence { line, part, .. } = &self.occurrences[0];
        let Sentence { text, tokens } = &line.sentence;
        let mut pieces = Vec::new();
        let mut done = tokens[part.start].start;
        for at in line.slots(part.clone()) {
            let Some(slot) = self.slot(at) else { continue };
            pieces.extend(Piece::of(&text[done..tokens[at].start]));
            pieces.push(Piece::Field(slot));
            done = tokens[at].end();
        }
        pieces.extend(Piece::of(&text[done..tokens[part.end - 1].end()]));
        Pattern { pieces, is_directed: self.is_directed() }
    }

    /// What the masked token `at` this place in the first occurrence is. `None` if it is wording.
    fn slot(&self, at: usize) -> Option<Slot> {
        let model = &self.occurrences[0];
        let (from, to) = match model.direction() {
            Some(Direction::Backwards) => (model.second, model.first),
            _ => (model.first, model.second),
        };
        match model.line.sentence.role(at) {
            _ if at == from => Some(Slot::From),
            _ if at == to => Some(Slot::To),
            Some(NumberRole::Disk) => Some(Slot::Disk),
            Some(NumberRole::Step) => Some(Slot::Step),
            Some(NumberRole::Amount) if self.counts_one_disk(at) => None,
            _ if model.line.masks[at] == Mask::Number => Some(Slot::Number),
            _ => self.varies(at).then_some(Slot::Word),
        }
    }

    fn varies(&self, at: usize) -> bool {
        let offset = at - self.occurrences[0].part.start;
        let word = |it: &Occurrence| it.line.sentence.tokens[it.part.start + offset].key();
        self.occurrences.iter().any(|it| word(it) != word(&self.occurrences[0]))
    }

    /// As in `1 disk` and `1个盘子`, but not in `No. 1 disk` or `1盘`.
    fn counts_one_disk(&self, at: usize) -> bool {
        let sentence = &self.occurrences[0].line.sentence;
        let has_a_unit =
            sentence.is_at(at + 1, &[Items]) || sentence.tokens[at + 1].text.is_ascii();
        let is_a_name = sentence.tokens[..at].iter().any(|it| it.is(Padding) || it.text == "#");
        sentence.tokens[at].text == "1" && has_a_unit && !is_a_name && !self.varies(at)
    }
}
