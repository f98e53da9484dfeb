//! Options' values that are neither numbers nor pegs.

use anyhow::{Context, Result, anyhow};
use encoding_rs::Encoding;
use hanoi::text::quote;
use hanoi::write::{Piece, Template, TemplateError};

use crate::output::prompt::note;
use crate::words::{self, Lang};

/// `zh` or `en`, with or without a region.
pub fn lang(tag: &str) -> Result<Lang> {
    Lang::tagged(tag).with_context(words::bad_language)
}

pub fn template(text: &str) -> Result<Template> {
    text.parse().with_context(|| words::given("--format", text))
}

/// What a placeholder of `--count --format` stands for.
#[derive(Clone, Copy)]
pub enum Figure {
    Disks,
    Moves,
    Years,
}

pub fn count_template(text: &str) -> Result<Vec<Piece<Figure>>> {
    const FIGURES: [(&str, Figure); 3] =
        [("{disks}", Figure::Disks), ("{moves}", Figure::Moves), ("{years}", Figure::Years)];
    let in_words = |error| match error {
        TemplateError::UnknownFormat => anyhow!(words::no_figure()),
        TemplateError::UnknownPlaceholder(name) => anyhow!(words::unknown_figure(&quote(&name))),
        other => other.into(),
    };
    Piece::parse(text, &FIGURES).map_err(in_words).with_context(|| words::given("--format", text))
}

/// Saved templates rely on `\t` being two characters, but it is seldom meant so.
pub fn point_to_tab(templates: &[impl ToString]) {
    if templates.iter().any(|template| template.to_string().contains(r"\t")) {
        note(words::backslash_t());
    }
}

/// By its label on the web, or by its number on Windows, as in `cp936`.
pub fn encoding(label: &str) -> Result<&'static Encoding> {
    let number = label.to_lowercase().trim_start_matches("cp").parse().ok();
    let known = Encoding::for_label_no_replacement(label.as_bytes())
        .or_else(|| codepage::to_encoding_no_replacement(number?));
    known.with_context(words::bad_encoding).with_context(|| words::given("--encoding", label))
}
