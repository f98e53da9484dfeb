//! Where results go, and the guards that keep them from filling a disk or flooding a terminal.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi::text::escape;
use indicatif::HumanBytes;
use num_bigint::BigUint;

use crate::replace::Draft;
use crate::rounded::Rounded;
use crate::words;
use crate::{platform, prompt, style};

const LINES_UNASKED: u32 = 100_000;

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
            None => Some(platform::as_file(io::stdout())?),
            Some(path) => match File::options().write(true).open(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => None,
                opened => Some(opened.with_context(|| words::cannot_write(&shown(path)))?),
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
        Output::finished(stdout.write_all(text).and_then(|()| stdout.flush()))
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether so much may be written here. `false` means that the user said no.
    pub fn admits(&self, lines: &BigUint, bytes: &BigUint) -> Result<bool> {
        match self.kind {
            _ if self.force => {}
            Kind::Terminal if *lines > LINES_UNASKED.into() => {
                ensure!(prompt::someone_is_there(), words::would_flood(lines));
                return prompt::confirm(&words::ask_to_flood(lines));
            }
            Kind::RegularFile => {
                if let Some(room) = self.room().filter(|&room| *bytes > room.into()) {
                    bail!(words::no_room(&readable_bytes(bytes), &HumanBytes(room).to_string()));
                }
            }
            Kind::Terminal | Kind::Stream => {}
        }
        Ok(true)
    }

    fn room(&self) -> Option<u64> {
        match &self.file {
            Some(file) => platform::free_space_around(file),
            None => platform::free_space_in(Path::new(".").join(self.path?).parent()?),
        }
    }

    /// Runs `produce`, which will write about so many `bytes`.
    pub fn write(
        self,
        bytes: &BigUint,
        produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let bar =
            || style::progress(bytes.try_into().unwrap_or(u64::MAX), style::BYTES_WORTH_A_BAR);
        if let (Some(path), Kind::RegularFile) = (self.path, self.kind) {
            let draft = match Draft::beside(path, self.file.as_ref()) {
                // In a folder that takes no new file, an old one can only be overwritten.
                Err(error)
                    if error.kind() == ErrorKind::PermissionDenied && self.file.is_some() =>
                {
                    let file =
                        File::create(path).with_context(|| words::cannot_write(&shown(path)))?;
                    return Output::finished(produce(&mut bar().wrap_write(file)));
                }
                draft => draft,
            };
            let mut draft = draft.with_context(|| words::cannot_write(&shown(path)))?;
            // Windows cannot replace a file that is open.
            drop(self.file);
            let written = produce(&mut bar().wrap_write(&mut draft));
            return draft.finish(written).with_context(|| words::not_replaced(&shown(path)));
        }
        let mut file = self.file.expect("only a regular file can be yet to come");
        Output::finished(match self.kind {
            // Only `stdout` converts UTF-8 for a Windows console.
            Kind::Terminal if self.path.is_none() => produce(&mut io::stdout().lock()),
            Kind::RegularFile => produce(&mut bar().wrap_write(file)),
            Kind::Terminal | Kind::Stream => {
                platform::widen_pipe(&file);
                produce(&mut file)
            }
        })
    }

    /// A reader that closes the pipe has had all it wants, so that is no failure.
    pub fn finished(written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if platform::is_closed_pipe(&error) => Ok(()),
            written => written.with_context(words::incomplete),
        }
    }
}

fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

fn readable_bytes(bytes: &BigUint) -> String {
    match u64::try_from(bytes) {
        Ok(bytes) => format!("{} ({})", HumanBytes(bytes), words::bytes(&bytes.to_string())),
        Err(_) => {
            let rounded = Rounded::new(&bytes.to_string(), 3);
            words::bytes(&format!("{} x 10^{}", rounded.over(rounded.exponent), rounded.exponent))
        }
    }
}
