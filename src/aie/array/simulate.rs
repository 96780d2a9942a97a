//! Wiring a design's cores, DMA channels and host as processes, and running them.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::core::Controller;
use super::dma::{Dma, Streams, Traffic};
use super::hang::Deadlock;
use super::host::{self, Queues, TaskTimes};
use super::pool::{Buffers, Locks, PoolEnd, Probe, Watched};
use super::processor::{Processor, Reachable};
use super::race::{early_read, early_write};
use super::watch::{Wait, Watch};
use super::{Activity, ArrayDesign, Dram, Fault, Hardware, Ledger, Losses, Memory, User, start_cycles, stream_between};
use crate::aie::device::{Device, Tile, TileKind, WORD};
use crate::error::Result;

use crate::finding::Code;
use crate::sim::{Channel, ProcessId, ProcessStats, Simulation};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mode {
    /// Without this, the kernels of operators only take their cycles.
    pub computes: bool,
    /// Without this, the DMA channels only take their cycles, and the host needs no memory.
    pub moves_data: bool,
    /// Whether to keep the cycle of everything, for a waveform or a co-simulation.
    pub records: bool,
    /// What a process may take while no word moves to or from the host.
    pub most_steps: u64,
}

impl Mode {
    pub const RUN: Self = Self { computes: true, moves_data: true, records: false, most_steps: 200_000_000 };
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// Until the host's sequence and its transfers have ended. With no sequence, until the cores have.
    pub cycles: u64,
    /// The cycles that the busiest core spent in kernels.
    pub compute_cycles: u64,
    /// Those that the busiest DMA channel, or the host, spent on moving data.
    pub movement_cycles: u64,
    pub losses: Losses,
    pub faults: Vec<Fault>,
    /// The most cycles that were counted in a call of each compiled kernel.
    pub longest_calls: BTreeMap<String, u64>,
    /// What those calls have cost the host, in steps.
    pub compiled_steps: u64,
    pub cores: Vec<ProcessStats>,
    /// For each pool, that of its consumer and that of its producer.
    pub ledgers: Vec<[Ledger; 2]>,
    /// For each step of the sequence, the cycle on which the host queued its task or got its token.
    pub host_steps: Vec<Option<u64>>,
    /// For each FIFO that ends on a shim, the cycle on which each object had arrived.
    pub arrivals: BTreeMap<usize, Vec<u64>>,
    pub activities: Vec<Activity>,
}

impl Run {
    /// A figure of the slowest output. If no output has one, it is the cycles of the whole run.
    fn slowest(&self, of: fn(&[u64]) -> Option<u64>) -> u64 {
        self.arrivals.values().filter_map(|cycles| of(cycles)).max().unwrap_or(self.cycles)
    }

    /// To the first object.
    pub fn latency(&self) -> u64 {
        self.slowest(|cycles| cycles.first().copied())
    }

    /// Over the later half of the objects.
    pub fn interval(&self) -> u64 {
        self.slowest(|cycles| {
            let later = &cycles[cycles.len().saturating_sub(1) / 2..];
            Some((later.get(1..)?.last()? - later[0]).div_ceil(later.len() as u64 - 1))
        })
    }
}

/// What the processes leave behind.
struct Record {
    watch: Watch,
    /// What the host, each core and each DMA channel wait for.
    waits: Vec<Cell<Wait>>,
    ledgers: Vec<[RefCell<Ledger>; 2]>,
    traffic: Vec<RefCell<Traffic>>,
    times: RefCell<Vec<TaskTimes>>,
    dram: Dram,
}

struct Wiring<'a> {
    sim: Simulation<'a>,
    design: &'a ArrayDesign,
    hardware: &'a Hardware,
    record: &'a Record,
    /// In the order of `Record::waits`, and last one for the ends that nobody uses.
    processes: Vec<ProcessId>,
    /// The consumer's and the producer's end of each pool, until they are given out.
    ends: Vec<[Option<PoolEnd<'a>>; 2]>,
    activities: Option<Vec<Rc<RefCell<Activity>>>>,
}

