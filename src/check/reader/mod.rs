//! The three readers, and which of them a text goes to. None of them judges, refuses or retries.

mod fields;
mod lines;
mod numbers;
pub mod reply;
mod sample;
mod templates;

use std::borrow::Cow;

pub use self::numbers::TELLING_MOVES;
use self::reply::steps::{self, StepList};
use self::reply::{answer, brackets};
use self::sample::{Sample, by_frequency};
use super::input::{Passage, first_line};
use super::model::Settings;
use super::runs::WhichRuns;
use super::scan::{Layout, Origin, Pattern};
use super::text::{NameCounts, PegNames, cleaned, has_words};

/// In bytes. A sample grows through these sizes, since most lists show their layout at once.
const SAMPLE_SIZES: [usize; 3] = [4 << 10, 64 << 10, 512 << 10];
/// With so many moves, a title or a remark can no longer outweigh a list's own wording.
const ENOUGH_MOVES: usize = 32;
/// So many moves in one wording are a list of their own.
const MOVES_OF_A_LIST: usize = 3;

/// The part of a text that holds its moves, and how they are written.
pub struct FoundList<'a> {
    pub text: Cow<'a, [u8]>,
    pub line: u64,
    pub layout: Layout,
    /// Its sentences, if it has no pattern to scan the text with.
    pub steps: Option<StepList<'a>>,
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
        FoundList { text: text.bytes.into(), line: text.line, layout, steps: None, after: None }
    }
}

/// A text that is not `held_whole` is too long for a reply. One with no list gets a layout that
/// finds no moves.
pub fn find_the_list<'a>(
    mut text: Passage<'a>,
    held_whole: bool,
    request: Request,
) -> FoundList<'a> {
    let Request { settings, example, .. } = request;
    if held_whole {
        text = answer::inside_the_last_tags(answer::after_the_thinking(text));
    }
    let found = match settings.templates.is_empty() {
        false => {
            example.cloned().or_else(|| given(text, settings)).map(|it| FoundList::new(text, it))
        }
        true => (held_whole.then(|| in_brackets(text, request)).flatten())
            .or_else(|| {
                Some(FoundList::new(text, example.filter(|it| it.origin == Origin::Lines)?.clone()))
            })
            .or_else(|| in_fields(text, held_whole, request))
            .or_else(|| in_steps_or_lines(text, held_whole, request)),
    };
    let list = found.unwrap_or_else(|| {
        let names = PegNames::of(&NameCounts::default(), settings);
        let names = names.unwrap_or(PegNames::in_order(settings.board().letters()));
        FoundList::new(
            text,
            example.cloned().unwrap_or(Layout::new(Origin::Lines, Vec::new(), names)),
        )
    });
    let Layout { origin, names, patterns, .. } = &list.layout;
    for pattern in patterns {
        log::debug!("chose '{}' with pegs {} ({origin:?})", pattern.template(), names.names);
    }
    list
}

fn given(text: Passage, settings: &Settings) -> Option<Layout> {
    let patterns =
        Vec::from_iter(settings.templates.iter().map(|it| Pattern::new(it.pieces.clone(), true)));
    let find =
        |sample: &Sample| templates::layout(Origin::Given, patterns.clone(), sample, settings);
    on_a_growing_sample(text, settings, find)
}

fn in_brackets<'a>(text: Passage<'a>, Request { settings, .. }: Request) -> Option<FoundList<'a>> {
    let list = brackets::last(text)?;
    let sample = Sample::of(Passage { bytes: &list.items, line: list.line }, SAMPLE_SIZES[0]);
    let layout = brackets::of_triples(&sample, settings)
        .or_else(|| Some(lines::find(&sample, settings)?.layout))?;
    let layout = Layout { origin: Origin::Brackets, ..layout };
    Some(FoundList {
        text: list.items.into(),
        line: list.line,
        layout,
        steps: None,
        after: Some(list.after),
    })
}

