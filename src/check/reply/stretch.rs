//! The last block that is made of lines: numbered steps, a table, or lines that look alike.

use std::ops::RangeInclusive;

use super::prose::{Prose, ProseLine, Shape};
use super::{Block, Form, Standing};
use crate::check::input::Passage;
use crate::check::text::Sense::{Disks, From, To};
use crate::check::text::Sentence;

/// A remark and a drawing between two steps have no more lines.
const MOST_LINES_BETWEEN: usize = 40;
/// One line with so many moves is a list. A sentence may well mention two.
const FEWEST_MOVES_IN_A_LINE: usize = 3;

/// The lines of a text from the last to the first, each looked at only once it is needed.
struct Upwards<'a, 's, 'p> {
    prose: &'p mut Prose<'a, 's>,
    seen: Vec<ProseLine<'a>>,
}

/// Lines that belong together, as places in [`Upwards::seen`].
#[derive(Clone, Copy)]
struct Stretch {
    bottom: usize,
    top: usize,
    /// Whether it may be only the end of a longer list.
    may_go_on: bool,
}

/// What stands between the highest move of a stretch so far and the line that is being looked at.
#[derive(Clone, Copy, Default)]
struct Between {
    /// A heading such as `Phase 2`, which shows that the list began earlier.
    has_a_later_stage: bool,
    has_words: bool,
}

pub fn last<'a>(prose: &mut Prose<'a, '_>) -> Option<Block<'a>> {
    let mut lines = Upwards { prose, seen: Vec::new() };
    let mut place = 0;
    loop {
        if lines.at(place)?.may_be_a_move() {
            let stretch = lines.stretch_from(place);
            if lines.is_a_block(stretch) {
                return Some(lines.block(stretch));
            }
            place = stretch.top;
        }
        place += 1;
    }
}

