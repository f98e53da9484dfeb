//! Which line of a recursion is wrong, from its moves alone.
//!
//! The recursion has so few parts that nearly each mistake prints a list of its own. So every
//! likely recursion runs beside the list until the two differ, which for most is within three
//! moves. Only a match of the whole list counts, and the cheapest wins: two common slips are
//! likelier than one rare one. The mistakes and their costs are in `table`.

mod candidates;
mod interpreter;
mod table;

use candidates::{Candidate, MOST_MISTAKES};
pub use interpreter::Puzzle;
use interpreter::{begins_with, length, prints};
pub use table::Wording;

use super::model::{Diagnosis, MOST_DISKS, PackedMove, Recursion, RecursionPart, Task};
use crate::puzzle::{Disk, Peg};
use crate::recursion::hanoi;

/// A single disk needs no recursive call.
const FEWEST_DISKS: Disk = 2;
/// With two disks, mistakes in different parts print the same list, and so does any slip.
const TELLING_DISKS: Disk = 3;
/// For no mistake, one, two and three: a shorter list can be explained so whatever its true cause.
const FEWEST_MOVES_BY_MISTAKES: [usize; MOST_MISTAKES + 1] = [0, 1, 4, 7];
/// The output cannot tell two explanations apart if their costs differ by no more.
const CLOSE_IN_COST: u32 = 30;
const RIGHT: Recursion = Recursion::STOPPING_AT_ONE;

pub struct Explained {
    pub diagnosis: Diagnosis,
    /// The puzzle that the recursion was set, if all explanations agree on that.
    pub puzzle: Option<Puzzle>,
}

/// What the same program printed for another number of disks.
#[derive(Clone, Copy)]
pub struct OtherRun<'a> {
    pub disks: Disk,
    /// `None` stands for the shortest solution.
    pub moves: Option<&'a [PackedMove]>,
}

/// A recursion that prints the whole list.
struct Explanation {
    candidate: &'static Candidate,
    puzzle: Puzzle,
}

/// For a classic task whose list is not optimal, and is about `fewest_disks` or more.
pub fn diagnose(
    task: &Task,
    fewest_disks: Disk,
    list: &[PackedMove],
    others: &[OtherRun],
) -> Option<Explained> {
    let puzzles = possible_puzzles(task, fewest_disks);
    // A right program that was stopped early has no mistake, and nor has a person's single slip.
    let was_stopped = |&puzzle: &Puzzle| begins_with(&RIGHT, puzzle, list);
    let has_slipped = |&it: &Puzzle| it.disks >= TELLING_DISKS && is_one_slip_away(list, it);
    // A whole tower on the wrong peg is also the start of the solution for one more disk.
    let is_a_tower =
        |it: &Puzzle| it.disks >= TELLING_DISKS && length(&RIGHT, it.disks) == list.len() as u64;
    let may_be_stopped = !puzzles.iter().any(is_a_tower) && puzzles.iter().any(was_stopped);
    // A single move may be all that was asked for, as when a judge's problem wants the k-th.
    if list.len() == 1 || others.is_empty() && (may_be_stopped || puzzles.iter().any(has_slipped)) {
        return None;
    }
    let moves = list.len() + others.iter().filter_map(|it| it.moves).map(<[_]>::len).sum::<usize>();
    let for_a_puzzle = |&puzzle: &Puzzle| {
        let likely = candidates::that_open_like(list, puzzle).into_iter();
        likely.map(move |candidate| Explanation { candidate, puzzle })
    };
    let mut likely = Vec::from_iter(puzzles.iter().flat_map(for_a_puzzle));
    likely.sort_by_key(|it| it.candidate.cost);
    let mut found: Vec<Explanation> = Vec::new();
    for next in likely {
        let Explanation { candidate, puzzle } = next;
        if found.first().is_some_and(|best| candidate.cost > best.candidate.cost + CLOSE_IN_COST) {
            break;
        } else if prints(&candidate.recursion, puzzle, list)
            && moves >= FEWEST_MOVES_BY_MISTAKES[candidate.parts().len()]
            && others.iter().all(|other| fits(&candidate.recursion, puzzle, other))
        {
            found.push(next);
        }
    }
    let explained = agreed_on(&found);
    let for_another_size = |&puzzle: &Puzzle| Some((puzzle, extra_disks(puzzle, list, others)?));
    let Some((puzzle, extra)) =
        puzzles.iter().filter(|_| !task.infers_disks).find_map(for_another_size)
    else {
        return explained;
    };
    // Any other recursion that prints it would blame lines that are likely to be right.
    let of_the_base_case =
        explained.map(|it| it.diagnosis).filter(|it| it.mistakes == [RecursionPart::BaseCase]);
    let (mistakes, recursion) =
        of_the_base_case.map(|it| (it.mistakes, it.recursion)).unwrap_or_default();
    let diagnosis = Diagnosis { mistakes, recursion, rival: None, extra_disks: Some(extra) };
    Some(Explained { diagnosis, puzzle: Some(puzzle) })
}

