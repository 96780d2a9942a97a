//! A DMA channel as a process. Streams carry bursts of words, which know nothing of objects.
//! `emit/templates/dma.sv` restates its timing: change the two together.

use std::cell::{Cell, RefCell};

use super::host::TaskTimes;
use super::pool::{PoolEnd, Probe};
use super::watch::{Spinner, StepBudget, Wait, Watch};
use super::{ArrayDesign, DmaSpec, Dram, HostStep, Memory, Pattern};
use crate::aie::device::{Device, Pace, Tile, WORD};
use crate::sim::{Clock, Receiver, Sender};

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

/// From the queueing of a task until a shim can take it.
pub(crate) fn start_cycles(dma: &DmaSpec) -> u32 {
    if dma.sends { Device::READ_START_CYCLES } else { Device::WRITE_START_CYCLES }
}

#[derive(Clone, Copy)]
pub(super) struct Burst {
    bytes: [u8; MOST_WORDS * WORD],
    /// A bit for each byte.
    unknown: u128,
    words: usize,
}

impl Burst {
    const EMPTY: Self = Self { bytes: [0; MOST_WORDS * WORD], unknown: 0, words: 0 };
}

/// Each stream comes with the DMA channel at its other end.
pub(super) enum Streams {
    /// One for each consumer. The slowest holds up all.
    Out(Vec<(Sender<Burst>, usize)>),
    /// Also its latest burst, and the words of that which are used up.
    In((Receiver<Burst>, usize), Box<Burst>, usize),
}

impl Streams {
    pub fn input(receiver: Receiver<Burst>, from: usize) -> Self {
        Self::In((receiver, from), Box::new(Burst::EMPTY), 0)
    }
}

/// What a channel has done.
#[derive(Clone, Debug, Default)]
pub(super) struct Traffic {
    pub words: usize,
    /// The words of its current descriptor that it has moved, and the words of that descriptor in all.
    pub unfinished: Option<(usize, usize)>,
    /// On a shim, the cycle on which each object had passed.
    pub objects: Vec<u64>,
}

pub(super) struct Dma<'a> {
    pub streams: Streams,
    pub moves_data: bool,
    pub design: &'a ArrayDesign,
    pub spec: &'a DmaSpec,
    pub dram: &'a Dram,
    /// Its place among the channels that ask the DRAM on one cycle.
    pub rank: usize,
    /// The parts of a cycle that earlier words have used.
    pub carry: u64,
    pub probe: Probe,
    pub wait: &'a Cell<Wait>,
    pub traffic: &'a RefCell<Traffic>,
    pub watch: &'a Watch,
}

