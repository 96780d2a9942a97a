//! The design's own locks during a run. Any process may use any, so all take their turns in the order of time.

use std::cell::{Cell, RefCell};

use super::pool::{Activity, Watched};
use super::watch::{Wait, Watch};
use super::{Fault, Line, Lock, LockAction, LockUse};
use crate::aie::device::Device;
use crate::finding::Code;
use crate::io::series::Series;
use crate::sim::{Bell, Clock};

/// Within a cycle, all acquires go before all releases. So a release shows on the next cycle, as that of a FIFO does.
const RANK_OF_RELEASES: usize = 1 << 20;

struct State {
    value: Cell<i32>,
    changed: Bell,
    /// For a waveform.
    steps: Option<RefCell<Series>>,
}

pub(super) struct LockTable<'a> {
    locks: &'a [Lock],
    states: Vec<State>,
}

impl<'a> LockTable<'a> {
    pub fn new(locks: &'a [Lock], records: bool) -> Self {
        let state = |lock: &Lock| State {
            value: Cell::new(lock.initial),
            changed: Bell::default(),
            steps: records.then(|| RefCell::new(Series::from_iter([(0, lock.initial.into())]))),
        };
        Self { locks, states: locks.iter().map(state).collect() }
    }

    pub fn values(&self) -> Vec<i32> {
        self.states.iter().map(|state| state.value.get()).collect()
    }

    /// `rank` is the number of the process.
    pub async fn apply(&self, used: LockUse, line: Line, clock: &Clock, rank: usize, wait: &Cell<Wait>, watch: &Watch) {
        let state = &self.states[used.lock];
        let value = loop {
            clock.take_turn(if used.acquires() { rank } else { RANK_OF_RELEASES + rank }).await;
            let held = state.value.get();
            match used.action {
                LockAction::AcquireAtLeast if held >= used.value => break held - used.value,
                LockAction::AcquireEqual if held == used.value => return,
                LockAction::Release => break held + used.value,
                LockAction::Set => break used.value,
                LockAction::AcquireAtLeast | LockAction::AcquireEqual => wait.set(Wait::Lock { used, line }),
            }
            state.changed.sleep(clock).await;
        };
        let most = Device::MAX_LOCK_VALUE as i32;
        if !(0..=most).contains(&value) {
            let name = &self.locks[used.lock].name;
            let message = format!("`{name}` would count to {value}, but a lock counts from 0 to {most}");
            watch.report_once(
                clock.now(),
                Fault::new(Code::Lock, line, message).cure("acquire it as often as it is released"),
            );
        }
        let value = value.clamp(0, most);
        let change = value - state.value.replace(value);
        if let Some(steps) = &state.steps
            && change != 0
        {
            steps.borrow_mut().push(clock.now(), change.into());
        }
        state.changed.ring(clock);
    }

    pub fn activities(&self) -> impl Iterator<Item = Activity> {
        self.locks.iter().zip(&self.states).filter_map(|(lock, state)| {
            let steps = state.steps.as_ref()?.take();
            let counts = steps.iter().scan(0, |count, (_, step)| {
                *count += step;
                Some(*count as usize)
            });
            let most = counts.fold(1, usize::max);
            Some(Activity { tile: lock.tile, of: Watched::Lock, name: lock.name.clone(), most, steps })
        })
    }
}
