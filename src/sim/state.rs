//! The state that the scheduler and the endpoints share.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::WiringError;
use super::channel::Queue;
use super::trace::{Activity, Span};

/// What a suspended process needs before it can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Entry(usize),
    Room(usize),
    NextRound,
    Turn,
    Bell,
}

#[derive(Debug, Default)]
pub(super) struct Process {
    pub name: String,
    pub now: u64,
    /// Cycles spent, indexed by `Activity`.
    pub spent: [u64; 4],
    pub rounds: u64,
    pub need: Option<Need>,
    pub log: Option<Vec<Span>>,
}

#[cold]
fn extend(log: &mut Vec<Span>, span: Span) {
    match log.last_mut() {
        Some(last) if last.activity == span.activity => last.end = span.end,
        _ => log.push(span),
    }
}

impl Process {
    /// Moves the clock on to `cycle`, unless it is already there.
    #[inline(always)]
    pub fn advance_to(&mut self, cycle: u64, activity: Activity) {
        if cycle <= self.now {
            return;
        }
        self.spent[activity as usize] += cycle - self.now;
        if let Some(log) = &mut self.log {
            extend(log, Span { start: self.now, end: cycle, activity });
        }
        self.now = cycle;
    }

    #[inline]
    pub fn spend(&mut self, cycles: u64, activity: Activity) {
        self.advance_to(self.now.saturating_add(cycles), activity);
    }
}

#[derive(Debug, Default)]
pub(super) struct State {
    pub processes: Vec<Process>,
    pub channels: Vec<Queue>,
    /// Processes that can go on.
    pub ready: VecDeque<usize>,
    /// The cycle, the rank and the number of each process that waits for its turn.
    pub turns: BinaryHeap<Reverse<(u64, usize, usize)>>,
    pub running: Option<usize>,
    /// The number of rounds after which each process pauses.
    pub round_limit: u64,
    /// The first misuse of an endpoint. It ends the run.
    pub fault: Option<WiringError>,
    /// Makes every channel operation give way once, so that tests can try any interleaving.
    #[cfg(test)]
    pub preempt: bool,
}

impl State {
    #[inline]
    pub fn wake(&mut self, process: usize, need: Need) {
        if self.processes[process].need == Some(need) {
            self.processes[process].need = None;
            self.ready.push_back(process);
        }
    }

    /// A turn comes only when all other processes are stuck, since any of them might still ask for an earlier one.
    #[inline]
    pub fn has_one_ready(&mut self) -> bool {
        if self.ready.is_empty()
            && let Some(Reverse((_, _, process))) = self.turns.pop()
        {
            self.wake(process, Need::Turn);
        }
        !self.ready.is_empty()
    }

    /// Moves the writer's clock on to the `cycle` of its channel, once that is known.
    #[inline(always)]
    pub fn block_writer(&mut self, channel: usize, cycle: impl Fn(&Queue) -> Option<u64>) -> Option<()> {
        let writer = self.channels[channel].writer;
        if !self.is_used_by(writer, channel) {
            return None;
        }
        let cycle = cycle(&self.channels[channel])?;
        self.processes[writer].advance_to(cycle, Activity::Blocked);
        Some(())
    }

    /// The writer must have room.
    #[inline(always)]
    pub fn issue(&mut self, channel: usize) {
        let queue = &mut self.channels[channel];
        let writer = &mut self.processes[queue.writer];
        let reader = queue.reader;
        queue.issue(writer.now);
        if !queue.is_pipelined() {
            writer.spend(queue.stages(), Activity::Busy);
        }
        self.wake(reader, Need::Entry(channel));
    }

    /// Moves the reader's clock on to the next entry, once there is one.
    #[inline(always)]
    pub fn take(&mut self, channel: usize) -> Option<()> {
        let reader = self.channels[channel].reader;
        if !self.is_used_by(reader, channel) {
            return None;
        }
        let cycle = self.channels[channel].take(self.processes[reader].now)?;
        self.processes[reader].advance_to(cycle, Activity::Starved);
        Some(())
    }

    #[inline(always)]
    pub fn release(&mut self, channel: usize) {
        let reader = self.channels[channel].reader;
        let writer = self.channels[channel].writer;
        if !self.is_used_by(reader, channel) {
            return;
        }
        let queue = &mut self.channels[channel];
        if !queue.release(self.processes[reader].now) {
            self.fault.get_or_insert(WiringError::NothingToRelease { channel: queue.name.clone() });
        }
        self.wake(writer, Need::Room(channel));
    }

    /// Records a fault unless `owner` is the process that is running.
    #[inline]
    fn is_used_by(&mut self, owner: usize, channel: usize) -> bool {
        let allowed = self.running == Some(owner);
        if !allowed {
            self.blame(owner, channel);
        }
        allowed
    }

    #[cold]
    fn blame(&mut self, owner: usize, channel: usize) {
        let channel = self.channels[channel].name.clone();
        let owner = self.processes[owner].name.clone();
        self.fault.get_or_insert(WiringError::WrongProcess { channel, owner });
    }
}
