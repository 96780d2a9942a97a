//! What must not outlive the process: temporary files, and the programs that it has started.
//!
//! Dropping their owners removes them in the ordinary way. This list serves a signal, which drops nothing.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::failed;
use crate::control::check_cancelled;
use crate::error::Result;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Leftover {
    File(PathBuf),
    Folder(PathBuf),
    /// A folder that goes only if it is empty.
    EmptyFolder(PathBuf),
    /// By its leader's number.
    ProcessGroup(u32),
}

static LISTED: Mutex<Vec<Leftover>> = Mutex::new(Vec::new());
static COMMITTING: Mutex<()> = Mutex::new(());

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps something on the list.
pub(crate) struct Listed(Leftover);

impl Drop for Listed {
    fn drop(&mut self) {
        locked(&LISTED).retain(|leftover| *leftover != self.0);
    }
}

/// No signal is served between the making and the listing.
pub(crate) fn list<T>(
    make: impl FnOnce() -> io::Result<T>,
    name: impl FnOnce(&T) -> Leftover,
) -> io::Result<(T, Listed)> {
    let mut all = locked(&LISTED);
    let made = make()?;
    let leftover = name(&made);
    all.push(leftover.clone());
    Ok((made, Listed(leftover)))
}

/// A signal waits for `work`, so that all of a run's files take their names or none does. A call that has been
/// cancelled does not begin it.
pub(crate) fn undisturbed<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let _committing = locked(&COMMITTING);
    check_cancelled()?;
    work()
}

/// Stops a program together with all that it has started.
#[cfg(unix)]
pub(crate) fn kill_group(leader: u32) -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};
    let leader = Pid::from_raw(leader as i32).ok_or(io::ErrorKind::InvalidInput)?;
    Ok(kill_process_group(leader, Signal::KILL)?)
}

/// Removes them all, the newest first. Nothing can be listed again, so the process must end next.
#[cfg(unix)]
pub(crate) fn remove_for_good() {
    use rustix::process::{Pid, WaitOptions, waitpid};
    let committing = locked(&COMMITTING);
    let all = locked(&LISTED);
    for leftover in all.iter().rev() {
        // What cannot be removed is no reason to keep the rest.
        let _ = match leftover {
            Leftover::File(path) => std::fs::remove_file(path),
            Leftover::Folder(path) => std::fs::remove_dir_all(path).or_else(|_| std::fs::remove_dir_all(path)),
            Leftover::EmptyFolder(path) => std::fs::remove_dir(path),
            Leftover::ProcessGroup(leader) => kill_group(*leader)
                .and_then(|()| Ok(waitpid(Pid::from_raw(*leader as i32), WaitOptions::empty()).map(drop)?)),
        };
    }
    std::mem::forget((committing, all));
}

/// A temporary folder.
pub(crate) struct Scratch {
    folder: tempfile::TempDir,
    _listed: Listed,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let listed = list(tempfile::tempdir, |folder| Leftover::Folder(folder.path().into()));
        listed.map(|(folder, _listed)| Self { folder, _listed }).map_err(failed(&std::env::temp_dir()))
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// The folders that were made for outputs. Dropping it removes those that have stayed empty.
#[derive(Default)]
pub(crate) struct NewFolders(Vec<(PathBuf, Listed)>);

impl NewFolders {
    pub fn create(&mut self, path: &Path) -> Result<()> {
        let missing: Vec<_> =
            path.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()).collect();
        for folder in missing.into_iter().rev() {
            let listed = list(|| std::fs::create_dir_all(folder), |()| Leftover::EmptyFolder(folder.into()));
            self.0.push((folder.into(), listed.map_err(failed(folder))?.1));
        }
        Ok(())
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        self.0.iter().rev().for_each(|(folder, _)| drop(std::fs::remove_dir(folder)));
    }
}
