//! Running a [`Recursion`] beside a list, for as long as the two agree.

use super::history::PackedMove;
use crate::check::model::{Argument, DiskNumber, Recursion, RecursionPart};
use crate::puzzle::{Disk, Peg};

/// The arguments of `hanoi(n, start, spare, goal)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub disks: Disk,
    pub start: Peg,
    pub spare: Peg,
    pub goal: Peg,
}

/// How far a recursion and a list agree.
pub struct Comparison {
    /// How many moves are the same, from the first on.
    pub same_moves: usize,
    /// A bit for each part that ran up to there.
    parts_reached: u8,
}

/// The recursion has printed a move that the list does not have.
struct Parted;

struct Interpreter<'a> {
    recursion: &'a Recursion,
    list: &'a [PackedMove],
    so_far: Comparison,
}

impl Call {
    fn peg(self, argument: Argument) -> Peg {
        match argument {
            Argument::Start => self.start,
            Argument::Spare => self.spare,
            Argument::Goal => self.goal,
            Argument::Fixed(peg) => peg,
        }
    }
}

impl Comparison {
    /// Only a change in such a part can bring more agreement.
    pub fn has_reached(&self, part: RecursionPart) -> bool {
        self.parts_reached >> part as u8 & 1 == 1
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

pub fn compare(recursion: &Recursion, call: Call, list: &[PackedMove]) -> Comparison {
    // One that prints nothing would make all its calls before it parted from the list.
    if length(recursion, call.disks) == 0 {
        return Comparison { same_moves: 0, parts_reached: u8::MAX };
    }
    let so_far = Comparison { same_moves: 0, parts_reached: 0 };
    let mut interpreter = Interpreter { recursion, list, so_far };
    let (Ok(()) | Err(Parted)) = interpreter.run(call);
    interpreter.so_far
}

impl Interpreter<'_> {
    fn run(&mut self, call: Call) -> Result<(), Parted> {
        let Recursion { base_case, first_call, second_call, order, .. } = self.recursion;
        if call.disks == base_case.at {
            self.reach(RecursionPart::BaseCase);
            self.print(1, base_case.the_move, call)?;
            if base_case.returns {
                return Ok(());
            }
        }
        if call.disks == 0 {
            return Ok(());
        }
        self.reach(RecursionPart::Order);
        for &part in order {
            self.reach(part);
            match part {
                RecursionPart::FirstCall => self.call_with(*first_call, call)?,
                RecursionPart::SecondCall => self.call_with(*second_call, call)?,
                _ => self.make_the_move(call)?,
            }
        }
        Ok(())
    }

    fn call_with(&mut self, pegs: Option<[Argument; 3]>, caller: Call) -> Result<(), Parted> {
        let Some(pegs) = pegs else { return Ok(()) };
        let [start, spare, goal] = pegs.map(|argument| caller.peg(argument));
        self.run(Call { disks: caller.disks - 1, start, spare, goal })
    }

    fn make_the_move(&mut self, call: Call) -> Result<(), Parted> {
        self.reach(RecursionPart::DiskNumber);
        let disk = match self.recursion.disk_number {
            DiskNumber::N => call.disks,
            DiskNumber::OneLess => call.disks - 1,
            DiskNumber::AlwaysOne => 1,
        };
        self.print(disk, self.recursion.the_move, call)
    }

    fn print(&mut self, disk: Disk, pegs: Option<[Argument; 2]>, call: Call) -> Result<(), Parted> {
        let Some(pegs) = pegs else { return Ok(()) };
        let next = self.list.get(self.so_far.same_moves).ok_or(Parted)?;
        if !next.tells(disk, pegs.map(|argument| call.peg(argument))) {
            return Err(Parted);
        }
        self.so_far.same_moves += 1;
        Ok(())
    }

    fn reach(&mut self, part: RecursionPart) {
        self.so_far.parts_reached |= 1 << part as u8;
    }
}
