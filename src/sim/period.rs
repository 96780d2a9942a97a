//! Skipping whole periods once the state repeats.
//!
//! Between rounds, the future of a simulation depends only on the cycles that its clocks and
//! channels remember, provided that each process takes the same steps in every round. If those
//! cycles all moved by the same amount over some rounds, they do so over every later such stretch.

use super::state::State;
use super::{Simulation, WiringError};

/// A stretch after which the state repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub rounds: u64,
    pub cycles: u64,
}

struct Snapshot {
    round: u64,
    clocks: Vec<u64>,
    lengths: Vec<[usize; 7]>,
    cycles: Vec<u64>,
    counters: Vec<u64>,
}

/// The totals that grow by the same amount in each period.
fn counters(state: &mut State) -> impl Iterator<Item = &mut u64> {
    let processes = state
        .processes
        .iter_mut()
        .flat_map(|process| process.spent.iter_mut().chain([&mut process.now, &mut process.rounds]));
    processes.chain(state.channels.iter_mut().map(|queue| &mut queue.transfers)).chain([&mut state.round_limit])
}

fn channel_cycles(state: &mut State) -> impl Iterator<Item = &mut u64> {
    state.channels.iter_mut().flat_map(|queue| queue.cycles())
}

impl Snapshot {
    fn of(state: &mut State) -> Self {
        Self {
            round: state.round_limit,
            clocks: state.processes.iter().map(|process| process.now).collect(),
            lengths: state.channels.iter().map(|queue| queue.lengths()).collect(),
            cycles: channel_cycles(state).map(|cycle| *cycle).collect(),
            counters: counters(state).map(|count| *count).collect(),
        }
    }

    fn repeats_in(&self, state: &mut State) -> Option<Period> {
        let cycles = state.processes.first()?.now - self.clocks.first()?;
        let moved = |now: u64, before: &u64| now.checked_sub(*before) == Some(cycles);
        // The clocks go first: they are few, and they differ in nearly every state that differs.
        let same = state.processes.iter().zip(&self.clocks).all(|(process, before)| moved(process.now, before))
            && state.channels.iter().map(|queue| queue.lengths()).eq(self.lengths.iter().copied())
            && channel_cycles(state).zip(&self.cycles).all(|(now, before)| moved(*now, before));
        same.then_some(Period { rounds: state.round_limit - self.round, cycles })
    }

    fn repeat(&self, state: &mut State, period: Period, times: u64) {
        for (now, before) in counters(state).zip(&self.counters) {
            *now = now.saturating_add((*now - before).saturating_mul(times));
        }
        channel_cycles(state).for_each(|cycle| *cycle = cycle.saturating_add(period.cycles.saturating_mul(times)));
    }
}

impl Simulation<'_> {
    /// Has the effect of [`run`](Self::run) on clocks and counts, but leaves out the rounds that
    /// only repeat earlier ones. Every process must take the same steps in each round, and be able
    /// to finish a round before any other begins the next. Returns the period if it met one.
    pub(crate) fn skip(&mut self, rounds: u64) -> Result<Option<Period>, WiringError> {
        // Brent's method: compare with one snapshot, and renew it at each power of two.
        let mut snapshot = Snapshot::of(&mut self.state.borrow_mut());
        for done in 1..=rounds {
            let left = rounds - done;
            if !self.advance(1, |_| 0)? {
                self.advance(left, |_| 0)?;
                break;
            }
            let mut state = self.state.borrow_mut();
            if let Some(period) = snapshot.repeats_in(&mut state) {
                snapshot.repeat(&mut state, period, left / period.rounds);
                drop(state);
                self.advance(left % period.rounds, |_| 0)?;
                return Ok(Some(period));
            }
            if done.is_power_of_two() {
                snapshot = Snapshot::of(&mut state);
            }
        }
        Ok(None)
    }
}
