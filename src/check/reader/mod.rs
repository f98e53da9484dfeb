//! The three readers, and which of them a text goes to. None of them judges, refuses or retries.

mod fields;
mod lines;
mod numbers;
pub mod reply;
mod sample;
mod templates;

pub use self::lines::with_the_wording_of;
pub use self::numbers::TELLING_MOVES;
use self::reply::{answer, brackets, steps};
use self::sample::Sample;
use super::input::Passage;
use super::model::{Line, Settings};
use super::runs::WhichRuns;
use super::scan::{Layout, Origin, Pattern};
use super::text::{PegNames, by_frequency, has_words};
use crate::write::Field;

/// In bytes. A sample grows through these sizes, since most lists show their layout at once.
const SAMPLE_SIZES: [usize; 3] = [4 << 10, 64 << 10, 512 << 10];
/// With so many moves, a title or a remark can no longer outweigh a list's own wording.
const ENOUGH_MOVES: usize = 32;

/// The part of a text that holds its moves, and how they are written.
pub struct FoundList<'a> {
    pub text: Passage<'a>,
    pub layout: Layout,
    /// The last move that a reply tells of before its numbered steps.
    pub earlier_move: Option<Line>,
    /// What a reply says after its list.
    pub after: Option<Passage<'a>>,
}

/// What is known of a text before it is read.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub settings: &'a Settings,
    pub which_runs: WhichRuns,
    /// The layout of another output of the same program.
    pub example: Option<&'a Layout>,
}

impl<'a> FoundList<'a> {
    fn new(text: Passage<'a>, layout: Layout) -> FoundList<'a> {
        FoundList { text, layout, earlier_move: None, after: None }
    }

    /// Its layout finds no moves.
    fn nothing(text: Passage<'a>, settings: &Settings) -> FoundList<'a> {
        let letters = || PegNames::in_order(settings.board().letters());
        let names = PegNames::given(settings).unwrap_or_else(letters);
        FoundList::new(text, Layout::new(Origin::Lines, Vec::new(), names))
    }
}

/// A text that is not `held_whole` is too long for a reply.
pub fn find_the_list<'a>(text: Passage<'a>, held_whole: bool, request: Request) -> FoundList<'a> {
    let Request { settings, example, .. } = request;
    let text = if held_whole { answer::of(text) } else { text };
    let found = match example.filter(|it| !it.origin.is_a_reply()) {
        Some(example) => Some(FoundList::new(text, example.clone())),
        None if !settings.templates.is_empty() => given(text, settings),
        None => {
            let inside = held_whole.then(|| brackets::last(text)).flatten();
            let text = inside.map_or(text, |it| text.split_before_line(it.line).1);
            (inside.and_then(|it| brackets::of_triples(it, settings)))
                .or_else(|| in_fields(text, held_whole, settings))
                .or_else(|| in_steps_or_lines(text, held_whole, request))
        }
    };
    let list = found.unwrap_or_else(|| FoundList::nothing(text, settings));
    let Layout { origin, names, patterns, .. } = &list.layout;
    for pattern in patterns {
        log::debug!("chose '{}' with pegs {} ({origin:?})", pattern.template(), names.names);
    }
    list
}

fn given<'a>(text: Passage<'a>, settings: &Settings) -> Option<FoundList<'a>> {
    let patterns = || settings.templates.iter().map(|it| Pattern::new(it.pieces.clone(), true));
    let find = |it: &Sample| templates::layout(Origin::Given, patterns().collect(), it, settings);
    Some(FoundList::new(text, on_a_growing_sample(text, settings, find)?))
}

/// What stands before a table is no part of it, and nor is what follows the paragraph of its last row.
fn in_fields<'a>(
    text: Passage<'a>,
    held_whole: bool,
    settings: &Settings,
) -> Option<FoundList<'a>> {
    let (number, header, pattern) = fields::find(&Sample::of(text, SAMPLE_SIZES[1]))?;
    let is_a_table = !fields::is_a_record(header);
    let rows = if is_a_table { text.split_before_line(number + 1).1 } else { text };
    let origin = Origin::Fields(is_a_table.then(|| header.into()));
    let find = |it: &Sample| templates::layout(origin.clone(), vec![pattern.clone()], it, settings);
    let layout = on_a_growing_sample(rows, settings, find)?;
    if !is_a_table || !held_whole {
        return Some(FoundList::new(rows, layout));
    }
    let (last_row, _) = rows.lines().filter(|(_, line)| layout.reads(line)).last()?;
    let ends_it =
        |&(number, line): &(u64, &str)| number > last_row && (line.is_empty() || line == "```");
    let (table, after) =
        rows.split_before_line(rows.lines().find(ends_it).map_or(u64::MAX, |it| it.0));
    Some(FoundList {
        after: Some(after).filter(|it| !it.text.is_empty()),
        ..FoundList::new(table, layout)
    })
}

/// Numbered steps are read as sentences in a reply, and wherever one wording cannot read them all.
fn in_steps_or_lines<'a>(
    text: Passage<'a>,
    held_whole: bool,
    request: Request,
) -> Option<FoundList<'a>> {
    let Request { settings, which_runs, .. } = request;
    let find_lines = || on_a_growing_sample(text, settings, |it| lines::find(it, settings));
    let of_a_program = (which_runs != WhichRuns::Last).then(find_lines);
    // A word that varies may be a disk's size, which only a sentence can tell.
    let plain = of_a_program.iter().flatten().find(|it| !it.patterns[0].has(Field::Word));
    let is_unread = |line: &str| {
        !plain.is_some_and(|it| it.reads(line)) && steps::may_be_a_step(line, settings)
    };
    let may_be_steps = held_whole && text.text.len() <= SAMPLE_SIZES[2];
    let has_steps = may_be_steps && text.lines().any(|(_, line)| is_unread(line));
    let steps = has_steps.then(|| steps::last(text, settings)).flatten();
    steps.or_else(|| Some(FoundList::new(text, of_a_program.unwrap_or_else(find_lines)?)))
}

/// Finds a layout, and completes it with what is usual among its moves.
fn on_a_growing_sample(
    text: Passage,
    settings: &Settings,
    find: impl Fn(&Sample) -> Option<Layout>,
) -> Option<Layout> {
    let mut best = None;
    for size in SAMPLE_SIZES {
        let sample = Sample::of(text, size);
        let found = find(&sample);
        let moves = found.as_ref().map_or(Vec::new(), |it| sample.moves(it));
        let gaps = by_frequency(moves.windows(2).map(|two| two[1].line - two[0].line));
        best = found.as_ref().map(|layout| Layout {
            usual_gap: gaps.first().copied().unwrap_or(1),
            has_tails: gaps.first() != Some(&0)
                && moves.iter().any(|it| has_words(it.found.tail())),
            ..numbers::explained(layout, &moves, settings)
        });
        if sample.is_whole || moves.len() >= ENOUGH_MOVES {
            break;
        }
    }
    best
}
