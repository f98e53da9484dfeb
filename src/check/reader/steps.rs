//! The reader for steps in prose. They have no one wording, so each is read as a sentence.

use super::FoundList;
use super::items::{Item, ItemKind};
use super::numbers::mostly_rise;
use crate::check::input::Passage;
use crate::check::layout::{Layout, Strictness};
use crate::check::model::{NamedMove, Settings};
use crate::check::reply::prose::{ProseLine, Shape};
use crate::check::text::Sense::{Arrow, From, To};
use crate::check::text::{LARGEST, PegNames, Sentence, Spelling, by_frequency};

/// `None` unless the numbers are those of steps. In `1: A -> C`, `2: A -> B`, `1: C -> B` they are disks.
pub fn find<'a>(
    text: Passage<'a>,
    lines: &[ProseLine<'a>],
    settings: &Settings,
) -> Option<FoundList<'a>> {
    let has_stages = lines.iter().any(|it| it.stage().is_some());
    let steps = Vec::from_iter(lines.iter().filter(|it| step(it, has_stages).is_some()));
    let numbers = Vec::from_iter(steps.iter().filter_map(|it| it.statement.number));
    if !has_stages && !mostly_rise(&numbers) {
        return None;
    }
    let used = steps.iter().flat_map(|it| it.statement.moves[0].names());
    let Some(names) = PegNames::of(used, settings) else {
        return Some(FoundList::nothing(text, settings));
    };
    let items = items(lines, has_stages, steps.len(), &names, settings);
    let mut layout = Layout::new(Strictness::MARKED_LIST, Vec::new(), names);
    layout.reservations.disk_is_a_guess = steps.iter().any(|it| it.statement.disk_is_a_guess);
    // A word that every step has is only wording.
    layout.reservations.has_an_odd_value =
        by_frequency(steps.iter().map(|it| it.statement.odd_name)).len() > 1;
    Some(FoundList { items: Some(items), ..FoundList::new(text, layout) })
}

/// A step is a sentence with one move. Unless there are stages, it has a number.
fn step<'a>(line: &ProseLine<'a>, has_stages: bool) -> Option<NamedMove<'a>> {
    let [only] = line.statement.moves[..] else { return None };
    (line.shape == Shape::Told && (has_stages || line.statement.number.is_some())).then_some(only)
}

fn items<'a>(
    lines: &[ProseLine<'a>],
    has_stages: bool,
    steps: usize,
    names: &PegNames,
    settings: &Settings,
) -> Vec<Item<'a>> {
    let disks_by_length = (steps + 1).next_power_of_two().ilog2();
    let largest = settings.task.given_disks().unwrap_or(disks_by_length).into();
    // `D` is a wrong peg among A, B and C. But among words, `centre` may be another for `middle`.
    let is_a_wrong_peg =
        |name: &str| Spelling::of(name) == names.spelling() && names.spelling() != Spelling::Word;
    let is_clear = |step: &NamedMove| step.names().all(|it| names.has(it) || is_a_wrong_peg(it));
    let mut last_number = None;
    let mut kind = |at: usize, line: &ProseLine<'a>| {
        let statement = &line.statement;
        if line.shape == Shape::Heading {
            last_number = None;
            // A heading about one disk is passed over only if the step under it makes that move.
            let next = lines[at..].iter().find_map(|it| step(it, true));
            let differs = |own: &NamedMove| {
                next.is_none_or(|it| it.to != own.to || own.from.is_some() && it.from != own.from)
            };
            return statement
                .moves
                .iter()
                .any(|it| it.disk.is_some() && differs(it))
                .then_some(ItemKind::Leftover);
        }
        if let Some(step) = step(line, has_stages).filter(is_clear) {
            // With nothing between them, a second list cannot be told from a slip in the numbers.
            let starts_again = statement.number == Some(1) && last_number > Some(1);
            last_number = statement.number;
            let disk = step.disk.map(|it| if it == LARGEST { largest } else { it });
            return Some(if starts_again {
                ItemKind::Leftover
            } else {
                ItemKind::Move(NamedMove { disk, ..step })
            });
        }
        let sentence = Sentence::new(statement.rest);
        if sentence.is_a_gap() {
            return Some(ItemKind::Gap);
        }
        let has_a_direction = [From, To, Arrow].iter().any(|&it| sentence.has(it));
        let is_an_item = statement.number.is_some() || has_stages && line.shape == Shape::Values;
        (is_an_item && has_a_direction || line.shape == Shape::Told).then_some(ItemKind::Leftover)
    };
    let item = |(at, line): (usize, &ProseLine<'a>)| {
        Some(Item { line: line.place.line, text: line.place.text.trim(), kind: kind(at, line)? })
    };
    lines.iter().enumerate().filter_map(item).collect()
}
