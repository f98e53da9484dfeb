//! Failures that are not the learner's: what the program needs is missing here, or does not fit.

use super::{Ending, Ran, last_lines, shown_line};
use crate::report::outcome::Problem;
use crate::words;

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

/// The code for a report's `reason`, its message given the tool's line, and what that line has in it.
type Excuse = (&'static str, fn(&str) -> String, &'static [&'static str]);

const AT_RUN_TIME: [Excuse; 4] = [
    ("missing_tool", |_| words::java_is_older(), &["UnsupportedClassVersionError"]),
    (
        "python_2",
        |_| words::needs_python_2(),
        &[
            "Missing parentheses in call to 'print'",
            "name 'raw_input' is not",
            "name 'xrange' is not",
        ],
    ),
    (
        "missing_library",
        library_named_in,
        &["No module named", "Cannot find module", "Cannot find package"],
    ),
    (
        "missing_tool",
        |_| words::needs_a_screen(),
        &[
            "prompt is not defined",
            "document is not defined",
            "HeadlessException",
            "no display name",
        ],
    ),
];
const IN_A_BUILD: [Excuse; 2] = [
    ("missing_library", library_named_in, NO_SUCH_LIBRARY),
    // Functions that only Windows has, and that have no stand-in.
    (
        "other_compiler",
        |_| words::needs_its_own_compiler(),
        &["_s'", "_s’", "getch", "clrscr", "Sleep"],
    ),
];
/// As GCC and Clang put it, after its name.
const NO_SUCH_LIBRARY: &[&str] =
    &[": No such file or directory", "' file not found", "：没有那个文件"];
const NO_SUCH_PACKAGE: [&str; 2] = [" does not exist", "不存在"];
/// The classes that textbooks for Java bring along, and that no `import` names.
const TEXTBOOK_CLASSES: [&str; 4] = ["StdOut", "StdIn", "StdDraw", "TextIO"];

pub fn is_a_stub(ran: &Ran) -> bool {
    let Ending::Exited(status) = ran.ending else { return false };
    status.code() == Some(NO_SUCH_COMMAND)
        || !status.success() && SIGNS_OF_A_STUB.iter().any(|sign| ran.errors.contains(sign))
}

pub fn for_a_run(ran: &Ran) -> Option<Problem> {
    if !matches!(ran.ending, Ending::Exited(status) if !status.success()) {
        return None;
    }
    let of_the_call = ran.errors.lines().find_map(|line| line.strip_prefix("--call: "));
    of_the_call.map(unfit_call).or_else(|| among(&AT_RUN_TIME, &ran.errors))
}

/// Only the `first` of the `errors` is sure to be no consequence of another.
pub fn for_a_build(first: &str, errors: &str) -> Option<Problem> {
    let mut symbols =
        errors.lines().filter(|it| it.trim_start().starts_with("symbol:") || it.contains("符号:"));
    let class = symbols.find_map(|line| TEXTBOOK_CLASSES.into_iter().find(|it| line.ends_with(it)));
    // `system.out` is a package that does not exist too, but no line imports it.
    let lines = Vec::from_iter(errors.lines());
    let import = lines.windows(2).find(|two| {
        two[1].starts_with("import ") && NO_SUCH_PACKAGE.iter().any(|it| two[0].ends_with(it))
    });
    let class =
        class.or(import.and_then(|two| two[1].split([' ', ';']).rfind(|it| it.contains('.'))));
    among(&IN_A_BUILD, first)
        .or(class.map(|it| Problem::unreadable("missing_library", words::missing_library(it))))
}

/// Its name is the last word of the line, or the last before a compiler's phrase.
fn library_named_in(line: &str) -> String {
    let end = NO_SUCH_LIBRARY.iter().find_map(|it| line.find(it)).or(line.find(" imported from"));
    let is_of_a_name = |it: char| it.is_ascii_alphanumeric() || "_-./@".contains(it);
    let mut names = line[..end.unwrap_or(line.len())].split(|it| !is_of_a_name(it));
    words::missing_library(names.rfind(|it| !it.is_empty()).unwrap_or("?"))
}

pub fn unfit_call(error: &str) -> Problem {
    Problem { details: last_lines(error), ..Problem::unreadable("unfit_call", words::unfit_call()) }
}

fn among(excuses: &[Excuse], errors: &str) -> Option<Problem> {
    excuses.iter().find_map(|(reason, message, signs)| {
        let line = errors.lines().find(|line| signs.iter().any(|sign| line.contains(sign)))?;
        Some(Problem {
            details: vec![shown_line(line)],
            ..Problem::unreadable(reason, message(line))
        })
    })
}
