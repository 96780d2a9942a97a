//! A ring of buffers in a tile's memory, as its two users see it. A channel of the simulation
//! stands for its locks.

use std::cell::RefCell;
use std::rc::Rc;

use crate::aie::device::Tile;
use crate::sim::{Clock, Receiver, Sender};

/// A count that a waveform shows: whether a core or a DMA channel is at work, or how many buffers
/// of a pool are full.
#[derive(Clone, Debug)]
pub(crate) struct Activity {
    pub tile: Tile,
    pub name: String,
    pub most: usize,
    /// The cycles on which it goes up by one, or down.
    pub steps: Vec<(u64, bool)>,
}

/// Records an activity, if the run is to have a waveform.
#[derive(Clone)]
pub(super) struct Probe(pub Option<Rc<RefCell<Activity>>>);

impl Probe {
    pub fn step(&self, clock: &Clock, up: bool) {
        if let Some(activity) = &self.0 {
            activity.borrow_mut().steps.push((clock.now(), up));
        }
    }
}

pub(super) enum Locks {
    Producer(Sender<()>),
    Consumer(Receiver<()>),
}

pub(super) struct PoolEnd {
    locks: Locks,
    buffers: Rc<[RefCell<Vec<u8>>]>,
    probe: Probe,
    oldest: usize,
    pub held: usize,
}

impl PoolEnd {
    pub fn new(locks: Locks, buffers: Rc<[RefCell<Vec<u8>>]>, probe: Probe) -> Self {
        Self { locks, buffers, probe, oldest: 0, held: 0 }
    }

    /// Waits until `count` buffers are held in all.
    pub async fn acquire(&mut self, count: usize) {
        match &self.locks {
            Locks::Producer(sender) => sender.reserve_slots(count).await,
            Locks::Consumer(receiver) => {
                for _ in self.held..count {
                    receiver.acquire().await;
                }
            }
        }
        self.held = self.held.max(count);
    }

    /// Hands the oldest buffer, which must be held, to the other side.
    pub async fn release(&mut self, clock: &Clock) {
        match &self.locks {
            Locks::Producer(sender) => sender.write(()).await,
            Locks::Consumer(receiver) => receiver.release(),
        }
        self.probe.step(clock, matches!(self.locks, Locks::Producer(_)));
        (self.oldest, self.held) = (self.oldest + 1, self.held - 1);
    }

    /// A held buffer, counted from the oldest.
    pub fn buffer(&self, index: usize) -> &RefCell<Vec<u8>> {
        &self.buffers[(self.oldest + index) % self.buffers.len()]
    }
}
