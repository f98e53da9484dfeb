//! What a text is that holds no move of the list.

use crate::check::layout::{Layout, Pattern};
use crate::check::model::TextKind::{self, *};
use crate::check::model::{ConstantText, Task};
use crate::check::text::Sense::*;
use crate::check::text::{Sentence, Token, has_words, tokens};
use crate::text::start_of;
use crate::write::Piece;

/// In bytes: so much of a text is looked at. A longer line is a dump of something else.
const MOST_EXAMINED: usize = 64 << 10;

pub struct Classifier<'a> {
    layout: &'a Layout,
    task: &'a Task,
    constant_text: &'a ConstantText,
    /// The fixed words and marks of each of the layout's patterns.
    wordings: Vec<Vec<Token<'a>>>,
}

impl<'a> Classifier<'a> {
    pub fn new(
        layout: &'a Layout,
        task: &'a Task,
        constant_text: &'a ConstantText,
    ) -> Classifier<'a> {
        let wording =
            |it: &'a Pattern| it.pieces.iter().filter_map(Piece::text).flat_map(tokens).collect();
        Classifier {
            layout,
            task,
            constant_text,
            wordings: layout.patterns.iter().map(wording).collect(),
        }
    }

    /// `None` if it is only punctuation, or a table's header.
    pub fn kind(&self, text: &str) -> Option<TextKind> {
        let text = start_of(text.trim(), MOST_EXAMINED);
        match self.kind_by_its_words(text)? {
            Title | Leftover if self.constant_text.has(text) => Some(Legend),
            kind => Some(kind),
        }
    }

    fn kind_by_its_words(&self, text: &str) -> Option<TextKind> {
        let is_one_mark = text.len() <= 1 && !has_words(text);
        if is_one_mark || self.layout.header.as_deref() == Some(text) {
            return None;
        }
        // What follows a prompt is judged on its own. `A -> ?` asks nothing.
        let (start, rest) = text.split_at(text.find([':', '?']).map_or(text.len(), |at| at + 1));
        let prompt = Sentence::new(start);
        if prompt.asks() && !start.ends_with(" ?") {
            // A word that asks does not hide a whole move beside it, as in `Press on: A to C`.
            let in_the_prompt = || self.ends_in(&prompt).and_then(|_| self.likeness(&prompt));
            return self.likeness(&Sentence::new(rest)).or_else(in_the_prompt).or(Some(Prompt));
        }
        let sentence = if rest.is_empty() { prompt } else { Sentence::new(text) };
        self.likeness(&sentence).or(has_words(text).then_some(Words))
    }

    /// How a text is like a move, if it is.
    fn likeness(&self, sentence: &Sentence) -> Option<TextKind> {
        if sentence.is_a_gap() {
            return Some(Gap);
        }
        let is_about_the_tower = || sentence.is_about_the_tower(self.task.given_disks() == Some(1));
        if let Some(ends) = self.ends_in(sentence) {
            let Ok(route) = self.layout.route(ends) else { return Some(Leftover) };
            let leaves_the_start = self.task.start.tower_peg() == Some(route.from);
            return Some(if leaves_the_start && is_about_the_tower() {
                Remark
            } else if self.task.has_the_ends(route) && !self.is_just_a_move(sentence) {
                Title
            } else {
                Leftover
            });
        }
        if self.layout.is_undirected() && sentence.heads_the_goal_first() {
            return Some(Leftover);
        }
        let mut patterns = self.layout.patterns.iter().zip(&self.wordings);
        let broken = patterns.find_map(|(it, wording)| self.broken_move(it, wording, sentence))?;
        Some(if is_about_the_tower() { Remark } else { broken })
    }

    fn is_a_peg(&self, token: &Token) -> bool {
        self.layout.names.has(token.text)
    }

    /// The move that a text seems to name: by its words, in the list's wording, or as two bare names.
    fn ends_in<'t>(&'t self, sentence: &Sentence<'t>) -> Option<[&'t str; 2]> {
        let by_its_words = sentence.moves(|it| self.is_a_peg(it) || it.is(Nothing));
        if let Some(ends) = by_its_words.first() {
            return Some(ends.map(|it| it.text));
        }
        let in_the_wording = self.layout.matches(sentence.text).map(|it| it.found.ends());
        in_the_wording.chain(two_bare_words(sentence)).find(|&it| self.layout.route(it).is_ok())
    }

    /// A gap if a text is only the start of a wording, as `Move disk 3 fr` is. A leftover if it has a
    /// peg and most of the wording, as `Move disk 3 to C` has.
    fn broken_move(
        &self,
        pattern: &Pattern,
        wording: &[Token],
        sentence: &Sentence,
    ) -> Option<TextKind> {
        let is_a_value = |it: &Token| it.is_any(&[Number, Nothing]) || self.is_a_peg(it);
        let values = || sentence.tokens.iter().filter(|it| is_a_value(it));
        let words = || sentence.tokens.iter().filter(|it| !is_a_value(it));
        let word_count = words().count();
        // Punctuation is too common to show a wording, unless that has nothing else, as `--<` has not.
        let is_a_word_or_an_arrow = |it: &Token| !it.is(Mark) || it.is_any(&[Arrow, BackArrow]);
        let is_only_punctuation = !wording.iter().any(is_a_word_or_an_arrow);
        let is_telling = |it: &Token| is_only_punctuation || is_a_word_or_an_arrow(it);

        let lacks_a_value = sentence.tokens.len() - word_count < pattern.slots().count();
        let begins_alike = wording.get(..word_count).is_some_and(|it| it.iter().any(is_telling))
            && words().zip(wording).all(|(word, whole)| whole.text.starts_with(word.text));
        if sentence.tokens.len() > 1 && lacks_a_value && begins_alike {
            return Some(Gap);
        }

        let has_a_peg = values().any(|it| self.is_a_peg(it));
        if wording.is_empty() {
            // Among moves such as `A C`, a number alone is the size or a total. But `A`, `A left`
            // and `1 None` are half a move.
            let is_only_a_number = sentence.has(Number) && !sentence.has(Nothing);
            let is_bare = word_count <= 1 && !sentence.has(Mark);
            return (has_a_peg && is_bare && !is_only_a_number).then_some(Leftover);
        }

        // A word may have a peg's letter glued to its front, as `Ato` has.
        let is_in_the_text =
            |it: &Token| words().any(|word| word.key() == it.key() || word.text.ends_with(it.text));
        let telling = || wording.iter().filter(|it| is_telling(it));
        let has_most_of_the_wording =
            || 2 * telling().filter(|it| is_in_the_text(it)).count() > telling().count();
        ((has_a_peg || sentence.has(Nothing)) && has_most_of_the_wording()).then_some(Leftover)
    }

    /// Whether it names a disk, or orders a move and says nothing else, as `Move A to C` does. A
    /// title does neither.
    fn is_just_a_move(&self, sentence: &Sentence) -> bool {
        let is_of_a_move =
            |it: &Token| self.is_a_peg(it) || it.is_any(&[Number, Mark, Move, From, To, Peg]);
        let is_an_order =
            (sentence.has(Move) || sentence.has(Arrow)) && !sentence.text.contains(':');
        let says_nothing_else = sentence.tokens.iter().all(is_of_a_move);
        sentence.named_disk().is_some() || is_an_order && says_nothing_else
    }
}

/// The words of a text that has only two, such as `B, A`. A colon makes them labels, as in `A: B:`.
/// Two numbers have to stand alone, as in `2 1`, since `[2, 1]` is likelier a peg's disks.
fn two_bare_words<'t>(sentence: &Sentence<'t>) -> Option<[&'t str; 2]> {
    if let [first, second] = sentence.tokens[..] {
        return Some([first.text, second.text]);
    }
    let mut words =
        sentence.tokens.iter().filter(|it| !it.is_any(&[Number, Mark]) || it.text == ":");
    let two = [words.next()?.text, words.next()?.text];
    words.next().is_none().then_some(two)
}
