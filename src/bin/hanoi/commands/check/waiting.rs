//! A program that asks for its number of disks sends the question down the pipe, where nobody sees
//! it. Without a word from here, both programs look hung.

use std::io::{self, Read};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use crate::output::prompt::note;
use crate::words;

/// Longer than an interpreter takes to start.
const PATIENCE: Duration = Duration::from_secs(2);
/// In bytes: enough for a banner and a question.
const LONGEST_PROMPT: usize = 1 << 10;
/// A title and a question. Three whole lines may be the moves for two disks.
const MOST_LINES_IN_A_PROMPT: usize = 2;

/// What a program has sent so far.
#[derive(Clone, Copy, PartialEq)]
enum Sent {
    AtMostAPrompt,
    More,
}

/// A pipe that says once if it has been silent for too long.
pub struct Watched<R> {
    pipe: R,
    start: Vec<u8>,
    /// Dropping it ends the watch.
    watcher: Option<Sender<Sent>>,
}

impl<R> Watched<R> {
    pub fn new(pipe: R) -> Watched<R> {
        let (watcher, news) = channel();
        thread::spawn(move || {
            let mut sent = Sent::AtMostAPrompt;
            loop {
                match news.recv_timeout(PATIENCE) {
                    Ok(now) => sent = now,
                    Err(RecvTimeoutError::Timeout) if sent == Sent::More => {}
                    Err(RecvTimeoutError::Timeout) => return note(words::may_be_waiting()),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Watched { pipe, start: Vec::new(), watcher: Some(watcher) }
    }

    fn sent(&self) -> Sent {
        let lines = self.start.iter().filter(|&&byte| byte == b'\n').count();
        let is_a_list = lines > MOST_LINES_IN_A_PROMPT && self.start.ends_with(b"\n");
        if is_a_list { Sent::More } else { Sent::AtMostAPrompt }
    }
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.pipe.read(buffer)?;
        self.watcher.take_if(|_| length == 0 || self.start.len() + length > LONGEST_PROMPT);
        if let Some(watcher) = &self.watcher {
            self.start.extend(&buffer[..length]);
            // Once the watcher has spoken, it listens no more.
            let _ = watcher.send(self.sent());
        }
        Ok(length)
    }
}
