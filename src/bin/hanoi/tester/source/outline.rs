//! A program's recursion: the one function that calls itself twice for fewer disks.

use std::collections::HashSet;

use super::Source;
use super::functions::{Call, Function};

/// The size and two pegs. With fewer, a function that calls itself twice is Fibonacci's.
const FEWEST_PARAMETERS: usize = 3;
const MOST_OVERLOADS: usize = 4;

/// Where a recursion's parts are written.
pub struct Outline<'a> {
    pub source: &'a Source,
    pub function: Function<'a>,
    /// The index of the parameter for the number of disks.
    pub size: usize,
    /// The calls for the smaller disks, as they follow each other.
    pub smaller_calls: [Call<'a>; 2],
    /// Calls such as `hanoi(1, a, b, c)`, which stand for the move.
    pub single_calls: Vec<Call<'a>>,
    /// The calls from outside the function.
    pub main_calls: Vec<Call<'a>>,
}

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
    pub fn all_in(source: &'a Source, callers: &[&'a Source]) -> Vec<Outline<'a>> {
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
        // A size that no call makes smaller is still compared with a number.
        let parameters = || function.parameters.iter().map(|it| it.name).enumerate();
        let is_made_smaller = |&(index, name): &(usize, &str)| {
            own_calls.iter().any(|it| it.argument(index) == [name, "-", "1"])
        };
        let is_compared = |&(_, name): &(usize, &str)| {
            let is_beside_a_number = |at: usize| {
                source.word(at + 2).parse::<u8>().is_ok()
                    && source.word(at + 1).starts_with(['=', '<', '>'])
            };
            source.places_of(name).any(|at| function.body.contains(&at) && is_beside_a_number(at))
        };
        let (size, _) =
            parameters().find(is_made_smaller).or_else(|| parameters().find(is_compared))?;
        let (single_calls, smaller_calls): (Vec<_>, Vec<_>) =
            own_calls.into_iter().partition(|call| call.argument(size) == ["1"]);
        let smaller_calls = smaller_calls.try_into().ok()?;
        Some(Outline { source, function, size, smaller_calls, single_calls, main_calls })
    }

    pub fn is_called(&self) -> bool {
        !self.main_calls.is_empty()
    }

    pub fn name_of(&self, parameter: usize) -> &'a str {
        self.function.parameters[parameter].name
    }

    /// Whether the token `at` this place stands between the two calls.
    pub fn is_between_the_calls(&self, at: usize) -> bool {
        (self.smaller_calls[0].places.end..self.smaller_calls[1].places.start).contains(&at)
    }
}
