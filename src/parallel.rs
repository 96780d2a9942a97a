//! A stream of jobs spread over threads, with the results kept in order.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crossbeam_channel::{Sender, bounded, unbounded};

use crate::error::{Error, Result};

/// The jobs under way for each thread, which bounds memory.
const BACKLOG: usize = 4;

/// Waits awake for about as long as a job takes to read: in a virtual machine, waking a core can take milliseconds.
fn lock<T>(mutex: &Mutex<T>) -> Option<MutexGuard<'_, T>> {
    let start = Instant::now();
    while start.elapsed() < Duration::from_micros(200) {
        match mutex.try_lock() {
            Ok(guard) => return Some(guard),
            Err(_) => std::thread::yield_now(),
        }
    }
    mutex.lock().ok()
}

/// Takes jobs from `next` and gives their results to `done` on the calling thread. That is one of the `threads`,
/// and works whenever it would otherwise wait. Each has a worker that `worker` makes, and calls `next` itself, so
/// that a job's data is in its own cache. The error is the one that a single thread would meet.
pub(crate) fn map_in_order<J: Send, R: Send, W: FnMut(J) -> R>(
    threads: usize,
    mut next: impl FnMut() -> Result<Option<J>> + Send,
    worker: impl Fn() -> W + Sync,
    mut done: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let mut work = worker();
    if threads <= 1 {
        while let Some(job) = next()? {
            done(work(job))?;
        }
        return Ok(());
    }
    let ((free, room), (announce, results)) = (unbounded(), unbounded());
    let source = Mutex::new(Some((next, announce)));
    let take = || {
        let mut source = lock(&source)?;
        // Only a job puts them back, so anything else closes `results`.
        let (mut next, announce) = source.take()?;
        let (job, (result, awaited)) = (next().transpose()?, bounded(1));
        announce.send(awaited).ok()?;
        let job = job.map_err(|error| result.send(Err(error))).ok()?;
        *source = Some((next, announce));
        Some((job, result))
    };
    // Nobody waits for a result once the caller has failed.
    let finish = |work: &mut W, (job, result): (J, Sender<Result<R>>)| drop(result.send(Ok(work(job))));
    let serve = |first| {
        let mut work = worker();
        std::iter::once(first).chain(room.iter().map_while(|()| take())).for_each(|job| finish(&mut work, job));
    };
    std::thread::scope(|scope| {
        // Leaving drops it, which ends the other threads.
        let free = free;
        (threads..BACKLOG * threads).for_each(|_| free.send(()).unwrap_or_default());
        // A short run starts no more threads than it has jobs.
        let mut firsts = Vec::from_iter(std::iter::from_fn(take).take(threads)).into_iter();
        let mut own = firsts.next();
        for first in firsts {
            let started = std::thread::Builder::new().spawn_scoped(scope, || serve(first));
            started.map_err(|error| Error::new(format_args!("cannot start a thread: {error}")))?;
        }
        let mut work_until = |is_ready: &dyn Fn() -> bool| {
            while !is_ready()
                && let Some(job) = own.take().or_else(|| room.try_recv().ok().and_then(|()| take()))
            {
                finish(&mut work, job);
            }
        };
        loop {
            work_until(&|| !results.is_empty());
            let Ok(oldest) = results.recv() else { return Ok(()) };
            work_until(&|| !oldest.is_empty());
            done(oldest.recv().map_err(|_| Error::new("a worker thread stopped"))??)?;
            free.send(()).unwrap_or_default();
        }
    })
}

/// `work` on each item, in their order.
pub(crate) fn map_all<T: Sync, R: Send>(threads: usize, items: &[T], work: impl Fn(&T) -> R + Sync) -> Result<Vec<R>> {
    let (mut left, mut results) = (items.iter(), Vec::new());
    let done = |result| {
        results.push(result);
        Ok(())
    };
    map_in_order(threads, || Ok(left.next()), || &work, done)?;
    Ok(results)
}

/// As many as were asked for, or else one for each core.
pub(crate) fn threads(asked: Option<u16>) -> usize {
    asked.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// Of 1,000 jobs, those that are done, and the error. `usize::MAX` is for never.
    fn run(threads: usize, unreadable: usize, unwritable: usize) -> (Vec<usize>, Option<String>) {
        let (taken, mut results, caller) = (AtomicUsize::new(0), Vec::new(), std::thread::current().id());
        let next = || match taken.fetch_add(1, SeqCst) {
            job if job == unreadable => Err(Error::new("read")),
            job => Ok((job < 1000).then_some(job)),
        };
        let work = |job: usize| {
            std::thread::sleep(Duration::from_micros(if job % 97 == 1 { 2000 } else { 0 }));
            job
        };
        let done = |job| {
            assert_eq!(std::thread::current().id(), caller);
            assert!(taken.load(SeqCst) <= job + BACKLOG * threads);
            (job != unwritable).then(|| results.push(job)).ok_or_else(|| Error::new("write"))
        };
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
    fn a_panic_on_any_thread_reaches_the_caller() {
        for (place, at) in (0..3).flat_map(|place| [0, 1, 200, 201].map(|at| (place, at))) {
            let pass = |own: usize, job: usize| if (own, job) == (place, at) { panic!("on purpose") } else { job };
            let mut jobs = 0..1000;
            let (next, worker) = (move || Ok(jobs.next().map(|job| pass(0, job))), || |job| pass(1, job));
            let done = |job| Ok(_ = pass(2, job));
            assert!(std::panic::catch_unwind(|| map_in_order(3, next, worker, done)).is_err(), "{place} {at}");
        }
    }
}
