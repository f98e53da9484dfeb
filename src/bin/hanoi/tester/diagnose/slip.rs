//! The few errors that most beginners meet. Each needs evidence: the tool's message, or the line that
//! the message points to.

use regex::regex;

use crate::cause::Slip;
use crate::tester::source::{Source, Submission};

/// What a tool has said, and the line that it says it of.
struct Evidence<'a> {
    message: &'a str,
    source: &'a Source,
    /// That line's tokens, in which a string is one, and a comment is none.
    words: Vec<&'a str>,
    /// Those of the line above, since a missing `;` shows only in the next.
    words_above: Vec<&'a str>,
}

/// Whether the evidence shows a slip.
type Sign = fn(&Evidence) -> bool;

const SLIPS: [(Slip, Sign); 7] = [
    (Slip::NoBreakSpace, |it| it.has_outside_strings(&['\u{A0}'])),
    (Slip::FullWidthPunctuation, |it| {
        it.has_outside_strings(&[
            '，', '；', '：', '（', '）', '“', '”', '‘', '’', '｛', '｝', '\u{3000}',
        ])
    }),
    (Slip::PastedLineNumbers, |it| {
        let starts_with_a_number = it.words.first().is_some_and(|word| word.parse::<u32>().is_ok());
        starts_with_a_number && regex!(r"(?m)^ *0?2[^0-9].*\n *0?3[^0-9]").is_match(&it.source.text)
    }),
    (Slip::InputWithoutInt, |it| {
        let mixes_types = regex!("TypeError: .*'str' and 'int'|TypeError: .*'int' and 'str'");
        let lacks_an_int = regex!(r"(?:[=,]|[^t]\(|[^n]t\() *input\(");
        mixes_types.is_match(it.message)
            && !it.words.contains(&"+")
            && lacks_an_int.is_match(&it.source.text)
    }),
    (Slip::MissingGlobal, |it| {
        let is_set_outside = |name: &str| {
            it.source
                .places_of(name)
                .any(|at| it.source.word(at + 1) == "=" && it.source.function_around(at).is_none())
        };
        let variable = regex!("UnboundLocalError: .*?'([^']+)'").captures(it.message);
        variable.is_some_and(|name| is_set_outside(&name[1]))
    }),
    (Slip::ScanfWithoutAddress, |it| {
        let has_no_pointer =
            regex!(r"\*['’].* has type ['‘][a-z ]+['’].*\[-Wformat").is_match(it.message);
        has_no_pointer && it.words.iter().any(|word| word.starts_with("scanf"))
    }),
    (Slip::AssignmentInACondition, |it| {
        let assigns =
            |words: &[&str]| matches!(words, [_, "=", value, ..] if value.parse::<u32>().is_ok());
        match it.words.iter().position(|word| ["if", "elif", "while"].contains(word)) {
            Some(at) if it.words.get(at + 1) == Some(&"(") => assigns(&it.words[at + 2..]),
            Some(at) => assigns(&it.words[at + 1..]),
            None => false,
        }
    }),
];

impl Evidence<'_> {
    fn has_outside_strings(&self, characters: &[char]) -> bool {
        self.words
            .iter()
            .chain(&self.words_above)
            .any(|word| !word.starts_with(['"', '\'', '`']) && word.contains(characters))
    }
}

/// The slip behind a `message`, which is an error, a warning or a whole trace.
pub fn behind(message: &str, submission: &Submission) -> Option<Slip> {
    // Python's trace ends with the innermost place, and the other tools begin with it.
    let of_python = regex!(r#"File "([^"]+)", line ([0-9]+)"#).captures_iter(message).last();
    let place = of_python.or_else(|| regex!(r"(?m)^([^:\n]+):([0-9]+)").captures(message))?;
    let source = submission.sources().into_iter().find(|it| place[1].ends_with(&it.name()))?;
    let line: usize = place[2].parse().ok()?;
    let [words, words_above] = [line, line.saturating_sub(1)].map(|it| source.words_in_line(it));
    let evidence = Evidence { message, source, words, words_above };
    SLIPS.iter().find(|(_, is_shown_by)| is_shown_by(&evidence)).map(|(slip, _)| *slip)
}

/// The first of a compiler's `warnings` that shows a slip.
pub fn among(warnings: &str, submission: &Submission) -> Option<(Slip, String)> {
    let mut lines = warnings
        .lines()
        .filter(|line| line.contains("[-Wparentheses]") || line.contains("[-Wformat"));
    lines.find_map(|line| Some((behind(line, submission)?, line.into())))
}
