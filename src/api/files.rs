//! Giving a run's files their names, once all are complete.

use std::io::Write;
use std::path::Path;

use super::guard::Guard;
use crate::error::{Result, counted};
use crate::io::generated::{Files, write_folder};
use crate::io::leftovers::undisturbed;
use crate::io::{PendingFile, failed};

/// A file that is complete, and waits for its name.
pub(crate) struct Complete {
    file: PendingFile,
    /// Follows its name in the report.
    detail: String,
}

impl From<PendingFile> for Complete {
    fn from(file: PendingFile) -> Self {
        Self { file, detail: String::new() }
    }
}

impl Complete {
    pub fn filled(mut file: PendingFile, contents: impl AsRef<[u8]>) -> Result<Self> {
        file.write_all(contents.as_ref()).map_err(failed(file.path()))?;
        Ok(file.into())
    }

    /// A waveform that shows these samples.
    pub fn waveform(file: PendingFile, shown: std::ops::Range<u64>) -> Self {
        Self { file, detail: format!(" (samples {} to {})", shown.start, shown.end - 1) }
    }

    fn commit(self) -> Result<String> {
        let line = format!("wrote     {}{}", self.file.path().display(), self.detail);
        self.file.commit().map(|()| line)
    }
}

/// Gives the files their names, and returns a line on each.
pub(crate) fn commit_all(files: impl IntoIterator<Item = impl Into<Complete>>) -> Result<Vec<String>> {
    // A copy to a device can still fail, or wait for ever, so those go before any file is replaced.
    let (files, copies): (Vec<Complete>, Vec<Complete>) =
        files.into_iter().map(Into::into).partition(|complete| complete.file.replaces_a_file());
    let copied = copies.into_iter().map(Complete::commit).collect::<Result<Vec<_>>>()?;
    let renamed = undisturbed(|| files.into_iter().map(Complete::commit).collect::<Result<Vec<_>>>())?;
    Ok([copied, renamed].concat())
}

/// Writes what `emit` has generated, and returns the line that says so.
pub(super) fn write_generated(out: &Path, set: &str, files: &Files, guard: &Guard) -> Result<String> {
    write_folder(out, set, files, |path| guard.admit(path))?;
    Ok(format!("wrote     {} in {}", counted(files.len(), "file"), out.display()))
}
