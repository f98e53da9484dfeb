//! A table's header row, which says what each column holds, in whatever order.

use crate::check::lexicon::{Sense, sense, word_length};
use crate::check::scan::{Cue, Kind, Scan};

#[derive(Clone)]
pub(super) struct Header {
    delimiter: char,
    columns: Vec<Cue>,
}

impl Header {
    /// A line without digits that has a `from` column and a `to` column.
    pub fn new(text: &str) -> Option<Header> {
        let delimiter = text.chars().find(|c| matches!(c, ',' | ';' | '\t' | '|'))?;
        if text.contains(|c: char| c.is_ascii_digit() || c == ':') {
            return None;
        }
        let columns: Vec<Cue> = text.split(delimiter).map(cue_of_title).collect();
        let once = |cue| columns.iter().filter(|&&column| column == cue).count() == 1;
        (once(Cue::From) && once(Cue::To)).then_some(Header { delimiter, columns })
    }

    /// If the line is a row of this table, gives each value the cue of its column, and drops
    /// those of other columns.
    pub fn label(&self, text: &str, scan: &mut Scan) {
        if scan.directed || text.matches(self.delimiter).count() + 1 != self.columns.len() {
            return;
        }
        let (mut column, mut at) = (0, 0);
        scan.values.retain_mut(|value| {
            column += text[at..value.span.start()].matches(self.delimiter).count();
            (at, value.cue) = (value.span.start(), self.columns[column]);
            value.cue.is_direction() || value.cue != Cue::None && value.kind == Kind::Number
        });
        let wanted = self.columns.iter().filter(|&&cue| cue != Cue::None);
        scan.damaged = !scan.values.iter().map(|value| &value.cue).eq(wanted);
    }
}

/// A title is a few words, one of which may say what the column holds. A sentence says nothing.
fn cue_of_title(title: &str) -> Cue {
    let (mut rest, mut senses) = (title, Vec::new());
    while let Some(start) = rest.find(char::is_alphabetic) {
        let (word, after) = rest[start..].split_at(word_length(&rest[start..]));
        senses.push(sense(&word.to_lowercase()));
        rest = after;
    }
    senses.retain(|sense| !matches!(sense, Sense::Peg | Sense::Filler | Sense::Numbered));
    match senses[..] {
        [Sense::From] => Cue::From,
        [Sense::To] => Cue::To,
        [Sense::Disk] => Cue::Disk,
        [Sense::Step] | [Sense::Times, ..] => Cue::Step,
        _ => Cue::None,
    }
}
