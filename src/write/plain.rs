//! The writer that formats one line at a time, and so can write anything.

use std::io::{self, Write};

use super::Listing;
use super::buffer::Buffer;
use super::cursor::Cursor;
use super::frames::Frames;

pub(super) fn write(listing: &Listing, out: &mut dyn Write) -> io::Result<()> {
    let mut cursor = Cursor::new(listing, listing.picture.is_some());
    let mut buffer = Buffer::new(out);
    let drawn = listing.picture.as_ref().zip(cursor.position.as_ref());
    let mut frames = drawn.map(|(picture, position)| Frames::new(picture, position));
    let mut draw = |cursor: &Cursor, made, text: &mut Vec<u8>| {
        if let (Some(frames), Some(position)) = (&mut frames, &cursor.position) {
            frames.append(position, made, text);
        }
    };
    draw(&cursor, None, &mut buffer.text);
    listing.entries(|entry, depth| {
        cursor.write(&entry, depth, &mut buffer.text, |_| ());
        if entry.changes_the_position() {
            draw(&cursor, entry.made(), &mut buffer.text);
        }
        buffer.flush_if_full()
    })?;
    buffer.flush()
}
