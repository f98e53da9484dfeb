//! Which runs a program gets, and what they come to.
//!
//! An option that the user gives is a requirement. Where there is none, the program may choose, and
//! the outcome names its choice. What it says of itself (its size, its goal, its counts) is a
//! requirement too. A program that works by hand never fails through our way of running it.
//!
//! It takes three steps, none of which calls back into an earlier one:
//!
//! 1. [`observe`] runs the sizes, and reads each run once into a plain value.
//! 2. [`kind`] says from those values what kind of program this is.
//! 3. [`judge`] judges it as that kind.

mod call;
mod counts;
mod fix;
mod goal;
mod judge;
mod kind;
mod observe;
mod one_run;
mod own_size;
mod standing;
mod ways;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use encoding_rs::Encoding;
use hanoi::check::Checker;
use hanoi::puzzle::Disk;

use self::kind::Facts;
use super::build::{self, Program};
use super::source::{Outline, Submission};
use crate::args::terms::Terms;
use crate::cause::{Cause, Problem};
use crate::report::outcome::{Demand, Outcome, WayIn};

/// What the user has asked of every program.
#[derive(Clone)]
pub struct Requirements {
    pub sizes: RangeInclusive<Disk>,
    /// Whether those are the user's own, and not just the usual ones.
    pub states_the_sizes: bool,
    pub input: Option<String>,
    pub call: Option<String>,
    pub timeout: Duration,
    pub terms: Terms,
    pub checker: Checker,
    pub encoding: Option<&'static Encoding>,
    pub demand: Demand,
}

/// One program under test.
struct Examiner<'a> {
    requirements: &'a Requirements,
    program: Program,
    /// `None` for a command or an executable.
    submission: Option<&'a Submission>,
    /// `None` unless the source shows its recursion.
    outline: Option<Outline<'a>>,
}

impl<'a> Examiner<'a> {
    fn of(submission: &'a Submission, requirements: &'a Requirements) -> Result<Self, Problem> {
        let program = build::build(submission, requirements.call.as_deref())?;
        let outline = submission.outline();
        Ok(Examiner { requirements, program, submission: Some(submission), outline })
    }

    /// The size in its source, unless a call takes the place of that.
    fn written_size(&self) -> Option<Disk> {
        let outline = self.outline.as_ref().filter(|_| self.requirements.call.is_none())?;
        Some(outline.fixed_size()?.disks)
    }

    fn facts(&self) -> Facts {
        let outline = self.outline.as_ref();
        Facts {
            sizes: self.requirements.sizes.clone(),
            states_the_sizes: self.requirements.states_the_sizes,
            leaves_the_size_open: self.requirements.leaves_the_size_open(),
            is_given_a_call: self.requirements.call.is_some(),
            written_size: self.written_size(),
            asks_for_a_number: outline.is_some_and(Outline::asks_for_a_number),
            has_an_uncalled_function: outline.is_some_and(|it| !it.unmade_calls().is_empty()),
        }
    }
}

impl Requirements {
    /// How the size reaches a program, if an option says so.
    fn stated_way(&self) -> Option<WayIn> {
        match &self.call {
            // The callers take the size as their argument. A top level that asks gets no work to do.
            Some(_) => Some(WayIn { input: "0".into(), is_an_argument: true }),
            None => self.input.as_deref().map(WayIn::reading),
        }
    }

    /// Whether no option says anything of the size, or of how it is given.
    fn leaves_the_size_open(&self) -> bool {
        !self.states_the_sizes && self.input.is_none() && self.call.is_none()
    }
}

pub fn command(words: &[OsString], requirements: &Requirements) -> Outcome {
    of_a_program(Program::of_a_command(words).and_then(|it| without_a_source(it, requirements)))
}

/// For a source, a folder or an executable.
pub fn path(path: &Path, requirements: &Requirements) -> Outcome {
    of_a_program(match Submission::at(path) {
        Ok(Some(submission)) => Ok(source(path, &submission, requirements)),
        Ok(None) => executable(path, requirements),
        Err(problem) => Err(problem),
    })
}

fn source(path: &Path, submission: &Submission, requirements: &Requirements) -> Outcome {
    let outcome = call::unless_unfit(moves_of(submission, requirements), submission, requirements);
    let mut outcome = match call::if_it_is_only_a_function(&outcome, submission, requirements) {
        Some(by_our_call) => by_our_call,
        None => fix::with_a_fix(outcome, submission, requirements),
    };
    outcome.findings.entry =
        path.is_dir().then(|| submission.own_name(&submission.entry.path).into());
    outcome
}

fn executable(path: &Path, requirements: &Requirements) -> Result<Outcome, Problem> {
    let program = Program::of_an_executable(path)?;
    match requirements.call {
        Some(_) => Err(Cause::CallNeedsASource.into()),
        None => without_a_source(program, requirements),
    }
}

fn without_a_source(program: Program, requirements: &Requirements) -> Result<Outcome, Problem> {
    Examiner { requirements, program, submission: None, outline: None }.outcome()
}

/// What a source's runs come to, before anything is tried on it.
fn moves_of(submission: &Submission, requirements: &Requirements) -> Outcome {
    own_size::for_an_untestable_one(submission, requirements).unwrap_or_else(|| {
        of_a_program(Examiner::of(submission, requirements).and_then(|it| it.outcome()))
    })
}

fn of_a_program(examined: Result<Outcome, Problem>) -> Outcome {
    let mut outcome = examined.unwrap_or_else(Outcome::of_a_problem);
    outcome.is_of_a_program = true;
    outcome
}
