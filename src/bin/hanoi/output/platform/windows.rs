//! Windows.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::io::AsHandle;
use std::path::Path;

use winapi_util::Handle;
use winapi_util::file::{information, typ};

const ERROR_PIPE_NOT_CONNECTED: i32 = 233;

/// A second handle on a standard stream.
pub fn as_file(stream: impl AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// Metadata can pass a pipe for a file here.
pub fn is_regular(file: &File) -> bool {
    typ(file).is_ok_and(|kind| kind.is_disk())
}

/// No path names an open handle here.
pub fn descriptor_named(_: &Path) -> Option<io::Result<File>> {
    None
}

/// A new file gets its rights from its folder.
pub fn create(path: &Path, _: bool) -> io::Result<File> {
    File::create_new(path)
}

/// The new file keeps the rights that its folder has given it.
pub fn copy_access(_: &File, _: &File) -> io::Result<()> {
    Ok(())
}

/// A handle does not tell its path, so this looks for a folder on the same volume.
pub fn free_space_around(file: &File) -> Option<u64> {
    let volume = information(file).ok()?.volume_serial_number();
    let is_on_it = |folder: &String| {
        let about = Handle::from_path_any(folder).and_then(information);
        about.is_ok_and(|about| about.volume_serial_number() == volume)
    };
    let drives = ('C'..='Z').map(|letter| format!("{letter}:\\"));
    free_space_in(Path::new(&[".".into()].into_iter().chain(drives).find(is_on_it)?))
}

pub fn free_space_in(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

/// A pipe's size is fixed by whoever makes it.
pub fn widen_pipe(_: &File) {}

/// No gain from it has been measured here.
pub fn reserve(_: &File, _: u64) {}

/// Whether a write failed because nobody reads the pipe any more.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe || error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED)
}

/// Switches the console to obey escape sequences, which is a side effect of asking.
pub fn allow_colour() {
    crossterm::ansi_support::supports_ansi();
}
