//! What the way a program ended says about it.

use std::process::ExitStatus;

use super::last_lines;
use crate::cause::{Cause, Problem};
use crate::words::say;

/// In lower case: what the report of a failure has in it, in any common language's runtime. Without
/// one, an exit code is only what `void main` left in a register.
const FAILURES: [&str; 7] = ["error", "exception", "panic", "fatal", " fault", "abort", "overflow"];
const STACK_OVERFLOWS: [&str; 6] = [
    "recursionerror",
    "stackoverflow",
    "stack overflow",
    "call stack size",
    "stack level too deep",
    "overflowed its stack",
];
/// What Python and Ruby say last when they read past the end of their input.
const ENDS_OF_INPUT: [&str; 2] = ["EOF when reading a line", "end of file reached"];

const SIGSEGV: i32 = 11;
/// A shell or a container reports SIGABRT, SIGFPE and SIGSEGV so.
const SIGNAL_AS_A_CODE: [i32; 3] = [128 + 6, 128 + 8, 128 + SIGSEGV];
/// On Windows, `abort` ends with this code.
const ABORTED: u32 = 3;
/// Windows ends a program that faults with a code from here on, which is known by its hexadecimal.
const FIRST_FAULT: u32 = 0xC000_0000;
const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

pub struct Exit<'a> {
    pub status: ExitStatus,
    pub errors: &'a str,
}

/// Whether only chance explains an exit code.
pub fn is_stray(status: ExitStatus) -> bool {
    status.code().is_some_and(|code| ![0, ABORTED].contains(&(code as u32)))
}

impl Exit<'_> {
    /// A program that `has_stray_codes`, as one with `void main` does, may end with that of `abort`.
    pub fn is_a_crash(&self, has_stray_codes: bool) -> bool {
        let has_aborted = cfg!(windows)
            && self.code() == ABORTED
            && (!has_stray_codes || !self.errors.is_empty());
        self.has_faulted() || has_aborted || !self.status.success() && self.mentions(&FAILURES)
    }

    /// Whether it read past the end of its input, as one that asks again does. Java throws the same for an empty stack, so
    /// there the place counts.
    pub fn ran_out_of_input(&self) -> bool {
        let last = self.errors.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        let mut trace = self.errors.lines().skip_while(|it| !it.starts_with("Exception in thread"));
        let wants_more_words =
            last.contains("not enough values to unpack") && self.errors.contains(".split(");
        ENDS_OF_INPUT.iter().any(|sign| last.contains(sign))
            || wants_more_words
            || trace.next().is_some_and(|it| it.contains("java.util.NoSuchElementException"))
                && trace.next().is_some_and(|it| it.contains("java.util.Scanner."))
    }

    /// The cause, as far as the evidence goes.
    pub fn as_a_crash(&self) -> Problem {
        let crash = if self.mentions(&STACK_OVERFLOWS) || self.code() == STACK_OVERFLOW {
            Cause::StackOverflow
        } else if self.mentions(&["memoryerror", "bad_alloc", "heap out of memory"]) {
            Cause::OutOfMemory
        } else if self.signal() == Some(SIGSEGV) || self.code() == ACCESS_VIOLATION {
            Cause::BadAccess
        } else {
            Cause::EndedBy(match (self.name_of_the_error(), self.signal(), self.code()) {
                (Some(name), ..) => name,
                (_, Some(number), _) => say!("信号 {number}"; "signal {number}"),
                (.., code @ FIRST_FAULT..) => say!("退出码 {code:#X}"; "exit code {code:#X}"),
                (.., code) => say!("退出码 {code}"; "exit code {code}"),
            })
        };
        crash.quoting(last_lines(self.errors))
    }

    /// Whether it has only printed a complaint and ended, with no runtime's report of a failure.
    pub fn may_be_a_refusal(&self) -> bool {
        !self.has_faulted()
            && self.name_of_the_error().is_none()
            && !self.mentions(&["panic", "exception", "\n    at "])
    }

    /// Whether the system ended it. On Windows, `return -1` gives the largest code.
    fn has_faulted(&self) -> bool {
        self.signal().is_some() || (FIRST_FAULT..u32::MAX).contains(&self.code())
    }

    /// The exception that ended it, such as `NameError`.
    fn name_of_the_error(&self) -> Option<String> {
        let is_one = |word: &&str| {
            ["Error", "Exception"].iter().any(|end| word.len() > end.len() && word.ends_with(end))
        };
        let lines = self.errors.lines().filter(|line| !line.starts_with([' ', '\t']));
        lines
            .rev()
            .find_map(|it| it.split(|it: char| !it.is_ascii_alphabetic()).find(is_one))
            .map(Into::into)
    }

    fn mentions(&self, signs: &[&str]) -> bool {
        let errors = self.errors.to_lowercase();
        signs.iter().any(|sign| errors.contains(sign))
    }

    fn code(&self) -> u32 {
        self.status.code().unwrap_or(0) as u32
    }

    fn signal(&self) -> Option<i32> {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&self.status) {
            return Some(signal);
        }
        self.status.code().filter(|code| SIGNAL_AS_A_CODE.contains(code)).map(|code| code - 128)
    }
}
