//! The last list in brackets, such as `[[1, 0, 2], [2, 0, 1]]`.

use regex::regex;

use super::answer::has_two_values;
use super::item::{as_a_move, values};
use super::{Item, ItemKind, NamedMove};
use crate::check::input::Passage;
use crate::check::layout::{Layout, Strictness};
use crate::check::model::Settings;
use crate::check::reader::FoundList;
use crate::check::reader::numbers::run_as_disks_do;
use crate::check::text::{PegNames, Sentence, by_frequency, has_words};
use crate::text::start_of;

/// A reply may show code, or the position after each move, but not so many times after its answer.
const MOST_OPENINGS: usize = 10_000;
/// In bytes: a list has shown by then whether it holds moves, and any position has ended.
const TELLING_BYTES: usize = 4 << 10;
/// A position has an item for each peg.
const FEWEST_PEGS: usize = 3;
/// In moves: two disks already need three, so a list of so few may only show the format.
const MOST_IN_AN_EXAMPLE: usize = 2;

pub struct BracketList<'a> {
    /// From its first item through its closing bracket, or to the end of the text if it has none.
    pub inside: Passage<'a>,
    pub after: Passage<'a>,
    /// Whether `moves =` or `"moves":` stands before it.
    is_labelled: bool,
    /// Whether it or an earlier list has that label, which shows the text to be a reply.
    pub is_in_a_reply: bool,
    /// Whether it may be only an example, or the rest of an earlier list.
    pub may_be_a_part: bool,
}

/// Where the inside of a list begins.
#[derive(Clone, Copy)]
struct Opening {
    at: usize,
    is_labelled: bool,
}

/// Each bracket after a label, or before an item or a comment, from the last to the first.
fn openings(text: &str) -> impl Iterator<Item = Opening> {
    memchr::memrchr_iter(b'[', text.as_bytes())
        .filter_map(|bracket| {
            let before = text[..bracket].trim_end();
            let label = before
                .strip_suffix('=')
                .or_else(|| before.strip_suffix(':')?.trim_end().strip_suffix('"'));
            let is_labelled = label
                .is_some_and(|it| it.trim_end_matches(['*', '`', '}', ' ']).ends_with("moves"));
            let has_items =
                text[bracket + 1..].trim_start().starts_with(['[', '(', '{', '#', '/', '\\']);
            (is_labelled || has_items).then_some(Opening { at: bracket + 1, is_labelled })
        })
        .take(MOST_OPENINGS)
        .filter(|opening| !is_in_an_items_comment(&text[..opening.at]))
}

/// As in `[1, 0, 2],  # not moves = [`.
fn is_in_an_items_comment(before: &str) -> bool {
    let near = &before.as_bytes()[before.len().saturating_sub(TELLING_BYTES)..];
    let line = &near[memchr::memrchr(b'\n', near).map_or(0, |at| at + 1)..];
    line.trim_ascii_start().starts_with(b"[") && line.contains(&b'#')
}

