//! Jobs spread over threads, with their results kept in order.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::control::{Control, check_cancelled};
use crate::error::{Error, Result};

/// Holds back each result until those before it have been delivered.
struct InOrder<R, D> {
    due: usize,
    early: BTreeMap<usize, Result<R>>,
    deliver: D,
}

impl<R, D: FnMut(R) -> Result<()>> InOrder<R, D> {
    /// After an error nothing more comes due, so nothing more is delivered.
    fn put(&mut self, position: usize, result: Result<R>) -> Result<()> {
        self.early.insert(position, result);
        while let Some(result) = self.early.remove(&self.due) {
            (self.deliver)(result?)?;
            self.due += 1;
        }
        Ok(())
    }
}

/// Takes jobs from `next` until it has none, and gives their results to `deliver` in order. Each thread makes a
/// `worker` of its own, and takes a job only when it is free. The error is the one that a single thread would meet.
pub(crate) fn map_in_order<J: Send, R: Send, W: FnMut(J) -> R>(
    threads: usize,
    mut next: impl FnMut() -> Result<Option<J>> + Send,
    worker: impl Fn() -> W + Sync,
    mut deliver: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    let mut has_ended = false;
    let mut jobs = std::iter::from_fn(|| {
        let job = if has_ended { None } else { check_cancelled().and_then(|()| next()).transpose() };
        has_ended = !matches!(job, Some(Ok(_)));
        job
    });
    // A short run starts no more threads than it has jobs.
    let first_jobs: Vec<_> = jobs.by_ref().take(threads).collect();
    let threads = first_jobs.len();
    let mut jobs = first_jobs.into_iter().chain(jobs);
    if threads <= 1 {
        let mut work = worker();
        return jobs.try_for_each(|job| deliver(work(job?)));
    }

    let results = Mutex::new(InOrder { due: 0, early: BTreeMap::new(), deliver });
    let finish = |work: &mut W, (position, job): (usize, Result<J>)| {
        let result = job.map(work);
        results.lock().unwrap_or_else(PoisonError::into_inner).put(position, result)
    };
    let control = Control::current();
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build_scoped(
            |thread| control.govern(|| thread.run()),
            |pool| pool.install(|| jobs.enumerate().par_bridge().panic_fuse().try_for_each_init(&worker, finish)),
        )
        .map_err(|error| Error::new(format_args!("cannot start a thread: {error}")))?
}

/// `work` on each of `items`, in their order.
pub(crate) fn map_all<T: Send, R: Send>(
    threads: usize,
    items: impl IntoIterator<Item = T, IntoIter: Send>,
    work: impl Fn(T) -> R + Sync,
) -> Result<Vec<R>> {
    let mut items = items.into_iter();
    let mut results = Vec::new();
    let deliver = |result| {
        results.push(result);
        Ok(())
    };
    map_in_order(threads, || Ok(items.next()), || &work, deliver)?;
    Ok(results)
}

/// As many as were asked for, or else one for each core.
pub(crate) fn threads(asked: Option<usize>) -> usize {
    asked.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::time::Duration;

    use super::*;

    /// Runs 1,000 jobs, and returns those that are done, and the error. `usize::MAX` is for never.
    fn run(threads: usize, unreadable: usize, unwritable: usize) -> (Vec<usize>, Option<String>) {
        let taken = AtomicUsize::new(0);
        let mut results = Vec::new();
        let next = || match taken.fetch_add(1, SeqCst) {
            job if job == unreadable => Err(Error::new("read")),
            job => Ok((job < 1000).then_some(job)),
        };
        let work = |job: usize| {
            std::thread::sleep(Duration::from_micros(if job % 97 == 1 { 2000 } else { 0 }));
            job
        };
        let done = |job| (job != unwritable).then(|| results.push(job)).ok_or_else(|| Error::new("write"));
        let error = map_in_order(threads, next, || work, done).err().map(|error| error.to_string());
        assert!(taken.into_inner() <= unreadable.min(1000) + 1, "it read on after the end");
        (results, error)
    }

    #[test]
    fn any_number_of_threads_gives_the_results_and_the_error_of_one() {
        for threads in [1, 2, 3, 40] {
            assert_eq!(run(threads, usize::MAX, usize::MAX), (Vec::from_iter(0..1000), None));
            for at in [0, 1, 2, 500, 999] {
                assert_eq!(run(threads, at, usize::MAX), (Vec::from_iter(0..at), Some("read".into())));
                assert_eq!(run(threads, at + 1, at), (Vec::from_iter(0..at), Some("write".into())));
            }
        }
    }

    #[test]
    fn cancelling_ends_an_endless_stream_of_jobs() {
        for threads in [1, 3] {
            let control = Control::new();
            let cancel = |()| {
                control.cancel();
                Ok(())
            };
            let result = control.govern(|| map_in_order(threads, || Ok(Some(())), || |()| (), cancel));
            assert!(result.unwrap_err().is_cancelled());
        }
    }

    #[test]
    fn a_panic_on_any_thread_reaches_the_caller() {
        for (place, at) in (0..3).flat_map(|place| [0, 1, 200, 201].map(|at| (place, at))) {
            let pass = |here: usize, job: usize| if (here, job) == (place, at) { panic!("on purpose") } else { job };
            let mut jobs = 0..1000;
            let next = move || Ok(jobs.next().map(|job| pass(0, job)));
            let worker = || |job| pass(1, job);
            let done = |job| Ok(_ = pass(2, job));
            assert!(std::panic::catch_unwind(|| map_in_order(3, next, worker, done)).is_err(), "{place} {at}");
        }
    }
}
