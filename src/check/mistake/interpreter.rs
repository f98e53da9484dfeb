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

struct Interpreter<'a, F> {
    recursion: &'a Recursion,
    /// It takes each move's disk and pegs, and says whether to go on.
    take: F,
}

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

/// Hands each move to `take` for as long as that wants more.
pub fn run(recursion: &Recursion, puzzle: Puzzle, take: impl FnMut(Disk, [Peg; 2]) -> bool) {
    let main_call = puzzle.with(puzzle.disks, recursion.main_call);
    let (Ok(()) | Err(Stopped)) = Interpreter { recursion, take }.run(main_call);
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

impl<F: FnMut(Disk, [Peg; 2]) -> bool> Interpreter<'_, F> {
    fn run(&mut self, call: Puzzle) -> Result<(), Stopped> {
        let Recursion { base_case, first_call, second_call, order, .. } = self.recursion;
        if call.disks == base_case.at {
            self.print(1, base_case.the_move, call)?;
            if base_case.returns {
                return Ok(());
            }
        }
        if call.disks == 0 {
            return Ok(());
        }
        for part in order {
            match part {
                RecursionPart::FirstCall => self.call_with(*first_call, call)?,
                RecursionPart::SecondCall => self.call_with(*second_call, call)?,
                _ => self.make_the_move(call)?,
            }
        }
        Ok(())
    }

    fn call_with(&mut self, pegs: Option<[Argument; 3]>, caller: Puzzle) -> Result<(), Stopped> {
        pegs.map_or(Ok(()), |pegs| self.run(caller.with(caller.disks - 1, pegs)))
    }

    fn make_the_move(&mut self, call: Puzzle) -> Result<(), Stopped> {
        let disk = match self.recursion.disk_number {
            DiskNumber::N => call.disks,
            DiskNumber::OneLess => call.disks - 1,
            DiskNumber::AlwaysOne => 1,
        };
        self.print(disk, self.recursion.the_move, call)
    }

    fn print(
        &mut self,
        disk: Disk,
        pegs: Option<[Argument; 2]>,
        call: Puzzle,
    ) -> Result<(), Stopped> {
        let Some(pegs) = pegs else { return Ok(()) };
        if (self.take)(disk, pegs.map(|argument| call.peg(argument))) {
            Ok(())
        } else {
            Err(Stopped)
        }
    }
}
