//! Whether the text around a reply's block lets its verdict stand.

use regex::regex;

use super::prose::{self, Prose, Shape};
use super::{Block, Standing, item};
use crate::check::input::Passage;
use crate::check::model::{Line, NamedMove, Report, Settings, Unreadable};
use crate::check::text::Sense::{Letter, Mark};
use crate::check::text::{PegNames, Sentence, Statement, Token, numbered};

/// A closing sentence names the pegs fewer times than this.
const FEWEST_NAMES_IN_AN_ANSWER: usize = 6;
/// In characters: a step's pegs and disk may be written as one word, as in `1ac`.
const LONGEST_GLUED: usize = 3;

impl Block<'_> {
    /// For the `report` on this block, whose `first` line has the first of these `moves`.
    pub fn allow<'m>(
        &self,
        report: &Report,
        first: impl Fn() -> Option<Line>,
        moves: impl Fn() -> Vec<NamedMove<'m>>,
        settings: &Settings,
    ) -> Result<(), Unreadable> {
        let later_answer = self.answer_after_it(report, moves, settings);
        let part = || (!report.is_solved() && self.may_be_a_part(report, settings)).then(first)?;
        later_answer.or_else(part).map_or(Ok(()), |line| Err(Unreadable::later_answer(line)))
    }

    /// A block that is too short for a solution may only be an example, or the end of an earlier one.
    fn may_be_a_part(&self, report: &Report, settings: &Settings) -> bool {
        let tells_of_moves = |text: Passage| {
            super::last_in(text, settings).is_some()
                || Prose::backwards(text, settings).any(|line| line.shape == Shape::Told)
        };
        match self.standing {
            Standing::Labelled => false,
            Standing::Unlabelled => !report.has_enough_moves() && tells_of_moves(self.before),
            Standing::MayGoOn => true,
        }
    }

    /// The line on which the later text may begin another answer. It may repeat a few of the block's
    /// `moves`. Beyond that it must tell of none, and name the pegs less often than an answer would,
    /// which catches one in any notation.
    fn answer_after_it<'m>(
        &self,
        report: &Report,
        moves: impl Fn() -> Vec<NamedMove<'m>>,
        settings: &Settings,
    ) -> Option<Line> {
        let names = PegNames::in_order(report.names.clone());
        let (mut told, mut mentions) = (Vec::new(), Mentions::default());
        let mut first_mention = None;
        for (number, text) in self.after.lines().filter(|(_, it)| !it.is_empty()) {
            let in_the_line = moves_in(text, settings);
            if in_the_line.is_empty() && mentions.add(text, &names) {
                first_mention.get_or_insert((number, text));
            }
            told.extend(in_the_line.into_iter().map(|named| ((number, text), named)));
        }

        let fewest_moves = report.shortest.as_ref().and_then(|it| usize::try_from(it).ok());
        let answers_length = self.length.min(fewest_moves.unwrap_or(usize::MAX));
        let names_them_often = mentions.most() >= answers_length.max(FEWEST_NAMES_IN_AN_ANSWER);
        let first_told = told.first().map(|(line, _)| *line);
        let matters = match report.fault() {
            // Fewer moves than a solution has cannot mend an illegal one, whatever they are.
            Some(_) => told.len() >= answers_length,
            None => {
                let later = Vec::from_iter(told.iter().map(|(_, named)| *named));
                let only_repeat = || are_among(&later, &moves(), &names, settings);
                let is_a_legend = later.len() <= self.most_in_a_legend() && report.is_solved();
                !(later.is_empty() || is_a_legend && only_repeat())
            }
        };
        // As in `]], [1, 0, 2]]`, where a bracket has closed the list too early.
        let goes_on = regex!(r"\A[\], ]*[\[(] *[0-9']").is_match(self.after.text);
        let line = (first_told.filter(|_| matters || goes_on))
            .or(first_mention.filter(|_| names_them_often || goes_on));
        line.map(|(number, text)| Line::new(number, text))
    }
}

