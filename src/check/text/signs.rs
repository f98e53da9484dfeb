//! Quick looks at raw text, which need no tokens.

use memchr::{memchr_iter, memrchr2};

use super::lines;

/// An ellipsis, as keyboards and LaTeX write it.
const DOTS: [&str; 10] =
    ["...", ". . .", "…", "⋯", "⋮", "···", "。。。", r"\vdots", r"\cdots", r"\ldots"];
const DOTS_IN_GBK: &[u8] = b"\xA1\xAD\xA1\xAD";
/// The words that begin a function.
const DEFINITIONS: &str =
    "def void int static public private function func fn fun sub procedure const";

pub fn has_dots(text: &[u8]) -> bool {
    let is_there = |dots: &[u8]| memchr_iter(dots[0], text).any(|at| text[at..].starts_with(dots));
    DOTS.iter().any(|dots| is_there(dots.as_bytes())) || is_there(DOTS_IN_GBK)
}

/// Whether it holds more than blanks and punctuation.
pub fn has_words(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
}

/// Whether it is a Latin letter, or the first byte of any character beyond ASCII.
pub fn is_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte >= 0xC0
}

/// Whether what stands before a move in its line is more than a bullet.
pub fn is_a_lead(text: &[u8]) -> bool {
    has_words(text) || matches!(text, [b'#', ..] | [b'-', b'-', ..] | [b'=', b'=', ..])
}

/// Whether what follows this text is an argument of the recursion.
pub fn opens_a_call(text: &[u8]) -> bool {
    memrchr2(b'(', b')', text).is_some_and(|at| text[..=at].ends_with(b"hanoi("))
}

/// Whether some line opens as a function's definition or an import does, in a common language.
pub fn is_a_program(text: &[u8]) -> bool {
    let opens_with = |line: &[u8], words: &str| {
        let first = line.trim_ascii_start().split(|byte| b" <".contains(byte)).next();
        words.split(' ').any(|word| first == Some(word.as_bytes()))
    };
    lines(text).any(|line| {
        opens_with(line, "#include") || opens_with(line, DEFINITIONS) && line.contains(&b'(')
    })
}
