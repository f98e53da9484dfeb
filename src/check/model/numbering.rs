//! How a list numbers its disks.

use super::{ClaimedMove, Note, UnknownPeg, WrittenMove};
use crate::puzzle::{Disk, MAX_DISKS};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    /// The smallest disk has a number, and each larger one adds a step to it.
    Rising { smallest: u64, step: u64 },
    /// The largest is 1. A run's first move is of its smallest disk, and so shows how many it has.
    FromTheLargest,
}

impl Numbering {
    pub const USUAL: Numbering = Numbering::Rising { smallest: 1, step: 1 };

    /// A move with its disk numbered as usual. The run's first move gives its disk the `first` number.
    #[inline(always)]
    pub fn claim(self, written: &WrittenMove, first: u64) -> Result<ClaimedMove, UnknownPeg> {
        let disk = written.disk.map(|number| self.disk(number, first));
        Ok(ClaimedMove { route: written.route.clone()?, disk })
    }

    /// The disk that has a `number`, or 0 if none has. The run's first move has the `first` one.
    #[inline(always)]
    pub fn disk(self, number: u64, first: u64) -> Disk {
        let larger_by = match self {
            Numbering::USUAL => number.checked_sub(1),
            Numbering::Rising { smallest, step } => {
                number.checked_sub(smallest).filter(|it| it % step == 0).map(|it| it / step)
            }
            Numbering::FromTheLargest => first.checked_sub(number),
        };
        larger_by.filter(|&it| it < MAX_DISKS.into()).map_or(0, |it| it as Disk + 1)
    }

    pub fn note(self) -> Option<Note> {
        match self {
            Numbering::USUAL => None,
            Numbering::Rising { smallest: 0, step: 1 } => Some(Note::DisksFromZero),
            Numbering::Rising { smallest, step } => Some(Note::DisksInSteps { smallest, step }),
            Numbering::FromTheLargest => Some(Note::DisksFromLargest),
        }
    }
}
