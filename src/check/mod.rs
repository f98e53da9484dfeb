//! Judging a list of moves, however it is written.
//!
//! A program prints its moves with one or two format strings. So the checker works out the
//! `--format` and the `--names` that a user could have given, and then reads strictly by them.
//!
//! # The way of one list
//!
//! ```text
//! From A to C
//! 1: A -> B
//! 2: A -> C
//! 1: B -> C
//! ```
//!
//! 1. `input` turns the bytes into lines. There is no `</think>`, `<answer>` or `moves = [` among
//!    them, so all four are the answer.
//! 2. `infer` holds back the start of the answer, which here is all of it. It finds the names A, B
//!    and C, and two wordings around them: `From {from} to {to}` and `{*}: {from} -> {to}`.
//! 3. It tries each by reading the held text and replaying those moves. This is the one look back
//!    at the judge and the puzzle's rules. The second wording scores higher, and its number is the
//!    disk that the replay moves, so the format is `{disk}: {from} -> {to}`.
//! 4. `read` goes through the held text again, and then through the rest as it comes. Line 1 does
//!    not have the format. It names the start and the goal before any move, so it is noted as a
//!    title. The other lines are moves.
//! 5. `judge` plays them. They reach the goal with 2 disks in 3 moves, which is optimal. Had they
//!    not been, it would have looked for a mistaken recursion that prints them.
//!
//! Memory has a bound, however long the list. The [`log`] crate's debug level shows every candidate
//! of step 3, with its score or the rule that turned it down.
//!
//! # The parts
//!
//! Each imports only those above it.
//!
//! | Part | Its job |
//! |---|---|
//! | `model` | the puzzle that was set, a move as it was read, the report |
//! | `text` | words and their meanings, whatever the list |
//! | `format` | what a format is, and the one matcher for given and inferred ones |
//! | `input` | bytes to the text of the answer |
//! | `judge` | moves to a report: the replay, the disks, the detour, the mistake; it knows no text |
//! | `read` | text and a format to moves and other lines, with the fast path |
//! | `infer` | a sample to a format |
//! | `runs` | a text that failed as one list to a report for each run in it |
//!
//! # What keeps verdicts right
//!
//! 1. What never varies is wording, in any language or encoding. What varies is a field.
//! 2. Text in the list's own wording is a move wherever it stands in a line, unless the words
//!    before it plainly make it a heading or a remark. In doubt it is a move, as `Done: A -> C` is:
//!    a user can see a false failure, and cannot see a false pass.
//! 3. The puzzle's rules may choose between readings of the whole list. They never choose which
//!    lines count, and never overrule an arrow, a word such as `from`, or a header.
//! 4. A list is likely to be wrong, or nobody would check it. So legality is the weakest evidence
//!    for a format: moves that account for every value in their lines are a list, however illegal.
//! 5. A number is the disk or the step if it is labelled so, mostly agrees with the replay, or runs
//!    as a recursion's disks do. Its exceptions are then faults.
//! 6. Another line that names two pegs is reported. If it would mend the list, there is no verdict.
//!
//! # What it reads
//!
//! - **Wording.** Keys and a table's header give the order of the pegs. A move on several lines
//!   needs keys or brackets. Bare numbers among drawings of bare numbers may need a
//!   [template](Checker::template), in which `{*}` is any text and `{position}` is passed over.
//! - **Names** that show an order or a role keep it. Otherwise the first move leaves the start, and
//!   the goal is where the tower heads. A name of several words goes by its letters, as `NewYork`.
//! - **Disks** may count from 0, from the largest, or in steps. That gets a note, and is held to.
//!   Unless their number is given, it follows from the disks named and moved, and from the length.
//! - **A reply** is judged by what follows `</think>`, and by its last `<answer>` or `moves = [`
//!   list. The pegs of the latter count from 0.
//! - **A gap** such as `...`, or a cut, ends the moves that count. Such a list is never solved.
//! - **Runs** are tried only if the text fails as one list. One starts where the step counter
//!   starts again, or where the line before the first move recurs, numbers aside. The second has to
//!   start within 2 MiB, and all must fit in 128.
//!
//! A line may have 16 MiB, and brackets may be 8 deep. After a fault, 2²¹ more moves are counted
//! and 4 MiB more are searched for a later answer. A list of under 64 KiB can be missed if it has
//! more prose than that on both sides.

