//! The last `moves = [[disk, from, to], ...]` list.

use regex::regex;

use super::answer::has_two_values;
use super::{Item, ItemKind, NamedMove};
use crate::check::input::Passage;
use crate::check::layout::{Layout, Strictness};
use crate::check::model::Settings;
use crate::check::reader::FoundList;
use crate::check::text::{PegNames, Sentence, has_words};
use crate::text::start_of;

/// A reply may quote the format or show code after its answer, but not so many times.
const MOST_OPENINGS: usize = 100;
/// In bytes: an item has shown what it is by then.
const LONGEST_ITEM: usize = 80;

/// The text after each `moves = [` or `"moves": [`, from the last to the first.
fn openings(text: Passage<'_>) -> impl Iterator<Item = Passage<'_>> {
    let opening = regex!(r#"moves(?:[*`} ]*=|" *:)[ \t\n]*\["#);
    let ends = Vec::from_iter(opening.find_iter(text.text).map(|it| it.end()));
    ends.into_iter().rev().take(MOST_OPENINGS).filter_map(move |end| {
        let (before, inside) = text.split_at(end);
        let line = before.text.rsplit('\n').next()?.trim_start();
        let is_in_an_items_comment = line.starts_with('[') && line.contains('#');
        (!is_in_an_items_comment).then_some(inside)
    })
}

/// The text from the inside of the last list on that has a move, and not just the format's words.
pub fn last(text: Passage<'_>) -> Option<Passage<'_>> {
    openings(text).find(|inside| {
        let first = pieces(inside.text).find(|it| !is_no_item(it.as_str()));
        let rest = first.map_or("", |it| start_of(&inside.text[it.start()..], LONGEST_ITEM));
        rest.split([']', ')', '}']).next().is_some_and(has_two_values)
    })
}

fn is_no_item(piece: &str) -> bool {
    piece.starts_with(['#', '/', '\\'])
}

/// A list's comments, items and other words, up to its closing bracket. A `\n` is a line break in a
/// reply that is still a JSON string.
fn pieces(inside: &str) -> impl Iterator<Item = regex::Match<'_>> {
    regex!(r"(?:#|//).*|\\n|[\[(][^\[\]()#]*[\])]?|\]|[^ \t\n,\[\]]+").find_iter(inside)
}

/// The move in an item that is three numbers in brackets.
pub fn triple(item: &str) -> Option<NamedMove<'_>> {
    let numbers =
        item.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',').map(str::trim);
    let [disk, from, to] = Vec::from_iter(numbers).try_into().ok()?;
    let disk = from.parse::<i64>().and(to.parse::<i64>()).ok().and(disk.parse().ok())?;
    Some(NamedMove { ends: [from, to], disk: Some(disk) })
}

/// The list that a text is the `inside` of, if its items are triples. Its pegs count from 0, unless
/// the options say otherwise.
pub fn of_triples<'a>(inside: Passage<'a>, settings: &Settings) -> Option<FoundList<'a>> {
    triple(pieces(inside.text).find(|it| !is_no_item(it.as_str()))?.as_str())?;
    let end =
        pieces(inside.text).find(|it| it.as_str() == "]").map_or(inside.text.len(), |it| it.end());
    let (list, after) = inside.split_at(end);
    let from_zero = Vec::from_iter(settings.board().pegs().map(|peg| peg.index().to_string()));
    let mut names = PegNames::of(from_zero.iter().map(String::as_str), settings)?;
    let used = || pieces(list.text).filter_map(|it| triple(it.as_str())).flat_map(|it| it.ends);
    names.is_ambiguous = settings.names.is_none()
        && names.has("0")
        && used().all(|it| it != "0")
        && used().filter(|it| it.parse() == Ok(from_zero.len())).count() > 1;
    Some(FoundList {
        after: Some(after),
        items: Some(items(list).collect()),
        taken_back_at: empty_list(after),
        ..FoundList::new(list, Layout::new(Strictness::MARKED_LIST, Vec::new(), names))
    })
}

/// A list that never closes ends with a gap, and what was cut off in the middle is no move.
fn items(list: Passage<'_>) -> impl Iterator<Item = Item<'_>> {
    let mut rest = list;
    pieces(list.text).flat_map(move |piece| {
        rest = rest.split_at(rest.text.len() - (list.text.len() - piece.start())).1;
        let text = piece.as_str();
        let is_cut_off =
            text != "]" && list.text[piece.end()..].trim_start_matches([',', ' ', '\n']).is_empty();
        let item = match triple(text) {
            Some(told) => Some(ItemKind::Move(told)),
            None if is_no_item(text) => Sentence::new(text).is_a_gap().then_some(ItemKind::Gap),
            None if text.contains("...") || text.contains('…') => Some(ItemKind::Gap),
            None => (has_words(text) && !is_cut_off).then_some(ItemKind::Leftover),
        };
        let items = item.into_iter().chain(is_cut_off.then_some(ItemKind::Gap));
        items.map(move |kind| Item { line: rest.line, text, kind })
    })
}

/// The line of a `moves = []` that no code goes on to fill, and that so takes the answer back.
pub fn empty_list(text: Passage) -> Option<u64> {
    let inside = openings(text).next()?;
    let code = inside.text.trim_start().strip_prefix(']')?.split("```").next()?;
    (!code.contains('(')).then_some(inside.line)
}
