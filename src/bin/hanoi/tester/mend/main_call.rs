//! The call that starts the recursion, and what it says of the parameters' roles.

use hanoi::check::RecursionPart::MainCall;

use super::{Mend, Recursion};
use crate::words::say;

/// Parts of the names that learners give a spare peg.
const SPARE_NAMES: [&str; 9] =
    ["via", "aux", "spare", "temp", "tmp", "mid", "help", "buf", "using"];

pub fn size<'a>(it: &Recursion<'a, '_>) -> Vec<Mend<'a>> {
    let why = say!(
        "主程序应该把盘子的个数原样传给递归函数，不要加1或减1。";
        "The main call should pass the number of disks as it is, with nothing added or taken away."
    );
    Vec::from_iter(it.outline.without_an_offset().map(|change| Mend {
        part: MainCall,
        why,
        changes: vec![change],
    }))
}

pub fn pegs<'a>(it: &Recursion<'a, '_>) -> Option<Mend<'a>> {
    let (call, [start, spare, goal]) = (it.outline.only_main_call()?, passed(it)?);
    let right = in_their_order([start, spare, goal]).unwrap_or([start, goal, spare]);
    let wrong = it.roles.wrong_arguments(call, right);
    let [start, spare, goal] = it.roles.names;
    let why = say!(
        "这个函数把盘子从 {start} 借助 {spare} 移到 {goal}，主程序传入的柱子要和这三个参数对应。";
        "The function takes the disks from {start} to {goal} by way of {spare}, so the main call has to pass its pegs in those places."
    );
    let changes = Vec::from_iter(
        wrong.into_iter().map(|(places, peg)| (call.source, call.source.replacing(places, peg))),
    );
    (!changes.is_empty()).then_some(Mend { part: MainCall, why, changes })
}

/// Whether these roles make the start or the goal of a parameter that is called a spare peg.
pub fn goes_against_the_names(it: &Recursion) -> bool {
    let is_called_spare =
        |name: &str| SPARE_NAMES.iter().any(|part| name.to_lowercase().contains(part));
    is_called_spare(it.roles.names[0]) || is_called_spare(it.roles.names[2])
}

/// Whether the tower would go another way than from the first peg to the last.
pub fn ends_elsewhere(it: &Recursion) -> bool {
    // Without pegs that show an order, the parameters are likeliest to stand in theirs.
    let by_the_pegs = passed(it).and_then(|pegs| Some(in_their_order(pegs)? != pegs));
    by_the_pegs.unwrap_or(!it.roles.parameters.iter().flatten().is_sorted())
}

/// What the main call passes for the start, the spare peg and the goal.
fn passed<'a>(it: &Recursion<'a, '_>) -> Option<[&'a str; 3]> {
    let call = it.outline.main_calls.first()?;
    let [start, spare, goal] = it
        .roles
        .parameters
        .map(|index| Some(call.source.text_of(call.arguments.get(index?)?.clone())));
    Some([start?, spare?, goal?])
}

/// `None` unless they count on, as `'A'`, `'B'`, `'C'` and `1`, `2`, `3` do.
fn in_their_order(mut pegs: [&str; 3]) -> Option<[&str; 3]> {
    pegs.sort_unstable();
    let sum = |peg: &str| peg.bytes().map(u32::from).sum::<u32>();
    pegs.is_sorted_by(|one, next| sum(one) + 1 == sum(next)).then_some(pegs)
}
