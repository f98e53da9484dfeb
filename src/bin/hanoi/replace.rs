//! Replacing a file so that it is either all new or just as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

use crate::platform;

/// A new file beside the one that it is to replace. Dropping it removes it.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    /// A signal that has asked the program to end, or 0.
    signal: Arc<AtomicUsize>,
}

impl Draft {
    pub fn beside(path: &Path, old: Option<&File>) -> io::Result<Draft> {
        let signal = Arc::new(AtomicUsize::new(0));
        let signals = [SIGINT, SIGTERM].into_iter();
        // Away from a terminal this may run under `nohup`, whose hang-ups must stay ignored.
        #[cfg(unix)]
        let signals = signals.chain(
            io::IsTerminal::is_terminal(&io::stderr()).then_some(signal_hook::consts::SIGHUP),
        );
        let target = behind_links(path);
        for number in signals {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".hanoi").make_in(folder, create)?;
        if let Some(old) = old.map(File::metadata).transpose()? {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, so the group is tried on its own.
                let _ = fchown(&file, Some(old.uid()), None);
                let _ = fchown(&file, None, Some(old.gid()));
            }
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Draft { file, target, signal })
    }

    /// Puts the draft in place if it was `written` whole. After a signal it removes the draft, and
    /// then lets the signal end the program.
    pub fn finish(self, written: io::Result<()>) -> io::Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => {
                let draft = written.map(|()| self.file.into_temp_path())?;
                if platform::swap(&draft, &self.target) {
                    draft.close()
                } else {
                    Ok(draft.persist(self.target)?)
                }
            }
            signal => {
                drop(self);
                signal_hook::low_level::emulate_default_handler(signal as i32).and(written)
            }
        }
    }

    fn open(&mut self) -> io::Result<&mut File> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(self.file.as_file_mut()),
            _ => Err(io::ErrorKind::Other.into()),
        }
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.open()?.write(bytes)
    }

    fn write_vectored(&mut self, parts: &[io::IoSlice]) -> io::Result<usize> {
        self.open()?.write_vectored(parts)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A rename would replace a symlink itself. Opening the path has already ruled out a loop.
fn behind_links(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(target) => behind_links(&path.with_file_name("").join(target)),
        Err(_) => path.into(),
    }
}
