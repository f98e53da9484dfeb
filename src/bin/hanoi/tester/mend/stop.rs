//! The base case: when the recursion stops, and whether it returns there.

use hanoi::check::RecursionPart::BaseCase;

use super::{Mend, Recursion, lines};
use crate::cause::Slip;
use crate::tester::source::{If, Language};
use crate::words::say;

/// A branch with so many moves spells out the solution for two disks, and is no base case.
const MOVES_OF_A_SPECIAL_CASE: usize = 3;
const OPERATORS: [&str; 8] = ["==", ">", "<=", ">=", "<", "!=", "===", "!=="];
const WAYS_OUT: [&str; 4] = ["return", "raise", "throw", "exit"];

/// An `if` that tests the size.
struct Guard<'a> {
    branches: If,
    test: Test<'a>,
    /// Whether it holds the recursion, as `if n > 0` does. Otherwise it holds the base case.
    holds_the_calls: bool,
    /// Whether a disk is moved where it stops the recursion.
    moves_a_disk: bool,
}

/// As in `n == 1`.
#[derive(Clone, Copy)]
struct Test<'a> {
    operator: &'a str,
    number: u32,
}

impl Test<'_> {
    fn holds_for(self, size: u32) -> bool {
        match self.operator {
            "==" | "===" => size == self.number,
            "!=" | "!==" => size != self.number,
            "<" => size < self.number,
            "<=" => size <= self.number,
            ">" => size > self.number,
            ">=" => size >= self.number,
            // An assignment has the value that it assigns.
            _ => self.number != 0,
        }
    }
}

impl Guard<'_> {
    fn stops(&self, size: u32) -> bool {
        self.test.holds_for(size) != self.holds_the_calls
    }
}

/// `None` if the size is tested in a way that is not understood.
fn guards<'a>(it: &Recursion<'a, '_>) -> Option<Vec<Guard<'a>>> {
    let (source, size, body) = (it.outline.source, it.size(), it.outline.function.body.clone());
    let (statements, mut guards) = (source.statements(body.clone()), Vec::new());
    for at in body.clone().filter(|&at| ["if", "elif"].contains(&source.word(at))) {
        let branches = source.if_at(at);
        let test = match source.words(branches.condition.clone())[..] {
            ref words if !words.contains(&size) => continue,
            [_] => Test { operator: "!=", number: 0 },
            ["!" | "not", _] => Test { operator: "==", number: 0 },
            [name, operator, number] if name == size => {
                Test { operator, number: number.parse().ok()? }
            }
            [number, operator @ ("==" | "===" | "!="), _] => {
                Test { operator, number: number.parse().ok()? }
            }
            _ => return None,
        };
        let holds_the_calls =
            it.outline.smaller_calls.iter().any(|it| branches.then.contains(&it.places.start));
        let is_on_its_stop = |at: &usize| branches.then.contains(at) != holds_the_calls;
        let is_a_peg = |at: usize| {
            it.roles.names.contains(&source.word(at)) && !is_in_a_call(it, at)
                || it.moves.iter().any(|it| it.pegs[0] == at)
        };
        let on_its_stop = statements.iter().filter(|it| is_on_its_stop(&it.start));
        let moves = on_its_stop
            .filter(|&statement| statement.clone().any(is_a_peg))
            .map(|it| source.word(it.start));
        let moves = Vec::from_iter(moves);
        let is_a_special_case = !holds_the_calls
            && moves.iter().filter(|it| **it == moves[0]).count() >= MOVES_OF_A_SPECIAL_CASE;
        if !is_a_special_case {
            guards.push(Guard { branches, test, holds_the_calls, moves_a_disk: !moves.is_empty() });
        }
    }
    // An `if` around only one of the two calls does not stop the recursion.
    let is_held =
        |at: usize| guards.iter().any(|it| it.holds_the_calls && it.branches.then.contains(&at));
    let are_both_held = it.outline.smaller_calls.iter().all(|it| is_held(it.places.start));
    guards.retain(|it| are_both_held || !it.holds_the_calls);
    let has_another_test = guards.is_empty()
        && body.clone().any(|at| ["?", "while", "switch"].contains(&source.word(at)));
    (!has_another_test).then_some(guards)
}

fn is_in_a_call(it: &Recursion, at: usize) -> bool {
    it.outline.smaller_calls.iter().any(|call| call.places.contains(&at))
}

/// The place of the guard at which a right recursion ends: at one disk with a move, or at none without.
fn base_case(guards: &[Guard]) -> Option<usize> {
    let stop = |size| guards.iter().position(|it| it.stops(size));
    match [0, 1, 2, 3].map(stop) {
        [_, Some(at_one), None, None] => guards[at_one].moves_a_disk.then_some(at_one),
        [Some(at_none), None, None, None] => (!guards[at_none].moves_a_disk).then_some(at_none),
        _ => None,
    }
}

