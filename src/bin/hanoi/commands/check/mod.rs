//! `hanoi check`: a verdict for each file, or for each record of a batch.

mod batch;
mod fields;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use encoding_rs::Encoding;
use hanoi::check::{Checker, Unreadable};
use indicatif::ProgressBar;

use self::batch::Batch;
use crate::args::terms::Terms;
use crate::args::{CheckArgs, PuzzleArgs, REPLY_FIELD, values};
use crate::cause::Problem;
use crate::decode;
use crate::output::prompt::note;
use crate::output::{name_of, names_a_source, platform, signals, style};
use crate::report::outcome::{Judged, Outcome};
use crate::report::{Plan, Reporter, Status};
use crate::words;

/// Longer than an interpreter takes to start.
const PATIENCE: Duration = Duration::from_secs(2);
/// In bytes: enough for a banner and a question.
const LONGEST_PROMPT: u64 = 1 << 10;

pub struct Check {
    files: Vec<PathBuf>,
    terms: Terms,
    checker: Checker,
    encoding: Option<&'static Encoding>,
    is_a_batch: bool,
    /// Where a batch's record has its list.
    field: String,
    plan: Plan,
}

impl Check {
    pub fn new(mut args: CheckArgs, earlier: PuzzleArgs) -> Result<Check> {
        let terms = Terms {
            puzzle: args.puzzle.or(earlier),
            disks: args.disks,
            formats: args.reading.format,
        };
        args.report.json |= args.batch;
        Ok(Check {
            files: if args.files.is_empty() { vec!["-".into()] } else { args.files },
            checker: terms.checker()?,
            terms,
            encoding: args.reading.encoding.as_deref().map(values::encoding).transpose()?,
            is_a_batch: args.batch,
            field: args.field.unwrap_or(REPLY_FIELD.into()),
            plan: Plan::new(args.report),
        })
    }

    pub fn run(&self) -> Result<Status> {
        values::point_to_tab(&self.terms.formats);
        let mut reporter = self.plan.begin(&self.files, Vec::new)?;
        let written = self.files.iter().try_for_each(|path| self.judge(path, &mut reporter));
        if reporter.replaces_a_file() && !self.files.iter().all(|path| path.is_file()) {
            signals::allow_for_a_late_one();
        }
        reporter.finish(written)
    }

    /// Fails only if it cannot write.
    fn judge(&self, path: &Path, reporter: &mut Reporter) -> io::Result<()> {
        let Check { terms, checker, field, .. } = self;
        let outcome = match self.open(path) {
            Err(error) => Err(Unreadable::Io(error).into()),
            Ok(input) if self.is_a_batch => {
                let records = decode::records(input, self.encoding);
                match (Batch { flags: terms, checker, field }).grade(records, reporter)? {
                    Some(problem) => Err(problem),
                    None => return Ok(()),
                }
            }
            Ok(input) => self.judge_a_list(path, input),
        };
        let unjudged = |problem| Judged { disks: terms.given_disks(), ..Judged::new(Err(problem)) };
        let outcome = outcome.unwrap_or_else(|it| Outcome::of_one(unjudged(it)));
        reporter.add(&name_of(path), &outcome)
    }

    fn judge_a_list(&self, path: &Path, input: impl Read) -> Result<Outcome, Problem> {
        match self.checker.check_runs(decode::text(input, self.encoding)?) {
            Ok(runs) => Ok(Outcome::of_blocks(runs, self.plan.demand)),
            Err(_) if names_a_source(path) => Err(Unreadable::SourceCode.into()),
            Err(why) => Err(why.into()),
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let is_stdin = path == Path::new("-");
        let file = if is_stdin { platform::as_file(io::stdin())? } else { File::open(path)? };
        let bytes = file.metadata().map_or(0, |metadata| metadata.len());
        let bar = match self.is_a_batch {
            // Its verdicts would run through a bar on the same screen, and show progress anyway.
            true if io::stdout().is_terminal() => style::progress(0, u64::MAX),
            true => style::progress(bytes, batch::BYTES_WORTH_A_BAR),
            false => style::progress(bytes, style::BYTES_WORTH_A_BAR),
        };
        platform::widen_pipe(&file);
        let may_come_from_a_program = is_stdin && !self.is_a_batch && !platform::is_regular(&file);
        if is_stdin && file.is_terminal() {
            note(words::type_the_moves());
            return Ok(Box::new(io::stdin()));
        } else if may_come_from_a_program && io::stderr().is_terminal() {
            point_out_a_silence(&bar);
        }
        Ok(Box::new(bar.wrap_read(file)))
    }
}

/// A program that asks for its number of disks sends the question down the pipe, where nobody sees it.
/// Without a word from here, both programs look hung. The `bar` counts the bytes, and ends with the input.
fn point_out_a_silence(bar: &ProgressBar) {
    let bar = bar.downgrade();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        if bar.upgrade().is_some_and(|it| it.position() <= LONGEST_PROMPT) {
            note(words::may_be_waiting());
        }
    });
}
