//! Cutting a line into numbers, words and marks.

use std::borrow::Cow;

use super::lexicon::{self, Sense, Senses};
use crate::text::fold;

/// The letters that pegs usually have, and so the ones that are looked for inside a word.
const PEG_LETTERS: &[u8] = b"abcxyzABCXYZ";
/// The words that programs glue to a peg's letter, as in `fromAto`.
const GLUED_WORDS: [&str; 7] = ["from", "tower", "to", "peg", "rod", "move", "using"];

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it stands in its line.
    pub start: usize,
    senses: Senses,
}

impl<'a> Token<'a> {
    fn new(line: &'a str, start: usize, end: usize) -> Token<'a> {
        let text = &line[start..end];
        let first = text.chars().next().unwrap_or(' ');
        let senses = match script(first) {
            Script::Digits if first_length(text) == text.len() => {
                Senses::default().with(Sense::Number)
            }
            Script::Marks if text.ends_with('>') => Senses::of("→").with(Sense::Mark),
            Script::Marks if text.starts_with("<-") => Senses::of("←").with(Sense::Mark),
            Script::Marks => Senses::of(text).with(Sense::Mark),
            _ if text.len() == 1 => Senses::of(text).with(Sense::Letter),
            _ => Senses::of(text),
        };
        Token { text, start, senses }
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.is(sense))
    }

    /// Whether it is a letter, or a word that pegs are often called.
    pub fn is_a_usual_name(&self) -> bool {
        use Sense::{GoalPeg, InARow, Letter, SparePeg, StartPeg};
        self.is_any(&[Letter, StartPeg, SparePeg, GoalPeg, InARow])
    }

    /// Its text, but for a number's ending, as in `1st`.
    pub fn value(&self) -> &'a str {
        match self.is(Sense::Number) {
            true => self.text.trim_end_matches(|it: char| !it.is_ascii_digit()),
            false => self.text,
        }
    }

    /// The same for the same word in either case.
    pub fn key(&self) -> u128 {
        lexicon::key(self.text)
    }

    /// Its first letter and the rest, if that letter may be a peg's with a word glued to it.
    pub fn unglued(&self, line: &'a str) -> Option<[Token<'a>; 2]> {
        let middle = self.start + 1;
        let shortest = if self.text.starts_with(char::is_uppercase) { 2 } else { 3 };
        (self.senses.is_empty()
            && self.text.len() >= shortest
            && PEG_LETTERS.contains(&self.text.as_bytes()[0]))
        .then(|| [Token::new(line, self.start, middle), Token::new(line, middle, self.end())])
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Digits,
    Latin,
    /// Chinese and Japanese, which have no spaces between their words.
    Unspaced,
    OtherLetters,
    Marks,
}

fn script(character: char) -> Script {
    match character {
        '0'..='9' => Script::Digits,
        // The accents that are written apart from their letters are among these.
        'a'..='z' | 'A'..='Z' | '\u{300}'..='\u{36F}' | '\u{1E00}'..='\u{1EFF}' => Script::Latin,
        _ if !character.is_alphanumeric() => Script::Marks,
        ..'\u{300}' => Script::Latin,
        '\u{2460}'..='\u{9FFF}' => Script::Unspaced,
        _ => Script::OtherLetters,
    }
}

/// Whether a word or a number can end `at` this place, or begin there.
pub fn is_edge(text: &str, at: usize) -> bool {
    let mut after = text[at..].chars();
    let (Some(last), Some(next)) = (text[..at].chars().next_back(), after.next()) else {
        return true;
    };
    script(last) != script(next)
        || matches!(script(next), Script::Marks | Script::Unspaced)
        || next.is_ascii_uppercase()
            && (last.is_lowercase() || after.next().is_some_and(char::is_lowercase))
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    tokens_with(line, &[])
}

/// Each of these `names` is one token, whatever it is made of.
pub fn tokens_with<'a>(line: &'a str, names: &[String]) -> Vec<Token<'a>> {
    let (mut all, mut start) = (Vec::new(), 0);
    while let Some(skipped) = line[start..].find(|it: char| !it.is_whitespace()) {
        start += skipped;
        let is_next =
            |it: &&String| line[start..].starts_with(*it) && is_edge(line, start + it.len());
        let name = names.iter().find(is_next).map(String::len);
        let token =
            Token::new(line, start, start + name.unwrap_or_else(|| first_length(&line[start..])));
        match (token.senses.is_empty() && name.is_none()).then(|| glued_parts(token.text)).flatten()
        {
            Some(lengths) => all.extend(lengths.into_iter().map(|length| {
                start += length;
                Token::new(line, start - length, start)
            })),
            None => {
                start = token.end();
                all.push(token);
            }
        }
    }
    all
}