/// Each `[disk, from, to]` in a line, or else each move in its words.
fn moves_in<'a>(line: &'a str, settings: &Settings) -> Vec<NamedMove<'a>> {
    let triples = regex!(r"\[[0-9 ]+,[0-9 ]+,[0-9 ]+\]").find_iter(line).map(|it| it.as_str());
    // Falling numbers, as in `[3, 2, 1]`, are the disks on a peg.
    let is_a_stack = |it: &&str| {
        let numbers = item::values(it).into_iter().flatten().filter_map(|it| it.parse().ok());
        numbers.chain([0u64]).is_sorted_by(|lower, upper| lower > upper)
    };
    let triples = Vec::from_iter(triples.filter(|it| !is_a_stack(it)).filter_map(item::as_a_move));
    if !triples.is_empty() || prose::is_code(line) {
        return triples;
    }
    let Statement { moves, disk_is_a_guess, .. } = Statement::new(line, settings);
    let sure = |it: NamedMove<'a>| NamedMove { disk: it.disk.filter(|_| !disk_is_a_guess), ..it };
    // `Move the largest disk to the goal` tells of the method, and of no move.
    moves.into_iter().map(sure).filter(|it| it.from.is_some() || it.disk.is_some()).collect()
}

/// Whether the `later` moves stand in the same order in the `list`, which has these `names`.
fn are_among(
    later: &[NamedMove],
    list: &[NamedMove],
    names: &PegNames,
    settings: &Settings,
) -> bool {
    // An explanation may say A, B and C where the list says 0, 1 and 2.
    let foreign = later.iter().flat_map(|it| it.names()).filter(|it| !names.has(it));
    let own_names = PegNames::of(foreign, settings);
    let peg = |name: &str| names.find(name).or_else(|| own_names.as_ref()?.find(name));
    let repeats = |one: &NamedMove, listed: &NamedMove| {
        one.disk.zip(listed.disk).is_none_or(|(a, b)| a == b)
            && one.from.zip(listed.from).is_none_or(|(a, b)| peg(a) == peg(b))
            && peg(one.to) == peg(listed.to)
    };
    let mut rest = list.iter();
    later.iter().all(|one| rest.any(|listed| repeats(one, listed)))
}

/// How often a text names pegs, in each way that an answer could name them.
#[derive(Default)]
struct Mentions {
    as_the_block_does: usize,
    by_letter: usize,
    by_number: usize,
}

impl Mentions {
    /// Says whether the `line` has any. One that shows a peg's disks names only that peg.
    fn add(&mut self, line: &str, names: &PegNames) -> bool {
        if prose::is_code(line) || prose::is_a_formula(line) {
            return false;
        }
        let sentence = Sentence::new(numbered(line).map_or(line, |(_, rest)| rest));
        let is_an_article = |at: usize, token: &Token| {
            let next = sentence.tokens.get(at + 1);
            token.text == "a" && next.is_some_and(|it| it.text.len() > 2 && !it.is(Mark))
        };
        let words = sentence.tokens.iter().enumerate();
        let words =
            words.filter(|(at, it)| sentence.role(*at).is_none() && !is_an_article(*at, it));
        let words = Vec::from_iter(words.map(|(_, it)| it));
        let pegs = names.names.pegs().len() as u8;
        let count = |lowest: u8, highest: u8| {
            let is_a_peg = |byte: u8| (lowest..=highest).contains(&byte.to_ascii_uppercase());
            let are_pegs =
                |it: &&&Token| it.text.len() <= LONGEST_GLUED && it.text.bytes().all(is_a_peg);
            words.iter().filter(are_pegs).map(|it| it.text.len()).sum::<usize>()
        };
        let own =
            words.iter().filter(|it| names.has(it.text) && (it.is(Letter) || it.text.len() > 1));
        let counts = [own.count(), count(b'A', b'A' + pegs - 1), count(b'0', b'0' + pegs.min(9))];
        let most = if prose::is_a_position(line) { 1 } else { usize::MAX };
        let [own, letters, numbers] = counts.map(|count| count.min(most));
        self.as_the_block_does += own;
        self.by_letter += letters;
        self.by_number += numbers;
        own + letters + numbers > 0
    }

    fn most(&self) -> usize {
        self.as_the_block_does.max(self.by_letter).max(self.by_number)
    }
}
