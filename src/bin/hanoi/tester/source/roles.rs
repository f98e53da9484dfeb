//! Which parameter is the start, the spare peg and the goal, and which statements are the moves.

use std::ops::Range;

use regex::regex;

use super::{Call, Outline, Source, is_a_string};

/// The pegs are among a function's first parameters, whatever else it is handed.
const MOST_PARAMETERS: usize = 7;

/// The start, the spare peg and the goal, in that order.
#[derive(Clone, Copy)]
pub struct Roles<'a> {
    /// What the function calls each. A spare peg that it works out may be an expression.
    pub names: [&'a str; 3],
    /// The index of each one's parameter. A spare peg that is worked out has none.
    pub parameters: [Option<usize>; 3],
}

/// A statement that names two pegs, and so is likely to be a move.
#[derive(Clone)]
pub struct PegsNamed {
    pub statement: Range<usize>,
    /// The places of the two, as they follow each other.
    pub pegs: [usize; 2],
    /// The place of a third, which follows a word such as "via".
    pub spare: Option<usize>,
}

impl<'a> Roles<'a> {
    /// What the two calls should pass for each role.
    pub fn for_the_calls(self) -> [[&'a str; 3]; 2] {
        let [start, spare, goal] = self.names;
        [[start, goal, spare], [spare, start, goal]]
    }

    /// The arguments of a `call` that are not the `wanted` ones, each with what it should be.
    pub fn wrong_arguments<'w>(
        self,
        call: &Call,
        wanted: [&'w str; 3],
    ) -> Vec<(Range<usize>, &'w str)> {
        let arguments = self.parameters.map(|index| call.arguments.get(index?).cloned());
        let pairs =
            arguments.into_iter().zip(wanted).filter_map(|(places, peg)| Some((places?, peg)));
        let unspaced = |text: &str| text.replace(' ', "");
        pairs
            .filter(|(places, peg)| unspaced(call.source.text_of(places.clone())) != unspaced(peg))
            .collect()
    }
}

impl<'a> Outline<'a> {
    /// Each way to give the parameters their roles.
    pub fn possible_roles(&self) -> Vec<Roles<'a>> {
        let count = self.function.parameters.len().min(MOST_PARAMETERS);
        let others = || (0..count).filter(|&it| it != self.size);
        let mut all = Vec::new();
        for (start, goal) in others()
            .flat_map(|start| others().map(move |goal| (start, goal)))
            .filter(|(a, b)| a != b)
        {
            let with = |name, spare| Roles {
                names: [self.name_of(start), name, self.name_of(goal)],
                parameters: [Some(start), spare, Some(goal)],
            };
            let spares = others().filter(|it| ![start, goal].contains(it));
            all.extend(spares.map(|spare| with(self.name_of(spare), Some(spare))));
            all.extend(self.spare_worked_out([start, goal]).map(|name| with(name, None)));
        }
        all
    }

    /// As `6 - from - to`, which the calls pass for one of the two `ends`.
    fn spare_worked_out(&self, ends: [usize; 2]) -> Option<&'a str> {
        let passed = self
            .smaller_calls
            .iter()
            .flat_map(|call| ends.map(|it| call.arguments.get(it).cloned()));
        let is_a_parameter = |text: &str| self.function.parameters.iter().any(|it| it.name == text);
        passed
            .flatten()
            .map(|it| self.source.text_of(it))
            .find(|it| !is_a_parameter(it) && !is_a_fixed_peg(it))
    }

    /// How many of its calls and moves would be wrong with these `roles`.
    pub fn wrong_lines(&self, roles: Roles<'a>) -> usize {
        let calls = self.smaller_calls.iter().zip(roles.for_the_calls());
        let is_astray = |it: &&PegsNamed| {
            it.pegs.map(|at| self.source.word(at)) != [roles.names[0], roles.names[2]]
        };
        calls.filter(|(call, pegs)| !roles.wrong_arguments(call, *pegs).is_empty()).count()
            + self.moves(roles).iter().filter(is_astray).count()
    }

    /// The statements that name two pegs outside the function's calls to itself.
    pub fn moves(&self, roles: Roles) -> Vec<PegsNamed> {
        let is_in_a_call = |at: usize| {
            self.smaller_calls.iter().chain(&self.single_calls).any(|it| it.places.contains(&at))
        };
        self.source.naming_two_of(&roles.names, self.function.body.clone(), is_in_a_call)
    }
}

impl Source {
    /// The statements of a `body` that name two of these `pegs`, at places that are not `left_out`. A
    /// name in quotes counts where a parameter is lacking, as when `'A'` is typed for `a`.
    pub fn naming_two_of(
        &self,
        pegs: &[&str],
        body: Range<usize>,
        is_left_out: impl Fn(usize) -> bool,
    ) -> Vec<PegsNamed> {
        let is_a_use = |&at: &usize| {
            let is_in_a_sum = self.word_before(at) == "-";
            !is_left_out(at)
                && !is_in_a_sum
                && self.word_before(at) != "."
                && !self.has_a_type_before(at)
                && self.word(at + 1) != "="
        };
        let of_a_statement = |statement: Range<usize>| {
            let follows_via = |&at: &usize| {
                let label =
                    (at.saturating_sub(2)..at).map(|it| self.word(it)).find(|it| is_a_string(it));
                pegs.contains(&self.word(at))
                    && label.is_some_and(|it| regex!("(?:via|using|借助|通过).{0,6}$").is_match(it))
            };
            let spare = statement.clone().find(follows_via);
            let named = |is_a_peg: &dyn Fn(&str) -> bool| {
                let places = statement
                    .clone()
                    .filter(|&at| is_a_peg(self.word(at)) && Some(at) != spare)
                    .filter(is_a_use);
                <[usize; 2]>::try_from(Vec::from_iter(places)).ok()
            };
            let found = named(&|it| pegs.contains(&it))
                .or_else(|| named(&|it| pegs.contains(&it) || is_a_fixed_peg(it)));
            Some(PegsNamed { pegs: found?, spare, statement })
        };
        self.statements(body).into_iter().filter_map(of_a_statement).collect()
    }
}

fn is_a_fixed_peg(word: &str) -> bool {
    is_a_string(word)
        && matches!(word.replace(' ', "").as_bytes(), [_, name, _] if name.is_ascii_alphanumeric())
}
