//! The `hanoi` command: it parses the arguments, runs one job, and picks the exit code.

mod args;
mod check;
mod count;
mod duration;
mod ends;
mod guess;
mod help;
mod job;
mod list;
mod number;
mod output;
mod platform;
mod play;
mod prompt;
mod replace;
mod rounded;
mod signals;
mod style;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;

use crate::job::Job;
use crate::output::Output;
use crate::prompt::note;

/// How a run ends. Of two, the greater is the worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Unsolved = 1,
    Failed = 2,
}

fn main() -> ExitCode {
    env_logger::Builder::from_env("HANOI_LOG").init();
    // Windows shells leave `*.txt` to the program.
    let args: Vec<OsString> = wild::args_os().skip(1).collect();
    words::choose_lang(&args);
    let (outcome, advice) = match Job::new(&args) {
        Ok(job) => (run(job), None),
        Err(error) => {
            let advice = meant(&args).or(error.is::<clap::Error>().then(words::see_help));
            (Err(error), advice)
        }
    };
    let status = outcome.unwrap_or_else(|error| {
        note(words::error(&words::explain(&error)));
        advice.into_iter().for_each(note);
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn meant(args: &[OsString]) -> Option<String> {
    let words: Option<Vec<String>> = args.iter().map(|arg| Some(arg.to_str()?.into())).collect();
    let mended = guess::mended(&words?);
    Job::new(&Vec::from_iter(mended.iter().map(OsString::from))).ok()?;
    Some(words::meant(&guess::typed(&mended)))
}

fn run(job: Job) -> Result<Status> {
    match job {
        Job::List(list) => list.run()?,
        Job::Count(count) => count.run()?,
        Job::Check(check) => return check.run(),
        Job::Play(play) => play.run()?,
        Job::Help(text) => Output::finished(help::print(&text))?,
        Job::Completions(shell) => {
            // The generator panics on a failed write, so it gets one that cannot fail.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::parser(), "hanoi", &mut script);
            Output::print(&script)?;
        }
    }
    Ok(Status::Done)
}
