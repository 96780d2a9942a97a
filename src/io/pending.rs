//! An output file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::leftovers::{Leftover, Listed, list};
use super::{describe, failed};
use crate::error::{Error, Result};

/// Dropping it leaves the path as it was.
pub(crate) struct PendingFile {
    path: PathBuf,
    file: File,
    /// The temporary name, and the file that it is to replace. `None` for a device or a pipe,
    /// which gets a copy.
    rename: Option<(TempPath, PathBuf)>,
    _listed: Option<Listed>,
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl PendingFile {
    pub fn create(path: &Path) -> Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(fs::Metadata::is_dir) || path.to_string_lossy().ends_with('/') {
            return Err(Error::in_file(path, "is a folder, not a file"));
        }
        let is_stdout = ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].iter().any(|name| path == Path::new(name));
        if is_stdout {
            return Err(Error::in_file(path, "standard output carries the report; write to a file or a named pipe"));
        }
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self {
                path: path.to_owned(),
                file: tempfile::tempfile().map_err(failed(&std::env::temp_dir()))?,
                rename: None,
                _listed: None,
            });
        }
        let target = Self::destination(path);
        if !folder_of(&target).is_dir() {
            return Err(Error::in_file(path, "its folder does not exist"));
        }
        let open = || -> io::Result<_> {
            // Not tempfile's own opening, which would leave the file readable by its owner alone.
            let make = || {
                tempfile::Builder::new().prefix(".bitbeat-").make_in(folder_of(&target), |path| File::create_new(path))
            };
            let (temporary, listed) = list(make, |temporary| Leftover::File(temporary.path().into()))?;
            if let Some(existing) = existing {
                File::options().append(true).open(path)?;
                temporary.as_file().set_permissions(existing.permissions())?;
            }
            Ok((temporary.into_parts(), listed))
        };
        let ((file, temporary), listed) =
            open().map_err(|error| Error::in_file(path, format_args!("cannot be written: {}", describe(&error))))?;
        Ok(Self { path: path.to_owned(), file, rename: Some((temporary, target)), _listed: Some(listed) })
    }

    /// The file that writing to `path` would change, with links followed. It need not exist.
    pub fn destination(path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| {
            let path = fs::read_link(path).map_or(path.to_owned(), |link| folder_of(path).join(link));
            let folder = fs::canonicalize(folder_of(&path)).ok();
            folder.zip(path.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(path)
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn replaces_a_file(&self) -> bool {
        self.rename.is_some()
    }

    /// A nameless file on the same disk.
    pub(super) fn scratch(&self) -> io::Result<File> {
        self.rename.as_ref().map_or_else(tempfile::tempfile, |(_, target)| tempfile::tempfile_in(folder_of(target)))
    }

    /// Closes it, since a process can have only so many open, and returns what commits it. A device is written at once.
    pub fn close(self) -> Result<impl FnOnce() -> Result<()>> {
        let (path, rename, listed) = match self {
            Self { path, rename: Some(rename), _listed, .. } => (path, Some(rename), _listed),
            device => (device.path.clone(), device.commit().map(|()| None)?, None),
        };
        Ok(move || {
            let _listed = listed;
            rename.map_or(Ok(()), |(temporary, target)| {
                temporary.persist(target).map_err(|failure| failed(&path)(failure.error))
            })
        })
    }

    pub fn commit(mut self) -> Result<()> {
        let result = match self.rename {
            Some((temporary, target)) => temporary.persist(target).map_err(|error| error.error),
            None => File::options().append(true).open(&self.path).and_then(|mut device| {
                self.file.rewind()?;
                io::copy(&mut self.file, &mut device).map(drop)
            }),
        };
        result.map_err(failed(&self.path))
    }
}

impl Write for PendingFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Seek for PendingFile {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
