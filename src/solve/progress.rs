//! Telling whoever waits how far a search has come.

use std::sync::OnceLock;

/// A search of fewer positions is over before anyone waits for it.
const WORTH_A_REPORT: usize = 1 << 21;

static WATCHER: OnceLock<fn(Option<Progress>)> = OnceLock::new();

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// How many positions it has reached.
    pub positions: usize,
    /// How many it may.
    pub limit: usize,
    /// No way has fewer moves than this.
    pub at_least: usize,
}

/// Has every long search call `watcher` as it goes, and with `None` at its end. As with a logger,
/// only the first one that a program sets counts.
pub fn watch_searches(watcher: fn(Option<Progress>)) {
    WATCHER.get_or_init(|| watcher);
}

/// One search's line to the watcher.
#[derive(Default)]
pub(super) struct ProgressReporter {
    has_reported: bool,
}

impl ProgressReporter {
    pub fn report(&mut self, progress: Progress) {
        if let Some(watcher) = WATCHER.get().filter(|_| progress.positions >= WORTH_A_REPORT) {
            self.has_reported = true;
            watcher(Some(progress));
        }
    }
}

impl Drop for ProgressReporter {
    fn drop(&mut self) {
        if let Some(watcher) = WATCHER.get().filter(|_| self.has_reported) {
            watcher(None);
        }
    }
}
