//! The input in blocks of whole lines, so that no move is cut in two.

use std::io::{self, BufRead, Read};

use memchr::{memchr, memrchr};

use crate::check::text::even_out;

/// Large enough to make reading cheap, and small enough to stay in the processor's cache.
const BLOCK_BYTES: usize = 256 << 10;
/// A short list should not pay for zeroing a whole block, so the block grows from this.
const FIRST_BYTES: usize = 512;
/// A line is held whole, so this bounds the memory. A list of a million moves fits in one.
const LONGEST_LINE: u64 = 16 << 20;
const CR_LF_BYTES: u64 = 2;

/// What comes after a block.
#[derive(Clone, Copy, PartialEq)]
pub enum After {
    More,
    /// Nothing is read past it, since a terminal would wait for more.
    End,
    /// The rest of a line that is too long.
    LongLine,
}

/// Replaces the text in `block` with the next, [evened out](even_out).
pub fn read_block(input: &mut impl BufRead, block: &mut Vec<u8>) -> io::Result<After> {
    fill(input, block)?;
    let mut after = After::End;
    if block.len() == BLOCK_BYTES {
        let only_has_cr = memchr(b'\n', block).is_none() && memchr(b'\r', block).is_some();
        let line_end = if only_has_cr { b'\r' } else { b'\n' };
        after = finish_line(input, block, line_end)?;
        // The bracket of `moves =` may stand in the next line.
        if after == After::More && matches!(block.trim_ascii_end(), [.., b'=' | b':']) {
            after = finish_line(input, block, line_end)?;
        }
    }
    even_out(block);
    Ok(after)
}

/// Writes over the last block, which saves zeroing a new one.
fn fill(input: &mut impl Read, block: &mut Vec<u8>) -> io::Result<()> {
    let mut filled = 0;
    while filled < BLOCK_BYTES {
        block.resize(block.len().max(filled * 2 + FIRST_BYTES).min(BLOCK_BYTES), 0);
        match input.read(&mut block[filled..]) {
            Ok(0) => break,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            length => filled += length?,
        }
    }
    block.truncate(filled);
    Ok(())
}

fn finish_line(input: &mut impl BufRead, block: &mut Vec<u8>, line_end: u8) -> io::Result<After> {
    let line_start = memrchr(line_end, block).map_or(0, |end| end + 1);
    let room = LONGEST_LINE + CR_LF_BYTES - (block.len() - line_start) as u64;
    Ok(match input.take(room).read_until(line_end, block)? as u64 {
        1.. if block.last() == Some(&line_end) => After::More,
        length if length == room => After::LongLine,
        _ => After::End,
    })
}
