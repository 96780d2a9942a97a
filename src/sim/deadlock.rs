//! Who waits for whom when a run cannot finish.

use std::collections::HashMap;
use std::fmt;

use super::state::{Need, State};

/// A run in which some processes wait for ever. It prints as one line for each, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deadlock {
    /// Every process that waits.
    pub stuck: Vec<Stuck>,
    /// The processes of a loop in which each waits for the next. Empty if there is no loop.
    pub waiting_loop: Vec<String>,
    /// With no loop, the process that has finished its rounds while others still wait for it.
    pub finished: Option<String>,
}

/// A process that waits on a channel for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stuck {
    /// The process that waits.
    pub process: String,
    /// The channel that it waits on.
    pub channel: String,
    /// True if it waits for room, false if for an entry.
    pub writing: bool,
    /// The slots in use.
    pub occupancy: usize,
    /// The slots in all.
    pub depth: usize,
    /// The cycle on which the wait began.
    pub since: u64,
}

/// The channel that `process` waits on, whether it is writing, and the process at the other end.
fn wait_of(state: &State, process: usize) -> Option<(usize, bool, usize)> {
    match state.processes[process].need? {
        Need::Entry(channel) => Some((channel, false, state.channels[channel].writer)),
        Need::Room(channel) => Some((channel, true, state.channels[channel].reader)),
        Need::NextRound | Need::Turn | Need::Bell => None,
    }
}

/// The full channels on a loop of processes that wait for each other. `start` must wait.
pub(super) fn full_channels_of_a_loop(state: &State, start: usize) -> Vec<usize> {
    let mut waits: Vec<(usize, bool)> = Vec::new();
    let mut places = HashMap::new();
    let mut process = start;
    while let Some((channel, writing, peer)) = wait_of(state, process) {
        if let Some(first) = places.insert(process, waits.len()) {
            return waits[first..].iter().filter(|&&(_, writing)| writing).map(|&(channel, _)| channel).collect();
        }
        waits.push((channel, writing));
        process = peer;
    }
    Vec::new()
}

impl Deadlock {
    pub(super) fn find(state: &State) -> Option<Self> {
        let name = |&process: &usize| state.processes[process].name.clone();
        let mut deadlock = Self { stuck: Vec::new(), waiting_loop: Vec::new(), finished: None };
        for process in 0..state.processes.len() {
            let Some((channel, writing, _)) = wait_of(state, process) else { continue };
            let queue = &state.channels[channel];
            deadlock.stuck.push(Stuck {
                process: name(&process),
                channel: queue.name.clone(),
                writing,
                occupancy: queue.occupancy(),
                depth: queue.spec.depth,
                since: state.processes[process].now,
            });

            let mut path = vec![process];
            let mut last = process;
            while deadlock.waiting_loop.is_empty() {
                let Some((_, _, peer)) = wait_of(state, last) else {
                    deadlock.finished.get_or_insert_with(|| name(&last));
                    break;
                };
                if let Some(start) = path.iter().position(|&seen| seen == peer) {
                    deadlock.waiting_loop = path[start..].iter().map(name).collect();
                    deadlock.finished = None;
                }
                path.push(peer);
                last = peer;
            }
        }
        (!deadlock.stuck.is_empty()).then_some(deadlock)
    }
}

impl fmt::Display for Deadlock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Stuck { process, channel, writing, occupancy, depth, since } in &self.stuck {
            let verb = if *writing { "write to" } else { "read from" };
            writeln!(f, "`{process}` waits to {verb} `{channel}` ({occupancy} of {depth} full) since cycle {since}")?;
        }
        match &self.finished {
            Some(process) => write!(f, "they wait for `{process}`, which has finished"),
            None => write!(f, "each waits for the next in the loop {}", self.waiting_loop.join(" -> ")),
        }
    }
}
