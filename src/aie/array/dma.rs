//! A DMA channel as a process. `emit/templates/dma.sv` restates its timing: change the two together.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use super::pool::{PoolEnd, Probe};
use super::record::Record;
use super::sharing::{Sharer, Touch};
use super::stream::{Burst, Streams, burst_words};
use super::watch::{Spinner, StepBudget, Wait};
use super::{ArrayDesign, Carrier, DmaSpec, Fault, HostStep, Line, Memory, Packet, Pattern, Storage, Task, Transfer};
use crate::aie::device::{Device, Pace, WORD};
use crate::finding::Code;
use crate::sim::{Clock, Receiver, Sender};

/// From the queueing of a task until the channel can take it.
pub(crate) fn start_cycles(dma: &DmaSpec) -> u32 {
    match (dma.is_on_a_shim(), dma.sends) {
        (true, true) => Device::READ_START_CYCLES,
        (true, false) => Device::WRITE_START_CYCLES,
        (false, _) => 1,
    }
}

/// The memory of a descriptor.
#[derive(Clone, Copy)]
struct Span<'a> {
    memory: &'a RefCell<Memory>,
    first_word: usize,
    /// The local that it is, if other processes use that too, and the line of the task.
    shared: Option<(usize, Line)>,
    /// Whether the run waits for these words.
    is_progress: bool,
}

pub(super) struct Dma<'a> {
    pub streams: Streams,
    pub moves_data: bool,
    pub design: &'a ArrayDesign,
    /// Its number among the DMA channels.
    pub index: usize,
    pub spec: &'a DmaSpec,
    /// Its place among the channels that ask for something on one cycle.
    pub rank: usize,
    /// The parts of a cycle that earlier words have used.
    pub carry: u64,
    pub budget: StepBudget,
    pub probe: Probe,
    pub wait: &'a Cell<Wait>,
    pub record: &'a Record<'a>,
}

