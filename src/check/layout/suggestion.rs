//! A layout as the templates that read the same moves, for a user to give.

use super::{Layout, Pattern, Strictness};
use crate::write::{Field, Piece, Template};

impl Layout {
    /// One for each wording, and if there is a prompt, one more for each behind that.
    pub fn templates(&self) -> Vec<Template> {
        let mut plain = Vec::from_iter(self.patterns.iter().map(Pattern::template));
        if self.has_tails {
            plain.iter_mut().for_each(|it| it.pieces.push(Piece::Field(Field::Any)));
        }
        let Some(prompt) = self.prompt.as_deref().and_then(Piece::of) else { return plain };
        let mut prompted = plain.clone();
        prompted.iter_mut().for_each(|it| it.pieces.insert(0, prompt.clone()));
        [plain, prompted].concat()
    }

    /// The layout that a user gets who gives those templates.
    pub fn as_given(&self) -> Layout {
        let patterns = self.templates().iter().map(Pattern::of).collect();
        Layout::new(Strictness::GIVEN, patterns, self.names.clone())
    }
}
