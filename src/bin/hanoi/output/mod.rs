//! Where results go, and the guards that keep them from filling a disk or flooding a terminal.

mod extension;
pub mod platform;
pub mod prompt;
mod replace;
mod reserve;
pub mod signals;
pub mod style;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hanoi::text::escape;
use hanoi::write::Paint;
use indicatif::HumanBytes;
use num_bigint::BigUint;
use same_file::Handle;

pub use self::extension::{Content, names_a_source};
use self::replace::Draft;
use self::reserve::Reserving;
use crate::words;
use crate::words::rounded::Rounded;

/// More lines than this would flood a terminal, whose history holds far fewer.
const LINES_UNASKED: u32 = 100_000;

/// `-o` and `--force`.
pub struct Destination {
    pub path: Option<PathBuf>,
    pub force: bool,
}

/// A destination that has been looked at, and not yet changed.
pub struct OpenOutput<'a> {
    target: Target<'a>,
    kind: Kind,
    force: bool,
}

enum Target<'a> {
    Stdout(File),
    /// A pipe, a device, or a file that someone else holds open. It is only written to.
    Open(File),
    /// A file that is made anew.
    Named {
        path: &'a Path,
        old: Option<File>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Terminal,
    RegularFile,
    /// A pipe or a device.
    Stream,
}

/// An output that is being written. Unless it is finished, a file that it would replace stays.
pub enum Sink<'a> {
    Terminal(StdoutLock<'static>),
    Direct(File),
    Replacing { path: &'a Path, draft: Draft },
}

impl Destination {
    pub fn open(&self) -> Result<OpenOutput<'_>> {
        let target = match self.path.as_deref().filter(|&path| path != Path::new("-")) {
            None => Target::Stdout(platform::as_file(io::stdout())?),
            Some(path) => Target::at(path).with_context(|| words::cannot_write(&shown(path)))?,
        };
        let kind = match target.file() {
            Some(file) if file.is_terminal() => Kind::Terminal,
            Some(file) if !platform::is_regular(file) => Kind::Stream,
            _ => Kind::RegularFile,
        };
        Ok(OpenOutput { target, kind, force: self.force })
    }

    /// Refuses a name that promises none of the kinds of content that the result `is`. The command
    /// has these `flags` for other kinds.
    pub fn check_name(&self, is: &[Content], flags: &[(Content, &str)]) -> Result<()> {
        let Some(path) = self.path.as_deref().filter(|_| !self.force) else { return Ok(()) };
        let Some(wanted) = extension::broken_promise(path, is) else { return Ok(()) };
        let advice = match flags.iter().find(|(it, _)| *it == wanted && !is.contains(it)) {
            Some((_, flag)) => words::use_flag_and_extension(flag, wanted.extension()),
            None => words::use_extension(is[0].extension()),
        };
        bail!(words::name_promises_otherwise(&shown(path), &advice))
    }
}

impl<'a> Target<'a> {
    fn at(path: &'a Path) -> io::Result<Target<'a>> {
        if let Some(file) = platform::descriptor_named(path) {
            return file.map(Target::Open);
        }
        match File::options().write(true).open(path) {
            Ok(file) if !platform::is_regular(&file) => Ok(Target::Open(file)),
            Ok(file) => Ok(Target::Named { path, old: Some(file) }),
            Err(error) if error.kind() == ErrorKind::NotFound && names_a_file(path) => {
                Ok(Target::Named { path, old: None })
            }
            Err(error) => Err(error),
        }
    }

    fn file(&self) -> Option<&File> {
        match self {
            Target::Stdout(file) | Target::Open(file) => Some(file),
            Target::Named { old, .. } => old.as_ref(),
        }
    }
}

impl<'a> OpenOutput<'a> {
    /// Writes a short result to stdout, unguarded.
    pub fn print(text: &[u8]) -> Result<()> {
        let mut stdout = io::stdout();
        OpenOutput::finished(stdout.write_all(text).and_then(|()| stdout.flush()))
    }

    /// The file that it would replace, if there is one.
    pub fn old_file(&self) -> Option<&'a Path> {
        match self.target {
            Target::Named { path, old: Some(_) } => Some(path),
            _ => None,
        }
    }

