//! Wiring a design's cores, DMA channels and host as processes.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::core::{CascadeEnds, Controller};
use super::dma::Dma;
use super::host::{self, Queues};
use super::pool::{Buffers, Locks, PoolEnd, Probe, Watched};
use super::processor::{Processor, Reachable};
use super::record::Record;
use super::stream::{Inlets, Outlet, Outlets, Streams};
use super::watch::{StepBudget, Wait};
use super::{Activity, ArrayDesign, Carrier, Hardware, Memory, Mode, User, start_cycles, stream_between};
use crate::aie::device::{Device, Tile, WORD};
use crate::error::Result;
use crate::sim::{Channel, ProcessId, ProcessStats, Simulation};

struct Wiring<'a> {
    sim: Simulation<'a>,
    design: &'a ArrayDesign,
    hardware: &'a Hardware,
    record: &'a Record<'a>,
    /// In the order of `Record::waits`, and last one for the ends that nobody uses.
    processes: Vec<ProcessId>,
    /// The consumer's and the producer's end of each pool, until they are given out.
    ends: Vec<[Option<PoolEnd<'a>>; 2]>,
    activities: Option<Vec<Rc<RefCell<Activity>>>>,
}

/// For a pair of DMA channels, a bit for each id of the packets that pass, and of those that keep their header.
type Switching = BTreeMap<(usize, usize), (u32, u32)>;

pub(super) fn run<'a>(
    design: &'a ArrayDesign,
    hardware: &'a Hardware,
    record: &'a Record<'a>,
    memory: &'a RefCell<Memory>,
    mode: Mode,
) -> Result<(Vec<ProcessStats>, Vec<Activity>)> {
    let mut sim = Simulation::new();
    let processes = (0..=record.waits.len()).map(|_| sim.process("")).collect();
    let activities = mode.records.then(Vec::new);
    let mut wiring = Wiring { sim, design, hardware, record, processes, ends: Vec::new(), activities };
    wiring.add_pools()?;
    wiring.start_cores(mode.computes)?;
    let queues = wiring.start_dmas(memory, mode.moves_data)?;
    let Wiring { mut sim, processes, activities, .. } = wiring;
    sim.start(processes[0], async move |clock| {
        clock.wait(1);
        host::run_sequence(design, &queues, clock, record).await;
        record.waits[0].set(Wait::Nothing);
        record.watch.close_one(clock.now());
    })?;
    sim.start(processes[record.waits.len()], async |_| {})?;

    let stats = sim.run(1)?.processes;
    Ok((stats, activities.into_iter().flatten().map(|activity| activity.borrow().clone()).collect()))
}

