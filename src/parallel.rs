//! A stream of jobs spread over threads, with the results kept in order.

use std::collections::VecDeque;

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::error::{Error, Result};

/// The jobs under way for each thread, which bounds memory.
const BACKLOG: usize = 4;

/// Takes jobs from `next` and gives their results to `done`, both on the calling thread. That is one of the
/// `threads`, and works whenever it would otherwise wait. Each has a worker that `worker` makes.
pub(crate) fn map_in_order<J: Send, R: Send, W: FnMut(J) -> R>(
    threads: usize,
    mut next: impl FnMut() -> Result<Option<J>>,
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
    let (queue, jobs) = bounded::<(J, Sender<R>)>(BACKLOG * threads);
    // Nobody waits for a result once the caller has failed.
    let serve = || {
        let mut work = worker();
        jobs.iter().for_each(|(job, result)| drop(result.send(work(job))));
    };
    let stopped = || Error::new("a worker thread stopped");
    std::thread::scope(|scope| {
        let (queue, mut results, mut sent, mut has_more) = (queue, VecDeque::<Receiver<R>>::new(), 0, true);
        loop {
            while has_more && results.len() < BACKLOG * threads {
                let Some(job) = next()? else {
                    has_more = false;
                    break;
                };
                let (result, awaited) = bounded(1);
                queue.send((job, result)).map_err(|_| stopped())?;
                results.push_back(awaited);
                // A short run starts no more threads than it has jobs.
                if (1..threads).contains(&sent) {
                    let started = std::thread::Builder::new().spawn_scoped(scope, serve);
                    started.map_err(|error| Error::new(format_args!("cannot start a thread: {error}")))?;
                }
                sent += 1;
            }
            let Some(oldest) = results.pop_front() else { return Ok(()) };
            while oldest.is_empty()
                && let Ok((job, result)) = jobs.try_recv()
            {
                let _ = result.send(work(job));
            }
            done(oldest.recv().map_err(|_| stopped())?)?;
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
