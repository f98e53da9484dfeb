//! `hanoi test`: running programs for a few sizes, and judging what they print.
//!
//! A [`recipe`] makes a file a [`program`], each [`process`] runs within limits, and the
//! [`conclusion`] names the smallest size that fails.

mod conclusion;
mod ending;
mod java;
mod process;
mod program;
pub mod recipe;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use encoding_rs::Encoding;
use hanoi::check::Checker;
use hanoi::puzzle::Disk;

use self::conclusion::Examiner;
use self::process::{Ending, Limits};
use self::program::Program;
use crate::args::question::Question;
use crate::args::{PuzzleArgs, TestArgs, number, values};
use crate::output::{name_of, style};
use crate::report::outcome::{Outcome, Problem};
use crate::report::{Plan, Reporter, Status};
use crate::words;

/// A recursion that is right so far is right, and a wrong one shows its mistake by 4 disks.
const USUAL_SIZES: RangeInclusive<Disk> = 1..=6;
/// Java takes about 2 s to start on a slow laptop that is busy with a class.
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);
/// In bytes: a run may print so much for its prompts and menus, and more for each move.
const OUTPUT_FOR_PROMPTS: u64 = 64 << 10;
const MOST_OUTPUT: u64 = 1 << 30;

pub struct Test {
    files: Vec<PathBuf>,
    command: Vec<OsString>,
    sizes: RangeInclusive<Disk>,
    input: String,
    timeout: Duration,
    question: Question,
    checker: Checker,
    encoding: Option<&'static Encoding>,
    plan: Plan,
}

impl Test {
    pub fn new(args: TestArgs, earlier: PuzzleArgs) -> Result<Test> {
        ensure!(!args.files.is_empty() || !args.command.is_empty(), words::nothing_to_test());
        let question =
            Question { puzzle: args.puzzle.or(earlier), disks: None, formats: args.reading.format };
        let checker = question.checker()?;
        let sizes =
            match (args.disks.as_deref().map(number::sizes).transpose()?, question.given_disks()) {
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
            input: args.input.unwrap_or("{n}".into()).replace(r"\n", "\n") + "\n",
            timeout: args.timeout.as_deref().map_or(Ok(USUAL_TIMEOUT), number::timeout)?,
            question,
            checker,
            encoding: args.reading.encoding.as_deref().map(values::encoding).transpose()?,
            plan: Plan::new(args.report),
        })
    }

    pub fn run(&self) -> Result<Status> {
        values::point_to_tab(&self.question.formats);
        let mut reporter = self.plan.begin(&self.files)?;
        let written = if self.files.is_empty() {
            let words = Vec::from_iter(self.command.iter().map(|word| word.to_string_lossy()));
            reporter.add(&words.join(" "), &self.outcome(Ok(Program::of_a_command(&self.command))))
        } else {
            self.test_the_files(&mut reporter)
        };
        reporter.finish(written, words::so_many_programs)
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
                    let mut tested = std::iter::from_fn(take)
                        .map(|(place, file)| (place, self.outcome(Program::build(file))));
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
        let examined = program.and_then(|program| self.examine(&program));
        examined.unwrap_or_else(|problem| Outcome::of_a_problem(problem, None))
    }

    fn examine(&self, program: &Program) -> Result<Outcome, Problem> {
        let mut sizes = Vec::new();
        for disks in self.sizes.clone() {
            let limits = Limits { time: self.timeout, output: self.output_limit(disks) };
            let ran =
                program.run(Some(disks), &self.input.replace("{n}", &disks.to_string()), limits)?;
            let is_out_of_time = matches!(ran.ending, Ending::OutOfTime);
            sizes.push((disks, ran));
            if is_out_of_time {
                break;
            }
        }
        let Test { checker, encoding, plan, .. } = self;
        Ok(Examiner { checker, encoding: *encoding, demand: plan.demand }.conclude(&sizes)?)
    }

    /// In bytes: room for a long line and a drawing with each move. A rule can take 3ⁿ of them.
    fn output_limit(&self, disks: Disk) -> u64 {
        let moves =
            if self.question.puzzle.rule.is_some() { 3u64 } else { 2 }.saturating_pow(disks);
        let (line, drawing) = (512, 32 * u64::from(disks).pow(2));
        moves.saturating_mul(line + drawing).saturating_add(OUTPUT_FOR_PROMPTS).min(MOST_OUTPUT)
    }
}
