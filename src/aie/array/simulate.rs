//! Wiring a design's cores, DMA channels and host as processes, and running them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::core::Interpreter;
use super::dma::{BURST_CYCLES, Dma, Port};
use super::pool::{Locks, PoolEnd, Probe};
use super::{Activity, ArrayDesign, Hardware, HostStep, Losses, Pattern};
use crate::aie::device::{Device, Tile, TileKind, WORD};
use crate::error::{Error, Result};
use crate::sim::{Channel, Clock, Deadlock, ProcessId, ProcessStats, Receiver, Sender, Simulation};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mode {
    /// Without this, kernels only take their cycles.
    pub computes: bool,
    pub records: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// Until the host's sequence ends.
    pub cycles: u64,
    /// The cycles that the busiest core spent in kernels.
    pub compute_cycles: u64,
    /// Those that the busiest DMA channel, or the host, spent on moving data.
    pub movement_cycles: u64,
    pub losses: Losses,
    pub deadlock: Option<Deadlock>,
    pub activities: Vec<Activity>,
}

struct Wiring<'a> {
    sim: Simulation<'a>,
    design: &'a ArrayDesign,
    hardware: &'a Hardware,
    cores: Vec<ProcessId>,
    dmas: Vec<ProcessId>,
    activities: Option<Vec<Rc<RefCell<Activity>>>>,
}

/// The host's ends of the channels to and from a shim's DMA channel.
type Queue = (Sender<Pattern>, Receiver<()>);

/// Runs a design that has passed its checks on the host's `memory`.
pub(crate) fn simulate(
    design: &ArrayDesign,
    hardware: &Hardware,
    memory: &RefCell<Vec<u8>>,
    mode: Mode,
) -> Result<Run> {
    let (finished, losses, misuse) = (Cell::new(false), RefCell::default(), Cell::new(None));
    let mut sim = Simulation::new();
    let host = sim.process("host");
    let cores = design.cores.iter().map(|core| sim.process(core.tile.to_string())).collect();
    let dmas = hardware
        .dmas
        .iter()
        .map(|dma| sim.process(format!("{} DMA of {}", dma.tile, design.fifos[dma.fifo].name)))
        .collect();
    let mut wiring = Wiring { sim, design, hardware, cores, dmas, activities: mode.records.then(Vec::new) };

    let mut ends = wiring.pools()?;
    for (core, process) in design.cores.iter().zip(wiring.cores.clone()) {
        let own = hardware.pools.iter().zip(&mut ends).filter(|(pool, _)| pool.tile == core.tile);
        let pools = own.filter_map(|(pool, ends)| {
            pool.of_core.and_then(|(fifo, produces)| Some((fifo, ends[usize::from(produces)].take()?)))
        });
        let mut interpreter = Interpreter::new(
            core,
            pools.collect(),
            wiring.probe(core.tile, "busy".into(), 1),
            mode.computes.then_some(&losses),
        );
        let misuse = &misuse;
        wiring.sim.start(process, async move |clock| {
            if let Err(fifo) = interpreter.run(clock).await {
                misuse.set(Some((core.tile, fifo)));
            }
        })?;
    }
    let queues = wiring.start_dmas(host, &mut ends, memory)?;
    let Wiring { mut sim, activities, .. } = wiring;
    let done = &finished;
    sim.start(host, async move |clock| {
        run_sequence(design, &queues, clock).await;
        done.set(true);
    })?;

    let outcome = sim.run(1)?;
    if let Some((tile, fifo)) = misuse.get() {
        return Err(Error::new(format_args!(
            "{tile} uses an object of `{}` that it has not acquired",
            design.fifos[fifo].name
        )));
    }
    let (host, (cores, dmas)) = (&outcome.processes[0], outcome.processes[1..].split_at(design.cores.len()));
    let busiest = |processes: &[ProcessStats]| processes.iter().map(|process| process.busy).max().unwrap_or(0);
    Ok(Run {
        cycles: host.cycles(),
        compute_cycles: busiest(cores),
        movement_cycles: busiest(dmas).max(host.busy),
        losses: *losses.borrow(),
        // DMA channels wait for ever once their work is done, which is no fault.
        deadlock: outcome.deadlock.filter(|_| !finished.get()),
        activities: activities.into_iter().flatten().map(|activity| activity.borrow().clone()).collect(),
    })
}

async fn run_sequence(design: &ArrayDesign, queues: &BTreeMap<usize, Queue>, clock: &Clock) {
    for step in &design.sequence {
        match step {
            HostStep::Start { fifo, buffer, pattern } => {
                clock.work(Device::ISSUE_CYCLES);
                queues[fifo]
                    .0
                    .write(Pattern { offset: design.buffers[*buffer].start + pattern.offset, ..pattern.clone() })
                    .await;
            }
            HostStep::Await { fifo } => queues[fifo].1.read().await,
        }
    }
}

impl<'a> Wiring<'a> {
    fn probe(&mut self, tile: Tile, name: String, most: usize) -> Probe {
        let activity = || Rc::new(RefCell::new(Activity { tile, name, most, steps: Vec::new() }));
        Probe(self.activities.as_mut().map(|all| all.push_mut(activity()).clone()))
    }

