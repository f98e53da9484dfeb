//! Edits that add or remove a statement, and edits as the lines that they change.

use std::ops::Range;

use crate::output::name_of;
use crate::report::outcome::ChangedLine;
use crate::tester::source::{Change, Edit, Language, Source, Submission};

/// Puts a `statement` after the token `at` this place. If that ends its line, the statement gets a
/// line of its own with this `indent`.
pub fn adding(source: &Source, at: usize, indent: &str, statement: &str) -> Edit {
    if source.word(at + 1).is_empty() || source.begins_a_line(at + 1) {
        let end = source.line_around(source.bytes_of(at..at + 1).start).end;
        return Edit { bytes: end..end, new: format!("\n{indent}{statement}") };
    }
    let is_closed = [";", "{", ":"].contains(&source.word(at));
    source.inserting_after(at, &format!("{} {statement}", if is_closed { "" } else { ";" }))
}

/// Empties a statement's lines, which keeps the numbers of the later ones.
pub fn removing(source: &Source, statement: Range<usize>) -> Edit {
    let line_breaks = source.text_of(statement.clone()).matches('\n').count();
    source.replacing(statement, &"\n".repeat(line_breaks))
}

/// A statement such as `return`, with the `;` that its language wants.
pub fn closed(source: &Source, statement: &str) -> String {
    let is_closed = source.language == Language::Python || statement.ends_with(';');
    format!("{statement}{}", if is_closed { "" } else { ";" })
}

/// `None` if two of the `changes` overlap.
pub fn changed(submission: &Submission, changes: &[Change]) -> Option<Vec<ChangedLine>> {
    let mut lines = Vec::new();
    for source in submission.sources() {
        let mut edits =
            Vec::from_iter(changes.iter().filter(|it| it.0.path == source.path).map(|it| &it.1));
        edits.sort_by_key(|it| (it.bytes.start, it.bytes.end));
        if !edits.is_sorted_by(|one, next| one.bytes.end <= next.bytes.start) {
            return None;
        }
        let mut start = 0;
        for (number, whole) in (1..).zip(source.text.split_inclusive('\n')) {
            let old = whole.trim_end_matches(['\r', '\n']);
            let new = edited(old, start, &edits);
            start += whole.len();
            if new != old {
                lines.push(ChangedLine {
                    file: name_of(submission.own_name(&source.path)),
                    line: number,
                    old: old.trim().into(),
                    new: new.trim().into(),
                    indent: old[..old.len() - old.trim_start().len()].into(),
                });
            }
        }
    }
    Some(lines)
}

/// A `line` that begins at the byte `start`, with those parts of the `edits` that lie in it.
fn edited(line: &str, start: usize, edits: &[&Edit]) -> String {
    let (mut text, end) = (line.to_owned(), start + line.len());
    for edit in edits.iter().rev().filter(|it| it.bytes.start <= end && start <= it.bytes.end) {
        let bytes = edit.bytes.start.max(start) - start..edit.bytes.end.min(end) - start;
        text.replace_range(bytes, if edit.bytes.start >= start { &edit.new } else { "" });
    }
    text
}
