//! Finding a tool, and the environment that a learner's program gets.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::recipe::Step;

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
    NEEDED_BY_ALL.iter().chain(own).filter_map(|&name| Some((name, env::var_os(name)?))).collect()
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
pub fn located(name: &OsStr) -> Option<PathBuf> {
    which::which(name).ok()
}

/// The same for a command that the user typed. cmd looks in the current folder first, whereas
/// Windows itself would start the `hanoi.exe` that is running.
pub fn located_as_a_shell_would(name: &OsStr) -> Option<PathBuf> {
    let here = cfg!(windows).then(|| located(Path::new(".").join(name).as_os_str()));
    here.flatten().or_else(|| located(name))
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
