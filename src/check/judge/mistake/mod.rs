//! Which line of a recursion is wrong, from its moves alone.
//!
//! The recursion has so few parts that each mistake prints a list of its own. So the right one is
//! changed in one part, and then in two, and each variant runs beside the list until they differ.
//! Nearly all are gone within three moves. Only a match of the whole list counts, and the fewest
//! mistakes win.

mod history;
mod interpreter;
mod variants;

pub use history::History;
use history::{MOST_DISKS, PackedMove};
pub use interpreter::Call;
use interpreter::{compare, length};
use variants::is_rare;

use crate::check::model::{Claim, Diagnosis, Recursion, RecursionPart, Route, Task};
use crate::puzzle::{Disk, Peg};
use crate::recursion::hanoi;

/// A single disk needs no recursive call.
const FEWEST_DISKS: Disk = 2;
/// With two disks, mistakes in different parts print the same list, and so does any slip.
const TELLING_DISKS: Disk = 3;
/// Two mistakes can be made to print many a shorter list, whatever its true cause.
const FEWEST_MOVES_FOR_TWO_MISTAKES: usize = 4;

/// In the order in which the right recursion first runs them. So each pair need be tried only once.
const PARTS: [RecursionPart; 6] = [
    RecursionPart::Order,
    RecursionPart::FirstCall,
    RecursionPart::BaseCase,
    RecursionPart::Move,
    RecursionPart::DiskNumber,
    RecursionPart::SecondCall,
];
const RIGHT: [Recursion; 2] = [Recursion::STOPPING_AT_ONE, Recursion::STOPPING_AT_ZERO];

pub struct Finding {
    pub diagnosis: Diagnosis,
    /// How the recursion was started, if all explanations agree on that.
    pub call: Option<Call>,
}

/// A recursion that prints the whole list.
struct Explanation {
    recursion: Recursion,
    call: Call,
    mistakes: Vec<RecursionPart>,
}

/// For a classic task whose list is not optimal, and is about `fewest_disks` or more.
pub fn diagnose(task: &Task, fewest_disks: Disk, history: &History) -> Option<Finding> {
    let list = history.moves();
    let calls = possible_calls(task, fewest_disks);
    // A right program that was stopped early has no mistake.
    if calls.iter().any(|&call| begins_the_solution(list, call)) {
        return None;
    }
    let mut explanations = explain(list, &calls, 1);
    if explanations.is_empty() && may_have_two_mistakes(list) {
        let telling = Vec::from_iter(calls.into_iter().filter(|it| it.disks >= TELLING_DISKS));
        explanations = explain(list, &telling, 2);
    }
    agreed_on(explanations, list)
}

/// Whether one mistake explains these moves, which misread columns hardly ever do. A fixed peg does
/// not count, as it would explain any column that never changes.
pub fn is_one_mistake(task: &Task, routes: impl Iterator<Item = Route>) -> bool {
    let mut history = History::default();
    routes.for_each(|route| history.push(Claim { route, disk: None }));
    let explanations = explain(history.moves(), &possible_calls(task, TELLING_DISKS), 1);
    explanations.iter().any(|it| it.recursion.fixed_pegs() == 0)
}

/// Every way in which the task lets the recursion have been started.
fn possible_calls(task: &Task, fewest_disks: Disk) -> Vec<Call> {
    let given = task.start.disks();
    let heights = if task.infers_disks { fewest_disks..=MOST_DISKS } else { given..=given };
    let has_the_ends = |call: &Call| {
        (task.infers_start || task.start.tower_peg() == Some(call.start))
            && (task.infers_goal || task.goal.tower_peg() == Some(call.goal))
    };
    let heights = heights.filter(|disks| (FEWEST_DISKS..=MOST_DISKS).contains(disks));
    heights.flat_map(calls_for).filter(has_the_ends).collect()
}

fn calls_for(disks: Disk) -> impl Iterator<Item = Call> {
    let pegs = variants::orders([Peg::A, Peg::B, Peg::C]);
    pegs.map(move |[start, spare, goal]| Call { disks, start, spare, goal })
}

fn begins_the_solution(list: &[PackedMove], call: Call) -> bool {
    let right = Recursion::STOPPING_AT_ONE;
    let is_tall_enough = length(&right, call.disks) >= list.len() as u64;
    is_tall_enough && compare(&right, call, list).same_moves == list.len()
}

/// A right recursion that was given other pegs or disks is the plainer explanation.
fn may_have_two_mistakes(list: &[PackedMove]) -> bool {
    let disks = (list.len() + 1).ilog2();
    list.len() >= FEWEST_MOVES_FOR_TWO_MISTAKES
        && !calls_for(disks).any(|call| begins_the_solution(list, call))
}

