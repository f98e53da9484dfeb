//! How much memory and disk a running program holds. A limit on its address space would stop the JVM
//! and node, which reserve far more than they use.

use std::path::Path;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use walkdir::WalkDir;

use super::Limits;
use crate::cause::Limit;

/// Most runs are over before the first look, and none fills more than some 100 MiB between two.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// Finding its children means going through every process of the machine, so only one look in so
/// many does. The first of them comes when a launcher has started the program itself.
const LOOKS_TO_A_SEARCH: u32 = 8;
const FIRST_SEARCH: u32 = 3;
/// A launcher, a shell and a script are three. The bound ends a circle of reused numbers.
const MOST_GENERATIONS: usize = 16;
/// In bytes: what a file takes on most disks, however short it is.
const SMALLEST_FILE: u64 = 4 << 10;

pub struct Gauge<'a> {
    program: Pid,
    /// The program with all that it had started at the last search.
    family: Vec<Pid>,
    scratch_folder: Option<&'a Path>,
    looks: u32,
    last_look: Instant,
}

impl<'a> Gauge<'a> {
    pub fn of(process_id: u32, scratch_folder: Option<&'a Path>) -> Gauge<'a> {
        let program = Pid::from_u32(process_id);
        Gauge {
            program,
            family: vec![program],
            scratch_folder,
            looks: 0,
            last_look: Instant::now(),
        }
    }

    /// The limit that it has passed, if it is time for another look.
    pub fn exceeded(&mut self, limits: Limits) -> Option<Limit> {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return None;
        }
        self.looks += 1;
        if self.looks % LOOKS_TO_A_SEARCH == FIRST_SEARCH {
            self.find_the_family();
        }
        let memory = (self.memory() > limits.memory).then_some(Limit::Memory(limits.memory));
        let files = (self.files() > limits.files).then_some(Limit::Files(limits.files));
        self.last_look = Instant::now();
        memory.or(files)
    }

    fn find_the_family(&mut self) {
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, bare());
        // Windows reuses ids, so a process may name a parent that is younger than itself.
        let parent_of = |&child: &Pid| {
            let child = system.process(child)?;
            let parent = system.process(child.parent()?)?;
            (parent.start_time() <= child.start_time()).then(|| parent.pid())
        };
        let is_of_the_family = |&process: &Pid| {
            let ancestors = std::iter::successors(Some(process), parent_of);
            ancestors.take(MOST_GENERATIONS).any(|it| it == self.program)
        };
        self.family = system.processes().keys().copied().filter(is_of_the_family).collect();
    }

    fn memory(&self) -> u64 {
        let mut system = System::new();
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.family),
            false,
            bare().with_memory(),
        );
        system.processes().values().map(Process::memory).sum()
    }

    fn files(&self) -> u64 {
        let entries = self.scratch_folder.into_iter().flat_map(WalkDir::new).flatten();
        // The file itself is asked, because NTFS updates a folder's entry only when the file is closed.
        let files = entries.filter_map(|it| it.path().symlink_metadata().ok());
        files.map(|it| it.len().max(SMALLEST_FILE)).sum()
    }
}

fn bare() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}
