//! Progress on standard error, for runs that last long enough to need it.

use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const BAR_AFTER: Duration = Duration::from_millis(500);
/// A log gets whole lines, and few of them.
const LINE_EVERY: Duration = Duration::from_secs(2);

pub(super) struct Progress {
    total: Option<u64>,
    /// What is counted, in the plural.
    unit: &'static str,
    done: u64,
    since: Instant,
    patience: Duration,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(total: Option<u64>, unit: &'static str) -> Self {
        let patience = if stderr().is_terminal() { BAR_AFTER } else { LINE_EVERY };
        Self { total, unit, done: 0, since: Instant::now(), patience, bar: None }
    }

    pub fn advance(&mut self, count: u64) {
        self.done += count;
        if self.bar.is_none() && self.since.elapsed() >= self.patience {
            if stderr().is_terminal() {
                self.bar = Some(self.new_bar());
            } else {
                let total = self.total.map_or(String::new(), |total| format!(" of {total}"));
                let _ = writeln!(stderr(), "progress: {}{total} {}", self.done, self.unit);
                (self.since, self.patience) = (Instant::now(), (2 * self.patience).min(30 * LINE_EVERY));
            }
        }
        self.bar.iter().for_each(|bar| bar.set_position(self.done));
    }

    fn new_bar(&self) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {human_pos}/{human_len} {msg}, {eta} left"),
            None => (ProgressBar::no_length(), "{spinner} {human_pos} {msg}"),
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        bar.with_style(style).with_message(self.unit).with_position(self.done).with_finish(ProgressFinish::AndClear)
    }
}
