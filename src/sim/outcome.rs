//! What a run reports.

use super::Deadlock;
use super::state::State;

/// The result of a run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The processes, in the order of their adding.
    pub processes: Vec<ProcessStats>,
    /// The channels, in the order of their adding.
    pub channels: Vec<ChannelStats>,
    /// Present if some process could not finish its rounds.
    pub deadlock: Option<Deadlock>,
}

/// How a process spent its cycles. The four counts add up to its clock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProcessStats {
    /// The name that it was added under.
    pub name: String,
    /// Cycles of computing.
    pub busy: u64,
    /// Cycles with no input to read.
    pub starved: u64,
    /// Cycles with no room to write.
    pub blocked: u64,
    /// Cycles in wait states.
    pub waiting: u64,
}

impl ProcessStats {
    /// The cycle that the process has reached.
    pub fn cycles(&self) -> u64 {
        self.busy + self.starved + self.blocked + self.waiting
    }
}

/// How a channel was used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChannelStats {
    /// The name that it was added under.
    pub name: String,
    /// Its number of slots.
    pub depth: usize,
    /// The most slots in use on one cycle, counting those written and released on that cycle.
    pub peak_occupancy: usize,
    /// The number of entries read.
    pub transfers: u64,
}

impl Outcome {
    pub(super) fn of(state: &State) -> Self {
        let processes = state.processes.iter().map(|process| {
            let [busy, starved, blocked, waiting] = process.spent;
            ProcessStats { name: process.name.clone(), busy, starved, blocked, waiting }
        });
        let channels = state.channels.iter().map(|queue| ChannelStats {
            name: queue.name.clone(),
            depth: queue.spec.depth,
            peak_occupancy: queue.peak_occupancy(),
            transfers: queue.transfers,
        });
        Self { processes: processes.collect(), channels: channels.collect(), deadlock: Deadlock::find(state) }
    }
}
