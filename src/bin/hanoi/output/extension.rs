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
    (Content::Text, "py ipynb c h cpp cc cxx hpp java js mjs cjs ts cs go rs rb php kt swift pas"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Promise {
    Of(Content),
    /// One that cannot be kept.
    Like(Content),
}

impl Promise {
    /// Most names promise nothing.
    pub fn in_name(path: &Path) -> Option<Promise> {
        let extension = path.extension()?;
        let find = |table: &[(Content, &str)]| {
            let has_it =
                |known: &str| known.split(' ').any(|it| extension.eq_ignore_ascii_case(it));
            table.iter().find(|(_, known)| has_it(known)).map(|&(content, _)| content)
        };
        find(&WRITTEN).map(Promise::Of).or(find(&NEVER_WRITTEN).map(Promise::Like))
    }
}

impl Content {
    pub fn extension(self) -> &'static str {
        match self {
            Content::Text => "txt",
            Content::Csv => "csv",
            Content::Json => "json",
            Content::Svg => "svg",
        }
    }
}