impl<'a> Wiring<'a> {
    fn probe(&mut self, tile: Tile, of: Watched, name: String) -> Probe {
        let activity = || Rc::new(RefCell::new(Activity { tile, of, name, most: 1, steps: Default::default() }));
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

    /// The ends of each core.
    fn cascades(&mut self) -> Result<Vec<CascadeEnds>> {
        let cores = &self.design.cores;
        let mut ends: Vec<_> = cores.iter().map(|_| CascadeEnds::default()).collect();
        for tiles in &self.design.cascades {
            let [Some(from), Some(to)] = tiles.map(|tile| cores.iter().position(|core| core.tile == tile)) else {
                continue;
            };
            let channel = Channel::new(Device::CASCADE_DEPTH);
            let (sender, receiver) = self.sim.connect("", self.processes[1 + from], self.processes[1 + to], channel)?;
            ends[from].output = Some(sender);
            ends[to].input = Some(receiver);
        }
        Ok(ends)
    }

    fn start_cores(&mut self, computes: bool) -> Result<()> {
        let design = self.design;
        let record = self.record;
        for (index, (core, cascade)) in design.cores.iter().zip(self.cascades()?).enumerate() {
            let local = |&local: &usize| Reachable {
                name: design.locals[local].name.as_str().into(),
                memory: record.locals.memories[local].clone(),
                is_held: true,
                shared: record.locals.is_shared(local).then_some(local),
            };
            let mut memories: Vec<_> = core.locals.iter().map(local).collect();
            let shares_memory = memories.iter().any(|memory| memory.shared.is_some());
            let mut pools = BTreeMap::new();
            for (port, pool) in self.hardware.pools_of(index) {
                let Some(end) = self.ends[pool][usize::from(port.produces)].take() else { continue };
                let name: Rc<str> = design.fifos[port.fifo].name.as_str().into();
                let first = memories.len();
                memories.extend(end.buffers.iter().map(|memory| Reachable {
                    name: name.clone(),
                    memory: memory.clone(),
                    is_held: false,
                    shared: None,
                }));
                pools.insert(port, (end, first));
            }
            let mut controller = Controller {
                processor: Processor::new(core, index, memories, computes, record),
                pools,
                cascade,
                shares_memory,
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

    fn switching(&self) -> Switching {
        let specs = &self.hardware.dmas;
        let mut pairs = Switching::new();
        for (from, source) in specs.iter().enumerate().filter(|(_, dma)| dma.sends) {
            let consumers = specs.iter().enumerate().filter(|(_, dma)| !dma.sends && dma.carrier == source.carrier);
            pairs.extend(consumers.map(|(to, _)| ((from, to), (0, 0))));
        }
        let first_channel = specs.len() - self.design.channels.len();
        for route in &self.design.routes {
            let (packets, kept_headers) =
                pairs.entry((first_channel + route.from, first_channel + route.to)).or_default();
            let id = route.packet.map_or(0, |id| 1 << id);
            *packets |= id;
            *kept_headers |= if route.keeps_header { id } else { 0 };
        }
        pairs
    }

    /// The stream ends of each DMA channel.
    fn streams(&mut self) -> Result<Vec<Streams>> {
        let specs = &self.hardware.dmas;
        let ends = |sends| if sends { Streams::Out(Outlets::default()) } else { Streams::In(Box::new(Inlets::new())) };
        let mut streams: Vec<_> = specs.iter().map(|dma| ends(dma.sends)).collect();
        let pairs = self.switching();
        for (&(from, to), &(packets, kept_headers)) in &pairs {
            let Ok([Streams::Out(outlets), Streams::In(inlets)]) = streams.get_disjoint_mut([from, to]) else {
                continue;
            };
            let (latency, depth) = stream_between(specs[from].tile, specs[to].tile);
            let [writer, reader] = [from, to].map(|dma| self.processes[self.number_of(User::Dma(dma))]);
            let (sender, receiver) = self.sim.connect("", writer, reader, Channel::new(depth).latency(latency))?;
            let has_rivals = packets != 0 && pairs.keys().any(|&(other, target)| target == to && other != from);
            let arbiter = has_rivals.then(|| inlets.arbiter.get_or_insert_default().clone());
            inlets.receivers.push((receiver, from));
            outlets.0.push(Outlet { sender, to, packets, kept_headers, arbiter, is_open: true, drops_a_word: false });
        }
        Ok(streams)
    }

    fn start_dmas(&mut self, memory: &'a RefCell<Memory>, moves_data: bool) -> Result<Queues> {
        let design = self.design;
        let record = self.record;
        let mut queues = Queues::new();
        for (index, (spec, streams)) in self.hardware.dmas.iter().zip(self.streams()?).enumerate() {
            let direction = if spec.sends { "mm2s" } else { "s2mm" };
            let name = match spec.carrier {
                Carrier::Fifo(fifo) => format!("{}_{direction}", design.fifos[fifo].name),
                Carrier::Channel(_) => format!("{direction}_{}", spec.number),
            };
            let probe = self.probe(spec.tile, Watched::Dma, name);
            let number = self.number_of(User::Dma(index));
            let wait = &record.waits[number];
            // As in the Verilog, all that send come first.
            let rank = number + if spec.sends { 0 } else { self.hardware.dmas.len() };
            let host = self.processes[0];
            let process = self.processes[number];
            let budget = StepBudget::default();
            let mut dma = Dma { streams, moves_data, design, index, spec, rank, carry: 0, budget, probe, wait, record };
            if !spec.visits.is_empty() {
                let ends = spec.visits.iter().filter_map(|&(pool, _)| self.ends[pool][usize::from(!spec.sends)].take());
                let mut ends: Vec<_> = ends.collect();
                self.sim.start(process, async move |clock| {
                    clock.wait(1);
                    dma.serve_pools(clock, &mut ends).await;
                    wait.set(Wait::Nothing);
                })?;
                continue;
            }
            let (to_channel, tasks) =
                self.sim.connect("", host, process, Channel::new(Device::TASK_QUEUE).latency(start_cycles(spec)))?;
            let (tokens, to_host) = self.sim.connect("", process, host, Channel::new(design.sequence.len().max(1)))?;
            self.sim.start(process, async move |clock| {
                clock.wait(1);
                dma.serve_tasks(clock, memory, &tasks, &tokens).await;
                wait.set(Wait::Nothing);
            })?;
            queues.insert(spec.carrier, (to_channel, to_host));
        }
        Ok(queues)
    }
}
