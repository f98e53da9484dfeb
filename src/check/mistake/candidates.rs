//! Every recursion that a learner is at all likely to write.

use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::interpreter::{self, Puzzle};
use super::table::{KINDS, KindOfMistake, PARTS, Wording};
use crate::check::model::{PackedMove, Recursion, RecursionPart};

/// With more mistakes, or costlier ones, some recursion prints a short list by chance.
pub const MOST_MISTAKES: usize = 3;
const HIGHEST_COST: u32 = 375;
/// In moves: few recursions agree on so many.
const OPENING: usize = 7;

/// A recursion, with the mistakes that made it from a right one.
#[derive(Clone)]
pub struct Candidate {
    pub recursion: Recursion,
    pub cost: u32,
    mistakes: Vec<(RecursionPart, &'static KindOfMistake)>,
}

/// The cheapest first.
static CANDIDATES: LazyLock<Vec<Candidate>> = LazyLock::new(|| {
    let right = [Recursion::STOPPING_AT_ONE, Recursion::STOPPING_AT_ZERO];
    let mut all =
        Vec::from(right.map(|recursion| Candidate { recursion, cost: 0, mistakes: vec![] }));
    for (part, ..) in PARTS {
        let kinds = || KINDS.iter().filter(move |kind| kind.parts.contains(&part));
        let made =
            Vec::from_iter(all.iter().flat_map(|it| kinds().flat_map(|kind| it.with(part, kind))));
        all.extend(made);
    }
    all.sort_by_key(|candidate| candidate.cost);
    all
});

/// The candidates that print as many moves for this `puzzle` as the `list` has, and open with the same
/// pegs. They are sorted once for each puzzle and length, since a batch asks again and again.
pub fn that_open_like(list: &[PackedMove], puzzle: Puzzle) -> Vec<&'static Candidate> {
    type ByOpening = FxHashMap<Vec<PackedMove>, Vec<&'static Candidate>>;
    static SORTED: LazyLock<Mutex<FxHashMap<(Puzzle, usize), ByOpening>>> =
        LazyLock::new(Mutex::default);
    let sort = || {
        let mut sorted = ByOpening::default();
        let is_as_long =
            |it: &&Candidate| interpreter::length(&it.recursion, puzzle.disks) == list.len() as u64;
        for candidate in CANDIDATES.iter().filter(is_as_long) {
            let mut opening = Vec::new();
            interpreter::run(&candidate.recursion, puzzle, |_, [from, to]| {
                opening.push(PackedMove::new(from, to, None));
                opening.len() < OPENING
            });
            sorted.entry(opening).or_default().push(candidate);
        }
        sorted
    };
    let opening = Vec::from_iter(list.iter().take(OPENING).map(|it| it.without_its_disk()));
    let mut all = SORTED.lock().unwrap_or_else(PoisonError::into_inner);
    all.entry((puzzle, list.len())).or_insert_with(sort).get(&opening).cloned().unwrap_or_default()
}

impl Candidate {
    pub fn parts(&self) -> Vec<RecursionPart> {
        self.mistakes.iter().map(|&(part, _)| part).collect()
    }

    /// Each way to add one `kind` of mistake in a `part` that is still right.
    fn with(&self, part: RecursionPart, kind: &'static KindOfMistake) -> Vec<Candidate> {
        let cost = self.cost + kind.cost;
        if cost > HIGHEST_COST || self.mistakes.len() == MOST_MISTAKES {
            return Vec::new();
        }
        let mistakes = || [&self.mistakes[..], &[(part, kind)]].concat();
        let variants = (kind.variants)(self.recursion, part).into_iter();
        variants.map(|recursion| Candidate { recursion, cost, mistakes: mistakes() }).collect()
    }
}

impl Recursion {
    /// Each part that is wrong in the recursion of a [`Diagnosis`](crate::check::Diagnosis), with a
    /// sentence for its author.
    pub fn mistakes(&self) -> Vec<(RecursionPart, Wording)> {
        let own = CANDIDATES.iter().find(|candidate| candidate.recursion == *self);
        own.iter().flat_map(|it| &it.mistakes).map(|(part, kind)| (*part, kind.advice)).collect()
    }
}

impl RecursionPart {
    /// Its name for programs, as `first_call`.
    pub fn code(self) -> &'static str {
        PARTS[self as usize].1
    }

    /// Its name for people.
    pub fn name(self) -> Wording {
        PARTS[self as usize].2
    }
}
