//! The reader for tables and JSON Lines: a header or keys say which values are the move.

use std::ops::Range;

use super::sample::Sample;
use crate::check::input::Passage;
use crate::check::scan::{Origin, Pattern};
use crate::check::text::Sense::*;
use crate::check::text::{Spelling, Token, tokens};
use crate::write::{Field, Piece};

const SEPARATORS: [char; 6] = [',', '\t', ';', '|', '│', ' '];
/// In tokens: `from_peg` and `to (peg)` are titles of columns, and a longer text is a sentence.
const LONGEST_TITLE: usize = 4;
/// In bytes: a dozen such titles.
const LONGEST_HEADER: usize = 200;
/// A drawing of the start may stand between a header and its first row, and has no more lines.
const LINES_OF_A_DRAWING: usize = 30;

/// The pattern of the first table or record, and the text from its first line on.
pub fn find<'a>(sample: &Sample<'a>) -> Option<(Origin, Pattern, Passage<'a>)> {
    sample.lines.iter().enumerate().find_map(|(at, line)| {
        let (pieces, separator) = match of_a_record(&line.text) {
            Some(pieces) => (pieces, None),
            None => {
                let (separator, columns) = header(&line.text)?;
                let mut rows = sample.lines[at + 1..].iter().take(LINES_OF_A_DRAWING);
                (rows.find_map(|row| of_a_row(&row.text, separator, &columns))?, Some(separator))
            }
        };
        let origin = Origin::Fields { header: line.text.to_string(), separator };
        Some((origin, Pattern::new(pieces, true), line.passage))
    })
}

/// What a column's title or a key stands for. `disk on peg A` is a position, and no disk.
fn meaning(title: &str) -> Option<Field> {
    let words = Vec::from_iter(tokens(title).into_iter().filter(|it| !it.is(Mark)));
    if words.len() > LONGEST_TITLE || words.iter().any(|it| it.is_any(&[Letter, Number])) {
        return None;
    }
    let meanings = [(From, Field::From), (To, Field::To), (Disk, Field::Disk), (Step, Field::Step)];
    meanings.into_iter().find(|(sense, _)| words.iter().any(|it| it.is(*sense))).map(|it| it.1)
}

fn has_one_of_each_end(fields: &[Option<Field>]) -> bool {
    [Field::From, Field::To]
        .iter()
        .all(|end| fields.iter().flatten().filter(|it| *it == end).count() == 1)
}

/// Where each cell stands. Several spaces are one separator.
fn cells(line: &str, separator: char) -> Vec<Range<usize>> {
    let (mut cells, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, character) in line.char_indices() {
        is_quoted ^= character == '"';
        if character == separator && !is_quoted {
            cells.push(start..at);
            start = at + separator.len_utf8();
        }
    }
    cells.push(start..line.len());
    cells.retain(|cell| separator != ' ' || !cell.is_empty());
    cells
}

/// A header's separator, and what each of its columns holds.
fn header(line: &str) -> Option<(char, Vec<Option<Field>>)> {
    // Most lines are moves, which their numbers give away at less cost than their words.
    let has_a_number = line.contains(|it: char| it.is_ascii_digit());
    if line.len() > LONGEST_HEADER
        || has_a_number && !line.contains(|it| it != ' ' && SEPARATORS.contains(&it))
    {
        return None;
    }
    let words = tokens(line);
    let has = |sense| words.iter().any(|it| it.is(sense));
    let is_a_legend = words.iter().all(|it| it.is_a_usual_name()) && has(SparePeg);
    let has_a_position = line.contains('[') && has(Number);
    if !has(From) || !has(To) || has(Arrow) || is_a_legend || has_a_position {
        return None;
    }
    let line = line.trim_start_matches("# ");
    let mut separators = SEPARATORS.into_iter().filter(|&it| it != ' ' || !is_a_sentence(&words));
    separators.find_map(|separator| {
        let titles = Vec::from_iter(cells(line, separator).into_iter().map(|it| &line[it]));
        let columns = Vec::from_iter(titles.iter().map(|it| meaning(it)));
        let are_titles = titles.iter().all(|it| it.split_whitespace().count() <= LONGEST_TITLE);
        (are_titles && has_one_of_each_end(&columns)).then_some((separator, columns))
    })
}

