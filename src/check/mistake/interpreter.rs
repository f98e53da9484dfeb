//! Running a [`Recursion`] beside a list, for as long as the two agree.

use crate::check::model::{Argument, DiskNumber, PackedMove, Recursion, RecursionPart};
use crate::puzzle::{Disk, Peg};

/// The arguments of `hanoi(n, start, spare, goal)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub disks: Disk,
    pub start: Peg,
    pub spare: Peg,
    pub goal: Peg,
}

/// The recursion has printed a move that the list does not have next.
struct Parted;

struct Interpreter<'a> {
    recursion: &'a Recursion,
    /// The moves that it has yet to print.
    rest: &'a [PackedMove],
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

/// Whether the list is the start of what the recursion prints, when it is set this `puzzle`.
pub fn begins_with(recursion: &Recursion, puzzle: Puzzle, list: &[PackedMove]) -> bool {
    let mut interpreter = Interpreter { recursion, rest: list };
    let (Ok(()) | Err(Parted)) = interpreter.run(puzzle.with(puzzle.disks, recursion.main_call));
    interpreter.rest.is_empty()
}

/// Whether the list is all that it prints.
pub fn prints(recursion: &Recursion, puzzle: Puzzle, list: &[PackedMove]) -> bool {
    length(recursion, puzzle.disks) == list.len() as u64 && begins_with(recursion, puzzle, list)
}

impl Interpreter<'_> {
    fn run(&mut self, call: Puzzle) -> Result<(), Parted> {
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

    fn call_with(&mut self, pegs: Option<[Argument; 3]>, caller: Puzzle) -> Result<(), Parted> {
        pegs.map_or(Ok(()), |pegs| self.run(caller.with(caller.disks - 1, pegs)))
    }

    fn make_the_move(&mut self, call: Puzzle) -> Result<(), Parted> {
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
    ) -> Result<(), Parted> {
        let Some(pegs) = pegs else { return Ok(()) };
        match self.rest {
            [next, rest @ ..] if next.tells(disk, pegs.map(|argument| call.peg(argument))) => {
                self.rest = rest;
                Ok(())
            }
            _ => Err(Parted),
        }
    }
}
