//! A table's wording, read from its header.

use crate::check::lexicon::{Sense, tokens};
use crate::check::pattern::Wording;
use crate::check::style::{Source, has_words};
use crate::check::vocabulary::Vocabulary;
use crate::write::Field;

/// The wording of the rows under the first header that has a column for each end of a move.
pub(super) fn wording(sample: &[u8], known: &Vocabulary) -> Option<(Wording, Source)> {
    let lines =
        sample.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| has_words(line));
    lines.clone().zip(lines.clone().skip(1)).filter(|(line, _)| !line.contains(&b':')).find_map(
        |(header, row)| {
            let separator = *b"\t|;, ".iter().find(|separator| header.contains(separator))?;
            let (names, row) = (cells(header, separator), cells(row, separator));
            let fields = names.iter().map(|name| column(name)).collect::<Option<Vec<_>>>()?;
            let has_one = |field| fields.iter().filter(|&&found| found == field).count() == 1;
            if !has_one(Field::From)
                || !has_one(Field::To)
                || separator == b' ' && row.len() != names.len()
            {
                return None;
            }
            // A first move can look like a header, if the pegs are named for their roles.
            let source = names[fields.iter().position(|&field| field == Field::From)?].trim_ascii();
            if known.spellings.is_empty()
                && lines.clone().any(|line| {
                    line != header
                        && cells(line, separator).iter().any(|cell| cell.trim_ascii() == source)
                })
            {
                return None;
            }
            let mut wording = Wording::default();
            for at in 0..=fields.iter().rposition(|&field| field != Field::Any)? {
                wording.tail.extend((at > 0).then_some(separator));
                // What stands around the first row's value, as in `Peg A`, stands in every row.
                let cell = row.get(at).map_or(&[][..], |cell| cell.trim_ascii());
                let is_peg = matches!(fields[at], Field::From | Field::To);
                let value = tokens(cell, known)
                    .filter(|token| {
                        token.sense == Sense::Number
                            || is_peg && (token.can_name() || known.find(token.text).is_some())
                    })
                    .last();
                let is_free = fields[..at].contains(&fields[at])
                    || !is_peg
                        && value.is_none()
                        && has_words(cell)
                        && !cell.eq_ignore_ascii_case(b"nan");
                let field = if is_free { Field::Any } else { fields[at] };
                let span = value
                    .filter(|_| field != Field::Any && !cell.contains(&b'.'))
                    .map_or(0..cell.len(), |value| value.span());
                wording.tail.extend(&cell[..span.start]);
                if !(cell.is_empty() && names[at].is_empty()) {
                    wording.push(field);
                }
                wording.tail.extend(&cell[span.end..]);
            }
            Some((wording, Source::Table(header.into())))
        },
    )
}

fn cells(line: &[u8], separator: u8) -> Vec<&[u8]> {
    let mut in_quotes = false;
    let cells = line.split(|&byte| {
        in_quotes ^= byte == b'"';
        byte == separator && !in_quotes
    });
    cells.filter(|cell| separator != b' ' || !cell.is_empty()).collect()
}

/// What a header's cell says that its column holds. A value or an arrow shows that it is no header.
fn column(cell: &[u8]) -> Option<Field> {
    let (mut senses, mut has_value) = (Vec::new(), false);
    for token in tokens(cell, &Vocabulary::default()).filter(|token| token.sense != Sense::Mark) {
        has_value |= !token.is_word() || token.sense == Sense::Foreign && token.text.len() == 1;
        senses.push(token.sense);
    }
    let has = |sense| senses.contains(&sense);
    Some(match (has(Sense::From), has(Sense::To)) {
        (from, to) if has_value && (from || to || senses.len() == 1) => return None,
        (true, false) => Field::From,
        (false, true) => Field::To,
        _ if has(Sense::Summary) || has(Sense::Peg) => Field::Any,
        _ if has(Sense::Disk) => Field::Disk,
        _ if has(Sense::Step) || has(Sense::Times) => Field::Step,
        _ => Field::Any,
    })
}