/// Runs a design that has passed its checks on the host's `memory`. Every process starts on cycle 1.
pub(crate) fn simulate(design: &ArrayDesign, hardware: &Hardware, memory: &RefCell<Memory>, mode: Mode) -> Result<Run> {
    let ledger = || RefCell::new(Ledger { cycles: mode.records.then(Default::default), ..Ledger::default() });
    let cores = design.cores.len();
    let dmas = hardware.dmas.len();
    let record = Record {
        // With no sequence, it is for the cores to end the run.
        watch: Watch {
            most_steps: mode.most_steps,
            open: Cell::new(1 + usize::from(design.sequence.is_empty())),
            ..Watch::default()
        },
        waits: vec![Cell::default(); 1 + cores + dmas],
        ledgers: hardware.pools.iter().map(|_| [ledger(), ledger()]).collect(),
        traffic: vec![RefCell::default(); dmas],
        times: RefCell::new(vec![TaskTimes::default(); design.sequence.len()]),
        dram: Dram::of(design, hardware),
    };
    let mut sim = Simulation::new();
    let processes = (0..2 + cores + dmas).map(|_| sim.process("")).collect();
    let activities = mode.records.then(Vec::new);
    let mut wiring = Wiring { sim, design, hardware, record: &record, processes, ends: Vec::new(), activities };
    wiring.add_pools()?;
    wiring.start_cores(mode.computes)?;
    let queues = wiring.start_dmas(memory, mode.moves_data)?;
    let Wiring { mut sim, processes, activities, record, .. } = wiring;
    sim.start(processes[0], async move |clock| {
        clock.wait(1);
        host::run_sequence(design, &queues, clock, (&record.waits[0], &record.watch), &record.times).await;
        record.waits[0].set(Wait::Nothing);
        record.watch.close_one(clock.now());
    })?;
    sim.start(processes[1 + cores + dmas], async |_| {})?;

    let stats = sim.run(1)?.processes;
    let activities = activities.into_iter().flatten().map(|activity| activity.borrow().clone()).collect();
    Ok(record.conclude(design, hardware, &stats, activities))
}

impl Record {
    fn conclude(
        &self,
        design: &ArrayDesign,
        hardware: &Hardware,
        stats: &[ProcessStats],
        mut activities: Vec<Activity>,
    ) -> Run {
        let host = &stats[0];
        let (cores, dmas) = stats[1..].split_at(design.cores.len());
        let ledgers: Vec<_> = self.ledgers.iter().map(|sides| sides.each_ref().map(RefCell::take)).collect();
        let traffic: Vec<_> = self.traffic.iter().map(RefCell::take).collect();
        let times = self.times.take();
        let waits = self.waits.iter().map(Cell::get).collect();
        let deadlock = Deadlock { design, hardware, waits, ledgers: &ledgers, traffic: &traffic, times: &times };
        let has_ended = self.watch.open.get() == 0;
        let cycles =
            if has_ended { self.watch.end.get() } else { stats.iter().map(ProcessStats::cycles).max().unwrap_or(0) };

        // One fault leads to others, and only the cause is of use.
        let mut faults = self.watch.faults.take();
        let spinning = self.watch.spinning.take().into_iter().find(|&(cycle, _)| !has_ended || cycle < cycles);
        let hazard = || host::hazard(design, hardware, &times);
        let leftover = || if has_ended { deadlock.leftover(&self.watch.cut.borrow()) } else { None };
        if faults.iter().all(|fault| fault.code == Code::Rounding) {
            faults.sort_by_key(Fault::is_warning);
            faults.truncate(1);
            faults.extend(
                spinning.map(|(_, fault)| fault).or_else(hazard).or_else(|| deadlock.fault()).or_else(leftover),
            );
        }
        if has_ended {
            faults.extend(host::unawaited(design, hardware, &times, host.cycles()));
        }
        faults.extend(early_read(design, hardware).or_else(|| early_write(design, hardware)));
        faults.extend(self.watch.remarks.take().into_values());

        for (pool, sides) in hardware.pools.iter().zip(&ledgers).filter(|(_, sides)| sides[0].cycles.is_some()) {
            let fifo = &design.fifos[pool.fifo];
            let releases = |side: usize| {
                sides[side].cycles.iter().flat_map(|[_, releases]| releases).map(move |&cycle| (cycle, side == 1))
            };
            let steps = pool.initial.iter().map(|_| (0, true)).chain(releases(0)).chain(releases(1));
            activities.push(Activity {
                tile: pool.tile,
                of: Watched::Pool,
                name: fifo.name.clone(),
                most: pool.depth,
                steps: steps.collect(),
            });
        }
        let busiest = |processes: &[ProcessStats]| processes.iter().map(|process| process.busy).max().unwrap_or(0);
        let outputs = hardware.dmas.iter().zip(traffic).filter(|(dma, _)| dma.visits.is_empty() && !dma.sends);
        Run {
            cycles,
            compute_cycles: busiest(cores),
            movement_cycles: busiest(dmas).max(host.busy),
            losses: self.watch.losses.take(),
            faults,
            longest_calls: self.watch.longest_calls.take(),
            compiled_steps: self.watch.compiled_steps.get(),
            cores: cores.to_vec(),
            ledgers,
            host_steps: times.iter().map(|step| step.queued.or(step.completed)).collect(),
            arrivals: outputs.map(|(dma, traffic)| (dma.fifo, traffic.objects)).collect(),
            activities,
        }
    }
}

