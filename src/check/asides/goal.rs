//! The goal that a list announces.

use crate::check::model::Report;
use crate::check::text::Sense::{Arrow, Disks, Number, To, Via, Whole};
use crate::check::text::{NumberRole, Sentence, tokens};
use crate::puzzle::Peg;

/// The peg that its title or its pegs' names call the goal.
pub fn stated_goal(report: &Report) -> Option<Peg> {
    let mut announced = report.asides.iter().filter_map(|it| announced_in(&it.line.text, report));
    match announced.next() {
        Some(first) => announced.all(|other| other == first).then_some(first),
        None => named_for_its_role(report),
    }
}

/// As in `Moving 3 disks from A to C`. A line that is not about the whole tower may be a legend, as
/// in `AB means from A to B`, so it can only confirm the goal that was expected.
fn announced_in(text: &str, report: &Report) -> Option<Peg> {
    let sentence = Sentence::new(text);
    let [ends] = sentence.moves(|it| report.names.find(it.text).is_some())[..] else { return None };
    let [from, to] = ends.map(|it| report.names.find(it.text));
    let is_a_plain_title = !sentence.has(Arrow) && sentence.named_disk().is_none();
    let confirms_the_goal = is_a_plain_title && to == report.goal.tower_peg();
    let leaves_the_start = from == report.start.tower_peg() && from != to;
    // `The smaller disks` and `2 disks` of three are only a stage.
    let counts_them = |at: usize| {
        sentence.role(at) == Some(NumberRole::Amount)
            && sentence.tokens[at].text.parse() == Ok(report.disks)
    };
    let counts_them_all = (0..sentence.tokens.len()).any(counts_them);
    let is_about_all =
        counts_them_all || sentence.has(Whole) || !sentence.has(Disks) && !sentence.has(Number);
    let is_sure =
        sentence.is_about_the_tower(report.disks == 1) && is_about_all || confirms_the_goal;
    if leaves_the_start && is_sure { to } else { None }
}

/// As in `source, spare, target`. The names `left, middle, right` leave the goal open.
fn named_for_its_role(report: &Report) -> Option<Peg> {
    let board = report.start.board();
    let says = |peg: Peg, role| tokens(&report.names[peg]).iter().any(|it| it.is(role));
    let has_a_named_spare = board.pegs().len() == 3 && says(Peg::B, Via);
    let are_ordered = report.inferred_goal().is_none();
    (are_ordered && (says(board.last(), To) || has_a_named_spare)).then_some(board.last())
}