/// What stands before a table is no part of it, and nor is what follows the paragraph of its last row.
fn in_fields<'a>(text: Passage<'a>, held_whole: bool, request: Request) -> Option<FoundList<'a>> {
    let (origin, pattern, first) = fields::find(&Sample::of(text, SAMPLE_SIZES[1]))?;
    let rows = first.after(if origin.is_a_table() { first_line(first.bytes).0.len() } else { 0 });
    let sample = Sample::of(rows, SAMPLE_SIZES[0]);
    let mut layout = templates::layout(origin, vec![pattern], &sample, request.settings)?;
    observe(&mut layout, &sample, request.settings);
    if let Some(example) = request.example {
        layout = Layout { names: example.names.clone(), numbering: example.numbering, ..layout };
    }
    if !layout.origin.is_a_table() {
        return Some(FoundList::new(text, layout));
    } else if !held_whole {
        return Some(FoundList::new(rows, layout));
    }
    let lines = Vec::from_iter(rows.lines());
    let last_row = lines.iter().rposition(|(_, line)| layout.reads(cleaned(line).trim()))?;
    let ends_it = |line: &[u8]| line.trim_ascii().is_empty() || line.starts_with(b"```");
    let after = lines[last_row..].iter().find(|(_, line)| ends_it(line)).map(|it| it.0);
    let table = after.map_or(rows, |after| rows.before(after));
    Some(FoundList { after, ..FoundList::new(table, layout) })
}

/// Numbered steps are read as sentences in a reply, and wherever one wording cannot read them all.
fn in_steps_or_lines<'a>(
    text: Passage<'a>,
    held_whole: bool,
    request: Request,
) -> Option<FoundList<'a>> {
    let Request { settings, which_runs, .. } = request;
    let find_lines =
        |text| on_a_growing_sample(text, settings, |it| Some(lines::find(it, settings)?.layout));
    let is_a_reply = which_runs == WhichRuns::Last;
    let layout = (!is_a_reply).then(|| find_lines(text));
    let is_unread = |line: &[u8]| !layout.iter().flatten().any(|it| it.reads(cleaned(line).trim()));
    let may_be_steps = held_whole
        && text.bytes.len() <= SAMPLE_SIZES[2]
        && text.lines().any(|(_, line)| steps::may_be_numbered(line) && is_unread(line));
    let steps = may_be_steps.then(|| steps::last(text, settings)).flatten().filter(|steps| {
        let later = lines::find(&Sample::of(steps.after, SAMPLE_SIZES[0]), settings);
        steps.numbered_moves.iter().any(|line| is_unread(line.text.as_bytes()))
            && later.is_none_or(|it| it.moves() < MOVES_OF_A_LIST || it.layout.usual_gap == 0)
    });
    match steps {
        Some(steps) => {
            let (layout, after) = (steps.layout.clone(), Some(steps.after));
            Some(FoundList { steps: Some(steps), after, ..FoundList::new(text, layout) })
        }
        None => Some(FoundList::new(text, layout.unwrap_or_else(|| find_lines(text))?)),
    }
}

fn on_a_growing_sample(
    text: Passage,
    settings: &Settings,
    find: impl Fn(&Sample) -> Option<Layout>,
) -> Option<Layout> {
    let mut best = None;
    for size in SAMPLE_SIZES {
        let sample = Sample::of(text, size);
        best = find(&sample);
        let moves = best.as_mut().map_or(0, |layout| observe(layout, &sample, settings));
        if sample.is_whole || moves >= ENOUGH_MOVES {
            break;
        }
    }
    best
}

/// Notes what is usual among a sample's moves, and gives their number.
fn observe(layout: &mut Layout, sample: &Sample, settings: &Settings) -> usize {
    let rows = sample.rows(layout);
    numbers::settle_the_numbering(layout, &rows, settings);
    let mut gaps = Vec::from_iter(rows.windows(2).map(|two| two[1].line - two[0].line));
    gaps.sort_unstable();
    layout.usual_gap = by_frequency(gaps).first().map_or(1, |it| it.0);
    layout.has_tails = layout.usual_gap > 0 && rows.iter().any(|row| has_words(row.tail));
    layout.prompt = rows.first().map(|row| row.lead).filter(|it| !it.is_empty()).map(String::from);
    rows.len()
}
