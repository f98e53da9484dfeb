//! The total that a list gives for its moves. A size, a time, a formula and a year are numbers too,
//! so a number is a total only if its words say so, or if it grows as the moves do.

use regex::regex;

use crate::check::model::{Aside, Note, Report};
use crate::puzzle::Disk;

/// A counter's slip gives no more than so many times the moves. A larger number is about something
/// else, such as the 64 disks of the legend.
const MOST_TIMES_THE_MOVES: u64 = 4;
/// Two points lie on a line whatever they are.
const SIZES_THAT_SHOW_A_GROWTH: usize = 3;

/// What the words around a number call it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Label {
    /// It has its line to itself, as a judge's problem asks.
    None,
    /// `7 moves`, `Moves: 7`, `移动7次`
    Moves,
    /// `Total moves: 7`, `一共7步`
    Total,
}

/// A number that may be a total.
struct Figure<'a> {
    aside: &'a Aside,
    /// Its line without the digits, and its place among that line's figures. They are the same at
    /// every size.
    slot: (String, usize),
    label: Label,
    value: u64,
    /// Which of the reports has it.
    report: usize,
    disks: Disk,
    moves: u64,
}

/// Notes each wrong total in the `reports`, which are for one program at different sizes.
pub fn note_odd_totals(reports: &mut [&mut Report]) {
    let solved = reports.iter().enumerate().filter(|(_, it)| it.is_solved());
    let figures = Vec::from_iter(solved.flat_map(|(place, it)| figures_in(it, place)));
    let mut notes = vec![None; reports.len()];
    for figure in &figures {
        let in_its_slot = Vec::from_iter(figures.iter().filter(|it| it.shares_a_slot_with(figure)));
        // A list with a detour may still be right about the fewest moves.
        let is_right = |it: &Figure| {
            it.value == it.moves || reports[it.report].shortest == Some(it.value.into())
        };
        // Beside a right total, another number is a comparison, as in `a slow way takes 8 steps`.
        let mut in_its_line = figures.iter().filter(|it| std::ptr::eq(it.aside, figure.aside));
        if !in_its_line.any(is_right) && are_totals(&in_its_slot) {
            let note = Note::OddTotal { line: figure.aside.line.clone(), written: figure.value };
            notes[figure.report].get_or_insert(note);
        }
    }
    for (report, note) in reports.iter_mut().zip(notes) {
        report.notes.retain(|it| !matches!(it, Note::OddTotal { .. }));
        report.notes.extend(note);
    }
}

impl Figure<'_> {
    fn shares_a_slot_with(&self, other: &Figure) -> bool {
        self.slot == other.slot && self.aside.is_after_the_moves == other.aside.is_after_the_moves
    }
}

/// Whether the figures in one slot, from the fewest disks to the most, are meant as totals.
fn are_totals(figures: &[&Figure]) -> bool {
    let largest = figures[figures.len() - 1];
    let is_the_size = figures.iter().all(|it| it.value == u64::from(it.disks));
    let varies = figures.iter().any(|it| it.value != largest.value);
    let is_plausible = largest.value <= MOST_TIMES_THE_MOVES * (largest.moves + 1);
    let closes_the_list = largest.label == Label::Total && largest.aside.is_after_the_moves;
    // A 0 or a 1 may be a counter's start or a rule, as in `1 move a second`.
    let is_a_lone_count = figures.len() == 1 && largest.value > 1;
    match largest.label {
        _ if is_the_size => false,
        Label::None => grow_as_the_moves_do(figures),
        Label::Moves | Label::Total => {
            varies || is_plausible && (closes_the_list || is_a_lone_count)
        }
    }
}

/// As 2ⁿ and 2ⁿ⁻¹ do, and no clock does: each further move adds the same amount.
fn grow_as_the_moves_do(figures: &[&Figure]) -> bool {
    let rise = |two: &[&Figure]| {
        let more_moves = i128::from(two[1].moves) - i128::from(two[0].moves);
        (i128::from(two[1].value) - i128::from(two[0].value), more_moves)
    };
    let rises = Vec::from_iter(figures.windows(2).map(rise));
    let is_like_the_first = |&(value, moves): &(i128, i128)| {
        value > 0 && moves > 0 && value * rises[0].1 == rises[0].0 * moves
    };
    figures.len() >= SIZES_THAT_SHOW_A_GROWTH && rises.iter().all(is_like_the_first)
}

