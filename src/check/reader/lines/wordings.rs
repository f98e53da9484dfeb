//! The wordings that a sample's lines have in common.

use std::cmp::Reverse;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHasher};

use super::slots::{Mask, MaskedLine};
use crate::check::reader::sample::by_frequency;
use crate::check::scan::{Pattern, pieces_of};
use crate::check::text::Sense::*;
use crate::check::text::{Sentence, Spelling, Token, is_edge};
use crate::write::Field;

/// The pegs are among so many values of a line, even behind a logger's date and time.
const MOST_SLOTS: usize = 16;
/// A disk, a spare peg and a key's name may stand between the two pegs.
const MOST_SLOTS_BETWEEN: usize = 3;
/// A step and a disk may follow the pegs. More values there are a position.
const MOST_SLOTS_AFTER: usize = 2;
/// In tokens: how far before its peg a `from` may stand, as in `from the peg number 1`.
const REACH_OF_FROM: usize = 4;

/// A part of a line with two slots in it that could be the pegs.
#[derive(Clone)]
struct Occurrence<'a> {
    line: &'a MaskedLine<'a>,
    part: Range<usize>,
    first: usize,
    second: usize,
}

/// The parts that have one skeleton up to their second peg.
pub struct SharedWording<'a> {
    examples: Vec<Occurrence<'a>>,
    direction: Direction,
}

/// What the words say of two pegs.
#[derive(Clone, Copy)]
struct Direction {
    /// 0 if they say nothing, and more for each word that stands right beside a peg.
    plainness: u8,
    is_backwards: bool,
}

/// Those with a direction first, and then the commonest first.
pub fn shared_by<'a>(lines: &'a [MaskedLine<'a>]) -> Vec<SharedWording<'a>> {
    let (mut all, mut places) = (Vec::<SharedWording>::new(), FxHashMap::default());
    for line in lines {
        for (example, direction) in
            line.parts().into_iter().flat_map(|part| examples_in(line, part))
        {
            let mut hasher = FxHasher::default();
            line.masks[example.part.start..example.head_end()].hash(&mut hasher);
            let key = (
                hasher.finish(),
                example.first - example.part.start,
                example.second - example.first,
            );
            let place = *places.entry(key).or_insert(all.len());
            if place == all.len() {
                all.push(SharedWording { examples: Vec::new(), direction });
            }
            all[place].examples.push(example);
        }
    }
    // Of equals, a title comes before the moves, and a step or a disk before the pegs.
    all.reverse();
    all.sort_by_key(|it| {
        (!it.is_directed(), Reverse(it.examples.len()), Reverse(it.direction.plainness))
    });
    all
}

/// Among numbers only the plainest pairs are tried, since the rules must not overrule the words.
fn examples_in<'a>(line: &'a MaskedLine, part: Range<usize>) -> Vec<(Occurrence<'a>, Direction)> {
    let slots = Vec::from_iter(
        line.slots(part.clone()).take(MOST_SLOTS).filter(|&at| may_be_a_peg(line, at)),
    );
    let mut found = Vec::new();
    for (place, &first) in slots.iter().enumerate() {
        for &second in slots[place + 1..].iter().take(MOST_SLOTS_BETWEEN + 1) {
            let example = Occurrence { line, part: part.clone(), first, second };
            if are_alike(&line.sentence.tokens[first], &line.sentence.tokens[second]) {
                let (direction, token) = (example.direction(), line.sentence.tokens[second]);
                found.push((example, direction));
                // A later name is another value. But a number may be the disk, and `a` a word.
                if token.is_a_usual_name() && token.text != "a" {
                    break;
                }
            }
        }
    }
    let plainest = found.iter().map(|(_, it)| it.plainness).max().unwrap_or(0);
    found.retain(|(example, it)| match line.masks[example.first] {
        Mask::Number => it.plainness == plainest,
        _ => it.plainness >= plainest.min(1),
    });
    found
}

fn may_be_a_peg(MaskedLine { sentence, .. }: &MaskedLine, at: usize) -> bool {
    let before =
        sentence.tokens[..at].iter().rev().take(REACH_OF_FROM).find(|it| !it.is_any(&[Mark, Peg]));
    let is_the_spare = before.is_some_and(|it| it.is(Via)) && sentence.is_at(at, &[Letter, Number]);
    let is_a_size = sentence.is_at(at, &[Medium]) && sentence.is_at(at + 1, &[Disk]);
    !is_the_spare && !is_a_size && !sentence.names_a_disk(at) && !sentence.names_a_step(at)
}

/// A capital and a small letter are a peg and an article. I and II are both numerals.
fn are_alike(one: &Token, other: &Token) -> bool {
    let kind = |it: &Token| match Spelling::of(it.value()) {
        _ if it.is(InARow) || !it.is_any(&[Letter, Number]) => (Spelling::Word, false),
        spelling => (spelling, it.text.starts_with(char::is_lowercase)),
    };
    kind(one) == kind(other)
        || one.is(Letter) && other.is(Letter) && (one.is(InARow) || other.is(InARow))
}

