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
//! 1. `input` turns the bytes into lines. There is no `</think>` or `moves = [` among them, so all
//!    four are the answer.
//! 2. `infer` holds back the start of the answer, which here is all of it. It finds the names A, B
//!    and C, and two wordings around them: `From {from} to {to}` and `{*}: {from} -> {to}`.
//! 3. It tries each by reading the held text and replaying those moves. This is the one look back
//!    at the puzzle's rules. The second wording scores higher, and its number is the disk that the
//!    replay moves, so the format is `{disk}: {from} -> {to}`.
//! 4. `read` goes through the held text again, and then through the rest as it comes. Line 1 does
//!    not have the format. It names the start and the goal before any move, so it is noted as a
//!    title. The other lines are moves.
//! 5. `judge` plays them. They reach the goal with 2 disks in 3 moves, which is optimal.
//!
//! Memory does not grow with the list. The [`log`] crate's debug level shows every candidate of
//! step 3, with its score or the rule that turned it down.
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
//! | `judge` | moves to a report; it imports only `model` |
//! | `read` | text and a format to moves and other lines, with the fast path |
//! | `infer` | a sample to a format |
//!
//! # What keeps verdicts right
//!
//! 1. What never varies is wording, in any language or encoding. What varies is a field.
//! 2. Text in the list's own wording is a move wherever it stands in a line, unless the words
//!    before it plainly make it a heading or a remark. In doubt it is a move, as `Done: A -> C` is:
//!    a user can see a false failure, and cannot see a false pass.
//! 3. The puzzle's rules may choose between readings of the whole list. They never choose which
//!    lines count, and never overrule an arrow, a word such as `from`, or a header.
//! 4. A number is the disk or the step if it is labelled so, or mostly agrees with the replay.
//! 5. Another line that names two pegs is reported. If it would mend the list, there is no verdict.

mod checker;
mod format;
mod infer;
mod input;
mod judge;
mod model;
mod read;
mod text;

use std::io::Read;

pub use checker::{Checker, UnusableTemplate};
use format::Format;
use infer::Beginning;
use input::Input;
use judge::Judge;
pub use model::{Detour, Fault, Line, Note, Reason, Report, Unreadable, Verdict};
use read::Reader;
use text::PegNames;

impl Checker {
    /// Reads one list and judges it. Bytes that are not UTF-8 pass as wording. `input` needs no
    /// buffer.
    pub fn check(&self, input: impl Read) -> Result<Report, Unreadable> {
        let mut input = Input::new(input);
        loop {
            let outcome = self.check_answer(&mut input);
            if !input.find_later_answer()? {
                return outcome;
            }
        }
    }

    /// The whole way from bytes to a report.
    fn check_answer(&self, input: &mut Input<impl Read>) -> Result<Report, Unreadable> {
        let Beginning { format, text, line } = match infer::find_format(&self.settings, input) {
            Err(why @ (Unreadable::NoMoves | Unreadable::EmptyList(_))) => {
                return self.check_empty_list().ok_or(why);
            }
            beginning => beginning?,
        };
        let names = format.names_in_reports(&self.settings)?;
        let judge = Judge::new(format.task(&self.settings)?);
        let mut reader = Reader::new(format, judge, &text, line);
        while let Some(part) = input.next_part(reader.bookmark())? {
            reader.read(part);
        }
        reader.finish(names)
    }

    /// A text without moves is a list only where the start is the goal.
    fn check_empty_list(&self) -> Option<Report> {
        let names = self.settings.given_names().cloned().unwrap_or(self.settings.board().letters());
        let format = Format { names: PegNames::given(&names), ..Format::default() };
        let task = format.task(&self.settings).ok()?;
        task.needs_no_moves().then(|| Judge::new(task).report(names))
    }
}