mod checker;
mod format;
mod infer;
mod input;
mod judge;
mod model;
mod read;
mod runs;
mod text;

use std::io::Read;

pub use checker::{Checker, UnusableTemplate};
use format::Format;
use infer::Beginning;
use input::{Frame, Input, Part};
use judge::Judge;
pub use model::{
    Argument, BaseCase, Detour, Diagnosis, DiskNumber, Fault, Line, Note, Reason, Recursion,
    RecursionPart, Report, Run, Unreadable, Verdict,
};
use read::Reader;
use runs::Transcript;
use text::PegNames;

/// What one answer comes to.
struct Answer<'a> {
    as_one_list: Result<Report, Unreadable>,
    transcript: Option<Transcript<'a>>,
}

/// How many lists a text may hold.
#[derive(Clone, Copy, PartialEq)]
enum Lists {
    One,
    OneOrSeveral,
}

impl Checker {
    /// Reads one list and judges it. Bytes that are not UTF-8 pass as wording. `input` needs no
    /// buffer.
    pub fn check(&self, input: impl Read) -> Result<Report, Unreadable> {
        match self.last_answer(input, Lists::One)?.as_one_list {
            Err(Unreadable::Empty | Unreadable::SourceCode | Unreadable::MorePegs(_)) => {
                Err(Unreadable::NoMoves)
            }
            outcome => outcome,
        }
    }

    /// The same for the output of a program that may have solved several puzzles in a row. A text
    /// that passes as one list, or shows no runs, gives one report.
    ///
    /// If the number of disks was given, one of the runs is held to it. Where [`Checker::check`]
    /// only finds no moves, this tells an empty input, a program's source and a list for more pegs.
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
        let Answer { as_one_list, transcript } = self.last_answer(input, Lists::OneOrSeveral)?;
        let has_failed = !as_one_list.as_ref().is_ok_and(Report::is_solved);
        match transcript.filter(|_| has_failed).and_then(|transcript| transcript.runs()) {
            Some(runs) => Ok(runs),
            None => Ok(vec![Run { line: 1, report: as_one_list? }]),
        }
    }

    fn last_answer(&self, input: impl Read, lists: Lists) -> Result<Answer<'_>, Unreadable> {
        let mut input = Input::new(input);
        loop {
            let answer = self.check_answer(&mut input, lists);
            if !input.find_later_answer()? {
                return Ok(answer.unwrap_or_else(|why| self.without_a_format(why)));
            }
        }
    }

    /// The whole way from bytes to a report.
    fn check_answer(
        &self,
        input: &mut Input<impl Read>,
        lists: Lists,
    ) -> Result<Answer<'_>, Unreadable> {
        let settings = &self.settings;
        let Beginning { format, text, line } = infer::find_format(settings, input)?;
        let names = format.names_in_reports(settings)?;
        let judge = Judge::new(format.task(settings)?);
        let mut reader = Reader::new(format.clone(), judge, &text, line);

        let may_be_runs = lists == Lists::OneOrSeveral && input.frame() == Frame::Lines;
        let mut transcript = may_be_runs.then(|| Transcript::new(settings, format, text, line));
        loop {
            let mut bookmark = reader.bookmark();
            bookmark.is_decided &= transcript.is_none();
            let Some(part) = input.next_part(bookmark)? else { break };
            if let Part::Text(text) = part {
                transcript = transcript.and_then(|transcript| transcript.with(text, &reader));
            }
            reader.read(part);
        }
        Ok(Answer { as_one_list: reader.finish(names), transcript })
    }

    /// A text without moves is a list only where the start is the goal.
    fn without_a_format(&self, why: Unreadable) -> Answer<'_> {
        let has_no_moves =
            matches!(why, Unreadable::NoMoves | Unreadable::Empty | Unreadable::EmptyList(_));
        let names = self.settings.given_names().cloned().unwrap_or(self.settings.board().letters());
        let format = Format { names: PegNames::given(&names), ..Format::default() };
        let task =
            format.task(&self.settings).ok().filter(|it| has_no_moves && it.needs_no_moves());
        let report = task.map(|task| Judge::new(task).report(names));
        Answer { as_one_list: report.ok_or(why), transcript: None }
    }
}
