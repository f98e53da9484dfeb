//! `hanoi test`: running programs for a few sizes, and judging what they print.
//!
//! A file or a folder becomes a [`program`]. The [`examination`] chooses its runs, each [`run`] keeps
//! within limits, and the [`conclusion`] names the smallest size that fails.

mod conclusion;
mod examination;
mod program;
mod run;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use hanoi::check::Checker;
use hanoi::puzzle::Disk;

use self::examination::Examination;
use self::program::Program;
use crate::args::terms::Terms;
use crate::args::{PuzzleArgs, TestArgs, number, values};
use crate::output::{name_of, shown, style};
use crate::report::outcome::{Outcome, Problem};
use crate::report::{Plan, Reporter, Status};
use crate::words;

/// A recursion that is right so far is right, and a wrong one shows its mistake by 4 disks.
const USUAL_SIZES: RangeInclusive<Disk> = 1..=6;
/// Java takes about 2 s to start on a slow laptop that is busy with a class.
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Test {
    files: Vec<PathBuf>,
    command: Vec<OsString>,
    sizes: RangeInclusive<Disk>,
    /// Whether no option says anything of the size, or of how it is given.
    leaves_the_size_open: bool,
    input: Option<String>,
    call: Option<String>,
    timeout: Duration,
    terms: Terms,
    checker: Checker,
    encoding: Option<&'static Encoding>,
    plan: Plan,
}

impl Test {
    pub fn new(args: TestArgs, earlier: PuzzleArgs) -> Result<Test> {
        ensure!(!args.files.is_empty() || !args.command.is_empty(), words::nothing_to_test());
        let has_no_size = args.call.as_ref().is_some_and(|it| !it.contains("{n}"));
        ensure!(!has_no_size || args.disks.is_some(), words::call_without_a_size());
        let terms =
            Terms { puzzle: args.puzzle.or(earlier), disks: None, formats: args.reading.format };
        let checker = terms.checker()?;
        let sizes =
            match (args.disks.as_deref().map(number::sizes).transpose()?, terms.given_disks()) {
                (asked, Some(listed)) => {
                    ensure!(
                        asked.is_none_or(|it| it == (listed..=listed)),
                        words::sizes_with_position(listed)
                    );
                    listed..=listed
                }
                (asked, None) => asked.unwrap_or(USUAL_SIZES),
            };
        Ok(Test {
            files: args.files,
            command: args.command,
            sizes,
            leaves_the_size_open: args.disks.is_none() && args.input.is_none(),
            input: args.input.map(|text| text.replace(r"\n", "\n")),
            call: args.call,
            timeout: args.timeout.as_deref().map_or(Ok(USUAL_TIMEOUT), number::timeout)?,
            terms,
            checker,
            encoding: args.reading.encoding.as_deref().map(values::encoding).transpose()?,
            plan: Plan::new(args.report),
        })
    }

    pub fn run(&self) -> Result<Status> {
        values::point_to_tab(&self.terms.formats);
        let scratch = std::env::temp_dir();
        tempfile::tempfile_in(&scratch)
            .with_context(|| words::no_scratch_folder(&shown(&scratch)))?;
        let mut reporter = self.plan.begin(&self.files)?;
        let written = if self.files.is_empty() {
            let words = Vec::from_iter(self.command.iter().map(|word| word.to_string_lossy()));
            reporter.add(&words.join(" "), &self.outcome(Ok(Program::of_a_command(&self.command))))
        } else {
            self.test_the_files(&mut reporter)
        };
        reporter.finish(written, words::Subject::Programs)
    }

    /// On every core, and reported in the order given.
    fn test_the_files(&self, reporter: &mut Reporter) -> io::Result<()> {
        let (queue, bar) =
            (Mutex::new(self.files.iter().enumerate()), style::progress_of_files(self.files.len()));
        let take = || queue.lock().ok()?.next();
        thread::scope(|scope| {
            let (sender, outcomes) = channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(self.files.len())
            {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut tested = std::iter::from_fn(take).map(|(place, file)| {
                        (place, self.outcome(Program::build(file, self.call.as_deref())))
                    });
                    let _ = tested.try_for_each(|outcome| sender.send(outcome).map_err(drop));
                });
            }
            drop(sender);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (place, outcome) in outcomes {
                bar.inc(1);
                early.insert(place, outcome);
                while let Some(outcome) = early.remove(&due) {
                    bar.suspend(|| reporter.add(&name_of(&self.files[due]), &outcome))?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    fn outcome(&self, program: Result<Program, Problem>) -> Outcome {
        let examined =
            program.and_then(|program| Examination { test: self, program: &program }.outcome());
        examined.unwrap_or_else(|problem| Outcome::of_a_problem(problem, None))
    }
}
