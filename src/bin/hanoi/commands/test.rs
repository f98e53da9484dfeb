//! `hanoi test`: its options, and the report on what the tester finds.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hanoi::puzzle::Disk;

use crate::args::terms::Terms;
use crate::args::{PuzzleArgs, TestArgs, number, values};
use crate::output::{name_of, shown};
use crate::report::{Plan, Status};
use crate::tester::{self, Requirements};
use crate::words;

/// A recursion that is right so far is right, and a wrong one shows its mistake by 4 disks.
const USUAL_SIZES: RangeInclusive<Disk> = 1..=6;
/// In seconds. Java takes about two to start on a slow laptop that is busy with a class.
const USUAL_TIMEOUT: &str = "10";
/// From a millisecond to a day.
const TIMEOUTS: RangeInclusive<f64> = 0.001..=86_400.0;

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
        let timeout = args.timeout.as_deref().unwrap_or(USUAL_TIMEOUT);
        let plan = Plan::new(args.report);
        let requirements = Requirements {
            sizes,
            states_the_sizes: args.disks.is_some() || terms.given_disks().is_some(),
            input: args.input.map(|text| text.replace(r"\n", "\n")),
            call: args.call,
            timeout: Duration::from_secs_f64(number::within("--timeout", timeout, TIMEOUTS)?),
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
            reporter.add(&words.join(" "), &tester::command(&self.command, &self.requirements))
        } else {
            tester::each_of(&self.files, &self.requirements, |file, outcome| {
                reporter.add(&name_of(file), outcome)
            })
        };
        reporter.finish(written)
    }

    /// Those within the folders, those that a source needs, and those that a command names.
    fn files_read(&self) -> Vec<PathBuf> {
        let of_the_programs = self.files.iter().flat_map(|path| tester::files_read_for(path));
        of_the_programs.chain(self.command.iter().map(PathBuf::from)).collect()
    }
}
