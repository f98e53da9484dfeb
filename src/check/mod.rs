//! Judging a list of moves, however it is written. Where a verdict would rest on a guess, the checker
//! asks a [`Question`] instead.
//!
//! A program prints its moves with one or two format strings. So with what varies masked, the moves
//! are the lines that look alike: `Move disk 1 from A to C` has the *skeleton* `move disk # from @ to @`.
//!
//! # The stages
//!
//! ```text
//! input -> text -> reply -> reader -> layout -> scan -> runs -> judge -> gate
//! ```
//!
//! | Part | Its job |
//! |---|---|
//! | `input`, `text` | Bytes become lines, and lines become words with their meanings. |
//! | `reply` | It cuts a model's reply into blocks, and hands on the last. |
//! | `reader` | It finds how the list is written. |
//! | `layout` | This is the result: wordings, names, and how strict to be about other text. |
//! | `scan` | With a layout, lines become moves and other text. It has the two fast paths, for a line and for a whole call. |
//! | `runs` | It parts the moves into runs, and keeps the evidence about the text around each. |
//! | `judge`, `mistake` | They make a report of the moves, and find the recursion that prints them. They know no text. |
//! | `gate` | It weighs a report against the evidence, and gives a verdict or a question. |
//! | `pipeline` | It calls those stages in order. |
//! | `asides` | It adds notes on a stated goal or total. |
//! | `series` | It compares one program's outputs for several sizes. |
//! | `model` | It has the values that pass between the stages. |
//!
//! The gate decides every refusal that depends on what a list says. `reply` decides those that depend
//! on the text around its block.
//!
//! # The readers
//!
//! A reader settles a layout on a sample of the first lines, which grows until it shows enough moves.
//! The reader of lines scores several wordings, and plays their moves only to break a tie. The
//! [`log`] crate's debug level shows each wording with its score.
//!
//! | Reader | What it takes | How it reads |
//! |---|---|---|
//! | lines | a program's output | It takes the commonest skeleton, or the part that repeats within a line. A second one joins if the two take turns, as a base case's does. A [template](Checker::template) is a skeleton that needs no finding. |
//! | fields | CSV, TSV, a Markdown table, JSON Lines | A header or keys name `from`, `to` and perhaps `disk`. Other columns are passed over. |
//! | items, steps | a list in brackets, or steps in prose | It reads each item by itself, since they have no one wording. |
//!
//! - A move counts if only a prompt or another move stands before it in its line.
//! - A **name** is one word. Names that show an order or a role keep it. Otherwise the first move
//!   leaves the start, and the goal is where the tower heads. The pegs of `moves = [` count from 0.
//! - A **number** is the step or the disk if a word says so, or if it runs as they do. Disks may
//!   count from 0 or from a number such as 101, or have letters from `a` on. Any other numbering earns a question.
//! - A move with **no source**, such as `Move disk 1 to C`, leaves the peg on which its disk lies.
//! - A **leftover** is any other text with two pegs and a direction, with two bare pegs, or with one
//!   peg and most of the list's wording. A title from the start to the goal is none before the
//!   moves. Nor is a remark about the whole tower before or after them, or a legend that a program
//!   prints at every size.
//! - A **run** ends where the tower is home and a break or a new first step follows. Every run of a
//!   program must pass.
//!
//! # The answer in a reply
//!
//! The answer comes after the thinking, and stands inside the last `<answer>` if there is one. That
//! text is cut into blocks by their shape, from its end, and only the last block is read.
//!
//! | A block is | Such as |
//! |---|---|
//! | a list in brackets, with two items or a label | `[[1, 0, 2], …]`, `Answer: [('a', 3)]` |
//! | a table, with its header | `\| Disk \| From \| To \|` |
//! | numbered steps, until the numbers start again | `1. Move …`, with the remarks and drawings between them |
//! | lines that look alike | `A -> C`, `1@A#C`, `- Move disk 1 to C` |
//!
//! Positions and code are no blocks, and nor is a legend that repeats a few of the answer's moves. A
//! heading such as `### Phase 2: Move disk 3 from A to C` is no move, and what follows a step's first
//! sentence is a remark. There is no verdict in these cases:
//!
//! - The last block cannot be read. An earlier one never stands in for it.
//! - The text after it tells of other moves, or names pegs as often as an answer has moves and at
//!   least six times. That catches an answer in a notation that nobody has thought of.
//! - It fails, but is not called the answer and may be only a part of an earlier list.
//!
//! A file is read as a reply if it has a reply's tags or `moves = [`, or if it ends with a list in
//! brackets or with steps that the wording of its other lines does not read.
//!
//! # The gate
//!
//! - **A pass needs there to be no leftover.** A gap such as `...` withholds it too, as does a value
//!   on the moves that is neither the step, nor the disk, nor a count of one disk. Text that does not
//!   resemble a move is passed over, as are the lines that a given template does not fit.
//! - **A failure needs every rival to fail too**, and no leftover before the fault. A rival reads the
//!   same lines backwards, with the title, as one solution printed twice, or without an unlabelled
//!   number, a first move that may be a title, or one of two wordings. What a mistaken recursion
//!   prints exactly fails all the same.
//! - **Neither is given** for a line or two that may look like moves by chance. Numbers that may be
//!   positions get no failure, and nor do two lists side by side.
//!
//! A question has the line in doubt, and the templates that settle it if any read just the right moves.
//!
//! # What keeps readings right
//!
//! 1. The puzzle's rules may choose which column is which. They never choose which lines count, and
//!    never overrule an arrow, a word, a label or a header: a list is likely to be wrong.
//! 2. What the caller gave is a fact, and no guess replaces it.
//! 3. A wrong verdict is mended by withholding it. A rule that reads more needs several real programs.
//!
//! Memory has a bound, however long the text. A line may have 16 MiB, and a reply 4 MiB. The layout
//! has to show in the first 512 KiB of words, and rivals are tried on the first 4 MiB. After a
//! fault, 2²¹ more moves are counted.

mod asides;
mod checker;
mod gate;
mod input;
mod judge;
mod layout;
mod mistake;
mod model;
mod pipeline;
mod reader;
mod reply;
mod runs;
mod scan;
mod series;
mod text;

use std::io::Read;

pub use checker::{Checker, UnusableTemplate};
pub use input::LONGEST_REPLY;
pub use mistake::Wording;
use model::WhichRuns;
pub use model::{
    Argument, BaseCase, Detour, Diagnosis, DiskNumber, Fault, Line, Note, Question, QuestionKind,
    Reason, Recursion, RecursionPart, Report, Run, Unreadable, Verdict,
};
use pipeline::read;
use reader::Request;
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
        let request =
            Request { settings: &self.settings, which_runs: WhichRuns::All, example: None };
        Ok(read(request, input)?.0)
    }

    /// Judges a language model's reply of up to 4 MiB, whose answer is its last block of moves. So a
    /// false start or a recap does no harm.
    pub fn check_reply(&self, input: impl Read) -> Result<Report, Unreadable> {
        pipeline::read_a_reply(&self.settings, input)
    }
}

/// The report that stands for all of a text's runs.
fn deciding(mut reports: Vec<Report>) -> Report {
    let place = Report::deciding(&Vec::from_iter(&reports), Report::is_solved);
    reports.swap_remove(place)
}
