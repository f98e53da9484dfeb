//! One file of a learner's, and the little that its words have to show.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::commands::decode;

/// In bytes: far more than any solution's source.
pub const LONGEST_FILE: u64 = 16 << 20;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    /// In UTF-8, however it was saved.
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> io::Result<Source> {
        Ok(Source { path: path.into(), text: decode::whole(File::open(path)?.take(LONGEST_FILE))? })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// The names and the marks of C, C++ or Java, without comments and strings. Each is a part of
    /// the text.
    pub fn code(&self) -> Vec<&str> {
        let (mut rest, mut words) = (self.text.trim_start(), Vec::new());
        while let Some(first) = rest.chars().next() {
            let through =
                |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
            let length = match first {
                '/' if rest.starts_with("//") => through("\n"),
                '/' if rest.starts_with("/*") => through("*/"),
                '"' | '\'' => length_of_a_literal(rest, first),
                _ => {
                    let name = rest.find(|it| !is_of_a_name(it)).unwrap_or(rest.len());
                    let length = name.max(first.len_utf8());
                    words.push(&rest[..length]);
                    length
                }
            };
            rest = rest[length..].trim_start();
        }
        words
    }

    pub fn has_a_main(&self) -> bool {
        let is_one =
            |it: &[&str]| it[0] != "." && ["main", "_tmain"].contains(&it[1]) && it[2] == "(";
        [&[""], &self.code()[..]].concat().windows(3).any(is_one)
    }

    /// Whether a line of Python or JavaScript loads a `module`.
    pub fn imports(&self, module: &str) -> bool {
        let mut lines =
            self.text.lines().filter(|it| it.contains("import") || it.contains("require"));
        lines.any(|line| {
            // `from towers import hanoi` loads no `hanoi.py`, unless that is in a package.
            let loaded = line.strip_prefix("from ").and_then(|it| it.split(" import").next());
            let line = loaded.filter(|it| !self.path.with_file_name(it).is_dir()).unwrap_or(line);
            line.split(|it| !is_of_a_name(it) && it != '-').any(|word| word == module)
        })
    }

    /// The text with each `word` that stands before `next` changed. Lines keep their numbers.
    pub fn with_replaced(&self, word: &str, next: Option<&str>, new: &str) -> Source {
        let (code, mut text) = (self.code(), self.text.clone());
        let is_one = |two: &&[&str]| two[0] == word && next.is_none_or(|it| it == two[1]);
        for two in code.windows(2).rev().filter(is_one) {
            let at = two[0].as_ptr().addr() - self.text.as_ptr().addr();
            text.replace_range(at..at + word.len(), new);
        }
        Source { path: self.path.clone(), text }
    }
}

fn is_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// One that is not closed ends with its line.
fn length_of_a_literal(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let ends_it = |character| {
        let is_the_end = !is_escaped && character == quote || character == '\n';
        is_escaped = !is_escaped && character == '\\';
        is_the_end
    };
    text[1..].find(ends_it).map_or(text.len(), |at| at + 2)
}

/// The files in a folder and in its subfolders to this `depth`, in the order of their names. What
/// editors, package managers and archivers add is left out.
pub fn files_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    const NOT_THE_LEARNERS: [&str; 7] =
        [".", "__MACOSX", "CMakeFiles", "node_modules", "site-packages", "venv", "__pycache__"];
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if NOT_THE_LEARNERS.iter().any(|it| entry.file_name().to_string_lossy().starts_with(it)) {
            continue;
        }
        // A link is not followed, since it could bring in any file of the teacher's.
        match entry.file_type() {
            Ok(kind) if kind.is_file() => files.push(entry.path()),
            Ok(kind) if kind.is_dir() && depth > 0 => {
                files.extend(files_in(&entry.path(), depth - 1))
            }
            _ => {}
        }
    }
    files.sort();
    files
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn source(text: &str) -> Source {
        Source { path: PathBuf::new(), text: text.into() }
    }

    #[test]
    fn comments_and_strings_are_no_code() {
        let text = "a /* b\n c */ '\"' d \"e \\\" // f\" g; // h\n盘子_1(";
        assert_eq!(source(text).code(), ["a", "d", "g", ";", "盘子_1", "("]);
    }

    #[test]
    fn only_code_is_replaced() {
        let changed = source("// void main\nvoid f(); void\nmain()").with_replaced(
            "void",
            Some("main"),
            "int",
        );
        assert_eq!(changed.text, "// void main\nvoid f(); int\nmain()");
    }
}
