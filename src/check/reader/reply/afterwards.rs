//! The text after a reply's list, which may explain it or take it back.

use regex::regex;

use super::NamedMove;
use super::brackets::triple;
use super::steps::Statement;
use crate::check::input::Passage;
use crate::check::layout::Layout;
use crate::check::model::{ClaimedMove, Line};

/// A legend repeats up to so many of the list's moves, such as its first three and its last three.
const MOST_IN_A_LEGEND: usize = 6;

pub struct OtherMoves {
    /// The line of the first of them.
    pub line: Line,
    pub count: usize,
}

/// The moves after a `list`, unless they only repeat some of it.
pub fn other_moves(after: Passage, layout: &Layout, list: &[ClaimedMove]) -> Option<OtherMoves> {
    let in_line = |line| moves_in(line, layout).into_iter().map(move |told| (line, told));
    let (lines, later): (Vec<_>, Vec<_>) = after.lines().flat_map(in_line).unzip();
    let is = |(told, listed): (&NamedMove, &ClaimedMove)| {
        let has_its_disk = told.disk.zip(listed.disk).is_none_or(|(a, b)| a == u64::from(b));
        layout.route(told.ends) == Ok(listed.route) && has_its_disk
    };
    let recaps = later.len() <= list.len() && later.iter().zip(list).all(is);
    let is_listed = |told| list.iter().any(|listed| is((told, listed)));
    let is_a_legend = later.len() <= MOST_IN_A_LEGEND && later.iter().all(is_listed);
    // Another list in brackets, or more of the same one, is an answer however short it is.
    let mut lists =
        regex!(r"(?:\[[ \t\n]*|\A[\], ]*)\[ *[0-9]+, *[0-9]+, *[0-9]+\]").find_iter(after.text);
    let only_repeats = match lists.any(|it| !is_a_stack(it.as_str())) {
        true => recaps && later.len() == list.len(),
        false => recaps || is_a_legend,
    };
    let (number, text) = lines.first().filter(|_| !only_repeats)?;
    Some(OtherMoves { line: Line::new(*number, text), count: later.len() })
}

/// Falling numbers, as in `[3, 2, 1]`, are the disks on a peg.
fn is_a_stack(item: &str) -> bool {
    let numbers =
        item.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse::<u64>().ok());
    numbers.chain([0]).is_sorted_by(|lower, upper| lower > upper)
}

/// Each `[disk, from, to]` in a line, or else each move in its words.
fn moves_in<'a>(line: (u64, &'a str), layout: &Layout) -> Vec<NamedMove<'a>> {
    let items = Vec::from_iter(regex!(r"\[[0-9, ]*\]").find_iter(line.1).map(|it| it.as_str()));
    let is_a_position = items.iter().all(|it| triple(it).is_none() || is_a_stack(it));
    if !is_a_position {
        return items.into_iter().filter_map(triple).collect();
    }
    let Statement { moves, disk_is_a_guess, .. } =
        Statement::new(line, |it| layout.names.has(it.text));
    moves
        .into_iter()
        .map(|it| NamedMove { disk: it.disk.filter(|_| !disk_is_a_guess), ..it })
        .collect()
}
