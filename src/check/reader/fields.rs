//! The reader for tables and JSON Lines: a header or keys say which values are the move.

use super::sample::{MIDDLE_SAMPLE, Sample, on_a_growing_sample};
use super::templates;
use crate::check::input::Passage;
use crate::check::layout::{Layout, Pattern, Slot, Strictness, cells};
use crate::check::model::Settings;
use crate::check::text::Sense::*;
use crate::check::text::{Token, disk_named, tokens};
use crate::write::Piece;

const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];
/// In words: `from_peg` and `to (peg)` are titles of columns, and a longer text is a sentence.
const LONGEST_TITLE: usize = 4;
/// A drawing of the start may stand between a header and its first row, and has no more lines.
const LINES_OF_A_DRAWING: usize = 30;

pub fn find(text: Passage, settings: &Settings) -> Option<Layout> {
    let (number, first_line, pattern) = first_header(&Sample::of(text, MIDDLE_SAMPLE, settings))?;
    let patterns = [pattern];
    let layout_of = |rows| {
        let find =
            |it: &Sample| templates::layout(Strictness::MARKED_LIST, &patterns, it, settings);
        on_a_growing_sample(rows, settings, find)
    };
    if is_a_record(first_line) {
        return layout_of(text);
    }
    let rows = text.split_before_line(number + 1).1;
    Some(Layout { header: Some(first_line.into()), ..layout_of(rows)? })
}

/// The first header or record that has a row, with its line's number and the pattern of that row.
fn first_header<'a>(sample: &Sample<'a>) -> Option<(u64, &'a str, Pattern)> {
    sample.lines.iter().enumerate().find_map(|(at, &(number, line))| {
        let (separator, columns) = columns(line)?;
        let first_row = if is_a_record(line) { at } else { at + 1 };
        let mut rows = sample.lines[first_row..].iter().take(LINES_OF_A_DRAWING);
        Some((number, line, rows.find_map(|(_, row)| of_a_row(row, separator, &columns))?))
    })
}

/// A record is a row whose cells have their titles in them, as `{"from": "A", "to": "C"}` has.
fn is_a_record(line: &str) -> bool {
    line.starts_with('{')
}

/// A header's separator, and what each of its columns holds.
fn columns(line: &str) -> Option<(char, Vec<Option<Slot>>)> {
    let has_a_move_or_a_position = line.contains(['>', '[']) && !is_a_record(line);
    // The names under a drawing may be roles, as in `source  spare  target`.
    let are_all_names =
        |words: &[Token]| words.len() > 2 && words.iter().all(Token::is_a_usual_name);
    if has_a_move_or_a_position || line.contains('\t') && are_all_names(&tokens(line)) {
        return None;
    }
    SEPARATORS.into_iter().filter(|&it| line.contains(it)).find_map(|separator| {
        let titles =
            Vec::from_iter(cells(line, separator).map(|cell| match cell.split_once(':') {
                Some((key, _)) if is_a_record(line) => key,
                _ => cell,
            }));
        if titles.iter().any(|it| it.split_whitespace().count() > LONGEST_TITLE) {
            return None;
        }
        let columns = Vec::from_iter(titles.into_iter().map(Slot::titled));
        let is_there_once = |end| columns.iter().filter(|it| **it == Some(end)).count() == 1;
        (is_there_once(Slot::From) && is_there_once(Slot::To)).then_some((separator, columns))
    })
}

/// The pattern of a table's rows, if this `line` is one.
fn of_a_row(line: &str, separator: char, columns: &[Option<Slot>]) -> Option<Pattern> {
    let cells = Vec::from_iter(cells(line, separator).map(str::trim));
    let used = columns.iter().rposition(Option::is_some)? + 1;
    let mut pieces = Vec::new();
    // The text since the last slot.
    let mut text = String::new();
    for (at, (column, cell)) in columns.iter().zip(cells.get(..used)?).enumerate() {
        if at > 0 {
            text.push(separator);
        }
        let (before, slot, after) = match column {
            Some(slot) => around_the_value(cell, *slot)?,
            // The border of a drawn table.
            None if at == 0 && line.starts_with('|') => continue,
            None => ("", Slot::Cell, ""),
        };
        pieces.extend(Piece::of(&(text + before)));
        pieces.push(Piece::Field(slot));
        text = after.into();
    }
    if columns.len().max(cells.len()) > used {
        pieces.extend([Piece::Text(format!("{text}{separator}")), Piece::Field(Slot::Any)]);
    } else {
        pieces.extend(Piece::of(&text));
    }
    Some(Pattern::new(pieces, true))
}

/// A cell may have quotes around its value, and before it a key, or a word as `Peg 2` has.
fn around_the_value(cell: &str, slot: Slot) -> Option<(&str, Slot, &str)> {
    let words = cell.trim_end_matches(|it: char| !it.is_alphanumeric());
    let before = words.trim_end_matches(char::is_alphanumeric);
    let value = &words[before.len()..];
    let label = before.rsplit(':').next().unwrap_or_default();
    let is_a_label = tokens(label).iter().all(|it| it.is_any(&[Mark, Peg, Disk, Step]));
    let fits = matches!(slot, Slot::From | Slot::To) || disk_named(value).is_some();
    (is_a_label && fits && !value.is_empty()).then_some((before, slot, &cell[words.len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Checker;
    use crate::puzzle;

    #[test]
    fn a_header_and_a_row_give_the_pattern() {
        let settings = &Checker::tower(puzzle::Peg::A, puzzle::Peg::C).settings;
        for (text, expected) in [
            ("step,disk,from,to\n1,1,A,C", "{step},{disk},{from},{to}"),
            ("to;seconds;from;note\nC;0.5;A;first", "{to};{*};{from};{*}"),
            ("| From | To |\n|---|---|\n| Peg 1 | Peg 3 |", "|Peg {from}|Peg {to}|{*}"),
            (r#"{"from":"A","to":"C"}"#, r#"{{"from":"{from}","to":"{to}"}}"#),
            ("source\tspare\ttarget\n3\t0\t0", "none"),
            ("it goes from the peg on the left, to C\nA,C", "none"),
        ] {
            let found =
                first_header(&Sample::of(Passage { text, line: 1 }, MIDDLE_SAMPLE, settings));
            let shown = found.map_or("none".into(), |(.., it)| it.template().to_string());
            assert_eq!(shown, expected, "{text}");
        }
    }
}
