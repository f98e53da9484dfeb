//! A layout as the templates that read the same moves, for a user to give.

use super::layout::{Layout, Origin, Part};
use super::pattern::{Pattern, pieces_of};
use crate::check::text::{Sense, Sentence, Token, cleaned, has_words};
use crate::write::{Field, Piece, Template};

impl Layout {
    /// There are none for a reply's list, which no shape of line tells from its other words.
    pub fn templates(&self) -> Vec<Template> {
        if matches!(self.origin, Origin::Brackets | Origin::Steps) {
            return Vec::new();
        }
        let mut templates = Vec::from_iter(self.patterns.iter().map(Pattern::template));
        if self.has_tails {
            templates.iter_mut().for_each(|it| it.pieces.push(Piece::Field(Field::Any)));
        }
        if let Some(prompt) = &self.prompt {
            let behind_it = |it: &Template| Template {
                header: None,
                pieces: [&[Piece::Text(prompt.clone())], &it.pieces[..]].concat(),
            };
            templates.extend(Vec::from_iter(templates.iter().map(behind_it)));
        }
        templates
    }

    /// What a user gets who gives those.
    pub fn as_given(&self) -> Layout {
        let patterns =
            self.templates().into_iter().map(|it| Pattern::new(it.pieces, true)).collect();
        Layout::new(Origin::Given, patterns, self.names.clone())
    }

    pub fn with_fields(&self, change: impl Fn(Field) -> Field) -> Layout {
        Layout {
            patterns: self.patterns.iter().map(|it| it.with_fields(&change)).collect(),
            ..self.clone()
        }
    }

    /// `None` unless there is just one number that could be meant.
    pub fn with_a_disk_for_the_odd_number(&self) -> Option<Layout> {
        let has_one = |it: &Pattern| it.template().count(Field::Number) == 1;
        let changed = self.with_fields(|it| if it == Field::Number { Field::Disk } else { it });
        self.patterns.iter().all(has_one).then_some(changed)
    }

    /// The same layout, but for one more wording: that of a text which it takes for no move.
    pub fn with_the_wording_of(&self, text: &str) -> Option<Layout> {
        let line = cleaned(text.as_bytes());
        let sentence = Sentence::new(&line);
        let is_a_peg = |token: &Token| self.names.find(token.value()).is_some();
        let mentions = sentence.mentions(is_a_peg);
        if mentions.len() > 1 {
            // All but its first move would become wording.
            return None;
        }
        let mut places =
            mentions.first().map(|it| [it.from, it.to].map(|at| sentence.tokens[at].start));
        self.cut(&line, &mut Vec::new(), |part| {
            if let (Part::Led(found), None) = (part, places) {
                let start = |end| Some(found.spans[found.pattern.place_of(end)?].start);
                places = start(Field::From).zip(start(Field::To)).map(<[_; 2]>::from);
            }
        });
        let [from, to] = places?;
        let field = |(at, token): (usize, &Token)| match token.start {
            start if start == from => Some(Field::From),
            start if start == to => Some(Field::To),
            _ if sentence.named_disk() == Some(at) => Some(Field::Disk),
            _ => token.is(Sense::Number).then_some(Field::Number),
        };
        let fields = sentence.tokens.iter().enumerate().filter_map(|it| Some((*it.1, field(it)?)));
        let end = line.trim_end_matches(|it: char| !it.is_alphanumeric()).len();
        let pattern = Pattern::new(pieces_of(&line, 0..end, &Vec::from_iter(fields)), true);
        let has_both = pattern.place_of(Field::From).and(pattern.place_of(Field::To)).is_some();
        let patterns = self.patterns.iter().cloned().chain([pattern]).collect();
        (has_both && has_words(&line)).then(|| Layout { patterns, ..self.clone() })
    }
}
