//! Finding how a list's moves are written.

mod fields;
mod items;
mod lines;
mod numbers;
mod sample;
mod steps;
mod templates;

pub use self::items::{Item, ItemKind};
pub use self::lines::with_the_wording_of;
pub use self::numbers::TELLING_MOVES;
pub use self::sample::is_beyond_the_samples;
use self::sample::on_a_growing_sample;
use super::input::Passage;
use super::layout::{Layout, Strictness};
use super::model::{Line, NamedMove, Settings, WhichRuns};
use super::reply::{Block, Form};
use super::text::PegNames;

/// A list, and how its moves are written.
pub struct FoundList<'a> {
    pub text: Passage<'a>,
    pub layout: Layout,
    /// A list that has no one wording, item by item. Any other is still to be scanned.
    pub items: Option<Vec<Item<'a>>>,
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
        for pattern in &layout.patterns {
            log::debug!("chose '{}' with pegs {}", pattern.template(), layout.names.names);
        }
        FoundList { text, layout, items: None }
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

    pub fn moves(&self) -> impl Iterator<Item = NamedMove<'_>> {
        let in_items = self.items.iter().flatten().filter_map(Item::named);
        let lines = self.text.lines().take_while(|_| self.items.is_none());
        in_items
            .chain(lines.flat_map(|(_, line)| self.layout.moves(line)).map(|it| it.found.named()))
    }

    pub fn is_nothing(&self) -> bool {
        self.layout.patterns.is_empty() && self.items.is_none()
    }
}

/// The list in a program's output, or in any other text that is nothing but lists.
pub fn in_an_output<'a>(text: Passage<'a>, request: Request) -> FoundList<'a> {
    let settings = request.settings;
    let layout = match request.example.filter(|it| !it.patterns.is_empty()) {
        Some(example) => Some(example.clone()),
        None if !settings.templates.is_empty() => templates::given(text, settings),
        None => fields::find(text, settings)
            .or_else(|| on_a_growing_sample(text, settings, |it| lines::find(it, settings))),
    };
    layout.map_or_else(|| FoundList::nothing(text, settings), |it| FoundList::new(text, it))
}

pub fn in_a_block<'a>(block: &Block<'a>, request: Request) -> FoundList<'a> {
    let (text, settings) = (block.text, request.settings);
    let one_by_one = match &block.form {
        Form::Brackets { counts_pegs_from_zero } => {
            items::find(text, *counts_pegs_from_zero, settings)
        }
        Form::Steps(lines) => steps::find(text, lines, settings),
        Form::Lines { .. } => None,
    };
    one_by_one.unwrap_or_else(|| {
        let mut list = in_an_output(text, request);
        if list.layout.strictness == Strictness::OUTPUT {
            list.layout.strictness = Strictness::PROSE;
        }
        list
    })
}
