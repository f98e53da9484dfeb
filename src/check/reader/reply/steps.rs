//! The last numbered list of steps, whatever else their sentences say.

use regex::regex;

use super::{Item, ItemKind, NamedMove};
use crate::check::input::Passage;
use crate::check::layout::{Layout, Strictness};
use crate::check::model::{Line, Settings};
use crate::check::reader::FoundList;
use crate::check::reader::numbers::mostly_rise;
use crate::check::text::Sense::*;
use crate::check::text::{NumberRole, PegNames, Sentence, Spelling, Token};
use crate::text::start_of;

/// In bytes: so much of a line is read. A longer one is a dump of something else.
const LONGEST_STATEMENT: usize = 16 << 10;
/// Stands for the largest disk's number until that is known.
const LARGEST: u64 = u64::MAX;

/// What one line of prose says.
pub struct Statement<'a> {
    line: u64,
    text: &'a str,
    /// The number that it opens with, as in `3.`, `Step 3:` or `第3步`.
    number: Option<u64>,
    /// The moves that it tells of. There are none if it is about the whole tower.
    pub moves: Vec<NamedMove<'a>>,
    /// Whether it names its disk only by a size or a bare number.
    pub disk_is_a_guess: bool,
    has_a_direction: bool,
}

/// A line's number and the rest of it, if it opens with one.
fn numbered(line: &str) -> Option<(u64, &str)> {
    let opening =
        regex!(r"^[-#*>( ]*(?:[Ss]tep|[Mm]ove|第|步骤)? *#?([0-9]+) *[.):,*步]").captures(line)?;
    Some((opening[1].parse().ok()?, &line[opening[0].len()..]))
}

impl<'a> Statement<'a> {
    pub fn new((line, text): (u64, &'a str), is_a_name: impl Fn(&Token) -> bool) -> Statement<'a> {
        let (number, rest) = numbered(text).unzip();
        let mut sentence = Sentence::new(start_of(rest.unwrap_or(text), LONGEST_STATEMENT));
        let has_a_direction = [From, To, Arrow].iter().any(|&it| sentence.has(it));
        // As in `Move disk 2 from A to B (disk 1 went from A to C)`.
        let is_in_parentheses = |it: &Token| {
            sentence.text[..it.start].rfind('(') > sentence.text[..it.start].rfind(')')
        };
        let mut routes = sentence.moves(|it| is_a_name(it) && !is_in_parentheses(it));
        let labelled = sentence.named_disk().and_then(|at| sentence.tokens[at].text.parse().ok());

        // What follows the move may speak of other disks, as in `from A to C, onto the large disks`.
        let first_peg = routes.first().map_or(0, |[from, to]| from.start.min(to.start));
        sentence.tokens.retain(|it| it.start < first_peg);
        if sentence.is_about_the_tower(false) {
            routes.clear();
        }
        let disk =
            if routes.len() == 1 { labelled.or_else(|| guessed_disk(&sentence)) } else { None };
        let moves =
            routes.iter().map(|ends| NamedMove { ends: ends.map(|it| it.text), disk }).collect();
        Statement { line, text, number, moves, disk_is_a_guess: disk != labelled, has_a_direction }
    }

    /// Its move, if it is a numbered step.
    fn step(&self) -> Option<NamedMove<'a>> {
        match self.moves[..] {
            [only] if self.number.is_some() => Some(only),
            _ => None,
        }
    }

    /// Whether it is a step, or else tells of a move with its disk.
    pub fn has_a_sure_move(&self) -> bool {
        let names_a_disk = !self.disk_is_a_guess && self.moves.iter().any(|it| it.disk.is_some());
        self.step().is_some() || names_a_disk
    }
}

/// As in `Move the smallest disk from` and `Move 2 from`.
fn guessed_disk(sentence: &Sentence) -> Option<u64> {
    let mut before_the_pegs = sentence.tokens.iter().enumerate().take_while(|(_, it)| !it.is(From));
    before_the_pegs.find_map(|(at, token)| {
        let sizes = [(Small, 1), (Medium, 2), (Large, LARGEST)];
        match sizes.into_iter().find(|(size, _)| token.is(*size)) {
            Some((_, disk)) => Some(disk),
            None if sentence.role(at) == Some(NumberRole::Amount) => None,
            None => token.text.parse().ok(),
        }
    })
}

fn may_be_a_name(token: &Token, settings: &Settings) -> bool {
    let is_given = settings.given_names().is_some_and(|it| it.find(token.text).is_some());
    is_given || token.is_any(&[Number, Letter, StartPeg, SparePeg, GoalPeg])
}

/// Whether a line is numbered and has a move in it, of one disk or of many.
pub fn may_be_a_step(line: &str, settings: &Settings) -> bool {
    numbered(line).is_some()
        && !Sentence::new(line).moves(|it| may_be_a_name(it, settings)).is_empty()
}

/// The last list of rising numbers in which at least half the items, and at least two, are moves.
pub fn last<'a>(text: Passage<'a>, settings: &Settings) -> Option<FoundList<'a>> {
    let statement = |line| Statement::new(line, |it| may_be_a_name(it, settings));
    let all = Vec::from_iter(text.lines().map(statement));
    let numbered = Vec::from_iter(all.iter().filter(|it| it.number.is_some()));
    let steps = |list: &[&Statement<'a>]| Vec::from_iter(list.iter().filter_map(|it| it.step()));
    // In `1: A -> C`, `2: A -> B`, `1: C -> B` the numbers are the disks.
    let numbers_of_steps = all.iter().filter(|it| it.step().is_some()).filter_map(|it| it.number);
    if !mostly_rise(&Vec::from_iter(numbers_of_steps)) {
        return None;
    }
    let mut lists = numbered.chunk_by(|one, next| one.number <= next.number);
    let list = lists.rfind(|list| steps(list).len() >= list.len().div_ceil(2).max(2))?;
    let Some(names) = PegNames::of(steps(list).into_iter().flat_map(|it| it.ends), settings) else {
        return Some(FoundList::nothing(text, settings));
    };

    let lines = list[0].line..list[list.len() - 1].line + 1;
    let (before, from_the_list_on) = all.split_at(all.partition_point(|it| it.line < lines.start));
    let within = &from_the_list_on[..(lines.end - lines.start) as usize];
    let items = items(within, &names, settings);
    let earlier_move = before.iter().rfind(|it| it.has_a_sure_move());
    let mut layout = Layout::new(Strictness::MARKED_LIST, Vec::new(), names);
    layout.reservations.disk_is_a_guess = list.iter().any(|it| it.disk_is_a_guess);
    let (text, after) = text.split_before_line(lines.start).1.split_before_line(lines.end);
    Some(FoundList {
        items: Some(items),
        earlier_move: earlier_move.map(|it| Line::new(it.line, it.text)),
        after: Some(after),
        ..FoundList::new(text, layout)
    })
}