impl Dma<'_> {
    /// Moves the words of one descriptor between the stream and `memory`, from its word `base` on.
    async fn transfer(&mut self, clock: &Clock, memory: &RefCell<Memory>, base: usize, pattern: &Pattern) {
        let device = self.design.target.device;
        let total = pattern.words();
        let in_dram = self.dram.word_parts(self.spec, pattern);
        let mut position = 0;
        clock.work(Device::DESCRIPTOR_CYCLES);
        while position < total {
            self.traffic.borrow_mut().unfinished = Some((position, total));
            let words = match &mut self.streams {
                Streams::Out(senders) => {
                    for (sender, to) in senders.iter() {
                        self.wait.set(Wait::Stream(*to));
                        sender.reserve().await;
                    }
                    let mut burst = Burst { words: burst_words(device).min(total - position), ..Burst::EMPTY };
                    let moved = if self.moves_data { burst.words } else { 0 };
                    each_stretch(pattern, position, 0..moved, |start, part| match start {
                        Some(start) => {
                            burst.unknown |= memory.borrow().read((base + start) * WORD, &mut burst.bytes[part.clone()])
                                << part.start
                        }
                        None => burst.bytes[part].as_chunks_mut().0.fill(pattern.filler.to_le_bytes()),
                    });
                    for (sender, _) in senders {
                        sender.write(burst).await;
                    }
                    burst.words
                }
                Streams::In((receiver, from), burst, used) => {
                    if *used == burst.words {
                        self.wait.set(Wait::Stream(*from));
                        **burst = receiver.read().await;
                        *used = 0;
                    }
                    let words = (burst.words - *used).min(total - position);
                    let moved = if self.moves_data { words } else { 0 };
                    each_stretch(pattern, position, *used..*used + moved, |start, part| {
                        if let Some(start) = start {
                            memory.borrow_mut().write(
                                (base + start) * WORD,
                                &burst.bytes[part.clone()],
                                burst.unknown >> part.start,
                            );
                        }
                    });
                    *used += words;
                    words
                }
            };
            if position == 0 {
                self.probe.step(clock, true);
            }
            position += words;
            let parts = self.carry + words as u64 * self.design.target.pace.word_parts;
            let on_stream = (parts / Pace::PARTS).max(words.div_ceil(device.stream_words()) as u64);
            let served = if in_dram == 0 { 0 } else { self.dram.serve(clock, self.rank, words as u64 * in_dram).await };
            clock.work(on_stream.max(served));
            self.carry = parts % Pace::PARTS;
            self.count(words, clock.now());
        }
        self.traffic.borrow_mut().unfinished = None;
        self.probe.step(clock, false);
    }

    fn count(&self, words: usize, now: u64) {
        let traffic = &mut *self.traffic.borrow_mut();
        traffic.words += words;
        if self.spec.visits.is_empty() {
            self.watch.progress.set(self.watch.progress.get() + 1);
            if !self.spec.sends {
                traffic.objects.resize(traffic.words / self.design.fifos[self.spec.fifo].words, now);
            }
        }
    }

    /// The life of a channel on a core or a memory tile. It has an end for each of its visits.
    pub async fn serve_pools(&mut self, clock: &Clock, ends: &mut [PoolEnd<'_>]) {
        let spec = self.spec;
        let fifo = &self.design.fifos[self.spec.fifo];
        let mut budget = StepBudget::default();
        for _ in 0..spec.objects.unwrap_or(usize::MAX) {
            for (end, (_, pattern)) in ends.iter_mut().zip(&spec.visits) {
                let steps = StepBudget::LOCK_STEPS + pattern.words() as u64 / 8;
                let who =
                    || Spinner { line: fifo.line, name: format!("the DMA of `{}`", fifo.name), fifos: vec![spec.fifo] };
                if !budget.spend(self.watch, steps, clock.now(), who) {
                    return;
                }
                end.acquire(clock, self.wait, fifo.line).await;
                for repeat in 1..=spec.repeats {
                    self.transfer(clock, &end.buffers[end.oldest], 0, pattern).await;
                    if repeat == spec.repeats {
                        end.release(clock).await;
                    }
                    clock.work(1);
                }
            }
        }
    }

    /// The life of a channel on a shim. A task is the number of its step.
    pub async fn serve_host(
        &mut self,
        clock: &Clock,
        memory: &RefCell<Memory>,
        (tasks, tokens): (&Receiver<usize>, &Sender<()>),
        times: &RefCell<Vec<TaskTimes>>,
    ) {
        loop {
            self.wait.set(Wait::Task);
            let step = tasks.acquire().await;
            let HostStep::Start(task) = &self.design.sequence[step] else { return };

            for (transfer, position) in task.transfers.iter().zip(1..) {
                self.transfer(clock, memory, self.design.buffers[transfer.buffer].start, &transfer.pattern).await;
                if position == task.transfers.len() {
                    tasks.release();
                    if task.issues_token {
                        tokens.write(()).await;
                    }
                    times.borrow_mut()[step].completed = Some(clock.now());
                    self.watch.close_one(clock.now());
                }
                clock.work(1);
            }
        }
    }
}

/// Calls `copy` for each stretch of the `words` of a burst, which start `position` words into the
/// pattern: with its first word in memory, unless it is padding, and its bytes in the burst.
#[inline]
fn each_stretch(
    pattern: &Pattern,
    mut position: usize,
    mut words: std::ops::Range<usize>,
    mut copy: impl FnMut(Option<usize>, std::ops::Range<usize>),
) {
    while !words.is_empty() {
        let stretch = pattern.stretch(position, words.len());
        copy(stretch.start, words.start * WORD..(words.start + stretch.words) * WORD);
        position += stretch.words;
        words.start += stretch.words;
    }
}
