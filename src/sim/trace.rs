//! A record of what each process and channel did, for waveforms.

/// What a process does on a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Busy,
    Starved,
    Blocked,
    Waiting,
}

/// The cycles from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: u64,
    pub end: u64,
    pub activity: Activity,
}

/// The cycles of one entry's life. A step that it has not reached is at `u64::MAX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transfer {
    pub written: u64,
    pub visible: u64,
    /// When the reader began to wait for it.
    pub asked: u64,
    pub taken: u64,
    pub released: u64,
}

impl Transfer {
    pub(super) fn written(written: u64, visible: u64) -> Self {
        Self { written, visible, asked: u64::MAX, taken: u64::MAX, released: u64::MAX }
    }
}

/// Processes and channels in the order of their adding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    pub processes: Vec<Vec<Span>>,
    pub channels: Vec<Vec<Transfer>>,
}
