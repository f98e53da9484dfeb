//! The reader for a list in brackets. It has no one wording, so it is read item by item.

use super::FoundList;
use super::numbers::run_as_disks_do;
use crate::check::input::Passage;
use crate::check::layout::{Layout, Strictness};
use crate::check::model::{NamedMove, Settings};
use crate::check::reply::brackets::{is_no_item, pieces};
use crate::check::reply::item::as_a_move;
use crate::check::text::{PegNames, Sentence, Spelling, has_words};

/// One step of a numbered list, or one item between brackets.
pub struct Item<'a> {
    pub line: u64,
    pub text: &'a str,
    pub kind: ItemKind<'a>,
}

#[derive(Clone, Copy)]
pub enum ItemKind<'a> {
    Move(NamedMove<'a>),
    Leftover,
    /// Nothing after it is read.
    Gap,
}

impl<'a> Item<'a> {
    pub fn named(&self) -> Option<NamedMove<'a>> {
        if let ItemKind::Move(named) = self.kind { Some(named) } else { None }
    }
}

/// `None` if its items are sentences, or have their values in another order.
pub fn find<'a>(
    inside: Passage<'a>,
    counts_pegs_from_zero: bool,
    settings: &Settings,
) -> Option<FoundList<'a>> {
    let first_item = pieces(inside.text).map(|it| it.as_str()).find(|it| !is_no_item(it))?;
    let first = as_a_move(first_item)?;
    let items = items(inside, first);
    let moves = Vec::from_iter(items.iter().filter_map(Item::named));
    // As in `[from, to, disk]`.
    let (sources, goals): (Vec<_>, Vec<_>) =
        moves.iter().filter_map(|it| Some((it.from?, it.to))).unzip();
    let has_disks_for_pegs = run_as_disks_do(&sources) || run_as_disks_do(&goals);
    let is_a_triple = !first_item.starts_with('{') && first.disk.is_some() && first.from.is_some();
    let names =
        if counts_pegs_from_zero && is_a_triple && Spelling::of(first.to) == Spelling::Number {
            counted_from_zero(&moves, settings)?
        } else if has_disks_for_pegs {
            return None;
        } else {
            PegNames::of(moves.iter().flat_map(|it| it.names()), settings)?
        };
    // `('A', 1)` may as well put disk 1 on peg A.
    if first.from.is_none() && Spelling::of(first.to) != names.spelling() {
        return None;
    }
    let mut layout = Layout::new(Strictness::MARKED_LIST, Vec::new(), names);
    layout.reservations.disk_is_a_guess =
        first_item.trim_start_matches(['(', '[', ' ', '\'', '"']).starts_with(char::is_uppercase);
    Some(FoundList { items: Some(items), ..FoundList::new(inside, layout) })
}

/// Another number is a wrong peg. But a list that has no 0 and keeps using the next number may count
/// from 1.
fn counted_from_zero(moves: &[NamedMove], settings: &Settings) -> Option<PegNames> {
    let from_zero = Vec::from_iter(settings.board().pegs().map(|peg| peg.index().to_string()));
    let names = PegNames::of(from_zero.iter().map(String::as_str), settings)?;
    let uses_of =
        |name: &str| moves.iter().flat_map(|it| it.names()).filter(|&it| it == name).count();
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
        let is_like_the_first = |it: &NamedMove| {
            it.disk.is_some() == first.disk.is_some() && it.from.is_some() == first.from.is_some()
        };
        let kind = match as_a_move(text).filter(is_like_the_first) {
            Some(named) => Some(ItemKind::Move(named)),
            None if is_no_item(text) => Sentence::new(text).is_a_gap().then_some(ItemKind::Gap),
            None if text.contains("...") || text.contains('…') => Some(ItemKind::Gap),
            None => (has_words(text) && !is_cut_off).then_some(ItemKind::Leftover),
        };
        let kinds = kind.into_iter().chain(is_cut_off.then_some(ItemKind::Gap));
        items.extend(kinds.map(|kind| Item { line: rest.line, text, kind }));
    }
    items
}
