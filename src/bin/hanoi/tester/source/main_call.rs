//! Where the number of disks comes from that a program passes to its recursion.

use std::ops::Range;

use hanoi::puzzle::Disk;
use regex::regex;

use super::functions::Call;
use super::tokens::is_a_name;
use super::{Change, Outline, Source};

/// A number is followed through so many names that only hand it on, as in `n = DISKS` or `solve(n)`.
const MOST_NAMES: usize = 4;

/// A number of disks that is written into a program.
pub struct FixedSize<'a> {
    pub disks: Disk,
    source: &'a Source,
    /// The place of that number.
    at: usize,
}

impl<'a> FixedSize<'a> {
    fn at(source: &'a Source, at: usize) -> Option<FixedSize<'a>> {
        Some(FixedSize { disks: source.word(at).parse().ok().filter(|&it| it > 0)?, source, at })
    }

    pub fn changed_to(&self, disks: Disk) -> Change<'a> {
        (self.source, self.source.replacing(self.at..self.at + 1, &disks.to_string()))
    }
}

impl<'a> Outline<'a> {
    pub fn only_main_call(&self) -> Option<&Call<'a>> {
        if let [only] = &self.main_calls[..] { Some(only) } else { None }
    }

    /// The size that its one main call passes, if nothing can change that.
    pub fn fixed_size(&self) -> Option<FixedSize<'a>> {
        let call = self.only_main_call()?;
        self.number_in(call.source, call.arguments.get(self.size)?.clone(), MOST_NAMES)
    }

    /// The number that a `value` is, or that it gets through at most so many `names`.
    fn number_in(
        &self,
        source: &'a Source,
        value: Range<usize>,
        names: usize,
    ) -> Option<FixedSize<'a>> {
        let name = match source.words(value.clone())[..] {
            // `n - 1` still says that there are `n` disks.
            [name] | [name, "+" | "-", "1"] if is_a_name(name) => name,
            [_] => return FixedSize::at(source, value.start),
            _ => return None,
        };
        let (writes, names_left) = (self.writes_to(name, source), names.checked_sub(1)?);
        if let Some(wrapper) = source.function_around(value.start)
            && let Some(index) = wrapper.parameters.iter().position(|it| it.name == name)
        {
            let [only] = &source.calls_of(wrapper.name)[..] else { return None };
            let is_changed = writes.iter().any(|it| wrapper.body.contains(it));
            let passed = only.arguments.get(index).filter(|_| !is_changed)?;
            return self.number_in(source, passed.clone(), names_left);
        }
        let [only] = writes[..] else { return None };
        self.number_in(source, value_given(source, only), names_left)
    }

    /// The places outside the recursion where a variable gets a value, in any way.
    fn writes_to(&self, name: &str, source: &Source) -> Vec<usize> {
        let is_written = |&at: &usize| {
            ["&", ">>", "++", "--", "define"].contains(&source.word_before(at))
                || ["=", "+=", "-=", "*=", "++", "--", "in", "of"].contains(&source.word(at + 1))
                || source.begins_a_line(at) && [":", ","].contains(&source.word(at + 1))
        };
        let is_outside =
            |at: &usize| source.path != self.source.path || !self.function.body.contains(at);
        source.places_of(name).filter(is_outside).filter(is_written).collect()
    }

    /// The edit that takes a `+ 1` or a `- 1` from the size that the main call passes.
    pub fn without_an_offset(&self) -> Option<Change<'a>> {
        let call = self.only_main_call()?;
        let (source, argument) = (call.source, call.arguments.get(self.size)?.clone());
        let writes = self.writes_to(source.word(argument.start), source).into_iter();
        let mut values = [argument].into_iter().chain(writes.map(|at| value_given(source, at)));
        let value =
            values.find(|it| matches!(source.words(it.clone())[..], [_, .., "+" | "-", "1"]))?;
        let kept = source.text_of(value.start..value.end - 2);
        Some((source, source.replacing(value, kept)))
    }

    /// Whether a number is read on the way to its main call. Waiting for a key reads none.
    pub fn asks_for_a_number(&self) -> bool {
        let Some(Call { source, places, .. }) = self.only_main_call() else { return false };
        let reads_a_number = |at: usize| match source.words(at..at + 3)[..] {
            ["scanf" | "scanf_s", "(", format] => regex!("%[hl]*[dui]").is_match(format),
            ["cin", ">>", name] => is_declared_as_a_number(source, name),
            ["int" | "eval", "(", "input"] | [".", "nextInt" | "parseInt", "("] => true,
            ["Number" | "parseInt", "(", _] | ["readFileSync", "(", _] => true,
            _ => false,
        };
        (0..places.end).any(reads_a_number)
    }
}

/// What follows a name in `n = 4`, `n: int = 4` or `#define N 4`, to the end of its statement.
fn value_given(source: &Source, name_at: usize) -> Range<usize> {
    let start = match source.words(name_at + 1..name_at + 4)[..] {
        ["=", ..] => name_at + 2,
        [":", _, "="] => name_at + 4,
        _ if source.word_before(name_at) == "define" => name_at + 1,
        _ => return name_at..name_at,
    };
    let all_after = start..source.places().end.max(start);
    let ends_it = |&at: &usize| {
        [";", ",", "}"].contains(&source.word(at)) || at > start && source.begins_a_line(at)
    };
    start..all_after.clone().find(ends_it).unwrap_or(all_after.end)
}

fn is_declared_as_a_number(source: &Source, name: &str) -> bool {
    let Some(first_use) = source.places_of(name).next() else { return false };
    let before = (0..first_use).rev().map(|at| source.word(at));
    before
        .take_while(|it| ![";", "{", "}", "("].contains(it))
        .any(|it| ["int", "long", "short"].contains(&it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tester::source::source;

    const PYTHON: &str = "def h(n, a, b, c):\n  h(n - 1, a, c, b)\n  h(n - 1, b, a, c)\n";
    const C: &str =
        "void h(int n, int a, int b, int c) { h(n - 1, a, c, b); h(n - 1, b, a, c); }\n";

    #[test]
    fn a_size_is_fixed_only_if_nothing_can_change_it() {
        for (name, main, expected) in [
            ("a.py", "h(4, 1, 2, 3)", Some(4)),
            ("a.py", "n: int = 5\nh(n, 1, 2, 3)", Some(5)),
            ("a.py", "def run(k): h(k, 1, 2, 3)\nrun(6)", Some(6)),
            ("a.py", "def run(k=3): h(k, 1, 2, 3)\nrun(int(input()))", None),
            ("a.py", "n = 3\nn = int(input())\nh(n, 1, 2, 3)", None),
            ("a.py", "n = 3\nn, a = input().split()\nh(n, 1, 2, 3)", None),
            ("a.py", "h(3, 1, 2, 3)\nh(4, 1, 2, 3)", None),
            ("a.c", "#define N 64\nint main() { h(N, 1, 2, 3); }", Some(64)),
            ("a.c", "#define N 9\nint main() { int n; n = N; h(n, 1, 2, 3); }", Some(9)),
            ("a.c", "int main() { int n = 3; scanf(\"%d\", &n); h(n, 1, 2, 3); }", None),
            ("a.c", "int main() { for (int n = 1; n < 5; n++) h(n, 1, 2, 3); }", None),
            ("a.c", "int main() { int n = 2 * 3; h(n, 1, 2, 3); }", None),
        ] {
            let source = source(name, &[if name == "a.c" { C } else { PYTHON }, main].concat());
            let outline = Outline::of(&[&source]).unwrap();
            assert_eq!(outline.fixed_size().map(|it| it.disks), expected, "{main}");
        }
    }
}
