//! The timing of one bounded channel. Values travel beside it, in the endpoints.

use super::cycles::Cycles;
use super::trace::Transfer;

/// The shape of a channel: a FIFO, or with [`Receiver::acquire`](super::Receiver::acquire) a set
/// of buffers that are handed over whole.
///
/// At most one entry goes in and one comes out each cycle. A slot can be written again on the
/// cycle after its release, so a FIFO of depth 1 carries an entry every second cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub(super) depth: usize,
    pub(crate) latency: u64,
    stages: u64,
    pub(crate) in_flight: usize,
}

impl Channel {
    /// A channel of `depth` slots whose entries are visible on the cycle after their writing.
    pub fn new(depth: usize) -> Self {
        Self { depth, latency: 1, stages: 0, in_flight: 0 }
    }

    /// Sets the cycles from the writing of an entry to its being visible. A wire has 0.
    pub fn latency(self, cycles: u32) -> Self {
        Self { latency: cycles.into(), ..self }
    }

    /// Puts the writer's pipeline before the channel. A written value takes `stages` cycles to
    /// reach its slot while the writer goes on, and the writer blocks once `in_flight` values are
    /// on their way. With none allowed in flight, it waits for each to arrive.
    pub fn pipeline(self, stages: u32, in_flight: usize) -> Self {
        Self { stages: stages.into(), in_flight, ..self }
    }

    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    /// How many entries fit between the writer and the reader.
    pub(crate) fn capacity(&self) -> usize {
        self.depth + self.in_flight
    }
}

/// Entries move from `issued` to `landed` to `held`. Each queue holds cycles, oldest first.
#[derive(Debug)]
pub(super) struct Queue {
    pub name: String,
    pub writer: usize,
    pub reader: usize,
    pub spec: Channel,
    /// Slots that have never been used, and so are free from cycle 0.
    fresh_slots: usize,
    /// When each released slot can be written.
    free: Cycles,
    /// When each value in the writer's pipeline entered it.
    issued: Cycles,
    /// When each of the last `in_flight` values left that pipeline.
    departed: Cycles,
    /// When each unread entry was written to its slot.
    landed: Cycles,
    /// The same for the entries that the reader holds.
    held: Cycles,
    /// When recent entries were released, to count how many overlap.
    released: Cycles,
    next_landing: u64,
    next_take: u64,
    pub transfers: u64,
    peak: usize,
    pub log: Option<TransferLog>,
}

/// The life of each entry since recording began.
#[derive(Debug, Default)]
pub(super) struct TransferLog {
    pub entries: Vec<Transfer>,
    taken: usize,
    released: usize,
}

impl Queue {
    pub fn new(name: String, writer: usize, reader: usize, spec: Channel) -> Self {
        Self {
            name,
            writer,
            reader,
            spec,
            fresh_slots: spec.depth,
            free: Cycles::default(),
            issued: Cycles::default(),
            departed: Cycles::default(),
            landed: Cycles::default(),
            held: Cycles::default(),
            released: Cycles::default(),
            next_landing: 0,
            next_take: 0,
            transfers: 0,
            peak: 0,
            log: None,
        }
    }

    /// The cycle from which `count` slots are free, once that is known.
    #[inline]
    pub fn slots_free(&self, count: usize) -> Option<u64> {
        count.checked_sub(self.fresh_slots + 1).map_or(Some(0), |index| self.free.get(index).copied())
    }

    #[inline]
    fn next_slot(&self) -> Option<u64> {
        self.slots_free(1)
    }

    /// The first cycle on which the writer may issue, once that is known.
    #[inline]
    pub fn room(&self) -> Option<u64> {
        let limit = self.spec.in_flight;
        if limit == 0 {
            return self.next_slot().map(|free| free.max(self.next_landing));
        }
        match self.issued.len() + self.departed.len() {
            count if count < limit => Some(0),
            _ => self.departed.first().copied(),
        }
    }

    /// Issues a value at `now`, which is no earlier than `room`.
    #[inline(always)]
    pub fn issue(&mut self, now: u64) {
        if self.issued.len() + self.departed.len() >= self.spec.in_flight {
            self.departed.pop_front();
        }
        match self.next_slot() {
            Some(free) if self.issued.is_empty() => self.land(now, free),
            _ => self.issued.push_back(now),
        }
    }

