//! Calls that do not get smaller, and a recursion that ends early.

use hanoi::check::RecursionPart;

use super::{CALLS, Mend, Recursion, lines};
use crate::tester::source::{Call, Language};
use crate::words::say;

pub fn size_of_a_call<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, size, index) = (it.outline.source, it.size(), it.outline.size);
    let is_right = |call: &Call| call.argument(index) == [size, "-", "1"];
    let as_written = it
        .outline
        .smaller_calls
        .iter()
        .find(|it| is_right(it))
        .map(|it| source.text_of(it.arguments[index].clone()));
    let one_less = as_written.map_or(format!("{size} - 1"), String::from);
    let mend = |(call, part): (&Call, _)| {
        let words = call.argument(index);
        // Another name alone may hold `n - 1`.
        let is_wrong = !is_right(call) && (words.contains(&size) || words.ends_with(&["-", "1"]));
        let why = match words.contains(&"--") {
            true => say!(
                "-- 会改变 {size} 本身，而后面的语句还要用到它原来的值；递归调用应该传入 {one_less}。";
                "The -- changes {size} itself, which the later lines still need. Each recursive call should pass {one_less}."
            ),
            false => say!(
                "递归调用移动的是最大的盘子上面的那些，正好少一个，所以要传入 {one_less}。";
                "A recursive call moves the disks above the largest, which are one fewer. So it has to pass {one_less}."
            ),
        };
        is_wrong.then(|| {
            it.mend(part, why, [source.replacing(call.arguments[index].clone(), &one_less)])
        })
    };
    it.outline.smaller_calls.iter().zip(CALLS).filter_map(mend).collect()
}

pub fn early_return<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, [first, second]) = (it.outline.source, &it.outline.smaller_calls);
    let statements = source.statements(it.outline.function.body.clone()).into_iter();
    let early = statements.filter(|it| {
        source.word(it.start) == "return"
            && first.places.start < it.end
            && it.end <= second.places.start
    });
    let mend = |statement: std::ops::Range<usize>| {
        let why = say!(
            "return 会立即结束这次调用，后面的语句就不再执行了，可盘子还没有移完。";
            "A return ends the call at once, so the lines after it never run, although some disks have yet to move."
        );
        let part = if statement.contains(&first.places.start) {
            RecursionPart::FirstCall
        } else {
            RecursionPart::Move
        };
        let after = statement.start + 1;
        let edit = match statement.len() == 1 || source.word(after) == ";" {
            true => lines::removing(source, statement),
            false => source.replacing(statement.start..after + 1, source.word(after)),
        };
        it.mend(part, why, [edit])
    };
    early.map(mend).collect()
}

pub fn missing_yield<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let (source, body) = (it.outline.source, it.outline.function.body.clone());
    if !source.words(body).contains(&"yield") {
        return Vec::new();
    }
    let passing_on = if source.language == Language::Python { "yield from" } else { "yield*" };
    let mend = |(call, part): (&Call, _)| {
        let at = call.places.start;
        let edit = match source.word_before(at) {
            "yield" => source.replacing(at - 1..at, passing_on),
            _ if source.begins_a_line(at) => source.inserting_before(at, &format!("{passing_on} ")),
            _ => return None,
        };
        let why = say!(
            "调用生成器函数并不会执行它，要用 {passing_on} 才能把它产生的步骤传出去。";
            "Calling a generator does not run it. Only {passing_on} hands its moves on."
        );
        Some(it.mend(part, why, [edit]))
    };
    it.outline.smaller_calls.iter().zip(CALLS).filter_map(mend).collect()
}
