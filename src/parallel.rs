//! A stream of jobs spread over threads, with the results kept in order.

use crossbeam_channel::bounded;

use crate::error::{Error, Result};

/// The jobs that a thread may hold at once, which bounds memory.
const BACKLOG: usize = 2;

/// Takes jobs from `next` and gives their results to `done`, both on the calling thread. Each of
/// `threads` workers is made by `worker`.
pub(crate) fn map_in_order<J: Send, R: Send, W: FnMut(J) -> R>(
    threads: usize,
    mut next: impl FnMut() -> Result<Option<J>>,
    worker: impl Fn() -> W + Sync,
    mut done: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    if threads <= 1 {
        let mut work = worker();
        while let Some(job) = next()? {
            done(work(job))?;
        }
        return Ok(());
    }
    std::thread::scope(|scope| {
        let stopped = || Error::new("a worker thread stopped");
        let mut workers = Vec::new();
        let (mut sent, mut received) = (0, 0);
        let mut job = next()?;
        while job.is_some() || received < sent {
            let Some(ready) = job.take_if(|_| sent - received < BACKLOG * threads) else {
                let (_, results): &(_, crossbeam_channel::Receiver<R>) = &workers[received % threads];
                done(results.recv().map_err(|_| stopped())?)?;
                received += 1;
                continue;
            };
            // A short run starts no more threads than it has jobs.
            if sent < threads {
                let ((job_sender, jobs), (result_sender, results)) = (bounded(BACKLOG), bounded(BACKLOG));
                let worker = &worker;
                let serve =
                    move || jobs.into_iter().map(worker()).try_for_each(|result| result_sender.send(result).ok());
                std::thread::Builder::new()
                    .spawn_scoped(scope, serve)
                    .map_err(|error| Error::new(format_args!("cannot start a thread: {error}")))?;
                workers.push((job_sender, results));
            }
            workers[sent % threads].0.send(ready).map_err(|_| stopped())?;
            sent += 1;
            job = next()?;
        }
        Ok(())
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
