//! Breaking a caption into lines.

use unicode_width::UnicodeWidthStr;

use crate::text::escape;

/// Lines of so many columns, broken between clauses, or words, or else anywhere but in a number.
/// So only a line that is one long number can be wider.
pub(super) fn wrapped(caption: &str, room: usize) -> Vec<String> {
    // After the escaping, a line feed is free to mark where a clause ends.
    let caption =
        escape(caption.trim()).replace(':', ":\n").replace(" (", " \n(").replace('（', "\n（");
    let words = caption.split('\n').flat_map(|clause| {
        clause.split_inclusive(move |c| clause.width() > room && " ,/，".contains(c))
    });
    let pieces = words.flat_map(|word| {
        if word.width() > room { numbers_and_letters(word) } else { vec![word.into()] }
    });
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + piece.trim_end().width() <= room => *line += &piece,
            _ => lines.push(piece),
        }
    }
    lines.into_iter().map(|line| line.trim().into()).collect()
}

/// Each number with the marks around it, and each other character alone.
fn numbers_and_letters(word: &str) -> Vec<String> {
    let characters: Vec<char> = word.chars().collect();
    let belong_together = |last: &char, next: &char| {
        last.is_ascii_digit() && next.is_ascii_digit()
            || ".:,) ，）步号".contains(*next)
            || "(（第".contains(*last)
    };
    characters.chunk_by(belong_together).map(String::from_iter).collect()
}
