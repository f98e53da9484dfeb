//! The calls that `--call` could make of a recursion, and whether a given one fits it.

use super::functions::{Function, Parameter};
use super::{Language, Outline, Source, is_one_slip_from};

/// Few files start their recursion from more than one function, and each try is a build.
const MOST_WRAPPERS: usize = 4;

impl Outline<'_> {
    /// Whether a `call` of this function has its size elsewhere, or another number of arguments.
    pub fn is_misfit(&self, call: &str) -> bool {
        let written = Source::new(self.source.path.clone(), call.replace("{n}", "the_size"));
        written.calls_of(self.function.name).iter().any(|call| {
            let mut all = 0..call.arguments.len();
            let size = all.find(|&index| call.argument(index) == ["the_size"]);
            !self.function.takes(call.arguments.len()) || size.is_some_and(|it| it != self.size)
        })
    }

    /// The recursion itself if nothing calls it, or else each function that starts it for a size and
    /// is not called. Where the file makes a call, that call counts.
    pub fn unmade_calls(&self) -> Vec<String> {
        if !self.is_called() {
            let direct =
                self.arguments().map(|it| format!("{}({it})", self.callee(&self.function)));
            return Vec::from_iter(direct);
        }
        let is_a_main = |name| name == "main" || is_one_slip_from(name, "main");
        let calls = self.main_calls.iter().take(MOST_WRAPPERS);
        calls
            .filter_map(|it| it.source.function_around(it.places.start))
            .filter(|it| {
                it.takes(1) && !is_a_main(it.name) && self.source.calls_of(it.name).is_empty()
            })
            .map(|it| format!("{}({{n}})", self.callee(&it)))
            .collect()
    }

    /// With an object before it, if it is a method in Python or C++. The caller for Java inherits it.
    fn callee(&self, function: &Function) -> String {
        let source = self.source;
        let class = source.places_of("class").take_while(|&at| at < function.at).last();
        let is_a_method = |&class: &usize| match source.language {
            Language::Python => source.word(function.at + 2) == "self",
            Language::Cpp | Language::JavaScript => {
                let opening = source.places_of("{").find(|&at| at > class);
                opening.and_then(|at| source.tokens[at].closed_at) > Some(function.at)
            }
            Language::C | Language::Java => false,
        };
        let new = if source.language == Language::JavaScript { "new " } else { "" };
        let object = class.filter(is_a_method).map(|at| format!("{new}{}().", source.word(at + 1)));
        object.unwrap_or_default() + function.name
    }

    fn arguments(&self) -> Option<String> {
        let parameters = &self.function.parameters;
        let mut arguments = vec![None; parameters.len()];
        arguments[self.size] = Some("{n}".to_owned());
        let likeliest = self.possible_roles().into_iter().min_by_key(|&it| self.wrong_lines(it))?;
        if let [Some(start), Some(spare), Some(goal)] = likeliest.parameters {
            let roles = [start, spare, goal];
            for (index, place) in roles.into_iter().zip(0..) {
                arguments[index] = Some(self.peg(&parameters[index], place));
            }
        } else {
            // Two pegs, whose sum gives the third: 6 less both for 1, 2, 3, and 3 less both for 0, 1, 2.
            let counts_from_one = self.source.words(self.function.body.clone()).contains(&"6");
            let ends = if counts_from_one { ["1", "3"] } else { ["0", "2"] };
            for (index, peg) in likeliest.parameters.into_iter().flatten().zip(ends) {
                arguments[index] = Some(peg.into());
            }
        }
        let given = arguments.iter().rposition(Option::is_some)? + 1;
        let arguments: Vec<String> = arguments.into_iter().take(given).collect::<Option<_>>()?;
        self.function.takes(given).then(|| arguments.join(", "))
    }

    /// The peg at this `place` from the left, as a value of the parameter's type.
    fn peg(&self, parameter: &Parameter, place: u8) -> String {
        let has = |words: &[&str]| parameter.words.iter().any(|it| words.contains(it));
        let letter = char::from(b'A' + place);
        if has(&["int", "long", "short", "Integer"]) {
            (place + 1).to_string()
        } else if has(&["String", "string", "*", "["]) && !self.source.language.is_a_script() {
            format!("\"{letter}\"")
        } else {
            format!("'{letter}'")
        }
    }
}
