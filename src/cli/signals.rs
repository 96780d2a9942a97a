//! Ctrl-C, and the other signals that end a command.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::SIGINT;

use crate::api::Control;

/// The signals that the process was started to ignore, as under `nohup`, with a bit for each.
#[cfg(unix)]
fn ignored() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(1 << signal_hook::consts::SIGHUP, |mask| mask << 1)
}

/// From now on, a signal removes temporary files and stops outside programs before it ends the process. While a
/// `sweep` searches, the first Ctrl-C only makes it report what it has found.
#[cfg(unix)]
pub(super) fn listen(sweep: Option<Control>) {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    let ignored = ignored();
    let heeded = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(move |signal| ignored >> signal & 1 == 0);
    // If this fails, a signal just ends the process.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([0; 0]) else { return };
    let handle = signals.handle();
    let serve = move || {
        for signal in &mut signals {
            if signal == SIGINT && sweep.as_ref().is_some_and(Control::stop_search) {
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

/// The terminal sends Ctrl-C to a program that shares it too. That program decides whether to end, and the report
/// follows. Other signals cancel the call, which stops the program.
pub(super) fn leave_to_the_program(control: &Control) {
    #[cfg(unix)]
    for signal in [signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
        .into_iter()
        .filter(|signal| ignored() >> signal & 1 == 0)
    {
        let _ = signal_hook::flag::register(signal, control.is_cancelled.clone());
    }
    let _ = signal_hook::flag::register(SIGINT, Arc::new(AtomicBool::new(false)));
}

/// The first Ctrl-C only makes a `sweep` report what it has found.
#[cfg(not(unix))]
pub(super) fn listen(sweep: Option<Control>) {
    let Some(Control { is_search_stopped: flag, .. }) = sweep else { return };
    let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, super::INTERRUPTED.into(), flag.clone())
        .and_then(|_| signal_hook::flag::register(SIGINT, flag));
}
