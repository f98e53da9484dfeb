//! The statements of a function's body, and the branches of its `if`s.

use std::ops::Range;

use super::{Language, Source};

/// What follows these is a condition or a block, and no statement of their own.
const HEADERS: [&str; 8] = ["if", "elif", "else", "for", "while", "do", "try", "switch"];

/// Each part is a range of tokens, without the brackets around it.
pub struct If {
    pub condition: Range<usize>,
    pub then: Range<usize>,
    /// It is empty if there is no `else`.
    pub otherwise: Range<usize>,
}

impl Source {
    /// Those among some `places` that hold no others, each with its `;`.
    pub fn statements(&self, places: Range<usize>) -> Vec<Range<usize>> {
        let (mut statements, mut at) = (Vec::new(), places.start);
        while at < places.end {
            if HEADERS.contains(&self.word(at)) {
                at = self.after_the_header(at);
            } else if ["{", "}", ";"].contains(&self.word(at)) {
                at += 1;
            } else {
                let end = self.end_of_a_statement(at).min(places.end);
                statements.push(std::mem::replace(&mut at, end)..end);
            }
        }
        statements
    }

    /// The `if` or `elif` that stands `at` this place.
    pub fn if_at(&self, at: usize) -> If {
        let start = self.after_the_header(at);
        let end = self.end_of_a_block(at, start);
        let without_braces = |block: Range<usize>| match self.word(block.start) {
            "{" if block.len() > 1 => block.start + 1..block.end - 1,
            _ => block,
        };
        let is_bracketed = self.word(at + 1) == "(" && self.after_the_brackets(at + 1) + 1 >= start;
        let condition = match is_bracketed {
            true => at + 2..self.after_the_brackets(at + 1) - 1,
            false => at + 1..start - 1,
        };
        If {
            condition,
            then: without_braces(start..end),
            otherwise: end..self.end_of_the_else(at, end),
        }
    }

    fn after_the_header(&self, at: usize) -> usize {
        if self.language == Language::Python {
            let colon = self.outermost(at..self.tokens.len()).find(|&it| self.word(it) == ":");
            return colon.unwrap_or(at) + 1;
        }
        if self.word(at + 1) == "(" { self.after_the_brackets(at + 1) } else { at + 1 }
    }

    fn after_the_brackets(&self, opening: usize) -> usize {
        self.tokens[opening].closed_at.unwrap_or(opening) + 1
    }

    /// For the block that begins at `start`, after this `header`.
    fn end_of_a_block(&self, header: usize, start: usize) -> usize {
        match self.word(start) {
            _ if self.language == Language::Python => self.indented_after(header, start - 1).end,
            "" => start,
            "{" => self.after_the_brackets(start),
            _ => self.end_of_a_statement(start),
        }
    }

    /// It goes through a whole chain of `else if`.
    fn end_of_the_else(&self, header: usize, mut end: usize) -> usize {
        let is_in_line = |at: usize| {
            self.language != Language::Python
                || self.tokens[at].indent == self.tokens[header].indent
        };
        while ["else", "elif"].contains(&self.word(end)) && is_in_line(end) {
            let branch = end + usize::from(self.word(end + 1) == "if");
            end = self.end_of_a_block(branch, self.after_the_header(branch));
        }
        end
    }

    fn end_of_a_statement(&self, start: usize) -> usize {
        let goes_on = |at: usize| {
            ["+", ",", "?", ":", "\\"].contains(&self.word_before(at))
                || ["+", ".", "?", ":"].contains(&self.word(at))
        };
        let is_the_next = |&at: &usize| {
            self.word_before(at) == ";"
                || self.word(at) == "}"
                || self.language.is_a_script() && self.begins_a_line(at) && !goes_on(at)
        };
        self.outermost(start..self.tokens.len())
            .skip(1)
            .find(is_the_next)
            .unwrap_or(self.tokens.len())
    }
}

#[cfg(test)]
mod tests {
    use crate::tester::source::source;

    #[test]
    fn an_if_has_its_branches_in_each_language() {
        for (name, text) in [
            ("a.c", "if (n == 1) f(a); else { g(b); } h();"),
            ("a.java", "if (n == 1) { f(a); } else if (n > 1) g(b); h();"),
            ("a.js", "if (n == 1) {\n f(a)\n} else\n g(b)\nh()"),
            ("a.py", "if n == 1:\n  f(a)\nelif n > 1: g(b)\nh()"),
            ("a.py", "if (n == 1): f(a)\nelse:\n  g(b)\nh()"),
        ] {
            let source = source(name, text);
            let found = source.if_at(0);
            let statements = |places| {
                Vec::from_iter(
                    source.statements(places).into_iter().map(|it| source.word(it.start)),
                )
            };
            assert_eq!(source.text_of(found.condition), "n == 1", "{text}");
            assert_eq!([found.then, found.otherwise].map(statements), [["f"], ["g"]], "{text}");
        }
    }
}
