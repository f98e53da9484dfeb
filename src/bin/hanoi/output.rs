//! Where results go, and the guards that keep them from filling a disk or flooding a terminal.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi::text::escape;
use indicatif::HumanBytes;
use num_bigint::BigUint;

use crate::duration::Rounded;
use crate::words::Lang;
use crate::{platform, prompt, style};

const LINES_UNASKED: u32 = 100_000;
const WAYS_OUT: &str = "use --count for the totals, --step for a part, or --force to go ahead";

/// Says something on stderr. If that fails, there is nowhere left to say so.
pub fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// `-o` and `--force`.
pub struct Destination {
    pub path: Option<PathBuf>,
    pub force: bool,
}

/// A destination that has been looked at, and not yet changed.
pub struct Output<'a> {
    path: Option<&'a Path>,
    /// `None` if the file does not exist yet.
    file: Option<File>,
    kind: Kind,
    force: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Terminal,
    RegularFile,
    /// A pipe or a device.
    Stream,
}

impl Destination {
    pub fn open(&self) -> Result<Output<'_>> {
        let path = self.path.as_deref().filter(|&path| path != Path::new("-"));
        let file = match path {
            None => Some(platform::as_file(io::stdout()).context("cannot use standard output")?),
            Some(path) => match File::options().write(true).open(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                opened => Some(opened.with_context(|| cannot_open(path))?),
            },
        };
        let kind = match &file {
            Some(file) if file.is_terminal() => Kind::Terminal,
            Some(file) if !platform::is_regular(file) => Kind::Stream,
            _ => Kind::RegularFile,
        };
        Ok(Output { path, file, kind, force: self.force })
    }
}

impl Output<'_> {
    /// Writes a short result to stdout, unguarded.
    pub fn print(text: &[u8]) -> Result<()> {
        let mut stdout = io::stdout();
        finished(stdout.write_all(text).and_then(|()| stdout.flush()))
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether so much may be written here. `false` means that the user said no.
    pub fn admits(&self, lines: &BigUint, bytes: &BigUint, lang: Lang) -> Result<bool> {
        match self.kind {
            _ if self.force => {}
            Kind::Terminal if *lines > LINES_UNASKED.into() => {
                ensure!(
                    prompt::someone_is_there(),
                    "this would print {lines} lines to the terminal; redirect it, or {WAYS_OUT}"
                );
                return prompt::confirm(&lang.ask_to_flood(lines));
            }
            Kind::RegularFile => {
                if let Some(room) = self.room().filter(|&room| *bytes > room.into()) {
                    let (needed, room) = (readable_bytes(bytes), HumanBytes(room));
                    bail!("the output needs {needed}, but only {room} is free; {WAYS_OUT}");
                }
            }
            Kind::Terminal | Kind::Stream => {}
        }
        Ok(true)
    }

    fn room(&self) -> Option<u64> {
        let Some(file) = &self.file else {
            return platform::free_space_in(Path::new(".").join(self.path?).parent()?);
        };
        // `-o` replaces the file, which frees what it holds now.
        let replaced = self.path.and(file.metadata().ok()).map_or(0, |metadata| metadata.len());
        Some(platform::free_space_around(file)?.saturating_add(replaced))
    }

    /// Runs `produce`, which will write about so many `bytes`.
    pub fn write(
        self,
        bytes: &BigUint,
        produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let mut file = match (self.path, self.file) {
            (None, Some(file)) => file,
            (Some(_), Some(file)) if self.kind != Kind::RegularFile => file,
            (path, _) => {
                let path = path.expect("stdout is always open");
                File::create(path).with_context(|| cannot_open(path))?
            }
        };
        finished(match self.kind {
            // Only `stdout` converts UTF-8 for a Windows console.
            Kind::Terminal if self.path.is_none() => produce(&mut io::stdout().lock()),
            Kind::RegularFile => {
                let bar = style::progress(bytes.try_into().unwrap_or(u64::MAX));
                produce(&mut bar.wrap_write(file))
            }
            Kind::Terminal | Kind::Stream => {
                platform::widen_pipe(&file);
                produce(&mut file)
            }
        })
    }
}

/// A reader that closes the pipe has had all it wants.
fn finished(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if platform::is_closed_pipe(&error) => Ok(()),
        written => written.context("the output is incomplete"),
    }
}

fn cannot_open(path: &Path) -> String {
    format!("cannot write to '{}'", escape(&path.to_string_lossy()))
}

fn readable_bytes(bytes: &BigUint) -> String {
    match u64::try_from(bytes) {
        Ok(bytes) => format!("{} ({bytes} bytes)", HumanBytes(bytes)),
        Err(_) => {
            let rounded = Rounded::new(&bytes.to_string(), 3);
            format!("{} x 10^{} bytes", rounded.over(rounded.exponent), rounded.exponent)
        }
    }
}
