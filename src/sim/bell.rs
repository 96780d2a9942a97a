//! Waiting for a change of something that is no channel, such as a lock that several processes use.

use std::cell::RefCell;

use super::Clock;
use super::endpoint::when;
use super::state::Need;
use super::trace::Activity;

/// The processes that sleep until it is rung.
#[derive(Debug, Default)]
pub(crate) struct Bell(RefCell<Vec<usize>>);

impl Bell {
    pub fn sleep(&self, clock: &Clock) -> impl Future<Output = ()> {
        let mut has_slept = false;
        when(&clock.state, Need::Bell, move |_| {
            if std::mem::replace(&mut has_slept, true) {
                return Some(());
            }
            self.0.borrow_mut().push(clock.process);
            None
        })
    }

    /// The sleepers go on from the next cycle. To ring in the order of time, take a turn first.
    pub fn ring(&self, clock: &Clock) {
        let next = clock.now() + 1;
        let state = &mut *clock.state.borrow_mut();
        for sleeper in self.0.take() {
            state.processes[sleeper].advance_to(next, Activity::Starved);
            state.wake(sleeper, Need::Bell);
        }
    }
}
