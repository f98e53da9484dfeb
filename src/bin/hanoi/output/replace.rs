//! Replacing a file so that it is either all new or just as it was.

use std::fs::{self, File, Metadata};
use std::path::{Path, PathBuf};
use std::{env, io};

use anyhow::{Context, Result};
use tempfile::TempPath;

use super::platform;
use super::signals::Temporary;
use crate::words;

/// A new file that is to take the place of another. Dropping it removes it.
pub struct Draft {
    file: File,
    name: Temporary<TempPath>,
    target: PathBuf,
    replaces_a_file: bool,
    /// Whether a file that cannot be replaced may be overwritten.
    force: bool,
}

impl Draft {
    pub fn new(path: &Path, old: Option<Metadata>, force: bool) -> Result<Draft> {
        let target = platform::links_from(path).last().unwrap_or(path.into());
        let old = old.as_ref().map(|metadata| (path, metadata));
        let beside = create_in(target.parent().unwrap_or(Path::new(".")), old);
        let (file, name) = match beside {
            _ if old.is_none() => beside?,
            Err(_) if force => create_in(&env::temp_dir(), old)?,
            _ => beside.with_context(words::cannot_replace)?,
        };
        Ok(Draft { file, name, target, replaces_a_file: old.is_some(), force })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn put_in_place(self) -> Result<()> {
        let Draft { file, name, target, replaces_a_file, force } = self;
        // Or a crash could leave neither file. A new one has nothing to lose, and is spared the wait.
        if replaces_a_file {
            file.sync_all()?;
        }
        drop(file);
        name.with(|draft| match fs::rename(&draft, &target) {
            Err(_) if replaces_a_file && force => {
                overwrite(&target, draft).with_context(words::overwritten_in_part)
            }
            Err(error) if replaces_a_file => Err(error).with_context(words::cannot_replace),
            renamed => Ok(renamed?),
        })
    }
}

/// The new file is as like the `old` one as the system allows.
fn create_in(
    folder: &Path,
    old: Option<(&Path, &Metadata)>,
) -> io::Result<(File, Temporary<TempPath>)> {
    let mut file = None;
    let name = Temporary::new(|| {
        let create = |path: &Path| platform::create_like(path, old);
        let (made, name) =
            tempfile::Builder::new().prefix(".hanoi").make_in(folder, create)?.into_parts();
        file = Some(made);
        Ok(name)
    })?;
    Ok((file.expect("it was just made"), name))
}

fn overwrite(target: &Path, draft: &Path) -> io::Result<()> {
    let mut draft = File::open(draft)?;
    io::copy(&mut draft, &mut File::options().write(true).truncate(true).open(target)?).map(drop)
}
