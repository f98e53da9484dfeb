//! What a text is that holds no move of the list.

use super::layout::{Layout, Origin};
use super::pattern::Pattern;
use crate::check::model::{Route, Task, TextKind};
use crate::check::text::{Sense, Sentence, Spelling, Token, start_of, tokens};
use crate::write::{Field, Piece};

/// In bytes: so much of a text is looked at. A longer line is a dump of something else.
const MOST_EXAMINED: usize = 64 << 10;

/// A pattern's piece, token by token.
enum Expected {
    Word(u128),
    Peg,
    Value,
}

/// A pattern as the tokens that its lines have.
pub struct Skeleton {
    tokens: Vec<Expected>,
    is_bare: bool,
}

impl Skeleton {
    pub fn of(pattern: &Pattern) -> Skeleton {
        let expected = |piece: &Piece| match piece {
            Piece::Text(text) => tokens(text).iter().map(|it| Expected::Word(it.key())).collect(),
            Piece::Field(Field::From | Field::To) => vec![Expected::Peg],
            Piece::Field(_) => vec![Expected::Value],
        };
        Skeleton {
            tokens: pattern.pieces.iter().flat_map(expected).collect(),
            is_bare: pattern.is_bare,
        }
    }
}

pub struct Classifier<'a> {
    pub layout: &'a Layout,
    pub task: &'a Task,
    pub skeletons: Vec<Skeleton>,
}

impl Classifier<'_> {
    /// The text may have a `led` move in it, in the list's own wording.
    pub fn kind(&self, text: &str, led: Option<Route>) -> Option<TextKind> {
        let has_dots = || text.contains("...") || !text.is_ascii();
        if !text.contains(char::is_alphanumeric) && !has_dots() && !text.contains('>') {
            return None;
        }
        let sentence = &Sentence::new(start_of(text, MOST_EXAMINED));
        let is_in_a_list = self.layout.origin == Origin::Brackets;
        if sentence.is_a_gap() || is_in_a_list && text.contains("...") {
            return Some(TextKind::Gap);
        }
        let has_words = sentence.tokens.iter().any(|it| !it.is(Sense::Mark));
        if is_in_a_list {
            return has_words.then_some(TextKind::Leftover);
        }
        let is_about_the_tower = || sentence.is_about_the_tower(self.task.given_disks() == Some(1));
        Some(match self.route_in(sentence, led) {
            Some(route)
                if is_about_the_tower() && self.task.start.tower_peg() == Some(route.from) =>
            {
                TextKind::Remark
            }
            Some(route) if self.task.has_the_ends(route) && !sentence.is_just_a_move() => {
                // `Done: A -> C` may still be a move, in a list of that wording.
                if sentence.has(Sense::Done) && led.is_none() {
                    TextKind::Remark
                } else {
                    TextKind::Title
                }
            }
            Some(_) => TextKind::Leftover,
            // `A -> ?` asks nothing.
            None if sentence.asks() && !text.ends_with(" ?") => TextKind::Prompt,
            None => match self.broken_move(sentence) {
                Some(_) if is_about_the_tower() || sentence.has(Sense::Done) => TextKind::Remark,
                Some(kind) => kind,
                None => return has_words.then_some(TextKind::Words),
            },
        })
    }

    fn is_a_peg(&self, token: &Token) -> bool {
        self.layout.names.find(token.value()).is_some()
    }

    /// The move that a text seems to name, in any wording.
    fn route_in(&self, sentence: &Sentence, led: Option<Route>) -> Option<Route> {
        let route = |from: &Token, to: &Token| self.layout.route([from.value(), to.value()]).ok();
        if let Some(it) = sentence.mentions(|token| self.is_a_peg(token)).first() {
            return route(&sentence.tokens[it.from], &sentence.tokens[it.to]);
        }
        // Two bare numbers can be anything, such as the disks on a peg.
        let are_numbered = self.layout.names.spelling() == Spelling::Number;
        let is_plain =
            |it: &&Token| !it.is(Sense::Number) && (!it.is(Sense::Mark) || it.text == ":");
        let words = Vec::from_iter(sentence.tokens.iter().filter(is_plain));
        match words[..] {
            [from, to] if !are_numbered && led.is_none() => route(from, to),
            _ => led,
        }
    }

    /// Whether a text begins or ends as a move does, and is none.
    fn broken_move(&self, sentence: &Sentence) -> Option<TextKind> {
        let tokens = &sentence.tokens[..];
        if let Origin::Fields { header, separator } = &self.layout.origin {
            let cells = |line: &str| separator.map_or(0, |it| line.matches(it).count());
            if sentence.text == header {
                return None;
            } else if cells(sentence.text) >= cells(header).max(1)
                && *separator != Some(' ')
                && tokens.iter().any(|it| self.is_a_peg(it))
            {
                return Some(TextKind::Leftover);
            }
        }
        self.skeletons.iter().find_map(|skeleton| {
            let is_cut = tokens.len() < skeleton.tokens.len();
            match self.begins_like(skeleton, tokens) {
                true if is_cut => Some(TextKind::CutMove),
                true => Some(TextKind::Leftover),
                false => self.ends_like(skeleton, tokens).then_some(TextKind::Leftover),
            }
        })
    }

    /// As far as both go, the wording is the same, though any word may stand for a value.
    fn begins_like(&self, skeleton: &Skeleton, tokens: &[Token]) -> bool {
        let is_cut = tokens.len() < skeleton.tokens.len();
        // The last word of a cut line may be cut too.
        let compared = if is_cut && tokens.len() > 2 { tokens.len() - 1 } else { tokens.len() };
        let pairs = || skeleton.tokens.iter().zip(&tokens[..compared]);
        let may_stand = |(expected, token): (&Expected, &Token)| match expected {
            Expected::Word(key) => token.key() == *key,
            _ => !token.is(Sense::Mark) || token.text == "?",
        };
        let fitting = pairs().filter(|(expected, token)| self.fits(expected, token)).count();
        let has_punctuation = skeleton.tokens.iter().any(|it| matches!(it, Expected::Word(_)));
        let is_telling = match (has_punctuation, self.layout.names.spelling(), tokens) {
            (true, ..) => fitting >= 2,
            (false, Spelling::Number, _) if is_cut => false,
            (false, _, [only]) => self.is_a_peg(only),
            (false, _, [first, ..]) => {
                tokens.len() <= skeleton.tokens.len() && self.fits(&skeleton.tokens[0], first)
            }
            (false, _, []) => false,
        };
        is_telling && pairs().all(may_stand)
    }

    /// It has the words between the two pegs, and then a peg.
    fn ends_like(&self, skeleton: &Skeleton, tokens: &[Token]) -> bool {
        let mut from_a_peg_on = skeleton.tokens.split_inclusive(|it| matches!(it, Expected::Peg));
        let Some(link) = from_a_peg_on.nth(1).filter(|_| !skeleton.is_bare) else { return false };
        let is_it = |part: &[Token]| link.iter().zip(part).all(|(it, token)| self.fits(it, token));
        link.len() > 1 && tokens.windows(link.len()).any(is_it)
    }

    fn fits(&self, expected: &Expected, token: &Token) -> bool {
        match expected {
            Expected::Word(key) => token.key() == *key,
            Expected::Peg => self.is_a_peg(token) || token.is(Sense::Nothing),
            Expected::Value => token.is_any(&[Sense::Number, Sense::Nothing]),
        }
    }
}
