//! The evidence for a candidate: what the sample's moves are if it is right.

use std::collections::HashSet;

use super::candidates::Candidate;
use super::sample::Sample;
use super::thresholds::FULL_VARIETY;
use crate::check::format::{Format, Match};
use crate::check::model::{Route, Share};
use crate::puzzle::{Disk, Peg};

pub struct Trial {
    pub candidate: Candidate,
    pub found: Vec<Match>,
    /// The route of each move, unless it has an unknown peg.
    pub routes: Vec<Option<Route>>,
    /// The disk that each move lifts, for as long as the moves are legal.
    pub replay: Vec<Disk>,
    /// How many moves are the same as the one before, which no legal list has.
    pub repeats: usize,
    /// How many moves could be legal in some position.
    pub possible: usize,
    /// The different routes between two pegs.
    pub variety: HashSet<Route>,
}

impl Trial {
    pub fn new(sample: &Sample, mut candidate: Candidate) -> Trial {
        let found = candidate.format.find_all(sample.text);
        let routes: Vec<_> = found.iter().map(|one| Some(one.attempt.claim()?.route)).collect();
        // Where the names show no order, the first move shows the start.
        if let Some(Some(first)) = routes.first()
            && first.from != Peg::A
            && !candidate.format.names.is_ordered
        {
            candidate.format.names.spellings.swap(0, first.from.index());
            return Trial::new(sample, candidate);
        }
        let repeats = routes.windows(2).filter(|two| two[0].is_some() && two[0] == two[1]).count();
        let proper = || routes.iter().flatten().copied().filter(|route| route.from != route.to);
        Trial {
            replay: replay(&routes, &candidate.format, sample),
            possible: proper().count().saturating_sub(repeats),
            variety: proper().collect(),
            repeats,
            routes,
            found,
            candidate,
        }
    }

    pub fn format(&self) -> &Format {
        &self.candidate.format
    }

    pub fn moves(&self) -> usize {
        self.found.len()
    }

    pub fn is_legal(&self) -> bool {
        self.replay.len() == self.moves()
    }

    pub fn is_varied(&self) -> bool {
        self.variety.len() >= FULL_VARIETY
    }

    /// The moves that have no unknown peg.
    pub fn known(&self) -> Share {
        Share::among(&self.routes, Option::is_some)
    }
}

/// The one look back at the puzzle's rules.
fn replay(routes: &[Option<Route>], format: &Format, sample: &Sample) -> Vec<Disk> {
    // Most candidates find nothing, and need no tower set up for them.
    if routes.is_empty() {
        return Vec::new();
    }
    let Ok(mut task) = format.task(sample.settings) else { return Vec::new() };
    let mut play = |Route { from, to }| Some(task.start.play(from, to, None).ok()?.disk);
    routes.iter().map_while(|&route| play(route?)).collect()
}
