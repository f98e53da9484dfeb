//! `hanoi test`: running programs for a few sizes, and judging what they print.
//!
//! Each folder imports only those above it.
//!
//! | Folder | Its job |
//! |---|---|
//! | [`source`] | which files make the program, and what its recursion looks like |
//! | [`run`] | one process, within limits |
//! | [`diagnose`] | an exit status and a tool's messages to a cause |
//! | [`build`] | recipes, stand-ins and callers |
//! | [`examine`] | which runs to make, and what they come to |

mod build;
mod diagnose;
mod examine;
mod run;
mod source;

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
use hanoi::puzzle::Disk;

use self::examine::Requirements;
use crate::args::terms::Terms;
use crate::args::{PuzzleArgs, TestArgs, number, values};
use crate::output::{name_of, shown, style};
use crate::report::{Plan, Reporter, Status};
use crate::words;

/// A recursion that is right so far is right, and a wrong one shows its mistake by 4 disks.
const USUAL_SIZES: RangeInclusive<Disk> = 1..=6;
/// Java takes about 2 s to start on a slow laptop that is busy with a class.
const USUAL_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Test {
    files: Vec<PathBuf>,
    command: Vec<OsString>,
    requirements: Requirements,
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
        let plan = Plan::new(args.report);
        let requirements = Requirements {
            sizes,
            states_the_sizes: args.disks.is_some() || terms.given_disks().is_some(),
            input: args.input.map(|text| text.replace(r"\n", "\n")),
            call: args.call,
            timeout: args.timeout.as_deref().map_or(Ok(USUAL_TIMEOUT), number::timeout)?,
            terms,
            checker,
            encoding: args.reading.encoding.as_deref().map(values::encoding).transpose()?,
            demand: plan.demand,
        };
        Ok(Test { files: args.files, command: args.command, requirements, plan })
    }

    pub fn run(&self) -> Result<Status> {
        values::point_to_tab(&self.requirements.terms.formats);
        let scratch = std::env::temp_dir();
        tempfile::tempfile_in(&scratch)
            .with_context(|| words::no_scratch_folder(&shown(&scratch)))?;
        let mut reporter = self.plan.begin(&self.files, || self.files_read())?;
        let written = if self.files.is_empty() {
            let words = Vec::from_iter(self.command.iter().map(|word| word.to_string_lossy()));
            reporter.add(&words.join(" "), &examine::command(&self.command, &self.requirements))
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
                    let mut tested = std::iter::from_fn(take)
                        .map(|(place, file)| (place, examine::path(file, &self.requirements)));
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

    /// Those within the folders, those that a source needs, and those that a command names.
    fn files_read(&self) -> Vec<PathBuf> {
        let of_the_programs = self.files.iter().flat_map(|path| source::files_read_for(path));
        of_the_programs.chain(self.command.iter().map(PathBuf::from)).collect()
    }
}
