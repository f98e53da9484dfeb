//! Finding a tool and starting it, and the environment that a learner's program gets.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use super::recipe::Step;
use super::scratch::Scratch;
use crate::cause::{Cause, Problem};
use crate::decode;
use crate::tester::diagnose::excuse;
use crate::tester::run::{self, Console, Input, Limits, Ran};

/// What any program may need in order to start. A wider pattern would let tokens through.
const NEEDED_BY_ALL: [&str; 22] = [
    "PATH",
    "HOME",
    "USER",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "LD_LIBRARY_PATH",
    "DYLD_LIBRARY_PATH",
    "CONDA_PREFIX",
    "ASDF_DIR",
    "ASDF_DATA_DIR",
    "APPDATA",
    "COMSPEC",
    "HOMEDRIVE",
    "HOMEPATH",
    "LOCALAPPDATA",
    "PATHEXT",
    "PROGRAMFILES",
    "SYSTEMDRIVE",
    "SYSTEMROOT",
    "USERPROFILE",
    "WINDIR",
];

/// All the words that start a program.
pub type CommandLine = Vec<OsString>;

/// What is needed of this program's own environment, given a language's `own` variables.
pub fn environment(own: &[&'static str]) -> Vec<(&'static str, OsString)> {
    let passed_on =
        NEEDED_BY_ALL.iter().chain(own).filter_map(|&name| Some((name, env::var_os(name)?)));
    // pyenv takes its version from a file in the current folder, which the scratch folder would hide.
    let for_pyenv = env::current_dir().ok().filter(|_| own.contains(&"PYENV_ROOT"));
    passed_on.chain(for_pyenv.map(|here| ("PYENV_DIR", here.into()))).collect()
}

/// Each way to do a `step`, with `more` arguments after its own.
pub fn command_lines(step: &Step, more: &[OsString]) -> Vec<CommandLine> {
    let chosen = step.variable.and_then(env::var_os).map(|it| words_of(&it));
    let tools = match chosen.filter(|words| !words.is_empty()) {
        Some(words) => vec![words],
        None => step.tools.iter().map(|tool| vec![tool.into()]).collect(),
    };
    let arguments = step.arguments.iter().map(OsString::from).chain(more.iter().cloned());
    tools.into_iter().map(|tool| tool.into_iter().chain(arguments.clone()).collect()).collect()
}

/// The name and the version of the tool that does a `step`, in its own words. It is asked only once.
pub fn version(step: &Step) -> Option<Box<str>> {
    static KNOWN: Mutex<BTreeMap<&str, Option<Box<str>>>> = Mutex::new(BTreeMap::new());
    let ask = || {
        // Before Java 9, its tools know only the short form.
        let option = if step.tools[0].starts_with("java") { "-version" } else { "--version" };
        let lines = command_lines(&Step { arguments: &[], ..*step }, &[option.into()]);
        let ran = start(&lines, Input::NONE, super::LIMITS, None, |_| {}).ok()?;
        let said = decode::whole(ran.printed().ok()?).ok()? + &ran.errors;
        let line = said.lines().next()?.trim();
        let name = if line.starts_with('v') { step.tools[0] } else { "" };
        Some(format!("{name} {line}").trim_start().into())
    };
    KNOWN.lock().ok()?.entry(step.tools[0]).or_insert_with(ask).clone()
}

/// As make does, it takes `ccache gcc -O2`, with double quotes around a path that has spaces.
fn words_of(value: &OsStr) -> CommandLine {
    let Some(text) = value.to_str().filter(|_| !Path::new(value).is_file()) else {
        return vec![value.into()];
    };
    let words = |(at, part): (usize, &str)| match at % 2 {
        0 => part.split_whitespace().map(OsString::from).collect(),
        _ => vec![part.into()],
    };
    text.split('"').enumerate().flat_map(words).collect()
}

/// Where a tool is, seen from the user's folder and not from the one that it will run in.
fn located(name: &OsStr) -> Option<PathBuf> {
    which::which(name).ok()
}

/// The same for a command that the user typed. cmd looks in the current folder first, whereas
/// Windows itself would start the `hanoi.exe` that is running.
pub fn located_as_a_shell_would(name: &OsStr) -> Option<PathBuf> {
    let here = cfg!(windows).then(|| located(Path::new(".").join(name).as_os_str()));
    here.flatten().or_else(|| located(name))
}

/// Runs the first of the `lines` whose tool is installed, and is more than a stub.
pub fn start(
    lines: &[CommandLine],
    input: Input,
    limits: Limits,
    scratch: Option<&Scratch>,
    prepare: impl Fn(&mut Command),
) -> Result<Ran, Problem> {
    let name = |line: &CommandLine| line[0].to_string_lossy().into_owned();
    for line in lines {
        let is_a_file = Path::new(&line[0]).is_absolute() && Path::new(&line[0]).is_file();
        let found = if is_a_file { Some(line[0].clone().into()) } else { located(&line[0]) };
        let Some(tool) = found else { continue };
        let console =
            if is_a_file && scratch.is_some() { console_for(&tool) } else { Console::Shared };
        let mut command = Command::new(tool);
        command.args(&line[1..]);
        if let Some(scratch) = scratch {
            command.current_dir(&scratch.path);
        }
        prepare(&mut command);
        let ran = run::run(command, input, limits, console, scratch.map(|it| &*it.root));
        let mut ran = ran.map_err(|error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull,
            _ => Cause::CannotStart(name(line), error),
        })?;
        if !excuse::is_a_stub(&ran) {
            ran.errors = scratch.map_or(ran.errors.clone(), |it| it.with_own_names(&ran.errors));
            return Ok(ran);
        }
    }
    Err(Cause::MissingTool(lines.iter().map(name).collect()).into())
}

/// An executable that waits for a key has the name of a function for that among its imports.
fn console_for(executable: &Path) -> Console {
    let reads_keys = |bytes: Vec<u8>| {
        ["getch\0", "getche\0", "ReadConsoleInput"]
            .iter()
            .any(|it| memchr::memmem::find(&bytes, it.as_bytes()).is_some())
    };
    if cfg!(windows) && std::fs::read(executable).is_ok_and(reads_keys) {
        Console::None
    } else {
        Console::Hidden
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_a_path_whole() {
        let words = words_of(r#"ccache "C:\Dev Cpp\gcc.exe" -O2"#.as_ref());
        assert_eq!(words, ["ccache", r"C:\Dev Cpp\gcc.exe", "-O2"]);
    }
}