fn figures_in(report: &Report, place: usize) -> Vec<Figure<'_>> {
    let mut figures: Vec<Figure> = Vec::new();
    for aside in &report.asides {
        let wording = aside.line.text.replace(|it: char| it.is_ascii_digit(), "");
        for (label, value) in counts_in(&aside.line.text, report.disks) {
            let earlier = figures.iter().filter(|it| it.slot.0 == wording).count();
            let (disks, moves) = (report.disks, report.moves);
            let slot = (wording.clone(), earlier);
            figures.push(Figure { aside, slot, label, value, report: place, disks, moves });
        }
    }
    figures
}

/// The numbers of a line that may count the moves for so many `disks`.
fn counts_in(line: &str, disks: Disk) -> Vec<(Label, u64)> {
    let line = line.to_lowercase();
    let mut sizes = regex!("([0-9]+) *(?:dis[ck]|ring|plate|个|层)").captures_iter(&line);
    let is_about_another_size = sizes.any(|it| it[1].parse() != Ok(disks));
    if is_about_another_size || regex!("call|recurs|调用|递归").is_match(&line) {
        return Vec::new();
    }
    // A time of day, a fraction and a formula are each taken whole, and are no whole number.
    let numbers = regex!(r"[0-9](?:[0-9]|[.,:][0-9]| *[-+*/^×]+ *[0-9n(]|\) *[-+] *[0-9])*");
    let count = |number: regex::Match| {
        let (before, after) =
            (line[..number.start()].trim_end(), line[number.end()..].trim_start());
        let whole = regex!(r"\.0+$").replace(number.as_str(), "").parse().ok()?;
        Some((label_between(before, after)?, whole))
    };
    numbers.find_iter(&line).filter_map(count).collect()
}

fn label_between(before: &str, after: &str) -> Option<Label> {
    if before.is_empty() && after.is_empty() {
        return Some(Label::None);
    }
    let is_a_step_or_an_operand =
        before.ends_with(['第', '-', '+', '^', '*']) || after.starts_with("次方");
    let has_its_unit = regex!("^(?:move|step|步|次)").is_match(after)
        || after.starts_with("times") && before.contains("mov");
    // As in `The number of moves for 3 disks is 7.`, or `count = 7`.
    let ends_a_statement = after.chars().all(|it| ".!".contains(it))
        && regex!("(?:moves|steps|movements|shifts|次数|步数)(?:.*(?:[:=]|is|are|为|是))?$|^(?:total|count|sum) *[:=]?$").is_match(before)
        && !regex!("time|second|year|时|秒|年").is_match(before);
    if is_a_step_or_an_operand || !(has_its_unit || ends_a_statement) {
        return None;
    }
    let says_total = regex!("total|count|sum|number of|共|总|次数|步数").is_match(before);
    Some(if says_total { Label::Total } else { Label::Moves })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_count_of_moves_may_be_a_total() {
        for (line, expected) in [
            ("8", Some((Label::None, 8))),
            ("Done in 8 moves and 0.25 s", Some((Label::Moves, 8))),
            ("The number of moves for 3 disks is 8.", Some((Label::Total, 8))),
            ("Moves by 2^3 - 1 = 8.000000", Some((Label::Moves, 8))),
            ("count = 8", Some((Label::Total, 8))),
            ("移动3个盘子一共需要8次", Some((Label::Total, 8))),
            ("It takes 2^n - 1 moves", None),
            ("需要(2^3)-1步", None),
            ("64 disks take 18446744073709551615 moves", None),
            ("Time for the moves: 12", None),
            ("共调用了15次", None),
            ("第8步", None),
            ("Tower of Hanoi, 1883", None),
            ("Total pegs: 3", None),
        ] {
            assert_eq!(counts_in(line, 3), Vec::from_iter(expected), "{line}");
        }
    }
}