/// If every list is the solution for the same number of disks more than were asked for, that number.
fn extra_disks(puzzle: Puzzle, list: &[PackedMove], others: &[OtherRun]) -> Option<i32> {
    let solves = |disks: Disk, moves: &[PackedMove]| match disks {
        0 => moves.is_empty(),
        _ => prints(&RIGHT, Puzzle { disks, ..puzzle }, moves),
    };
    let shown = (list.len() + 1).ilog2();
    let extra = shown as i32 - puzzle.disks as i32;
    let is_as_far_off = |other: &OtherRun| {
        other.moves.is_some_and(|moves| solves(other.disks.saturating_add_signed(extra), moves))
    };
    let is_telling = shown >= FEWEST_DISKS && extra != 0;
    (is_telling && solves(shown, list) && others.iter().all(is_as_far_off)).then_some(extra)
}

/// Every number of disks, start and goal that the task leaves open.
fn possible_puzzles(task: &Task, fewest_disks: Disk) -> Vec<Puzzle> {
    let heights = task.given_disks().map_or(fewest_disks..=MOST_DISKS, |given| given..=given);
    let has_the_ends = |call: &Puzzle| {
        (task.infers_start || task.start.tower_peg() == Some(call.start))
            && (task.infers_goal || task.goal.tower_peg() == Some(call.goal))
    };
    let of_height = |disks| {
        let pegs = table::orders([Peg::A, Peg::B, Peg::C]);
        pegs.map(move |[start, spare, goal]| Puzzle { disks, start, spare, goal })
    };
    let heights = heights.filter(|disks| (FEWEST_DISKS..=MOST_DISKS).contains(disks));
    heights.flat_map(of_height).filter(has_the_ends).collect()
}

fn fits(recursion: &Recursion, puzzle: Puzzle, other: &OtherRun) -> bool {
    let puzzle = Puzzle { disks: other.disks, ..puzzle };
    match other.moves {
        Some(moves) => prints(recursion, puzzle, moves),
        None => prints(recursion, puzzle, &solution(puzzle, None)),
    }
}

/// The right moves, which name their disks if those of a `model` list do.
fn solution(
    Puzzle { disks, start, spare, goal }: Puzzle,
    model: Option<&PackedMove>,
) -> Vec<PackedMove> {
    let (mut moves, names_disks) = (Vec::new(), model.is_some_and(|it| it.disk().is_some()));
    let Ok(()) = hanoi::<std::convert::Infallible>(disks, start, spare, goal, &mut |made| {
        moves.push(PackedMove::new(made.from, made.to, names_disks.then_some(made.disk)));
        Ok(())
    });
    moves
}

/// Whether one move changed, added or left out makes all the difference to the solution.
fn is_one_slip_away(list: &[PackedMove], puzzle: Puzzle) -> bool {
    if length(&RIGHT, puzzle.disks).abs_diff(list.len() as u64) > 1 {
        return false;
    }
    let right = solution(puzzle, list.first());
    let same_start = list.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let same_end = list.iter().rev().zip(right.iter().rev()).take_while(|(a, b)| a == b).count();
    same_start + same_end + 1 >= list.len().max(right.len())
}

/// Blames only what all the explanations do. The first is the likeliest.
fn agreed_on(all: &[Explanation]) -> Option<Explained> {
    let best = all.first()?;
    if all.iter().any(|it| it.puzzle.disks < TELLING_DISKS) {
        let diagnosis =
            Diagnosis { mistakes: Vec::new(), recursion: None, rival: None, extra_disks: None };
        return Some(Explained { diagnosis, puzzle: None });
    }
    let blamed = best.candidate.parts();
    let spares_one =
        |it: &&Explanation| blamed.iter().any(|part| !it.candidate.parts().contains(part));
    let rival = all.iter().find(spares_one).map(|it| it.candidate.recursion);
    let mut mistakes = blamed.clone();
    mistakes.retain(|part| all.iter().all(|it| it.candidate.parts().contains(part)));
    Some(Explained {
        diagnosis: Diagnosis {
            mistakes,
            recursion: Some(best.candidate.recursion),
            rival,
            extra_disks: None,
        },
        puzzle: all.iter().all(|it| it.puzzle == best.puzzle).then_some(best.puzzle),
    })
}
