//! The `hanoi` command: it parses the arguments, runs one job, and picks the exit code.

mod args;
mod check;
mod count;
mod duration;
mod ends;
mod job;
mod list;
mod number;
mod output;
mod platform;
mod play;
mod prompt;
mod style;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::args::Args;
use crate::job::Job;
use crate::output::{Output, note};

/// How a run ends. Of two, the greater is the worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Unsolved = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    let status = Job::new(Args::parse()).and_then(run).unwrap_or_else(|error| {
        note(format_args!("error: {error:#}"));
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn run(job: Job) -> Result<Status> {
    match job {
        Job::List(list) => list.run()?,
        Job::Count(count) => count.run()?,
        Job::Check(check) => return check.run(),
        Job::Play(play) => play.run()?,
        Job::Completions(shell) => {
            // The generator panics on a failed write, so it gets one that cannot fail.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "hanoi", &mut script);
            Output::print(&script)?;
        }
    }
    Ok(Status::Done)
}
