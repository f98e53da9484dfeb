//! Finding the part of a text that holds its moves, and how they are written.

mod fields;
mod lines;
mod numbers;
pub mod reply;
mod sample;
mod templates;

pub use self::lines::with_the_wording_of;
pub use self::numbers::TELLING_MOVES;
use self::reply::brackets::BracketList;
pub use self::reply::{Item, ItemKind};
use self::reply::{answer, brackets, steps};
pub use self::sample::is_beyond_the_samples;
use self::sample::{LARGEST_SAMPLE, on_a_growing_sample};
use super::input::Passage;
use super::layout::{Layout, Slot, Strictness};
use super::model::{Line, Settings, WhichRuns};
use super::text::{PegNames, has_words};

/// The part of a text that holds its moves, and how they are written.
pub struct FoundList<'a> {
    pub text: Passage<'a>,
    pub layout: Layout,
    /// A reply's list that has no one wording, item by item. Any other is still to be scanned.
    pub items: Option<Vec<Item<'a>>>,
    /// The last move that a reply tells of before its numbered steps.
    pub earlier_move: Option<Line>,
    /// Whether a reply's list may be only an example, or the rest of an earlier one.
    pub may_be_a_part: bool,
    /// What follows a list that shows where it ends.
    pub after: Option<Passage<'a>>,
    /// Where another block could stand: that same text, or what follows a reply's last line of moves.
    pub later_text: Option<Passage<'a>>,
    /// The line of a later `moves = []`, which takes a list in brackets back.
    pub taken_back_at: Option<u64>,
}

/// What is known of a text before it is read.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub settings: &'a Settings,
    pub which_runs: WhichRuns,
    /// The layout of another output of the same program.
    pub example: Option<&'a Layout>,
}

impl Request<'_> {
    pub fn is_for_a_reply(self) -> bool {
        self.which_runs == WhichRuns::Last
    }
}

impl<'a> FoundList<'a> {
    fn new(text: Passage<'a>, layout: Layout) -> FoundList<'a> {
        FoundList {
            text,
            layout,
            items: None,
            earlier_move: None,
            may_be_a_part: false,
            after: None,
            later_text: None,
            taken_back_at: None,
        }
    }

    /// Its layout finds no moves.
    fn nothing(text: Passage<'a>, settings: &Settings) -> FoundList<'a> {
        let letters = || PegNames::in_order(settings.board().letters());
        let names = PegNames::given(settings).unwrap_or_else(letters);
        FoundList::new(text, Layout::new(Strictness::OUTPUT, Vec::new(), names))
    }

    /// The line on which its first move stands.
    pub fn first_line(&self) -> Option<Line> {
        let (number, text) = match &self.items {
            Some(items) => items.first().map(|it| (it.line, it.text))?,
            None => self.text.lines().find(|(_, it)| self.layout.reads(it))?,
        };
        Some(Line::new(number, text))
    }

    pub fn is_nothing(&self) -> bool {
        self.layout.patterns.is_empty() && self.items.is_none()
    }
}

/// A text that is not `held_whole` is too long for a reply.
pub fn find_the_list<'a>(text: Passage<'a>, held_whole: bool, request: Request) -> FoundList<'a> {
    let Request { settings, example, .. } = request;
    let text = if held_whole { answer::of(text) } else { text };
    let found = if let Some(example) = example.filter(|it| !it.patterns.is_empty()) {
        Some(FoundList::new(text, example.clone()))
    } else if !settings.templates.is_empty() {
        templates::given(text, settings).map(|layout| FoundList::new(text, layout))
    } else {
        let list = if held_whole { brackets::last(text) } else { None };
        match list {
            Some(list) => in_brackets(&list, text, request),
            None => without_brackets(text, held_whole, request),
        }
    };
    let mut list = found.unwrap_or_else(|| FoundList::nothing(text, settings));
    list.later_text = list.after.or(list.later_text).filter(|it| has_words(it.text));
    for pattern in &list.layout.patterns {
        log::debug!("chose '{}' with pegs {}", pattern.template(), list.layout.names.names);
    }
    list
}

/// Whatever stands before the last `list` in a `text` is working or a draft.
fn in_brackets<'a>(
    list: &BracketList<'a>,
    text: Passage<'a>,
    request: Request,
) -> Option<FoundList<'a>> {
    let settings = request.settings;
    // A program may print such a list for each of its runs, which all count.
    if !list.is_in_a_reply
        && !request.is_for_a_reply()
        && let Some(found) = without_brackets(text, true, request)
    {
        let from_the_list_on = text.split_before_line(list.inside.line).1;
        // Its first item may stand on the line after its bracket.
        if from_the_list_on.lines().take(2).any(|(_, it)| found.layout.reads(it)) {
            return Some(found);
        }
    }
    let found =
        list.by_its_items(settings).or_else(|| without_brackets(list.inside, true, request))?;
    Some(FoundList {
        may_be_a_part: list.may_be_a_part,
        after: Some(list.after),
        taken_back_at: brackets::empty_list(list.after),
        ..found
    })
}

fn without_brackets<'a>(
    text: Passage<'a>,
    held_whole: bool,
    request: Request,
) -> Option<FoundList<'a>> {
    fields::find(text, held_whole, request).or_else(|| in_steps_or_lines(text, held_whole, request))
}

/// Numbered steps are read as sentences in a reply, and wherever one wording cannot read them all.
fn in_steps_or_lines<'a>(
    text: Passage<'a>,
    held_whole: bool,
    request: Request,
) -> Option<FoundList<'a>> {
    let settings = request.settings;
    let find_steps = |wording: Option<&Layout>| {
        let is_an_unread_step = |line: &str| {
            !wording.is_some_and(|it| it.reads(line)) && steps::may_be_a_step(line, settings)
        };
        let is_short = held_whole && text.text.len() <= LARGEST_SAMPLE;
        let has_steps = is_short && text.lines().any(|(_, line)| is_an_unread_step(line));
        if has_steps { steps::last(text, settings) } else { None }
    };
    if request.is_for_a_reply() {
        return find_steps(None).or_else(|| in_lines(text, request));
    }
    let lines = in_lines(text, request);
    // A word that varies may be a disk's size, which only a sentence can tell.
    let wording = lines.as_ref().map(|it| &it.layout).filter(|it| !it.patterns[0].has(Slot::Word));
    find_steps(wording).or(lines)
}

fn in_lines<'a>(text: Passage<'a>, request: Request) -> Option<FoundList<'a>> {
    let settings = request.settings;
    let mut layout = on_a_growing_sample(text, settings, |it| lines::find(it, settings))?;
    if !request.is_for_a_reply() {
        return Some(FoundList::new(text, layout));
    }
    layout.strictness = Strictness::PROSE;
    layout.reservations.peg_zero_may_be_a_slip =
        settings.may_count_pegs_from_one() && layout.names.has("0");
    let unread_at_the_end =
        text.text.split_inclusive('\n').rev().take_while(|it| !layout.reads(it.trim()));
    let later_text =
        text.split_at(text.text.len() - unread_at_the_end.map(str::len).sum::<usize>()).1;
    Some(FoundList { later_text: Some(later_text), ..FoundList::new(text, layout) })
}
