//! A position as text: `4,1/3,2/`.

use std::fmt;
use std::str::FromStr;

use super::{Board, Disk, MAX_DISKS, Peg, Position, PositionError};
use crate::text::fold;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for peg in self.board().pegs() {
            if peg != Peg::A {
                f.write_str("/")?;
            }
            f.write_str(&stack_text(self.stack(peg), f.alternate()))?;
        }
        Ok(())
    }
}

/// Four disks in a row are hardly longer written out, and easier to read.
const FEWEST_ABRIDGED: Disk = 5;

/// Disks separated by commas. If it `abridges`, five or more in a row become `9..5`.
pub(crate) fn stack_text(stack: &[Disk], abridges: bool) -> String {
    let mut text = Vec::new();
    for run in stack.chunk_by(|&below, &above| abridges && below == above + 1) {
        append_a_run(&mut text, run[0], run[run.len() - 1]);
    }
    String::from_utf8_lossy(&text).into()
}

/// Appends the disks from `bottom` down to `top` to the `text` of those below them.
#[inline(always)]
pub(crate) fn append_a_run(text: &mut Vec<u8>, bottom: Disk, top: Disk) {
    if !text.is_empty() {
        text.push(b',');
    }
    append_a_disk(text, bottom);
    if bottom - top + 1 >= FEWEST_ABRIDGED {
        text.extend(b"..");
        append_a_disk(text, top);
        return;
    }
    for disk in (top..bottom).rev() {
        text.push(b',');
        append_a_disk(text, disk);
    }
}

/// Several times as fast as `write!` for numbers this short.
#[inline(always)]
pub(crate) fn append_a_disk(text: &mut Vec<u8>, disk: Disk) {
    if disk >= 10 {
        append_the_tens(text, disk / 10);
    }
    text.push(b'0' + (disk % 10) as u8);
}

/// It is apart so that the rest can be inlined, which a recursion cannot.
#[inline(never)]
fn append_the_tens(text: &mut Vec<u8>, tens: Disk) {
    append_a_disk(text, tens);
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        Board::default().position(text)
    }
}

impl Board {
    /// Parses a [`Position`] with a part for each of this board's pegs.
    pub fn position(self, text: &str) -> Result<Position, PositionError> {
        let text = fold(text);
        let pegs: Vec<&str> = text.split('/').collect();
        if pegs.len() != self.pegs().len() {
            return Err(PositionError::PegCount(pegs.len()));
        }
        let mut position = self.empty();
        let mut seen = [false; MAX_DISKS as usize + 1];
        for (stack, peg) in position.stacks.iter_mut().zip(pegs) {
            // Spaces separate disks, except around the dots of a run.
            let peg = peg.split("..").map(str::trim).collect::<Vec<_>>().join("..");
            for item in peg.split(|c: char| c == ',' || c.is_whitespace()) {
                for disk in parse_run(item)? {
                    if std::mem::replace(&mut seen[disk as usize], true) {
                        return Err(PositionError::Repeated(disk));
                    }
                    if let Some(&below) = stack.last().filter(|&&below| below < disk) {
                        return Err(PositionError::LargerOnSmaller(disk, below));
                    }
                    stack.push(disk);
                }
            }
        }
        match (1..=position.disks()).find(|&disk| !seen[disk as usize]) {
            Some(disk) => Err(PositionError::Missing(disk)),
            None if position.disks() == 0 => Err(PositionError::DiskCount(0)),
            None => Ok(position),
        }
    }
}

/// The disks of `20..5`, of `7` or of nothing.
fn parse_run(item: &str) -> Result<Vec<Disk>, PositionError> {
    if item.is_empty() {
        return Ok(Vec::new());
    }
    let parse = |number: &str| {
        let disk = number.parse().ok().filter(|disk| (1..=MAX_DISKS).contains(disk));
        disk.ok_or_else(|| PositionError::NotADisk(item.into()))
    };
    let (bottom, top) = item.split_once("..").unwrap_or((item, item));
    let (bottom, top) = (parse(bottom)?, parse(top)?);
    if top > bottom {
        return Err(PositionError::LargerOnSmaller(bottom + 1, bottom));
    }
    Ok((top..=bottom).rev().collect())
}