    /// What tells whether it is the same regular file as another.
    pub fn identity(&self) -> Option<Handle> {
        let file = self.target.file().filter(|_| self.kind == Kind::RegularFile)?;
        Handle::from_file(file.try_clone().ok()?).ok()
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn paint(&self) -> Paint {
        match &self.target {
            Target::Stdout(file) | Target::Open(file) => style::paint(file),
            Target::Named { .. } => style::PLAIN,
        }
    }

    /// Whether so many lines are more than a terminal gets unasked.
    pub fn would_flood(&self, lines: &BigUint) -> bool {
        self.kind == Kind::Terminal && !self.force && *lines > LINES_UNASKED.into()
    }

    /// Whether so much may be written here. `false` means that the user said no.
    pub fn admits(&self, lines: &BigUint, bytes: &BigUint) -> Result<bool> {
        if self.would_flood(lines) {
            ensure!(prompt::someone_is_there(), words::would_flood(lines));
            return prompt::confirm(&words::ask_to_flood(lines));
        }
        if self.kind == Kind::RegularFile
            && !self.force
            && let Some(room) = self.room()
            && *bytes > room.into()
        {
            bail!(words::no_room(&readable_bytes(bytes), &HumanBytes(room).to_string()));
        }
        Ok(true)
    }

    fn room(&self) -> Option<u64> {
        match &self.target {
            Target::Named { path, old: None } => {
                platform::free_space_in(Path::new(".").join(path).parent()?)
            }
            target => platform::free_space_around(target.file()?),
        }
    }

    /// Runs `produce`, which will write so many `bytes`. Space is reserved only if that number
    /// `is_exact`, since what is reserved and not used stays with the file.
    pub fn write(
        self,
        bytes: &BigUint,
        is_exact: bool,
        produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let is_a_file = self.kind == Kind::RegularFile;
        let mut sink = self.begin()?;
        let bytes = bytes.try_into().unwrap_or(u64::MAX);
        let written = match sink.file() {
            Some(file) if is_a_file => {
                let bar = style::progress(bytes, style::BYTES_WORTH_A_BAR);
                let to_reserve = if is_exact { bytes } else { 0 };
                produce(&mut bar.wrap_write(Reserving::new(file, to_reserve)))
            }
            _ => produce(sink.writer()),
        };
        sink.finish(written)
    }

    pub fn begin(self) -> Result<Sink<'a>> {
        match self.target {
            // Only `stdout` converts UTF-8 for a Windows console.
            Target::Stdout(_) if self.kind == Kind::Terminal => {
                Ok(Sink::Terminal(io::stdout().lock()))
            }
            Target::Stdout(file) | Target::Open(file) => {
                platform::widen_pipe(&file);
                Ok(Sink::Direct(file))
            }
            Target::Named { path, old } => {
                let draft = Draft::new(path, old, self.force);
                let draft = draft.with_context(|| words::cannot_write(&shown(path)))?;
                Ok(Sink::Replacing { path, draft })
            }
        }
    }

    /// A reader that closes the pipe has had all it wants, so that is no failure.
    pub fn finished(written: io::Result<()>) -> Result<()> {
        match written {
            Err(error) if platform::is_closed_pipe(&error) => Ok(()),
            written => written.with_context(words::incomplete),
        }
    }
}

impl Sink<'_> {
    pub fn writer(&mut self) -> &mut dyn Write {
        match self {
            Sink::Terminal(terminal) => terminal,
            Sink::Direct(file) => file,
            Sink::Replacing { draft, .. } => draft.file(),
        }
    }

    fn file(&mut self) -> Option<&File> {
        match self {
            Sink::Terminal(_) => None,
            Sink::Direct(file) => Some(file),
            Sink::Replacing { draft, .. } => Some(draft.file()),
        }
    }

    /// Puts a new file in place, if it was `written` whole.
    pub fn finish(self, written: io::Result<()>) -> Result<()> {
        match self {
            Sink::Terminal(mut terminal) => {
                OpenOutput::finished(written.and_then(|()| terminal.flush()))
            }
            Sink::Direct(_) => OpenOutput::finished(written),
            Sink::Replacing { path, draft } => {
                written.with_context(|| words::not_replaced(&shown(path)))?;
                draft.put_in_place().with_context(|| words::cannot_write(&shown(path)))
            }
        }
    }
}

/// `new/` can only be a folder, and that would otherwise show when the draft is given its name.
fn names_a_file(path: &Path) -> bool {
    let text = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| text.ends_with(name.as_encoded_bytes()))
}

/// A path as text. Bytes that are not UTF-8 are spelt out, so that two files never get one name.
pub fn name_of(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

pub fn shown(path: &Path) -> String {
    escape(&name_of(path))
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
