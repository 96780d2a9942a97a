//! Ctrl-C, and the other signals that end a command.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;

/// Whether the next Ctrl-C only asks the command to stop.
static CAN_STOP: AtomicBool = AtomicBool::new(false);
static IS_ASKED_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The signals that the process was started to ignore, as under `nohup`, with a bit for each.
#[cfg(unix)]
fn ignored() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(1 << signal_hook::consts::SIGHUP, |mask| mask << 1)
}

/// From now on, a signal removes temporary files and stops outside programs before it ends the process.
pub(super) fn listen() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
        let ignored = ignored();
        let heeded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(move |signal| ignored >> signal & 1 == 0);
        // If this fails, a signal just ends the process.
        let Ok(mut signals) = signal_hook::iterator::Signals::new([0; 0]) else { return };
        let handle = signals.handle();
        let serve = move || {
            for signal in &mut signals {
                if signal == SIGINT && CAN_STOP.swap(false, Ordering::Relaxed) {
                    IS_ASKED_TO_STOP.store(true, Ordering::Relaxed);
                    continue;
                }
                crate::io::leftovers::remove_for_good();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        };
        if std::thread::Builder::new().spawn(serve).is_ok() {
            heeded.for_each(|signal| drop(handle.add_signal(signal)));
        }
    }
}

/// For a command that can stop early and still report: the first Ctrl-C only sets this flag.
pub(super) fn stop_flag() -> Arc<AtomicBool> {
    CAN_STOP.store(true, Ordering::Relaxed);
    let flag = IS_ASKED_TO_STOP.clone();
    #[cfg(not(unix))]
    let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, super::INTERRUPTED.into(), flag.clone())
        .and_then(|_| signal_hook::flag::register(SIGINT, flag.clone()));
    flag
}

/// Ctrl-C ends the process again.
pub(super) fn end_stopping() {
    CAN_STOP.store(false, Ordering::Relaxed);
}
