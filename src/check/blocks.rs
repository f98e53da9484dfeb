//! The input in blocks of whole lines, with what differs between keyboards and systems evened out.

use std::io::{self, Read};

use memchr::{memchr3, memrchr2};

const BLOCK_BYTES: usize = 256 << 10;
const CACHE_LINE: usize = 64;
const LONGEST_LINE: usize = 16 << 20;

pub(super) struct Blocks<R> {
    input: R,
    buffer: Vec<u8>,
    /// Where the last block ended in `buffer`, and where the input read so far does.
    used: usize,
    filled: usize,
}

pub(super) enum Block<'a> {
    Text(&'a mut [u8]),
    LongLine,
    End,
}

impl<R: Read> Blocks<R> {
    pub fn new(input: R) -> Blocks<R> {
        Blocks { input, buffer: Vec::new(), used: 0, filled: 0 }
    }

    /// Reads until the buffer holds so many bytes, and says whether the input ended first.
    fn fill(&mut self, wanted: usize) -> io::Result<bool> {
        while self.filled < wanted {
            // Most lists are short, so the buffer grows with the input.
            let room = wanted.min(2 * self.filled + 4096).max(self.buffer.len());
            self.buffer.resize(room, 0);
            match self.input.read(&mut self.buffer[self.filled..room.min(wanted)]) {
                Ok(0) => return Ok(true),
                Ok(bytes) => self.filled += bytes,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    pub fn next(&mut self) -> io::Result<Block<'_>> {
        // The kernel copies much faster to the start of a cache line, so what is left ends on one.
        let left = self.filled - self.used;
        let start = (self.buffer.as_ptr().addr() + left).wrapping_neg() % CACHE_LINE;
        self.buffer.resize(self.buffer.len().max(start + left), 0);
        self.buffer.copy_within(self.used..self.filled, start);
        self.filled = start + left;
        self.used = loop {
            let known = self.filled;
            let is_last = self.fill(known + BLOCK_BYTES)?;
            let (all, fresh) = (&self.buffer[..self.filled], &self.buffer[known..self.filled]);
            if known - start + memchr::memchr2(b'\n', b'\r', fresh).unwrap_or(fresh.len())
                > LONGEST_LINE
            {
                return Ok(Block::LongLine);
            } else if is_last {
                break self.filled;
            } else if let Some(end) = last_break(all, start.max(known.saturating_sub(1))) {
                break end;
            }
        };
        let length = even_out(&mut self.buffer[start..self.used]);
        Ok(if self.used == start {
            Block::End
        } else {
            Block::Text(&mut self.buffer[start..][..length])
        })
    }
}

/// The end of the last whole line after `from`; if possible, one that the next does not continue.
fn last_break(text: &[u8], from: usize) -> Option<usize> {
    // A CR at the very end may be half of a CRLF.
    let before = |end: usize| memrchr2(b'\n', b'\r', &text[from..end]).map(|at| from + at);
    let last = before(text.len() - usize::from(text.ends_with(b"\r")))?;
    let ends = std::iter::successors(Some(last), |&end| before(end));
    let mut whole = ends.filter(|&end| !text[end..].starts_with(b"\r\n")).take(64);
    let is_closed = |&end: &usize| {
        !matches!(text[..end].trim_ascii_end().last(), Some(b'=' | b':' | b'[' | b'{' | b','))
    };
    Some(whole.find(is_closed).unwrap_or(last) + 1)
}

/// Turns full-width forms into ASCII and every line ending into LF, and drops colour codes and
/// BOMs. Returns the new length.
pub(super) fn even_out(text: &mut [u8]) -> usize {
    let (mut read, mut written) = (0, 0);
    loop {
        let plain = memchr3(0xEF, b'\r', 0x1B, &text[read..]).unwrap_or(text.len() - read);
        if written < read {
            text.copy_within(read..read + plain, written);
        }
        (read, written) = (read + plain, written + plain);
        let (length, byte) = match text[read..] {
            [] => return written,
            [0xEF, 0xBC, low @ 0x81..=0xBF, ..] => (3, Some(low - 0x60)),
            [0xEF, 0xBD, low @ 0x80..=0x9E, ..] => (3, Some(low - 0x20)),
            [0xEF, 0xBB, 0xBF, ..] => (3, None),
            [b'\r', b'\n', ..] => (1, None),
            [b'\r', ..] => (1, Some(b'\n')),
            [0x1B, b'[', ref code @ ..] => {
                let numbers = code.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count();
                (
                    2 + numbers
                        + usize::from(code.get(numbers).is_some_and(u8::is_ascii_alphabetic)),
                    None,
                )
            }
            [byte, ..] => (1, Some(byte)),
        };
        read += length;
        if let Some(byte) = byte {
            text[written] = byte;
            written += 1;
        }
    }
}

/// Text that a user gave, as it would stand in a block.
pub(super) fn evened(text: &str) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    let length = even_out(&mut bytes);
    bytes.truncate(length);
    bytes
}
