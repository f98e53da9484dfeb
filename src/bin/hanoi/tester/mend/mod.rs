//! Edits that may mend a recursion, and the search for the first that passes.
//!
//! The source is compared with the textbook's recursion, part by part. Each row of [`EDITS`] finds one
//! kind of difference. The source may have been misread, so an edit is shown only after a copy with it
//! has passed. But a run cannot tell a good edit from one that makes up for the mistake elsewhere. So
//! an edit only ever puts the textbook's part in the place of the learner's, and the parameters get
//! the roles that need the fewest edits.

mod flow;
mod lines;
mod main_call;
mod moves;
mod pegs;
mod stop;

use hanoi::check::RecursionPart;
use hanoi::puzzle::Disk;

use super::source::{Change, Edit, Language, Outline, PegsNamed, Roles, Submission};
use crate::report::outcome::Fix;

/// More wrong lines are a new program, and no slip.
const MOST_LINES: usize = 3;
/// A function with more differences than these is not the textbook's recursion at all.
const MOST_DIFFERENCES: usize = 6;
const CALLS: [RecursionPart; 2] = [RecursionPart::FirstCall, RecursionPart::SecondCall];

/// Each row gives its edits, with the part that they blame and a sentence that says why.
const EDITS: [for<'a> fn(&Recursion<'a, '_>) -> Vec<Mend<'a>>; 10] = [
    stop::condition,
    stop::missing_return,
    flow::size_of_a_call,
    pegs::of_the_calls,
    pegs::of_the_moves,
    flow::early_return,
    flow::missing_yield,
    moves::too_many_or_too_few,
    moves::disk_number,
    main_call::size,
];

/// An outline, with one way to give its parameters their roles.
struct Recursion<'a, 'o> {
    outline: &'o Outline<'a>,
    roles: Roles<'a>,
    moves: Vec<PegsNamed>,
}

/// What to change for one mistake.
#[derive(Clone)]
struct Mend<'a> {
    part: RecursionPart,
    /// Why the old line was wrong.
    why: String,
    changes: Vec<Change<'a>>,
}

impl<'a> Recursion<'a, '_> {
    fn size(&self) -> &'a str {
        self.outline.name_of(self.outline.size)
    }

    fn mend(
        &self,
        part: RecursionPart,
        why: String,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Mend<'a> {
        Mend { part, why, changes: edits.into_iter().map(|it| (self.outline.source, it)).collect() }
    }

    fn differences(&self) -> Vec<Mend<'a>> {
        EDITS.iter().flat_map(|row| row(self)).collect()
    }
}

/// The first edits with which a copy `passes`, which gives the sizes that it has passed at. Those in the
/// `suspected` parts are tried first. Each try takes so many `builds`.
pub fn first_that_passes(
    submission: &Submission,
    suspected: &[RecursionPart],
    builds: usize,
    mut passes: impl FnMut(&Submission) -> Option<Vec<Disk>>,
) -> Option<Fix> {
    let outline = submission.outline()?;
    let tries = most_builds(outline.source.language) / builds;
    candidates(&outline, suspected).into_iter().take(tries).find_map(|mends| {
        let changes = Vec::from_iter(mends.iter().flat_map(|it| it.changes.clone()));
        let lines = lines::changed(submission, &changes)?;
        let sizes = passes(&submission.with(&changes))?;
        let mut parts = Vec::from_iter(mends.iter().map(|it| it.part));
        parts.sort();
        parts.dedup();
        let mut reasons = Vec::from_iter(mends.into_iter().map(|it| it.why));
        reasons.dedup();
        Some(Fix { lines, sizes, parts, reasons })
    })
}

/// So many fit into three seconds, or ten for Java. A number, unlike a clock, gives the same report
/// every time.
fn most_builds(language: Language) -> usize {
    match language {
        Language::Cpp => 4,
        Language::Java => 6,
        Language::Python | Language::C | Language::JavaScript => 8,
    }
}

/// Each is a set of edits to make together. The likeliest comes first.
fn candidates<'a>(outline: &Outline<'a>, suspected: &[RecursionPart]) -> Vec<Vec<Mend<'a>>> {
    let reading = |roles| {
        let recursion = Recursion { outline, roles, moves: outline.moves(roles) };
        (recursion.differences(), recursion)
    };
    let mut readings = Vec::from_iter(outline.possible_roles().into_iter().map(reading));
    let fewest = readings.iter().map(|(differences, _)| differences.len()).min().unwrap_or(0);
    readings.retain(|(differences, _)| differences.len() == fewest && fewest <= MOST_DIFFERENCES);
    readings.sort_by_key(|(_, it)| {
        (main_call::goes_against_the_names(it), main_call::ends_elsewhere(it))
    });

    // A move for one disk may be the base case's own, or the same as for any other.
    let alike = |part| if part == RecursionPart::BaseCase { RecursionPart::Move } else { part };
    let is_suspected = |mends: &[Mend]| {
        mends.iter().all(|it| suspected.iter().any(|&part| alike(part) == alike(it.part)))
            && suspected.iter().all(|&part| mends.iter().any(|it| alike(part) == alike(it.part)))
    };
    let mut ranked = Vec::new();
    for (place, (differences, recursion)) in readings.iter().enumerate() {
        // A difference may be harmless, so each is also tried alone.
        for mends in subsets(differences).into_iter().filter(|it| !it.is_empty()) {
            let is_some_of_them = 1 < mends.len() && mends.len() < differences.len();
            ranked
                .push(((false, place, !is_suspected(&mends), is_some_of_them, mends.len()), mends));
        }
        // The main call may choose its pegs, so it is changed only if nothing else will do.
        let with_the_main_call =
            main_call::pegs(recursion).map(|it| [&differences[..], &[it]].concat());
        ranked.extend(with_the_main_call.map(|mends| ((true, place, false, false, 0), mends)));
    }
    ranked.retain(|(_, mends)| mends.len() <= MOST_LINES);
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, mends)| mends).collect()
}

fn subsets<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    items.iter().fold(vec![Vec::new()], |without_it, item| {
        let with_it = without_it.iter().map(|it| [&it[..], std::slice::from_ref(item)].concat());
        [without_it.clone(), with_it.collect()].concat()
    })
}
