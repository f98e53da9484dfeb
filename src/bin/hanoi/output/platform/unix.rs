//! Linux, macOS and the BSDs.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use rustix::fs::{StatVfs, fstatvfs, statvfs};

/// What a new file gets, less the umask.
const USUAL_MODE: u32 = 0o666;
const OWNER_BITS: u32 = 0o700;
const ACCESS_BITS: u32 = 0o777;

/// A second handle on a standard stream.
pub fn as_file(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

pub fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// The open descriptor that a path such as `/dev/stdout` or `/dev/fd/3` names, if it is one.
pub fn descriptor_named(path: &Path) -> Option<io::Result<File>> {
    let (folder, number) = super::links_from(path).find_map(|link| {
        let number: i32 = link.file_name()?.to_str()?.parse().ok()?;
        let folder = Path::new(".").join(&link).parent()?.canonicalize().ok()?;
        let is_the_systems = folder.starts_with("/proc") || folder == Path::new("/dev/fd");
        (is_the_systems && folder.ends_with("fd")).then_some((folder, number))
    })?;
    let own = Path::new("/proc/self").canonicalize().unwrap_or("/dev/fd".into());
    let shared = folder.starts_with(own).then(|| duplicate(number)).flatten();
    // Opened anew, it has its own place in the file. Appending at least overwrites nothing.
    Some(shared.map_or_else(|| File::options().append(true).open(path), Ok))
}

fn duplicate(descriptor: i32) -> Option<File> {
    match descriptor {
        0 => as_file(io::stdin()).ok(),
        1 => as_file(io::stdout()).ok(),
        2 => as_file(io::stderr()).ok(),
        #[cfg(target_os = "linux")]
        _ => {
            use rustix::process::{PidfdFlags, PidfdGetfdFlags, getpid, pidfd_getfd, pidfd_open};
            let process = pidfd_open(getpid(), PidfdFlags::empty()).ok()?;
            let is_the_handle_itself = std::os::fd::AsRawFd::as_raw_fd(&process) == descriptor;
            let copy = pidfd_getfd(process, descriptor, PidfdGetfdFlags::empty()).ok()?;
            (!is_the_handle_itself).then(|| copy.into())
        }
        #[cfg(not(target_os = "linux"))]
        _ => None,
    }
}

/// Creates a file that only its owner may use, if it `is_private`.
pub fn create(path: &Path, is_private: bool) -> io::Result<File> {
    let mode = if is_private { USUAL_MODE & OWNER_BITS } else { USUAL_MODE };
    File::options().write(true).create_new(true).mode(mode).open(path)
}

/// Gives a `new` file the owner and the rights of an `old` one, or fails.
pub fn copy_access(old: &File, new: &File) -> io::Result<()> {
    let access = |it: &Metadata| (it.uid(), it.gid(), it.mode() & ACCESS_BITS);
    let wanted = old.metadata()?;
    // Some file systems refuse these calls and give every file the same, so only the result counts.
    let _ = fchown(new, Some(wanted.uid()), Some(wanted.gid()));
    let check = |is_kept: bool| is_kept.then_some(()).ok_or(ErrorKind::PermissionDenied);
    // What one group was allowed must at no time pass to another.
    check(new.metadata()?.gid() == wanted.gid())?;
    copy_access_list(old, new)?;
    let _ = new.set_permissions(wanted.permissions());
    Ok(check(access(&new.metadata()?) == access(&wanted))?)
}

/// Only on Linux does such a list change what a file's mode means.
#[cfg(not(target_os = "linux"))]
fn copy_access_list(_: &File, _: &File) -> io::Result<()> {
    Ok(())
}

/// Without the `old` file's list of who may read it, its mode would let the whole group do so.
#[cfg(target_os = "linux")]
fn copy_access_list(old: &File, new: &File) -> io::Result<()> {
    const NAME: &str = "system.posix_acl_access";
    /// In bytes: the most that Linux allows an attribute.
    const LONGEST: usize = 64 << 10;
    let mut list = vec![0; LONGEST];
    match rustix::fs::fgetxattr(old, NAME, &mut list[..]) {
        Ok(length) => {
            rustix::fs::fsetxattr(new, NAME, &list[..length], rustix::fs::XattrFlags::empty())?
        }
        // The new file may have got one from its folder.
        Err(_) => _ = rustix::fs::fremovexattr(new, NAME),
    }
    Ok(())
}

pub fn free_space_around(file: &File) -> Option<u64> {
    available(fstatvfs(file).ok()?)
}

pub fn free_space_in(folder: &Path) -> Option<u64> {
    available(statvfs(folder).ok()?)
}

/// A file system that has no size does not report its free space.
fn available(stats: StatVfs) -> Option<u64> {
    (stats.f_blocks > 0).then(|| stats.f_bavail.saturating_mul(stats.f_frsize))
}

/// Lets a pipe hold several blocks, so that its two ends do not wait on each other.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn widen_pipe(file: &File) {
    // This fails on anything but a pipe, and at worst leaves it slower.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}

/// Asks for room for so many more `bytes` at a file's end, and leaves its length as it is.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn reserve(file: &File, bytes: u64) {
    // If that fails, the write will say why, or only be slower.
    #[cfg(target_os = "linux")]
    if let Ok(metadata) = file.metadata() {
        let _ = rustix::fs::fallocate(
            file,
            rustix::fs::FallocateFlags::KEEP_SIZE,
            metadata.len(),
            bytes,
        );
    }
}

/// Whether a write failed because nobody reads the pipe any more.
pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// Terminals here obey escape sequences unasked.
pub fn allow_colour() {}
