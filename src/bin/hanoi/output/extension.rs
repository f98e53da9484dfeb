//! What a file's name promises of its content.

use std::path::Path;

/// The kinds of content that an extension can promise.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Text,
    Csv,
    Json,
    Svg,
}

/// The extensions of what this program writes.
const WRITTEN: [(Content, &str); 3] =
    [(Content::Csv, "csv"), (Content::Json, "json jsonl ndjson"), (Content::Svg, "svg")];

/// Those of what it never writes, each with the nearest thing that it does.
const NEVER_WRITTEN: [(Content, &str); 4] = [
    (Content::Svg, "png jpg jpeg gif bmp webp tif tiff pdf eps ppt pptx"),
    (Content::Csv, "xls xlsx ods"),
    (Content::Text, "doc docx odt zip gz"),
    (Content::Text, OF_SOURCES),
];

const OF_SOURCES: &str =
    "py ipynb c h cpp cc cxx hpp java js mjs cjs ts cs go rs rb php kt swift pas";

/// Whether a name is that of a program's source, in any common language.
pub fn names_a_source(path: &Path) -> bool {
    has_one_of(OF_SOURCES, path)
}

fn has_one_of(extensions: &str, path: &Path) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.split(' ').any(|it| own.eq_ignore_ascii_case(it))
}

/// What a name promises or comes nearest to, unless the content `is` that. Most promise nothing.
pub fn broken_promise(path: &Path, is: &[Content]) -> Option<Content> {
    let mut others = WRITTEN.iter().filter(|(it, _)| !is.contains(it)).chain(&NEVER_WRITTEN);
    others.find(|(_, extensions)| has_one_of(extensions, path)).map(|(content, _)| *content)
}

impl Content {
    /// Only its author knows what a template writes.
    pub const OF_A_TEMPLATE: &[Content] = &[Content::Text, Content::Csv, Content::Json];

    pub fn extension(self) -> &'static str {
        match self {
            Content::Text => "txt",
            Content::Csv => "csv",
            Content::Json => "json",
            Content::Svg => "svg",
        }
    }
}
