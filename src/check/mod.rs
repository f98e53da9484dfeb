//! Judging a list of moves, however it is written: sure, or saying that it cannot tell.
//!
//! A program prints its moves with one or two format strings. So with what varies masked, the moves
//! are the lines that look alike: `Move disk 1 from A to C` has the *skeleton* `move disk # from @ to @`.
//!
//! ```text
//! bytes -> the answer -> one reader -> moves and leftovers -> runs -> judge -> gate -> a report, or a question
//! ```
//!
//! # The readers
//!
//! A reader settles a layout on the first lines, and never judges, refuses or tries again. The
//! [`log`] crate's debug level shows each wording that was tried, with its score.
//!
//! | Reader | Takes | How |
//! |---|---|---|
//! | lines | a program's output | The commonest skeleton, or the part that repeats within a line. A second one joins if the two take turns, as a base case's does. A [template](Checker::template) is a skeleton that needs no finding. |
//! | fields | CSV, TSV, a Markdown table, JSON Lines | A header or keys name `from`, `to` and perhaps `disk`. Other columns are passed over. |
//! | reply | a model's answer | After the thinking and inside the last `<answer>`: the last `moves = [` list that has a move, or else the last numbered list of steps. What is neither triples nor steps goes to the other two. |
//!
//! - A move counts if only a prompt or another move stands before it in its line.
//! - A **name** is one word. Names that show an order or a role keep it. Otherwise the first move
//!   leaves the start, and the goal is where the tower heads. The pegs of `moves = [` count from 0.
//! - A **number** is the step or the disk if a word says so, or if it runs as they do. Disks may
//!   count from 0, from the largest, or in steps.
//! - A **leftover** is any other text with two pegs and a direction, or with one peg and most of the
//!   list's wording. A title from the start to the goal is none before the moves, and nor is a
//!   remark about the whole tower before or after them.
//! - A **run** ends where the tower is home and a break or a new step 1 follows. Every run of a
//!   program must pass. Of a reply's, the last counts.
//!
//! # The gate
//!
//! - **A pass needs every line accounted for.** A leftover withholds it, as do a gap such as `...`,
//!   other moves after a reply's list, and a value on the moves that is neither the step, nor the
//!   disk, nor a count of one disk.
//! - **A failure needs every rival to fail too**, and no leftover before the fault. A rival reads the
//!   same lines backwards, with the title, or without an unlabelled number, a first move that may be
//!   a title, or one of two wordings. What a mistaken recursion prints exactly fails all the same.
//! - **Neither is given** for a line or two that may look like moves by chance, or for numbers that
//!   may be positions.
//!
//! What is withheld is a [`Question`], with the line in doubt and the templates that settle it.
//!
//! # What keeps readings right
//!
//! 1. The puzzle's rules may choose which column is which. They never choose which lines count, and
//!    never overrule an arrow, a word, a label or a header: a list is likely to be wrong.
//! 2. What the caller gave is a fact, and no guess replaces it.
//! 3. A wrong verdict is mended by withholding it. A rule that reads more needs several real programs.
//!
//! # The parts
//!
//! | Part | Its job |
//! |---|---|
//! | `model` | the puzzle that was set, a move as it was written, the report |
//! | `input`, `text` | bytes to lines; words and their meanings |
//! | `reader` | a sample to a layout, and a reply's list to its moves |
//! | `scan` | a layout and the lines to moves and leftovers, with the fast path |
//! | `runs` | those to a judge for each run |
//! | `judge`, `mistake` | moves to a report, and to the recursion that prints them; they know no text |
//! | `gate` | a report and its evidence to a verdict or a question |
//! | `series` | one program's outputs for several sizes |
//!
//! Memory has a bound, however long the text. A line may have 16 MiB. The layout has to show in the
//! first 512 KiB of words, and a reply, a rival's trial and a table's end need the text to be within
//! 4 MiB. After a fault, 2²¹ more moves are counted.

mod asides;
mod checker;
mod gate;
mod input;
mod judge;
mod layout;
mod mistake;
mod model;
mod more_pegs;
mod reader;
mod runs;
mod scan;
mod series;
mod text;

use std::io::Read;

