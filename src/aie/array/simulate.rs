//! Running a design, and what comes of the run.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::hang::Deadlock;
use super::host;
use super::locks::LockTable;
use super::pool::Watched;
use super::race::{early_read, early_write};
use super::record::{Mode, Record, TaskTimes};
use super::sharing::Locals;
use super::watch::Watch;
use super::{Activity, ArrayDesign, Carrier, Dram, Fault, Hardware, Ledger, Losses, Memory, wiring};
use crate::error::Result;
use crate::finding::Code;
use crate::sim::ProcessStats;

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
    /// For each channel that writes to the host, the cycle on which each object had arrived.
    pub arrivals: BTreeMap<Carrier, Vec<u64>>,
    pub activities: Vec<Activity>,
}

impl Run {
    /// Whether a fault has ended it early. Wrong rounding leaves a whole result.
    pub fn has_stopped(&self) -> bool {
        self.faults.iter().any(|fault| !fault.is_warning() && fault.code != Code::Rounding)
    }

    /// Adds the run of the device that is loaded next. The objects of the two have nothing in common, so none are kept.
    pub fn append(&mut self, next: Self) {
        self.activities.iter_mut().for_each(|activity| activity.end_on(self.cycles));
        for mut activity in next.activities {
            activity.steps = activity.steps.iter().map(|(cycle, step)| (cycle + self.cycles, step)).collect();
            let same = |earlier: &&mut Activity| {
                (earlier.tile, earlier.of, &earlier.name) == (activity.tile, activity.of, &activity.name)
            };
            match self.activities.iter_mut().find(same) {
                Some(earlier) => {
                    earlier.most = earlier.most.max(activity.most);
                    earlier.steps.extend(activity.steps.iter());
                }
                None => self.activities.push(activity),
            }
        }
        for (name, cycles) in next.longest_calls {
            let longest = self.longest_calls.entry(name).or_default();
            *longest = cycles.max(*longest);
        }
        let new_faults: Vec<_> = next.faults.into_iter().filter(|fault| !self.faults.contains(fault)).collect();
        self.faults.extend(new_faults);
        self.cycles += next.cycles;
        self.compiled_steps += next.compiled_steps;
        self.cores.extend(next.cores);
        self.arrivals.clear();
    }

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

/// Runs a design that has passed its checks on the host's `memory`. Every process starts on cycle 1.
pub(crate) fn simulate(design: &ArrayDesign, hardware: &Hardware, memory: &RefCell<Memory>, mode: Mode) -> Result<Run> {
    let ledger = || RefCell::new(Ledger { cycles: mode.records.then(Default::default), ..Ledger::default() });
    let record = Record {
        // With no sequence, it is for the cores to end the run.
        watch: Watch {
            most_steps: mode.most_steps,
            open: Cell::new(1 + usize::from(design.sequence.is_empty())),
            ..Watch::default()
        },
        waits: vec![Cell::default(); 1 + design.cores.len() + hardware.dmas.len()],
        ledgers: hardware.pools.iter().map(|_| [ledger(), ledger()]).collect(),
        traffic: vec![RefCell::default(); hardware.dmas.len()],
        times: RefCell::new(vec![TaskTimes::default(); design.sequence.len()]),
        dram: Dram::of(design, hardware),
        locks: LockTable::new(&design.locks, mode.records),
        locals: Locals::new(design),
    };
    let (stats, activities) = wiring::run(design, hardware, &record, memory, mode)?;
    Ok(record.conclude(design, hardware, &stats, activities))
}

impl Record<'_> {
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
        let locks = self.locks.values();
        let deadlock = Deadlock { design, hardware, waits, locks, ledgers: &ledgers, traffic: &traffic, times: &times };
        let has_ended = self.watch.open.get() == 0;
        let cycles =
            if has_ended { self.watch.end.get() } else { stats.iter().map(ProcessStats::cycles).max().unwrap_or(0) };

        // One fault leads to others, and only the cause is of use.
        let mut faults = self.watch.faults.take();
        let spinners = self.watch.spinning.take();
        let cut = (!spinners.is_empty()).then(|| self.watch.cut.take());
        let spinning = spinners.into_iter().find(|&(cycle, _)| !has_ended || cycle < cycles);
        let hazard = || host::hazard(design, hardware, &times);
        let leftover = || if has_ended { deadlock.leftover(cut.as_deref()) } else { None };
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
            let releases = |side: usize, step: i128| {
                sides[side].cycles.iter().flat_map(|[_, releases]| releases).map(move |&cycle| (cycle, step))
            };
            let steps = pool.initial.iter().map(|_| (0, 1)).chain(releases(0, -1)).chain(releases(1, 1));
            activities.push(Activity {
                tile: pool.tile,
                of: Watched::Pool,
                name: fifo.name.clone(),
                most: pool.depth,
                steps: steps.collect(),
            });
        }
        activities.extend(self.locks.activities());
        let busiest = |processes: &[ProcessStats]| processes.iter().map(|process| process.busy).max().unwrap_or(0);
        let outputs = hardware.dmas.iter().zip(traffic).filter(|(dma, _)| dma.is_on_a_shim() && !dma.sends);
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
            arrivals: outputs.map(|(dma, traffic)| (dma.carrier, traffic.objects)).collect(),
            activities,
        }
    }
}
