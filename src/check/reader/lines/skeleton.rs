//! A line with what may vary masked: `Move disk 1 from A to C` is `move disk # from @ to @`.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::text::Sense::*;
use crate::check::text::{Sentence, Token, spans_two_items, tokens_with};
use crate::puzzle::is_the_same_name;

/// In tokens: the longest wording that is looked for among several moves on a line.
const LONGEST_PERIOD: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mask {
    Number,
    Name,
    /// Wording, by its key.
    Fixed(u128),
}

pub struct Skeleton<'a> {
    pub sentence: Sentence<'a>,
    /// There is one for each token.
    pub masks: Vec<Mask>,
}

/// Masks the numbers, and the words that could be names: the usual ones, those that were `given`,
/// and any that take turns between the same neighbours.
pub fn skeletons<'a>(lines: &[&'a str], given: &[String]) -> Vec<Skeleton<'a>> {
    let sentence = |text: &&'a str| Sentence { text, tokens: tokens_with(text, given) };
    let mut sentences = Vec::from_iter(lines.iter().map(sentence));
    unglue(&mut sentences);
    let taking_turns = words_that_take_turns(&sentences);
    let may_be_a_name = |token: &Token| {
        token.is_a_usual_name()
            || taking_turns.contains(&token.key())
            || given.iter().any(|name| is_the_same_name(name, token.text))
    };
    let mask = |token: &Token| match token {
        _ if token.is(Number) => Mask::Number,
        _ if may_be_a_name(token) => Mask::Name,
        _ => Mask::Fixed(token.key()),
    };
    let masked =
        |it: Sentence<'a>| Skeleton { masks: it.tokens.iter().map(mask).collect(), sentence: it };
    sentences.into_iter().map(masked).collect()
}

/// `Ato` and `Bto` are two pegs, each with the same word glued to it.
fn unglue(sentences: &mut [Sentence]) {
    let mut letters = FxHashMap::<&str, FxHashSet<&str>>::default();
    for Sentence { text, tokens } in sentences.iter() {
        for [letter, word] in tokens.iter().filter_map(|it| it.unglued(text)) {
            letters.entry(word.text).or_default().insert(letter.text);
        }
    }
    for Sentence { text, tokens } in sentences.iter_mut() {
        for at in (0..tokens.len()).rev() {
            if let Some(parts) =
                tokens[at].unglued(text).filter(|[_, word]| letters[word.text].len() > 1)
            {
                tokens.splice(at..=at, parts);
            }
        }
    }
}

/// As `oak` and `elm` do in `from oak to` and `from elm to`.
fn words_that_take_turns(sentences: &[Sentence]) -> FxHashSet<u128> {
    let wording = [Number, Mark, From, To, Via, Peg, Disk, Disks, Move, Ordinal, Items, Numbered];
    let may_be_a_name = |it: &Token| it.is_a_usual_name() || !it.is_any(&wording);
    let mut first_between = FxHashMap::default();
    let mut words = FxHashSet::default();
    for Sentence { tokens, .. } in sentences {
        let neighbour =
            |at: usize| tokens.get(at).map(|it| if it.is(Number) { 0 } else { it.key() });
        for (at, word) in tokens.iter().enumerate().filter(|(_, it)| may_be_a_name(it)) {
            let neighbours = (neighbour(at.wrapping_sub(1)), neighbour(at + 1));
            let first = *first_between.entry(neighbours).or_insert(word.key());
            if first != word.key() {
                words.extend([first, word.key()]);
            }
        }
    }
    words
}

impl Skeleton<'_> {
    /// Whether the token `at` this place is masked.
    pub fn is_a_slot(&self, at: usize) -> bool {
        !matches!(self.masks[at], Mask::Fixed(_))
    }

    pub fn slots(&self, part: Range<usize>) -> impl Iterator<Item = usize> {
        part.filter(|&at| self.is_a_slot(at))
    }

    /// The parts that could each be one move: the whole line, and any that begins again after itself,
    /// as `A>B, ` does in `A>B, A>C, B>C`.
    pub fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        let whole = 0..self.masks.len();
        let starts = whole.clone().filter(|&at| self.may_begin_a_move(at));
        std::iter::once(whole).chain(starts.filter_map(|at| self.repeated_part(at)))
    }

    /// A move may begin with a bracket or a quote, and anywhere else but between two words.
    fn may_begin_a_move(&self, at: usize) -> bool {
        let token = self.sentence.tokens[at];
        if token.is(Mark) {
            return "[({<'\"".contains(token.text);
        }
        let is_a_word = |at: usize| !self.is_a_slot(at) && !self.sentence.is_at(at, &[Mark]);
        at == 0 || !is_a_word(at) || !is_a_word(at - 1)
    }

    /// From `start` up to where the tokens through its first two slots come again.
    fn repeated_part(&self, start: usize) -> Option<Range<usize>> {
        let latest = self.masks.len().min(start + LONGEST_PERIOD);
        let second = self.slots(start..latest).nth(1)?;
        let opening = &self.masks[start..=second];
        let next = (second + 1..latest).find(|&at| self.masks[at..].starts_with(opening))?;
        let Sentence { text, tokens } = &self.sentence;
        (!spans_two_items(&text[tokens[start].start..tokens[next].start])).then_some(start..next)
    }
}
