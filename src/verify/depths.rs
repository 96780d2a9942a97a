//! The depths that the objectFIFOs of a design need, each found by simulation and within the limits of its tile.

use std::cell::RefCell;

use serde::Serialize;

use super::least_that_holds;
use crate::aie::array::{self, ArrayDesign, Fault, Memory, Mode, Run};
use crate::aie::device::{Device, TileKind};
use crate::error::Result;
use crate::finding::{Code, Finding};

/// One end of a FIFO that has buffers of its own.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Depth {
    pub fifo: String,
    pub tile: String,
    pub depth: usize,
    /// The least that keeps the interval, or ends the deadlock. Each holds with the others.
    pub least: usize,
    /// The least that gives the best interval.
    pub fastest: usize,
    /// The FIFO, and the end's place among its ends.
    #[serde(skip)]
    end: (usize, usize),
}

#[derive(Debug, Serialize)]
pub(crate) struct Depths {
    pub depths: Vec<Depth>,
    pub best_interval: u64,
}

struct Search<'a> {
    design: ArrayDesign,
    memory: &'a Memory,
    mode: Mode,
    ends: Vec<(usize, usize)>,
    /// Asked before each simulation.
    goes_on: &'a mut dyn FnMut() -> bool,
    is_cut_short: bool,
}

impl Search<'_> {
    fn depth(&mut self, knob: usize) -> &mut usize {
        let (fifo, end) = self.ends[knob];
        &mut self.design.fifos[fifo].end_mut(end).depth
    }

    fn depths(&mut self) -> Vec<usize> {
        (0..self.ends.len()).map(|knob| *self.depth(knob)).collect()
    }

    fn fits(&self) -> bool {
        array::check(&self.design).faults.is_empty()
    }

    /// `None` if it fails.
    fn interval(&mut self) -> Result<Option<u64>> {
        let checked = array::check(&self.design);
        self.is_cut_short |= !(self.goes_on)();
        if self.is_cut_short || !checked.faults.is_empty() {
            return Ok(None);
        }
        let run = array::simulate(&self.design, &checked.hardware, &RefCell::new(self.memory.clone()), self.mode)?;
        Ok((!run.has_stopped()).then(|| run.interval()))
    }

    /// Adds up to `more` to each end, a buffer at a time, as far as the tiles have room.
    fn deepen(&mut self, knobs: &[usize], more: usize) {
        let mut open = knobs.to_vec();
        for _ in 0..more {
            open.retain(|&knob| {
                *self.depth(knob) += 1;
                let fits = self.fits();
                *self.depth(knob) -= usize::from(!fits);
                fits
            });
        }
    }

    /// Lowers each end in turn, not below its `floor`, for as long as the interval stays within `interval`.
    fn lower(&mut self, floors: &[usize], interval: u64) -> Result<Vec<usize>> {
        for (knob, &floor) in floors.iter().enumerate() {
            let most = *self.depth(knob);
            *self.depth(knob) = least_that_holds(floor, most, |depth| {
                *self.depth(knob) = depth;
                Ok(self.interval()?.is_some_and(|reached| reached <= interval))
            })?;
        }
        Ok(self.depths())
    }

    fn set(&mut self, depths: &[usize]) {
        depths.iter().enumerate().for_each(|(knob, &depth)| *self.depth(knob) = depth);
    }

    /// Ends of one tile compete for its memory, so each also gets a turn to take it all.
    fn end_deadlock(&mut self, depths: &[usize]) -> Result<bool> {
        let all: Vec<_> = (0..depths.len()).collect();
        for knobs in [&all[..]].into_iter().chain(all.chunks(1)) {
            self.set(depths);
            self.deepen(knobs, Device::MAX_LOCK_VALUE);
            if self.interval()?.is_some() {
                return self.lower(depths, u64::MAX).map(|_| true);
            }
        }
        Ok(false)
    }
}

