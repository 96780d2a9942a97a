//! One design on the simulated array.

use std::cell::RefCell;
use std::rc::Rc;

use crate::aie::array::{self, ArrayDesign, Fault, Hardware, Losses, Memory, Mode, Usage};
use crate::aie::dispatch::{Configuration, Dispatches};
use crate::aie::lower::{KernelUse, Lowered};
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};

/// One design, as it ran.
#[derive(Clone)]
pub(crate) struct DesignRun {
    /// The cycle of the whole run on which it started.
    pub start: u64,
    pub cores: usize,
    pub columns: usize,
    pub extents: Vec<usize>,
    pub kernels: Vec<KernelUse>,
    pub roofline_cycles: u64,
    pub descriptors: usize,
    pub usage: Usage,
    pub losses: Losses,
    /// Designs of one shape share it.
    pub run: Rc<array::Run>,
}

impl DesignRun {
    /// The losses of one node, whose designs all convert the same inputs.
    pub fn losses(designs: &[Self]) -> Losses {
        designs.iter().map(|design| design.losses).fold(Losses::default(), |all, more| Losses {
            precision: all.precision.max(more.precision),
            range: all.range + more.range,
            overflow: all.overflow + more.overflow,
        })
    }

    /// Designs with the same kernels and tiles on the same cores differ only in what the host does.
    pub fn configuration(&self) -> Configuration {
        Configuration::new(self.cores, (&self.kernels, &self.extents))
    }

    pub fn dispatches<'a>(designs: impl IntoIterator<Item = &'a Self>) -> Dispatches {
        Dispatches::of(designs.into_iter().map(Self::configuration))
    }

    /// What takes longer in the longest of a node's designs. A view has none.
    pub fn bound(designs: &[Self]) -> Option<&'static str> {
        let longest = designs.iter().map(|design| &design.run).max_by_key(|run| run.cycles)?;
        Some(if longest.compute_cycles >= longest.movement_cycles { "compute" } else { "data movement" })
    }
}

#[derive(Clone)]
pub(crate) struct Outcome {
    /// `None` if the design breaks a limit of the device.
    pub design: Option<DesignRun>,
    faults: Vec<Fault>,
    merges: bool,
    packs: bool,
}

impl Outcome {
    /// Runs `design`, which is that of `lowered` for the indices at hand. Returns its hardware too.
    pub fn simulate(
        lowered: &Lowered,
        design: &ArrayDesign,
        memory: &RefCell<Memory>,
        mode: Mode,
    ) -> Result<(Self, Hardware)> {
        let checked = array::check(design);
        if !checked.faults.is_empty() {
            return Ok((Self { design: None, faults: checked.faults, merges: false, packs: false }, checked.hardware));
        }
        let run = array::simulate(design, &checked.hardware, memory, mode)?;
        let faults = run.faults.clone();
        let design = DesignRun {
            start: 0,
            cores: design.cores.len(),
            columns: design.cores.iter().map(|core| core.tile.column + 1).max().unwrap_or(0),
            extents: lowered.kernel.schedule.tiling.extents.clone(),
            kernels: lowered.kernels(),
            roofline_cycles: lowered.kernel.pass.roofline_cycles(lowered.kernel.device),
            descriptors: design.tasks().count(),
            usage: checked.usage(),
            losses: run.losses,
            run: Rc::new(run),
        };
        Ok((Self { design: Some(design), faults, merges: lowered.merges, packs: lowered.packs }, checked.hardware))
    }

    /// The same cycles, with no values.
    pub fn time(lowered: &Lowered, mode: Mode) -> Result<Self> {
        let mode = Mode { computes: false, moves_data: false, ..mode };
        Ok(Self::simulate(lowered, &lowered.design, &RefCell::default(), mode)?.0)
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    /// The run, or its first fault as an error.
    pub fn sound(self) -> Result<DesignRun> {
        match (self.design, self.faults.first()) {
            (Some(design), None) => Ok(design),
            (_, fault) => Err(Error::new(fault.map(Fault::to_string).unwrap_or_default())),
        }
    }

    pub(super) fn findings(&self, node: &str) -> Vec<Finding> {
        let mut findings: Vec<_> = self.faults.iter().map(|fault| fault.finding(node)).collect();
        if self.merges {
            let cause =
                "its result shares words with other bytes, so one core reads, merges and writes a tile at a time";
            findings.push(Finding::note(Code::Merge, node, cause));
        }
        if self.packs {
            let cause = "it has more inputs than a core has channels, so several travel in one object";
            findings.push(Finding::note(Code::Packed, node, cause));
        }
        findings
    }
}
