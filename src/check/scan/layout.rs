//! How a list is written, and where its moves stand in a line.

use std::ops::Range;

use super::pattern::{NameRule, Pattern, is_used_up};
use crate::check::model::{Numbering, Route};
use crate::check::text::{
    PegNames, Sense, Sentence, Spelling, Token, has_words, is_edge, start_of, tokens,
};
use crate::puzzle::LONGEST_NAME;
use crate::write::Field;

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
    /// A header, or a record's keys. Its rows are whole lines too.
    Fields { header: String, separator: Option<char> },
    /// A `moves = [` list, which holds nothing but moves.
    Brackets,
    /// The numbered sentences of a reply, which have no pattern.
    Steps,
    /// The lines that look alike.
    Lines,
}

impl Origin {
    pub fn is_a_table(&self) -> bool {
        matches!(self, Origin::Fields { separator: Some(_), .. })
    }
}

/// What a reader could not make sure of.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reservations {
    /// No word calls the disk's number so, and it does not run as disks do.
    pub disk_is_a_guess: bool,
    /// The moves have a value that is neither the step, nor the disk, nor a count of one disk.
    pub has_an_odd_value: bool,
    /// So few lines, with so little in their words, may look like moves by chance.
    pub may_be_chance: bool,
    /// The lines may show positions, or each disk's peg.
    pub may_be_positions: bool,
}

/// A move where it stands in a line.
pub struct Match<'t, 's> {
    pub pattern: &'s Pattern,
    pub line: &'t str,
    pub range: Range<usize>,
    /// Where each of the pattern's pieces stands.
    pub spans: &'s [Range<usize>],
}

