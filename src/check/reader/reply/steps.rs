//! The last numbered list of steps, whatever else their sentences say.

use regex::regex;

use super::{Item, ToldMove};
use crate::check::input::Passage;
use crate::check::model::{Line, Settings};
use crate::check::reader::FoundList;
use crate::check::scan::{Layout, Origin};
use crate::check::text::Sense::*;
use crate::check::text::{NumberRole, PegNames, Sentence, Spelling, Token};
use crate::text::start_of;

/// In bytes: so much of a line is read. A longer one is a dump of something else.
const LONGEST_STATEMENT: usize = 16 << 10;
/// Stands for the largest disk's number until that is known.
const LARGEST: u64 = u64::MAX;

/// What one line of prose says.
pub struct Statement<'a> {
    line: Line,
    /// The number that it opens with, as in `3.`, `Step 3:` or `第3步`.
    number: Option<u64>,
    /// None if it is about the whole tower.
    pub moves: Vec<ToldMove<'a>>,
    /// Whether it names its disk only by a size or a bare number.
    pub disk_is_a_guess: bool,
    has_a_direction: bool,
}

fn numbered(line: &str) -> Option<(u64, &str)> {
    let opening =
        regex!(r"^[-#*>( ]*(?:[Ss]tep|[Mm]ove|第|步骤)? *#?([0-9]+) *[.):,*步]").captures(line)?;
    Some((opening[1].parse().ok()?, &line[opening[0].len()..]))
}

impl<'a> Statement<'a> {
    pub fn new((line, text): (u64, &'a str), is_a_name: impl Fn(&Token) -> bool) -> Statement<'a> {
        let (line, (number, rest)) = (Line::new(line, text), numbered(text).unzip());
        let mut sentence = Sentence::new(start_of(rest.unwrap_or(text), LONGEST_STATEMENT));
        let has_a_direction = [From, To, Arrow].iter().any(|&it| sentence.has(it));
        let is_in_an_aside = |it: &Token| {
            sentence.text[..it.start].rfind('(') > sentence.text[..it.start].rfind(')')
        };
        let mut moves = sentence.moves(|it| is_a_name(it) && !is_in_an_aside(it));
        let labelled = sentence.named_disk().and_then(|at| sentence.tokens[at].text.parse().ok());
        // What follows the move may speak of other disks.
        let first_peg = moves.first().map_or(0, |[from, to]| from.start.min(to.start));
        sentence.tokens.retain(|it| it.start < first_peg);
        moves.retain(|_| !sentence.is_about_the_tower(false));
        let disk = labelled.or_else(|| guessed_disk(&sentence)).filter(|_| moves.len() == 1);
        let moves =
            moves.iter().map(|ends| ToldMove { ends: ends.map(|it| it.text), disk }).collect();
        Statement { line, number, moves, disk_is_a_guess: disk != labelled, has_a_direction }
    }

    /// Its move, if it is a numbered step.
    fn step(&self) -> Option<ToldMove<'a>> {
        self.moves.first().copied().filter(|_| self.number.is_some() && self.moves.len() == 1)
    }
}

fn guessed_disk(sentence: &Sentence) -> Option<u64> {
    let mut before_the_pegs = sentence.tokens.iter().enumerate().take_while(|(_, it)| !it.is(From));
    before_the_pegs.find_map(|(at, token)| {
        let by_size =
            [(Small, 1), (Medium, 2), (Large, LARGEST)].into_iter().find(|it| token.is(it.0));
        let is_an_amount = sentence.role(at) == Some(NumberRole::Amount);
        by_size.map(|(_, disk)| disk).or(token.text.parse().ok().filter(|_| !is_an_amount))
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

fn statements<'a>(text: Passage<'a>, settings: &Settings) -> Vec<Statement<'a>> {
    text.lines().map(|line| Statement::new(line, |it| may_be_a_name(it, settings))).collect()
}

pub fn last<'a>(text: Passage<'a>, settings: &Settings) -> Option<FoundList<'a>> {
    let all = statements(text, settings);
    let numbered = Vec::from_iter(all.iter().filter(|it| it.number.is_some()));
    let steps = |list: &[&Statement<'a>]| Vec::from_iter(list.iter().filter_map(|it| it.step()));
    let mut lists = numbered.chunk_by(|one, next| one.number <= next.number);
    let list = lists.rfind(|list| steps(list).len() >= list.len().div_ceil(2).max(2))?;
    let Some(names) = PegNames::of(steps(list).into_iter().flat_map(|it| it.ends), settings) else {
        return Some(FoundList::nothing(text, settings));
    };
    let mut layout = Layout::new(Origin::Steps, Vec::new(), names);
    layout.reservations.disk_is_a_guess = list.iter().any(|it| it.disk_is_a_guess);
    let (first, last) = (list[0].line.number, list[list.len() - 1].line.number);
    let is_a_move = |it: &&Statement| {
        it.step().is_some() || it.moves.iter().any(|it| it.disk.is_some()) && !it.disk_is_a_guess
    };
    let earlier_move =
        all.iter().filter(is_a_move).map(|it| &it.line).rfind(|it| it.number < first).cloned();
    let (text, after) = text.split_before_line(first).1.split_before_line(last + 1);
    Some(FoundList { text, layout, earlier_move, after: Some(after) })
}

pub(super) fn items<'a>(list: &FoundList<'a>, settings: &Settings) -> Vec<(Line, Item<'a>)> {
    let (all, names) = (statements(list.text, settings), &list.layout.names);
    let by_length =
        (all.iter().filter_map(Statement::step).count() + 1).next_power_of_two().ilog2();
    let largest = settings.task.given_disks().unwrap_or(by_length).into();
    // A word that is no peg's name may be another word for one.
    let is_clear = |name: &&str| {
        names.has(name)
            || Spelling::of(name) == names.spelling() && names.spelling() != Spelling::Word
    };
    let item = |it: &Statement<'a>| match it.step().filter(|it| it.ends.iter().all(is_clear)) {
        Some(step) if step.disk == Some(LARGEST) => {
            Some(Item::Move(ToldMove { disk: Some(largest), ..step }))
        }
        Some(step) => Some(Item::Move(step)),
        None if Sentence::new(&it.line.text).is_a_gap() => Some(Item::Gap),
        None => (!it.moves.is_empty() || it.number.is_some() && it.has_a_direction)
            .then_some(Item::Leftover),
    };
    all.iter().filter_map(|it| Some((it.line.clone(), item(it)?))).collect()
}
