//! One run of a command, within limits.

mod capture;
pub mod excuse;
mod exit;
mod memory;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use self::capture::Capture;
pub use self::exit::{Exit, is_stray, last_lines, shown_line};
use self::memory::Gauge;
use crate::output::signals::Temporary;

/// In bytes: room for the longest trace of a stack, however few the disks.
const LEAST_FOR_ERRORS: u64 = 4 << 20;
/// In bytes: outputs that begin with so much of the same are the same.
const TELLING_START: u64 = 16 << 10;
/// Most runs are over in a millisecond, so the waits between looks grow from one to the other.
const SHORTEST_WAIT: Duration = Duration::from_micros(100);
const LONGEST_WAIT: Duration = Duration::from_millis(5);

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output: u64,
    pub memory: u64,
}

/// On Windows, `getch()` reads the console and not the input. With none, it returns at once. But a
/// launcher such as `py` would then open a window for each run.
#[derive(Clone, Copy, PartialEq)]
pub enum Console {
    Shared,
    None,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    /// Its error output has reached this many bytes.
    TooManyErrors(u64),
}

pub struct Ran {
    pub ending: Ending,
    pub limits: Limits,
    /// Whether it printed something in the second half of its time.
    pub was_still_printing: bool,
    output: File,
    /// The start and the end of what it wrote to stderr.
    pub errors: String,
}

/// A program with all that it has started. Dropping it ends them.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // This fails if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// Gives the `command` this `input`, and then the end of input.
pub fn run(mut command: Command, input: &str, limits: Limits, console: Console) -> io::Result<Ran> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());

    let mut command = as_a_family(command, console);
    let (family, began) = (Temporary::new(|| command.spawn().map(Family))?, Instant::now());
    let output = Capture::of(family.with(|it| it.0.stdout().take()), limits.output)?;
    let errors =
        Capture::of(family.with(|it| it.0.stderr().take()), limits.output.max(LEAST_FOR_ERRORS))?;
    let overflow = || {
        let of_errors = errors.overflows()?.then_some(Ending::TooManyErrors(errors.limit));
        io::Result::Ok(output.overflows()?.then_some(Ending::TooMuchOutput).or(of_errors))
    };
    let (mut gauge, mut printed_at_half_time) = (Gauge::of(family.with(|it| it.0.id())), None);
    let ending = loop {
        if let Some(status) = family.with(|family| family.0.inner_mut().try_wait())? {
            break Ending::Exited(status);
        } else if let Some(ending) = overflow()? {
            break ending;
        } else if gauge.read() > Some(limits.memory) {
            break Ending::OutOfMemory;
        } else if began.elapsed() > limits.time {
            break Ending::OutOfTime;
        } else if began.elapsed() > limits.time / 2 && printed_at_half_time.is_none() {
            printed_at_half_time = Some(output.length()?);
        }
        thread::sleep((began.elapsed() / 32).clamp(SHORTEST_WAIT, LONGEST_WAIT));
    };
    drop(family);
    output.wait_for_the_end();
    errors.wait_for_the_end();
    let ending = overflow()?.unwrap_or(ending);
    Ok(Ran {
        ending,
        limits,
        was_still_printing: output.length()? > printed_at_half_time.unwrap_or(0),
        output: output.into_output(!matches!(ending, Ending::Exited(_)))?,
        errors: errors.into_messages()?,
    })
}

#[cfg(unix)]
fn as_a_family(command: Command, _: Console) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

#[cfg(windows)]
fn as_a_family(command: Command, console: Console) -> CommandWrap {
    const DETACHED_PROCESS: u32 = 0x8;
    let mut command = CommandWrap::from(command);
    if console == Console::None {
        command.wrap(process_wrap::std::CreationFlags(DETACHED_PROCESS));
    }
    command.wrap(process_wrap::std::JobObject);
    command
}

impl Ran {
    /// What it printed, up to the limit. Only one such reader may be in use at a time.
    pub fn printed(&self) -> io::Result<&File> {
        (&self.output).rewind()?;
        Ok(&self.output)
    }

    pub fn start_of_the_output(&self) -> io::Result<Vec<u8>> {
        let mut start = Vec::new();
        self.printed()?.take(TELLING_START).read_to_end(&mut start)?;
        Ok(start)
    }

    /// Takes another `text` for its output, if it has printed nothing.
    pub fn if_silent_take(&mut self, text: impl Read) -> io::Result<()> {
        if self.start_of_the_output()?.trim_ascii().is_empty() {
            io::copy(&mut text.take(self.limits.output), &mut self.output)?;
        }
        Ok(())
    }
}
