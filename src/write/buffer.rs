//! Lines gathered into large writes.

use std::io::{self, ErrorKind, IoSlice, Write};

/// Enough to make the cost of a write small beside that of its bytes.
const WORTH_A_WRITE: usize = 128 << 10;

pub(super) struct Buffer<'a> {
    /// What is not yet written. Lines are appended to it directly.
    pub text: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a> Buffer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Buffer<'a> {
        Buffer { text: Vec::new(), out }
    }

    /// Takes whole lines that were made elsewhere. Many of them go out without being copied.
    pub fn pass_on(&mut self, parts: [&[u8]; 2]) -> io::Result<()> {
        if parts[0].len() < WORTH_A_WRITE / 4 {
            parts.into_iter().for_each(|part| self.text.extend_from_slice(part));
            return self.flush_if_full();
        }
        let mut unwritten = &mut [&self.text, parts[0], parts[1]].map(IoSlice::new)[..];
        while !unwritten.is_empty() {
            match self.out.write_vectored(unwritten) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(written) => IoSlice::advance_slices(&mut unwritten, written),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.text.clear();
        Ok(())
    }

    pub fn flush_if_full(&mut self) -> io::Result<()> {
        if self.text.len() < WORTH_A_WRITE { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.text)?;
        self.text.clear();
        Ok(())
    }
}

/// Most names and separators are one byte, which is not worth a call of `memcpy`.
#[inline(always)]
pub(super) fn append(out: &mut Vec<u8>, text: &[u8]) {
    match text {
        [] => {}
        [byte] => out.push(*byte),
        bytes => out.extend_from_slice(bytes),
    }
}
