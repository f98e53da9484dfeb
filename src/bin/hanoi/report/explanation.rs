//! A [`Problem`] in words. This is the only place where a cause gets any.

use std::env;

use hanoi::check::{Line, Question, QuestionKind, Unreadable};
use hanoi::text::{escape, quote};
use indicatif::HumanBytes;

use super::options;
use crate::args::number::MOST_TESTED;
use crate::cause::{Cause, Crash, Limit, OwnSize, Problem, Slip};
use crate::output::shown;
use crate::words;

/// In characters. A longer line of a tool's is a dump, and not a message.
const LONGEST_LINE: usize = 200;
/// A message names no more of a folder's sources.
const MOST_NAMED: usize = 5;
/// Windows ends a program that faults with a code from here on, which is known by its hexadecimal.
const FIRST_FAULT: u32 = 0xC000_0000;

/// One sentence for a spreadsheet, which quotes no line and gives no further advice.
pub fn in_brief(problem: &Problem) -> String {
    sentence(&problem.cause, |line| words::line_number(line.number))
}

/// The cause, and what to do about it.
pub fn in_full(problem: &Problem) -> String {
    let remedy = match &problem.cause {
        Cause::List(why) => words::remedy(why),
        Cause::NoProgram => Some(words::use_check_or_a_command()),
        _ => None,
    };
    let parts = [sentence(&problem.cause, words::quoted)].into_iter().chain(remedy);
    Vec::from_iter(parts).join(words::semicolon())
}

/// The lines under that: a beginner's slip, what the tool said, and what settles the matter.
pub fn details(Problem { cause, said, slip, working_call }: &Problem) -> Vec<String> {
    let mut lines = Vec::from_iter(slip.map(slip_in_words));
    lines.extend(said.iter().map(|line| of_a_tool(line)));
    lines.extend(advice(cause));
    lines.extend(
        working_call.as_ref().map(|call| words::try_this_call(&escape(&call.replace('"', "\\\"")))),
    );
    lines
}

/// A line of a tool's, set off from the report's own.
pub fn of_a_tool(line: &str) -> String {
    let start = String::from_iter(line.replace('\t', "  ").chars().take(LONGEST_LINE));
    format!("| {}", escape(&start))
}

/// A line in it is `quoted` in this way.
fn sentence(cause: &Cause, quoted: fn(&Line) -> String) -> String {
    match cause {
        Cause::List(why) => words::why_unreadable(why, quoted),
        Cause::BadRecord(line, error) => words::at_line(*line, &words::explain(error)),
        Cause::NoSize(line) => words::at_line(*line, &words::no_size()),
        Cause::BlankLine(line) => words::at_line(*line, &words::blank_line()),
        Cause::NoRecords => words::no_records(),

        Cause::NoProgram => words::no_program(),
        Cause::NoSources => words::no_sources(),
        Cause::TooManySources(most) => words::too_many_sources(*most),
        Cause::SeveralEntries(paths) => {
            let mut names = Vec::from_iter(paths.iter().take(MOST_NAMED).map(|it| shown(it)));
            names.extend((paths.len() > MOST_NAMED).then(|| "...".into()));
            words::several_entry_points(&names.join(words::either("、", ", ")))
        }
        Cause::NoMain => words::no_main(),
        Cause::CallNeedsASource => words::call_needs_a_source(),
        Cause::UnfitCall => words::unfit_call(),
        Cause::CallFailsAlone => words::call_fails_alone(),

        Cause::DiskFull => words::scratch_disk_is_full(&shown(&env::temp_dir())),
        Cause::MissingTool(names) | Cause::MissingCompiler(names) => {
            words::missing_tool(&escape(&names.join(words::either(" 或 ", " or "))))
        }
        Cause::CannotStart(name, error) => {
            words::cannot_start(&escape(name), &words::system_error(error))
        }
        Cause::BuildTookTooLong => words::build_took_too_long(),
        Cause::MissingLibrary(name) => words::missing_library(&escape(name)),
        Cause::OlderJava => words::java_is_older(),
        Cause::NewerSource => words::needs_a_newer_tool(),
        Cause::Python2 => words::needs_python_2(),
        Cause::NeedsAScreen => words::needs_a_screen(),
        Cause::OtherCompiler => words::needs_its_own_compiler(),

        Cause::NotBuilt(line) => line.map_or_else(words::build_failed, words::error_in_line),
        Cause::Crashed(crash) => crash_in_words(crash),
        Cause::Stopped(limit) => limit_in_words(*limit),
        Cause::TooSlow(time) => words::too_slow(time.as_secs_f64()),
        Cause::StoodStill => words::may_wait_for_a_key(),
        Cause::WantsInput => words::wants_more_input(),
        Cause::PrintsNothing => words::prints_nothing(),
        Cause::CallGivesNothing => words::call_gives_nothing(),
        Cause::PrintsNoMoves(_) => words::no_moves_in_the_output(),

        Cause::TooManyDisks(most) => words::starts_on_too_many(*most),
        Cause::TooFewDisks(disks) => words::too_few_to_tell(*disks),
        Cause::IgnoresInput(own) => own_size_in_words(own),
        Cause::WrongTotal { written, moves } => words::wrong_total(*written, *moves),
        Cause::WrongStep { line, written, due } => words::wrong_step(*line, *written, *due),
    }
}

