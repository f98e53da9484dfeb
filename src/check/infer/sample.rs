//! The start of a list, as text and as tokens.

use crate::check::lexicon::{Sense, Token, tokens};
use crate::check::vocabulary::Vocabulary;
use crate::check::{Checker, Line, Unreadable};

pub(super) struct Sample<'a> {
    pub checker: &'a Checker,
    pub given: Option<Vocabulary>,
    pub text: &'a [u8],
    /// With line breaks between records, wherever the text has its own.
    pub tokens: Vec<Token<'a>>,
    first_line: u64,
}

impl<'a> Sample<'a> {
    /// Takes the first `size` tokens of `text`, in whole lines if it can.
    pub fn new(checker: &'a Checker, text: &'a [u8], first_line: u64, size: usize) -> Sample<'a> {
        let given = checker.given_names().map(Vocabulary::given);
        let known = given.clone().unwrap_or_default();
        let mut all = Vec::from_iter(tokens(text, &known).take(size + 1));
        let mut sample = Sample { checker, given, text, tokens: Vec::new(), first_line };
        if all.len() > size {
            let last =
                (size / 2..size).rfind(|&at| all[at].sense == Sense::LineBreak).unwrap_or(size);
            sample.text = &text[..all[last].span().start];
            all.truncate(last);
        }
        let byte = |at: usize| all.get(at).map_or(b'\n', |token| token.text[0]);
        for (at, &token) in all.iter().enumerate() {
            let (last, closes) =
                (byte(at.wrapping_sub(1)), b"]})".contains(&byte(at.wrapping_sub(2))));
            let is_indented = matches!(text.get(token.span().end), Some(b' ' | b'\t'));
            let is_alone = b"\n:?".contains(&last) && byte(at + 1) == b'\n';
            let is_two = token.text.is_ascii()
                && (is_alone || token.text.iter().all(u8::is_ascii_uppercase));
            match (token.sense, token.text) {
                // Indented JSON spreads one record over several lines, and a line can hold several.
                (Sense::LineBreak, _)
                    if is_indented && (b"[{".contains(&last) || last == b',' && !closes) => {}
                (_, b",") if b"]})".contains(&last) && b"[{(".contains(&byte(at + 1)) => {
                    sample.tokens.push(Token { sense: Sense::LineBreak, ..token });
                }
                // The two pegs of `AC` or `13` have nothing between them.
                (Sense::Foreign | Sense::Number, [one, other])
                    if is_two && one != other && known.find(token.text).is_none() =>
                {
                    let half = |i: usize| Token {
                        text: &token.text[i..=i],
                        start: token.start + i as u32,
                        ..token
                    };
                    sample.tokens.extend([0, 1].map(half));
                }
                _ => sample.tokens.push(token),
            }
        }
        sample
    }

    pub fn line_at(&self, at: usize) -> Line {
        let before = self.text[..at].split(|&byte| byte == b'\n').count() - 1;
        let text = self.text.split(|&byte| byte == b'\n').nth(before).unwrap_or_default();
        Line::new(self.first_line + before as u64, text)
    }

    pub fn bad_encoding(&self) -> Option<Unreadable> {
        let bad = str::from_utf8(self.text).err().map(|error| error.valid_up_to());
        bad.or(memchr::memchr(0, self.text)).map(|at| Unreadable::Encoding(self.line_at(at).number))
    }

    /// What may have hidden a style.
    pub fn obstacle(&self) -> Option<Unreadable> {
        let nest = memchr::memmem::find(self.text, &[b'['; crate::check::select::DEEPEST + 1]);
        self.bad_encoding().or(nest.map(|at| Unreadable::Nesting(self.line_at(at).number)))
    }
}
