//! What the numbers in a list's lines stand for.

use super::Note;
use super::pattern::NONE;
use crate::puzzle::Disk;
use crate::write::Field;

/// How a list numbers its disks.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Numbering {
    #[default]
    FromOne,
    FromZero,
    /// The smallest disk has this number, and larger ones have smaller numbers.
    Downward(u64),
}

/// A number in a move's line, with the move's place in the list and the disk that the replay moved.
pub(super) struct Seen {
    pub value: u64,
    pub index: u64,
    pub moved: Option<Disk>,
}

impl Numbering {
    /// The smallest disk moves most often, so its number shows which way the others run.
    pub fn of(column: &[Seen]) -> Numbering {
        let mut values = Vec::from_iter(column.iter().map(|seen| seen.value));
        values.sort_unstable();
        let runs = values.chunk_by(PartialEq::eq).rev();
        let smallest = runs.max_by_key(|run| run.len()).map_or(1, |run| run[0]);
        let below = values.partition_point(|&value| value < smallest);
        let above = values.len() - values.partition_point(|&value| value <= smallest);
        let other = match smallest {
            0 => Numbering::FromZero,
            // One number beyond it may be a slip.
            _ if below > above && above <= 1 => Numbering::Downward(smallest),
            _ => Numbering::FromOne,
        };
        std::cmp::max_by_key(Numbering::FromOne, other, |numbering| numbering.agreement(column))
    }

    fn agreement(self, column: &[Seen]) -> usize {
        column.iter().filter(|seen| self.disk(seen.value) == seen.moved).count()
    }

    #[inline(always)]
    pub fn disk(self, number: u64) -> Option<Disk> {
        let disk = match self {
            _ if number == NONE => return None,
            Numbering::FromOne => number,
            Numbering::FromZero => number + 1,
            Numbering::Downward(smallest) => (smallest + 1).saturating_sub(number),
        };
        Some(disk.min(Disk::MAX.into()) as Disk)
    }

    pub fn note(self) -> Option<Note> {
        match self {
            Numbering::FromOne => None,
            Numbering::FromZero => Some(Note::DisksFromZero),
            Numbering::Downward(_) => Some(Note::DisksFromLargest),
        }
    }
}

/// What the numbers in one place of a wording are, given what its words call them.
pub(super) fn role(column: &[Seen], label: Option<Field>) -> Field {
    let pairs = |holds: fn(&Seen, &Seen) -> bool| {
        column.windows(2).filter(|pair| holds(&pair[0], &pair[1])).count()
    };
    let mostly = |part: usize, all: usize| part > 0 && part * 3 >= all * 2;
    let gaps = column.len().saturating_sub(1);
    let (steps, repeats) =
        (pairs(|a, b| a.value + b.index == b.value + a.index), pairs(|a, b| a.value == b.value));
    let counts_up = mostly(steps, gaps);
    let replayed = column.iter().filter(|seen| seen.moved.is_some()).count();
    // After an early fault the replay says little, but disk 1 still moves every other time.
    let is_like_disks = mostly(Numbering::of(column).agreement(column), replayed)
        || replayed < 3 && mostly(pairs(|a, b| (a.value == 1) != (b.value == 1)), gaps);
    match label {
        Some(Field::Disk) if counts_up && gaps > 2 => Field::Step,
        Some(field) => field,
        None if counts_up => Field::Step,
        None if is_like_disks && (repeats < gaps || gaps == 0) => Field::Disk,
        None => Field::Number,
    }
}
