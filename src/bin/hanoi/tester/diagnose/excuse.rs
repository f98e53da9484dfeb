//! Failures of a run that are not the learner's: what the program needs is missing here, or does not fit.

use regex::regex;

use super::library;
use crate::cause::{Cause, Problem};
use crate::tester::run::{Ending, Ran};

/// What the placeholders of macOS, the Windows Store and version managers say in place of working.
const SIGNS_OF_A_STUB: [&str; 10] = [
    "No developer tools were found",
    "no developer tools were found",
    "invalid active developer path",
    "Unable to locate a Java Runtime",
    "No Java runtime present",
    "Python was not found",
    "No installed Python found",
    "No suitable Python runtime",
    "pyenv: ",
    "No version is set for command",
];
/// What Windows ends a command with that it does not have.
const NO_SUCH_COMMAND: i32 = 9009;

/// How each system says that a disk is full.
pub(super) const SIGNS_OF_A_FULL_DISK: &[&str] =
    &["No space left on device", "Disk quota exceeded", "not enough space on the disk", "ENOSPC"];

/// The cause, given the line that shows it, and what such a line has in it.
type Excuse = (fn(&str) -> Cause, &'static [&'static str]);

const EXCUSES: [Excuse; 5] = [
    (|_| Cause::DiskFull, SIGNS_OF_A_FULL_DISK),
    (|_| Cause::ToolTooOld, &["UnsupportedClassVersionError"]),
    (
        |_| Cause::Python2,
        &[
            "Missing parentheses in call to 'print'",
            "name 'raw_input' is not",
            "name 'xrange' is not",
        ],
    ),
    (library_named_in, &["No module named", "Cannot find module", "Cannot find package"]),
    (
        |_| Cause::NeedsAScreen,
        &[
            "prompt is not defined",
            "document is not defined",
            "HeadlessException",
            "no display name",
        ],
    ),
];

pub fn is_a_stub(ran: &Ran) -> bool {
    let Ending::Exited(status) = ran.ending else { return false };
    status.code() == Some(NO_SUCH_COMMAND)
        || !status.success() && SIGNS_OF_A_STUB.iter().any(|sign| ran.errors.contains(sign))
}

pub fn for_a_run(ran: &Ran) -> Option<Problem> {
    if !matches!(ran.ending, Ending::Exited(status) if !status.success()) {
        return None;
    }
    let errors = &ran.errors;
    if let Some(line) = errors.lines().find_map(|line| line.strip_prefix("--call: ")) {
        return Some(Cause::UnfitCall.quoting([line]));
    }
    EXCUSES.iter().find_map(|(cause, signs)| {
        let line = errors.lines().find(|line| signs.iter().any(|sign| line.contains(sign)))?;
        Some(cause(line).quoting([line]))
    })
}

fn library_named_in(line: &str) -> Cause {
    let name = regex!(r#"(?:module named|find module|find package) ['"]?([^'"]+)"#).captures(line);
    library::missing(name.as_ref().map_or("?", |it| &it[1]))
}
