//! Watching a call that is under way, and ending it early.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};

use crate::error::{Error, Result};

/// How far a call has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// A count has begun, with `done` at 0, or has moved on.
    Counted {
        /// The steps so far.
        done: u64,
        /// The steps in all, if that is known.
        total: Option<u64>,
        /// What is counted, in the plural, such as `samples`.
        unit: &'static str,
    },
    /// The last count has ended.
    CountEnded,
    /// A compiler has started on what the text names, which may take minutes.
    Building(&'a str),
}

type Listener = Arc<dyn Fn(Progress) + Send + Sync>;

/// Reports the progress of a call, and lets another thread end it. Its clones control the same call.
///
/// ```
/// use bitbeat::api::{self, Control, RunRequest};
///
/// let control = Control::new().on_progress(|progress| eprintln!("{progress:?}"));
/// control.cancel();
/// let error = api::run(RunRequest::new("models/digits"), &control).unwrap_err();
/// assert!(error.is_cancelled());
/// ```
#[derive(Clone, Default)]
pub struct Control {
    pub(crate) is_cancelled: Arc<AtomicBool>,
    /// True while a search runs that can report what it has found so far.
    is_searching: Arc<AtomicBool>,
    pub(crate) is_search_stopped: Arc<AtomicBool>,
    listener: Option<Listener>,
    pub(crate) own_folder: Option<Arc<Path>>,
    /// The files that the call has read, if they are wanted.
    files_read: Option<Arc<Mutex<BTreeSet<PathBuf>>>>,
}

thread_local! {
    /// The control of the call that this thread works for. The inner loops look here, so that they need no argument.
    static CURRENT: RefCell<Control> = RefCell::default();
}

impl Control {
    /// A control that reports to nobody.
    pub fn new() -> Self {
        Self::default()
    }

    /// Calls `listener` with each step of progress, on any of the call's threads.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// For a copy of a design that lies in `folder`, which is an absolute path without links. The call keeps its
    /// builds there in place of the cache, and looks only there for the files that a configuration names.
    #[must_use]
    pub fn in_own_folder(self, folder: &Path) -> Self {
        Self { own_folder: Some(folder.into()), ..self }
    }

    /// Makes the call return an error soon. It stops its outside programs, and replaces no more files.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    /// Asks a sweep to end early and report what it has found. Returns false if no sweep is searching.
    pub fn stop_search(&self) -> bool {
        let is_searching = self.is_searching.swap(false, Relaxed);
        self.is_search_stopped.fetch_or(is_searching, Relaxed);
        is_searching
    }

    /// The control of the call that this thread works for.
    pub(crate) fn current() -> Self {
        CURRENT.with_borrow(Self::clone)
    }

    /// Runs `work` on this thread as a part of this call.
    pub(crate) fn govern<T>(&self, work: impl FnOnce() -> T) -> T {
        struct Restore(Control);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.clone());
            }
        }
        let _restore = Restore(CURRENT.replace(self.clone()));
        work()
    }

    /// Runs `work` as `govern` does, and also returns the files that it has read.
    pub(crate) fn list_reads<T>(&self, work: impl FnOnce() -> T) -> (T, BTreeSet<PathBuf>) {
        let files = Arc::new(Mutex::default());
        let result = Self { files_read: Some(files.clone()), ..self.clone() }.govern(work);
        let files = files.lock().unwrap_or_else(PoisonError::into_inner).clone();
        (result, files)
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    fn tell(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }
}

/// An error if this thread's call has been cancelled.
pub(crate) fn check_cancelled() -> Result<()> {
    if CURRENT.with_borrow(Control::is_cancelled) { Err(Error::cancelled()) } else { Ok(()) }
}

/// Whether this thread's call lists the files that it reads.
pub(crate) fn lists_reads() -> bool {
    CURRENT.with_borrow(|control| control.files_read.is_some())
}

/// Tells that this thread's call has read `file`.
pub(crate) fn note_read(file: &Path) {
    if let Some(files) = Control::current().files_read {
        files.lock().unwrap_or_else(PoisonError::into_inner).insert(file.into());
    }
}

/// False for a file outside the call's own folder, if it has one.
pub(crate) fn is_within_reach(file: &Path) -> bool {
    Control::current().own_folder.is_none_or(|folder| file.canonicalize().is_ok_and(|real| real.starts_with(folder)))
}

/// Tells that a compiler starts on `what`.
pub(crate) fn announce_build(what: &str) {
    Control::current().tell(Progress::Building(what));
}

/// Counts the steps of this thread's call until it is dropped.
pub(crate) struct Counter {
    control: Control,
    done: AtomicU64,
    total: Option<u64>,
    unit: &'static str,
}

impl Counter {
    pub fn new(total: Option<u64>, unit: &'static str) -> Self {
        let counter = Self { control: Control::current(), done: AtomicU64::new(0), total, unit };
        counter.advance(0);
        counter
    }

    pub fn advance(&self, steps: u64) {
        let done = self.done.fetch_add(steps, Relaxed) + steps;
        self.control.tell(Progress::Counted { done, total: self.total, unit: self.unit });
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        self.control.tell(Progress::CountEnded);
    }
}

/// While it lives, `Control::stop_search` has an effect.
pub(crate) struct Searching(Control);

impl Searching {
    pub fn begin() -> Self {
        let control = Control::current();
        control.is_search_stopped.store(false, Relaxed);
        control.is_searching.store(true, Relaxed);
        Self(control)
    }

    pub fn is_stopped(&self) -> bool {
        self.0.is_search_stopped.load(Relaxed) || self.0.is_cancelled()
    }
}

impl Drop for Searching {
    fn drop(&mut self) {
        self.0.is_searching.store(false, Relaxed);
    }
}
