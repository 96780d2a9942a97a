//! The call that a core makes for each tile: the operator's kernel, and those that bring its
//! operands into shape.

use std::collections::BTreeMap;
use std::fmt;

use super::objects::Objects;
use super::schedule::{Schedule, Tiling};
use super::tile::Site;
use super::{Pass, TileMemory};
use crate::aie::array::{Kernel, Losses, Modes};
use crate::aie::cost::{self, CALL_CYCLES, Work, call_cycles};
use crate::aie::device::{Device, WORD};
use crate::num::Element;

/// Cycles for one call, by the kernel's name.
pub(crate) type CycleOverrides = BTreeMap<String, u64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KernelUse {
    pub name: String,
    pub cycles: u64,
    /// Where its cost comes from.
    pub source: CostSource,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CostSource {
    /// The user gave it with `--kernel-cycles`.
    Given,
    /// The measurements behind it, or `estimate`.
    Model(String),
    /// The kernel is opaque, and the user gave no cost.
    Unknown,
}

impl fmt::Display for CostSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Given => "--kernel-cycles",
            Self::Model(measurements) => measurements,
            Self::Unknown => "none",
        })
    }
}

/// The kernels that a tile with these extents runs through, the operator's own first.
pub(super) fn kernel_uses(pass: &Pass, tiling: &Tiling, extents: &[usize], device: Device) -> Vec<KernelUse> {
    let elements = |operand: usize| pass.geometry.elements(operand, extents);
    let compute = &pass.compute;
    let output = pass.geometry.output();
    let is_f16 = |operand: usize| pass.geometry.operands[operand].element == Element::F16;
    let converted = |&operand: &usize| pass.converts_f16() && is_f16(operand);
    let widened = |&operand: &usize| pass.keeps_f16 && is_f16(operand);
    let scattered = |operand: &usize| {
        compute.is_vector() && !tiling.dense[*operand] && !pass.geometry.operands[*operand].element.is_quantised()
    };
    let each = |operands: &mut dyn Iterator<Item = usize>, rate| {
        operands.map(|operand| (rate, elements(operand))).collect::<Vec<Work>>()
    };
    let helpers = [
        ("convert_f16_bf16", each(&mut (0..output).filter(converted), cost::CONVERT)),
        ("convert_bf16_f16", each(&mut (output..=output).filter(converted), cost::CONVERT)),
        ("widen_f16", each(&mut (0..output).filter(widened), cost::F16_TO_F32)),
        ("narrow_f16", each(&mut (output..=output).filter(widened), cost::F32_TO_F16)),
        ("gather", each(&mut (0..=output).filter(scattered), cost::GATHER)),
        ("merge", Vec::from_iter(tiling.merges.then(|| (cost::COPY_BYTE, tiling.words[output].saturating_mul(WORD))))),
    ];
    let helpers = helpers.into_iter().filter(|(_, work)| !work.is_empty()).map(|(name, work)| (name.to_owned(), work));
    let used = |(name, work): (String, Vec<Work>)| {
        let mut sources: Vec<_> = work.iter().map(|(rate, _)| rate.source.unwrap_or("estimate")).collect();
        sources.dedup();
        KernelUse { name, cycles: call_cycles(&work, device), source: CostSource::Model(sources.join("; ")) }
    };
    [(compute.name(), compute.work(extents))].into_iter().chain(helpers).map(used).collect()
}

/// The kernel that all the cores of a design call. Its memrefs are an object of each input bundle,
/// one of the output, and its state if it has any. Its numbers are the column, the row, and the
/// index of each loop.
pub(crate) struct Program {
    pub pass: Pass,
    pub schedule: Schedule,
    pub device: Device,
    pub modes: Modes,
    pub overrides: CycleOverrides,
}

impl Program {
    pub fn kernels(&self, extents: &[usize]) -> Vec<KernelUse> {
        let mut kernels = kernel_uses(&self.pass, &self.schedule.tiling, extents, self.device);
        for kernel in &mut kernels {
            if let Some(&cycles) = self.overrides.get(&kernel.name) {
                kernel.cycles = cycles;
                kernel.source = CostSource::Given;
            }
        }
        kernels
    }

    /// The name of its function.
    pub fn symbol(&self) -> String {
        self.pass.compute.name() + "_tile"
    }

    /// The size of each memref.
    pub fn memref_words(&self) -> Vec<usize> {
        let Schedule { inputs, output, state_words, .. } = &self.schedule;
        inputs
            .iter()
            .chain([output])
            .map(|bundle| bundle.words)
            .chain((*state_words > 0).then_some(*state_words))
            .collect()
    }

    /// The bound of each number.
    pub fn number_limits(&self) -> impl Iterator<Item = usize> {
        let Schedule { columns, rows, loops, .. } = &self.schedule;
        [columns.count, rows.count].into_iter().chain(loops.iter().map(|&(_, trips)| trips))
    }

    /// An extent is 0 where the tiles have run out for this core but not for its neighbours.
    pub fn cycles_of(&self, extents: &[usize]) -> u64 {
        if extents.contains(&0) { CALL_CYCLES } else { self.kernels(extents).iter().map(|kernel| kernel.cycles).sum() }
    }

    fn tile(&self, numbers: &[usize]) -> (Vec<usize>, Vec<usize>) {
        self.schedule.tile(&self.pass.geometry, numbers[0], numbers[1], &numbers[2..])
    }
}

impl Kernel for Program {
    fn inputs(&self) -> usize {
        self.schedule.inputs.len()
    }

    fn cycles(&self, numbers: &[usize]) -> Option<u64> {
        let is_within = numbers.iter().zip(self.number_limits()).all(|(&number, limit)| number < limit);
        is_within.then(|| self.cycles_of(&self.tile(numbers).1))
    }

    fn reads_its_state(&self, numbers: &[usize]) -> bool {
        let has_begun = |(axis, origin): (&super::Axis, usize)| axis.is_reduced() && origin > 0;
        self.schedule.state_words > 0 && self.pass.geometry.axes.iter().zip(self.tile(numbers).0).any(has_begun)
    }

    fn run(&self, numbers: &[usize], arguments: &mut [Vec<u8>], losses: &mut Losses) {
        let &Self { ref pass, ref schedule, modes, .. } = self;
        let (origin, extents) = &self.tile(numbers);
        if !extents.contains(&0) {
            let tile = TileMemory {
                geometry: &pass.geometry,
                converts_f16: pass.converts_f16(),
                is_arithmetic: pass.compute.is_arithmetic(),
                origin,
                extents,
                site: Site::Core(Objects { geometry: &pass.geometry, schedule, origin, extents, arguments }),
                modes,
                losses,
            };
            tile.run(|tile| pass.compute.run(tile));
        }
    }
}
