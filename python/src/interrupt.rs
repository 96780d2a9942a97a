//! Python acts on Ctrl-C only in its main thread, and only when it is asked. So the work goes to another thread,
//! while the calling one waits and asks.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use bitbeat::api::Control;
use pyo3::prelude::*;

/// Taking the GIL back can mean waiting for another thread, so it is not done more often.
const ASK_EVERY: Duration = Duration::from_millis(100);
/// How long a cancelled call gets to remove its files and stop its programs. Nearly all need a few milliseconds.
const GRACE: Duration = Duration::from_secs(2);
/// As much as a main thread has.
const STACK: usize = 8 << 20;

/// Waits until the sender of `ended` is dropped. A signal's exception cancels the call and ends the wait.
fn wait(ended: &Receiver<()>, control: &Control) -> PyResult<()> {
    while ended.recv_timeout(ASK_EVERY) == Err(RecvTimeoutError::Timeout) {
        if let Err(signal) = Python::attach(|python| python.check_signals()) {
            control.cancel();
            let _ = ended.recv_timeout(GRACE);
            return Err(signal);
        }
    }
    Ok(())
}

/// For work that owns its data. If it is slow to notice that it is cancelled, it is left to end by itself.
pub(crate) fn owned<T: Send + 'static>(
    python: Python,
    work: impl FnOnce(&Control) -> T + Send + 'static,
) -> PyResult<T> {
    python.detach(|| {
        let control = Control::new();
        let (running, ended) = channel();
        let of_work = control.clone();
        let thread: JoinHandle<T> = Builder::new().stack_size(STACK).spawn(move || {
            let _running = running;
            work(&of_work)
        })?;
        wait(&ended, &control)?;
        Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// For work on Python's own arrays, which must end before they can be given back.
pub(crate) fn borrowing<T: Send>(python: Python, work: impl FnOnce(&Control) -> T + Send) -> PyResult<T> {
    python.detach(|| {
        let control = &Control::new();
        let (running, ended) = channel();
        std::thread::scope(|scope| {
            let thread = Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                let _running = running;
                work(control)
            })?;
            wait(&ended, control)?;
            Ok(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