/// The length of the token that a text begins with.
fn first_length(text: &str) -> usize {
    let mut ends = text.char_indices().map(|(at, it)| at + it.len_utf8());
    let first = text.chars().next().unwrap_or(' ');
    let without = |marks: &[char]| text.len() - text.trim_start_matches(marks).len();
    let shaft = without(&['-', '=', '~', '—', '─']);
    match script(first) {
        Script::Digits => {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            digits + ordinal_ending(&text[digits..])
        }
        Script::Marks if text[shaft..].starts_with('>') => {
            text.len() - text[shaft..].trim_start_matches('>').len()
        }
        Script::Marks if text.starts_with("<-") => without(&['<', '-']),
        Script::Marks if "[](){}".contains(first) => 1,
        Script::Marks => without(&[first]),
        Script::Unspaced => {
            let of_two = ends.nth(1).filter(|&end| !Senses::of(&text[..end]).is_empty());
            of_two.unwrap_or(first.len_utf8())
        }
        Script::Latin | Script::OtherLetters => {
            ends.find(|&end| is_edge(text, end)).unwrap_or(text.len())
        }
    }
}

/// The length of the `st` of `1st`, if a text begins with such an ending.
pub fn ordinal_ending(text: &str) -> usize {
    let has_one = ["st", "nd", "rd", "th"].iter().any(|ending| text.starts_with(ending));
    if has_one && is_edge(text, 2) { 2 } else { 0 }
}

/// The lengths of its parts, if a word is two pegs' capitals, or pegs' letters between small words.
fn glued_parts(word: &str) -> Option<Vec<usize>> {
    let is_a_capital = |byte: u8| byte.is_ascii_uppercase() && PEG_LETTERS.contains(&byte);
    if word.len() == 2 && word.bytes().all(is_a_capital) {
        return Some(vec![1, 1]);
    }
    let (mut lengths, mut rest) = (Vec::new(), word.as_bytes());
    while let Some(first) = rest.first() {
        let begins = |it: &&str| rest.get(..it.len()).is_some_and(|start| start == it.as_bytes());
        let letter = (PEG_LETTERS.contains(first) && lengths.last() != Some(&1)).then_some(1);
        let length = GLUED_WORDS.into_iter().find(begins).map(str::len).or(letter)?;
        lengths.push(length);
        rest = &rest[length..];
    }
    Some(lengths)
}

/// A line as its words are read: without colours, and with full-width characters as ASCII.
pub fn cleaned(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Ok(text) if memchr::memchr(b'\x1B', line).is_none() => fold(text),
        _ => {
            let text = String::from_utf8_lossy(line);
            let mut parts = text.split("\x1B[");
            let first = parts.next().unwrap_or_default();
            let after_its_code = |part| str::split_once(part, |it: char| it.is_ascii_alphabetic());
            let rest = parts.filter_map(after_its_code).map(|(_, rest)| rest);
            fold(&String::from_iter([first].into_iter().chain(rest))).into_owned().into()
        }
    }
}

/// Whether there is a letter or a digit in it.
pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// No more than so many bytes of a text.
pub fn start_of(text: &str, most: usize) -> &str {
    let end = (0..=most.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_where_a_reader_would_cut_it() {
        for (line, parts) in [
            ("Move disk 12: A-->C...", "Move disk 12 : A --> C ..."),
            ("disk1fromAtoC", "disk 1 from A to C"),
            ("fromatoc BMove", "from a to c B Move"),
            ("the 2nd AC <-- top", "the 2nd A C <-- top"),
            ("从左边柱到A杆", "从 左边 柱 到 A 杆"),
            ("cọc A에서 [[", "cọc A 에서 [ ["),
        ] {
            assert_eq!(Vec::from_iter(tokens(line).iter().map(|it| it.text)).join(" "), parts);
        }
    }

    #[test]
    fn colours_and_wide_forms_are_not_read() {
        assert_eq!(cleaned("\x1B[1;32mＡ\x1B[0m：１".as_bytes()), "A:1");
    }
}