/// A sentence has a name after its `from`, or many words that no column is called.
fn is_a_sentence(words: &[Token]) -> bool {
    let is_a_title = |it: &Token| {
        it.is_any(&[From, To, Via, Disk, Step, Move, Mark, Padding, Ordinal])
            && !it.is_any(&[StartPeg, GoalPeg])
    };
    let after_from = words.iter().skip_while(|it| !it.is(From)).nth(1);
    after_from.is_some_and(|it| !is_a_title(it))
        || 3 * words.iter().filter(|it| is_a_title(it)).count() < 2 * words.len()
        || words.iter().any(|it| it.is_any(&[Letter, Number]))
}

/// The pattern of a table's rows, if this `line` is one.
fn of_a_row(line: &str, separator: char, columns: &[Option<Field>]) -> Option<Vec<Piece>> {
    let cells = cells(line, separator);
    // A data frame prints an index that has no title.
    let has_an_index = separator == ' ' && cells.len() == columns.len() + 1;
    let columns = [&[None][..usize::from(has_an_index)], columns].concat();
    let used = columns.iter().rposition(Option::is_some)? + 1;
    let (mut pieces, mut text) = (Vec::new(), String::new());
    for (at, column) in columns[..used].iter().enumerate() {
        let cell = line[cells.get(at)?.clone()].trim();
        text.extend((at > 0).then_some(separator));
        let (before, field, after) = match column {
            // The border of a drawn table.
            None if at == 0 && cell.is_empty() && "|│".contains(separator) => continue,
            None => ("", Field::Cell, ""),
            Some(field) => around_the_value(cell, *field)?,
        };
        pieces.extend(Piece::of(&(text + before)).into_iter().chain([Piece::Field(field)]));
        text = after.into();
    }
    let has_more = cells[used..].iter().any(|cell| !cell.is_empty())
        || columns.len() > used + 1
        || columns.len() > used && !"|│".contains(separator);
    text.extend(has_more.then_some(separator));
    pieces.extend(Piece::of(&text).into_iter().chain(has_more.then_some(Piece::Field(Field::Any))));
    Some(pieces)
}

/// A cell may have quotes around its value, or a word before it, as `Peg 2` has.
fn around_the_value(cell: &str, field: Field) -> Option<(&str, Field, &str)> {
    let is_a_mark = |it: char| !it.is_alphanumeric();
    let words = cell.trim_end_matches(is_a_mark);
    let before = words.trim_end_matches(char::is_alphanumeric);
    let value = &words[before.len()..];
    let is_a_label = tokens(before).iter().all(|it| it.is_any(&[Mark, Peg, Disk, Step]));
    let fits = matches!(field, Field::From | Field::To) || Spelling::of(value) == Spelling::Number;
    (is_a_label && fits && !value.is_empty()).then_some((before, field, &cell[words.len()..]))
}

/// The pattern of a line that is one JSON object.
fn of_a_record(line: &str) -> Option<Vec<Piece>> {
    let inside = line.strip_prefix('{')?.trim_end_matches(',').strip_suffix('}')?;
    let members = cells(inside, ',').into_iter().filter_map(|it| inside[it].split_once(':'));
    let members =
        Vec::from_iter(members.map(|(key, value)| (key.trim(), meaning(key), value.trim())));
    if !has_one_of_each_end(&Vec::from_iter(members.iter().map(|it| it.1))) {
        return None;
    }
    let (mut pieces, mut text) = (Vec::new(), String::from("{"));
    for (key, field, value) in members {
        match field.map(|field| around_the_value(value, field)) {
            Some(around) => {
                let (before, field, after) = around?;
                pieces.extend([Piece::Text(format!("{text}{key}:{before}")), Piece::Field(field)]);
                text = format!("{after},");
            }
            None => {
                pieces.extend(
                    Piece::of(&text)
                        .into_iter()
                        .chain((!text.is_empty()).then_some(Piece::Field(Field::Any))),
                );
                text = String::new();
            }
        }
    }
    pieces.extend(text.strip_suffix(',').map(|text| Piece::Text(format!("{text}}}"))));
    Some(pieces)
}
