//! How a list is written, and where its moves stand in a line.

use super::pattern::{Match, Pattern, WhichNames};
use crate::check::model::{Numbering, Route};
use crate::check::text::{PegNames, Sentence, Spelling, has_words, is_edge};
use crate::puzzle::LONGEST_NAME;

/// In bytes: no prompt is longer.
const LONGEST_PROMPT: usize = 512;

#[derive(Clone, Debug)]
pub struct Layout {
    pub origin: Origin,
    pub patterns: Vec<Pattern>,
    pub names: PegNames,
    pub numbering: Numbering,
    /// What stands before the first move in its line, and is no title.
    pub prompt: Option<String>,
    /// Whether other words follow a move in its line.
    pub has_tails: bool,
    /// In lines: how far apart most moves stand.
    pub usual_gap: u64,
    pub reservations: Reservations,
}

/// Where a layout comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The caller's templates. Only whole lines of their shape are moves.
    Given,
    /// A table's header, or else the keys of records. Its rows are whole lines too.
    Fields(Option<String>),
    /// A `moves = [` list, which holds nothing but moves.
    Brackets,
    /// The numbered sentences of a reply.
    Steps,
    /// The lines that look alike.
    Lines,
}

impl Origin {
    /// Such a list has no pattern.
    pub fn is_a_reply(&self) -> bool {
        matches!(self, Origin::Brackets | Origin::Steps)
    }
}

/// What a reader could not make sure of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reservations {
    /// No word calls the disk's number so, and it does not run as disks do.
    pub disk_is_a_guess: bool,
    /// The moves have a value that is neither the step, nor the disk, nor a count of one disk.
    pub has_an_odd_value: bool,
    /// Two names touch in a move, which could be parted in another place.
    pub names_are_parted_by_guess: bool,
    /// So few lines, with so little in their words, may look like moves by chance.
    pub may_be_chance: bool,
    /// The lines may show positions, or each disk's peg.
    pub may_be_positions: bool,
}

/// A move's wording in a line.
pub struct Sighting<'a> {
    pub found: Match<'a>,
    /// What stands before it, since the line's start or the last move.
    pub lead: &'a str,
    /// Whether it is a move of the list: nothing stands before it but a prompt, or another move.
    pub counts: bool,
}

impl Layout {
    pub fn new(origin: Origin, patterns: Vec<Pattern>, names: PegNames) -> Layout {
        Layout {
            origin,
            patterns,
            names,
            numbering: Numbering::USUAL,
            prompt: None,
            has_tails: false,
            usual_gap: u64::MAX,
            reservations: Reservations::default(),
        }
    }

    pub fn takes_whole_lines(&self) -> bool {
        matches!(self.origin, Origin::Given | Origin::Fields(_))
    }

    /// The pegs that have these names, or else the name that is no peg's.
    pub fn route<'t>(&self, [from, to]: [&'t str; 2]) -> Result<Route, &'t str> {
        Ok(Route { from: self.names.find(from).ok_or(from)?, to: self.names.find(to).ok_or(to)? })
    }

    pub fn reads(&self, line: &str) -> bool {
        self.moves(line).next().is_some()
    }

    pub fn moves<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Sighting<'a>> {
        self.sightings(line).filter(|it| it.counts)
    }

    pub fn sightings<'a>(&'a self, line: &'a str) -> impl Iterator<Item = Sighting<'a>> {
        let (mut done, mut searched) = (0, 0);
        std::iter::from_fn(move || {
            let reach = if self.takes_whole_lines() && done == 0 { 0 } else { LONGEST_PROMPT };
            let mut starts = (searched..line.len().min(done + reach + 1))
                .filter(|&at| line.is_char_boundary(at) && line.as_bytes()[at] != b' ');
            let found =
                starts.find_map(|at| self.fit(line, at, at == done || is_edge(line, at)))?;
            let lead = &line[done..found.range().start];
            let opens_the_line = lead.chars().all(|it| " [({\"'".contains(it));
            let follows_a_move = done > 0 && !has_words(lead);
            let counts = opens_the_line || follows_a_move || self.is_a_prompt(lead, &found);
            searched = line.len() - found.after_its_dots().len();
            if counts {
                done = searched;
            }
            Some(Sighting { found, lead, counts })
        })
    }

    fn is_a_prompt(&self, lead: &str, found: &Match) -> bool {
        let without_digits = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
        let is_the_known_one = |it: &String| without_digits(it) == without_digits(lead);
        !found.is_inside_a_prompt()
            && (self.prompt.as_ref().is_some_and(is_the_known_one) || Sentence::new(lead).asks())
    }

    /// A pattern that fits `at` this place, with known pegs if any does. No value begins inside a word.
    fn fit<'a>(&'a self, line: &'a str, at: usize, begins_a_word: bool) -> Option<Match<'a>> {
        let known = &self.names.longest_first;
        let mut accepts = |found: &Match| self.has_pegs(found) && self.may_end(found);
        let is_in_prose =
            line[..at].strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_lowercase));
        let slips = (begins_a_word && !is_in_prose).then_some(WhichNames::AnyWordAfter(known));
        [WhichNames::Only(known)].into_iter().chain(slips).find_map(|names| {
            let mut patterns =
                self.patterns.iter().filter(|it| begins_a_word || it.pieces[0].text().is_some());
            patterns.find_map(|it| it.fit(line, at, names, &mut accepts))
        })
    }

    /// A name that is spelt as the pegs' are may be a slip for one, unless a prompt is glued to it.
    fn has_pegs(&self, found: &Match) -> bool {
        let (spelling, known) = (self.names.spelling(), &self.names.longest_first);
        let is_a_word = spelling == Spelling::Word;
        let may_be_one = |name: &str| {
            Spelling::of(name) == spelling
                && !(is_a_word && known.iter().any(|it| name.ends_with(it)))
        };
        match found.ends().map(|name| (name, self.names.has(name))) {
            [(_, true), (_, true)] => true,
            [(other, false), (_, true)] | [(_, true), (other, false)] => may_be_one(other),
            // With no known peg, only a wording shows that two letters or numbers are a move.
            [(from, _), (to, _)] => {
                !is_a_word && !found.pattern.is_bare() && may_be_one(from) && may_be_one(to)
            }
        }
    }

    /// Bare numbers that go on with anything but another move may be a position.
    fn may_end(&self, found: &Match) -> bool {
        let (line, end) = (found.line, found.range().end);
        let takes_the_line = self.takes_whole_lines()
            || self.names.spelling() == Spelling::Number && found.pattern.is_bare();
        let begins_a_move = |start: usize| {
            let names = WhichNames::AnyWordAfter(&self.names.longest_first);
            let accepts = &mut |next: &Match| match start == end {
                true => self.route(next.ends()).is_ok(),
                false => self.has_pegs(next),
            };
            self.patterns.iter().any(|it| it.fit(line, start, names, accepts).is_some())
        };
        let starts = found.tail().char_indices().map(|(at, _)| end + at).take(LONGEST_NAME);
        !has_words(found.tail())
            || !takes_the_line && is_edge(line, end)
            || starts.take_while(|&start| !has_words(&line[end..start])).any(begins_a_move)
    }
}

impl<'a> Match<'a> {
    /// Its tail without the dots that touch it, which are its style and no gap.
    pub fn after_its_dots(&self) -> &'a str {
        self.tail().trim_start_matches(['.', '…'])
    }

    /// As in `Enter a peg (1 to 3):`.
    pub fn is_inside_a_prompt(&self) -> bool {
        self.tail().starts_with([':', ')', '?'])
    }
}
