//! The text after a reply's list, which may explain it or take it back.

use super::steps::{NamedDisk, Statement};
use crate::check::input::Passage;
use crate::check::model::{Claim, Line};
use crate::check::scan::Layout;
use crate::check::text::{Sense, Token, cleaned, tokens};
use crate::puzzle::Disk;

/// A legend repeats up to so many of the list's moves, such as its first three and its last three.
const MOST_IN_A_LEGEND: usize = 6;

/// A move that is named after the list.
struct LaterMove {
    line: Line,
    claim: Option<Claim>,
    /// Whether it opens or goes on with a list in brackets.
    is_listed: bool,
}

/// Moves after a list that do not just repeat some of it.
pub struct OtherMoves {
    /// That of the first.
    pub line: Line,
    pub count: usize,
}

pub fn other_moves(after: Passage, layout: &Layout, list: &[Claim]) -> Option<OtherMoves> {
    let mut later = Vec::new();
    for (passage, bytes) in after.lines() {
        let triples = triples(
            &cleaned(bytes),
            Line::new(passage.line, bytes),
            layout,
            passage.bytes.len() == after.bytes.len(),
        );
        if triples.is_empty() {
            later.extend(in_words(passage, bytes, layout));
        }
        later.extend(triples);
    }
    let is = |later: &LaterMove, listed: &Claim| {
        later.claim.is_some_and(|it| {
            it.route == listed.route && it.disk.zip(listed.disk).is_none_or(|(a, b)| a == b)
        })
    };
    let recaps =
        later.len() <= list.len() && later.iter().zip(list).all(|(it, listed)| is(it, listed));
    let only_repeats = match later.iter().any(|it| it.is_listed) {
        true => recaps && later.len() == list.len(),
        false => {
            recaps
                || later.len() <= MOST_IN_A_LEGEND
                    && later.iter().all(|it| list.iter().any(|listed| is(it, listed)))
        }
    };
    let count = later.len();
    later.into_iter().next().filter(|_| !only_repeats).map(|it| OtherMoves { line: it.line, count })
}

/// Each `[disk, from, to]` in a line. One that `follows_the_list` may go on with it.
fn triples(text: &str, line: Line, layout: &Layout, follows_the_list: bool) -> Vec<LaterMove> {
    if !text.contains('[') {
        return Vec::new();
    }
    let tokens = tokens(text);
    let triple = |(at, part): (usize, &[Token])| {
        let [open, disk, _, from, _, to, close] = part else { return None };
        let is_one = open.text == "["
            && close.text == "]"
            && [disk, from, to].iter().all(|it| it.is(Sense::Number));
        let before = at.checked_sub(1).map(|at| tokens[at].text);
        let disk = disk.text.parse::<Disk>().ok().filter(|_| is_one)?;
        let claim =
            layout.route([from.text, to.text]).ok().map(|route| Claim { route, disk: Some(disk) });
        // That is how three disks on a peg are written.
        let is_a_stack = disk > 2
            && from.text > to.text
            && to.text != "0"
            && from.text.parse::<Disk>().is_ok_and(|it| it < disk);
        let is_listed = before == Some("[") || follows_the_list && at <= 1;
        (!is_a_stack || before == Some(",") && !text.contains("[]")).then(|| LaterMove {
            line: line.clone(),
            claim,
            is_listed,
        })
    };
    tokens.windows(7).enumerate().filter_map(triple).collect()
}

fn in_words(passage: Passage, bytes: &[u8], layout: &Layout) -> Vec<LaterMove> {
    let statement = Statement::new(passage, bytes, |it| layout.names.find(it.value()).is_some());
    let disk = match statement.disk {
        Some(NamedDisk::Labelled(number)) if statement.moves.len() == 1 => number.try_into().ok(),
        _ => None,
    };
    let later = |[from, to]: &[String; 2]| LaterMove {
        line: statement.line.clone(),
        claim: layout.route([from, to]).ok().map(|route| Claim { route, disk }),
        is_listed: false,
    };
    statement.moves.iter().filter(|_| !statement.is_about_the_tower).map(later).collect()
}
