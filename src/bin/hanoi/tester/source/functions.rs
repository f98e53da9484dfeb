//! The functions that a source defines, and its calls. A place is the index of a token.

use std::ops::Range;

use super::tokens::is_a_name;
use super::{Language, Source};

/// These stand before brackets as a function's name does, or before a call as its type would.
const KEYWORDS: [&str; 9] =
    ["if", "for", "while", "switch", "catch", "function", "return", "else", "do"];

/// In tokens: the most between a function's parameters and its `:`, as in `-> typing.List[int]`.
const LONGEST_ANNOTATION: usize = 16;
/// A learner who calls a function through a pointer has one or two.
const MOST_POINTERS: usize = 4;

#[derive(Clone)]
pub struct Function<'a> {
    pub name: &'a str,
    /// The place of that name.
    pub at: usize,
    /// Without Python's `self`, which no call passes.
    pub parameters: Vec<Parameter<'a>>,
    pub body: Range<usize>,
}

#[derive(Clone)]
pub struct Parameter<'a> {
    pub name: &'a str,
    /// With its type, if it has one.
    pub words: Vec<&'a str>,
    pub has_a_default: bool,
}

#[derive(Clone)]
pub struct Call<'a> {
    pub source: &'a Source,
    /// From its name to its closing bracket.
    pub places: Range<usize>,
    pub arguments: Vec<Range<usize>>,
}

impl Function<'_> {
    pub fn takes(&self, arguments: usize) -> bool {
        let needed = self.parameters.iter().filter(|it| !it.has_a_default).count();
        (needed..=self.parameters.len()).contains(&arguments)
    }
}

impl<'a> Call<'a> {
    /// The tokens of the argument with this `index`, without brackets around them all. There are none
    /// if it was left to its default.
    pub fn argument(&self, index: usize) -> Vec<&'a str> {
        let Some(places) = self.arguments.get(index) else { return Vec::new() };
        let is_in_brackets = self.source.word(places.start) == "("
            && self.source.tokens[places.start].closed_at == Some(places.end - 1);
        self.source.words(if is_in_brackets {
            places.start + 1..places.end - 1
        } else {
            places.clone()
        })
    }
}