impl Dma<'_> {
    /// Moves the words of one descriptor between the stream and `span`.
    async fn transfer(&mut self, clock: &Clock, span: Span<'_>, pattern: &Pattern) {
        let device = self.design.target.device;
        let record = self.record;
        let total = pattern.words();
        let in_dram = record.dram.word_parts(self.spec, pattern);
        let by = Sharer::Dma(self.spec.carrier);
        let touch = |start: usize, len: usize, writes: bool, burst_words: usize| {
            if let Some((local, line)) = span.shared {
                let touch = Touch { by, line, local, bytes: start..start + len, writes };
                let end = clock.now() + burst_words.div_ceil(device.stream_words()) as u64;
                record.locals.touch_in_a_burst(touch, clock.now()..end, &record.watch);
            }
        };
        let mut position = 0;
        clock.work(Device::DESCRIPTOR_CYCLES);
        while position < total {
            record.traffic[self.index].borrow_mut().unfinished = Some((position, total));
            match &mut self.streams {
                Streams::Out(outlets) => outlets.reserve(clock, self.wait).await,
                Streams::In(inlets) => inlets.fill(clock, self.wait).await,
            }
            if span.shared.is_some() {
                clock.take_turn(self.rank).await;
            }
            let (words, ends_an_object) = match &mut self.streams {
                Streams::Out(outlets) => {
                    let words = burst_words(device).min(total - position);
                    let mut burst = Burst { words, is_last: position + words == total, ..Burst::EMPTY };
                    let moved = if self.moves_data { words } else { 0 };
                    each_stretch(pattern, position, 0..moved, |start, part| match start {
                        Some(start) => {
                            let start = (span.first_word + start) * WORD;
                            touch(start, part.len(), false, words);
                            burst.unknown |=
                                span.memory.borrow().read(start, &mut burst.bytes[part.clone()]) << part.start
                        }
                        None => burst.bytes[part].as_chunks_mut().0.fill(pattern.filler.to_le_bytes()),
                    });
                    outlets.write(&burst).await;
                    (words, false)
                }
                Streams::In(inlets) => {
                    let burst = &mut inlets.burst;
                    let words = (burst.words - burst.used).min(total - position);
                    let moved = if self.moves_data { words } else { 0 };
                    each_stretch(pattern, position, burst.used..burst.used + moved, |start, part| {
                        let Some(start) = start else { return };
                        let start = (span.first_word + start) * WORD;
                        touch(start, part.len(), true, words);
                        span.memory.borrow_mut().write(start, &burst.bytes[part.clone()], burst.unknown >> part.start);
                    });
                    burst.used += words;
                    (words, burst.is_last && burst.used == burst.words)
                }
            };
            if position == 0 {
                self.probe.step(clock, true);
            }
            position += words;
            let parts = self.carry + words as u64 * self.design.target.pace.word_parts;
            let on_stream = (parts / Pace::PARTS).max(words.div_ceil(device.stream_words()) as u64);
            let served =
                if in_dram == 0 { 0 } else { record.dram.serve(clock, self.rank, words as u64 * in_dram).await };
            clock.work(on_stream.max(served));
            self.carry = parts % Pace::PARTS;
            record.traffic[self.index].borrow_mut().words += words;
            if span.is_progress {
                self.note_progress(ends_an_object, clock.now());
            }
        }
        record.traffic[self.index].borrow_mut().unfinished = None;
        self.probe.step(clock, false);
    }

    fn note_progress(&self, ends_an_object: bool, now: u64) {
        let traffic = &mut *self.record.traffic[self.index].borrow_mut();
        self.record.watch.progress.update(|bursts| bursts + 1);
        match self.spec.carrier {
            _ if self.spec.sends => {}
            Carrier::Fifo(fifo) => traffic.objects.resize(traffic.words / self.design.fifos[fifo].words, now),
            Carrier::Channel(_) => traffic.objects.extend(ends_an_object.then_some(now)),
        }
    }

    /// False if the channel has run out of steps.
    fn spend(&mut self, pattern: &Pattern, now: u64) -> bool {
        let design = self.design;
        let carrier = self.spec.carrier;
        let who = || Spinner {
            line: design.line_of(carrier),
            name: format!("the DMA of `{}`", design.name_of(carrier)),
            fifos: Vec::from_iter(self.spec.fifo()),
        };
        self.budget.spend(&self.record.watch, StepBudget::LOCK_STEPS + pattern.words() as u64 / 8, now, who)
    }

    /// The life of a FIFO's channel on a core or a memory tile. It has an end for each of its visits.
    pub async fn serve_pools(&mut self, clock: &Clock, ends: &mut [PoolEnd<'_>]) {
        let spec = self.spec;
        let line = self.design.line_of(spec.carrier);
        for _ in 0..spec.objects.unwrap_or(usize::MAX) {
            for (end, (_, pattern)) in ends.iter_mut().zip(&spec.visits) {
                if !self.spend(pattern, clock.now()) {
                    return;
                }
                end.acquire(clock, self.wait, line).await;
                for repeat in 1..=spec.repeats {
                    let span =
                        Span { memory: &end.buffers[end.oldest], first_word: 0, shared: None, is_progress: false };
                    self.transfer(clock, span, pattern).await;
                    if repeat == spec.repeats {
                        end.release(clock).await;
                    }
                    clock.work(1);
                }
            }
        }
    }

    /// The life of any other channel. A task of the host comes as the number of its step.
    pub async fn serve_tasks(
        &mut self,
        clock: &Clock,
        host: &RefCell<Memory>,
        tasks: &Receiver<usize>,
        tokens: &Sender<()>,
    ) {
        let design = self.design;
        if let Carrier::Channel(channel) = self.spec.carrier {
            for task in &design.channels[channel].tasks {
                if !self.run_task(clock, host, task).await {
                    return;
                }
                clock.work(1);
            }
        }
        loop {
            self.wait.set(Wait::Task);
            let step = tasks.acquire().await;
            let HostStep::Start(task) = &design.sequence[step] else { return };
            if !self.run_task(clock, host, task).await {
                return;
            }
            tasks.release();
            if task.issues_token {
                tokens.write(()).await;
            }
            self.record.times.borrow_mut()[step].completed = Some(clock.now());
            if task.ends_a_run() {
                self.record.watch.close_one(clock.now());
            }
            clock.work(1);
        }
    }

    /// False if the channel stops for good.
    async fn run_task(&mut self, clock: &Clock, host: &RefCell<Memory>, task: &Task) -> bool {
        let record = self.record;
        let is_progress = task.ends_a_run();
        let again = task.loops_to.map_or(&[][..], |first| &task.transfers[first..]);
        for (position, transfer) in task.transfers.iter().chain(again.iter().cycle()).enumerate() {
            clock.work(u64::from(position > 0));
            if !is_progress && !self.spend(&transfer.pattern, clock.now()) {
                return false;
            }
            let span = match transfer.storage {
                Storage::Host(buffer) => {
                    Span { memory: host, first_word: self.design.buffers[buffer].start, shared: None, is_progress }
                }
                Storage::Local(local) => {
                    let shared = record.locals.is_shared(local).then_some((local, task.line));
                    Span { memory: &record.locals.memories[local], first_word: 0, shared, is_progress }
                }
            };
            if let Some(used) = transfer.acquire {
                record.locks.apply(used, task.line, clock, self.rank, self.wait, &record.watch).await;
            }
            if let Err(message) = self.start_packet(clock, span, transfer).await {
                let fault =
                    Fault::new(Code::Route, task.line, format!("`{}` {message}", self.design.name_of(task.carrier)));
                record
                    .watch
                    .report_once(clock.now(), fault.cure("give the descriptor the `packet` of an aie.packet_flow"));
                return false;
            }
            self.transfer(clock, span, &transfer.pattern).await;
            if let Some(used) = transfer.release {
                record.locks.apply(used, task.line, clock, self.rank, self.wait, &record.watch).await;
            }
        }
        true
    }

    /// Sends the descriptor's header. If it has none, the switch takes its first word for one.
    async fn start_packet(&mut self, clock: &Clock, span: Span<'_>, transfer: &Transfer) -> Result<(), String> {
        let Streams::Out(outlets) = &mut self.streams else { return Ok(()) };
        let header = transfer.packet.map(|packet| packet.header(self.spec.tile));
        if outlets.are_switched() {
            let mut word = transfer.pattern.filler.to_le_bytes();
            if let (None, Some(start)) = (header, transfer.pattern.stretch(0, 1).start)
                && span.memory.borrow().read((span.first_word + start) * WORD, &mut word) != 0
            {
                return Err("sends a packet whose header is unknown".into());
            }
            let word = header.unwrap_or(u32::from_le_bytes(word));
            if !outlets.route(word, self.index, clock, self.rank).await {
                let origin = if header.is_some() { "" } else { ", by its first word," };
                return Err(format!(
                    "sends a packet that has{origin} the id {}, and no flow takes that",
                    word % Packet::IDS
                ));
            }
        }
        if let Some(header) = header {
            let mut burst = Burst { words: 1, is_last: false, ..Burst::EMPTY };
            burst.bytes[..WORD].copy_from_slice(&header.to_le_bytes());
            outlets.reserve(clock, self.wait).await;
            outlets.write(&burst).await;
            clock.work(1);
        }
        Ok(())
    }
}

/// Calls `copy` for each stretch of the `words` of a burst, which start `position` words into the
/// pattern: with its first word in memory, unless it is padding, and its bytes in the burst.
#[inline]
fn each_stretch(
    pattern: &Pattern,
    mut position: usize,
    mut words: Range<usize>,
    mut copy: impl FnMut(Option<usize>, Range<usize>),
) {
    while !words.is_empty() {
        let stretch = pattern.stretch(position, words.len());
        copy(stretch.start, words.start * WORD..(words.start + stretch.words) * WORD);
        position += stretch.words;
        words.start += stretch.words;
    }
}
