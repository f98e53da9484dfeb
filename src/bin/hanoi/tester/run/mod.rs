//! One run of a command, within limits on its time, its output, its memory and its files.

mod capture;
mod gauge;

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use self::capture::Capture;
use self::gauge::Gauge;
use crate::cause::Limit;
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
    /// For all that lies in its scratch folder.
    pub files: u64,
}

/// Which console a program gets on Windows.
#[derive(Clone, Copy, PartialEq)]
pub enum Console {
    /// The user's own.
    Shared,
    /// One without a window. With none at all, each `system("pause")` would open a window.
    Hidden,
    /// For a program with `getch()`, which waits at any console, and returns at once with none.
    None,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    Stopped(Limit),
}

pub struct Ran {
    pub ending: Ending,
    pub limits: Limits,
    pub time: Duration,
    /// Whether it printed something in the second half of its time.
    pub was_still_printing: bool,
    /// Whether it read any of its input.
    pub has_read: bool,
    output: File,
    /// The start and the end of what it wrote to stderr.
    pub errors: String,
}

/// A program with all that it has started. Dropping it ends them.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    /// The exit status of the program itself. It is asked directly, because the one or two wrappers
    /// around it would wait for its children too.
    fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().inner_mut().try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // This fails if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// What a program gets to read.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    /// If so, a read past the text waits. If not, it meets the end of input.
    pub stays_open: bool,
}

impl Input<'_> {
    pub const NONE: Input<'static> = Input { text: "", stays_open: false };
}

pub fn run(
    mut command: Command,
    input: Input,
    limits: Limits,
    console: Console,
    scratch_folder: Option<&Path>,
) -> io::Result<Ran> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.text.as_bytes())?;
    stdin.rewind()?;
    let source = if input.stays_open { Stdio::piped() } else { stdin.try_clone()?.into() };
    command.stdin(source).stdout(Stdio::piped()).stderr(Stdio::piped());

    let mut command = as_a_family(command, console);
    let (family, began) = (Temporary::new(|| command.spawn().map(Family))?, Instant::now());
    let open_input = family.with(|it| it.0.stdin().take());
    if let Some(mut pipe) = open_input.as_ref() {
        // A program that has ended without reading makes this fail.
        let _ = pipe.write_all(input.text.as_bytes());
    }
    let mut output = Capture::of(family.with(|it| it.0.stdout().take()), limits.output)?;
    let mut errors =
        Capture::of(family.with(|it| it.0.stderr().take()), limits.output.max(LEAST_FOR_ERRORS))?;
    let mut gauge = Gauge::of(family.with(|it| it.0.id()), scratch_folder);
    let mut printed_at_half_time = None;
    let ending = loop {
        if let Some(status) = family.with(Family::exit_status)? {
            break Ending::Exited(status);
        } else if let Some(limit) =
            overflow(&mut output, &mut errors)?.or_else(|| gauge.exceeded(limits))
        {
            break Ending::Stopped(limit);
        } else if began.elapsed() > limits.time {
            break Ending::Stopped(Limit::Time(limits.time));
        } else if began.elapsed() > limits.time / 2 && printed_at_half_time.is_none() {
            printed_at_half_time = Some(output.length()?);
        }
        thread::sleep((began.elapsed() / 32).clamp(SHORTEST_WAIT, LONGEST_WAIT));
    };
    drop(family);
    output.wait_for_the_end()?;
    errors.wait_for_the_end()?;
    let ending = overflow(&mut output, &mut errors)?.map_or(ending, Ending::Stopped);
    Ok(Ran {
        ending,
        limits,
        time: began.elapsed(),
        was_still_printing: output.length()? > printed_at_half_time.unwrap_or(0),
        has_read: stdin.stream_position()? > 0,
        output: output.into_output(matches!(ending, Ending::Stopped(_)))?,
        errors: errors.into_messages()?,
    })
}

fn overflow(output: &mut Capture, errors: &mut Capture) -> io::Result<Option<Limit>> {
    let of_the_errors = errors.overflows()?.then_some(Limit::ErrorOutput(errors.limit));
    Ok(output.overflows()?.then_some(Limit::Output(output.limit)).or(of_the_errors))
}

#[cfg(unix)]
fn as_a_family(command: Command, _: Console) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

#[cfg(windows)]
fn as_a_family(command: Command, console: Console) -> CommandWrap {
    use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};

    const DETACHED_PROCESS: u32 = 0x8;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut command = CommandWrap::from(command);
    command.wrap(CreationFlags(match console {
        Console::Shared => 0,
        Console::Hidden => CREATE_NO_WINDOW,
        Console::None => DETACHED_PROCESS,
    }));
    // With that, Windows itself ends the job if this program ends first, as when its terminal is closed.
    command.wrap(JobObject).wrap(KillOnDrop);
    command
}

impl Ran {
    pub fn try_clone(&self) -> io::Result<Ran> {
        Ok(Ran { output: self.output.try_clone()?, errors: self.errors.clone(), ..*self })
    }

    pub fn has_succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }

    pub fn stopped_at(&self) -> Option<Limit> {
        if let Ending::Stopped(limit) = self.ending { Some(limit) } else { None }
    }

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