impl Source {
    pub fn functions(&self) -> Vec<Function<'_>> {
        self.places_of("(").filter_map(|opening| self.function_at(opening)).collect()
    }

    pub fn has_a_main(&self) -> bool {
        self.functions().iter().any(|it| ["main", "_tmain"].contains(&it.name))
    }

    /// The innermost function whose body has the token `at` this place.
    pub fn function_around(&self, at: usize) -> Option<Function<'_>> {
        self.functions().into_iter().rfind(|it| it.body.contains(&at))
    }

    /// Also those through a pointer, as in `p = hanoi;` and `(*p)(n, a, b, c)`.
    pub fn calls_of(&self, name: &str) -> Vec<Call<'_>> {
        let is_assigned = |&at: &usize| at >= 2 && self.words(at - 1..at + 2) == ["=", name, ";"];
        let pointers =
            Vec::from_iter(self.places_of(name).filter(is_assigned).map(|at| self.word(at - 2)));
        let call = |at: usize| {
            let is_through_a_pointer =
                at >= 2 && self.words(at - 2..at + 2) == ["(", "*", self.word(at), ")"];
            let (start, opening) =
                if is_through_a_pointer { (at - 2, at + 2) } else { (at, at + 1) };
            let closing =
                self.tokens.get(opening)?.closed_at.filter(|_| self.word(opening) == "(")?;
            let is_a_call = self.function_at(opening).is_none() && !self.has_a_type_before(start);
            let arguments = self.between_commas(opening + 1..closing);
            is_a_call.then_some(Call { source: self, places: start..closing + 1, arguments })
        };
        let names = [name].into_iter().chain(pointers.into_iter().take(MOST_POINTERS));
        let mut places = Vec::from_iter(names.flat_map(|it| self.places_of(it)));
        places.sort_unstable();
        places.dedup();
        places.into_iter().filter_map(call).collect()
    }

    /// Whether the name `at` this place is declared there, as in `char from` and `void move(...)`.
    pub fn has_a_type_before(&self, at: usize) -> bool {
        let before = self.word_before(at);
        !self.language.is_a_script() && is_a_name(before) && !KEYWORDS.contains(&before)
    }

    /// The function whose parameters begin with the bracket at this place.
    fn function_at(&self, opening: usize) -> Option<Function<'_>> {
        let closing = self.tokens[opening].closed_at?;
        let at = self.name_before(opening)?;
        let body = match self.language {
            Language::Python if self.word_before(at) == "def" => {
                let colon = self
                    .outermost(opening..self.tokens.len())
                    .take(LONGEST_ANNOTATION)
                    .find(|&it| self.word(it) == ":")?;
                self.indented_after(at, colon)
            }
            Language::Python => return None,
            _ => self.body_after(at, closing)?,
        };
        let parameters = self.between_commas(opening + 1..closing).into_iter();
        let parameters = parameters.filter_map(|it| self.parameter(it));
        let parameters = parameters.filter(|it| !["self", "cls", "void"].contains(&it.name));
        Some(Function { name: self.word(at), at, parameters: parameters.collect(), body })
    }

    /// As in `hanoi(`, or in JavaScript's `hanoi = (` and `hanoi = function (`.
    fn name_before(&self, opening: usize) -> Option<usize> {
        let is_filler = |at: usize| {
            self.language == Language::JavaScript
                && ["=", "async", "function", "*"].contains(&self.word(at))
        };
        let at = (0..opening).rfind(|&at| !is_filler(at))?;
        (is_a_name(self.word(at)) && !KEYWORDS.contains(&self.word(at))).then_some(at)
    }

    fn body_after(&self, name_at: usize, closing: usize) -> Option<Range<usize>> {
        let mut at = closing + 1;
        if ["throws", "const"].contains(&self.word(at)) {
            at = (at..self.tokens.len()).find(|&it| ["{", ";"].contains(&self.word(it)))?;
        }
        let is_an_arrow = self.word(at) == "=>";
        at += usize::from(is_an_arrow);
        match self.word(at) {
            "{" => Some(at + 1..self.tokens[at].closed_at?),
            _ => is_an_arrow.then(|| self.indented_after(name_at, at - 1)),
        }
    }

    /// The tokens after the `header_end`, up to a line that is indented no more than the header.
    pub(super) fn indented_after(&self, name_at: usize, header_end: usize) -> Range<usize> {
        let next_line = |&at: &usize| {
            let line = self.tokens.get(at)?.line;
            Some(self.tokens.partition_point(|it| it.line <= line))
        };
        let indent = self.tokens[name_at].indent;
        let ends_it = |&at: &usize| self.tokens.get(at).is_none_or(|it| it.indent <= indent);
        let mut later_lines = std::iter::successors(next_line(&header_end), next_line);
        header_end + 1..later_lines.find(ends_it).unwrap_or(self.tokens.len())
    }

    pub fn begins_a_line(&self, at: usize) -> bool {
        at == 0 || self.tokens[at - 1].line < self.tokens[at].line
    }

    fn parameter(&self, places: Range<usize>) -> Option<Parameter<'_>> {
        let words = self.words(places.clone());
        let outside_brackets = self.outermost(places).map(|at| self.word(at));
        let declared = outside_brackets
            .take_while(|&word| word != "=" && (word != ":" || !self.language.is_a_script()));
        let name = declared.filter(|word| is_a_name(word)).last()?;
        Some(Parameter { name, has_a_default: words.contains(&"="), words })
    }

    /// Those of some `places` that are in no brackets.
    pub(super) fn outermost(&self, places: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.tokens.get(at)?.closed_at.unwrap_or(at) + 1);
        std::iter::successors(Some(places.start), next).take_while(move |&at| at < places.end)
    }

    fn between_commas(&self, places: Range<usize>) -> Vec<Range<usize>> {
        let commas = self.outermost(places.clone()).filter(|&at| self.word(at) == ",");
        let mut start = places.start;
        let parts =
            commas.chain([places.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::tester::source::source;

    #[test]
    fn a_function_is_found_with_its_parameters_and_its_calls() {
        for (name, text) in [
            (
                "a.c",
                "void 移(int, char *); void 移(int n, char *a) { if (n) 移(n - 1, a); } main() { 移(3, s); }",
            ),
            (
                "a.java",
                "class A { void 移(int n, int[] a) throws E { 移(n - 1, a); } { 移(3, s); } }",
            ),
            ("a.py", "def 移(self, n: int, a=f(1, 2)):\n    self.移(n - 1, a)\n移(3, s)"),
            ("a.js", "const 移 = (n, a) =>\n  移(n - 1, a)\n移(3, s)"),
            ("a.js", "var 移 = function (n, a) { 移(n - 1, a) }; 移(3, s)"),
        ] {
            let source = source(name, text);
            let (function, calls) = (&source.functions()[0], source.calls_of("移"));
            assert_eq!(Vec::from_iter(function.parameters.iter().map(|it| it.name)), ["n", "a"]);
            let found = calls
                .iter()
                .map(|it| (it.argument(0).concat(), function.body.contains(&it.places.start)));
            assert_eq!(
                Vec::from_iter(found),
                [("n-1".into(), true), ("3".into(), false)],
                "{text}"
            );
        }
    }
}
