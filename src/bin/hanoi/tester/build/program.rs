//! A program that is ready to run: what was handed in, built in a scratch folder, or a command.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path};

use hanoi::puzzle::Disk;

use super::ONE_LOCALE;
use super::recipe::Recipe;
use super::scratch::Scratch;
use super::tool::{self, CommandLine};
use crate::cause::{Cause, Problem};
use crate::tester::run::{Input, Limits, Ran};
use crate::tester::source::Language;

/// How a script and the executables of Linux, Windows and macOS begin. The system would hand any
/// other file to a shell.
const EXECUTABLES: [&[u8]; 5] =
    [b"#!", b"\x7FELF", b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
/// Where a caller leaves the items that its call has returned.
const RETURNED: &str = "returned.txt";

pub struct Program {
    /// Each way to start it. The first whose tool is installed is taken.
    pub(super) command_lines: Vec<CommandLine>,
    pub(super) surroundings: Surroundings,
    /// What its compiler had to say.
    pub warnings: String,
}

pub(super) enum Surroundings {
    /// The user's own folder and environment, for a command. It may have a file to keep somewhere.
    Unchanged { _kept: Option<Scratch> },
    /// An executable has no recipe.
    Scratch(Scratch, Option<&'static Recipe>),
}

/// What one run is given.
pub struct Invocation {
    /// In a command, this stands for `{n}`.
    pub disks: Disk,
    pub is_an_argument: bool,
    pub input: String,
    pub keeps_its_input_open: bool,
    pub limits: Limits,
    /// Whether it has to show each move at once, which makes a long list slow.
    pub is_unbuffered: bool,
}

impl Program {
    pub fn of_a_command(words: &[OsString]) -> Result<Program, Problem> {
        let (mut words, mut kept) = (words.to_vec(), None);
        if Path::new(&words[0]).file_stem().is_some_and(|it| it == "node" || it == "nodejs") {
            let scratch = kept.insert(Scratch::new(Path::new(""), Path::new(""))?);
            words.splice(1..1, with_blocking_output(scratch)?);
        }
        if let Some(found) = tool::located_as_a_shell_would(&words[0]) {
            words[0] = found.into();
        }
        let surroundings = Surroundings::Unchanged { _kept: kept };
        Ok(Program { command_lines: vec![words], surroundings, warnings: String::new() })
    }

    pub fn of_an_executable(path: &Path) -> Result<Program, Problem> {
        let (path, mut start) = (path::absolute(path)?, Vec::new());
        File::open(&path)?.take(4).read_to_end(&mut start)?;
        if !EXECUTABLES.iter().any(|it| start.starts_with(it)) {
            return Err(Cause::NoProgram.into());
        }
        let scratch = Scratch::new(path.parent().unwrap_or(&path), Path::new(""))?;
        let surroundings = Surroundings::Scratch(scratch, None);
        Ok(Program {
            command_lines: vec![vec![path.into()]],
            surroundings,
            warnings: String::new(),
        })
    }

    /// A command's arguments are the user's to choose.
    pub fn is_a_command(&self) -> bool {
        matches!(self.surroundings, Surroundings::Unchanged { .. })
    }

    /// The name and the version of the tool that runs it, if it is a script.
    pub fn interpreter(&self) -> Option<Box<str>> {
        let Surroundings::Scratch(_, Some(Recipe { build: None, start, .. })) = &self.surroundings
        else {
            return None;
        };
        tool::version(start.as_ref()?)
    }

    pub fn run(&self, invocation: &Invocation) -> Result<Ran, Problem> {
        let Invocation { disks, limits, .. } = invocation;
        let input = Input { text: &invocation.input, stays_open: invocation.keeps_its_input_open };
        let fill = |word: &OsString| match word.to_str().filter(|_| self.is_a_command()) {
            Some(text) => text.replace("{n}", &disks.to_string()).into(),
            None => word.clone(),
        };
        let argument = invocation.is_an_argument.then(|| disks.to_string().into());
        let filled = |line: &CommandLine| line.iter().map(fill).chain(argument.clone()).collect();
        let lines = Vec::from_iter(self.command_lines.iter().map(filled));
        let Surroundings::Scratch(scratch, recipe) = &self.surroundings else {
            return tool::start(&lines, input, *limits, None, |_| {});
        };
        // What one run leaves behind must not meet the next.
        let scratch = &scratch.fresh_copy()?;
        let mut ran = tool::start(&lines, input, *limits, Some(scratch), |command| {
            command.env_clear().envs(tool::environment(recipe.map_or(&[], |it| it.variables)));
            command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &scratch.path)));
            // Java finds a class with a Chinese name only in a locale that has UTF-8.
            if recipe.is_some_and(|it| it.language == Language::Java) {
                command.envs(ONE_LOCALE);
            }
            if invocation.is_unbuffered {
                command.env("PYTHONUNBUFFERED", "1").env("HANOI_UNBUFFERED", "1");
            }
        })?;
        let returned = scratch.path.join(RETURNED);
        if returned.is_file() {
            ran.if_silent_take(File::open(&returned)?)?;
        }
        Ok(ran)
    }
}

/// The options that keep Node from losing its last output at `process.exit()`.
pub(super) fn with_blocking_output(scratch: &Scratch) -> io::Result<[OsString; 2]> {
    const NAME: &str = "hanoi_blocking.cjs";
    scratch.write(NAME, include_str!("callers/blocking.cjs"))?;
    Ok(["--require".into(), scratch.path.join(NAME).into()])
}