    /// Adds a slot to a channel that is full.
    pub fn deepen(&mut self) {
        self.spec.depth += 1;
        self.fresh_slots += 1;
        if let Some(issued) = self.issued.pop_front() {
            self.land(issued, 0);
        }
    }

    pub fn preload(&mut self) {
        self.land(0, 0);
        self.next_landing = 0;
    }

    /// Puts a value in the next slot, which is free from the cycle `free`.
    #[inline(always)]
    fn land(&mut self, issued: u64, free: u64) {
        let cycle = issued.saturating_add(self.spec.stages).max(free).max(self.next_landing);
        match self.fresh_slots {
            0 => drop(self.free.pop_front()),
            _ => self.fresh_slots -= 1,
        }
        if self.spec.in_flight > 0 {
            self.departed.push_back(cycle);
        }
        self.landed.push_back(cycle);
        self.next_landing = cycle.saturating_add(1);
        if let Some(log) = &mut self.log {
            log.entries.push(Transfer::written(cycle, cycle.saturating_add(self.spec.latency)));
        }
    }

    /// The cycle on which the last issued value reached its slot, once that is known.
    pub fn drained(&self) -> Option<u64> {
        self.issued.is_empty().then(|| self.next_landing.saturating_sub(1))
    }

    pub fn stages(&self) -> u64 {
        self.spec.stages
    }

    pub fn is_pipelined(&self) -> bool {
        self.spec.in_flight > 0
    }

    /// Takes the next entry for a reader that asks at `now`, and tells on which cycle it got it.
    #[inline]
    pub fn take(&mut self, now: u64) -> Option<u64> {
        let written = self.landed.pop_front()?;
        let taken = written.saturating_add(self.spec.latency).max(now).max(self.next_take);
        self.held.push_back(written);
        self.next_take = taken.saturating_add(1);
        self.transfers += 1;
        if let Some(log) = &mut self.log
            && let Some(entry) = log.entries.get_mut(log.taken)
        {
            entry.asked = now;
            entry.taken = taken;
            log.taken += 1;
        }
        Some(taken)
    }

    /// Frees the oldest held slot. False if the reader holds none.
    #[inline(always)]
    pub fn release(&mut self, now: u64) -> bool {
        let Some(written) = self.held.pop_front() else { return false };
        // Only now are the releases of all earlier entries known, whatever the host's order.
        while self.released.first().is_some_and(|&earlier| earlier < written) {
            self.released.pop_front();
        }
        self.released.push_back(now);
        self.peak = self.peak.max(self.released.len());
        self.free.push_back(now.saturating_add(1));
        if let Some(log) = &mut self.log
            && let Some(entry) = log.entries.get_mut(log.released)
        {
            entry.released = now;
            log.released += 1;
        }
        // A value waits only while no slot is free, so this one is the next.
        if let Some(issued) = self.issued.pop_front() {
            self.land(issued, now.saturating_add(1));
        }
        true
    }

    pub fn occupancy(&self) -> usize {
        self.held.len() + self.landed.len()
    }

    pub fn peak_occupancy(&self) -> usize {
        let unreleased = self.held.iter().chain(self.landed.iter()).enumerate().map(|(older, &written)| {
            older + 1 + self.released.len() - self.released.partition_point(|&release| release < written)
        });
        unreleased.fold(self.peak, usize::max)
    }

    /// The counts that, with `cycles`, make up the whole state.
    pub fn lengths(&self) -> [usize; 7] {
        let [a, b, c, d, e, f] = [&self.free, &self.issued, &self.departed, &self.landed, &self.held, &self.released]
            .map(|cycles| cycles.len());
        [self.fresh_slots, a, b, c, d, e, f]
    }

    /// Every cycle that the channel remembers.
    pub fn cycles(&mut self) -> impl Iterator<Item = &mut u64> {
        [&mut self.free, &mut self.issued, &mut self.departed, &mut self.landed, &mut self.held, &mut self.released]
            .into_iter()
            .flat_map(|cycles| cycles.iter_mut())
            .chain([&mut self.next_landing, &mut self.next_take])
    }
}
