//! Asking for a large file's space ahead of its bytes, which lets Linux take them a fifth faster.

use std::fs::File;
use std::io::{self, IoSlice, Write};

use super::platform;

/// In bytes: so much is asked for at a time. No more than that is wasted if the file ends early.
const STEP: u64 = 8 << 20;
/// In bytes: a smaller file is written in a moment anyway, and could waste a larger share.
const SMALLEST: u64 = 32 * STEP;

pub struct Reserving<'a> {
    file: &'a File,
    /// The bytes that are still to come.
    expected: u64,
    /// The bytes that have space, and are not yet written.
    reserved: u64,
}

impl<'a> Reserving<'a> {
    pub fn new(file: &'a File, bytes: u64) -> Reserving<'a> {
        Reserving { file, expected: if bytes < SMALLEST { 0 } else { bytes }, reserved: 0 }
    }
}

impl Write for Reserving<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, parts: &[IoSlice]) -> io::Result<usize> {
        if self.reserved == 0 && self.expected >= STEP {
            platform::reserve(self.file, STEP);
            self.reserved = STEP;
        }
        let written = self.file.write_vectored(parts)?;
        self.reserved = self.reserved.saturating_sub(written as u64);
        self.expected = self.expected.saturating_sub(written as u64);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
