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

/// Calls `visit` with each recursion that lacks something in this part, or has too much.
pub fn of_another_length(from: Recursion, part: RecursionPart, mut visit: impl FnMut(Recursion)) {
    let (base, with_base) = (from.base_case, |base_case| Recursion { base_case, ..from });
    match part {
        RecursionPart::BaseCase if base.at == 0 => {
            visit(with_base(BaseCase { at: 0, ..Recursion::STOPPING_AT_ONE.base_case }));
        }
        RecursionPart::BaseCase => {
            visit(with_base(BaseCase { the_move: None, ..base }));
            visit(with_base(BaseCase { returns: false, ..base }));
        }
        RecursionPart::FirstCall => visit(Recursion { first_call: None, ..from }),
        RecursionPart::Move => visit(Recursion { the_move: None, ..from }),
        RecursionPart::SecondCall => visit(Recursion { second_call: None, ..from }),
        RecursionPart::Order | RecursionPart::DiskNumber => {}
    }
}

/// The same for each that prints as many moves, and has other pegs, order or numbers in this part.
pub fn of_the_same_length(from: Recursion, part: RecursionPart, mut visit: impl FnMut(Recursion)) {
    let base = from.base_case;
    let mut offer = |variant: Recursion| {
        if variant != from {
            visit(variant);
        }
    };
    match part {
        RecursionPart::BaseCase if base.at == 0 => {}
        RecursionPart::BaseCase => moves().for_each(|the_move| {
            offer(Recursion { base_case: BaseCase { the_move, ..base }, ..from });
        }),
        RecursionPart::FirstCall => {
            calls().for_each(|first_call| offer(Recursion { first_call, ..from }))
        }
        RecursionPart::Move => moves().for_each(|the_move| offer(Recursion { the_move, ..from })),
        RecursionPart::SecondCall => {
            calls().for_each(|second_call| offer(Recursion { second_call, ..from }))
        }
        RecursionPart::Order => {
            orders(from.order).for_each(|order| offer(Recursion { order, ..from }))
        }
        RecursionPart::DiskNumber => {
            offer(Recursion { disk_number: DiskNumber::OneLess, ..from });
            offer(Recursion { disk_number: DiskNumber::AlwaysOne, ..from });
        }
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

fn moves() -> impl Iterator<Item = Option<[Argument; 2]>> {
    ARGUMENTS.into_iter().flat_map(|from| ARGUMENTS.map(|to| Some([from, to])))
}

fn calls() -> impl Iterator<Item = Option<[Argument; 3]>> {
    let with_a_spare = |[start, goal]: [Argument; 2]| ARGUMENTS.map(|it| Some([start, it, goal]));
    moves().flatten().flat_map(with_a_spare)
}
