//! Replacing a file so that it is either all new or just as it was.

use std::fs::{self, File};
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
    way: Way,
}

/// How a draft gets to its target.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// There is no old file.
    Create,
    Replace,
    /// If the old file cannot be replaced after all, it may be overwritten.
    ReplaceOrOverwrite,
    /// No new file can take the old one's place with its owner and rights.
    Overwrite,
}

impl Draft {
    /// With `force`, an `old` file that cannot be replaced will be overwritten.
    pub fn new(path: &Path, old: Option<File>, force: bool) -> Result<Draft> {
        let target = platform::links_from(path).last().unwrap_or(path.into());
        let folder = target.parent().unwrap_or(Path::new("."));
        let Some(old) = old else { return Ok(Draft::create_in(folder, &target, Way::Create)?) };
        let way = if force { Way::ReplaceOrOverwrite } else { Way::Replace };
        let beside = Draft::create_in(folder, &target, way)
            .and_then(|draft| platform::copy_access(&old, &draft.file).map(|()| draft));
        match beside {
            Err(_) if force => Ok(Draft::create_in(&env::temp_dir(), &target, Way::Overwrite)?),
            _ => beside.with_context(words::cannot_replace),
        }
    }

    fn create_in(folder: &Path, target: &Path, way: Way) -> io::Result<Draft> {
        let mut file = None;
        let name = Temporary::new(|| {
            // The old file may be private, so its draft starts so.
            let create = |path: &Path| platform::create(path, way != Way::Create);
            let (made, name) =
                tempfile::Builder::new().prefix(".hanoi").make_in(folder, create)?.into_parts();
            file = Some(made);
            Ok(name)
        })?;
        Ok(Draft { file: file.expect("it was just made"), name, target: target.into(), way })
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.file
    }

    pub fn put_in_place(self) -> Result<()> {
        let Draft { file, name, target, way } = self;
        // Or a crash could leave neither file. A new one has nothing to lose, and is spared the wait.
        if way != Way::Create {
            file.sync_all()?;
        }
        drop(file);
        name.with(|draft| match way {
            Way::Create => Ok(fs::rename(&draft, &target)?),
            Way::Replace => fs::rename(&draft, &target).with_context(words::cannot_replace),
            Way::ReplaceOrOverwrite if fs::rename(&draft, &target).is_ok() => Ok(()),
            Way::ReplaceOrOverwrite | Way::Overwrite => {
                overwrite(&target, draft).with_context(words::overwritten_in_part)
            }
        })
    }
}

fn overwrite(target: &Path, draft: &Path) -> io::Result<()> {
    let mut draft = File::open(draft)?;
    io::copy(&mut draft, &mut File::options().write(true).truncate(true).open(target)?).map(drop)
}
