//! The last `moves = [` list that has a move.

use memchr::memmem;

use crate::check::input::{Passage, first_line};
use crate::check::model::Settings;
use crate::check::reader::sample::Sample;
use crate::check::reader::templates;
use crate::check::scan::{Layout, Origin, Pattern};
use crate::check::text::{NameCounts, PegNames, Sense, Sentence, Token, cleaned, tokens};
use crate::write::Template;

/// In bytes: the first item of a list has shown what it is by then.
const LONGEST_ITEM: usize = 80;

pub struct BracketList<'a> {
    /// What is between the outer brackets, without comments. Each item begins on its own line.
    pub items: Vec<u8>,
    pub line: u64,
    pub after: Passage<'a>,
}

/// Where the inside of each `moves = [` or `"moves": [` begins.
fn openings(text: &[u8]) -> Vec<usize> {
    let inside = |at: usize| {
        let rest = &text[at + "moves".len()..];
        let marks = rest.iter().take_while(|it| b"*`}\" ".contains(it)).count();
        let sign = if rest.starts_with(b"\"") { b":" } else { b"=" };
        let value = rest[marks..].strip_prefix(sign)?.trim_ascii_start();
        Some(text.len() - value.strip_prefix(b"[")?.len())
    };
    let is_in_a_comment = |at: usize| {
        let line = &text[memchr::memrchr(b'\n', &text[..at]).map_or(0, |it| it + 1)..at];
        line.trim_ascii_start().starts_with(b"[") && line.contains(&b'#')
    };
    let found = memmem::find_iter(text, "moves").filter_map(inside);
    found.filter(|&start| !is_in_a_comment(start)).collect()
}

pub fn last(text: Passage) -> Option<BracketList> {
    let has_a_move = |&start: &usize| {
        let items = items(&text.bytes[start..], LONGEST_ITEM).0;
        let first = items.split(|byte| b"])}".contains(byte)).next().unwrap_or_default();
        let is_a_value =
            |it: &&Token| it.is(Sense::Number) || it.is(Sense::Letter) && it.text != "n";
        tokens(&cleaned(first)).iter().filter(is_a_value).count() >= 2
    };
    let inside = text.after(openings(text.bytes).into_iter().rfind(has_a_move)?);
    let (items, length) = items(inside.bytes, usize::MAX);
    Some(BracketList { items, line: inside.line, after: inside.after(length) })
}

/// The line of a `moves = []` that no code goes on to fill, and that so takes the answer back.
pub fn empty_list(text: Passage) -> Option<u64> {
    let inside = text.after(*openings(text.bytes).last()?);
    let rest = inside.bytes.trim_ascii_start().strip_prefix(b"]")?;
    let code = &rest[..memmem::find(rest, b"```").unwrap_or(rest.len())];
    (!code.contains(&b'(')).then_some(inside.line)
}

/// A list's items, up to about so many bytes of them, and the length of their text. Dots stand for
/// a comment that says that moves were left out, and for the rest of a list that never closes.
fn items(text: &[u8], most: usize) -> (Vec<u8>, usize) {
    let (mut items, mut at, mut depth, mut breaks_owed) = (Vec::new(), 0, 0usize, 0);
    while at < text.len() && items.len() < most {
        let rest = &text[at..];
        at += 1;
        match rest {
            [b'#', ..] | [b'/', b'/', ..] if depth == 0 && is_between_items(&items) => {
                let comment = first_line(rest).0;
                if Sentence::new(&cleaned(comment)).is_a_gap() {
                    items.extend(b" ... ");
                }
                at += comment.len() - 1;
                continue;
            }
            // A reply that is still a JSON string.
            [b'\\', b'n', ..] => at += 1,
            [b']', ..] if depth == 0 => return (items, at),
            [b'\n', ..] if depth > 0 => breaks_owed += 1,
            [b'\r', ..] if depth > 0 => {}
            [byte @ (b'[' | b'(' | b'{'), ..] => (depth, _) = (depth + 1, items.push(*byte)),
            [byte @ (b']' | b')' | b'}'), ..] => {
                (depth, _) = (depth.saturating_sub(1), items.push(*byte))
            }
            [byte, ..] => items.push(*byte),
            [] => {}
        }
        if depth == 0 {
            items.extend(std::iter::repeat_n(b'\n', std::mem::take(&mut breaks_owed)));
        }
    }
    // What was cut off in the middle is no move.
    items.truncate(
        items
            .iter()
            .rposition(|byte| b"[({".contains(byte))
            .filter(|_| depth > 0)
            .unwrap_or(items.len()),
    );
    items.extend(b" ...");
    (items, at)
}

fn is_between_items(before: &[u8]) -> bool {
    before.trim_ascii_end().last().is_none_or(|last| b",.])}\"'".contains(last))
}

/// Three numbers are a disk and its two pegs, which count from 0 unless the options say otherwise.
pub fn of_triples(sample: &Sample, settings: &Settings) -> Option<Layout> {
    let patterns =
        ["[{disk}, {from}, {to}]", "({disk}, {from}, {to})"].map(|it| it.parse::<Template>());
    let patterns =
        Vec::from_iter(patterns.into_iter().flatten().map(|it| Pattern::new(it.pieces, true)));
    let from_zero = Vec::from_iter(settings.board().pegs().map(|peg| peg.index().to_string()));
    let names = PegNames::of(&NameCounts::of(from_zero.iter().map(String::as_str)), settings)?;
    let mut layout = Layout::new(Origin::Brackets, patterns.clone(), names);
    let rows = sample.rows(&layout);
    if rows.is_empty() {
        return templates::layout(Origin::Brackets, patterns, sample, settings);
    }
    let uses = |name: &str| rows.iter().flat_map(|row| row.ends).filter(|it| *it == name).count();
    layout.names.is_ambiguous = layout.names.find("0").is_some()
        && settings.given_names().is_none()
        && uses("0") == 0
        && uses(&from_zero.len().to_string()) > 1;
    Some(layout)
}
