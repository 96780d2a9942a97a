//! A ring of buffers in a tile's memory, as its two users see it. A channel of the simulation
//! stands for its locks.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::watch::Wait;
use super::{Line, Memory};
use crate::aie::device::Tile;
use crate::io::series::Series;
use crate::sim::{Clock, Receiver, Sender};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Watched {
    Core,
    Dma,
    Pool,
    Lock,
}

/// A count that a waveform shows: whether a core or a DMA channel is at work, how many buffers
/// of a pool are full, or the value of a lock.
#[derive(Clone, Debug)]
pub(crate) struct Activity {
    pub tile: Tile,
    pub of: Watched,
    pub name: String,
    pub most: usize,
    /// The cycles on which it goes up or down, and by how much.
    pub steps: Series,
}

impl Activity {
    /// Drops what comes after the cycle `end`, and ends there what is still under way.
    pub fn end_on(&mut self, end: u64) {
        self.steps = self.steps.iter().filter(|&(cycle, _)| cycle <= end).collect();
        let count: i128 = self.steps.iter().map(|(_, step)| step).sum();
        if count > 0 {
            self.steps.push(end, -count);
        }
    }
}

/// Records an activity, if the run is to have a waveform.
#[derive(Clone)]
pub(super) struct Probe(pub Option<Rc<RefCell<Activity>>>);

impl Probe {
    pub fn step(&self, clock: &Clock, up: bool) {
        if let Some(activity) = &self.0 {
            activity.borrow_mut().steps.push(clock.now(), if up { 1 } else { -1 });
        }
    }
}

pub(super) enum Locks {
    Producer(Sender<()>),
    Consumer(Receiver<()>),
}

/// What one user of a pool did with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub acquired: u64,
    pub released: u64,
    /// The cycle of each acquire and of each release, if the run records.
    pub cycles: Option<[Vec<u64>; 2]>,
}

impl Ledger {
    pub fn enter(&mut self, is_release: bool, cycle: u64) {
        *(if is_release { &mut self.released } else { &mut self.acquired }) += 1;
        self.cycles.iter_mut().for_each(|cycles| cycles[usize::from(is_release)].push(cycle));
    }
}

pub(super) type Buffers = Rc<[Rc<RefCell<Memory>>]>;

pub(super) struct PoolEnd<'a> {
    pub pool: usize,
    pub locks: Locks,
    pub buffers: Buffers,
    pub ledger: &'a RefCell<Ledger>,
    /// The place in the ring of the oldest buffer that is held, or else of the next.
    pub oldest: usize,
    pub held: usize,
}

impl PoolEnd<'_> {
    /// Waits for one more buffer.
    pub async fn acquire(&mut self, clock: &Clock, wait: &Cell<Wait>, line: Line) {
        wait.set(Wait::Buffer { pool: self.pool, produces: matches!(self.locks, Locks::Producer(_)), line });
        match &self.locks {
            Locks::Producer(sender) => sender.reserve_slots(self.held + 1).await,
            Locks::Consumer(receiver) => receiver.acquire().await,
        }
        self.held += 1;
        self.ledger.borrow_mut().enter(false, clock.now());
    }

    /// Hands the oldest buffer, which must be held, to the other side.
    pub async fn release(&mut self, clock: &Clock) {
        match &self.locks {
            Locks::Producer(sender) => sender.write(()).await,
            Locks::Consumer(receiver) => receiver.release(),
        }
        self.oldest = self.slot(1);
        self.held -= 1;
        self.ledger.borrow_mut().enter(true, clock.now());
    }

    /// The place in the ring of a held buffer, counted from the oldest.
    pub fn slot(&self, index: usize) -> usize {
        (self.oldest + index) % self.buffers.len()
    }
}
