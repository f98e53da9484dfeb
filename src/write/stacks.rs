//! A position kept as its text, peg by peg, since a move changes only the ends of two.

use crate::puzzle::{Disk, Move, Position, append_a_run};

pub(super) struct Stacks(pub Vec<StackText>);

/// One peg's disks, as a [`Position`] displays them.
pub(super) struct StackText {
    pub text: Vec<u8>,
    /// Whether disks in a row make one run, such as `9..5`. If not, each is a run by itself.
    abridges: bool,
    /// Only the last one ever has to be written anew.
    runs: Vec<DiskRun>,
}

struct DiskRun {
    bottom: Disk,
    top: Disk,
    /// The length of the text without it.
    bytes_before: usize,
}

impl Stacks {
    pub fn in_full(position: &Position) -> Stacks {
        Stacks::new(position, false)
    }

    pub fn abridged(position: &Position) -> Stacks {
        Stacks::new(position, true)
    }

    fn new(position: &Position, abridges: bool) -> Stacks {
        let of_peg = |peg| {
            let mut stack = StackText { text: Vec::new(), abridges, runs: Vec::new() };
            position.stack(peg).iter().for_each(|&disk| stack.push(disk));
            stack
        };
        Stacks(position.board().pegs().map(of_peg).collect())
    }

    #[inline(always)]
    pub fn lift(&mut self, made: Move) {
        self.0[made.from.index()].pop();
    }

    #[inline(always)]
    pub fn put_down(&mut self, made: Move) {
        self.0[made.to.index()].push(made.disk);
    }
}

impl StackText {
    #[inline(always)]
    fn push(&mut self, disk: Disk) {
        let joins_the_last_run =
            self.abridges && self.runs.last().is_some_and(|it| it.top == disk + 1);
        let joined = if joins_the_last_run { self.remove_a_run() } else { None };
        self.add_a_run(joined.map_or(disk, |run| run.bottom), disk);
    }

    #[inline(always)]
    fn pop(&mut self) {
        if let Some(DiskRun { bottom, top, .. }) = self.remove_a_run()
            && top < bottom
        {
            self.add_a_run(bottom, top + 1);
        }
    }

    #[inline(always)]
    fn add_a_run(&mut self, bottom: Disk, top: Disk) {
        self.runs.push(DiskRun { bottom, top, bytes_before: self.text.len() });
        append_a_run(&mut self.text, bottom, top);
    }

    #[inline(always)]
    fn remove_a_run(&mut self) -> Option<DiskRun> {
        self.runs.pop().inspect(|run| self.text.truncate(run.bytes_before))
    }
}
