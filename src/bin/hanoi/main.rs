//! The `hanoi` command: it parses the arguments, runs one job, and picks the exit code.
//!
//! Each folder imports only those above it.
//!
//! | Folder | What it holds |
//! |---|---|
//! | `decode` | bytes into text |
//! | `words` | the two languages, and the sentences that have no table or report of their own |
//! | `grade` | the verdicts that a report can give |
//! | `output` | where bytes go: guards, replacing a file, signals, the platform |
//! | `args` | arguments into types: numbers, ends, help, wrong guesses |
//! | `cause` | why a list or a program has no moves to judge, whose fault that is, and its sentence |
//! | `report` | a judgement as prose, JSON or CSV, and a class's totals |
//! | `tester` | finding, building, running, judging and mending a learner's program |
//! | `commands` | list, count, check, test and play |

mod args;
mod cause;
mod commands;
mod decode;
mod grade;
mod output;
mod report;
mod tester;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

use crate::args::guess;
use crate::commands::Job;
use crate::output::prompt::note;
use crate::report::Status;

fn main() -> ExitCode {
    env_logger::Builder::from_env("HANOI_LOG").init();
    hanoi::solve::watch_searches(output::style::show_search);
    // Windows shells leave `*.txt` to the program.
    let args: Vec<OsString> = wild::args_os().skip(1).collect();
    words::choose_lang(&args);
    let (outcome, advice) = match Job::new(&args) {
        Ok(job) => (job.run(), None),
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
