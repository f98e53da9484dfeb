//! A line with what may vary masked.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::text::Sense::*;
use crate::check::text::{Sentence, Token, tokens_with};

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
    /// For each token.
    pub masks: Vec<Mask>,
}

/// Masks the numbers, and the words that could be names: the usual ones, those that were `given`,
/// and any that take turns between the same neighbours.
pub fn skeletons<'a>(lines: &[&'a str], given: &[String]) -> Vec<Skeleton<'a>> {
    let sentence = |text: &&'a str| Sentence { text, tokens: tokens_with(text, given) };
    let mut sentences = Vec::from_iter(lines.iter().map(sentence));
    unglue(&mut sentences);
    let taking_turns = words_that_take_turns(&sentences);
    let mask = |token: &Token| match token.is(Number) {
        true => Mask::Number,
        false if token.is_a_usual_name() || taking_turns.contains(&token.key()) => Mask::Name,
        false if given.iter().any(|name| name.eq_ignore_ascii_case(token.text)) => Mask::Name,
        false => Mask::Fixed(token.key()),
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

fn words_that_take_turns(sentences: &[Sentence]) -> FxHashSet<u128> {
    let (mut first_between, mut words) = (FxHashMap::default(), FxHashSet::default());
    let wording = [Number, Mark, From, To, Via, Peg, Disk, Disks, Move, Ordinal, Items, Numbered];
    for Sentence { tokens, .. } in sentences {
        let neighbour =
            |at: usize| tokens.get(at).map(|it| if it.is(Number) { 0 } else { it.key() });
        for (at, word) in
            tokens.iter().enumerate().filter(|(_, it)| it.is_a_usual_name() || !it.is_any(&wording))
        {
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

    /// The parts that could each be one move: the whole line, and any that begins again after itself.
    pub fn parts(&self) -> impl Iterator<Item = Range<usize>> {
        let length = self.masks.len();
        let repeated = move |start: usize| {
            let latest = length.min(start + LONGEST_PERIOD);
            let second = self.slots(start..latest).nth(1)?;
            let opening = &self.masks[start..=second];
            let next = (second + 1..latest).find(|&at| self.masks[at..].starts_with(opening))?;
            Some(start..next)
        };
        let is_a_word = |at: usize| !self.is_a_slot(at) && !self.sentence.is_at(at, &[Mark]);
        let may_begin = move |&at: &usize| match self.sentence.tokens[at] {
            mark if mark.is(Mark) => "[({<'\"".contains(mark.text),
            _ => at == 0 || !is_a_word(at) || !is_a_word(at - 1),
        };
        std::iter::once(0..length).chain((0..length).filter(may_begin).filter_map(repeated))
    }
}
