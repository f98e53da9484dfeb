//! The writer that formats one line at a time, and so can write anything.

use std::io::{self, Write};

use num_bigint::BigUint;

use super::Listing;
use super::buffer::Buffer;
use super::counter::Counter;
use super::template::{LineValues, Stacks};
use super::trace::{Entry, INDENT};
use crate::puzzle::Position;
use crate::solve::Leg;

pub(super) fn write(listing: &Listing, out: &mut dyn Write) -> io::Result<()> {
    let (mut cursor, mut buffer) =
        (Cursor::new(listing, listing.picture.is_some()), Buffer::new(out));
    let draw = |cursor: &Cursor, moved, text: &mut Vec<u8>| {
        if let (Some(picture), Some(position)) = (&listing.picture, &cursor.position) {
            text.extend(picture.frame(position, moved).bytes());
        }
    };
    draw(&cursor, None, &mut buffer.text);
    listing.entries(|entry, depth| {
        buffer.text.resize(buffer.text.len() + INDENT * depth as usize, b' ');
        cursor.write(&entry, &mut buffer.text);
        if entry.changes_the_position() {
            draw(&cursor, entry.moved(), &mut buffer.text);
        }
        buffer.flush_if_full()
    })?;
    buffer.flush()
}

/// How far a listing has come. It follows only what the listing shows.
pub(super) struct Cursor<'a> {
    listing: &'a Listing<'a>,
    /// The number of the next step.
    counter: Counter,
    stacks: Option<Stacks>,
    pub position: Option<Position>,
}

impl<'a> Cursor<'a> {
    pub fn new(listing: &'a Listing, is_drawn: bool) -> Cursor<'a> {
        Cursor::after(listing, &(listing.steps.start() - 1u8), is_drawn)
    }

    fn after(listing: &'a Listing, done: &BigUint, is_drawn: bool) -> Cursor<'a> {
        let position = || listing.solution.position_after(done);
        Cursor {
            listing,
            counter: Counter::new(&(done + 1u8)),
            stacks: listing.template.shows_positions().then(|| Stacks::new(&position())),
            position: is_drawn.then(position),
        }
    }

    /// Appends an entry's line, and moves past the entry.
    #[inline]
    pub fn write(&mut self, entry: &Entry, text: &mut Vec<u8>) {
        let Listing { names, template, steps, .. } = self.listing;
        match *entry {
            Entry::Move(made) => {
                self.position.iter_mut().for_each(|position| Leg::Move(made).apply(position));
                self.stacks.iter_mut().for_each(|stacks| stacks.shift(made));
                let (step, stacks) = (self.counter.digits(), self.stacks.as_ref());
                template.render(LineValues { step, made, names, stacks }, text, |_| ());
                self.counter.add(1);
            }
            Entry::Call { trace, tower, closed } => {
                text.extend(trace.line(tower, closed, names).bytes().chain([b'\n']));
                if let Some(inside) = closed {
                    *self = Cursor::after(
                        self.listing,
                        inside.end().min(steps.end()),
                        self.position.is_some(),
                    );
                }
            }
        }
    }
}
