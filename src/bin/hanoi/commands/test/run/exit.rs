//! What the way a program ended says about it.

use std::process::ExitStatus;

use hanoi::text::escape;

use crate::report::outcome::Problem;
use crate::words;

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
/// Windows ends a program that faults with a code from here on.
const FIRST_FAULT: u32 = 0xC000_0000;
/// `abort` ends with this there.
const ABORTED: u32 = 3;
const ACCESS_VIOLATION: u32 = 0xC000_0005;
const STACK_OVERFLOW: u32 = 0xC000_00FD;

/// So many lines end a trace: the place, the statement, a marker under it, and the error.
const LINES_SHOWN: usize = 4;
/// In characters. A longer line is a dump, and not a message.
const LONGEST_LINE: usize = 200;

pub struct Exit<'a> {
    pub status: ExitStatus,
    pub errors: &'a str,
    /// Whether the program ends with stray numbers, as `void main` does, of which 3 may be one.
    pub has_stray_codes: bool,
}

/// Whether only chance explains an exit code.
pub fn is_stray(status: ExitStatus) -> bool {
    status.code().is_some_and(|code| ![0, ABORTED].contains(&(code as u32)))
}

impl Exit<'_> {
    pub fn is_a_crash(&self) -> bool {
        let is_a_fault =
            self.signal().is_some() || self.code() >= FIRST_FAULT && self.code() != u32::MAX;
        let has_aborted = cfg!(windows)
            && self.code() == ABORTED
            && (!self.has_stray_codes || !self.errors.is_empty());
        is_a_fault || has_aborted || !self.status.success() && self.mentions(&FAILURES)
    }

    /// As one that waits for a key or asks again does. Java throws the same for an empty stack, so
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

    fn status_in_words(&self) -> String {
        match (self.signal(), self.code()) {
            (Some(signal), _) => words::signal(signal),
            (None, code @ FIRST_FAULT..) => words::exit_code(&format!("{code:#X}")),
            (None, code) => words::exit_code(&code.to_string()),
        }
    }

    /// The cause as far as the evidence goes, of which the compiler's `warnings` are a part.
    pub fn as_a_crash(&self, warnings: &str) -> Problem {
        let mut details = last_lines(self.errors);
        let wants_a_pointer = |line: &&str| line.contains("[-Wformat") && line.contains(" *");
        let is_a_bad_access = self.signal() == Some(SIGSEGV) || self.code() == ACCESS_VIOLATION;
        let message = if self.mentions(&STACK_OVERFLOWS) || self.code() == STACK_OVERFLOW {
            details.push(words::check_the_base_case());
            words::stack_overflow()
        } else if self.mentions(&["memoryerror", "bad_alloc", "heap out of memory"]) {
            words::ran_out_of_memory()
        } else if let Some(line) = self.line_with_a_no_break_space() {
            words::no_break_space(line)
        } else if is_a_bad_access {
            match warnings.lines().find(wants_a_pointer) {
                Some(warning) => {
                    details.extend([shown_line(warning), words::format_wants_an_address()])
                }
                None => details.push(words::causes_of_a_bad_access()),
            }
            words::bad_memory_access()
        } else {
            words::ended_by(&self.name_of_the_error().unwrap_or_else(|| self.status_in_words()))
        };
        Problem { details, ..Problem::new(&words::CRASHED, message) }
    }

    /// Python finds one only when it is run.
    fn line_with_a_no_break_space(&self) -> Option<usize> {
        let (before, _) = self.errors.split_once("non-printable character U+00A0")?;
        before.rsplit_once(", line ")?.1.split_whitespace().next()?.parse().ok()
    }

    /// As `NameError`.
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

    #[cfg(unix)]
    fn signal(&self) -> Option<i32> {
        let passed_on = self.status.code().filter(|code| SIGNAL_AS_A_CODE.contains(code));
        std::os::unix::process::ExitStatusExt::signal(&self.status).or(passed_on.map(|it| it - 128))
    }

    #[cfg(windows)]
    fn signal(&self) -> Option<i32> {
        self.status.code().filter(|code| SIGNAL_AS_A_CODE.contains(code)).map(|code| code - 128)
    }
}

/// Java and JavaScript end with the calls, of which only the first says where it happened.
pub fn last_lines(errors: &str) -> Vec<String> {
    let says_something = |line: &&str| !line.is_empty() && !line.starts_with("Node.js v");
    let mut lines = Vec::from_iter(errors.lines().map(str::trim_end).filter(says_something));
    let is_a_call = |line: &str| line.trim_start().starts_with("at ");
    lines.dedup_by(|line, before| is_a_call(line) && is_a_call(before));
    lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().map(|line| shown_line(line)).collect()
}

/// A line of a tool's, set off from the report's own.
pub fn shown_line(line: &str) -> String {
    let start = String::from_iter(line.replace('\t', "  ").chars().take(LONGEST_LINE));
    format!("| {}", escape(&start))
}