fn items<'a>(list: &[Statement<'a>], names: &PegNames, settings: &Settings) -> Vec<Item<'a>> {
    let steps = list.iter().filter_map(Statement::step).count();
    let disks_by_length = (steps + 1).next_power_of_two().ilog2();
    let largest = settings.task.given_disks().unwrap_or(disks_by_length).into();
    // `D` is a wrong peg among A, B and C. But among words, `centre` may be another for `middle`.
    let is_a_wrong_peg =
        |name: &str| Spelling::of(name) == names.spelling() && names.spelling() != Spelling::Word;
    let is_clear =
        |step: &NamedMove| step.ends.iter().all(|it| names.has(it) || is_a_wrong_peg(it));
    let kind = |statement: &Statement<'a>| {
        if let Some(step) = statement.step().filter(is_clear) {
            let disk = step.disk.map(|it| if it == LARGEST { largest } else { it });
            return Some(ItemKind::Move(NamedMove { disk, ..step }));
        }
        if Sentence::new(start_of(statement.text, LONGEST_STATEMENT)).is_a_gap() {
            return Some(ItemKind::Gap);
        }
        let may_be_a_step = statement.number.is_some() && statement.has_a_direction;
        (may_be_a_step || !statement.moves.is_empty()).then_some(ItemKind::Leftover)
    };
    list.iter()
        .filter_map(|it| Some(Item { line: it.line, text: it.text, kind: kind(it)? }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_numbered_sentence_with_one_move_is_a_step() {
        let named = |disk, ends| Some(NamedMove { ends, disk });
        for (text, expected) in [
            ("1. Move disk 2 from A to C.", named(Some(2), ["A", "C"])),
            (
                "**Step 4:** the small disk goes from left to right",
                named(Some(1), ["left", "right"]),
            ),
            ("第3步:B -> C", named(None, ["B", "C"])),
            ("5) Move it from B to A (it came from C to B)", named(None, ["B", "A"])),
            ("Move disk 2 from A to C.", None),
            ("1. Move two disks from A to B.", None),
            ("2. A -> B, then A -> C", None),
        ] {
            assert_eq!(
                Statement::new((1, text), |it| it.is_a_usual_name()).step(),
                expected,
                "{text}"
            );
        }
    }
}
