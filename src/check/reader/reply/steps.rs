//! The last numbered list of steps, whatever else their sentences say.

use crate::check::input::Passage;
use crate::check::model::{Line, Settings, TextKind, WrittenMove};
use crate::check::runs::Runs;
use crate::check::scan::{Layout, Origin};
use crate::check::text::Sense::*;
use crate::check::text::{NameCounts, PegNames, Sentence, Spelling, Token, cleaned};

/// In tokens: `(Stick A)` and `(disk 2)` say what is meant. A longer aside says something else.
const LONGEST_GLOSS: usize = 2;

/// In bytes: `#### **Step 1023:` is no longer.
const LONGEST_NUMBERING: usize = 24;

/// What one line of prose says.
pub struct Statement<'a> {
    passage: Passage<'a>,
    pub line: Line,
    /// The number that it opens with.
    item: Option<u64>,
    /// The names in each move that it tells of.
    pub moves: Vec<[String; 2]>,
    pub disk: Option<NamedDisk>,
    pub is_about_the_tower: bool,
    has_a_direction: bool,
    is_a_gap: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NamedDisk {
    Labelled(u64),
    /// By a number with no label, or as the small or the middle one.
    Guessed(u64),
    Largest,
}

pub struct StepList<'a> {
    /// From the first step to the last.
    statements: Vec<Statement<'a>>,
    pub layout: Layout,
    /// The last move that the text before it tells of.
    pub earlier_move: Option<Line>,
    /// The numbered lines with a move in them, of any list.
    pub numbered_moves: Vec<Line>,
    pub after: Passage<'a>,
    largest_disk: u64,
}

impl<'a> Statement<'a> {
    pub fn new(
        passage: Passage<'a>,
        bytes: &[u8],
        is_a_name: impl Fn(&Token) -> bool,
    ) -> Statement<'a> {
        let text = cleaned(bytes);
        let mut sentence = Sentence::new(&text);
        let is_a_gap = sentence.is_a_gap();
        let has_a_direction = [From, To, Arrow].iter().any(|&it| sentence.has(it));
        let item = take_the_number(&mut sentence);
        drop_asides(&mut sentence);
        drop_letters_of_disks(&mut sentence);
        let mentions = sentence.mentions(is_a_name);
        let name = |at: usize| sentence.tokens[at].value().to_owned();
        let moves = Vec::from_iter(mentions.iter().map(|it| [name(it.from), name(it.to)]));
        // What follows the move may speak of other disks.
        let number = |at: usize| sentence.tokens[at].value().parse().ok();
        let labelled = sentence.named_disk().and_then(number).map(NamedDisk::Labelled);
        sentence.tokens.truncate(mentions.first().map_or(0, |it| it.from.min(it.to)));
        let is_about_the_tower = sentence.is_about_the_tower(false);
        let disk = labelled.or_else(|| unlabelled_disk(&sentence));
        Statement {
            passage,
            line: Line::new(passage.line, bytes),
            item,
            moves,
            disk,
            is_about_the_tower,
            has_a_direction,
            is_a_gap,
        }
    }

    fn is_a_step(&self) -> bool {
        self.item.is_some() && self.moves.len() == 1 && !self.is_about_the_tower
    }
}

/// A quick look that spares most texts the reading of their sentences.
pub fn may_be_numbered(line: &[u8]) -> bool {
    let start = cleaned(&line.trim_ascii()[..line.trim_ascii().len().min(LONGEST_NUMBERING)]);
    take_the_number(&mut Sentence::new(&start)).is_some()
}

/// Removes the `3.`, `Step 3:` or `第3步` that a sentence opens with.
fn take_the_number(sentence: &mut Sentence) -> Option<u64> {
    let at = sentence.tokens.iter().position(|it| !it.is_any(&[Mark, Step, Move, Ordinal]))?;
    let is_set_off = sentence
        .tokens
        .get(at + 1)
        .is_some_and(|it| it.is(Step) || it.text.starts_with(['.', ')', ':', ',', '*']));
    let number = sentence.tokens[at].text.parse().ok().filter(|_| is_set_off)?;
    sentence.tokens.drain(..at + 2);
    Some(number)
}

fn drop_asides(sentence: &mut Sentence) {
    let mut kept = Vec::new();
    for part in sentence.tokens.split_inclusive(|it| it.text == ")") {
        let is_long = |&start: &usize| part.len() - start > LONGEST_GLOSS + 2;
        kept.extend(
            &part
                [..part.iter().position(|it| it.text == "(").filter(is_long).unwrap_or(part.len())],
        );
    }
    sentence.tokens = kept;
}

