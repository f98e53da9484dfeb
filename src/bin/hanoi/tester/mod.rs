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

use std::collections::BTreeMap;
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
    let (queue, bar) =
        (Mutex::new(files.iter().enumerate()), style::progress_of_files(files.len()));
    let take = || queue.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, outcomes) = channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(files.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut tested = std::iter::from_fn(take)
                    .map(|(place, file)| (place, examine::path(file, requirements)));
                let _ = tested.try_for_each(|outcome| sender.send(outcome).map_err(drop));
            });
        }
        drop(sender);
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (place, outcome) in outcomes {
            bar.inc(1);
            early.insert(place, outcome);
            while let Some(outcome) = early.remove(&due) {
                bar.suspend(|| report(&files[due], &outcome))?;
                due += 1;
            }
        }
        Ok(())
    })
}