/// Those whose depth makes a difference, and that can change without changing what the design does.
fn knobs(design: &ArrayDesign) -> Vec<(usize, usize)> {
    let pools = |design: &ArrayDesign| {
        array::Hardware::of(design)
            .ok()
            .map(|hardware| hardware.pools.iter().map(|pool| pool.depth).collect::<Vec<_>>())
    };
    let as_given = pools(design);
    let mut other = design.clone();
    let free = design.fifos.iter().enumerate().filter(|(_, fifo)| fifo.initial.is_empty() && fifo.rounds.is_none());
    let ends = free.flat_map(|(index, fifo)| {
        fifo.ends()
            .enumerate()
            .filter(|(_, (end, _))| end.tile.kind() != TileKind::Shim)
            .map(move |(end, _)| (index, end))
    });
    let matters = |&(fifo, end): &(usize, usize)| {
        other.fifos[fifo].end_mut(end).depth += 1;
        let differs = pools(&other) != as_given;
        other.fifos[fifo].end_mut(end).depth -= 1;
        differs
    };
    ends.filter(matters).collect()
}

impl Depths {
    /// `None` if no depths end its deadlock, or `goes_on` stopped the search.
    pub fn of(
        design: &ArrayDesign,
        run: &Run,
        memory: &Memory,
        mode: Mode,
        goes_on: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Self>> {
        let mut search =
            Search { design: design.clone(), memory, mode, ends: knobs(design), goes_on, is_cut_short: false };
        let as_given = search.depths();
        let ones = vec![1; search.ends.len()];
        let hangs = run.faults.iter().any(|fault: &Fault| fault.code == Code::Deadlock);
        if hangs && !search.end_deadlock(&as_given)? {
            return Ok(None);
        }
        let (start, Some(interval)) = (search.depths(), search.interval()?) else { return Ok(None) };
        let least = if hangs { start.clone() } else { search.lower(&ones, interval)? };
        search.set(&start);
        search.deepen(&(0..as_given.len()).collect::<Vec<_>>(), 2);
        // A deeper FIFO also moves when objects arrive, which is no gain.
        let better = search.interval()?.filter(|&better| better < interval - interval / 50);
        let fastest = better.map_or(Ok(least.clone()), |better| search.lower(&ones, better))?;
        let depth = |(knob, &(fifo, end)): (usize, &(usize, usize))| {
            let own_fifo = &design.fifos[fifo];
            let tile = own_fifo.ends().nth(end).map_or(String::new(), |(end, _)| end.tile.to_string());
            Depth {
                fifo: own_fifo.name.clone(),
                tile,
                depth: as_given[knob],
                least: least[knob],
                fastest: fastest[knob],
                end: (fifo, end),
            }
        };
        let depths = search.ends.iter().enumerate().map(depth).collect();
        Ok((!search.is_cut_short).then(|| Self { depths, best_interval: better.unwrap_or(interval) }))
    }

    /// A note on the depths that end a deadlock, or else on those that shorten the interval.
    pub fn finding(&self, file: &str, design: &ArrayDesign, run: &Run) -> Option<Finding> {
        let hangs = run.faults.iter().any(|fault| fault.code == Code::Deadlock);
        let wanted = |end: &Depth| if hangs { end.least } else { end.fastest };
        let first = self.depths.iter().find(|end| wanted(end) > end.depth)?;
        let changed = self.depths.iter().filter(|end| wanted(end) != end.depth);
        let flags: Vec<_> =
            changed.map(|end| format!("--fifo-depth {}@{}={}", end.fifo, end.tile, wanted(end))).collect();
        let gain = if hangs {
            "ends the deadlock".into()
        } else {
            format!("takes the interval from {} to {}", run.interval(), self.best_interval)
        };
        let message = format!("`{}` is too shallow. Tried: {} {gain}", first.fifo, flags.join(" "));
        Some(Finding::note(Code::FifoDepth, format!("{file}:{}", design.fifos[first.end.0].line), message))
    }
}
