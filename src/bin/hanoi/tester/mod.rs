//! Running programs for a few sizes, and judging what they print.
//!
//! Each folder imports only those above it.
//!
//! | Folder | Its job |
//! |---|---|
//! | [`source`] | which files make the program, and what its recursion looks like |
//! | [`run`] | one process, within limits |
//! | [`diagnose`] | an exit status and a tool's messages to a cause |
//! | [`build`] | recipes, stand-ins and callers |
//! | [`mend`] | edits of the source, and the first that passes |
//! | [`examine`] | which runs to make, and what they come to |

mod build;
mod diagnose;
mod examine;
mod mend;
mod run;
mod source;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::channel;
use std::thread;

pub use self::examine::{Requirements, command};
pub use self::source::files_read_for;
use crate::output::style;
use crate::report::outcome::Outcome;

/// Tests the programs on every core, and hands each outcome to `report` in the order given.
pub fn each_of(
    files: &[PathBuf],
    requirements: &Requirements,
    mut report: impl FnMut(&Path, &Outcome) -> io::Result<()>,
) -> io::Result<()> {
    let bar = style::progress_of_files(files.len());
    let (senders, outcomes): (Vec<_>, Vec<_>) = files.iter().map(|_| channel()).unzip();
    let queue = Mutex::new(files.iter().zip(senders));
    let take = || queue.lock().ok()?.next();
    let work = || {
        while let Some((file, sender)) = take()
            && sender.send(examine::path(file, requirements)).is_ok()
        {
            bar.inc(1);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(files.len()) {
            scope.spawn(work);
        }
        files.iter().zip(outcomes).try_for_each(|(file, outcome)| {
            let outcome = outcome.recv().expect("each file is tested");
            bar.suspend(|| report(file, &outcome))
        })
    })
}