pub use checker::{Checker, UnusableTemplate};
use gate::Gate;
use input::Passage;
use layout::Layout;
pub use mistake::Wording;
use model::WhichRuns;
pub use model::{
    Argument, BaseCase, Detour, Diagnosis, DiskNumber, Fault, Line, Note, Question, QuestionKind,
    Reason, Recursion, RecursionPart, Report, Run, Unreadable, Verdict,
};
use reader::Request;
use runs::Runs;
use scan::Scanner;
pub use series::Output;

impl Checker {
    /// Judges a list. Bytes that are not UTF-8 pass as wording. `input` needs no buffer.
    ///
    /// Of [several runs](Checker::check_runs), this gives the first that fails, or else the one with
    /// the number of disks that was given, or else the last.
    pub fn check(&self, input: impl Read) -> Result<Report, Unreadable> {
        Ok(deciding(self.check_runs(input)?.into_iter().map(|run| run.report).collect()))
    }

    /// Judges each run in the output of a program that may have solved several puzzles in a row.
    ///
    /// If the number of disks was given, one of the runs is held to it. Past 4,000 runs, only those
    /// that bear on the verdict are kept, and reading ends at one that fails.
    ///
    /// ```
    /// use hanoi::check::Checker;
    /// use hanoi::puzzle::Peg;
    ///
    /// let output = "n = 1\nA -> C\nn = 2\nA -> B\nA -> C\nB -> C\n";
    /// let runs = Checker::tower(Peg::A, Peg::C).check_runs(output.as_bytes())?;
    /// let found = Vec::from_iter(runs.iter().map(|run| (run.line, run.report.disks)));
    /// assert_eq!(found, [(1, 1), (3, 2)]);
    /// # Ok::<(), hanoi::check::Unreadable>(())
    /// ```
    pub fn check_runs(&self, input: impl Read) -> Result<Vec<Run>, Unreadable> {
        self.runs(input, WhichRuns::All)
    }

    /// Judges a language model's reply, whose answer is its last block of moves. So a false start or
    /// a recap does no harm.
    pub fn check_reply(&self, input: impl Read) -> Result<Report, Unreadable> {
        Ok(self.runs(input, WhichRuns::Last)?.remove(0).report)
    }

    fn runs(&self, input: impl Read, which_runs: WhichRuns) -> Result<Vec<Run>, Unreadable> {
        Ok(read(Request { settings: &self.settings, which_runs, example: None }, input)?.0)
    }
}

/// The whole way from bytes to verdicts. It also gives the layout that they were read with.
fn read(request: Request, input: impl Read) -> Result<(Vec<Run>, Layout), Unreadable> {
    let (opening, mut rest) = input::opening(input)?;
    let opening = Passage { text: &opening, line: 1 };
    let held_whole = rest.is_none();
    let list = reader::find_the_list(opening, held_whole, request);
    let gate = Gate { request, opening, held_whole, list: &list };
    let task = gate.task()?;

    let mut runs = Runs::new(&list.layout, &task, request.which_runs);
    if list.after.is_some() {
        runs.keep_the_moves();
    }
    if let Some(items) = &list.items {
        scan::hand_over(items, &list.layout, &mut runs);
    } else if !list.is_nothing() {
        let mut scanner = Scanner::new(&list.layout, &task, request.settings, list.text.line);
        scanner.scan(list.text.text.as_bytes(), &mut runs);
        while let Some(rest) = &mut rest
            && !runs.has_read_enough()
            && let Some(texts) = rest.next_lines(scanner.line)?
        {
            texts.into_iter().for_each(|text| scanner.scan(text, &mut runs));
        }
    }
    let mut runs = gate.verdicts(&task, runs.finish())?;
    for Run { report, .. } in &mut runs {
        let pegs = more_pegs::that_would_do(report, opening, request);
        report.notes.extend(pegs.map(Note::MorePegs));
    }
    if let [Run { report, .. }] = &mut runs[..] {
        report.stated_goal = asides::stated_goal(report);
        asides::note_odd_totals(&mut [report]);
    }
    Ok((runs, list.layout))
}

/// The report that stands for all of a text's runs.
fn deciding(mut reports: Vec<Report>) -> Report {
    let place = Report::deciding(&Vec::from_iter(&reports), Report::is_solved);
    reports.swap_remove(place)
}
