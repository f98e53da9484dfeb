//! Running a [`Recursion`] beside a list, for as long as the two agree.

use crate::check::model::{Argument, DiskNumber, PackedMove, Recursion, RecursionPart};
use crate::puzzle::{Disk, Peg};

/// The arguments of `hanoi(n, start, spare, goal)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub disks: Disk,
    pub start: Peg,
    pub spare: Peg,
    pub goal: Peg,
}

/// Whoever takes the recursion's moves wants no more.
struct Stopped;

impl Puzzle {
    fn peg(self, argument: Argument) -> Peg {
        match argument {
            Argument::Start => self.start,
            Argument::Spare => self.spare,
            Argument::Goal => self.goal,
            Argument::Fixed(peg) => peg,
        }
    }

    fn with(self, disks: Disk, arguments: [Argument; 3]) -> Puzzle {
        let [start, spare, goal] = arguments.map(|argument| self.peg(argument));
        Puzzle { disks, start, spare, goal }
    }
}

/// How many moves a recursion prints for so many disks, whatever its pegs.
pub fn length(recursion: &Recursion, disks: Disk) -> u64 {
    let Recursion { base_case, first_call, the_move, second_call, .. } = recursion;
    let calls = u64::from(first_call.is_some()) + u64::from(second_call.is_some());
    let moves = u64::from(the_move.is_some());
    let at_the_base =
        u64::from(base_case.the_move.is_some()) + if base_case.returns { 0 } else { moves };
    (base_case.at..disks).fold(at_the_base, |smaller, _| calls * smaller + moves)
}

/// Hands each move's disk and pegs to `take`, for as long as that wants more.
pub fn run(recursion: &Recursion, puzzle: Puzzle, mut take: impl FnMut(Disk, [Peg; 2]) -> bool) {
    let main_call = puzzle.with(puzzle.disks, recursion.main_call);
    let mut print = |disk, pegs| if take(disk, pegs) { Ok(()) } else { Err(Stopped) };
    let (Ok(()) | Err(Stopped)) = make_a_call(recursion, main_call, &mut print);
}

/// Whether the list is the start of what the recursion prints, when it is set this `puzzle`.
pub fn begins_with(recursion: &Recursion, puzzle: Puzzle, list: &[PackedMove]) -> bool {
    let mut rest = list.iter().peekable();
    run(recursion, puzzle, |disk, pegs| rest.next_if(|next| next.tells(disk, pegs)).is_some());
    rest.peek().is_none()
}

/// Whether the list is all that it prints.
pub fn prints(recursion: &Recursion, puzzle: Puzzle, list: &[PackedMove]) -> bool {
    length(recursion, puzzle.disks) == list.len() as u64 && begins_with(recursion, puzzle, list)
}

fn make_a_call(
    recursion: &Recursion,
    call: Puzzle,
    print: &mut impl FnMut(Disk, [Peg; 2]) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let Recursion { base_case, first_call, the_move, second_call, .. } = *recursion;
    let is_at_the_base = call.disks == base_case.at;
    if is_at_the_base && let Some(pegs) = base_case.the_move {
        print(1, pegs.map(|it| call.peg(it)))?;
    }
    if is_at_the_base && base_case.returns || call.disks == 0 {
        return Ok(());
    }
    let disk = match recursion.disk_number {
        DiskNumber::N => call.disks,
        DiskNumber::OneLess => call.disks - 1,
        DiskNumber::AlwaysOne => 1,
    };
    for part in recursion.order {
        match (part, first_call, the_move, second_call) {
            (RecursionPart::FirstCall, Some(pegs), _, _)
            | (RecursionPart::SecondCall, _, _, Some(pegs)) => {
                make_a_call(recursion, call.with(call.disks - 1, pegs), print)?;
            }
            (RecursionPart::Move, _, Some(pegs), _) => print(disk, pegs.map(|it| call.peg(it)))?,
            // The learner has left that line out.
            _ => {}
        }
    }
    Ok(())
}
