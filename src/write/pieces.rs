//! The syntax that all templates share: text, `{placeholders}`, `{tab}` and doubled braces.

use super::TemplateError;

pub(super) const TAB: &str = "{tab}";

/// A part of a template, whose placeholders stand for values of the type `F`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<F> {
    /// Text that is written as it stands. It is never empty.
    Text(String),
    /// A placeholder.
    Field(F),
}

impl<F: Copy> Piece<F> {
    /// Cuts a template into its pieces. `fields` has each placeholder that it may use.
    ///
    /// ```
    /// use hanoi::write::Piece;
    ///
    /// let pieces = Piece::parse("{{{moves}", &[("{moves}", 7)])?;
    /// assert_eq!(pieces, [Piece::Text("{".into()), Piece::Field(7)]);
    /// # Ok::<(), hanoi::write::TemplateError>(())
    /// ```
    pub fn parse(template: &str, fields: &[(&str, F)]) -> Result<Vec<Piece<F>>, TemplateError> {
        let (mut rest, mut pieces) = (template, Vec::new());
        while let Some(first) = rest.chars().next() {
            let (character, length) = match first {
                _ if rest.starts_with("{{") || rest.starts_with("}}") => (first, 2),
                _ if rest.starts_with(TAB) => ('\t', TAB.len()),
                '}' => return Err(TemplateError::LoneBrace(first)),
                '{' => {
                    let end = rest.find('}').ok_or(TemplateError::LoneBrace(first))?;
                    pieces.push(Piece::Field(field_named(&rest[..=end], fields)?));
                    rest = &rest[end + 1..];
                    continue;
                }
                _ => (first, first.len_utf8()),
            };
            match pieces.last_mut() {
                Some(Piece::Text(text)) => text.push(character),
                _ => pieces.push(Piece::Text(character.into())),
            }
            rest = &rest[length..];
        }
        if pieces.iter().all(|piece| piece.field().is_none()) {
            return Err(TemplateError::UnknownFormat);
        }
        Ok(pieces)
    }

    pub(crate) fn of(text: &str) -> Option<Piece<F>> {
        (!text.is_empty()).then(|| Piece::Text(text.into()))
    }

    pub(crate) fn map<G>(&self, change: impl Fn(F) -> G) -> Piece<G> {
        match self {
            Piece::Text(text) => Piece::Text(text.clone()),
            Piece::Field(field) => Piece::Field(change(*field)),
        }
    }

    pub(crate) fn field(&self) -> Option<F> {
        if let Piece::Field(field) = self { Some(*field) } else { None }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Piece::Text(text) = self { Some(text) } else { None }
    }
}

fn field_named<F: Copy>(placeholder: &str, fields: &[(&str, F)]) -> Result<F, TemplateError> {
    match fields.iter().find(|(name, _)| *name == placeholder) {
        Some(&(_, field)) => Ok(field),
        None => Err(TemplateError::UnknownPlaceholder(placeholder.into())),
    }
}
