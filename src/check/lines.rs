//! Lines from a stream, ended by LF, CRLF or CR, and never more than one long line in memory.

use std::io::{ErrorKind, Read};

use super::Unreadable;

const BUFFER_BYTES: usize = 256 << 10;
const LONGEST_LINE: usize = 16 << 20;

pub(super) struct Lines<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    bytes_read: u64,
    lines_read: u64,
    exhausted: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn Read) -> Lines<'a> {
        let buffer = vec![0; BUFFER_BYTES];
        Lines { input, buffer, start: 0, end: 0, bytes_read: 0, lines_read: 0, exhausted: false }
    }

    /// How many bytes have been handed out.
    pub fn offset(&self) -> u64 {
        self.bytes_read - (self.end - self.start) as u64
    }

    /// Offers the buffered bytes to `take`, which says how many bytes and whole lines it took.
    pub fn skim(&mut self, take: impl FnOnce(&[u8]) -> (usize, u64)) {
        let (bytes, lines) = take(&self.buffer[self.start..self.end]);
        self.start += bytes;
        self.lines_read += lines;
    }

    /// The next line and its number.
    pub fn next(&mut self) -> Result<Option<(u64, &[u8])>, Unreadable> {
        let mut length = 0;
        let ending = loop {
            let rest = &self.buffer[self.start + length..self.end];
            let found = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            length += found;
            if length > LONGEST_LINE {
                return Err(Unreadable::LongLine(self.lines_read + 1));
            }
            match rest[found..] {
                [] | [b'\r'] if !self.exhausted => self.fill()?,
                [] if length == 0 => return Ok(None),
                [] => break 0,
                [b'\r', b'\n', ..] => break 2,
                _ => break 1,
            }
        };
        let line = &self.buffer[self.start..][..length];
        self.start += length + ending;
        self.lines_read += 1;
        Ok(Some((self.lines_read, line)))
    }

    fn fill(&mut self) -> Result<(), Unreadable> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(self.end + BUFFER_BYTES, 0);
        }
        match self.input.read(&mut self.buffer[self.end..]) {
            Ok(count) => {
                self.end += count;
                self.bytes_read += count as u64;
                self.exhausted = count == 0;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}
