//! The total that a list gives for its moves.
//!
//! A total is said once in a run, outside the moves: after a word for it, or as a number alone on its
//! line. If some such number is right at every size, the program has its total, and its other numbers
//! are none of our business.

use regex::regex;

use crate::check::model::{Aside, Note, Report};
use crate::puzzle::Disk;

/// A counter's slip gives no more than so many times the moves. A larger number is about something
/// else, such as the 64 disks of the legend.
const MOST_TIMES_THE_MOVES: u64 = 4;
/// Two numbers may rise by chance.
const SIZES_THAT_SHOW_A_GROWTH: usize = 3;

/// What the words around a number call it.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Label {
    /// It has its line to itself, as a judge's problem asks.
    None,
    /// `7 moves`, `移动7次`
    Moves,
    /// `Total moves: 7`, `一共7步`
    Total,
}

/// Whether a number is meant as the total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Meant {
    No,
    Perhaps,
    Surely,
}

/// A number that may be a total.
struct Figure<'a> {
    aside: &'a Aside,
    /// Its line without the digits, and how many figures with that wording stand before it. They are
    /// the same at every size.
    slot: (String, usize),
    label: Label,
    value: u64,
    report: &'a Report,
}

/// Notes each wrong total in the `reports`, which are for one program at different sizes.
pub fn note_odd_totals(reports: &mut [&mut Report]) {
    let by_size = Vec::from_iter(reports.iter().map(|it| figures_in(it)));
    let note = |figures: &Vec<Figure>| {
        // A list with a detour may still be right about the fewest moves.
        let is_right = |it: &Figure| {
            it.value == it.report.moves || it.report.shortest == Some(it.value.into())
        };
        let in_every_run = |one: &Figure| {
            let is_alike = |it: &&Figure| {
                it.slot == one.slot && it.aside.is_after_the_moves == one.aside.is_after_the_moves
            };
            meant(&Vec::from_iter(by_size.iter().flatten().filter(is_alike)))
        };
        let likeliest = figures
            .iter()
            .max_by_key(|it| in_every_run(it))
            .filter(|_| !figures.iter().any(is_right))?;
        let (line, written) = (likeliest.aside.line.clone(), likeliest.value);
        match in_every_run(likeliest) {
            Meant::Surely => Some(Note::OddTotal { line, written }),
            Meant::Perhaps => Some(Note::PossibleTotal { line, written }),
            Meant::No => None,
        }
    };
    let notes = Vec::from_iter(by_size.iter().map(note));
    for (report, note) in reports.iter_mut().zip(notes) {
        report.notes.retain(|it| !matches!(it, Note::OddTotal { .. } | Note::PossibleTotal { .. }));
        report.notes.extend(note);
    }
}

/// For the figures in one slot, from the fewest disks to the most.
fn meant(figures: &[&Figure]) -> Meant {
    let largest = figures[figures.len() - 1];
    let all = |holds: fn(u64, &Report) -> bool| figures.iter().all(|it| holds(it.value, it.report));
    let is_plausible = largest.value <= MOST_TIMES_THE_MOVES * (largest.report.moves + 1);
    let varies = figures.iter().any(|it| it.value != largest.value);
    let rises =
        figures.len() >= SIZES_THAT_SHOW_A_GROWTH && figures.is_sorted_by(|a, b| a.value < b.value);
    match largest.label {
        Label::Total if varies || is_plausible => Meant::Surely,
        // It is an echo of the input.
        Label::None if all(|value, report| value == report.disks.into()) => Meant::No,
        // As in `The method has 3 steps`, above the moves.
        Label::Moves if !varies && !largest.aside.is_after_the_moves => Meant::No,
        // As in `One more disk would take 15 moves`.
        Label::Moves if all(|value, report| value == 2 * report.moves + 1) => Meant::Perhaps,
        Label::Moves if rises || all(|value, report| value.abs_diff(report.moves) == 1) => {
            Meant::Surely
        }
        // A larger number that rises may be a time.
        Label::None if rises && is_plausible => Meant::Surely,
        _ if rises || is_plausible => Meant::Perhaps,
        _ => Meant::No,
    }
}

/// A list that does not solve its puzzle has none worth a note.
fn figures_in(report: &Report) -> Vec<Figure<'_>> {
    // Without its `s`, `1 move` is worded as `3 moves` is.
    let wording =
        |aside: &Aside| aside.line.text.replace(|it: char| it.is_ascii_digit() || it == 's', "");
    let mut figures: Vec<Figure> = Vec::new();
    for aside in report.asides.iter().filter(|_| report.is_solved()) {
        let own = wording(aside);
        let is_said_once = report.asides.iter().filter(|it| wording(it) == own).count() == 1;
        for (label, value) in counts_in(&aside.line.text, report.disks) {
            let slot = (own.clone(), figures.iter().filter(|it| it.slot.0 == own).count());
            if is_said_once || label == Label::None {
                figures.push(Figure { aside, slot, label, value, report });
            }
        }
    }
    figures
}

/// The numbers of a line that may count the moves for so many `disks`.
fn counts_in(line: &str, disks: Disk) -> Vec<(Label, u64)> {
    let line = line.to_lowercase();
    let mut sizes = regex!("([0-9]+) *(?:dis[ck]|ring|plate|个|层)").captures_iter(&line);
    let is_about_another_size = sizes.any(|it| it[1].parse() != Ok(disks));
    let is_about_one_disk = regex!("^(?:dis[ck]|ring) [0-9]+ |^[0-9]+号").is_match(&line);
    if is_about_another_size || is_about_one_disk || regex!("call|recurs|调用|递归").is_match(&line)
    {
        return Vec::new();
    }
    // A time of day, a fraction and a formula are each taken whole, and are no whole number.
    let numbers = regex!(r"[0-9](?:[0-9]|[.,:][0-9]| *[-+*/^×]+ *[0-9n(]|\) *[-+] *[0-9])*");
    let count = |number: regex::Match| {
        let (before, after) =
            (line[..number.start()].trim_end(), line[number.end()..].trim_start());
        let ends_a_name = line[..number.start()].ends_with(|it: char| it.is_ascii_alphabetic());
        if ends_a_name {
            return None;
        }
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
    Some(if says_total || ends_a_statement { Label::Total } else { Label::Moves })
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
            ("Moves by 2^3 - 1 = 8.000000", Some((Label::Total, 8))),
            ("Disk 1 moved 4 times", None),
            ("count = 8", Some((Label::Total, 8))),
            ("移动3个盘子一共需要8次", Some((Label::Total, 8))),
            ("It takes 2^n - 1 moves", None),
            ("需要(2^3)-1步", None),
            ("64 disks take 18446744073709551615 moves", None),
            ("Time for the moves: 12", None),
            ("共调用了15次", None),
            ("第8步", None),
            ("p1-->p2   move from p1 to p2", None),
            ("Tower of Hanoi, 1883", None),
            ("Total pegs: 3", None),
        ] {
            assert_eq!(counts_in(line, 3), Vec::from_iter(expected), "{line}");
        }
    }
}
