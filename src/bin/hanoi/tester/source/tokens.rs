//! A source as names, numbers, strings and marks, without its comments.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Regex, regex};

use super::Language;

/// A string that is not closed ends with its line. A comment or a long string ends with the source.
const CODE: &str = r#""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[A-Za-z0-9_$[^\x00-\x7F]]+|[=!]==?|[<>+*-]=|\+\+|--|>>|<<|[=-]>|[!-~]"#;

static OF_PYTHON: LazyLock<Regex> =
    LazyLock::new(|| with_code(r#"#.*|(?s:""".*?(?:"""|\z)|'''.*?(?:'''|\z))"#));
static OF_THE_OTHERS: LazyLock<Regex> =
    LazyLock::new(|| with_code(r"//.*|(?s:/\*.*?(?:\*/|\z))|`[^`]*`?"));

fn with_code(comments_and_long_strings: &str) -> Regex {
    Regex::new(&format!("{comments_and_long_strings}|{CODE}")).expect("the pattern is valid")
}

#[derive(Clone)]
pub struct Token {
    pub bytes: Range<usize>,
    /// Counted from 1.
    pub line: usize,
    /// In bytes: the white space that its line begins with.
    pub indent: usize,
    /// For an opening bracket, the place of the one that closes it.
    pub closed_at: Option<usize>,
}

/// The names that a string has as its placeholders follow it as tokens of their own.
pub fn of(text: &str, language: Language) -> Vec<Token> {
    let is_python = language == Language::Python;
    let (mut tokens, mut open_brackets) = (Vec::<Token>::new(), Vec::new());
    let (mut line, mut counted) = (1, 0);
    let indents = Vec::from_iter(text.split('\n').map(|it| it.len() - it.trim_start().len()));
    for found in if is_python { &OF_PYTHON } else { &OF_THE_OTHERS }.find_iter(text) {
        let (word, start) = (found.as_str(), found.start());
        line += text[counted..start].matches('\n').count();
        counted = start;
        let is_a_comment = match is_python {
            true => word.starts_with('#'),
            false => word.starts_with("//") || word.starts_with("/*"),
        };
        if is_a_comment {
            continue;
        }
        if ["(", "[", "{"].contains(&word) {
            open_brackets.push(tokens.len());
        } else if [")", "]", "}"].contains(&word)
            && let Some(opening) = open_brackets.pop()
        {
            tokens[opening].closed_at = Some(tokens.len());
        }
        let token = |bytes| Token { bytes, line, indent: indents[line - 1], closed_at: None };
        tokens.push(token(found.range()));
        let is_an_f_string = is_python && is_a_string(word) && text[..start].ends_with(['f', 'F']);
        if is_an_f_string || word.starts_with('`') {
            let placeholders = regex!(r"\{ *([A-Za-z0-9_[^\x00-\x7F]]+)").captures_iter(word);
            let names = placeholders.filter_map(|it| it.get(1));
            tokens.extend(names.map(|name| token(start + name.start()..start + name.end())));
        }
    }
    tokens
}

pub fn is_a_string(word: &str) -> bool {
    word.starts_with(['"', '\'', '`'])
}

pub fn is_a_name(word: &str) -> bool {
    word.starts_with(|it: char| it.is_alphabetic() || "_$".contains(it))
}

#[cfg(test)]
mod tests {
    use crate::tester::source::source;

    #[test]
    fn comments_are_no_code_and_a_string_is_one_token() {
        for (name, text, expected) in [
            (
                "a.c",
                "a /* b\n c */ '\"' \"e \\\" // f\"; // h\n盘子_1>=",
                "a|'\"'|\"e \\\" // f\"|;|盘子_1|>=",
            ),
            ("a.py", "n // 2 # c\n'{a}' f'{b} {c!r}'", "n|/|/|2|'{a}'|f|'{b} {c!r}'|b|c"),
            ("a.js", "n === `${a}`", "n|===|`${a}`|a"),
        ] {
            let source = source(name, text);
            assert_eq!(source.words(source.places()).join("|"), expected);
        }
    }
}
