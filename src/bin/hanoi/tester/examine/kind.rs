//! The second step: what kind of program this is, from plain values alone.

use std::ops::RangeInclusive;

use hanoi::puzzle::Disk;

use super::observe::{End, LARGEST_MINIMUM, Seen};
use crate::cause::Limit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    ReadsItsSize,
    /// It makes no move in so many of its first runs, as with "at least 3 disks".
    Declines {
        runs: usize,
    },
    /// It has its size written into it, and may.
    HasItsOwnSize,
    /// It always moves the same disks, although it `asks` for a number or the user gave the sizes.
    IgnoresItsInput {
        asks: bool,
    },
    /// Nothing in it starts its recursion.
    OnlyAFunction,
}

/// What the options and the source say.
#[derive(Clone)]
pub struct Facts {
    pub sizes: RangeInclusive<Disk>,
    pub states_the_sizes: bool,
    /// Whether no option says anything of the size, or of how it is given.
    pub leaves_the_size_open: bool,
    /// Whether we call its function, which gives it the size whatever it does with that.
    pub is_given_a_call: bool,
    pub written_size: Option<Disk>,
    pub asks_for_a_number: bool,
    pub has_an_uncalled_function: bool,
}

pub fn kind(runs: &[&Seen], facts: &Facts) -> Kind {
    let declined = runs.iter().take_while(|it| declines(it)).count();
    let asks = facts.asks_for_a_number && runs.iter().any(|it| it.has_read);
    // Then a wrong base case makes every size print the same.
    let passes_on_what_it_reads = asks && facts.written_size.is_none();
    if facts.is_given_a_call
        || runs.iter().all(|it| solves_its_size(it)) && runs.len() == facts.sizes.clone().count()
    {
        Kind::ReadsItsSize
    } else if facts.has_an_uncalled_function
        && runs.iter().all(|it| it.moves.is_none() && it.end == End::Finished)
    {
        Kind::OnlyAFunction
    } else if has_its_own_size(runs, facts) && !passes_on_what_it_reads {
        if facts.leaves_the_size_open && !asks {
            Kind::HasItsOwnSize
        } else {
            Kind::IgnoresItsInput { asks }
        }
    } else if !facts.states_the_sizes && 0 < declined && declined < runs.len() {
        Kind::Declines { runs: declined }
    } else {
        Kind::ReadsItsSize
    }
}

fn solves_its_size(run: &Seen) -> bool {
    run.moves
        .as_ref()
        .is_some_and(|it| it.disks == run.disks && it.are_on_their_way && it.make_a_tower())
}

/// Whether it made no move for a small size, and ended or asked again without a crash.
fn declines(run: &Seen) -> bool {
    let has_broken_down =
        matches!(run.end, End::Crashed | End::Stopped(Limit::Memory(_) | Limit::Files(_)));
    run.disks < LARGEST_MINIMUM && run.moves.is_none() && !has_broken_down
}

fn has_its_own_size(runs: &[&Seen], facts: &Facts) -> bool {
    let [only] = runs else {
        let has_ended = |it: &&Seen| {
            matches!(it.end, End::Finished | End::RanOutOfInput) || it.has_overflowed()
        };
        return runs.iter().all(has_ended)
            && runs.windows(2).all(|two| print_the_same(two[0], two[1]));
    };
    let was_stopped = matches!(only.end, End::Stopped(_));
    // One disk too many is a slip in the base case, unless it had to be stopped for them.
    let most_disks = if was_stopped { only.disks } else { facts.sizes.end() + 1 };
    let is_written = facts.written_size.is_some_and(|it| it != only.disks) && only.moves.is_some();
    let others_were_skipped = facts.sizes.clone().count() > 1 && !was_stopped;
    is_written || others_were_skipped || only.has_a_taller_tower(most_disks)
}

/// A time or an echo of the input makes the texts differ, but not what their moves come to.
fn print_the_same(one: &Seen, other: &Seen) -> bool {
    let effect = |run: &Seen| {
        let moves = run.moves.as_ref()?;
        Some((moves.length.filter(|&length| length > 1)?, moves.position.clone()))
    };
    one.start == other.start || effect(one).is_some() && effect(one) == effect(other)
}

#[cfg(test)]
mod tests {
    use hanoi::puzzle::{Peg, Position};

    use super::Kind::*;
    use super::*;
    use crate::tester::examine::observe::Moves;

    /// The run for so many `disks`, which solves so many as are `moved`, or prints no move for 0.
    fn run((disks, moved): (Disk, Disk)) -> Seen {
        let moves = (moved > 0).then(|| Moves {
            disks: moved,
            length: Some((1 << moved) - 1),
            position: Position::tower(moved, Peg::C).unwrap(),
            has_a_fault: false,
            are_on_their_way: true,
        });
        Seen { disks, end: End::Finished, has_read: true, start: moved.to_string().into(), moves }
    }

    #[test]
    fn each_kind_shows_in_the_disks_that_it_moves_for_each_size() {
        let open = Facts {
            sizes: 1..=4,
            states_the_sizes: false,
            leaves_the_size_open: true,
            is_given_a_call: false,
            written_size: None,
            asks_for_a_number: false,
            has_an_uncalled_function: false,
        };
        let stated = Facts { states_the_sizes: true, leaves_the_size_open: false, ..open.clone() };
        let asking = Facts { asks_for_a_number: true, written_size: Some(3), ..open.clone() };
        for (moved, facts, expected) in [
            (&[1, 2, 3, 4][..], &open, ReadsItsSize),
            (&[2, 3, 4, 5], &open, ReadsItsSize),
            (&[0, 0, 3, 4], &open, Declines { runs: 2 }),
            (&[0, 0, 3, 4], &stated, ReadsItsSize),
            (&[3, 3, 3, 3], &open, HasItsOwnSize),
            (&[9], &open, HasItsOwnSize),
            (&[3, 3, 3, 3], &stated, IgnoresItsInput { asks: false }),
            (&[3, 3, 3, 3], &asking, IgnoresItsInput { asks: true }),
            (&[1, 1, 1, 1], &Facts { written_size: None, ..asking.clone() }, ReadsItsSize),
            (
                &[0, 0, 0, 0],
                &Facts { has_an_uncalled_function: true, ..open.clone() },
                OnlyAFunction,
            ),
        ] {
            let runs = Vec::from_iter((1..).zip(moved.iter().copied()).map(run));
            assert_eq!(kind(&Vec::from_iter(&runs), facts), expected, "{moved:?}");
        }
    }
}
