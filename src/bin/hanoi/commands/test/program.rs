//! A program that is ready to run: a file built in a scratch folder, or a command as it was given.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use hanoi::puzzle::Disk;
use hanoi::text::escape;
use tempfile::TempDir;

use super::process::{self, Ending, Limits, Ran};
use super::recipe::{self, RECIPES, Step};
use super::{ending, java};
use crate::commands::decode;
use crate::output::signals::Temporary;
use crate::report::outcome::Problem;
use crate::words;

/// Ample for a slow laptop's C++ compiler with a class's worth of others beside it.
const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), output: 4 << 20 };
/// In bytes: far more than any solution's source.
const LONGEST_SOURCE: u64 = 16 << 20;
/// How a script and the executables of Linux, Windows and macOS begin. The system would hand any
/// other file to a shell.
const EXECUTABLES: [&[u8]; 5] =
    [b"#!", b"\x7FELF", b"MZ", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];
/// What a source is called in the scratch folder. No tool takes that for an option, or trips over it.
const COPY: &str = "program";

pub struct Program {
    /// Each way to start it, as all its words. The first whose tool is installed is taken.
    commands: Vec<Vec<OsString>>,
    /// A command runs where the user is, and has none.
    scratch: Option<Scratch>,
}

struct Scratch {
    path: PathBuf,
    /// The source's name here, and its own.
    names: [String; 2],
    _folder: Temporary<TempDir>,
}

impl Program {
    pub fn of_a_command(words: &[OsString]) -> Program {
        Program { commands: vec![words.to_vec()], scratch: None }
    }

    pub fn build(file: &Path) -> Result<Program, Problem> {
        let own_name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let file = path::absolute(file)?;
        let mut content = Vec::new();
        File::open(&file)?.take(LONGEST_SOURCE).read_to_end(&mut content)?;
        let _folder = Temporary::new(|| tempfile::Builder::new().prefix("hanoi-test-").tempdir())?;
        let path = _folder.with(|folder| path::absolute(folder.path()))?;

        let Some((recipe, extension)) = recipe::of(&file) else {
            if !EXECUTABLES.iter().any(|start| content.starts_with(start)) {
                let known =
                    Vec::from_iter(RECIPES.iter().map(|it| format!(".{}", it.extensions[0])));
                return Err(Problem::unreadable("cannot_run", words::no_recipe(&known.join(" "))));
            }
            let scratch = Scratch { path, names: [own_name.clone(), own_name], _folder };
            return Ok(Program { commands: vec![vec![file.into()]], scratch: Some(scratch) });
        };

        let mut stem = COPY.to_owned();
        if extension == "java" {
            // javac takes one encoding, where the other tools take what they find.
            let source = decode::whole(&content[..])?;
            stem = java::public_class(&source).unwrap_or(COPY).into();
            content = source.into();
        }
        let source = format!("{stem}.{extension}");
        _folder.with(|_| fs::write(path.join(&source), content))?;
        let executable = path.join(COPY).with_extension(std::env::consts::EXE_EXTENSION);
        let commands = |step: &Step, main: &OsStr| {
            let fill = |&argument: &&str| match argument {
                "{source}" => OsString::from(&source),
                "{folder}" => file.parent().unwrap_or(&file).into(),
                "{main}" => main.into(),
                other => other.into(),
            };
            let arguments = Vec::from_iter(step.arguments.iter().map(fill));
            Vec::from_iter(step.tools().into_iter().map(|tool| [tool, arguments.clone()].concat()))
        };

        let scratch = Scratch { path: path.clone(), names: [source.clone(), own_name], _folder };
        let mut program = Program { commands: Vec::new(), scratch: Some(scratch) };
        if let Some(build) = &recipe.build {
            program.commands = commands(build, executable.file_name().unwrap_or_default());
            program.compile()?;
        }
        program.commands = match &recipe.start {
            Some(start) => commands(start, java::main_class(&path, &stem).as_ref()),
            None => vec![vec![executable.into()]],
        };
        Ok(program)
    }

    fn compile(&self) -> Result<(), Problem> {
        let (ran, tool) = (self.run(None, "", BUILD_LIMITS)?, self.tool());
        let message = match ran.ending {
            Ending::Exited(status) if status.success() => return Ok(()),
            Ending::OutOfTime => words::build_took_too_long(&tool),
            _ => ending::first_error(&ran.errors).unwrap_or_else(|| words::build_failed(&tool)),
        };
        Err(Problem::new(&words::NOT_BUILT, message))
    }

    /// In a command, `{n}` stands for the number of `disks`.
    pub fn run(&self, disks: Option<Disk>, input: &str, limits: Limits) -> Result<Ran, Problem> {
        let fill = |word: &OsString| match (word.to_str(), disks.filter(|_| self.scratch.is_none()))
        {
            (Some(text), Some(disks)) => text.replace("{n}", &disks.to_string()).into(),
            _ => word.clone(),
        };
        for words in &self.commands {
            let mut command = Command::new(fill(&words[0]));
            command.args(words[1..].iter().map(fill));
            if let Some(Scratch { path, .. }) = &self.scratch {
                // A compiler that is stopped leaves its own scratch files too.
                command.current_dir(path).env("TMPDIR", path);
            }
            match process::run(command, input, limits) {
                Ok(mut ran) => {
                    ran.errors = self.with_own_name(&ran.errors);
                    return Ok(ran);
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => {
                    let why = words::cannot_start(&self.tool(), &words::system_error(&error));
                    return Err(Problem::unreadable("cannot_run", why));
                }
            }
        }
        Err(Problem::unreadable("cannot_run", words::missing_tool(&self.tool())))
    }

    fn tool(&self) -> String {
        escape(&self.commands[0][0].to_string_lossy())
    }

    /// A tool's message, with the file's own name for that of its copy.
    fn with_own_name(&self, message: &str) -> String {
        let Some(Scratch { path, names: [copy, own], .. }) = &self.scratch else {
            return message.into();
        };
        message.replace(&*path.join("").to_string_lossy(), "").replace(copy, own)
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        Problem::unreadable("cannot_run", words::system_error(&error))
    }
}
