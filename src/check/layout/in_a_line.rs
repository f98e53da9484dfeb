//! Where a layout's moves stand in one line.

use super::{Layout, Match, Pattern, Slot, WhichNames};
use crate::check::text::{Sentence, Spelling, has_words, is_edge};
use crate::puzzle::LONGEST_NAME;

/// In bytes: no prompt is longer.
const LONGEST_PROMPT: usize = 512;

/// A place where a move's wording fits a line, which may or may not make a move of the list.
pub struct MatchWithLead<'a> {
    pub found: Match<'a>,
    /// What stands before it, since the line's start or the last move.
    pub lead: &'a str,
    /// Whether nothing stands before it but a prompt or another move. So `A -> C` counts in
    /// `Disks? A -> C`, and does not in `Goal: A -> C`.
    pub counts: bool,
}

impl Layout {
    /// Whether a line has a move in it.
    pub fn reads(&self, line: &str) -> bool {
        self.moves(line).next().is_some()
    }

    pub fn moves<'a>(&'a self, line: &'a str) -> impl Iterator<Item = MatchWithLead<'a>> {
        self.matches(line).filter(|it| it.counts)
    }

    pub fn matches<'a>(&'a self, line: &'a str) -> impl Iterator<Item = MatchWithLead<'a>> {
        let mut end_of_the_last_move = 0;
        let mut searched = 0;
        let end_of_the_starts = (line.len() + 1).saturating_sub(self.shortest_move());
        std::iter::from_fn(move || {
            let done = end_of_the_last_move;
            let has_to_open_the_line = self.strictness.takes_whole_lines && done == 0;
            let latest_start = if has_to_open_the_line { 0 } else { done + LONGEST_PROMPT };
            let mut starts = (searched..end_of_the_starts.min(latest_start + 1))
                .filter(|&at| line.is_char_boundary(at) && line.as_bytes()[at] != b' ');
            let found = starts.find_map(|at| self.fit(line, at, done))?;
            let lead = &line[done..found.range().start];
            let opens_the_line = lead.chars().all(|it| " [({\"'".contains(it));
            let follows_a_move = done > 0 && !has_words(lead);
            let counts = opens_the_line || follows_a_move || self.is_a_prompt(lead, &found);
            searched = line.len() - found.after_its_dots().len();
            if counts {
                end_of_the_last_move = searched;
            }
            Some(MatchWithLead { found, lead, counts })
        })
    }

    /// In bytes.
    fn shortest_move(&self) -> usize {
        self.patterns.iter().map(Pattern::fewest_bytes).min().unwrap_or(0).max(1)
    }

    fn is_a_prompt(&self, lead: &str, found: &Match) -> bool {
        !found.is_inside_a_prompt()
            && (self.prompt.as_deref() == Some(lead) || Sentence::new(lead).asks())
    }

    /// A pattern that fits `at` this place, with known pegs if any does. No value begins inside a word,
    /// unless that is where the last move has `ended`.
    fn fit<'a>(&'a self, line: &'a str, at: usize, ended: usize) -> Option<Match<'a>> {
        let begins_a_word = at == ended || is_edge(line, at);
        let follows_a_move = ended > 0;
        let known = &self.names.longest_first;
        let mut accepts =
            |found: &Match| self.has_pegs(found) && self.may_end(found, follows_a_move);
        let mut fit_with = |names| {
            let mut patterns =
                self.patterns.iter().filter(|it| begins_a_word || it.pieces[0].text().is_some());
            patterns.find_map(|it| it.fit(line, at, names, &mut accepts))
        };
        let found = fit_with(WhichNames::Only(known));
        // Within a sentence, as in `you go to C`, any word could be taken for a slip.
        let is_in_prose =
            line[..at].strip_suffix(' ').is_some_and(|it| it.ends_with(char::is_lowercase));
        if found.is_some() || !begins_a_word || is_in_prose {
            return found;
        }
        fit_with(WhichNames::AnyWordAfter(known))
    }

    /// A name that is spelt as the pegs' are may be a slip for one, as `D` is among A, B and C. But
    /// `Disksleft` is `left` with a prompt glued to it.
    fn has_pegs(&self, found: &Match) -> bool {
        let spelling = self.names.spelling();
        let names_are_words = spelling == Spelling::Word;
        let ends_with_a_peg =
            |name: &str| self.names.longest_first.iter().any(|it| name.ends_with(it));
        let may_be_a_slip = |name: &str| {
            Spelling::of(name) == spelling && !(names_are_words && ends_with_a_peg(name))
        };
        let [from, to] = found.ends();
        match (self.names.has(from) || from.is_empty(), self.names.has(to)) {
            (true, true) => true,
            (true, false) => may_be_a_slip(to),
            (false, true) => may_be_a_slip(from) && !self.begins_inside_a_word(found),
            // With no known peg, only a wording shows that two letters or numbers are a move.
            (false, false) => {
                let has_a_wording = !found.pattern.is_bare();
                has_a_wording && !names_are_words && may_be_a_slip(from) && may_be_a_slip(to)
            }
        }
    }

    /// Whether its first peg is only the end of a word in a wording that was worked out, as the `d` of
    /// `Moved A C` is for `Move {from} {to}`.
    fn begins_inside_a_word(&self, found: &Match) -> bool {
        let Some(place @ 1..) = found.pattern.place_of(Slot::From) else { return false };
        !self.strictness.takes_whole_lines && !is_edge(found.line, found.spans[place].start)
    }

    /// Whether what follows a match lets it be a move. Bare numbers that go on with anything but
    /// another move may be a position, as `3 2` is in `3 2 1`. But the last of several on a line is
    /// a move whatever follows, as in `[1, 0, 2], [2, 0, 1]]</solution>`.
    fn may_end(&self, found: &Match, follows_a_move: bool) -> bool {
        let are_bare_numbers = self.names.spelling() == Spelling::Number && found.pattern.is_bare();
        let may_be_a_position = are_bare_numbers && !follows_a_move;
        let allows_a_tail = !self.strictness.takes_whole_lines && !may_be_a_position;
        !has_words(found.tail())
            || allows_a_tail && is_edge(found.line, found.range().end)
            || self.has_a_move_after_it(found)
    }

    /// Whether only punctuation parts a match from the next move. One that touches it, as in `ABAC`,
    /// has to have known pegs.
    fn has_a_move_after_it(&self, found: &Match) -> bool {
        let line = found.line;
        let end = found.range().end;
        let begins_a_move = |start: usize| {
            let names = WhichNames::AnyWordAfter(&self.names.longest_first);
            let accepts = &mut |next: &Match| {
                if start == end { self.route(next.ends()).is_ok() } else { self.has_pegs(next) }
            };
            self.patterns.iter().any(|it| it.fit(line, start, names, accepts).is_some())
        };
        let starts = found.tail().char_indices().map(|(at, _)| end + at).take(LONGEST_NAME);
        starts.take_while(|&start| !has_words(&line[end..start])).any(begins_a_move)
    }
}
