//! Streams between DMA channels. They carry bursts of words, which know nothing of objects.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::Packet;
use super::watch::Wait;
use crate::aie::device::{Device, Tile, WORD};
use crate::sim::{Bell, Clock, Receiver, Sender};

/// The cycles of a full burst, which is about what a DMA engine's own FIFO holds.
const BURST_CYCLES: usize = 16;
const MOST_WORDS: usize = 2 * BURST_CYCLES;

pub(crate) fn burst_words(device: Device) -> usize {
    device.stream_words() * BURST_CYCLES
}

/// The latency of a stream, and the bursts that it holds.
pub(crate) fn stream_between(from: Tile, to: Tile) -> (u32, usize) {
    let latency = from.stream_cycles_to(to);
    (latency, 2 + latency as usize / BURST_CYCLES)
}

#[derive(Clone, Copy)]
pub(super) struct Burst {
    pub bytes: [u8; MOST_WORDS * WORD],
    /// A bit for each byte.
    pub unknown: u128,
    pub words: usize,
    /// The words that are used up. A header that the switch drops counts as such.
    pub used: usize,
    /// Whether it ends its descriptor, and so its packet.
    pub is_last: bool,
}

impl Burst {
    pub const EMPTY: Self = Self { bytes: [0; MOST_WORDS * WORD], unknown: 0, words: 0, used: 0, is_last: true };
}

/// The arbiter before a channel that gets packets from several others. It passes them whole, in the order of their start.
#[derive(Default)]
pub(super) struct Arbiter {
    /// The DMA channel that sends each.
    order: RefCell<VecDeque<usize>>,
    started: Bell,
}

/// A stream, as its sender sees it.
pub(super) struct Outlet {
    pub sender: Sender<Burst>,
    /// The DMA channel at its other end.
    pub to: usize,
    /// A bit for each id of the packets that take it, and of those that keep their header. A circuit has none.
    pub packets: u32,
    pub kept_headers: u32,
    pub arbiter: Option<Rc<Arbiter>>,
    /// Whether the current descriptor's words go this way, and whether the next is a header to drop.
    pub is_open: bool,
    pub drops_a_word: bool,
}

/// The slowest receiver holds up all.
#[derive(Default)]
pub(super) struct Outlets(pub Vec<Outlet>);

/// No flow joins the channel to anything, so it waits for good.
async fn stall(clock: &Clock, wait: &Cell<Wait>) {
    wait.set(Wait::Unrouted);
    Bell::default().sleep(clock).await;
}

impl Outlets {
    pub fn are_switched(&self) -> bool {
        self.0.iter().any(|outlet| outlet.packets != 0)
    }

    /// Chooses the ways of a packet by its header, which must be the next word. False if it has none.
    pub async fn route(&mut self, header: u32, from: usize, clock: &Clock, rank: usize) -> bool {
        let id = 1 << (header % Packet::IDS);
        clock.take_turn(rank).await;
        for outlet in &mut self.0 {
            outlet.is_open = outlet.packets & id != 0;
            outlet.drops_a_word = outlet.kept_headers & id == 0;
            if let Some(arbiter) = &outlet.arbiter
                && outlet.is_open
            {
                arbiter.order.borrow_mut().push_back(from);
                arbiter.started.ring(clock);
            }
        }
        self.0.iter().any(|outlet| outlet.is_open)
    }

    #[inline]
    pub async fn reserve(&self, clock: &Clock, wait: &Cell<Wait>) {
        if self.0.is_empty() {
            stall(clock, wait).await;
        }
        for outlet in self.0.iter().filter(|outlet| outlet.is_open) {
            wait.set(Wait::Stream(outlet.to));
            outlet.sender.reserve().await;
        }
    }

    #[inline]
    pub async fn write(&mut self, burst: &Burst) {
        for outlet in self.0.iter_mut().filter(|outlet| outlet.is_open) {
            let used = usize::from(std::mem::take(&mut outlet.drops_a_word));
            outlet.sender.write(Burst { used, ..*burst }).await;
        }
    }
}

/// The streams into a channel.
pub(super) struct Inlets {
    /// Each with the DMA channel at its other end.
    pub receivers: Vec<(Receiver<Burst>, usize)>,
    pub arbiter: Option<Rc<Arbiter>>,
    current: usize,
    pub burst: Burst,
}

impl Inlets {
    pub fn new() -> Self {
        Self { receivers: Vec::new(), arbiter: None, current: 0, burst: Burst::EMPTY }
    }

    /// Waits until `burst` has a word that is not used up.
    #[inline]
    pub async fn fill(&mut self, clock: &Clock, wait: &Cell<Wait>) {
        if self.receivers.is_empty() {
            stall(clock, wait).await;
        }
        while self.burst.used == self.burst.words {
            if let Some(arbiter) = &self.arbiter
                && self.burst.is_last
            {
                // A story of a deadlock goes on with the sender after the last one.
                wait.set(Wait::Stream(self.receivers[(self.current + 1) % self.receivers.len()].1));
                while arbiter.order.borrow().is_empty() {
                    arbiter.started.sleep(clock).await;
                }
                let from = arbiter.order.borrow_mut().pop_front();
                self.current = self.receivers.iter().position(|&(_, sender)| Some(sender) == from).unwrap_or(0);
            }
            let (receiver, from) = &self.receivers[self.current];
            wait.set(Wait::Stream(*from));
            self.burst = receiver.read().await;
        }
    }
}

pub(super) enum Streams {
    Out(Outlets),
    In(Box<Inlets>),
}
