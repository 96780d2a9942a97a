//! Progress on standard error, for runs that last long enough to need it.

use std::io::{IsTerminal, stderr};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::print::err;
use crate::api::{Progress, printable};

const BAR_AFTER: Duration = Duration::from_millis(500);
/// A log gets whole lines, and ever fewer of them.
const FIRST_LINE_AFTER: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

/// A count that is under way.
struct Count {
    silent_since: Instant,
    patience: Duration,
    bar: Option<ProgressBar>,
}

/// A listener that shows each count as a bar on a terminal, and as lines in a log.
pub(super) fn display() -> impl Fn(Progress) + Send + Sync {
    let count = Mutex::new(None);
    move |progress| {
        let mut count = count.lock().unwrap_or_else(PoisonError::into_inner);
        match progress {
            Progress::Counted { done, total, unit } => count.get_or_insert_with(Count::new).show(done, total, unit),
            Progress::CountEnded => *count = None,
            Progress::Building(what) => err(&format!("progress: building {}", printable(what))),
        }
    }
}

fn bar(total: Option<u64>, unit: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg}"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_message(unit).with_finish(ProgressFinish::AndClear)
}

impl Count {
    fn new() -> Self {
        let patience = if stderr().is_terminal() { BAR_AFTER } else { FIRST_LINE_AFTER };
        Self { silent_since: Instant::now(), patience, bar: None }
    }

    fn show(&mut self, done: u64, total: Option<u64>, unit: &'static str) {
        if let Some(bar) = &self.bar {
            return bar.set_position(done);
        }
        if self.silent_since.elapsed() < self.patience {
            return;
        }
        if stderr().is_terminal() {
            self.bar.insert(bar(total, unit).with_position(done)).tick();
        } else {
            let total = total.map_or(String::new(), |total| format!(" of {total}"));
            err(&format!("progress: {done}{total} {unit}"));
            self.silent_since = Instant::now();
            self.patience = (2 * self.patience).min(LONGEST_SILENCE);
        }
    }
}
