//! Pegs that are exchanged, repeated or in quotes: in a call, in a move, or where a move is printed.

use std::ops::Range;

use hanoi::check::RecursionPart;

use super::{CALLS, Mend, Recursion};
use crate::tester::source::{Call, Function, PegsNamed, is_a_string};
use crate::words::{self, say};

pub fn of_the_calls<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let calls = it.outline.smaller_calls.iter().zip(it.roles.for_the_calls()).zip(CALLS);
    let mend = |((call, pegs), part): ((&Call, [&str; 3]), _)| {
        let says = |from, to| say!("{}应该把上面的盘子从{from}移到{to}。", words::part(part); "The {} should take the smaller disks from {from} to {to}.", words::part(part));
        with_pegs(
            it,
            part,
            says(with_its_role(it, pegs[0]), with_its_role(it, pegs[2])),
            it.roles.wrong_arguments(call, pegs),
        )
    };
    calls.filter_map(mend).collect()
}

/// A move is a statement that names two pegs, or a call for one disk.
pub fn of_the_moves<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, [start, spare, goal]) = (it.outline.source, it.roles.names);
    let mend = |at: usize, wrong| {
        let (from, to) = (with_its_role(it, start), with_its_role(it, goal));
        let (part, why) = match it.outline.is_between_the_calls(at) {
            true => (
                RecursionPart::Move,
                say!("两次调用之间，最大的盘子应该从{from}移到{to}。"; "Between the calls, the largest disk should go from {from} to {to}."),
            ),
            false => (
                RecursionPart::BaseCase,
                say!("只剩一个盘子时，它应该从{from}直接移到{to}。"; "In the base case, the one disk should go straight from {from} to {to}."),
            ),
        };
        with_pegs(it, part, why, wrong)
    };
    let of_a_statement = |named: &PegsNamed| {
        let pairs = named.pegs.into_iter().zip([start, goal]).chain(named.spare.zip(Some(spare)));
        let pairs = pairs.filter(|&(at, peg)| source.word(at) != peg);
        mend(named.pegs[0], pairs.map(|(at, peg)| (at..at + 1, peg)).collect())
    };
    let of_a_call = |call: &Call| {
        let wrong = it.roles.wrong_arguments(call, it.roles.names);
        // One disk needs no spare peg, so any may stand for it.
        wrong
            .iter()
            .any(|(_, peg)| [start, goal].contains(peg))
            .then(|| mend(call.places.start, wrong))?
    };
    // A helper may take the goal first, if every move hands it the goal first.
    let is_backwards = |named: &PegsNamed| named.pegs.map(|at| source.word(at)) == [goal, start];
    let of_the_helper = of_a_helper(it);
    if of_the_helper.is_some() && it.moves.iter().all(is_backwards) {
        return Vec::new();
    }
    let calls = it.outline.single_calls.iter().filter_map(of_a_call);
    it.moves.iter().filter_map(of_a_statement).chain(calls).chain(of_the_helper).collect()
}

/// The function that a move calls, and that call.
pub fn helper<'a>(it: &Recursion<'a, '_>) -> Option<(Function<'a>, Call<'a>)> {
    let (source, the_move) = (it.outline.source, it.moves.last()?);
    let is_named =
        |function: &Function| source.words(the_move.statement.clone()).contains(&function.name);
    let others = source.functions().into_iter().filter(|other| other.at != it.outline.function.at);
    others.filter(is_named).find_map(|function| {
        let mut calls = source.calls_of(function.name).into_iter();
        let call = calls.find(|call| the_move.pegs.iter().all(|at| call.places.contains(at)))?;
        function.takes(call.arguments.len()).then_some((function, call))
    })
}

fn of_a_helper<'a>(it: &Recursion<'a, '_>) -> Option<Mend<'a>> {
    let (source, (function, call)) = (it.outline.source, helper(it)?);
    let parameter =
        |at| Some(function.parameters[call.arguments.iter().position(|it| it.contains(&at))?].name);
    let [from, to] = it.moves.last()?.pegs.map(parameter);
    let (ends, name) = ([from?, to?], function.name);
    // Any earlier one is likely to carry a disk from one stack to another.
    let printing = source.naming_two_of(&ends, function.body.clone(), |_| false).pop()?;
    let wrong = printing.pegs.into_iter().zip(ends).filter(|&(at, peg)| source.word(at) != peg);
    let [from, to] = ends;
    let why = say!(
        "{name} 应该先输出盘子离开的柱子（{from}），再输出它到达的柱子（{to}）。";
        "{name} should print first the peg that the disk leaves ({from}), and then the peg that it reaches ({to})."
    );
    with_pegs(it, RecursionPart::Move, why, wrong.map(|(at, peg)| (at..at + 1, peg)).collect())
}

/// `None` if no peg is `wrong`.
fn with_pegs<'a>(
    it: &Recursion<'a, '_>,
    part: RecursionPart,
    mut why: String,
    wrong: Vec<(Range<usize>, &str)>,
) -> Option<Mend<'a>> {
    let source = it.outline.source;
    if wrong.iter().any(|(places, _)| is_a_string(source.word(places.start))) {
        why += &say!(
            "带引号的名称永远指同一根柱子，而柱子的作用每次调用都在变，所以要写函数的参数。";
            " A name in quotes is always the same peg, but a peg's role changes with each call. So it has to be a parameter."
        );
    }
    (!wrong.is_empty()).then(|| {
        it.mend(part, why, wrong.into_iter().map(|(places, peg)| source.replacing(places, peg)))
    })
}

/// As in `the spare peg (b)`.
fn with_its_role(it: &Recursion, name: &str) -> String {
    match it.roles.names.iter().position(|it| *it == name) {
        Some(0) => say!("起点（{name}）"; "the start ({name})"),
        Some(1) => say!("中转柱（{name}）"; "the spare peg ({name})"),
        _ => say!("目标（{name}）"; "the goal ({name})"),
    }
}
