//! A program that is ready to run: what was handed in, built in a scratch folder, or a command.

mod build;
mod failed_build;
mod java;
pub mod recipe;
mod scratch;
mod source;
mod submission;
mod tool;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};
use std::process::Command;

use hanoi::puzzle::Disk;
use hanoi::text::escape;

use self::recipe::Recipe;
use self::scratch::Scratch;
use self::submission::Submission;
use self::tool::CommandLine;
use super::run::{self, Console, Limits, Ran, excuse};
use crate::report::outcome::Problem;
use crate::words;

/// How a script and the executables of Linux, Windows and macOS begin. The system would hand any
/// other file to a shell.
const EXECUTABLES: [&[u8]; 5] =
    [b"#!", b"\x7FELF", b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
/// Where a caller leaves the items that its call has returned.
const RETURNED: &str = "returned.txt";

pub struct Program {
    /// Each way to start it. The first whose tool is installed is taken.
    command_lines: Vec<CommandLine>,
    surroundings: Surroundings,
    /// What its compiler had to say.
    pub warnings: String,
}

enum Surroundings {
    /// The user's own folder and environment, for a command.
    Unchanged,
    /// An executable has no recipe.
    Scratch(Scratch, Option<&'static Recipe>),
}

/// What one run is given.
pub struct Invocation {
    /// In a command, this stands for `{n}`.
    pub disks: Disk,
    pub is_an_argument: bool,
    pub input: String,
    pub limits: Limits,
    /// Whether it has to show each move at once, which makes a long list slow.
    pub is_unbuffered: bool,
}

impl Program {
    pub fn of_a_command(words: &[OsString]) -> Program {
        let mut words = words.to_vec();
        if let Some(found) = tool::located_as_a_shell_would(&words[0]) {
            words[0] = found.into();
        }
        Program {
            command_lines: vec![words],
            surroundings: Surroundings::Unchanged,
            warnings: String::new(),
        }
    }

    /// Of a file or a folder. With a `call`, it makes only that.
    pub fn build(path: &Path, call: Option<&str>) -> Result<Program, Problem> {
        let path = path::absolute(path)?;
        if path.is_dir() {
            return build::build(&Submission::of_a_folder(&path)?, call);
        } else if let Some(recipe) = recipe::of(&path) {
            return build::build(&Submission::of_a_file(&path, recipe)?, call);
        }
        let mut start = Vec::new();
        File::open(&path)?.take(4).read_to_end(&mut start)?;
        if !EXECUTABLES.iter().any(|it| start.starts_with(it)) {
            return Err(Problem::unreadable("cannot_run", words::no_recipe(&recipe::extensions())));
        } else if call.is_some() {
            return Err(Problem::unreadable("unfit_call", words::call_needs_a_source()));
        }
        let surroundings =
            Surroundings::Scratch(Scratch::new(path.parent().unwrap_or(&path))?, None);
        Ok(Program {
            command_lines: vec![vec![path.into()]],
            surroundings,
            warnings: String::new(),
        })
    }

    /// A command's arguments are the user's to choose.
    pub fn is_a_command(&self) -> bool {
        matches!(self.surroundings, Surroundings::Unchanged)
    }

    pub fn is_from_a_source(&self) -> bool {
        matches!(self.surroundings, Surroundings::Scratch(_, Some(_)))
    }

    pub fn run(&self, invocation: &Invocation) -> Result<Ran, Problem> {
        let Invocation { disks, input, limits, .. } = invocation;
        let fill = |word: &OsString| match word.to_str().filter(|_| self.is_a_command()) {
            Some(text) => text.replace("{n}", &disks.to_string()).into(),
            None => word.clone(),
        };
        let argument = invocation.is_an_argument.then(|| disks.to_string().into());
        let filled = |line: &CommandLine| line.iter().map(fill).chain(argument.clone()).collect();
        let lines = Vec::from_iter(self.command_lines.iter().map(filled));
        let Surroundings::Scratch(scratch, recipe) = &self.surroundings else {
            return start(&lines, input, *limits, None, |_| {});
        };
        let mut ran = start(&lines, input, *limits, Some(scratch), |command| {
            command.env_clear().envs(tool::environment(recipe.map_or(&[], |it| it.variables)));
            command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &scratch.path)));
            if invocation.is_unbuffered {
                command.env("PYTHONUNBUFFERED", "1").env("HANOI_UNBUFFERED", "1");
            }
        })?;
        let returned = scratch.path.join(RETURNED);
        if returned.is_file() {
            ran.if_silent_take(File::open(&returned)?)?;
            fs::remove_file(returned)?;
        }
        Ok(ran)
    }
}

/// Runs the first of the `lines` whose tool is installed, and is more than a stub.
fn start(
    lines: &[CommandLine],
    input: &str,
    limits: Limits,
    scratch: Option<&Scratch>,
    prepare: impl Fn(&mut Command),
) -> Result<Ran, Problem> {
    let name = |line: &CommandLine| escape(&line[0].to_string_lossy());
    for line in lines {
        let is_a_file = Path::new(&line[0]).is_absolute() && Path::new(&line[0]).is_file();
        let found = if is_a_file { Some(line[0].clone().into()) } else { tool::located(&line[0]) };
        let Some(tool) = found else { continue };
        let mut command = Command::new(tool);
        command.args(&line[1..]);
        if let Some(scratch) = scratch {
            command.current_dir(&scratch.path);
        }
        prepare(&mut command);
        let console = if is_a_file && scratch.is_some() { Console::None } else { Console::Shared };
        let mut ran = run::run(command, input, limits, console).map_err(|error| {
            Problem::unreadable(
                "cannot_run",
                words::cannot_start(&name(line), &words::system_error(&error)),
            )
        })?;
        if !excuse::is_a_stub(&ran) {
            ran.errors = scratch.map_or(ran.errors.clone(), |it| it.with_own_names(&ran.errors));
            return Ok(ran);
        }
    }
    let names = Vec::from_iter(lines.iter().map(name)).join(words::either(" 或 ", " or "));
    Err(Problem::unreadable("missing_tool", words::missing_tool(&names)))
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        Problem::unreadable("cannot_read", words::system_error(&error))
    }
}