/// The explanations with just so many mistakes.
fn explain(list: &[PackedMove], calls: &[Call], mistakes: usize) -> Vec<Explanation> {
    let mut search = Search { list, mistakes: Vec::new(), found: Vec::new() };
    for &call in calls.iter().filter(|call| may_print(list.len() as u64, call.disks)) {
        for right in RIGHT {
            search.vary(right, call, &PARTS, mistakes);
        }
    }
    search.found
}

/// Whether some recursion prints so many moves, which most numbers of disks rule out at once.
fn may_print(moves: u64, disks: Disk) -> bool {
    let lacks_a_call = moves.abs_diff(disks.into()) <= 1;
    // So many calls are for one disk.
    let leaves = 1 << (disks - 1);
    let lacks_the_move = moves == leaves;
    // One disk takes no move or one, two if the base case does not return, three if it prints at 0.
    let has_every_line =
        [0, 1, 2, 3].iter().any(|at_a_leaf| moves == leaves * at_a_leaf + leaves - 1);
    lacks_a_call || lacks_the_move || has_every_line
}

struct Search<'a> {
    list: &'a [PackedMove],
    /// The parts that have been changed so far.
    mistakes: Vec<RecursionPart>,
    found: Vec<Explanation>,
}

impl Search<'_> {
    /// Changes so many `more` of these `parts`, in every way that could bring a match.
    fn vary(&mut self, recursion: Recursion, call: Call, parts: &[RecursionPart], more: usize) {
        if more == 0 {
            return self.try_out(recursion, call);
        }
        let comparison = compare(&recursion, call, self.list);
        // The last change must give the list's length, which other pegs cannot.
        let may_keep_the_length = more > 1 || self.has_the_length(&recursion, call);
        for (place, &part) in parts.iter().enumerate() {
            if !comparison.has_reached(part) {
                continue;
            }
            self.mistakes.push(part);
            let mut go_on = |variant| self.vary(variant, call, &parts[place + 1..], more - 1);
            variants::of_another_length(recursion, part, &mut go_on);
            if may_keep_the_length {
                variants::of_the_same_length(recursion, part, go_on);
            }
            self.mistakes.pop();
        }
    }

    fn has_the_length(&self, recursion: &Recursion, call: Call) -> bool {
        length(recursion, call.disks) == self.list.len() as u64
    }

    fn try_out(&mut self, recursion: Recursion, call: Call) {
        if self.has_the_length(&recursion, call)
            && compare(&recursion, call, self.list).same_moves == self.list.len()
        {
            let mut mistakes = self.mistakes.clone();
            mistakes.sort();
            self.found.push(Explanation { recursion, call, mistakes });
        }
    }
}

/// Only what all the explanations say. Rare ones count only where there is no other.
fn agreed_on(all: Vec<Explanation>, list: &[PackedMove]) -> Option<Finding> {
    let (rare, usual): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| is_rare(&it.recursion));
    let likeliest = if usual.is_empty() { &rare } else { &usual };
    // Of two that print the same, the one with fewer fixed pegs is the plainer.
    let plainest = likeliest.iter().min_by_key(|it| it.recursion.fixed_pegs())?;
    let may_be_a_slip = usual.is_empty() && differs_in_one_move(list, plainest.call);
    let is_telling = !may_be_a_slip && likeliest.iter().all(|it| it.call.disks >= TELLING_DISKS);

    let mut mistakes = plainest.mistakes.clone();
    mistakes.retain(|part| is_telling && likeliest.iter().all(|it| it.mistakes.contains(part)));
    let recursion = (mistakes == plainest.mistakes).then_some(plainest.recursion);
    let has_a_rival = rare.iter().any(|it| it.mistakes != plainest.mistakes);
    let is_one_call = is_telling && likeliest.iter().all(|it| it.call == plainest.call);
    Some(Finding {
        diagnosis: Diagnosis { mistakes, recursion, has_a_rival },
        call: is_one_call.then_some(plainest.call),
    })
}

fn differs_in_one_move(list: &[PackedMove], Call { disks, start, spare, goal }: Call) -> bool {
    let (mut told, mut differences) = (list.iter(), 0);
    let ran_to_the_end = hanoi(disks, start, spare, goal, &mut |right| {
        let is_same = told.next().ok_or(())?.tells(right.disk, [right.from, right.to]);
        differences += usize::from(!is_same);
        if differences > 1 { Err(()) } else { Ok(()) }
    });
    ran_to_the_end.is_ok() && told.next().is_none()
}
