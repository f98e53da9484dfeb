//! The text after a reply's list, which may explain it or take it back.

use regex::regex;

use super::NamedMove;
use super::item::as_a_move;
use super::steps::Statement;
use crate::check::input::Passage;
use crate::check::layout::Layout;
use crate::check::model::{ClaimedMove, Line, Settings};
use crate::check::text::{PegNames, Token};

/// A legend repeats up to so many of the list's moves, such as its first three and its last three.
const MOST_IN_A_LEGEND: usize = 6;

pub struct OtherMoves {
    /// The line of the first of them.
    pub line: Line,
    pub count: usize,
}

/// The moves after a `list`, unless they only repeat its start or a few of its moves.
pub fn other_moves(
    after: Passage,
    layout: &Layout,
    list: &[ClaimedMove],
    settings: &Settings,
) -> Option<OtherMoves> {
    let in_line = |line| moves_in(line, &layout.names).into_iter().map(move |named| (line, named));
    let (lines, later): (Vec<_>, Vec<_>) = after.lines().flat_map(in_line).unzip();
    let (number, text) = lines.first()?;

    // An explanation may say A, B and C where the list says 0, 1 and 2.
    let is_foreign = |name: &&str| !layout.names.has(name);
    let own_names = PegNames::of(later.iter().flat_map(|it| it.ends).filter(is_foreign), settings);
    let peg = |name: &str| layout.names.find(name).or_else(|| own_names.as_ref()?.find(name));
    let repeats = |named: &NamedMove, listed: &ClaimedMove| {
        let has_its_disk = named.disk.zip(listed.disk).is_none_or(|(a, b)| a == u64::from(b));
        has_its_disk && named.ends.map(peg) == [listed.route.from, listed.route.to].map(Some)
    };

    let is_a_recap =
        later.len() <= list.len() && later.iter().zip(list).all(|(a, b)| repeats(a, b));
    let is_listed = |named| list.iter().any(|listed| repeats(named, listed));
    let is_a_legend = later.len() <= MOST_IN_A_LEGEND && later.iter().all(is_listed);
    let only_repeats = if goes_on(after) {
        is_a_recap && later.len() == list.len()
    } else {
        is_a_recap || is_a_legend
    };
    (!only_repeats).then(|| OtherMoves { line: Line::new(*number, text), count: later.len() })
}

/// Whether more items follow a bracket that closed the list too early, as in `]], [1, 0, 2]]`.
fn goes_on(after: Passage) -> bool {
    let item = regex!(r"\A[\], ]*\[ *[0-9]+, *[0-9]+, *[0-9]+\]").find(after.text);
    item.is_some_and(|it| !is_a_stack(it.as_str()))
}

/// Falling numbers, as in `[3, 2, 1]`, are the disks on a peg.
fn is_a_stack(item: &str) -> bool {
    let numbers =
        item.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u64>().ok());
    numbers.chain([0]).is_sorted_by(|lower, upper| lower > upper)
}

/// Each `[disk, from, to]` in a line, or else each move in its words.
fn moves_in<'a>(line: (u64, &'a str), names: &PegNames) -> Vec<NamedMove<'a>> {
    let triples = regex!(r"\[[0-9 ]+,[0-9 ]+,[0-9 ]+\]").find_iter(line.1).map(|it| it.as_str());
    let triples = Vec::from_iter(triples);
    if !triples.iter().all(|it| is_a_stack(it)) {
        return triples.into_iter().filter_map(as_a_move).collect();
    }
    let mut statement = Statement::new(line, |it| names.has(it.text));
    if statement.moves.is_empty() {
        // Names that the list does not have make a move only in a step, or with a disk.
        let is_a_name = |it: &Token| it.is_a_usual_name() || it.text.parse::<u8>().is_ok();
        let in_other_names = Statement::new(line, is_a_name);
        if in_other_names.has_a_sure_move() {
            statement = in_other_names;
        }
    }
    let Statement { moves, disk_is_a_guess, .. } = statement;
    let sure =
        |it: NamedMove<'a>| if disk_is_a_guess { NamedMove { disk: None, ..it } } else { it };
    moves.into_iter().map(sure).collect()
}
