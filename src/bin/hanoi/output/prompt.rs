//! Notes and questions on stderr, and the answers from stdin.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hanoi::text::{fold, quote};

use crate::words;

/// Longer than any answer, so that a stream without a newline is refused and not stored.
const LONGEST_ANSWER: u64 = 16 << 10;

/// A program that sends nothing more down a pipe for so long is waiting for its answer.
const PAUSE_OF_A_CALLER: Duration = Duration::from_millis(250);

/// Says something on stderr. If that fails, there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

pub fn someone_is_there() -> bool {
    io::stdin().is_terminal() && io::stderr().is_terminal()
}

/// Asks for the disks at a terminal until `parse` takes the answer; from a pipe it reads one line
/// unasked. `None` means that the user left.
pub fn number<T>(parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    if !io::stdin().is_terminal() {
        let line = read_line()?.with_context(words::no_number_piped)?;
        let number = parse(&line)?;
        if let Some(more) = further_answer() {
            bail!(words::more_than_one_answer(&quote(&more)));
        }
        return Ok(Some(number));
    }
    while let Some(answer) = ask(&words::ask_disks())? {
        match parse(&answer) {
            Ok(number) => return Ok(Some(number)),
            Err(_) if answer.is_empty() => {}
            Err(_) if matches!(&*fold(&answer).to_lowercase(), "q" | "quit" | "exit" | "退出") => {
                break;
            }
            Err(why) => note(why),
        }
    }
    Ok(None)
}

/// The next line of a pipe that is not blank. An editor's console keeps its pipe open, and so must
/// not be waited for.
fn further_answer() -> Option<String> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut lines = std::iter::from_fn(|| read_line().ok()?);
        sender.send(lines.find(|line| !line.is_empty()))
    });
    receiver.recv_timeout(PAUSE_OF_A_CALLER).ok()?
}

pub fn confirm(question: &str) -> Result<bool> {
    let answer = ask(question)?.unwrap_or_default();
    Ok(matches!(&*fold(&answer).trim().to_lowercase(), "y" | "yes" | "是"))
}

fn ask(question: &str) -> Result<Option<String>> {
    write!(io::stderr(), "{question}")?;
    let answer = read_line()?;
    if answer.is_none() {
        // Ctrl-D leaves the cursor after the question.
        note("");
    }
    Ok(answer)
}

fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(LONGEST_ANSWER);
    input.read_until(b'\n', &mut line).with_context(words::cannot_read_input)?;
    ensure!(input.limit() > 0, words::answer_too_long());
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}