impl<'a> Wiring<'a> {
    fn probe(&mut self, tile: Tile, of: Watched, name: String) -> Probe {
        let activity = || Rc::new(RefCell::new(Activity { tile, of, name, most: 1, steps: Vec::new() }));
        Probe(self.activities.as_mut().map(|all| all.push_mut(activity()).clone()))
    }

    fn number_of(&self, user: User) -> usize {
        match user {
            User::Core(core, _) => 1 + core,
            User::Dma(dma) => 1 + self.design.cores.len() + dma,
            User::Nobody => self.processes.len() - 1,
        }
    }

    fn add_pools(&mut self) -> Result<()> {
        for (index, (pool, ledgers)) in self.hardware.pools.iter().zip(&self.record.ledgers).enumerate() {
            let [consumer, producer] = pool.users.map(|user| self.processes[self.number_of(user)]);
            let (sender, receiver) = self.sim.connect("", producer, consumer, Channel::new(pool.depth))?;
            let initial = &pool.initial;
            initial.iter().for_each(|_| sender.preload(()));
            let buffer =
                |slot| initial.get(slot).cloned().map_or_else(|| Memory::unwritten(pool.words * WORD), Memory::known);
            let buffers: Buffers = (0..pool.depth).map(|slot| Rc::new(RefCell::new(buffer(slot)))).collect();
            let sides = [
                (Locks::Consumer(receiver), &ledgers[0], 0),
                (Locks::Producer(sender), &ledgers[1], initial.len() % pool.depth),
            ];
            self.ends.push(sides.map(|(locks, ledger, oldest)| {
                Some(PoolEnd { pool: index, locks, buffers: buffers.clone(), ledger, oldest, held: 0 })
            }));
        }
        Ok(())
    }

