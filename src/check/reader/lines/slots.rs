//! Lines as skeletons, in which what may vary is masked, and cut into a part for each move.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::check::text::Sense::*;
use crate::check::text::{Sentence, Token, tokens_with};

/// In tokens: the longest wording that is looked for among several moves on a line.
const LONGEST_PERIOD: usize = 32;
/// In tokens: the last move of a line lacks the separator, which is no longer than this.
const LONGEST_SEPARATOR: usize = 2;

/// A token in a skeleton.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mask {
    Number,
    Name,
    /// Wording, by its hash.
    Fixed(u64),
}

pub struct MaskedLine<'a> {
    pub sentence: Sentence<'a>,
    pub masks: Vec<Mask>,
}

/// Masks the numbers, and the words that could be names: the usual ones, those that were `given`,
/// and any that take turns between the same neighbours.
pub fn masked<'a>(lines: &[&'a str], given: &[String]) -> Vec<MaskedLine<'a>> {
    let sentence = |text: &&'a str| Sentence { text, tokens: tokens_with(text, given) };
    let mut sentences = Vec::from_iter(lines.iter().map(sentence));
    unglue(&mut sentences);
    let taking_turns = words_that_take_turns(&sentences);
    let mask = |token: &Token| match token.is(Number) {
        true => Mask::Number,
        false if token.is_a_usual_name() || taking_turns.contains(&token.key()) => Mask::Name,
        false if given.iter().any(|name| name.eq_ignore_ascii_case(token.text)) => Mask::Name,
        false => Mask::Fixed(FxBuildHasher.hash_one(token.key())),
    };
    let line = |sentence: Sentence<'a>| MaskedLine {
        masks: sentence.tokens.iter().map(mask).collect(),
        sentence,
    };
    sentences.into_iter().map(line).collect()
}

/// `Avia` and `Bvia` are two pegs, each with the same word glued to it.
fn unglue<'a>(sentences: &mut [Sentence<'a>]) {
    let mut letters = FxHashMap::<&str, FxHashSet<&str>>::default();
    for Sentence { text, tokens } in sentences.iter() {
        for [letter, word] in tokens.iter().filter_map(|it| it.unglued(text)) {
            letters.entry(word.text).or_default().insert(letter.text);
        }
    }
    letters.retain(|_, letters| letters.len() > 1);
    for Sentence { text, tokens } in sentences.iter_mut().filter(|_| !letters.is_empty()) {
        let parts = |token: &Token<'a>| {
            token.unglued(text).filter(|[_, word]| letters.contains_key(word.text))
        };
        *tokens = tokens.iter().flat_map(|it| parts(it).map_or(vec![*it], Vec::from)).collect();
    }
}

fn words_that_take_turns(sentences: &[Sentence]) -> FxHashSet<u128> {
    let (mut first_between, mut words) = (FxHashMap::default(), FxHashSet::default());
    let wording =
        [Number, Mark, From, To, Via, Peg, Disk, Disks, Move, Ordinal, Small, Medium, Large];
    for Sentence { tokens, .. } in sentences {
        let neighbour =
            |at: usize| tokens.get(at).map(|it| if it.is(Number) { 0 } else { it.key() });
        let may_be_a_name = |it: &Token| !it.is_any(&wording) || it.is_any(&[StartPeg, GoalPeg]);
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

impl MaskedLine<'_> {
    pub fn slots(&self, part: Range<usize>) -> impl Iterator<Item = usize> {
        part.filter(|&at| !matches!(self.masks[at], Mask::Fixed(_)))
    }

    /// The parts that could each be one move: the whole line, and the part that repeats in it. A
    /// prompt or a total can look like some of that part, so it is counted off from either end.
    pub fn parts(&self) -> Vec<Range<usize>> {
        let whole_line = 0..self.masks.len();
        let mut parts = vec![whole_line];
        if let Some((stretch, period)) = self.repeating() {
            let starts = stretch.clone().step_by(period);
            parts.extend(starts.map(|start| self.trimmed(start..stretch.end.min(start + period))));
            let ends = (stretch.start + 1..stretch.end + 1).rev().step_by(period);
            parts.extend(
                ends.map(|end| self.trimmed(end.saturating_sub(period).max(stretch.start)..end)),
            );
        }
        parts
    }

    /// The longest stretch in which the masks repeat, and after how many tokens they do.
    fn repeating(&self) -> Option<(Range<usize>, usize)> {
        let (masks, mut best) = (&self.masks, None::<(Range<usize>, usize)>);
        self.slots(0..masks.len()).nth(3)?;
        for period in 2..=LONGEST_PERIOD.min(masks.len() / 2 + 1) {
            let mut start = 0;
            for at in 0..=masks.len() - period {
                if masks.get(at + period) == Some(&masks[at]) {
                    continue;
                }
                let stretch = start..at + period;
                if at - start + LONGEST_SEPARATOR >= period
                    && best.as_ref().is_none_or(|(longest, _)| stretch.len() > longest.len())
                    && self.slots(start..at.min(start + period)).nth(1).is_some()
                {
                    best = Some((stretch, period));
                }
                start = at + 1;
            }
        }
        best
    }

    /// Without the punctuation that parts it from the move before.
    fn trimmed(&self, mut part: Range<usize>) -> Range<usize> {
        let parts_moves = |it: &Token| it.is(Mark) && !"[({<'\"".contains(it.text);
        part.start +=
            self.sentence.tokens[part.clone()].iter().take_while(|it| parts_moves(it)).count();
        part
    }
}
