//! Changes that may mend a recursion. Only a run can show that one does.

use std::ops::Range;

use hanoi::check::{Argument, Recursion, RecursionPart};

use super::functions::Call;
use super::outline::{Roles, is_a_fixed_peg};
use super::{Edit, Outline, Source};

/// More wrong lines are a new program, and no slip.
const MOST_LINES: usize = 3;
const CALLS: [RecursionPart; 2] = [RecursionPart::FirstCall, RecursionPart::SecondCall];

pub type Change<'a> = (&'a Source, Edit);

/// What to change in one statement.
#[derive(Clone)]
pub struct Mend<'a> {
    pub part: RecursionPart,
    pub changes: Vec<Change<'a>>,
}

/// The statements to change together.
pub type Candidate<'a> = Vec<Mend<'a>>;

impl<'a> Outline<'a> {
    /// For a `recursion` that prints what the program does. The smallest change comes first, and
    /// none touches a part that is not blamed.
    pub fn candidates_for(&self, recursion: &Recursion) -> Vec<Candidate<'a>> {
        let blamed = Vec::from_iter(recursion.mistakes().into_iter().map(|(part, _)| part));
        // Output cannot show whether one disk has a move of its own, or is moved like the others.
        let is_blamed = |part: RecursionPart| {
            let covers_one_disk = part == RecursionPart::BaseCase && recursion.base_case.at == 0;
            blamed.contains(&part) || covers_one_disk && blamed.contains(&RecursionPart::Move)
        };
        if self.possible_roles().is_empty() {
            return self.exchanges_in_one_call(&blamed);
        }
        let mut ranked = Vec::new();
        for roles in self.possible_roles() {
            let mut calls = self.mends_of_the_calls(roles);
            if !calls.iter().all(|it| is_blamed(it.part)) {
                continue;
            }
            calls.extend(self.mend_of_the_main_call(roles, recursion));
            let (moves, left_alone): (Vec<_>, Vec<_>) =
                self.mends_of_the_moves(roles).into_iter().partition(|it| is_blamed(it.part));
            let stops = self.mends_of_the_stop().into_iter().filter(|it| blamed.contains(&it.part));
            let stops = Vec::from_iter([None].into_iter().chain(stops.map(Some)));
            for some_moves in subsets(&moves) {
                // Roles under which a statement stays wrong are less likely to be the author's.
                let unmended = left_alone.len() + moves.len() - some_moves.len();
                for stop in &stops {
                    ranked.push((unmended, [&calls, &some_moves, stop.as_slice()].concat()));
                }
            }
        }
        ranked.retain(|(_, it)| (1..=MOST_LINES).contains(&it.len()) && mends_all(&blamed, it));
        ranked.sort_by_key(|(unmended, it)| (it.len(), *unmended));
        ranked.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// For a function that works its spare peg out, and so has no parameter for that role.
    fn exchanges_in_one_call(&self, blamed: &[RecursionPart]) -> Vec<Candidate<'a>> {
        let Some((call, part)) =
            self.smaller_calls.iter().zip(CALLS).find(|(_, part)| blamed == [*part])
        else {
            return Vec::new();
        };
        let others = call.arguments.iter().enumerate().filter(|(index, _)| *index != self.size);
        let others = Vec::from_iter(others.map(|(_, it)| it.clone()));
        let exchanged = |two: &[Range<usize>]| {
            let texts = [&two[1], &two[0]].map(|it| self.source.text_of(it.clone()));
            Some(vec![mend(part, self.source, two.iter().cloned().zip(texts))?])
        };
        others.windows(2).filter_map(exchanged).collect()
    }

    /// For moves that are right, but for another number of disks.
    pub fn candidates_for_another_size(&self) -> Vec<Candidate<'a>> {
        match self.without_an_offset() {
            Some(change) => {
                vec![vec![Mend { part: RecursionPart::MainCall, changes: vec![change] }]]
            }
            None => self.mends_of_the_stop().into_iter().map(|it| vec![it]).collect(),
        }
    }

    /// For a recursion that goes too deep or not deep enough, which leaves its pegs as they are.
    pub fn candidates_for_its_depth(&self) -> Vec<Candidate<'a>> {
        let one_less = [self.name_of(self.size), "-", "1"];
        let Some(wrong) =
            self.smaller_calls.iter().position(|it| it.argument(self.size) != one_less)
        else {
            return self.candidates_for_another_size();
        };
        let [wrong_size, right_size] =
            [wrong, 1 - wrong].map(|it| self.smaller_calls[it].arguments.get(self.size).cloned());
        let mend = |(wrong_size, right_size)| {
            let edit = self.source.replacing(wrong_size, self.source.text_of(right_size));
            vec![Mend { part: CALLS[wrong], changes: vec![(self.source, edit)] }]
        };
        wrong_size.zip(right_size).map(mend).into_iter().collect()
    }

    pub(super) fn mends_of_the_calls(&self, roles: Roles) -> Vec<Mend<'a>> {
        let calls = self.smaller_calls.iter().zip(self.right_pegs(roles)).zip(CALLS);
        calls.filter_map(|((call, pegs), part)| mend_of_a_call(part, call, roles, pegs)).collect()
    }

    /// The main call has the right pegs in the wrong places, and the diagnosis says where each is.
    fn mend_of_the_main_call(&self, roles: Roles, recursion: &Recursion) -> Option<Mend<'a>> {
        let [call] = &self.main_calls[..] else { return None };
        let text_for = |role: Argument| {
            let now_in = recursion.main_call.iter().position(|&it| it == role)?;
            Some(call.source.text_of(call.arguments.get(roles[now_in])?.clone()))
        };
        let pegs =
            [text_for(Argument::Start)?, text_for(Argument::Spare)?, text_for(Argument::Goal)?];
        mend_of_a_call(RecursionPart::MainCall, call, roles, pegs)
    }

    /// A move is a statement that names two pegs, or a call for one disk.
    fn mends_of_the_moves(&self, roles: Roles) -> Vec<Mend<'a>> {
        let (source, pegs) = (self.source, roles.map(|it| self.name_of(it)));
        let [first_call, second_call] = &self.smaller_calls;
        let part_at =
            |at: usize| match (first_call.places.end..second_call.places.start).contains(&at) {
                true => RecursionPart::Move,
                false => RecursionPart::BaseCase,
            };
        let is_a_peg = |&at: &usize| {
            let is_a_use = source.word_before(at) != "."
                && !source.has_a_type_before(at)
                && source.word(at + 1) != "=";
            pegs.contains(&source.word(at)) && is_a_use || is_a_fixed_peg(source.word(at))
        };
        let of_a_statement = |statement: Range<usize>| {
            let [from, to] = Vec::from_iter(statement.filter(is_a_peg))[..] else { return None };
            mend(part_at(from), source, [(from..from + 1, pegs[0]), (to..to + 1, pegs[2])])
        };
        let of_a_call = |call: &Call<'a>| {
            // One disk needs no spare peg, so any may stand for it.
            let has_its_ends = [0, 2].iter().all(|&end| call.argument(roles[end]) == [pegs[end]]);
            if has_its_ends {
                None
            } else {
                mend_of_a_call(part_at(call.places.start), call, roles, pegs)
            }
        };
        let statements = self.other_statements().into_iter().filter_map(of_a_statement);
        statements.chain(self.single_calls.iter().filter_map(of_a_call)).collect()
    }

    /// Each other way to write a comparison such as `n == 1`. The likeliest comes first.
    fn mends_of_the_stop(&self) -> Vec<Mend<'a>> {
        let (source, size) = (self.source, self.name_of(self.size));
        let mut mends = Vec::new();
        for at in self.function.body.clone() {
            let (operator, number_at) = match source.words(at..at + 3)[..] {
                [name, operator, "0" | "1" | "2" | "3"] if name == size => (operator, at + 2),
                ["0" | "1" | "2" | "3", operator, name] if name == size => (operator, at),
                _ => continue,
            };
            let (numbers, other_operator): (&[&str], _) = match operator {
                "==" | "===" | "<=" | ">" => (&["1", "0"], None),
                "<" | ">=" => (&["2", "1"], None),
                "!=" => (&["1", "0"], Some("==")),
                "!==" => (&["1", "0"], Some("===")),
                "=" => (&[], Some("==")),
                _ => continue,
            };
            let new_numbers = numbers.iter().map(|&new| (number_at..number_at + 1, new));
            let new_operator = other_operator.map(|new| (at + 1..at + 2, new));
            let edits = new_operator.into_iter().chain(new_numbers);
            mends.extend(edits.filter_map(|edit| mend(RecursionPart::BaseCase, source, [edit])));
        }
        mends
    }
}

