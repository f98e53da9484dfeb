//! What comes out of a program's pipe, kept in a file, where it costs no memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use memchr::memmem;

use crate::decode;

/// In bytes: so much is kept of each end of the error output.
const ERRORS_KEPT: u64 = 4 << 10;
/// In bytes: more than any program's buffer, which it empties only after its last pause.
const END_OF_THE_OUTPUT: u64 = 64 << 10;
/// A pipe ends with its program, unless a process has left the family and holds it open.
const LAST_OUTPUT: Duration = Duration::from_secs(2);
/// What `pause` writes on Windows. It lands in the middle of any line, and is in the system's encoding
/// whatever the program's own is. So it has to go before the output is decoded.
const PAUSES: [&str; 2] = ["Press any key to continue", "请按任意键继续"];

pub struct Capture {
    file: File,
    pub limit: u64,
    copying: Receiver<io::Result<Pipe>>,
    /// The pipe, once it has ended or met the limit. If it were closed, its writer would crash.
    ended: Option<Pipe>,
}

type Pipe = Box<dyn Read + Send>;

impl Capture {
    pub fn of(pipe: Option<impl Read + Send + 'static>, limit: u64) -> io::Result<Capture> {
        let (mut pipe, file) = (pipe.expect("the stream was piped"), tempfile::tempfile()?);
        let (mut copy, (sender, copying)) = (file.try_clone()?, channel());
        thread::spawn(move || {
            let copied = io::copy(&mut pipe.by_ref().take(limit + 1), &mut copy);
            let _ = sender.send(copied.map(|_| Box::new(pipe) as Pipe));
        });
        Ok(Capture { file, limit, copying, ended: None })
    }

    pub fn length(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    /// It fails if the output could not be kept, as on a full disk.
    pub fn overflows(&mut self) -> io::Result<bool> {
        self.wait(Duration::ZERO)?;
        Ok(self.length()? > self.limit)
    }

    pub fn wait_for_the_end(&mut self) -> io::Result<()> {
        self.wait(LAST_OUTPUT)
    }

    fn wait(&mut self, longest: Duration) -> io::Result<()> {
        if self.ended.is_none() {
            self.ended = self.copying.recv_timeout(longest).ok().transpose()?;
        }
        Ok(())
    }

    /// The output without the lines of `pause`, and without the half line at which it `was_stopped`.
    pub fn into_output(mut self, was_stopped: bool) -> io::Result<File> {
        let start = self.length()?.saturating_sub(END_OF_THE_OUTPUT);
        let mut end = self.bytes(start, END_OF_THE_OUTPUT)?;
        let length = end.len();
        for pause in PAUSES.map(|it| encoding_rs::GBK.encode(it).0) {
            while let Some(at) = memmem::rfind(&end, &pause) {
                let after = &end[at + pause.len()..];
                let dots = after.iter().take_while(|it| b". ".contains(it)).count();
                let line_break = if after[dots..].starts_with(b"\r\n") { 2 } else { 0 };
                end.drain(at..at + pause.len() + dots + line_break);
            }
        }
        if let Some(at) = memchr::memrchr(b'\n', &end).filter(|_| was_stopped) {
            end.truncate(at + 1);
        }
        if end.len() < length {
            self.file.set_len(start)?;
            self.file.seek(SeekFrom::Start(start))?;
            self.file.write_all(&end)?;
        }
        Ok(self.file)
    }

    /// The start and the end of the error output, in whole lines.
    pub fn into_messages(mut self) -> io::Result<String> {
        let length = self.length()?;
        if length <= 2 * ERRORS_KEPT {
            return decode::messages(&self.bytes(0, length)?);
        }
        let (start, end) =
            (self.bytes(0, ERRORS_KEPT)?, self.bytes(length - ERRORS_KEPT, ERRORS_KEPT)?);
        let start = &start[..memchr::memrchr(b'\n', &start).map_or(0, |at| at + 1)];
        let end = &end[memchr::memchr(b'\n', &end).map_or(0, |at| at + 1)..];
        decode::messages(&[start, end].concat())
    }

    fn bytes(&mut self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.seek(SeekFrom::Start(start))?;
        Read::by_ref(&mut self.file).take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