fn advice(cause: &Cause) -> Vec<String> {
    vec![match cause {
        Cause::List(Unreadable::InDoubt(question)) => return answers(question),
        Cause::MissingCompiler(_) => words::get_a_compiler(),
        Cause::Crashed(Crash::StackOverflow) => words::check_the_base_case(),
        Cause::Crashed(Crash::BadAccess) => words::causes_of_a_bad_access(),
        Cause::Crashed(Crash::FormatWithoutAddress) => words::format_wants_an_address(),
        Cause::PrintsNoMoves(last) => words::last_printed(&quote(last)),
        Cause::IgnoresInput(OwnSize { asks: true, .. }) => words::pass_the_number_on(),
        Cause::IgnoresInput(OwnSize { disks: Some(disks), .. }) if *disks <= MOST_TESTED => {
            words::accept_its_size(*disks)
        }
        Cause::IgnoresInput(_) | Cause::TooManyDisks(_) | Cause::TooFewDisks(_) => {
            words::read_it_or_call()
        }
        _ => return Vec::new(),
    }]
}

/// What to do, for each answer to a question.
fn answers(Question { if_so, if_not, names, kind, .. }: &Question) -> Vec<String> {
    if *kind == QuestionKind::LaterAnswer {
        return vec![words::keep_one_answer()];
    }
    let step = |templates: &[_], without_any: fn() -> String| match templates {
        [] => without_any(),
        _ => words::pass_options(&options::for_reading(templates, names.as_ref())),
    };
    vec![
        words::if_so(&step(if_so, words::mend_the_line)),
        words::if_not(&step(if_not, words::remove_the_line)),
    ]
}

fn crash_in_words(crash: &Crash) -> String {
    match crash {
        Crash::StackOverflow => words::stack_overflow(),
        Crash::OutOfMemory => words::ran_out_of_memory(),
        Crash::BadAccess | Crash::FormatWithoutAddress => words::bad_memory_access(),
        Crash::Error(name) => words::ended_by(name),
        Crash::Signal(signal) => words::ended_by(&words::signal(*signal)),
        Crash::ExitCode(code @ FIRST_FAULT..) => {
            words::ended_by(&words::exit_code(&format!("{code:#X}")))
        }
        Crash::ExitCode(code) => words::ended_by(&words::exit_code(&code.to_string())),
    }
}

pub fn limit_in_words(limit: Limit) -> String {
    let size = |bytes| HumanBytes(bytes).to_string();
    match limit {
        Limit::Time(time) => words::out_of_time(time.as_secs_f64()),
        Limit::Memory(bytes) => words::too_much_memory(&size(bytes)),
        Limit::Output(bytes) => words::too_much_output(&size(bytes)),
        Limit::ErrorOutput(bytes) => words::too_many_errors(&size(bytes)),
        Limit::Files(bytes) => words::too_many_files(&size(bytes)),
    }
}

fn own_size_in_words(OwnSize { disks, asks, is_right, mistakes }: &OwnSize) -> String {
    let size = disks.map_or_else(words::a_larger_tower, words::so_many_disks);
    let always =
        if *asks { words::asks_and_always_moves(&size) } else { words::always_moves(&size) };
    let verdict = match (is_right, &mistakes[..]) {
        (None, _) => String::new(),
        (Some(true), _) => words::own_moves_are_right(),
        (Some(false), []) => words::own_moves_are_wrong(),
        (Some(false), parts) => {
            words::own_moves_are_wrong() + &words::look_at(&words::parts(parts))
        }
    };
    always + &verdict
}

pub fn slip_in_words(slip: Slip) -> String {
    match slip {
        Slip::FullWidthPunctuation => words::full_width_punctuation(),
        Slip::NoBreakSpace => words::no_break_space(),
        Slip::PastedLineNumbers => words::pasted_line_numbers(),
        Slip::InputWithoutInt => words::input_without_int(),
        Slip::MissingGlobal => words::missing_global(),
        Slip::AssignmentInACondition => words::assignment_in_a_condition(),
    }
}
