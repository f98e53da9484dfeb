//! The input in pieces of whole lines, so that memory does not grow with its length.

use std::io::{self, Read};

use super::model::Unreadable;

/// In bytes: so much is held at once. It is more than any model's reply, and more than the calls
/// that a trace of the most disks has before its first move.
const OPENING: usize = 4 << 20;
/// In bytes: the rest comes in pieces that stay in the processor's cache.
const CHUNK: usize = 128 << 10;
/// In bytes: a short reply should not pay for a large buffer.
const FIRST_READ: usize = 4 << 10;
const LONGEST_LINE: usize = 16 << 20;

pub struct Chunks<R> {
    source: R,
    /// It keeps its length, since clearing it for each read would take a tenth of the time.
    buffer: Vec<u8>,
    /// So much of the buffer has been handed out, of so much that has been read.
    used: usize,
    filled: usize,
    has_ended: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(source: R) -> Chunks<R> {
        Chunks { source, buffer: Vec::new(), used: 0, filled: 0, has_ended: false }
    }

    /// The first lines, which for nearly every list are all of them.
    pub fn opening(&mut self) -> Result<Vec<u8>, Unreadable> {
        self.fill(OPENING, 1)?;
        let rest = self.buffer[self.used..self.filled].to_vec();
        self.buffer.truncate(self.used);
        (self.used, self.filled) = (0, rest.len());
        Ok(std::mem::replace(&mut self.buffer, rest))
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// The next lines, of which the first has this number.
    pub fn next_lines(&mut self, number: u64) -> Result<&[u8], Unreadable> {
        self.fill(CHUNK, number)?;
        Ok(&self.buffer[..self.used])
    }

    /// Reads until it has so many bytes and the end of a line.
    fn fill(&mut self, wanted: usize, line_number: u64) -> Result<(), Unreadable> {
        self.buffer.copy_within(self.used..self.filled, 0);
        (self.used, self.filled) = (0, self.filled - self.used);
        while self.used == 0 || self.filled < wanted {
            if self.filled - self.used > LONGEST_LINE {
                return Err(Unreadable::LongLine(line_number));
            }
            let searched = self.filled.saturating_sub(1);
            if self.read_more()? == 0 {
                (self.used, self.has_ended) = (self.filled, true);
                break;
            }
            // A last CR may be the first half of a CRLF.
            let new = &self.buffer[searched..self.filled];
            let end = memchr::memrchr2(b'\n', b'\r', new.strip_suffix(b"\r").unwrap_or(new));
            self.used = end.map_or(self.used, |end| searched + end + 1);
        }
        Ok(())
    }

    fn read_more(&mut self) -> io::Result<usize> {
        if self.filled == self.buffer.len() {
            self.buffer.resize(self.filled + self.filled.clamp(FIRST_READ, CHUNK), 0);
        }
        loop {
            match self.source.read(&mut self.buffer[self.filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => return read.inspect(|bytes| self.filled += bytes),
            }
        }
    }
}

/// A text's first line, and what follows its LF, CRLF or CR.
pub fn first_line(text: &[u8]) -> (&[u8], &[u8]) {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text) else { return (text, &[]) };
    (&text[..end], &text[end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }..])
}

/// Some of the input, with the number of the line that it begins on.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub bytes: &'a [u8],
    pub line: u64,
}

impl<'a> Passage<'a> {
    /// Each line, as the passage that begins with it and as its own bytes.
    pub fn lines(self) -> impl Iterator<Item = (Passage<'a>, &'a [u8])> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let (here, (line, after)) = (rest, first_line(rest.bytes));
            rest = Passage { bytes: after, line: rest.line + 1 };
            (!here.bytes.is_empty()).then_some((here, line))
        })
    }

    pub fn after(self, bytes: usize) -> Passage<'a> {
        let (before, rest) = self.bytes.split_at(bytes);
        let is_a_break = |&at: &usize| !self.bytes[at..].starts_with(b"\r\n");
        let breaks = memchr::memchr2_iter(b'\n', b'\r', before).filter(is_a_break).count();
        Passage { bytes: rest, line: self.line + breaks as u64 }
    }

    pub fn up_to(self, bytes: usize) -> Passage<'a> {
        Passage { bytes: &self.bytes[..bytes], ..self }
    }

    /// What comes before a `later` passage, which ends where this one does.
    pub fn before(self, later: Passage) -> Passage<'a> {
        self.up_to(self.bytes.len() - later.bytes.len())
    }
}
