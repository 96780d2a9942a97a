//! A DMA channel as a process. Streams carry bursts of words, which know nothing of objects.

use std::cell::RefCell;

use super::Pattern;
use super::pool::{PoolEnd, Probe};
use crate::aie::device::WORD;
use crate::sim::{Clock, Receiver, Sender};

/// The cycles of a full burst, which is about what a DMA engine's own FIFO holds.
pub(super) const BURST_CYCLES: usize = 16;
const MOST_WORDS: usize = 2 * BURST_CYCLES;

#[derive(Clone, Copy)]
pub(super) struct Burst {
    bytes: [u8; MOST_WORDS * WORD],
    words: usize,
}

impl Burst {
    const EMPTY: Self = Self { bytes: [0; MOST_WORDS * WORD], words: 0 };
}

pub(super) enum Port {
    /// One stream for each consumer. The slowest holds up all.
    Out(Vec<Sender<Burst>>),
    /// The stream, its latest burst, and the words of that which are used up.
    In(Receiver<Burst>, Box<Burst>, usize),
}

impl Port {
    pub fn input(receiver: Receiver<Burst>) -> Self {
        Self::In(receiver, Box::new(Burst::EMPTY), 0)
    }
}

pub(super) struct Dma {
    port: Port,
    burst_words: usize,
    cycles_per_word: f64,
    /// The part of a cycle that earlier words have used.
    carry: f64,
    probe: Probe,
}

impl Dma {
    pub fn new(port: Port, stream_words: usize, cycles_per_word: f64, probe: Probe) -> Self {
        Self { port, burst_words: stream_words * BURST_CYCLES, cycles_per_word, carry: 0.0, probe }
    }

    /// Moves the words of one descriptor between `memory` and the stream.
    async fn transfer(&mut self, clock: &Clock, memory: &RefCell<Vec<u8>>, pattern: &Pattern) {
        let (total, mut position) = (pattern.words(), 0);
        while position < total {
            let words = match &mut self.port {
                Port::Out(senders) => {
                    let mut burst = Burst { words: self.burst_words.min(total - position), ..Burst::EMPTY };
                    for sender in senders.iter().filter(|_| senders.len() > 1) {
                        sender.reserve().await;
                    }
                    each_stretch(pattern, position, &mut burst.bytes[..burst.words * WORD], |start, part| {
                        part.copy_from_slice(&memory.borrow()[start..][..part.len()]);
                    });
                    for sender in senders {
                        sender.write(burst).await;
                    }
                    burst.words
                }
                Port::In(receiver, burst, used) => {
                    if *used == burst.words {
                        (**burst, *used) = (receiver.read().await, 0);
                    }
                    let words = (burst.words - *used).min(total - position);
                    each_stretch(pattern, position, &mut burst.bytes[*used * WORD..][..words * WORD], |start, part| {
                        memory.borrow_mut()[start..][..part.len()].copy_from_slice(part);
                    });
                    *used += words;
                    words
                }
            };
            if position == 0 {
                self.probe.step(clock, true);
            }
            position += words;
            let cycles = self.carry + words as f64 * self.cycles_per_word;
            clock.work(cycles as u64);
            self.carry = cycles - (cycles as u64) as f64;
        }
        self.probe.step(clock, false);
    }

    /// The life of a channel on a core or a memory tile.
    pub async fn serve_pools(&mut self, clock: &Clock, visits: &mut [(PoolEnd, &Pattern)]) {
        loop {
            for (pool, pattern) in visits.iter_mut() {
                pool.acquire(1).await;
                self.transfer(clock, pool.buffer(0), pattern).await;
                pool.release(clock).await;
            }
        }
    }

    /// The life of a channel on a shim.
    pub async fn serve_host(
        &mut self,
        clock: &Clock,
        memory: &RefCell<Vec<u8>>,
        tasks: &Receiver<Pattern>,
        done: &Sender<()>,
    ) {
        loop {
            let pattern = tasks.acquire().await;
            self.transfer(clock, memory, &pattern).await;
            tasks.release();
            done.write(()).await;
        }
    }
}

/// Calls `copy` with the byte address of each part of `bytes`, which start `position` words into
/// the pattern. It skips padding.
#[inline]
fn each_stretch(pattern: &Pattern, mut position: usize, mut bytes: &mut [u8], mut copy: impl FnMut(usize, &mut [u8])) {
    while !bytes.is_empty() {
        let stretch = pattern.stretch(position, bytes.len() / WORD);
        let part;
        (part, bytes) = bytes.split_at_mut(stretch.words * WORD);
        if let Some(start) = stretch.start {
            copy(start * WORD, part);
        }
        position += stretch.words;
    }
}
