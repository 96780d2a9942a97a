//! What all processes of a run share, beside the channels.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::{Fault, Line, LockUse, Losses};
use crate::finding::Code;

/// What a process last began to wait for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wait {
    /// It has ended.
    #[default]
    Nothing,
    /// A buffer of a pool: a free one if it produces, or else a full one.
    Buffer {
        pool: usize,
        produces: bool,
        line: Line,
    },
    /// The DMA channel at the other end of a stream.
    Stream(usize),
    /// A stream that no flow joins to anything.
    Unrouted,
    Lock {
        used: LockUse,
        line: Line,
    },
    /// Room on the cascade if it puts, or else a word.
    Cascade {
        puts: bool,
        line: Line,
    },
    /// A channel waits for a task.
    Task,
    /// The host is at this step of its sequence.
    Step(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Party {
    Host,
    Core(usize),
    Dma(usize),
}

#[derive(Default)]
pub(super) struct Watch {
    /// The bursts that shims have moved.
    pub progress: Cell<u64>,
    /// The host, until its sequence ends, and each task that ends a run and is not complete.
    pub open: Cell<usize>,
    /// The last cycle of any of those so far.
    pub end: Cell<u64>,
    pub most_steps: u64,
    /// The FIFOs of each process that was stopped while it could have gone on.
    pub cut: RefCell<Vec<usize>>,
    /// Those that ran out of steps before the end, each with its cycle.
    pub spinning: RefCell<Vec<(u64, Fault)>>,
    pub faults: RefCell<Vec<Fault>>,
    /// Warnings that stop nothing, each given once for its topic.
    pub remarks: RefCell<BTreeMap<String, Fault>>,
    /// The most cycles that were counted in a call of each compiled kernel.
    pub longest_calls: RefCell<BTreeMap<String, u64>>,
    /// What the calls of compiled kernels have cost the host, in steps.
    pub compiled_steps: Cell<u64>,
    pub losses: RefCell<Losses>,
}

impl Watch {
    /// Whether the host has all that it waits for. What processes do afterwards is no fault.
    pub fn is_over(&self, now: u64) -> bool {
        self.open.get() == 0 && now > self.end.get()
    }

    /// Keeps only the first of its kind, for a fault that stops no process.
    pub fn report_once(&self, now: u64, fault: Fault) {
        let mut faults = self.faults.borrow_mut();
        if !self.is_over(now) && faults.iter().all(|earlier| earlier.code != fault.code) {
            faults.push(fault);
        }
    }

    pub fn close_one(&self, now: u64) {
        self.open.set(self.open.get() - 1);
        self.end.set(self.end.get().max(now));
    }
}

/// A process that has run out of steps.
pub(super) struct Spinner {
    pub line: Line,
    pub name: String,
    pub fifos: Vec<usize>,
}

/// Keeps a process from running for ever.
#[derive(Default)]
pub(super) struct StepBudget {
    progress: u64,
    steps: u64,
}

impl StepBudget {
    /// What an operation on a lock counts for, since it takes the simulation that much longer.
    pub const LOCK_STEPS: u64 = 16;
    /// After the end, processes run on only to show what data is left.
    const AFTERWARDS: u64 = 1 << 20;

    /// False if the process must stop.
    #[inline]
    pub fn spend(&mut self, watch: &Watch, steps: u64, now: u64, who: impl FnOnce() -> Spinner) -> bool {
        if self.progress != watch.progress.get() {
            *self = Self { progress: watch.progress.get(), steps: 0 };
        }
        self.steps += steps;
        let goes_on = self.steps <= if watch.is_over(now) { Self::AFTERWARDS } else { watch.most_steps };
        if !goes_on {
            Self::stop(watch, now, who());
        }
        goes_on
    }

    #[cold]
    fn stop(watch: &Watch, now: u64, Spinner { line, name: who, fifos }: Spinner) {
        watch.cut.borrow_mut().extend(fifos);
        let message = format!("{who} has taken {} steps while no word moved to or from the host", watch.most_steps);
        let fault =
            Fault::new(Code::NoProgress, line, message).cure("end the loop, or if it is only long, raise --max-steps");
        watch.spinning.borrow_mut().push((now, fault));
    }
}
