//! What a compiler's errors come to, and whether they are the learner's.

use super::build::STAND_INS;
use super::source::Source;
use crate::commands::test::run::{excuse, shown_line};
use crate::report::outcome::Problem;
use crate::words;

const SIGNS_OF_AN_ERROR: [&str; 4] = ["error:", "错误", "undefined reference", "ndefined symbol"];
/// As the linkers of Linux, Windows and macOS put it.
const SIGNS_OF_NO_MAIN: [&str; 3] =
    ["reference to `main'", "reference to `WinMain", "\"_main\", referenced"];

pub fn explained(errors: &str, source: &Source) -> Problem {
    let error = first_error(errors);
    if lacks_a_main(errors) {
        return no_main();
    } else if let Some(problem) = excuse::for_a_build(error, errors) {
        return problem;
    }
    let details = vec![shown_line(error)];
    // The notes on an error follow it, and name the other party to a clash.
    let with_its_notes = errors.lines().skip_while(|it| it.trim() != error).enumerate();
    let mut with_its_notes = with_its_notes.take_while(|(at, it)| *at == 0 || !is_an_error(it));
    if with_its_notes.any(|(_, line)| line.starts_with(STAND_INS) && !line.contains("warning")) {
        return Problem {
            details,
            ..Problem::unreadable("other_compiler", words::needs_its_own_compiler())
        };
    }
    let place = error.strip_prefix(&source.name()).and_then(|it| it.split(':').nth(1));
    let line = place.and_then(|number| number.parse::<usize>().ok());
    let text = line.and_then(|number| source.text.lines().nth(number.checked_sub(1)?));
    let message = match (line, text) {
        (Some(line), Some(text)) if text.contains('\u{A0}') => words::no_break_space(line),
        (Some(line), _) => words::error_in_line(line),
        (None, _) => words::build_failed(),
    };
    Problem { details, ..Problem::new(&words::NOT_BUILT, message) }
}

/// For a source that builds without the call.
pub fn of_the_call(errors: &str) -> Problem {
    let error = first_error(errors);
    excuse::unfit_call(error.split_once(": ").map_or(error, |(_, after_the_place)| after_the_place))
}

pub fn lacks_a_main(errors: &str) -> bool {
    SIGNS_OF_NO_MAIN.iter().any(|sign| errors.contains(sign))
}

pub fn no_main() -> Problem {
    Problem {
        details: vec![words::try_a_call()],
        ..Problem::unreadable("no_entry_point", words::no_main())
    }
}

/// Or else the first that the compiler says.
fn first_error(errors: &str) -> &str {
    let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
    lines().find(|it| is_an_error(it)).or(lines().next()).unwrap_or_default()
}

fn is_an_error(line: &str) -> bool {
    SIGNS_OF_AN_ERROR.iter().any(|sign| line.contains(sign))
}
