//! Cutting a line into numbers, words and marks.

use super::lexicon::{self, Sense};

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    /// Where it stands in its line.
    pub start: usize,
    /// [`Sense::Number`], [`Sense::Letter`] or [`Sense::Mark`], unless it is a longer word.
    form: Option<Sense>,
    senses: &'static [Sense],
}

impl<'a> Token<'a> {
    fn new(line: &'a str, start: usize, end: usize) -> Token<'a> {
        let text = &line[start..end];
        let (form, word) = match script(text.chars().next().unwrap_or(' ')) {
            Script::Digits if first_length(text) == text.len() => (Some(Sense::Number), text),
            Script::Marks if text.ends_with('>') => (Some(Sense::Mark), "→"),
            Script::Marks if text.starts_with("<-") => (Some(Sense::Mark), "←"),
            Script::Marks => (Some(Sense::Mark), text),
            _ => ((text.len() == 1).then_some(Sense::Letter), text),
        };
        Token { text, start, form, senses: lexicon::senses(word) }
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is(&self, sense: Sense) -> bool {
        self.form == Some(sense) || self.senses.contains(&sense)
    }

    pub fn is_any(&self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.is(sense))
    }

    /// Whether it is a number, a mark, or a word that has a sense.
    pub fn is_known(&self) -> bool {
        self.is_any(&[Sense::Number, Sense::Mark]) || !self.senses.is_empty()
    }

    /// Whether it is a letter, or a word that pegs are often called.
    pub fn is_a_usual_name(&self) -> bool {
        use Sense::{GoalPeg, InARow, Letter, SparePeg, StartPeg};
        self.is_any(&[Letter, StartPeg, SparePeg, GoalPeg, InARow])
    }

    /// The same for the same word in either case.
    pub fn key(&self) -> u128 {
        lexicon::key(self.text)
    }

    /// Its first letter and the rest, if that letter may be a peg's with a word glued to it.
    pub fn unglued(&self, line: &'a str) -> Option<[Token<'a>; 2]> {
        let rest = self.text.strip_prefix(|it| "abcxyzABCXYZ".contains(it))?;
        let parts = [(self.start, self.start + 1), (self.start + 1, self.end())];
        (self.senses.is_empty() && !rest.is_empty())
            .then(|| parts.map(|(start, end)| Token::new(line, start, end)))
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
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let mut after = after.chars();
    let (Some(last), Some(next)) = (before.chars().next_back(), after.next()) else {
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
    let mut all = Vec::new();
    let mut start = 0;
    while let Some(skipped) = line[start..].find(|it: char| !it.is_whitespace()) {
        start += skipped;
        let rest = &line[start..];
        let name = names.iter().find(|it| rest.starts_with(*it) && is_edge(rest, it.len()));
        let length = name.map_or_else(|| first_length(rest), String::len);
        all.push(Token::new(line, start, start + length));
        start += length;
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
        Script::Digits => text.bytes().take_while(u8::is_ascii_digit).count(),
        Script::Marks if text[shaft..].starts_with('>') => {
            text.len() - text[shaft..].trim_start_matches('>').len()
        }
        Script::Marks if text.starts_with("<-") => without(&['<', '-']),
        Script::Marks if "[](){}".contains(first) => 1,
        Script::Marks => without(&[first]),
        Script::Unspaced => {
            let of_two = ends.nth(1).filter(|&end| !lexicon::senses(&text[..end]).is_empty());
            of_two.unwrap_or(first.len_utf8())
        }
        Script::Latin | Script::OtherLetters => {
            let length = ends.find(|&end| is_edge(text, end)).unwrap_or(text.len());
            let is_two_pegs = length == 2 && text[..2].chars().all(|it| "ABCXYZ".contains(it));
            if is_two_pegs { 1 } else { length }
        }
    }
}

/// Whether there is a letter or a digit in it.
pub fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Whether it closes a bracket that it did not open and then opens another, as `2], [1` does.
pub fn spans_two_items(text: &str) -> bool {
    let mut open = Vec::new();
    let mut unopened = Vec::new();
    for character in text.chars() {
        if let Some(kind) = "[({".find(character) {
            open.push(kind);
        } else if let Some(kind) = "])}".find(character)
            && open.pop().is_none()
        {
            unopened.push(kind);
        }
    }
    open.iter().any(|kind| unopened.contains(kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_where_a_reader_would_cut_it() {
        for (line, parts) in [
            ("Move disk 12: A-->C...", "Move disk 12 : A --> C ..."),
            ("disk1fromAtoC", "disk 1 from Ato C"),
            ("to BMove", "to B Move"),
            ("the 2nd AC <-- top", "the 2 nd A C <-- top"),
            ("从左边柱到A杆", "从 左边 柱 到 A 杆"),
            ("cọc A에서 [[", "cọc A 에서 [ ["),
        ] {
            assert_eq!(Vec::from_iter(tokens(line).iter().map(|it| it.text)).join(" "), parts);
        }
    }
}