pub fn condition<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let Some(mut guards) = guards(it).filter(|it| base_case(it).is_none()) else {
        return Vec::new();
    };
    for place in 0..guards.len() {
        let old = guards[place].test;
        let other_numbers = [1, 0, 2].map(|number| Test { number, ..old });
        let other_operators = OPERATORS.map(|operator| Test { operator, ..old });
        let both = [("==", 1), ("==", 0), (">", 1), (">", 0)]
            .map(|(operator, number)| Test { operator, number });
        for test in other_numbers.into_iter().chain(other_operators).chain(both) {
            guards[place].test = test;
            // A second `if n == 1` would only leave the wrong lines as dead code.
            if base_case(&guards) == Some(place) {
                return vec![with_its_test(it, &guards[place], old)];
            }
        }
        guards[place].test = old;
    }
    Vec::from_iter(
        guards.iter().all(|it| (0..=3).all(|size| !it.stops(size))).then(|| with_a_base_case(it)),
    )
}

fn with_its_test<'a>(it: &Recursion<'a, '_>, guard: &Guard, old: Test) -> Mend<'a> {
    let (source, size, condition) =
        (it.outline.source, it.size(), guard.branches.condition.clone());
    let Test { operator, number } = guard.test;
    let gap = if source.text_of(condition.clone()).contains(' ') { " " } else { "" };
    let why = match guard.moves_a_disk {
        _ if old.operator == "=" => Slip::AssignmentInACondition.in_words(),
        true => say!(
            "递归停下时会移动一个盘子，所以应该恰好在 {size} 为1时停下，盘子更多时要继续递归。";
            "Where the recursion stops, it moves one disk. So it has to stop just when {size} is 1, and go on for more disks."
        ),
        false => say!(
            "递归停下时不移动盘子，所以要等 {size} 为0时才能停下，否则就会有盘子没有移动。";
            "Where the recursion stops, it moves no disk. So it has to stop just when {size} is 0, or some disks are never moved."
        ),
    };
    it.mend(
        BaseCase,
        why,
        [source.replacing(condition, &format!("{size}{gap}{operator}{gap}{number}"))],
    )
}

fn with_a_base_case<'a>(it: &Recursion<'a, '_>) -> Mend<'a> {
    let (source, size) = (it.outline.source, it.size());
    let start = it.outline.function.body.start;
    // Python has a function's description there.
    let first = start + usize::from(source.word(start).starts_with("\"\"\""));
    let statement = match source.language {
        Language::Python => format!("if {size} == 0: return"),
        _ => format!("if ({size} == 0) {}", way_out(it, "0")),
    };
    let why = say!(
        "递归需要一个能让它停下的终止条件：{size} 为0时没有盘子可移，应该直接返回。";
        "A recursion needs a base case that ends it. When {size} is 0 there is no disk to move, so it has to return."
    );
    it.mend(BaseCase, why, [lines::adding(source, first - 1, source.indent_of(first), &statement)])
}

/// It also mends an `else` without braces, and lines that stand outside their `else`.
pub fn missing_return<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, size, guards) = (it.outline.source, it.size(), guards(it).unwrap_or_default());
    let Some(guard) = base_case(&guards).map(|at| &guards[at]).filter(|it| !it.holds_the_calls)
    else {
        return Vec::new();
    };
    let If { then, otherwise, .. } = &guard.branches;
    let stops_at = u32::from(guard.moves_a_disk);
    let is_kept_from = |at: usize| {
        let holds_it =
            |it: &Guard| it.holds_the_calls && it.stops(stops_at) && it.branches.then.contains(&at);
        otherwise.contains(&at) || guards.iter().any(holds_it)
    };
    let returns = source.words(then.clone()).iter().any(|it| WAYS_OUT.contains(it));
    if returns || it.outline.smaller_calls.iter().all(|call| is_kept_from(call.places.start)) {
        return Vec::new();
    }
    let why = match guards.iter().any(|other| stops_at == 1 && other.stops(0) && !other.stops(1)) {
        true => say!(
            "{size} 为1时，函数移动了盘子却没有返回，于是接着执行下面的语句，把它又移动了一次。";
            "When {size} is 1, the function moves the disk but does not return. So it goes on to the lines below, which move that disk again."
        ),
        false => say!(
            "{size} 为{stops_at}时，函数没有返回，而是接着执行下面的语句，用越来越小的 {size} 调用自己，永远停不下来。";
            "When {size} is {stops_at}, the function does not return. So it goes on to the lines below, calls itself with {}, then {}, and never stops.", stops_at as i32 - 1, stops_at as i32 - 2
        ),
    };
    let (statement, last) = (way_out(it, &stops_at.to_string()), then.end - 1);
    let edits = match source.word_before(then.start) {
        ":" | "{" => {
            let deeper = if then.is_empty() { "    " } else { "" };
            let indent = format!("{}{deeper}", source.indent_of(then.start.min(last)));
            vec![lines::adding(source, last, &indent, &statement)]
        }
        _ => {
            let closing =
                format!("{} {statement} }}", if source.word(last) == ";" { "" } else { ";" });
            vec![source.inserting_before(then.start, "{ "), source.inserting_after(last, &closing)]
        }
    };
    vec![it.mend(BaseCase, why, edits)]
}

/// A function that gives a number is taken to count its `moves`.
fn way_out(it: &Recursion, moves: &str) -> String {
    let source = it.outline.source;
    let gives_a_number = ["int", "long"].contains(&source.word_before(it.outline.function.at));
    lines::closed(source, &if gives_a_number { format!("return {moves}") } else { "return".into() })
}
