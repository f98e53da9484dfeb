//! Judging a list of moves, however it is written.
//!
//! The input flows through these private modules, in memory that does not grow with the list:
//!
//! | Module | Its job |
//! |---|---|
//! | `lines` | cuts the bytes into lines |
//! | `brackets` | finds `moves = [` in a reply, and cuts that list into items, which count as lines |
//! | `scan`, `lexicon` | find a line's numbers and peg names, and the words that label them |
//! | `sentence` | the general rule: two pegs make a move, and other numbers are claims |
//! | `exact` | stands in for that rule when a template is given |
//! | `dialect`, `vocabulary` | what the first lines show about the whole list |
//! | `list` | plays, passes over or refuses each line |
//! | `pattern` | remembers a line that has been understood, to read its like at once |
//! | `judge` | replays the moves through [`Position::play`] |

mod brackets;
mod dialect;
mod exact;
mod judge;
mod lexicon;
mod lines;
mod list;
mod pattern;
mod report;
mod scan;
mod sentence;
mod vocabulary;

use std::io::Read;

use crate::puzzle::{Names, Peg, Position, PositionError};
use crate::text::fold;
use crate::write::{Field, Piece, Template};
use brackets::Brackets;
use lines::Lines;
use list::{List, Setting};
pub use report::{Fault, Line, Note, Reason, Report, Unreadable, Verdict};

/// How far past a fault a later `moves = [` is still looked for: more than any language model's
/// reply, and little enough that an endless pipe gets its verdict.
const LOOK_AHEAD_BYTES: u64 = 4 << 20;

/// Judges lists of moves against one puzzle.
///
/// ```
/// use hanoi::check::{Checker, Verdict};
/// use hanoi::puzzle::Peg;
///
/// let list = "My answer:\nA -> B\nA -> C\nB -> C.\n";
/// let report = Checker::tower(Peg::A, Peg::C).check(list.as_bytes())?;
/// assert_eq!((report.verdict, report.disks), (Verdict::Optimal, 2));
/// # Ok::<(), hanoi::check::Unreadable>(())
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    /// With `infer_disks`, these are towers as tall as can be, cut down once the list is read.
    start: Position,
    goal: Position,
    infer_disks: bool,
    names: Option<Names>,
    template: Option<Template>,
}

/// Why [`Checker::template`] cannot read moves with a template.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum UnusableTemplate {
    /// It does not say where a move starts and ends.
    #[error("a template for reading moves needs both {{from}} and {{to}}")]
    NoPegs,
    /// Nothing shows where the step ends and the disk begins.
    #[error("{{step}} and {{disk}} cannot be told apart without some text between them")]
    RunTogether,
}

impl Checker {
    /// For a tower going from one peg to another, with as many disks as each list shows.
    pub fn tower(from: Peg, to: Peg) -> Checker {
        let [start, goal] = [from, to].map(Position::tallest_tower);
        Checker { start, goal, infer_disks: true, names: None, template: None }
    }

    /// For the puzzle between two positions, which must hold the same disks.
    pub fn between(start: Position, goal: Position) -> Result<Checker, PositionError> {
        start.has_the_disks_of(&goal)?;
        Ok(Checker { start, goal, infer_disks: false, names: None, template: None })
    }

    /// Takes only these names for the pegs, and no longer works them out from the list.
    pub fn names(self, names: Names) -> Checker {
        Checker { names: Some(names), ..self }
    }

    /// Takes only lines of exactly this shape for moves.
    pub fn template(self, template: Template) -> Result<Checker, UnusableTemplate> {
        if template.count(Field::From) == 0 || template.count(Field::To) == 0 {
            return Err(UnusableTemplate::NoPegs);
        }
        let is_number = |piece: &Piece| matches!(piece, Piece::Field(Field::Step | Field::Disk));
        if template.pieces.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(is_number)) {
            return Err(UnusableTemplate::RunTogether);
        }
        Ok(Checker { template: Some(template), ..self })
    }

    /// Reads one list, as UTF-8, and judges it. `input` needs no buffer.
    pub fn check(&self, mut input: impl Read) -> Result<Report, Unreadable> {
        let mut lines = Lines::new(&mut input);
        let mut list = List::new(self, Setting::Lines);
        let mut brackets: Option<Brackets> = None;
        let mut give_up_at = None;
        while give_up_at.is_none_or(|offset| lines.offset() < offset) {
            if brackets.is_none() {
                lines.skim(|bytes| list.skim(bytes));
            }
            let (number, bytes) = match lines.next() {
                Ok(Some(line)) => line,
                Ok(None) => break,
                Err(problem) => {
                    list.refuse(problem);
                    break;
                }
            };
            let raw = String::from_utf8_lossy(bytes);
            let text = fold(&raw);
            let mut text = &*text;
            if brackets.as_ref().is_some_and(Brackets::is_open) {
                text = brackets::without_comment(text);
            }
            if let Some((setting, inside)) = brackets::opening(text, number) {
                (list, brackets) = (List::new(self, setting), Some(Brackets::new(number)));
                (text, give_up_at) = (inside, None);
            }
            match &mut brackets {
                Some(brackets) if brackets.is_open() => brackets.read(number, text, &mut list),
                Some(_) => list.pass_over(),
                None => list.line(number, &raw),
            }
            if list.is_decided() {
                give_up_at.get_or_insert(lines.offset() + LOOK_AHEAD_BYTES);
            }
        }
        if let Some(brackets) = brackets.filter(Brackets::is_open) {
            list.break_off(brackets.unfinished_item());
        }
        list.finish()
    }
}