fn mend_of_a_call<'a>(
    part: RecursionPart,
    call: &Call<'a>,
    roles: Roles,
    pegs: [&str; 3],
) -> Option<Mend<'a>> {
    let arguments = roles.map(|index| call.arguments.get(index).cloned());
    mend(
        part,
        call.source,
        arguments.into_iter().zip(pegs).filter_map(|(places, peg)| Some((places?, peg))),
    )
}

/// `None` if each of the `wanted` texts is there already.
fn mend<'a, 'b>(
    part: RecursionPart,
    source: &'a Source,
    wanted: impl IntoIterator<Item = (Range<usize>, &'b str)>,
) -> Option<Mend<'a>> {
    let different =
        wanted.into_iter().filter(|(places, new)| source.text_of(places.clone()) != *new);
    let changes =
        Vec::from_iter(different.map(|(places, new)| (source, source.replacing(places, new))));
    (!changes.is_empty()).then_some(Mend { part, changes })
}

/// Whether a candidate changes each part that is `blamed`. One statement may make all the moves.
fn mends_all(blamed: &[RecursionPart], candidate: &[Mend]) -> bool {
    let is_a_move = |part| matches!(part, RecursionPart::BaseCase | RecursionPart::Move);
    let is_mended = |&part: &RecursionPart| {
        candidate.iter().any(|it| it.part == part || is_a_move(it.part) && is_a_move(part))
    };
    blamed.iter().all(is_mended)
}

/// Those of up to [`MOST_LINES`] items, the empty one included.
fn subsets<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let mut all = vec![Vec::new()];
    for item in items.iter().take(2 * MOST_LINES) {
        let open = all.iter().filter(|it| it.len() < MOST_LINES);
        all.extend(Vec::from_iter(open.map(|it| [&it[..], std::slice::from_ref(item)].concat())));
    }
    all
}
