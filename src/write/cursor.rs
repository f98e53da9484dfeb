//! How far a listing has come, and the line that it writes there. Every writer gets its lines here.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Listing;
use super::counter::Counter;
use super::stacks::Stacks;
use super::template::LineValues;
use super::trace::{Entry, INDENT};
use crate::puzzle::Position;
use crate::solve::Tower;

/// Three pegs have six calls for each disk. With many pegs there is no such bound.
const MOST_CALLS_KEPT: usize = 1 << 13;

/// It follows only what the listing shows.
pub(super) struct Cursor<'a> {
    listing: &'a Listing<'a>,
    /// The number of the next step.
    pub counter: Counter,
    stacks: Option<Stacks>,
    pub position: Option<Position>,
    /// The line of each call that is opened, which is the same wherever it stands.
    calls: FxHashMap<Tower, String>,
}

impl<'a> Cursor<'a> {
    pub fn new(listing: &'a Listing, is_drawn: bool) -> Cursor<'a> {
        let position = || listing.solution.position_after(&(listing.steps.start() - 1u8));
        Cursor {
            listing,
            counter: Counter::new(listing.steps.start()),
            stacks: listing.template.shows_positions().then(|| Stacks::in_full(&position())),
            position: is_drawn.then(position),
            calls: FxHashMap::default(),
        }
    }

    /// Appends an entry's line at its `depth`, and moves past the entry. It tells `step_ends` where
    /// each `{step}` in the line ends.
    #[inline]
    pub fn write(
        &mut self,
        entry: &Entry,
        depth: u32,
        text: &mut Vec<u8>,
        step_ends: impl FnMut(usize),
    ) {
        let Listing { names, template, steps, .. } = self.listing;
        if depth > 0 {
            text.resize(text.len() + INDENT * depth as usize, b' ');
        }
        match *entry {
            Entry::Move(made) => {
                if let Some(position) = &mut self.position {
                    position.play(made.from, made.to, None).expect("a solution's moves are legal");
                }
                if let Some(stacks) = &mut self.stacks {
                    stacks.lift(made);
                    stacks.put_down(made);
                }
                let line = LineValues {
                    step: self.counter.digits(),
                    made,
                    names,
                    stacks: self.stacks.as_ref(),
                };
                template.render(line, text, step_ends);
                self.counter.add_one();
            }
            Entry::Call { trace, tower, closed: None } => {
                if self.calls.len() > MOST_CALLS_KEPT {
                    self.calls.clear();
                }
                let line = self
                    .calls
                    .entry(tower)
                    .or_insert_with(|| trace.line(tower, None, names) + "\n");
                text.extend(line.as_bytes());
            }
            Entry::Call { trace, tower, closed: Some(inside) } => {
                text.extend(trace.line(tower, Some(inside), names).as_bytes());
                text.push(b'\n');
                self.skip_to_after(inside.end().min(steps.end()));
            }
        }
    }

    fn skip_to_after(&mut self, done: &BigUint) {
        self.counter = Counter::new(&(done + 1u8));
        if self.stacks.is_some() || self.position.is_some() {
            let position = self.listing.solution.position_after(done);
            self.stacks = self.stacks.as_ref().map(|_| Stacks::in_full(&position));
            self.position = self.position.as_ref().map(|_| position);
        }
    }
}