    fn start_cores(&mut self, computes: bool) -> Result<()> {
        let design = self.design;
        let record = self.record;
        for (index, core) in design.cores.iter().enumerate() {
            let local = |&local: &usize| Reachable {
                name: design.locals[local].name.as_str().into(),
                memory: Rc::new(RefCell::new(design.locals[local].initial.clone())),
                is_held: true,
            };
            let mut memories: Vec<_> = core.locals.iter().map(local).collect();
            let mut pools = BTreeMap::new();
            for (port, pool) in self.hardware.pools_of(index) {
                let Some(end) = self.ends[pool][usize::from(port.produces)].take() else { continue };
                let name: Rc<str> = design.fifos[port.fifo].name.as_str().into();
                let first = memories.len();
                memories.extend(end.buffers.iter().map(|memory| Reachable {
                    name: name.clone(),
                    memory: memory.clone(),
                    is_held: false,
                }));
                pools.insert(port, (end, first));
            }
            let processor = Processor::new(core, memories, computes, &record.watch);
            let mut controller = Controller {
                processor,
                pools,
                probe: self.probe(core.tile, Watched::Core, "busy".into()),
                wait: &record.waits[1 + index],
            };
            self.sim.start(self.processes[1 + index], async move |clock| {
                clock.wait(1);
                let fault = controller.run(clock).await.err().flatten();
                record.watch.faults.borrow_mut().extend(fault.map(|fault| *fault));
                controller.wait.set(Wait::Nothing);
            })?;
        }
        Ok(())
    }

    /// The stream ends of each DMA channel.
    fn streams(&mut self) -> Result<Vec<Streams>> {
        let specs = &self.hardware.dmas;
        let mut streams: Vec<_> = specs.iter().map(|_| Streams::Out(Vec::new())).collect();
        for (from, source) in specs.iter().enumerate().filter(|(_, dma)| dma.sends) {
            let mut senders = Vec::new();
            for (to, target) in specs.iter().enumerate().filter(|(_, dma)| !dma.sends && dma.fifo == source.fifo) {
                let (latency, depth) = stream_between(source.tile, target.tile);
                let [writer, reader] = [from, to].map(|dma| self.processes[self.number_of(User::Dma(dma))]);
                let (sender, receiver) = self.sim.connect("", writer, reader, Channel::new(depth).latency(latency))?;
                senders.push((sender, to));
                streams[to] = Streams::input(receiver, from);
            }
            streams[from] = Streams::Out(senders);
        }
        Ok(streams)
    }

    fn start_dmas(&mut self, memory: &'a RefCell<Memory>, moves_data: bool) -> Result<Queues> {
        let design = self.design;
        let record = self.record;
        let mut queues = Queues::new();
        for (index, (spec, streams)) in self.hardware.dmas.iter().zip(self.streams()?).enumerate() {
            let probe = self.probe(
                spec.tile,
                Watched::Dma,
                format!("{}_{}", design.fifos[spec.fifo].name, if spec.sends { "mm2s" } else { "s2mm" }),
            );
            let number = self.number_of(User::Dma(index));
            let traffic = &record.traffic[index];
            let watch = &record.watch;
            let wait = &record.waits[number];
            let dram = &record.dram;
            // As in the Verilog, all that send come first.
            let rank = index + if spec.sends { 0 } else { self.hardware.dmas.len() };
            let host = self.processes[0];
            let process = self.processes[number];
            let mut dma = Dma { streams, moves_data, design, spec, dram, rank, carry: 0, probe, wait, traffic, watch };
            if spec.tile.kind() != TileKind::Shim {
                let ends = spec.visits.iter().filter_map(|&(pool, _)| self.ends[pool][usize::from(!spec.sends)].take());
                let mut ends: Vec<_> = ends.collect();
                self.sim.start(process, async move |clock| {
                    clock.wait(1);
                    dma.serve_pools(clock, &mut ends).await;
                    wait.set(Wait::Nothing);
                })?;
                continue;
            }
            let (to_shim, tasks) =
                self.sim.connect("", host, process, Channel::new(Device::TASK_QUEUE).latency(start_cycles(spec)))?;
            let (tokens, to_host) = self.sim.connect("", process, host, Channel::new(design.sequence.len().max(1)))?;
            self.sim.start(process, async move |clock| {
                dma.serve_host(clock, memory, (&tasks, &tokens), &record.times).await
            })?;
            queues.insert(spec.fifo, (to_shim, to_host));
        }
        Ok(queues)
    }
}
