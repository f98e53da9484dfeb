//! The writer that keeps pace with a pipe, by writing each small call as one of the [`Blocks`].

use std::io::{self, Write};

use super::Listing;
use super::blocks::Blocks;
use super::buffer::Buffer;
use super::cursor::Cursor;
use super::trace::{Entry, Section};
use crate::solve::Leg;

/// On three pegs a handful of blocks take turns, and should stay in the processor's cache.
const BLOCK_BYTES: usize = 256 << 10;
/// With more pegs there are hundreds, as a call's disks and pegs can be so many more.
const BLOCK_BYTES_WITH_MORE_PEGS: usize = 12 << 10;

pub(super) fn write(listing: &Listing, out: &mut dyn Write) -> io::Result<()> {
    let more_pegs = listing.solution.board().pegs().len() > 3;
    let bytes = if more_pegs { BLOCK_BYTES_WITH_MORE_PEGS } else { BLOCK_BYTES };
    write_in_blocks(listing, bytes / listing.most_bytes_for_a_move(), out)
}

fn write_in_blocks(listing: &Listing, most_moves: usize, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = Writer {
        listing,
        cursor: Cursor::new(listing, false),
        buffer: Buffer::new(out),
        blocks: Blocks::new(most_moves),
    };
    listing.sections(|section, depth| match section {
        Section::Line(entry) => writer.write_a_line(&entry, depth),
        Section::Whole(leg) => writer.write_a_leg(leg, depth),
    })?;
    writer.buffer.flush()
}

struct Writer<'a, 'w> {
    listing: &'a Listing<'a>,
    cursor: Cursor<'a>,
    buffer: Buffer<'w>,
    blocks: Blocks,
}

impl Writer<'_, '_> {
    fn write_a_line(&mut self, entry: &Entry, depth: u32) -> io::Result<()> {
        self.cursor.write(entry, depth, &mut self.buffer.text, |_| ());
        self.buffer.flush_if_full()
    }

    /// Opens its calls until they are small enough for a block.
    fn write_a_leg(&mut self, leg: Leg, depth: u32) -> io::Result<()> {
        // The next leg is on top.
        let mut ahead = vec![(leg, depth)];
        let mut next_line = Vec::new();
        while let Some((leg, depth)) = ahead.pop() {
            let tower = match leg {
                Leg::Move(made) => {
                    self.write_a_line(&Entry::Move(made), depth)?;
                    continue;
                }
                Leg::Tower(tower) => tower,
            };
            if let Some(lines) = self.blocks.lines_of(self.listing, tower, depth, &mut self.cursor)
            {
                // With the next move a block has 2ⁿ lines, which can align a file's writes.
                next_line.clear();
                if let Some(&(Leg::Move(made), depth)) = ahead.last() {
                    ahead.pop();
                    self.cursor.write(&Entry::Move(made), depth, &mut next_line, |_| ());
                }
                self.buffer.pass_on([lines, &next_line])?;
            } else if let Some(trace) = &self.listing.trace {
                self.write_a_line(&Entry::Call { trace, tower, closed: None }, depth)?;
                ahead.extend(tower.parts().rev().map(|part| (part, depth + 1)));
            } else {
                ahead.extend(tower.parts().rev().map(|part| (part, depth)));
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
