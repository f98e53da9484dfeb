//! What a text is that holds no move of the list.

use super::layout::{Layout, Origin};
use super::pattern::Pattern;
use crate::check::model::TextKind::{self, *};
use crate::check::model::{ConstantText, Route, Task};
use crate::check::text::Sense::*;
use crate::check::text::{Sentence, Token, has_words, tokens};
use crate::text::start_of;
use crate::write::Piece;

/// In bytes: so much of a text is looked at. A longer line is a dump of something else.
const MOST_EXAMINED: usize = 64 << 10;

pub struct Classifier<'a> {
    pub layout: &'a Layout,
    pub task: &'a Task,
    pub constant_text: &'a ConstantText,
}

impl Classifier<'_> {
    /// `None` if it is only punctuation, or a table's header.
    pub fn kind(&self, text: &str) -> Option<TextKind> {
        let text = start_of(text.trim(), MOST_EXAMINED);
        match self.kind_by_its_words(text)? {
            Title | Leftover if self.constant_text.has(text) => Some(Legend),
            kind => Some(kind),
        }
    }

    fn kind_by_its_words(&self, text: &str) -> Option<TextKind> {
        let is_the_header =
            matches!(&self.layout.origin, Origin::Fields(Some(header)) if header == text);
        if text.len() <= 1 && !has_words(text) || is_the_header {
            return None;
        }
        // What follows a prompt is judged on its own. `A -> ?` asks nothing.
        let (start, rest) = text.split_at(text.find([':', '?']).map_or(text.len(), |at| at + 1));
        let prompt = Sentence::new(start);
        if prompt.asks() && !start.ends_with(" ?") {
            // A word that asks does not hide a whole move beside it.
            let in_the_prompt = || self.ends_in(&prompt).and_then(|_| self.likeness(&prompt));
            return self.likeness(&Sentence::new(rest)).or_else(in_the_prompt).or(Some(Prompt));
        }
        self.likeness(&Sentence::new(text)).or(has_words(text).then_some(Words))
    }

    /// How a text is like a move, if it is.
    fn likeness(&self, sentence: &Sentence) -> Option<TextKind> {
        let is_a_remark = || sentence.is_about_the_tower(self.task.given_disks() == Some(1));
        let leaves_the_start = |it: Route| self.task.start.tower_peg() == Some(it.from);
        match self.ends_in(sentence).map(|ends| self.layout.route(ends)) {
            _ if sentence.is_a_gap() => Some(Gap),
            Some(Ok(it)) if leaves_the_start(it) && is_a_remark() => Some(Remark),
            Some(Ok(it)) if self.task.has_the_ends(it) && !self.is_just_a_move(sentence) => {
                Some(Title)
            }
            Some(_) => Some(Leftover),
            None if self.is_a_header_against_it(sentence) => Some(Leftover),
            None => {
                let broken =
                    self.layout.patterns.iter().find_map(|it| self.broken_move(it, sentence))?;
                Some(if is_a_remark() { Remark } else { broken })
            }
        }
    }

    /// As `To From` is above two bare columns, which are read from the left.
    fn is_a_header_against_it(&self, sentence: &Sentence) -> bool {
        let pattern = &self.layout.patterns[0];
        let from_the_goal_on = sentence.tokens.iter().skip_while(|it| !it.is(To)).skip(1);
        !pattern.is_directed
            && from_the_goal_on.filter(|it| !it.is(Mark)).take(1).any(|it| it.is(From))
    }

    fn is_a_peg(&self, token: &Token) -> bool {
        self.layout.names.has(token.text)
    }

    /// The move that a text seems to name, in the list's wording or in any other.
    fn ends_in<'t>(&'t self, sentence: &Sentence<'t>) -> Option<[&'t str; 2]> {
        let told = sentence.moves(|it| self.is_a_peg(it) || it.is(Nothing));
        let worded = self.layout.sightings(sentence.text).map(|it| it.found.ends());
        // Two names and no other word, unless a colon makes them labels.
        let is_a_word = |it: &&Token| !it.is_any(&[Number, Mark]) || it.text == ":";
        let words = Vec::from_iter(sentence.tokens.iter().filter(is_a_word).map(|it| it.text));
        let known = worded.chain(words.try_into().ok()).find(|&it| self.layout.route(it).is_ok());
        told.first().map(|ends| ends.map(|it| it.text)).or(known)
    }

    /// A gap if a text is only the start of a wording, and a leftover if it has a peg and most of
    /// the wording's words.
    fn broken_move(&self, pattern: &Pattern, sentence: &Sentence) -> Option<TextKind> {
        let texts = pattern.pieces.iter().filter_map(Piece::text);
        let wording = Vec::from_iter(texts.flat_map(tokens));
        let is_a_value = |it: &Token| it.is_any(&[Number, Nothing]) || self.is_a_peg(it);
        let (values, words): (Vec<_>, Vec<_>) =
            sentence.tokens.iter().copied().partition(is_a_value);
        // Punctuation is too common to show a wording, unless that has nothing else.
        let is_telling =
            |it: &Token| !it.is(Mark) || it.is_any(&[Arrow, BackArrow]) || pattern.is_bare();

        let is_only_its_start = sentence.tokens.len() > 1
            && values.len() < pattern.fields().count()
            && wording.get(..words.len()).is_some_and(|start| start.iter().any(is_telling))
            && words.iter().zip(&wording).all(|(word, whole)| whole.text.starts_with(word.text));
        if is_only_its_start {
            return Some(Gap);
        }

        let has_a_peg = values.iter().any(|it| self.is_a_peg(it));
        if wording.is_empty() {
            // A number alone is the size or a total, but a name is half a move.
            let is_half_a_move = has_a_peg
                && words.len() <= 1
                && !sentence.has(Mark)
                && (sentence.has(Nothing) || !sentence.has(Number));
            return is_half_a_move.then_some(Leftover);
        }

        // A word may have a peg's letter glued to its front, as `Ato` has.
        let is_in_the_text = |it: &Token| {
            words.iter().any(|word| word.key() == it.key() || word.text.ends_with(it.text))
        };
        let (shared, missing): (Vec<_>, Vec<_>) =
            wording.into_iter().filter(is_telling).partition(is_in_the_text);
        ((has_a_peg || sentence.has(Nothing)) && shared.len() > missing.len()).then_some(Leftover)
    }

    /// Whether it names a disk, or orders a move and says nothing else. A title does neither.
    fn is_just_a_move(&self, sentence: &Sentence) -> bool {
        let is_of_a_move =
            |it: &Token| self.is_a_peg(it) || it.is_any(&[Number, Mark, Move, From, To, Peg]);
        let is_an_order =
            (sentence.has(Move) || sentence.has(Arrow)) && !sentence.text.contains(':');
        sentence.named_disk().is_some() || is_an_order && sentence.tokens.iter().all(is_of_a_move)
    }
}