impl<'a> Upwards<'a, '_, '_> {
    fn at(&mut self, place: usize) -> Option<&ProseLine<'a>> {
        while self.seen.len() <= place {
            self.seen.push(self.prose.next()?);
        }
        Some(&self.seen[place])
    }

    /// Goes up from the last move for as long as the lines belong to one list.
    fn stretch_from(&mut self, bottom: usize) -> Stretch {
        // The highest line may be the heading of the first move.
        let (mut first_move, mut top) = (bottom, bottom);
        let (mut between, mut may_go_on) = (Between::default(), false);
        for place in bottom + 1.. {
            if place > top + MOST_LINES_BETWEEN || self.at(place).is_none() {
                break;
            }
            let (line, first) = (&self.seen[place], &self.seen[first_move]);
            let is_a_later_step = first.statement.number > Some(1);
            // A line without a number, above step 2 or a later one, only comments on the step before.
            let is_a_remark = is_a_later_step && line.statement.number.is_none();
            if let Some(stage) = line.stage().filter(|_| !between.has_words || is_a_later_step) {
                top = place;
                between = Between { has_a_later_stage: stage > 1, has_words: false };
                if stage <= 1 && !is_a_later_step {
                    break;
                }
            } else if !line.may_be_a_move() {
                between.has_words |= line.shape != Shape::Blank;
            } else if self.comes_before(place, bottom..=first_move, between) {
                (first_move, top, between) = (place, place, Between::default());
            } else if !is_a_remark {
                // With no words between them, it may be this list's first move behind a lead.
                let is_like_it = !between.has_words || line.looks_like(first);
                may_go_on = first.statement.number.is_none() && is_like_it;
                break;
            }
        }
        let starts_late = self.seen[top].stage().or(self.seen[top].statement.number) > Some(1);
        Stretch { bottom, top, may_go_on: may_go_on || starts_late }
    }

    /// Whether the move at this `place` belongs to the same list as the `moves` below it.
    fn comes_before(&self, place: usize, moves: RangeInclusive<usize>, between: Between) -> bool {
        let (line, first) = (&self.seen[place], &self.seen[*moves.end()]);
        let is_next_to_it = place == moves.end() + 1;
        // A paragraph with enough moves for a solution may be a new try.
        let are_a_whole_list = || {
            let lines = &self.seen[moves.clone()];
            lines.iter().all(ProseLine::may_be_a_move)
                && self.prose.settings.task.is_solvable_in(lines.len())
        };
        match (line.statement.number, first.statement.number) {
            _ if between.has_a_later_stage => true,
            (Some(upper), Some(lower)) => {
                is_next_to_it || upper < lower || upper == lower && lower > 1
            }
            (None, None) => {
                is_next_to_it || !between.has_words && line.looks_like(first) && !are_a_whole_list()
            }
            _ => false,
        }
    }

    fn moves(&self, stretch: Stretch) -> impl Iterator<Item = &ProseLine<'a>> + Clone {
        self.seen[stretch.bottom..=stretch.top].iter().filter(|it| it.may_be_a_move())
    }

    fn is_a_block(&mut self, stretch: Stretch) -> bool {
        let is_labelled = self.is_labelled(stretch);
        let moves = self.moves(stretch);
        let is_a_list = |it: &ProseLine| {
            it.statement.moves.len() >= FEWEST_MOVES_IN_A_LINE
                && !Sentence::new(it.text()).has(Disks)
        };
        let are_alike = |(one, next): (&ProseLine, &ProseLine)| {
            one.shape == Shape::Told && next.shape == Shape::Told || one.looks_like(next)
        };
        let tells_of_one = moves.clone().any(|it| it.shape == Shape::Told);
        moves.clone().zip(moves.clone().skip(1)).any(are_alike)
            || moves.clone().any(is_a_list)
            || is_labelled && tells_of_one
    }

    /// The nearest line above that is not blank.
    fn above(&mut self, stretch: Stretch) -> Option<usize> {
        let is_blank = |it: &ProseLine| it.shape == Shape::Blank || it.text().starts_with("```");
        (stretch.top + 1..)
            .find(|&place| !self.at(place).is_some_and(is_blank))
            .filter(|&it| it < self.seen.len())
    }

    fn is_labelled(&mut self, stretch: Stretch) -> bool {
        let places = self
            .above(stretch)
            .filter(|&it| !self.seen[it].may_be_a_move())
            .into_iter()
            .chain([stretch.top]);
        places.into_iter().any(|place| self.seen[place].calls_something_the_answer())
    }

    fn block(mut self, stretch: Stretch) -> Block<'a> {
        let header = self.above(stretch).filter(|&place| is_a_header(self.seen[place].text()));
        let standing = match self.is_labelled(stretch) {
            true => Standing::Labelled,
            false if stretch.may_go_on && header.is_none() => Standing::MayGoOn,
            false => Standing::Unlabelled,
        };
        let length = self.moves(stretch).map(|it| it.statement.moves.len().max(1)).sum();
        let is_numbered = self.seen[stretch.bottom].statement.number.is_some();
        let items = self.moves(stretch).filter(|it| !is_numbered || it.statement.number.is_some());
        let are_sentences =
            2 * items.clone().filter(|it| it.shape == Shape::Told).count() > items.count();
        let is_a_step = |it: &ProseLine| it.statement.number.is_some() || it.stage().is_some();
        let are_steps =
            are_sentences && self.seen[stretch.bottom..=stretch.top].iter().any(is_a_step);

        let top = header.unwrap_or(stretch.top);
        // A last move that is cut short or garbled belongs to the list, and so do dots.
        let goes_on = |it: &ProseLine| {
            it.shape != Shape::Heading && it.looks_like(&self.seen[stretch.bottom])
                || Sentence::new(it.text()).is_a_gap()
        };
        let below = (0..stretch.bottom).rfind(|&place| !self.seen[place].text().is_empty());
        let bottom = below.filter(|&place| goes_on(&self.seen[place])).unwrap_or(stretch.bottom);

        let (before, rest) = self.prose.text.split_before_line(self.seen[top].place.line);
        let (text, after): (Passage, _) = rest.split_before_line(self.seen[bottom].place.line + 1);
        let form = match are_steps && header.is_none() {
            true => Form::Steps(self.seen.drain(bottom..=top).rev().collect()),
            false => Form::Lines { are_sentences },
        };
        Block { text, form, length, standing, before, after }
    }
}

fn is_a_header(line: &str) -> bool {
    let sentence = Sentence::new(line);
    line.starts_with('|')
        || line.contains([',', ';', '\t'])
            && !line.contains(['.', ':'])
            && sentence.has(From)
            && sentence.has(To)
}