impl<'a> Occurrence<'a> {
    fn tokens(&self) -> &'a [Token<'a>] {
        &self.line.sentence.tokens
    }

    /// After the second peg, and any word that is glued to it.
    fn head_end(&self) -> usize {
        let is_glued = !is_edge(self.line.sentence.text, self.tokens()[self.second].end());
        self.part.end.min(self.second + 1 + usize::from(is_glued))
    }

    /// What follows that, without a position and without its last punctuation.
    fn tail(&self) -> Range<usize> {
        let (start, mut end) = (self.head_end(), self.part.end);
        if self.line.slots(start..end).count() > MOST_SLOTS_AFTER {
            end = (start..end).find(|&at| self.opens_a_position(at)).unwrap_or(end);
        }
        let is_loose = |it: &Token| it.is(Mark) && !"])}>'\"".contains(it.text);
        start..end - self.tokens()[start..end].iter().rev().take_while(|it| is_loose(it)).count()
    }

    /// As in `A [3]`, `1: 3 2`, `[[3], []]` and `3,2//1`.
    fn opens_a_position(&self, at: usize) -> bool {
        let (token, next) = (self.tokens()[at], self.tokens().get(at + 1).map_or("", |it| it.text));
        let is_labelled = self.line.sentence.names_a_disk(at) || token.is_any(&[Disk, Step]);
        self.line.masks[at] == Mask::Name
            || token.text.starts_with(['[', '/'])
            || next.starts_with([':', '=', ',', '/']) && !is_labelled
    }

    fn direction(&self) -> Direction {
        let (peg, link) = (&self.tokens()[self.first], &self.tokens()[self.first + 1..self.second]);
        let is_another_peg = |it: &Token| it.is_any(&[Letter, Number]) && are_alike(it, peg);
        let beside_the_first =
            self.tokens()[self.part.start..self.first].iter().rev().take(REACH_OF_FROM);
        let is_after_from = !link.is_empty()
            && beside_the_first.take_while(|it| !is_another_peg(it)).any(|it| it.is(From));
        let has = |senses| link.iter().any(|it| it.is_any(senses));
        let is_backwards =
            has(&[BackArrow]) || has(&[From]) && !has(&[To, Arrow]) && !is_after_from;
        let is_a_cue =
            |it: &Token| it.is_any(if is_backwards { &[From, BackArrow] } else { &[To, Arrow] });
        let evidence = [
            link.first().is_some_and(is_a_cue),
            link.iter().any(is_a_cue),
            link.iter().rev().take_while(|it| !is_another_peg(it)).any(is_a_cue),
            is_after_from,
            is_after_from && !is_backwards,
        ];
        Direction { plainness: evidence.into_iter().map(u8::from).sum(), is_backwards }
    }
}

impl<'a> SharedWording<'a> {
    pub fn is_directed(&self) -> bool {
        self.direction.plainness > 0
    }

    /// The names of the peg that each example leaves, and of the peg that it reaches.
    pub fn ends(&self) -> impl ExactSizeIterator<Item = [&'a str; 2]> {
        self.examples.iter().map(|it| {
            let [first, second] = [it.first, it.second].map(|at| it.tokens()[at].value());
            if self.direction.is_backwards { [second, first] } else { [first, second] }
        })
    }

    /// It has the tail that most of the examples share, if that is no position.
    pub fn pattern(&self) -> Pattern {
        let tail_of = |it: &Occurrence<'a>| &it.line.masks[it.tail()];
        let (tail, count) = by_frequency(self.examples.iter().map(tail_of))[0];
        let alike = Vec::from_iter(self.examples.iter().filter(|it| tail_of(it) == tail));
        let model = alike[alike.len() - 1];
        let has_the_tail = 3 * count >= 2 * self.examples.len()
            && model.line.slots(model.tail()).count() <= MOST_SLOTS_AFTER;
        let end = if has_the_tail { model.tail().end } else { model.head_end() };
        let (sentence, start) = (&model.line.sentence, self.after_a_prompt(model));
        let disk = sentence.named_disk_from(start);
        let varies = |at: usize| {
            let same_place =
                |it: &&Occurrence| it.tokens()[at - model.part.start + it.part.start].key();
            let others =
                self.examples.iter().filter(|it| at < model.head_end() || tail_of(it) == tail);
            { others }.any(|it| same_place(&it) != sentence.tokens[at].key())
        };
        let field = |at: usize| match model.line.masks[at] {
            _ if at == model.first || at == model.second => {
                Some(if (at == model.first) == self.direction.is_backwards {
                    Field::To
                } else {
                    Field::From
                })
            }
            Mask::Number if disk == Some(at) => Some(Field::Disk),
            Mask::Number if sentence.names_a_step(at) => Some(Field::Step),
            Mask::Number => Some(Field::Number),
            _ => varies(at).then_some(Field::Word),
        };
        let fields =
            model.line.slots(start..end).filter_map(|at| Some((sentence.tokens[at], field(at)?)));
        let bytes = sentence.tokens[start].start..sentence.tokens[end - 1].end();
        Pattern::new(pieces_of(sentence.text, bytes, &Vec::from_iter(fields)), self.is_directed())
    }

    /// Where every example is the same move, a prompt stands before each and is still no wording.
    fn after_a_prompt(&self, model: &Occurrence) -> usize {
        let (sentence, start) = (&model.line.sentence, model.part.start);
        let asks = |&at: &usize| {
            let lead = &sentence.text[sentence.tokens[start].start..sentence.tokens[at].end()];
            [":", "?"].contains(&sentence.tokens[at].text) && Sentence::new(lead).asks()
        };
        let is_one_move = by_frequency(self.ends()).len() == 1;
        (start..model.first).filter(|_| is_one_move).find(asks).map_or(start, |at| at + 1)
    }
}
