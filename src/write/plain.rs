//! The writer that formats one line at a time, and so can write anything.

use std::io::{self, Write};

use super::Listing;
use super::counter::Counter;
use super::template::Line;
use super::trace::INDENT;
use crate::puzzle::{Disk, Move, Position};
use crate::solve::{Leg, Next, Node, Tower};

const BUFFER_BYTES: usize = 64 << 10;

pub(super) fn write(listing: &Listing, out: &mut dyn Write) -> io::Result<()> {
    let mut plain = Plain::new(listing, out);
    plain.draw(None);
    listing.solution.walk(&listing.steps, |node| plain.visit(node))?;
    plain.flush()
}

pub(super) struct Plain<'a> {
    listing: &'a Listing<'a>,
    /// The number of the next step.
    pub counter: Counter,
    /// Followed only if the listing shows it.
    position: Option<Position>,
    buffer: Vec<u8>,
    out: &'a mut dyn Write,
}

impl<'a> Plain<'a> {
    pub fn new(listing: &'a Listing, out: &'a mut dyn Write) -> Plain<'a> {
        let counter = Counter::new(listing.steps.start());
        let position = listing.needs_positions().then(|| listing.first_position());
        Plain { listing, counter, position, buffer: Vec::new(), out }
    }

    fn visit(&mut self, node: &Node) -> io::Result<Next> {
        match (node.leg, &self.listing.trace) {
            (Leg::Tower(tower), Some(_)) => return self.call(tower, node),
            (Leg::Move(made), Some(_)) => {
                self.indent(node.depth);
                self.step(made)?;
            }
            (leg, None) if node.whole => leg.try_for_each(&mut |made| self.step(made))?,
            (_, None) => return Ok(Next::Into),
        }
        Ok(Next::Over)
    }

    pub fn step(&mut self, made: Move) -> io::Result<()> {
        if let Some(position) = &mut self.position {
            Leg::Move(made).apply(position);
        }
        let (step, position) = (self.counter.digits(), self.position.as_ref());
        let line = Line { step, made, names: self.listing.names, position };
        self.listing.template.render(line, &mut self.buffer, |_| ());
        self.counter.add(1);
        self.draw(Some(made.disk));
        self.flush_if_full()
    }

    fn call(&mut self, tower: Tower, node: &Node) -> io::Result<Next> {
        let Listing { solution, names, steps, trace, .. } = self.listing;
        let trace = trace.as_ref().expect("only a trace has calls");
        let opened = trace.opens(tower, node.depth);
        self.indent(node.depth);
        self.buffer.extend(trace.line(tower, (!opened).then_some(&node.steps), names).bytes());
        if !opened {
            let done = node.steps.end().min(steps.end());
            self.counter = Counter::new(&(done + 1u8));
            self.position = self.position.as_ref().map(|_| solution.position_after(done));
            self.draw(None);
        }
        self.flush_if_full()?;
        Ok(if opened { Next::Into } else { Next::Over })
    }

    fn indent(&mut self, depth: u32) {
        self.buffer.resize(self.buffer.len() + INDENT * depth as usize, b' ');
    }

    fn draw(&mut self, moved: Option<Disk>) {
        if let (Some(picture), Some(position)) = (&self.listing.picture, &self.position) {
            self.buffer.extend(picture.frame(position, moved).bytes());
        }
    }

    /// Passes on whole lines that were made elsewhere.
    pub fn write_block(&mut self, block: &[u8], lines: usize) -> io::Result<()> {
        self.flush()?;
        self.counter.add(lines);
        self.out.write_all(block)
    }

    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.buffer.len() < BUFFER_BYTES { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
