//! From an exit status and a tool's messages to a [`Cause`](crate::cause::Cause).

pub mod compiler;
pub mod excuse;
pub mod exit;
mod library;
pub mod slip;

/// So many lines end a trace: the place, the statement, a marker under it, and the error.
const LINES_SHOWN: usize = 4;

/// Java and JavaScript end with the calls, of which only the first says where it happened.
pub fn last_lines(errors: &str) -> Vec<&str> {
    let says_something = |line: &&str| !line.is_empty() && !line.starts_with("Node.js v");
    let mut lines = Vec::from_iter(errors.lines().map(str::trim_end).filter(says_something));
    let is_a_call = |line: &str| line.trim_start().starts_with("at ");
    lines.dedup_by(|line, before| is_a_call(line) && is_a_call(before));
    lines.split_off(lines.len().saturating_sub(LINES_SHOWN))
}