/// In `disk (A) to B`, only B is a peg.
fn drop_letters_of_disks(sentence: &mut Sentence) {
    let is_one = |at| {
        sentence.is_at(at, &[Letter])
            && sentence.label(at).is_some_and(|it| it.is(Disk))
            && !sentence.is_at(at + 1, &[Arrow])
    };
    let kept = (0..sentence.tokens.len()).filter(|&at| !is_one(at));
    sentence.tokens = kept.map(|at| sentence.tokens[at]).collect();
}

fn unlabelled_disk(sentence: &Sentence) -> Option<NamedDisk> {
    let before_the_pegs = sentence.tokens.iter().enumerate().take_while(|(_, it)| !it.is(From));
    { before_the_pegs }.find_map(|(at, token)| match token.value().parse() {
        Ok(number) if !sentence.counts_disks(at) => Some(NamedDisk::Guessed(number)),
        _ if token.is(Small) => Some(NamedDisk::Guessed(1)),
        _ if token.is(Medium) && sentence.tokens.get(at + 1).is_none_or(|it| it.text != ",") => {
            Some(NamedDisk::Guessed(2))
        }
        _ => token.is(Large).then_some(NamedDisk::Largest),
    })
}

pub fn last<'a>(text: Passage<'a>, settings: &Settings) -> Option<StepList<'a>> {
    let given = settings.given_names();
    let is_a_name = |it: &Token| match given {
        Some(names) if names.find(it.text).is_some() => true,
        _ => it.is(Number) || it.is_a_usual_name() && !it.is(InARow),
    };
    let mut all =
        Vec::from_iter(text.lines().map(|(at, line)| Statement::new(at, line, is_a_name)));
    let items = Vec::from_iter((0..all.len()).filter(|&at| all[at].item.is_some()));
    let lists = items.chunk_by(|&one, &next| all[one].item < all[next].item);
    let steps = |list: &[usize]| list.iter().filter(|&&at| all[at].is_a_step()).count();
    let list = { lists }.rfind(|list| steps(list) >= 2 && 2 * steps(list) >= list.len())?;

    let numbered_moves = items.iter().map(|&at| &all[at]).filter(|it| !it.moves.is_empty());
    let numbered_moves = numbered_moves.map(|it| it.line.clone()).collect();
    let after =
        all.get(list[list.len() - 1] + 1).map_or(text.after(text.bytes.len()), |it| it.passage);
    all.truncate(list[list.len() - 1] + 1);
    let statements = all.split_off(list[0]);
    let earlier_move = all.into_iter().rfind(|it| {
        !it.moves.is_empty() && !it.is_about_the_tower && it.disk.is_some() || it.is_a_step()
    });

    let steps = || statements.iter().filter(|it| it.is_a_step());
    let names = PegNames::of(
        &NameCounts::of(steps().flat_map(|it| &it.moves[0]).map(String::as_str)),
        settings,
    )?;
    let mut layout = Layout::new(Origin::Steps, Vec::new(), names);
    layout.reservations.disk_is_a_guess =
        steps().any(|it| matches!(it.disk, Some(NamedDisk::Guessed(_) | NamedDisk::Largest)));
    let by_length = (steps().count() as u64 + 1).next_power_of_two().ilog2();
    let largest_disk = settings.task.given_disks().unwrap_or(by_length).into();
    Some(StepList {
        statements,
        layout,
        earlier_move: earlier_move.map(|it| it.line),
        numbered_moves,
        after,
        largest_disk,
    })
}

impl StepList<'_> {
    pub fn hand_over(&self, runs: &mut Runs) {
        for statement in &self.statements {
            let Statement { line, item, moves, disk, .. } = statement;
            let route = moves.first().map(|[from, to]| self.layout.route([from, to]));
            // A word that is no peg's name may be another word for one.
            let is_clear = |name: &str| {
                Spelling::of(name) == self.layout.names.spelling()
                    && Spelling::of(name) != Spelling::Word
            };
            match route.filter(|it| statement.is_a_step() && it.err().is_none_or(is_clear)) {
                Some(route) => {
                    let disk = disk.map(|it| match it {
                        NamedDisk::Labelled(number) | NamedDisk::Guessed(number) => number,
                        NamedDisk::Largest => self.largest_disk,
                    });
                    runs.take_move(
                        WrittenMove { route, disk, step: None },
                        line.number,
                        line.text.as_bytes(),
                    );
                }
                None if statement.is_a_gap => runs.take_text(TextKind::Gap, || line.clone()),
                None if item.is_some() && statement.has_a_direction || route.is_some() => {
                    runs.take_text(TextKind::Leftover, || line.clone())
                }
                None => {}
            }
        }
    }
}
