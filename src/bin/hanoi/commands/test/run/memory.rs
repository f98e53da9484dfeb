//! How much memory a program holds. A limit on its address space would stop the JVM and node, which
//! reserve far more than they use.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs are over before the first look, and none fills more than some 100 MiB between two.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// A launcher, a shell and a script are three. The bound ends a circle of reused numbers.
const MOST_GENERATIONS: usize = 16;

pub struct Gauge {
    program: Pid,
    last_look: Instant,
}

impl Gauge {
    pub fn of(process_id: u32) -> Gauge {
        Gauge { program: Pid::from_u32(process_id), last_look: Instant::now() }
    }

    /// In bytes, with all that it has started. `None` until it is time for another look.
    pub fn read(&mut self) -> Option<u64> {
        if self.last_look.elapsed() < BETWEEN_LOOKS {
            return None;
        }
        let (mut system, wanted) = (System::new(), ProcessRefreshKind::nothing().without_tasks());
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted.with_memory());
        let is_of_the_family = |process: Pid| {
            let line = std::iter::successors(Some(process), |&it| system.process(it)?.parent());
            line.take(MOST_GENERATIONS).any(|it| it == self.program)
        };
        let family = system.processes().iter().filter(|(id, _)| is_of_the_family(**id));
        let bytes = family.map(|(_, process)| process.memory()).sum();
        self.last_look = Instant::now();
        Some(bytes)
    }
}
