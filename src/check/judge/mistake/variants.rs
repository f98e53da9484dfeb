//! The ways in which learners get each part wrong.

use crate::check::model::{Argument, BaseCase, DiskNumber, Recursion, RecursionPart};
use crate::puzzle::Peg;

const ARGUMENTS: [Argument; 6] = [
    Argument::Start,
    Argument::Spare,
    Argument::Goal,
    Argument::Fixed(Peg::A),
    Argument::Fixed(Peg::B),
    Argument::Fixed(Peg::C),
];

/// Calls `visit` with each recursion that differs from this one in just that part.
pub fn for_each(recursion: Recursion, part: RecursionPart, mut visit: impl FnMut(Recursion)) {
    let differing = |variant: Recursion| {
        if variant != recursion {
            visit(variant);
        }
    };
    let with = recursion;
    match part {
        RecursionPart::BaseCase => base_cases(with.base_case)
            .map(|base_case| Recursion { base_case, ..with })
            .for_each(differing),
        RecursionPart::FirstCall => {
            calls().map(|first_call| Recursion { first_call, ..with }).for_each(differing);
        }
        RecursionPart::Move => {
            moves().map(|the_move| Recursion { the_move, ..with }).for_each(differing);
        }
        RecursionPart::SecondCall => {
            calls().map(|second_call| Recursion { second_call, ..with }).for_each(differing);
        }
        RecursionPart::Order => {
            orders(with.order).map(|order| Recursion { order, ..with }).for_each(differing);
        }
        RecursionPart::DiskNumber => [DiskNumber::OneLess, DiskNumber::AlwaysOne]
            .into_iter()
            .map(|disk_number| Recursion { disk_number, ..with })
            .for_each(differing),
    }
}

/// Every order of three things.
pub fn orders<T: Copy>([a, b, c]: [T; 3]) -> impl Iterator<Item = [T; 3]> {
    [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter()
}

/// Whether it has a line with fixed pegs beside parameters, or prints a move for no disks. Learners
/// write these too, but a few print just what a commoner mistake does.
pub fn is_rare(recursion: &Recursion) -> bool {
    let Recursion { base_case, first_call, the_move, second_call, .. } = *recursion;
    let is_fixed = |argument: &Argument| matches!(argument, Argument::Fixed(_));
    let is_mixed = |pegs: &[Argument]| pegs.iter().any(is_fixed) && !pegs.iter().all(is_fixed);
    [base_case.the_move, the_move].iter().flatten().any(|pegs| is_mixed(pegs))
        || [first_call, second_call].iter().flatten().any(|pegs| is_mixed(pegs))
        || base_case.at == 0 && base_case.the_move.is_some()
}

fn base_cases(right: BaseCase) -> impl Iterator<Item = BaseCase> {
    // At 0 there should be no move, and the one that is printed by mistake is that for one disk.
    let usual = Recursion::STOPPING_AT_ONE.base_case.the_move;
    let printed = moves().filter(move |&the_move| right.at == 1 || the_move == usual);
    let going_on = (right.at == 1).then_some(BaseCase { returns: false, ..right });
    printed.map(move |the_move| BaseCase { the_move, ..right }).chain(going_on)
}

fn moves() -> impl Iterator<Item = Option<[Argument; 2]>> {
    ARGUMENTS.into_iter().flat_map(|from| ARGUMENTS.map(|to| Some([from, to]))).chain([None])
}

fn calls() -> impl Iterator<Item = Option<[Argument; 3]>> {
    let with_a_spare = |[start, goal]: [Argument; 2]| ARGUMENTS.map(|it| Some([start, it, goal]));
    moves().flatten().flat_map(with_a_spare).chain([None])
}
