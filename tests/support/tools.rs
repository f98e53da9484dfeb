//! Which languages this machine can run. The tests ask the tools themselves, since the program's own
//! search for them is under test too.

use std::io::{self, Write};
use std::process::Command;
use std::sync::OnceLock;

/// Each extension, with the commands of which one has to answer.
const TOOLS: [(&str, &[&str]); 6] = [
    (".py", &["python3 -V", "python -V", "py -V"]),
    (".c", &["cc --version", "gcc --version", "clang --version"]),
    (".cpp", &["c++ --version", "g++ --version", "clang++ --version"]),
    (".java", &["javac -version"]),
    (".js", &["node --version"]),
    (".mjs", &["node --version"]),
];

/// If not, it says that the test of this `file` is skipped.
pub fn has_tools_for(file: &str) -> bool {
    static FOUND: [OnceLock<bool>; TOOLS.len()] = [const { OnceLock::new() }; TOOLS.len()];
    let Some(place) = TOOLS.iter().position(|(extension, _)| file.ends_with(extension)) else {
        return true;
    };
    let is_there = *FOUND[place].get_or_init(|| TOOLS[place].1.iter().any(|it| answers(it)));
    if !is_there {
        // Unlike `eprintln!`, this is shown for a test that passes.
        let line = format!("skipped {file}: its language's tools are not installed\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_there
}

fn answers(command: &str) -> bool {
    let (tool, flag) = command.split_once(' ').unwrap();
    Command::new(tool).arg(flag).output().is_ok_and(|it| it.status.success())
}
