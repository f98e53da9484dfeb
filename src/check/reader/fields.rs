//! The reader for tables and JSON Lines: a header or keys say which values are the move.

use super::sample::Sample;
use crate::check::scan::{Pattern, cells};
use crate::check::text::Sense::*;
use crate::check::text::{Spelling, Token, tokens};
use crate::write::{Field, Piece};

const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];
/// In words: `from_peg` and `to (peg)` are titles of columns, and a longer text is a sentence.
const LONGEST_TITLE: usize = 4;
/// A drawing of the start may stand between a header and its first row, and has no more lines.
const LINES_OF_A_DRAWING: usize = 30;

/// The first header or record, with its line's number, and the pattern of the rows.
pub fn find<'a>(sample: &Sample<'a>) -> Option<(u64, &'a str, Pattern)> {
    sample.lines.iter().enumerate().find_map(|(at, &(number, line))| {
        let (separator, columns) = columns(line)?;
        let rows = &sample.lines[at + usize::from(!is_a_record(line))..];
        let mut rows = rows.iter().take(LINES_OF_A_DRAWING);
        Some((number, line, rows.find_map(|(_, row)| of_a_row(row, separator, &columns))?))
    })
}

/// A record is a row whose cells have their titles in them.
pub fn is_a_record(line: &str) -> bool {
    line.starts_with('{')
}

/// A header's separator, and what each of its columns holds.
fn columns(line: &str) -> Option<(char, Vec<Option<Field>>)> {
    // The names under a drawing may be roles, and so look like a header.
    let is_a_legend = |words: &[Token]| words.len() > 2 && words.iter().all(Token::is_a_usual_name);
    if line.contains(['>', '[']) && !is_a_record(line)
        || line.contains('\t') && is_a_legend(&tokens(line))
    {
        return None;
    }
    SEPARATORS.into_iter().filter(|&it| line.contains(it)).find_map(|separator| {
        let titles = cells(line, separator).map(|cell| match is_a_record(line) {
            true => cell.split_once(':').map_or(cell, |(key, _)| key),
            false => cell,
        });
        let columns: Vec<_> = titles.map(meaning).collect::<Option<_>>()?;
        let is_there_once = |end| columns.iter().filter(|it| **it == Some(end)).count() == 1;
        (is_there_once(Field::From) && is_there_once(Field::To)).then_some((separator, columns))
    })
}

/// What a column stands for, unless this is no title. `disk on peg A` is a position, and no disk.
fn meaning(title: &str) -> Option<Option<Field>> {
    let words = Vec::from_iter(tokens(title).into_iter().filter(|it| !it.is(Mark)));
    let has = |sense| words.iter().any(|it| it.is(sense));
    let meanings = [(From, Field::From), (To, Field::To), (Disk, Field::Disk), (Step, Field::Step)];
    let field = meanings.into_iter().find(|(sense, _)| has(*sense)).map(|(_, field)| field);
    let is_a_title = title.split_whitespace().count() <= LONGEST_TITLE;
    is_a_title.then_some(field.filter(|_| !has(Letter) && !has(Number)))
}

/// The pattern of a table's rows, if this `line` is one.
fn of_a_row(line: &str, separator: char, columns: &[Option<Field>]) -> Option<Pattern> {
    let cells = Vec::from_iter(cells(line, separator).map(str::trim));
    let used = columns.iter().rposition(Option::is_some)? + 1;
    let (mut pieces, mut text) = (Vec::new(), String::new());
    for (at, (column, cell)) in columns.iter().zip(cells.get(..used)?).enumerate() {
        text.extend((at > 0).then_some(separator));
        let (before, field, after) = match column {
            Some(field) => around_the_value(cell, *field)?,
            // The border of a drawn table.
            None if at == 0 && line.starts_with('|') => continue,
            None => ("", Field::Cell, ""),
        };
        pieces.extend(Piece::of(&(text + before)).into_iter().chain([Piece::Field(field)]));
        text = after.into();
    }
    let has_more = columns.len().max(cells.len()) > used;
    text.extend(has_more.then_some(separator));
    pieces.extend(Piece::of(&text).into_iter().chain(has_more.then_some(Piece::Field(Field::Any))));
    Some(Pattern::new(pieces, true))
}

/// A cell may have quotes around its value, and before it a key, or a word as `Peg 2` has.
fn around_the_value(cell: &str, field: Field) -> Option<(&str, Field, &str)> {
    let words = cell.trim_end_matches(|it: char| !it.is_alphanumeric());
    let before = words.trim_end_matches(char::is_alphanumeric);
    let value = &words[before.len()..];
    let label = before.rsplit(':').next().unwrap_or_default();
    let is_a_label = tokens(label).iter().all(|it| it.is_any(&[Mark, Peg, Disk, Step]));
    let fits = matches!(field, Field::From | Field::To) || Spelling::of(value) == Spelling::Number;
    (is_a_label && fits && !value.is_empty()).then_some((before, field, &cell[words.len()..]))
}
