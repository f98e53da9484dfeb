//! One wording of a move, and where it fits a line.

use std::ops::Range;

use super::Slot;
use crate::check::model::NamedMove;
use crate::check::text::{Sense, Sentence, disk_named, has_words, spans_two_items};
use crate::text::fold;
use crate::write::{Piece, Template};

/// As `Move disk {disk} from {from} to {to}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub pieces: Vec<Piece<Slot>>,
    /// Whether an arrow, a word, a header or the user says which peg is left.
    pub is_directed: bool,
}

/// A pattern where it fits a line.
#[derive(Clone)]
pub struct Match<'a> {
    pub pattern: &'a Pattern,
    pub line: &'a str,
    /// Where each of the pattern's pieces stands.
    pub spans: Vec<Range<usize>>,
}

impl Pattern {
    pub fn new(pieces: Vec<Piece<Slot>>, is_directed: bool) -> Pattern {
        let folded = |piece| match piece {
            Piece::Text(text) => Piece::Text(fold(&text).into()),
            field => field,
        };
        let mut pieces = Vec::from_iter(pieces.into_iter().map(folded));
        // Lines are read without the white space around them.
        let is_blank = |piece: &Piece<Slot>| piece.text().is_some_and(|it| it.trim().is_empty());
        pieces.pop_if(|last| is_blank(last));
        pieces.drain(..usize::from(is_blank(&pieces[0])));
        Pattern { pieces, is_directed }
    }

    /// A template says itself which peg is left.
    pub fn of(template: &Template) -> Pattern {
        Pattern::new(template.pieces.iter().map(|it| it.map(Slot::of)).collect(), true)
    }

    pub fn template(&self) -> Template {
        let pieces = self.pieces.iter().map(|it| it.map(Slot::placeholder)).collect();
        Template { header: None, pieces }
    }

    /// Whether it has only values and punctuation, as the rows of a position do too.
    pub fn is_bare(&self) -> bool {
        let says_something = |text: &str| has_words(text) || text.contains(['>', '<', '→', '←']);
        !self.pieces.iter().filter_map(Piece::text).any(says_something)
    }

    /// Whether a person could have written it. `{from}], [{disk},{to}` joins the halves of two moves,
    /// and `A->C {from}->{to}` has a whole move for its wording.
    pub fn makes_sense(&self) -> bool {
        let texts = || self.pieces.iter().filter_map(Piece::text);
        let has_a_move = |text| !Sentence::new(text).moves(|it| it.is(Sense::Letter)).is_empty();
        let wording = String::from_iter(texts());
        let count = |bracket| wording.matches(bracket).count();
        // A round one may close without having opened, as in `1) A -> C`.
        let are_paired =
            count('[') == count(']') && count('{') == count('}') && count('(') <= count(')');
        let is_a_peg = |slot: &Slot| matches!(slot, Slot::From | Slot::To);
        let between_the_pegs =
            self.slots().skip_while(|it| !is_a_peg(it)).skip(1).take_while(|it| !is_a_peg(it));
        // One is the disk or the spare peg. More may hide another move.
        let hides_values = between_the_pegs.filter(|&it| it == Slot::Any).count() > 1;
        are_paired && !spans_two_items(&wording) && !texts().any(has_a_move) && !hides_values
    }

    /// No match is shorter. White space may be missing, and so may what a `{*}` or a cell stands for.
    pub fn fewest_bytes(&self) -> usize {
        let of_piece = |piece: &Piece<Slot>| match piece {
            Piece::Text(text) => text.bytes().filter(|it| !it.is_ascii_whitespace()).count(),
            Piece::Field(Slot::Any | Slot::Cell) => 0,
            Piece::Field(_) => 1,
        };
        self.pieces.iter().map(of_piece).sum()
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.pieces.iter().filter_map(Piece::field)
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.place_of(slot).is_some()
    }

    pub fn place_of(&self, slot: Slot) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.field() == Some(slot))
    }

    /// The earlier piece that has to have the same value as the one at this `place`.
    pub fn repeated_by(&self, place: usize) -> Option<usize> {
        match self.pieces[place] {
            Piece::Field(it @ (Slot::From | Slot::To | Slot::Disk | Slot::Step)) => {
                self.place_of(it).filter(|&first| first < place)
            }
            _ => None,
        }
    }
}

impl<'a> Match<'a> {
    pub fn range(&self) -> Range<usize> {
        self.spans[0].start..self.spans[self.spans.len() - 1].end
    }

    pub fn text(&self) -> &'a str {
        &self.line[self.range()]
    }

    /// What follows it in its line.
    pub fn tail(&self) -> &'a str {
        &self.line[self.range().end..]
    }

    /// Its tail without the dots that touch it, which are the list's style and no gap.
    pub fn after_its_dots(&self) -> &'a str {
        self.tail().trim_start_matches(['.', '…'])
    }

    /// As `1 to 3` is in `Enter a peg (1 to 3):`.
    pub fn is_inside_a_prompt(&self) -> bool {
        self.tail().starts_with([':', ')', '?'])
    }

    pub fn piece(&self, place: usize) -> &'a str {
        &self.line[self.spans[place].clone()]
    }

    /// The name of a peg that the wording leaves out is empty.
    pub fn ends(&self) -> [&'a str; 2] {
        [Slot::From, Slot::To].map(|end| self.pattern.place_of(end).map_or("", |it| self.piece(it)))
    }

    pub fn named(&self) -> NamedMove<'a> {
        let value = |slot| Some(self.piece(self.pattern.place_of(slot)?));
        let disk = value(Slot::Disk).map(|it| disk_named(it).unwrap_or(u64::MAX));
        NamedMove { disk, from: value(Slot::From), to: value(Slot::To).unwrap_or_default() }
    }

    pub fn step(&self) -> Option<u64> {
        Some(self.piece(self.pattern.place_of(Slot::Step)?).parse().unwrap_or(u64::MAX))
    }
}
