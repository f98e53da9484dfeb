//! From a submission to a program that is ready to run. Nothing here knows of verdicts.

mod java;
mod native;
mod program;
mod recipe;
mod scratch;
mod tool;

use std::ffi::OsString;
use std::time::Duration;

use self::program::Surroundings;
pub use self::program::{Invocation, Program};
use self::recipe::{Recipe, Step};
use self::scratch::Scratch;
use super::diagnose::compiler;
use super::run::{Ending, Input, Limits, Ran};
use super::source::{Language, Submission};
use crate::cause::{Cause, Limit, Problem};

/// Ample for a slow laptop's C++ compiler with a class's worth of others beside it.
const LIMITS: Limits =
    Limits { time: Duration::from_secs(120), output: 4 << 20, memory: 4 << 30, files: 1 << 30 };
/// What the callers have in place of `{n}`, so that one build serves every size.
const SIZE_IN_A_CALL: &str = "hanoi_disks";
/// The name of what is built, where the source gives it none.
const EXECUTABLE: &str = "program";
/// Messages in English, so that they can be understood, and file names in UTF-8, for Java's classes.
const ONE_LOCALE: [(&str, &str); 2] = [("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en")];

struct Builder<'a> {
    submission: &'a Submission,
    recipe: &'static Recipe,
    scratch: Scratch,
}

/// Whether a build has the lenient flags, the stand-ins and the neighbouring sources.
#[derive(Clone, Copy, PartialEq)]
enum Help {
    Given,
    Withheld,
    WithTheNewestStandard,
}

/// A compiler's warnings if it succeeded, and its errors if not.
type Compiled = Result<String, String>;

/// With a `call`, the program makes only that.
pub fn build(submission: &Submission, call: Option<&str>) -> Result<Program, Problem> {
    let recipe = recipe::of(submission.entry.language);
    let mut builder =
        Builder { submission, recipe, scratch: Scratch::for_a_submission(submission)? };
    let call = call.map(|it| it.replace("{n}", SIZE_IN_A_CALL));
    let warnings = match &recipe.build {
        Some(step) => builder.compile_somehow(step, call.as_deref())?,
        None => String::new(),
    };
    let started = match submission.entry.language {
        Language::C | Language::Cpp => vec![builder.executable().into()],
        Language::Java => builder.class_to_start(call.is_some())?,
        Language::Python | Language::JavaScript => builder.script_to_start(call.as_deref())?,
    };
    let command_lines = match &recipe.start {
        Some(step) => tool::command_lines(step, &started),
        None => vec![started],
    };
    let surroundings = Surroundings::Scratch(builder.scratch, Some(recipe));
    Ok(Program { command_lines, surroundings, warnings })
}

impl Builder<'_> {
    /// Neither a stand-in nor a neighbour may fail a source that builds without them.
    fn compile_somehow(&mut self, step: &Step, call: Option<&str>) -> Result<String, Problem> {
        let errors = match self.compile(step, call, Help::Given)? {
            Ok(warnings) => return Ok(warnings),
            Err(errors) => errors,
        };
        let Submission { companions, entry, is_changed, .. } = self.submission;
        let had_help = entry.language != Language::Java || !companions.is_empty();
        if had_help && let Ok(warnings) = self.compile(step, call, Help::Withheld)? {
            return Ok(warnings);
        }
        // A compiler's own standard may be as old as C++14.
        if entry.language == Language::Cpp
            && !compiler::lacks_a_main(&errors)
            && let Ok(warnings) = self.compile(step, call, Help::WithTheNewestStandard)?
        {
            return Ok(warnings);
        }
        let is_sound = |it: Compiled| it.err().is_none_or(|errors| compiler::lacks_a_main(&errors));
        if call.is_some() && !is_changed && is_sound(self.compile(step, None, Help::Given)?) {
            return Err(compiler::of_the_call(&errors));
        }
        let problem = compiler::explained(&errors, self.submission);
        let is_the_learners = problem.cause.reason().is_none();
        Err(Problem { tool: is_the_learners.then(|| tool::version(step)).flatten(), ..problem })
    }

    fn compile(
        &mut self,
        step: &Step,
        call: Option<&str>,
        help: Help,
    ) -> Result<Compiled, Problem> {
        let mut sources = self.submission.sources();
        if help == Help::Withheld {
            sources.truncate(1);
        }
        let arguments = match self.submission.entry.language {
            Language::Java => self.java_arguments(&sources, call)?,
            _ => self.native_arguments(step, &sources, call, help)?,
        };
        let ran = self.run_the_compiler(step, &arguments)?;
        match ran.ending {
            _ if ran.has_succeeded() => Ok(Ok(ran.errors)),
            Ending::Stopped(Limit::Time(_)) => Err(Cause::BuildTookTooLong.into()),
            _ => Ok(Err(ran.errors)),
        }
    }

    fn run_the_compiler(&self, step: &Step, arguments: &[OsString]) -> Result<Ran, Problem> {
        let lines = tool::command_lines(step, arguments);
        let ran = tool::start(&lines, Input::NONE, LIMITS, Some(&self.scratch), |command| {
            // A compiler that is stopped leaves its own scratch files too.
            command.env("TMPDIR", &self.scratch.path).envs(ONE_LOCALE);
        });
        ran.map_err(|problem| match problem.cause {
            Cause::MissingTool(names) if self.recipe.start.is_none() => {
                Cause::MissingCompiler(names).into()
            }
            _ => problem,
        })
    }

    /// A script runs where it lies, unless it was changed.
    fn script_to_start(&self, call: Option<&str>) -> Result<Vec<OsString>, Problem> {
        let Builder { submission, recipe, scratch } = self;
        let mut words = Vec::new();
        if submission.entry.language == Language::JavaScript {
            words.extend(program::with_blocking_output(scratch)?);
        }
        if let Some(call) = call {
            let (name, text) = recipe.caller;
            scratch.write(name, text)?;
            scratch.write("call.txt", call)?;
            words.push(name.into());
        }
        let script = match submission.is_changed {
            true => scratch.copy_the_scripts(submission)?,
            false => submission.entry.path.clone(),
        };
        words.push(script.into());
        Ok(words)
    }
}
