//! The input in pieces of whole lines, so that memory does not grow with its length.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read};

use regex::regex;

use super::model::Unreadable;
use crate::text::fold;

/// In bytes: so much is held at once. It is more than any model's reply, and more than the calls
/// that a trace of the most disks has before its first move.
const OPENING: u64 = LONGEST_REPLY as u64;
/// In bytes: the most that [`check_reply`](super::Checker::check_reply) takes.
pub const LONGEST_REPLY: usize = 4 << 20;
/// In bytes: the rest comes in pieces that stay in the processor's cache.
const CHUNK: usize = 128 << 10;
const LONGEST_LINE: u64 = 16 << 20;

/// What follows the opening.
pub struct Rest<R> {
    source: BufReader<R>,
    line: Vec<u8>,
    /// So much of the source's buffer has been handed out.
    lent: usize,
}

/// The first lines, which for nearly every list are all of them. They are [`cleaned`], and each
/// ends with an LF alone.
pub fn opening<R: Read>(mut source: R) -> Result<(String, Option<Rest<R>>), Unreadable> {
    let mut bytes = Vec::new();
    let mut rest = None;
    if source.by_ref().take(OPENING).read_to_end(&mut bytes)? as u64 == OPENING {
        let mut source = BufReader::with_capacity(CHUNK, source);
        let line_number = memchr::memchr_iter(b'\n', &bytes).count() as u64 + 1;
        finish_the_line(&mut source, &mut bytes, line_number)?;
        rest = Some(Rest { source, line: Vec::new(), lent: 0 });
    }
    let mut text = match cleaned(&bytes) {
        Cow::Owned(changed) => changed,
        Cow::Borrowed(_) => String::from_utf8(bytes).expect("it needed no cleaning"),
    };
    if text.contains('\r') {
        text = regex!("\r\n?").replace_all(&text, "\n").into();
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    Ok((text, rest))
}

fn finish_the_line(
    source: &mut impl BufRead,
    bytes: &mut Vec<u8>,
    number: u64,
) -> Result<(), Unreadable> {
    let begun = (bytes.len() - memchr::memrchr(b'\n', bytes).map_or(0, |at| at + 1)) as u64;
    let more = source.take(LONGEST_LINE + 1 - begun).read_until(b'\n', bytes)? as u64;
    if begun + more > LONGEST_LINE { Err(Unreadable::LongLine(number)) } else { Ok(()) }
}

impl<R: Read> Rest<R> {
    /// The line with this `number`, and the whole lines that were read along with it.
    pub fn next_lines(&mut self, number: u64) -> Result<Option<[&[u8]; 2]>, Unreadable> {
        self.source.consume(self.lent);
        self.line.clear();
        finish_the_line(&mut self.source, &mut self.line, number)?;
        self.lent = memchr::memrchr(b'\n', self.source.buffer()).map_or(0, |at| at + 1);
        Ok((!self.line.is_empty()).then(|| [&self.line, &self.source.buffer()[..self.lent]]))
    }
}

/// A text's first line, and what follows its LF, CRLF or CR.
pub fn first_line(text: &[u8]) -> (&[u8], &[u8]) {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text) else { return (text, &[]) };
    (&text[..end], &text[end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }..])
}

/// A text as its words are read: without colours, and with full-width characters as ASCII.
pub fn cleaned(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) if !text.contains('\x1B') => fold(text),
        _ => {
            let text = String::from_utf8_lossy(bytes);
            let text = regex!(r"\x1B\[[0-9;?]*[A-Za-z]?").replace_all(&text, "").into_owned();
            match fold(&text) {
                Cow::Owned(folded) => folded.into(),
                Cow::Borrowed(_) => text.into(),
            }
        }
    }
}

/// Some of the opening, with the number of the line that it begins on.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub text: &'a str,
    pub line: u64,
}

impl<'a> Passage<'a> {
    /// Each line with its number, and without the white space around it.
    pub fn lines(self) -> impl Iterator<Item = (u64, &'a str)> + Clone {
        (self.line..).zip(self.text.lines().map(str::trim))
    }

    pub fn split_at(self, byte: usize) -> (Passage<'a>, Passage<'a>) {
        let (before, after) = self.text.split_at(byte);
        let breaks = memchr::memchr_iter(b'\n', before.as_bytes()).count() as u64;
        (Passage { text: before, ..self }, Passage { text: after, line: self.line + breaks })
    }

    pub fn split_before_line(self, number: u64) -> (Passage<'a>, Passage<'a>) {
        let earlier = self.text.split_inclusive('\n').take((number - self.line) as usize);
        self.split_at(earlier.map(str::len).sum())
    }
}