/// The last list that holds moves, and not a position, code, or just the words of the format.
pub fn last(text: Passage<'_>) -> Option<BracketList<'_>> {
    let mut lists =
        openings(text.text).filter(|it| holds_moves(&text.text[it.at..], it.is_labelled));
    let Opening { at, is_labelled } = lists.next()?;
    let (before, rest) = text.split_at(at);
    let end =
        pieces(rest.text).find(|it| it.as_str() == "]").map_or(rest.text.len(), |it| it.end());
    let (inside, after) = rest.split_at(end);
    let is_short = entries(inside.text).nth(MOST_IN_AN_EXAMPLE).is_none();
    let may_be_an_example = is_short && has_words(before.text);
    let mut earlier = lists.peekable();
    let may_be_a_part = !is_labelled && (may_be_an_example || earlier.peek().is_some());
    let is_in_a_reply = is_labelled || earlier.any(|it| it.is_labelled);
    Some(BracketList { inside, after, is_labelled, is_in_a_reply, may_be_a_part })
}

fn holds_moves(inside: &str, is_labelled: bool) -> bool {
    let inside = start_of(inside, TELLING_BYTES);
    let Some(first) = pieces(inside).find(|it| !is_no_item(it.as_str())) else { return false };
    if !is_labelled {
        return as_a_move(first.as_str()).is_some() && !is_a_position(inside);
    }
    // Its moves may be in any wording, as in `moves = ["disk 1 from A to C"]`.
    let up_to_a_bracket = inside[first.start()..].split([']', ')', '}']).next();
    as_a_move(first.as_str()).is_some() || up_to_a_bracket.is_some_and(has_two_values)
}

/// Whether a list gives the disks on each peg.
fn is_a_position(inside: &str) -> bool {
    let stacks = Vec::from_iter(entries(inside));
    let is_empty = |it: &&str| it.starts_with('[') && it[1..].trim_start() == "]";
    if stacks.iter().any(is_empty) {
        return true;
    }
    let Some(stacks) = stacks.into_iter().map(values).collect::<Option<Vec<_>>>() else {
        return false;
    };
    // Moves come back to their pegs, but no disk stands twice in `[[3, 2], [1], [0]]`.
    let disks = Vec::from_iter(stacks.concat().into_iter().filter(|&it| it != "0"));
    let has_each_disk_once = by_frequency(&disks).len() == disks.len();
    // As in `[[1, 1, 1], [0, 0, 0], [0, 0, 0]]`.
    let are_all_uniform = stacks.iter().all(|stack| stack.iter().all(|it| *it == stack[0]));
    stacks.len() >= FEWEST_PEGS && (has_each_disk_once || are_all_uniform)
}

/// A list's comments, items and other words, and the brackets that close it and later ones. A `\n`
/// is a line break in a reply that is still a JSON string.
fn pieces(inside: &str) -> impl Iterator<Item = regex::Match<'_>> {
    let piece = regex!(
        r"(?x)
        (?:\#|//).* | \\n                       # a comment, or a line break
        | [\[(] [^\[\]()\#]* [\])]?             # values in brackets
        | \{ (?: [^{}] | \{[^{}]*\} )* \}?      # an object, which may hold others
        | \] | [^\ \t\n,\[\]]+"
    );
    piece.find_iter(inside)
}

fn is_no_item(piece: &str) -> bool {
    piece.starts_with(['#', '/', '\\'])
}

fn is_dots(piece: &str) -> bool {
    piece.contains("...") || piece.contains('…')
}

/// What stands in a list, without its comments.
fn entries(inside: &str) -> impl Iterator<Item = &str> {
    pieces(inside).map(|it| it.as_str()).take_while(|&it| it != "]").filter(|it| !is_no_item(it))
}

impl<'a> BracketList<'a> {
    /// The list item by item, unless its items are sentences or have their values in another order.
    pub fn by_its_items(&self, settings: &Settings) -> Option<FoundList<'a>> {
        let first_item = entries(self.inside.text).next()?;
        let first = as_a_move(first_item)?;
        let items = items(self.inside, first);
        let moves = Vec::from_iter(items.iter().filter_map(|it| it.kind.named()));
        // As in `[from, to, disk]` and `[disk, to]`.
        let has_disks_for_pegs = |end: usize| run_as_disks_do(moves.iter().map(|it| it.ends[end]));
        let is_three_numbers = values(first_item).is_some_and(|it| it.len() == 3)
            && first.ends[0].parse::<i64>().is_ok();
        let names = if self.is_labelled && is_three_numbers {
            counted_from_zero(&moves, settings)?
        } else if (0..2).any(has_disks_for_pegs) {
            return None;
        } else {
            PegNames::of(moves.iter().flat_map(|it| it.ends), settings)?
        };
        let layout = Layout::new(Strictness::MARKED_LIST, Vec::new(), names);
        Some(FoundList { items: Some(items), ..FoundList::new(self.inside, layout) })
    }
}

/// Models are asked for `moves = [[disk, from, to], ...]` with pegs from 0, so that another number is
/// a wrong peg. But a list that has no 0 and keeps using the next number may count from 1.
fn counted_from_zero(moves: &[NamedMove], settings: &Settings) -> Option<PegNames> {
    let from_zero = Vec::from_iter(settings.board().pegs().map(|peg| peg.index().to_string()));
    let names = PegNames::of(from_zero.iter().map(String::as_str), settings)?;
    let uses_of = |name: &str| moves.iter().flat_map(|it| it.ends).filter(|&it| it == name).count();
    let may_count_from_one = uses_of("0") == 0 && uses_of(&from_zero.len().to_string()) > 1;
    let is_ambiguous = may_count_from_one && settings.names.is_none() && names.has("0");
    Some(PegNames { is_ambiguous, ..names })
}

/// A list that never closes ends with a gap, and what was cut off in the middle is no move.
fn items<'a>(list: Passage<'a>, first: NamedMove) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    let mut rest = list;
    for piece in pieces(list.text) {
        let passed = list.text.len() - rest.text.len();
        rest = rest.split_at(piece.start() - passed).1;
        let text = piece.as_str();
        let ends_the_text =
            list.text[piece.end()..].trim_start_matches([',', ' ', '\n']).is_empty();
        let is_cut_off = ends_the_text && text != "]";
        // Among triples, `[2, 0]` has lost a peg, and is no move without a disk.
        let is_like_the_first = |it: &NamedMove| it.disk.is_some() == first.disk.is_some();
        let kind = match as_a_move(text).filter(is_like_the_first) {
            Some(named) => Some(ItemKind::Move(named)),
            None if is_no_item(text) => Sentence::new(text).is_a_gap().then_some(ItemKind::Gap),
            None if is_dots(text) => Some(ItemKind::Gap),
            None => (has_words(text) && !is_cut_off).then_some(ItemKind::Leftover),
        };
        let kinds = kind.into_iter().chain(is_cut_off.then_some(ItemKind::Gap));
        items.extend(kinds.map(|kind| Item { line: rest.line, text, kind }));
    }
    items
}

/// The line of a last `moves = []` that no code goes on to fill, and that so takes the answer back.
pub fn empty_list(text: Passage) -> Option<u64> {
    let inside = text.split_at(openings(text.text).find(|it| it.is_labelled)?.at).1;
    let code = inside.text.trim_start().strip_prefix(']')?.split("```").next()?;
    (!code.contains('(')).then_some(inside.line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_list_of_moves_is_found_among_other_brackets() {
        for (text, expected) in [
            ("moves = [[1, 0, 1]] or <b>[[1, 0, 2]]</b>", Some("[1, 0, 2]]")),
            ("[('A', 'C')], so [[], [], [1]]", Some("('A', 'C')]")),
            (
                "[[1, 0, 2]] from [[3, 2, 1], [], []] to [[0, 0], [3, 2], [1, 0]]",
                Some("[1, 0, 2]]"),
            ),
            ("[[1, 0, 2]] as in moves = [[disk, from, to]]", Some("[1, 0, 2]]")),
            ("[\n[1, 0, 2], # not [[1, 0, 1]]\n]", Some("\n[1, 0, 2], # not [[1, 0, 1]]\n]")),
            ("return [[1, a, c]]", None),
            ("[1, 0, 2]", None),
        ] {
            let found = last(Passage { text, line: 1 });
            assert_eq!(found.map(|it| it.inside.text), expected, "{text}");
        }
    }
}
