//! How a list numbers its disks.

use crate::puzzle::Disk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbering {
    /// The smallest disk's number.
    pub smallest: i64,
    /// What each larger disk adds to it.
    pub stride: i64,
}

impl Default for Numbering {
    fn default() -> Numbering {
        Numbering { smallest: 1, stride: 1 }
    }
}

impl Numbering {
    /// The disk that has this number, or 0 if none has.
    pub fn disk(self, number: u64) -> Disk {
        let offset = number as i64 - self.smallest;
        if offset % self.stride != 0 {
            return 0;
        }
        (offset / self.stride + 1).clamp(0, Disk::MAX.into()) as Disk
    }

    pub fn is_from_the_largest(self) -> bool {
        self.stride < 0
    }

    /// Counting from the largest, the smallest disk's number shows how many there are.
    pub fn disks(self) -> Option<Disk> {
        self.is_from_the_largest().then(|| self.smallest.min(Disk::MAX.into()) as Disk)
    }
}
