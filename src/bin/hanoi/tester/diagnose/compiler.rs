//! What a compiler's errors come to, and whether they are the learner's. Compilers are run in English.

use regex::regex;

use super::excuse::SIGNS_OF_A_FULL_DISK;
use super::library::missing;
use super::slip;
use crate::cause::{Cause, Problem};
use crate::tester::source::{Language, Submission, is_one_slip_from};

/// The folder of the headers that stand in for those of other compilers, as messages name it.
pub const STAND_INS: &str = "stand-ins";

const SIGNS_OF_AN_ERROR: [&str; 3] = ["error:", "undefined reference", "ndefined symbol"];
/// What Visual Studio, Dev-C++ or Turbo C has, and no stand-in gives without its header.
const ONLY_ON_WINDOWS: &str = "getch getche kbhit clrscr gotoxy Sleep itoa strrev scanf_s printf_s \
    gets_s sscanf_s sprintf_s fscanf_s fprintf_s fopen_s freopen_s strcpy_s strncpy_s strcat_s localtime_s";
/// The classes that textbooks for Java bring along, and that no `import` names.
const TEXTBOOK_CLASSES: [&str; 4] = ["StdOut", "StdIn", "StdDraw", "TextIO"];

pub fn explained(errors: &str, submission: &Submission) -> Problem {
    let error = first_error(errors);
    if lacks_a_main(errors) {
        return without_a_main(submission).into();
    } else if let Some(cause) = excuse(errors, submission) {
        return cause.quoting([error]);
    }
    Problem { slip: slip::behind(error, submission), ..Cause::NotBuilt.quoting([error]) }
}

/// A `main` that is misspelt is the learner's error. Without any, the file may be only a function.
pub fn without_a_main(submission: &Submission) -> Cause {
    let functions = submission.entry.functions();
    match functions.iter().find(|it| is_one_slip_from(it.name, "main")) {
        Some(function) => Cause::Misspelt(function.name.into(), "main"),
        None => Cause::NoMain,
    }
}

/// The problem of a source that builds, but not with the call of `--call`.
pub fn of_the_call(errors: &str) -> Problem {
    let error = first_error(errors);
    Cause::UnfitCall
        .quoting([error.split_once(": ").map_or(error, |(_, after_the_place)| after_the_place)])
}

pub fn lacks_a_main(errors: &str) -> bool {
    missing_symbol(errors).is_some_and(|it| ["main", "WinMain"].contains(&it))
}

/// Only the first error is sure to be no consequence of another.
fn excuse(errors: &str, submission: &Submission) -> Option<Cause> {
    if SIGNS_OF_A_FULL_DISK.iter().any(|sign| errors.contains(sign)) {
        return Some(Cause::DiskFull);
    } else if submission.entry.language == Language::Java {
        return excuse_for_java(errors);
    }
    let no_header =
        regex!("error: (?:([^ ]+): No such file or directory|'([^']+)' file not found)");
    if let Some(found) = no_header.captures(first_error(errors)) {
        return Some(missing(found.extract::<1>().1[0]));
    }
    let includes_windows =
        submission.sources().iter().any(|it| it.text.to_lowercase().contains("<windows.h>"));
    let is_of_windows = |symbol: &str| {
        // Its thousands of names all begin with a capital, and a learner's own `N` is shorter.
        let may_be_in_windows_h =
            includes_windows && symbol.len() > 3 && symbol.starts_with(char::is_uppercase);
        may_be_in_windows_h || ONLY_ON_WINDOWS.split_whitespace().any(|it| it == symbol)
    };
    // The notes on an error name the other party to a clash.
    let mut notes = first_error_with_its_notes(errors);
    let clashes_with_a_stand_in =
        notes.any(|it| it.starts_with(STAND_INS) && !it.contains("warning"));
    (missing_symbol(errors).is_some_and(is_of_windows) || clashes_with_a_stand_in)
        .then_some(Cause::OtherCompiler)
}

fn excuse_for_java(errors: &str) -> Option<Cause> {
    let symbols = regex!("(?m)^ *symbol: +(?:class|variable) ([A-Za-z]+)").captures_iter(errors);
    let symbols = Vec::from_iter(symbols.map(|it| it.extract::<1>().1[0]));
    // `system.out` is a package that does not exist too, but no line imports it.
    let import = regex!(r"does not exist\r?\nimport (?:static )?([^ ;]+)").captures(errors);
    let library = import.map(|it| it.extract::<1>().1[0]);
    if let Some(name) = symbols.iter().copied().find(|it| TEXTBOOK_CLASSES.contains(it)).or(library)
    {
        return Some(missing(name));
    }
    let names_a_version =
        regex!("preview feature|not supported in -source").is_match(first_error(errors));
    names_a_version.then_some(Cause::ToolTooOld)
}

/// The name that the first error says is not declared or not defined, without a leading `_`.
fn missing_symbol(errors: &str) -> Option<&str> {
    let before_it = "undefined reference to|undefined symbol:|undeclared (?:identifier|function)|declaration of function|unknown type name";
    let after_it = "undeclared|was not declared|does not name a type|has not been declared";
    let name = "([A-Za-z0-9_]+)";
    // Apple's linker names it on the next line, with quotes or without.
    let pattern = format!(
        r#"^.*(?:{before_it}) [`'‘]?{name}|^.*[`'‘]{name}['’] (?:{after_it})|^.*Undefined symbols.*\n *"?{name}"#
    );
    let from_the_first = &errors[errors.find(first_error(errors))?..];
    let found =
        regex::Regex::new(&pattern).expect("the pattern is valid").captures(from_the_first)?;
    Some(found.extract::<1>().1[0].trim_start_matches('_'))
}

/// The first line that reports an error. If none does, it is the first line of all.
fn first_error(errors: &str) -> &str {
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
    lines().find(|it| is_an_error(it)).or(lines().next()).unwrap_or_default()
}

fn first_error_with_its_notes(errors: &str) -> impl Iterator<Item = &str> {
    let mut lines = errors.lines().skip_while(|it| !is_an_error(it));
    lines.next().into_iter().chain(lines.take_while(|it| !is_an_error(it)))
}

fn is_an_error(line: &str) -> bool {
    SIGNS_OF_AN_ERROR.iter().any(|sign| line.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_missing_symbol_is_the_one_that_the_error_is_about() {
        for (errors, expected) in [
            ("a.c:3:5: error: expected ‘;’ before ‘getchar’", None),
            ("a.c:3:5: error: ‘n_s’ undeclared (first use in this function)", Some("n_s")),
            ("a.cpp:3:5: error: 'getch' was not declared in this scope", Some("getch")),
            ("a.cpp:3:5: error: use of undeclared identifier '_getch'", Some("getch")),
            (
                "ld: in function `main':\na.c:(.text+0x1): undefined reference to `Sleep'",
                Some("Sleep"),
            ),
            ("crt.o: undefined reference to `WinMain@16'", Some("WinMain")),
            (
                "Undefined symbols for architecture arm64:\n  \"_main\", referenced from:",
                Some("main"),
            ),
            (
                "ld: Undefined symbols:\n  _main, referenced from:\n      <initial-undefines>",
                Some("main"),
            ),
            (
                "ld: Undefined symbols:\n  _getch, referenced from:\n      _main in a.o",
                Some("getch"),
            ),
        ] {
            assert_eq!(missing_symbol(errors), expected, "{errors}");
        }
    }
}
