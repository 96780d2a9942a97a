//! Wiring and scheduling.

use std::pin::Pin;
use std::task::{Context, Waker};

use super::channel::Queue;
use super::deadlock::full_channels_of_a_loop;
use super::endpoint::{Shared, ends, when};
use super::state::{Need, Process};
use super::trace::Trace;
use super::{Channel, Clock, Outcome, Receiver, Sender, WiringError};
use crate::control::Control;

/// A process of the [`Simulation`] that gave it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProcessId(usize);

type Body<'a> = Pin<Box<dyn Future<Output = ()> + 'a>>;

/// Processes and the channels between them. See the [module](super) for an example.
#[derive(Default)]
pub struct Simulation<'a> {
    pub(super) state: Shared,
    bodies: Vec<Option<Body<'a>>>,
}

impl<'a> Simulation<'a> {
    /// An empty simulation.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a process. [`start`](Self::start) gives it its behaviour.
    pub fn process(&mut self, name: impl Into<String>) -> ProcessId {
        self.state.borrow_mut().processes.push(Process { name: name.into(), ..Process::default() });
        self.bodies.push(None);
        ProcessId(self.bodies.len() - 1)
    }

    fn may_wire(&self, process: ProcessId) -> Result<usize, WiringError> {
        if self.state.borrow().round_limit > 0 {
            return Err(WiringError::Frozen);
        }
        (process.0 < self.bodies.len()).then_some(process.0).ok_or(WiringError::UnknownProcess)
    }

    /// Adds a channel from `writer` to `reader` and returns its two ends.
    pub fn connect<T>(
        &mut self,
        name: impl Into<String>,
        writer: ProcessId,
        reader: ProcessId,
        channel: Channel,
    ) -> Result<(Sender<T>, Receiver<T>), WiringError> {
        let queue = Queue::new(name.into(), self.may_wire(writer)?, self.may_wire(reader)?, channel);
        if channel.depth == 0 {
            return Err(WiringError::ZeroDepth { channel: queue.name });
        }
        let channels = &mut self.state.borrow_mut().channels;
        channels.push(queue);
        Ok(ends(&self.state, channels.len() - 1))
    }

    /// Gives a process the code that it runs once each round.
    pub fn start(&mut self, process: ProcessId, mut round: impl AsyncFnMut(&Clock) + 'a) -> Result<(), WiringError> {
        let process = self.may_wire(process)?;
        if self.bodies[process].is_some() {
            return Err(WiringError::StartedTwice { process: self.state.borrow().processes[process].name.clone() });
        }
        let clock = Clock { state: self.state.clone(), process };
        self.state.borrow_mut().processes[process].need = Some(Need::NextRound);
        self.bodies[process] = Some(Box::pin(async move {
            loop {
                when(&clock.state, Need::NextRound, |state| {
                    (state.processes[process].rounds < state.round_limit).then_some(())
                })
                .await;
                round(&clock).await;
                clock.state.borrow_mut().processes[process].rounds += 1;
            }
        }));
        Ok(())
    }

    /// Runs every process for `rounds` more rounds, or until none can go on.
    pub fn run(&mut self, rounds: u64) -> Result<Outcome, WiringError> {
        self.advance(rounds, |_| 0)?;
        Ok(self.outcome())
    }

    /// Runs one round, and ends each deadlock with one more slot in a full channel of its loop, which `choose` picks
    /// (Parks' method). The cycles mean nothing afterwards.
    pub(crate) fn run_and_deepen(
        &mut self,
        choose: impl Fn(&[usize]) -> Option<usize>,
    ) -> Result<Outcome, WiringError> {
        let mut rounds = 1;
        while !self.advance(std::mem::take(&mut rounds), |_| 0)? {
            let state = &mut *self.state.borrow_mut();
            let stuck = state.processes.iter().position(|process| process.rounds < state.round_limit);
            let Some(channel) = stuck.and_then(|stuck| choose(&full_channels_of_a_loop(state, stuck))) else { break };
            state.channels[channel].deepen();
            state.wake(state.channels[channel].writer, Need::Room(channel));
        }
        Ok(self.outcome())
    }

    /// All that has happened so far.
    pub(crate) fn outcome(&self) -> Outcome {
        Outcome::of(&self.state.borrow())
    }

    /// Runs more rounds and tells whether every process finished them. `pick` chooses which of
    /// the processes that are ready goes next.
    pub(super) fn advance(&mut self, rounds: u64, mut pick: impl FnMut(usize) -> usize) -> Result<bool, WiringError> {
        let mut state = self.state.borrow_mut();
        if let Some(idle) = self.bodies.iter().position(Option::is_none) {
            return Err(WiringError::NotStarted { process: state.processes[idle].name.clone() });
        }
        state.round_limit = state.round_limit.saturating_add(rounds);
        (0..self.bodies.len()).for_each(|process| state.wake(process, Need::NextRound));

        let control = Control::current();
        while state.fault.is_none() && state.has_one_ready() {
            if control.is_cancelled() {
                return Err(WiringError::Cancelled);
            }
            let chosen = pick(state.ready.len());
            let Some(process) = state.ready.remove(chosen) else { break };
            state.running = Some(process);
            drop(state);
            if let Some(body) = &mut self.bodies[process] {
                // A body never returns, and the channels wake it, so there is nothing to look at.
                let _ = body.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            }
            state = self.state.borrow_mut();
            state.running = None;
            if state.processes[process].need.is_none() && !state.ready.contains(&process) {
                let process = state.processes[process].name.clone();
                state.fault.get_or_insert(WiringError::ForeignAwait { process });
            }
        }
        match &state.fault {
            Some(fault) => Err(fault.clone()),
            None => Ok(state.processes.iter().all(|process| process.rounds == state.round_limit)),
        }
    }
}

impl Simulation<'_> {
    /// Begins to record. The channels must be empty.
    pub(crate) fn record(&mut self) {
        let state = &mut *self.state.borrow_mut();
        state.processes.iter_mut().for_each(|process| process.log = Some(Vec::new()));
        state.channels.iter_mut().for_each(|queue| queue.log = Some(Default::default()));
    }

    /// Ends the recording.
    pub(crate) fn take_trace(&mut self) -> Trace {
        let state = &mut *self.state.borrow_mut();
        Trace {
            processes: state.processes.iter_mut().map(|process| process.log.take().unwrap_or_default()).collect(),
            channels: state.channels.iter_mut().map(|queue| queue.log.take().unwrap_or_default().entries).collect(),
        }
    }
}