pub enum Part<'t, 's> {
    Move(Match<'t, 's>),
    /// A move's wording behind other words. It is also in the text that comes next.
    Led(Match<'t, 's>),
    Text(&'t str),
}

impl<'t> Match<'t, '_> {
    pub fn value(&self, field: Field) -> Option<&'t str> {
        Some(&self.line[self.spans[self.pattern.place_of(field)?].clone()])
    }

    pub fn ends(&self) -> [&'t str; 2] {
        [Field::From, Field::To].map(|end| self.value(end).unwrap_or_default())
    }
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
        matches!(self.origin, Origin::Given | Origin::Fields { .. })
    }

    /// The pegs that have these names, or else the name that is no peg's.
    pub fn route<'t>(&self, [from, to]: [&'t str; 2]) -> Result<Route, &'t str> {
        Ok(Route { from: self.names.find(from).ok_or(from)?, to: self.names.find(to).ok_or(to)? })
    }

    /// Whether a line has a move.
    pub fn reads(&self, line: &str) -> bool {
        let mut has_a_move = false;
        self.cut(line, &mut Vec::new(), |part| has_a_move |= matches!(part, Part::Move(_)));
        has_a_move
    }

    /// Cuts a line into its moves and the text around them. A move counts if nothing stands before
    /// it but a prompt, or another move.
    pub fn cut<'t>(
        &self,
        line: &'t str,
        spans: &mut Vec<Range<usize>>,
        mut visit: impl FnMut(Part<'t, '_>),
    ) {
        let (mut done, mut at, mut is_behind_words) = (0, 0, false);
        while let Some(next) = line[at..].chars().next() {
            let found =
                (!next.is_whitespace()).then(|| self.fit(line, at, done, is_behind_words, spans));
            let Some((pattern, end)) = found.flatten() else {
                is_behind_words |= next.is_alphanumeric();
                at += next.len_utf8();
                let is_hopeless = self.takes_whole_lines() && (done == 0 || is_behind_words);
                if is_hopeless || at - done > LONGEST_PROMPT {
                    break;
                }
                continue;
            };
            let (found, lead) = (Match { pattern, line, range: at..end, spans }, &line[done..at]);
            let opens_the_line = || lead.chars().all(|it| " [({\"'".contains(it));
            if !is_behind_words && (done > 0 || opens_the_line()) || self.is_a_prompt(lead, &found)
            {
                if !lead.is_empty() {
                    visit(Part::Text(lead));
                }
                visit(Part::Move(found));
                // Dots that touch a move are its style, and no gap.
                done = line.len() - line[end..].trim_start_matches(['.', '…']).len();
                (at, is_behind_words) = (done, false);
            } else {
                if !self.may_be_part_of_a_position(lead, pattern) {
                    visit(Part::Led(found));
                }
                (at, is_behind_words) = (end, true);
            }
        }
        if done < line.len() {
            visit(Part::Text(&line[done..]));
        }
    }

    /// Bare numbers behind another number, or behind a peg's name, are the disks on a peg.
    fn may_be_part_of_a_position(&self, lead: &str, pattern: &Pattern) -> bool {
        let words = tokens(lead);
        let last = words.iter().rfind(|it| !it.is(Sense::Mark));
        let is_a_step =
            |it: &Token| lead.trim_end().ends_with(':') && self.names.find(it.text).is_none();
        pattern.is_bare
            && self.names.spelling() == Spelling::Number
            && last.is_none_or(|it| it.is(Sense::Letter) || it.is(Sense::Number) && !is_a_step(it))
    }

    fn is_a_prompt(&self, lead: &str, found: &Match) -> bool {
        let without_digits = |text: &str| text.replace(|it: char| it.is_ascii_digit(), "");
        let is_the_known_one = |it: &String| without_digits(it) == without_digits(lead);
        !found.is_inside_a_prompt()
            && (self.prompt.as_ref().is_some_and(is_the_known_one) || Sentence::new(lead).asks())
    }

    /// The pattern that fits `at` this place, and where it ends. The last move ended at `done`.
    fn fit(
        &self,
        line: &str,
        at: usize,
        done: usize,
        is_behind_words: bool,
        spans: &mut Vec<Range<usize>>,
    ) -> Option<(&Pattern, usize)> {
        let is_in_prose = is_behind_words && !line[..at].trim_end().ends_with([':', '=', '?']);
        let rules = [NameRule::Known, NameRule::OrAlike];
        for &rule in &rules[..if is_in_prose { 1 } else { 2 }] {
            for pattern in &self.patterns {
                if pattern.pieces[0].text().is_none() && at != done && !is_edge(line, at) {
                    continue;
                }
                let mut fit = |may_end: &dyn Fn(usize) -> bool| {
                    pattern.fit(
                        (line, at),
                        (self.names.longest_first(), rule),
                        spans,
                        &mut |spans, end| {
                            let found = Match { pattern, line, range: at..end, spans };
                            (rule == NameRule::Known || self.may_be_a_slip(&found)) && may_end(end)
                        },
                    )
                };
                let end = match self.takes_whole_lines() && done == 0 {
                    true => fit(&|end| is_used_up(line, end))
                        .or_else(|| fit(&|end| self.has_a_move_next(line, end))),
                    false => fit(&|end| self.may_end(pattern, line, end)),
                };
                if let Some(end) = end {
                    return Some((pattern, end));
                }
            }
        }
        None
    }

    /// With no known peg, only a wording shows that two letters or numbers are a move.
    fn may_be_a_slip(&self, found: &Match) -> bool {
        found.ends().iter().any(|name| self.names.find(name).is_some())
            || !found.pattern.is_bare && self.names.spelling() != Spelling::Word
    }

    /// Bare values that go on with further values are a position.
    fn may_end(&self, pattern: &Pattern, line: &str, end: usize) -> bool {
        let goes_on = || {
            let Some(skipped) = line[end..].find(char::is_alphanumeric) else { return false };
            let next = tokens(start_of(&line[end + skipped..], LONGEST_NAME));
            next.first()
                .is_some_and(|it| it.is(Sense::Number) || self.names.find(it.text).is_some())
        };
        is_edge(line, end) && !pattern.is_bare
            || self.has_a_move_next(line, end)
            || is_edge(line, end) && !goes_on()
    }

    /// Whether another move follows, with only punctuation between.
    fn has_a_move_next(&self, line: &str, end: usize) -> bool {
        let starts = line[end..].char_indices().map(|(at, _)| end + at).take(LONGEST_NAME);
        let mut starts = starts.take_while(|&start| !has_words(&line[end..start]));
        starts.any(|start| {
            let rule = if line[end..start].trim().is_empty() {
                NameRule::Known
            } else {
                NameRule::OrAlike
            };
            let names = (self.names.longest_first(), rule);
            let fits =
                |it: &Pattern| it.fit((line, start), names, &mut Vec::new(), &mut |_, _| true);
            self.patterns.iter().any(|pattern| fits(pattern).is_some())
        })
    }
}

impl Match<'_, '_> {
    /// As in `Enter a peg (1 to 3):`.
    pub fn is_inside_a_prompt(&self) -> bool {
        self.line[self.range.end..].starts_with([':', ')', '?'])
    }
}
