//! The last `moves = [[disk, from, to], ...]` list.

use regex::regex;

use super::{Item, ToldMove};
use crate::check::input::Passage;
use crate::check::model::{Line, Settings};
use crate::check::reader::FoundList;
use crate::check::scan::{Layout, Origin};
use crate::check::text::{PegNames, Sentence, has_words};

/// The text after each `moves = [` or `"moves": [`, from the last to the first.
fn openings(text: Passage<'_>) -> impl Iterator<Item = Passage<'_>> {
    let all = Vec::from_iter(regex!(r#"moves(?:[*`} ]*=|" *:)\s*\["#).find_iter(text.text));
    let is_in_a_comment = move |it: &regex::Match| {
        regex!(r"^\s*\[.*#")
            .is_match(text.text[..it.start()].rsplit('\n').next().unwrap_or_default())
    };
    all.into_iter()
        .rev()
        .filter(move |it| !is_in_a_comment(it))
        .map(move |it| text.split_at(it.end()).1)
}

/// A list's comments, items and other words, up to its closing bracket. A `\n` is a line break in a
/// reply that is still a JSON string.
fn pieces(inside: &str) -> impl Iterator<Item = regex::Match<'_>> {
    regex!(r"(?:#|//).*|\\n|[\[(][^\[\]()#]*[\])]?|\]|[^\s,\[\]]+").find_iter(inside)
}

/// The move in an item that is three numbers in brackets.
pub fn triple(item: &str) -> Option<ToldMove<'_>> {
    let numbers =
        item.strip_prefix(['[', '('])?.strip_suffix([']', ')'])?.split(',').map(str::trim);
    let [disk, from, to] = Vec::from_iter(numbers).try_into().ok()?;
    let disk = from.parse::<i64>().and(to.parse::<i64>()).ok().and(disk.parse().ok())?;
    Some(ToldMove { ends: [from, to], disk: Some(disk) })
}

/// Its pegs count from 0, unless the options say otherwise.
pub fn last<'a>(text: Passage<'a>, settings: &Settings) -> Option<FoundList<'a>> {
    let is_an_item = |it: &regex::Match| it.as_str().starts_with(['[', '(', ']']);
    let inside = openings(text).find(|it| {
        pieces(it.text).find(is_an_item).is_some_and(|it| triple(it.as_str()).is_some())
    })?;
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
        ..FoundList::new(list, Layout::new(Origin::Brackets, Vec::new(), names))
    })
}

/// A list that never closes ends with a gap, and what was cut off in the middle is no move.
pub(super) fn items(list: Passage<'_>) -> impl Iterator<Item = (Line, Item<'_>)> {
    let mut rest = list;
    pieces(list.text).flat_map(move |piece| {
        rest = rest.split_at(rest.text.len() - (list.text.len() - piece.start())).1;
        let text = piece.as_str();
        let is_cut_off =
            text != "]" && list.text[piece.end()..].trim_start_matches([',', ' ', '\n']).is_empty();
        let item = match triple(text) {
            Some(told) => Some(Item::Move(told)),
            None if text.starts_with(['#', '/', '\\']) => {
                Sentence::new(text).is_a_gap().then_some(Item::Gap)
            }
            None if text.contains("...") || text.contains('…') => Some(Item::Gap),
            None => (has_words(text) && !is_cut_off).then_some(Item::Leftover),
        };
        let items = item.into_iter().chain(is_cut_off.then_some(Item::Gap));
        items.map(move |item| (Line::new(rest.line, text), item))
    })
}

/// The line of a `moves = []` that no code goes on to fill, and that so takes the answer back.
pub fn empty_list(text: Passage) -> Option<u64> {
    let inside = openings(text).next()?;
    let code = inside.text.trim_start().strip_prefix(']')?.split("```").next()?;
    (!code.contains('(')).then_some(inside.line)
}
