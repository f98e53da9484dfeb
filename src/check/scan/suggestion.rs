//! A layout as the templates that read the same moves, for a user to give, and its near neighbours.

use super::layout::{Layout, Origin};
use super::pattern::Pattern;
use crate::write::{Field, Piece, Template};

impl Layout {
    pub fn templates(&self) -> Vec<Template> {
        let tail = self.has_tails.then_some(Piece::Field(Field::Any));
        let with = |lead: Option<Piece<Field>>| {
            let tail = &tail;
            self.patterns.iter().map(move |it| {
                let pieces = [lead.as_slice(), &it.pieces, tail.as_slice()].concat();
                Template { header: None, pieces }
            })
        };
        let prompts = self.prompt.iter().map(|it| Piece::of(it));
        [None].into_iter().chain(prompts).flat_map(with).collect()
    }

    /// Whether a user who gives those gets a move from this line.
    pub fn templates_read(&self, line: &str) -> bool {
        let patterns = self.templates().into_iter().map(|it| Pattern::new(it.pieces, true));
        Layout::new(Origin::Given, patterns.collect(), self.names.clone()).reads(line)
    }

    /// The same, with one field in the place of another wherever a pair of `changes` says so.
    pub fn with_fields(&self, changes: &[(Field, Field)]) -> Layout {
        let mut layout = self.clone();
        for piece in layout.patterns.iter_mut().flat_map(|it| &mut it.pieces) {
            if let Some((_, new)) = changes.iter().find(|(old, _)| *piece == Piece::Field(*old)) {
                *piece = Piece::Field(*new);
            }
        }
        layout
    }
}