    /// The consumer's and the producer's end of each pool.
    fn pools(&mut self) -> Result<Vec<[Option<PoolEnd>; 2]>> {
        let (design, hardware) = (self.design, self.hardware);
        let mut ends = Vec::new();
        for (index, pool) in hardware.pools.iter().enumerate() {
            let user = |produces: bool| {
                let dma = hardware
                    .dmas
                    .iter()
                    .position(|dma| dma.sends != produces && dma.visits.iter().any(|&(visited, _)| visited == index));
                let core = || design.cores.iter().position(|core| core.tile == pool.tile).map(|core| self.cores[core]);
                dma.map(|dma| self.dmas[dma])
                    .or_else(core)
                    .ok_or_else(|| Error::new(format_args!("nothing on {} uses `{}`", pool.tile, pool.name)))
            };
            let (producer, consumer) = (user(true)?, user(false)?);
            let (sender, receiver) = self.sim.connect(
                format!("{} on {}", pool.name, pool.tile),
                producer,
                consumer,
                Channel::new(pool.depth),
            )?;
            let buffers: Rc<[_]> = (0..pool.depth).map(|_| RefCell::new(vec![0; pool.words * WORD])).collect();
            let probe = self.probe(pool.tile, format!("{}_occupancy", pool.name), pool.depth);
            ends.push(
                [Locks::Consumer(receiver), Locks::Producer(sender)]
                    .map(|locks| Some(PoolEnd::new(locks, buffers.clone(), probe.clone()))),
            );
        }
        Ok(ends)
    }

    /// The stream ends of each DMA channel.
    fn ports(&mut self) -> Result<Vec<Port>> {
        let specs = &self.hardware.dmas;
        let mut ports: Vec<_> = specs.iter().map(|_| Port::Out(Vec::new())).collect();
        for (from, source) in specs.iter().enumerate().filter(|(_, dma)| dma.sends) {
            let mut senders = Vec::new();
            for (to, target) in specs.iter().enumerate().filter(|(_, dma)| !dma.sends && dma.fifo == source.fifo) {
                let latency = source.tile.stream_cycles_to(target.tile);
                let stream = Channel::new(2 + latency as usize / BURST_CYCLES).latency(latency);
                let name = format!("the stream of {} to {}", self.design.fifos[source.fifo].name, target.tile);
                let (sender, receiver) = self.sim.connect(name, self.dmas[from], self.dmas[to], stream)?;
                senders.push(sender);
                ports[to] = Port::input(receiver);
            }
            ports[from] = Port::Out(senders);
        }
        Ok(ports)
    }

    /// A shim channel's share of the DRAM's bandwidth, as cycles for a word. Each channel that
    /// moves data the same way counts by its words, relative to those of the busiest.
    fn dram_cycles_per_word(&self, sends: bool) -> f64 {
        let mut words = vec![0; self.design.fifos.len()];
        for step in &self.design.sequence {
            if let HostStep::Start { fifo, pattern, .. } = step
                && (self.design.fifos[*fifo].producer.tile.kind() == TileKind::Shim) == sends
            {
                words[*fifo] += pattern.words();
            }
        }
        let busiest = words.iter().copied().fold(1, usize::max);
        words.iter().sum::<usize>() as f64 / busiest as f64 / self.design.device.dram_words()
    }

    fn start_dmas(
        &mut self,
        host: ProcessId,
        ends: &mut [[Option<PoolEnd>; 2]],
        memory: &'a RefCell<Vec<u8>>,
    ) -> Result<BTreeMap<usize, Queue>> {
        let (design, hardware, stream_words) = (self.design, self.hardware, self.design.device.stream_words());
        let dram = [false, true].map(|sends| self.dram_cycles_per_word(sends));
        let mut queues = BTreeMap::new();
        for ((spec, port), process) in hardware.dmas.iter().zip(self.ports()?).zip(self.dmas.clone()) {
            let name = &design.fifos[spec.fifo].name;
            let probe = self.probe(spec.tile, format!("{name}_{}", if spec.sends { "mm2s" } else { "s2mm" }), 1);
            let on_stream = 1.0 / stream_words as f64;
            if spec.tile.kind() != TileKind::Shim {
                let mut dma = Dma::new(port, stream_words, on_stream, probe);
                let visits = spec
                    .visits
                    .iter()
                    .filter_map(|(pool, pattern)| Some((ends[*pool][usize::from(!spec.sends)].take()?, pattern)));
                let mut visits: Vec<_> = visits.collect();
                self.sim.start(process, async move |clock| dma.serve_pools(clock, &mut visits).await)?;
                continue;
            }
            let mut dma = Dma::new(port, stream_words, dram[usize::from(spec.sends)].max(on_stream), probe);
            let start = if spec.sends { Device::READ_START_CYCLES } else { Device::WRITE_START_CYCLES };
            let queue = Channel::new(Device::TASK_QUEUE);
            let (to_shim, tasks) =
                self.sim.connect(format!("the task queue of {name}"), host, process, queue.latency(start))?;
            let (done, to_host) = self.sim.connect(format!("the completions of {name}"), process, host, queue)?;
            self.sim.start(process, async move |clock| dma.serve_host(clock, memory, &tasks, &done).await)?;
            queues.insert(spec.fifo, (to_shim, to_host));
        }
        Ok(queues)
    }
}
