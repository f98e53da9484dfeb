//! The command that a wrong guess was meant to be.

use std::path::Path;

use hanoi::text::escape;

use super::number;
use crate::output::names_a_source;

/// Words that people try, and what stands for each here. Nothing stands for some.
const GUESSES: [(&str, &str); 10] = [
    ("count", "--count"),
    ("trace", "--trace"),
    ("show", "--show"),
    ("svg", "--svg"),
    ("version", "--version"),
    ("watch", "--watch"),
    ("solve", ""),
    ("list", ""),
    ("-n", ""),
    ("--disks", ""),
];
const COMMANDS: [&str; 4] = ["check", "test", "play", "completions"];
const ONLY_IN_PLAY: [&str; 2] = ["--watch", "--speed"];
/// How alike a word must be to a command to pass for a slip of the fingers.
const LIKENESS: f64 = 0.8;

/// The arguments with every known slip mended, which may still be wrong.
pub fn mended(args: &[String]) -> Vec<String> {
    // There `--disks` is right, and any word may be a file.
    if args.iter().any(|arg| arg == "check" || arg == "test") {
        return args.to_vec();
    }
    // A folder may happen to be called `4` or `play`.
    let is_unexpected =
        |it: &&String| number::disks(it).is_err() && !COMMANDS.contains(&it.as_str());
    if let Some(command) =
        args.first().filter(is_unexpected).and_then(|it| command_for(Path::new(it)))
    {
        return [&[command.into()], args].concat();
    }
    let mut words = Vec::new();
    for (place, arg) in args.iter().enumerate() {
        let (word, value) = arg.split_once('=').unwrap_or((arg, ""));
        let is_like =
            |name: &&str| place == 0 && strsim::jaro(&arg.to_lowercase(), name) > LIKENESS;
        match GUESSES.iter().find(|(guess, _)| *guess == word) {
            Some((_, meant)) => words.extend([*meant, value].into_iter().filter(|w| !w.is_empty())),
            None => words.push(COMMANDS.into_iter().find(is_like).unwrap_or(arg)),
        }
    }
    if words.iter().any(|word| *word == "play" || ONLY_IN_PLAY.contains(word)) {
        words.retain(|word| *word != "play");
        words.insert(0, "play");
    }
    match words[..] {
        // The textbook's call.
        [disks, from, via, to] if !words.iter().any(|word| word.starts_with('-')) => {
            vec![disks.into(), "--names".into(), [from, via, to].join(",")]
        }
        _ => words.into_iter().map(String::from).collect(),
    }
}

/// The command that takes this `path`, if the argument is one. `4.5` and `5..12` are not.
fn command_for(path: &Path) -> Option<&'static str> {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    if names_a_source(path) || extension == "exe" || path.is_dir() {
        Some("test")
    } else if extension.starts_with(char::is_alphabetic) || path.is_file() {
        Some("check")
    } else {
        None
    }
}

/// A command line that cmd, PowerShell and sh all take as it stands.
pub fn typed(args: &[String]) -> String {
    let is_plain = |arg: &str| arg.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    let word = |arg: &String| {
        if is_plain(arg) { format!(" {arg}") } else { format!(" \"{}\"", escape(arg)) }
    };
    format!("hanoi{}", args.iter().map(word).collect::<String>())
}
