//! Which files make a program, and what its recursion looks like. Nothing here starts a process.
//!
//! There is no parser. The five languages write calls alike, so their tokens show enough, and
//! nothing that is read here is shown as a fix before a run has confirmed it.

mod calls;
mod entry;
mod files;
mod functions;
pub mod java;
mod main_call;
mod outline;
mod roles;
mod statements;
mod submission;
mod tokens;

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub use self::files::{files_in, files_read_for};
pub use self::functions::{Call, Function};
pub use self::main_call::FixedSize;
pub use self::outline::Outline;
pub use self::roles::{PegsNamed, Roles};
pub use self::statements::If;
pub use self::submission::Submission;
use self::tokens::Token;
pub use self::tokens::is_a_string;
use crate::cause::{Cause, Problem};
use crate::decode;

/// In bytes: a hundred times the longest real submission that has been seen.
const LONGEST_SOURCE: u64 = 1 << 20;

/// Whether one letter added, left out, changed or exchanged with the next makes the difference.
pub fn is_one_slip_from(written: &str, right: &str) -> bool {
    strsim::osa_distance(written, right) == 1
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
}

impl Language {
    pub fn of(file: &Path) -> Option<Language> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Language::Python),
            "c" => Some(Language::C),
            "cpp" | "cc" | "cxx" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "js" | "mjs" | "cjs" => Some(Language::JavaScript),
            _ => None,
        }
    }

    /// A script is not compiled, and finds its neighbours itself.
    pub fn is_a_script(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript)
    }
}

/// One file of a learner's.
#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    /// In UTF-8, however it was saved.
    pub text: String,
    tokens: Vec<Token>,
    /// The places of each token's text, so that no search has to go through the whole source.
    places_by_word: HashMap<String, Vec<usize>>,
}

/// New text in place of some bytes of a source.
#[derive(Clone, PartialEq)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub new: String,
}

/// An edit, with the source that it is for.
pub type Change<'a> = (&'a Source, Edit);

impl Source {
    /// A header counts as C.
    pub fn read(path: &Path) -> Result<Source, Problem> {
        let file = File::open(path)?;
        if file.metadata()?.len() > LONGEST_SOURCE {
            return Err(Cause::LongSource(
                path.file_name().unwrap_or_default().into(),
                LONGEST_SOURCE,
            )
            .into());
        }
        Ok(Source::new(path.into(), decode::whole(file.take(LONGEST_SOURCE))?))
    }

    fn new(path: PathBuf, text: String) -> Source {
        let language = Language::of(&path).unwrap_or(Language::C);
        let tokens = tokens::of(&text, language);
        let mut places_by_word = HashMap::<_, Vec<_>>::new();
        for (at, token) in tokens.iter().enumerate() {
            places_by_word.entry(text[token.bytes.clone()].to_owned()).or_default().push(at);
        }
        Source { path, language, text, tokens, places_by_word }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// The text of the token `at` this place, or nothing if there is none.
    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The same for the token before it.
    pub fn word_before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |before| self.word(before))
    }

    pub fn words(&self, places: Range<usize>) -> Vec<&str> {
        places.map(|at| self.word(at)).collect()
    }

    /// The places of all its tokens.
    pub fn places(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    pub fn places_of(&self, word: &str) -> impl Iterator<Item = usize> + use<'_> {
        self.places_by_word.get(word).into_iter().flatten().copied()
    }

    /// The tokens of a line, which is counted from 1.
    pub fn words_in_line(&self, line: usize) -> Vec<&str> {
        self.places().filter(|&at| self.tokens[at].line == line).map(|at| self.word(at)).collect()
    }

    /// The bytes of the line that holds this byte, without its line break.
    pub fn line_around(&self, byte: usize) -> Range<usize> {
        let start = self.text[..byte].rfind('\n').map_or(0, |at| at + 1);
        start..start + self.text[start..].lines().next().map_or(0, str::len)
    }

    /// The white space that begins the line of the token `at` this place.
    pub fn indent_of(&self, at: usize) -> &str {
        &self.text[self.line_around(self.tokens[at].bytes.start)][..self.tokens[at].indent]
    }

    /// The bytes from the first of some tokens to the last.
    pub fn bytes_of(&self, places: Range<usize>) -> Range<usize> {
        let tokens = &self.tokens[places];
        tokens[0].bytes.start..tokens.iter().map(|it| it.bytes.end).max().unwrap_or(0)
    }

    pub fn text_of(&self, places: Range<usize>) -> &str {
        &self.text[self.bytes_of(places)]
    }

    pub fn replacing(&self, places: Range<usize>, new: &str) -> Edit {
        Edit { bytes: self.bytes_of(places), new: new.into() }
    }

    pub fn inserting_before(&self, at: usize, new: &str) -> Edit {
        let start = self.tokens[at].bytes.start;
        Edit { bytes: start..start, new: new.into() }
    }

    pub fn inserting_after(&self, at: usize, new: &str) -> Edit {
        let end = self.tokens[at].bytes.end;
        Edit { bytes: end..end, new: new.into() }
    }

    /// A copy with these `edits`, which do not overlap.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> Source {
        let (mut edits, mut text) = (Vec::from_iter(edits), self.text.clone());
        edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        for Edit { bytes, new } in edits.into_iter().rev() {
            text.replace_range(bytes, &new);
        }
        Source::new(self.path.clone(), text)
    }
}

#[cfg(test)]
pub fn source(name: &str, text: &str) -> Source {
    Source::new(name.into(), text.into())
}
