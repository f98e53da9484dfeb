//! A program's recursion: the one function that calls itself twice for fewer disks.

use std::collections::HashSet;
use std::ops::Range;

use super::Source;
use super::functions::{Call, Function};
use super::tokens::is_a_string;

/// The size and two pegs. With fewer, a function that calls itself twice is Fibonacci's.
const FEWEST_PARAMETERS: usize = 3;
const MOST_OVERLOADS: usize = 4;

/// Where a recursion's parts are written.
pub struct Outline<'a> {
    pub(super) source: &'a Source,
    pub(super) function: Function<'a>,
    /// The index of the parameter for the number of disks.
    pub(super) size: usize,
    /// The calls for the smaller disks, as they follow each other.
    pub(super) smaller_calls: [Call<'a>; 2],
    /// Calls such as `hanoi(1, a, b, c)`, which stand for the move.
    pub(super) single_calls: Vec<Call<'a>>,
    /// The calls from outside the function.
    pub(super) main_calls: Vec<Call<'a>>,
}

/// The indices of the parameters for the start, the spare peg and the goal.
pub(super) type Roles = [usize; 3];

impl<'a> Outline<'a> {
    /// That of the only recursion among the `sources`, or of the only one that is called.
    pub fn of(sources: &[&'a Source]) -> Option<Outline<'a>> {
        let mut all = Vec::from_iter(sources.iter().flat_map(|it| Outline::all_in(it, sources)));
        if all.len() > 1 {
            all.retain(Outline::is_called);
        }
        all.pop().filter(|_| all.is_empty())
    }

    /// Each recursion in one `source`, with the calls that any of the `callers` makes to it.
    pub(super) fn all_in(source: &'a Source, callers: &[&'a Source]) -> Vec<Outline<'a>> {
        let names_itself =
            |it: &Function| source.places_of(it.name).any(|at| it.body.contains(&at));
        let mut seen = HashSet::new();
        let functions =
            source.functions().into_iter().filter(|it| it.parameters.len() >= FEWEST_PARAMETERS);
        // Only a few overloads of one name are looked at, since each has to go through all its calls.
        let mut is_new =
            |it: &Function<'a>| (0..MOST_OVERLOADS).any(|number| seen.insert((it.name, number)));
        let recursions = functions.filter(|it| is_new(it) && names_itself(it));
        recursions.filter_map(|it| Outline::new(source, it, callers)).collect()
    }

    fn new(source: &'a Source, function: Function<'a>, callers: &[&'a Source]) -> Option<Self> {
        let calls = callers.iter().flat_map(|it| it.calls_of(function.name));
        let is_inside =
            |it: &Call| it.source.path == source.path && function.body.contains(&it.places.start);
        let (own_calls, main_calls): (Vec<_>, Vec<_>) =
            calls.filter(|it| function.takes(it.arguments.len())).partition(is_inside);
        let size = (0..function.parameters.len()).find(|&index| {
            let one_less = [function.parameters[index].name, "-", "1"];
            own_calls.iter().any(|call| call.argument(index) == one_less)
        })?;
        let (single_calls, smaller_calls): (Vec<_>, Vec<_>) =
            own_calls.into_iter().partition(|call| call.argument(size) == ["1"]);
        let smaller_calls = smaller_calls.try_into().ok()?;
        Some(Outline { source, function, size, smaller_calls, single_calls, main_calls })
    }

    pub fn is_called(&self) -> bool {
        !self.main_calls.is_empty()
    }

    pub(super) fn name_of(&self, parameter: usize) -> &'a str {
        self.function.parameters[parameter].name
    }

    /// Each way to give three of the parameters their roles.
    pub(super) fn possible_roles(&self) -> Vec<Roles> {
        let is_a_peg = |argument: Vec<&str>| match argument[..] {
            [word] => {
                is_a_fixed_peg(word) || self.function.parameters.iter().any(|it| it.name == word)
            }
            _ => false,
        };
        let takes_a_peg = |&index: &usize| {
            index != self.size && self.smaller_calls.iter().all(|it| is_a_peg(it.argument(index)))
        };
        let pegs = Vec::from_iter((0..self.function.parameters.len()).filter(takes_a_peg));
        let mut all = Vec::new();
        for &start in &pegs {
            for &spare in pegs.iter().filter(|&&it| it != start) {
                let goals = pegs.iter().filter(|&&it| it != start && it != spare);
                all.extend(goals.map(|&goal| [start, spare, goal]));
            }
        }
        all
    }

    /// What the two calls should pass for the start, the spare peg and the goal.
    pub(super) fn right_pegs(&self, roles: Roles) -> [[&'a str; 3]; 2] {
        let [start, spare, goal] = roles.map(|it| self.name_of(it));
        [[start, goal, spare], [spare, start, goal]]
    }

    /// The function's statements, without its calls to itself.
    pub(super) fn other_statements(&self) -> Vec<Range<usize>> {
        let Outline { source, function, .. } = self;
        let own_calls = || self.smaller_calls.iter().chain(&self.single_calls);
        let mut statements = Vec::new();
        let (mut start, mut open_until) = (function.body.start, 0);
        for at in function.body.clone() {
            let is_a_break = [";", "{", "}"].contains(&source.word(at))
                || own_calls().any(|it| it.places.contains(&at));
            let follows_a_line_break =
                source.language.is_a_script() && source.begins_a_line(at) && at > open_until;
            if is_a_break || follows_a_line_break {
                statements.push(start..at);
                start = at + usize::from(is_a_break);
            }
            if source.word(at) == "(" {
                open_until = open_until.max(source.tokens[at].closed_at.unwrap_or(0));
            }
        }
        statements.push(start..function.body.end);
        statements
    }
}

/// As when `'A'` is typed for `a`.
pub(super) fn is_a_fixed_peg(word: &str) -> bool {
    is_a_string(word)
        && matches!(word.replace(' ', "").as_bytes(), [_, name, _] if name.is_ascii_alphanumeric())
}
