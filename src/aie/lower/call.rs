//! The call that a core makes for each tile: the operator's kernel, and those that bring its
//! operands into shape.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::schedule::{Schedule, Tiling};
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
    pub source: String,
}

/// The kernels that a tile with these extents runs through, the operator's own first.
pub(super) fn kernel_uses(pass: &Pass, tiling: &Tiling, extents: &[usize], device: Device) -> Vec<KernelUse> {
    let elements = |operand: usize| -> usize {
        pass.axes
            .iter()
            .zip(extents)
            .filter(|(axis, _)| axis.strides[operand].is_some())
            .map(|(_, extent)| extent)
            .product()
    };
    let (compute, output) = (&pass.compute, pass.output());
    let converted = |operand: &usize| compute.converts_f16() && pass.operands[*operand].element == Element::F16;
    let scattered = |operand: &usize| {
        compute.is_vector() && !tiling.dense[*operand] && !pass.operands[*operand].element.is_quantised()
    };
    let each = |operands: &mut dyn Iterator<Item = usize>, rate| {
        operands.map(|operand| (rate, elements(operand))).collect::<Vec<Work>>()
    };
    let helpers = [
        ("convert_f16_bf16", each(&mut (0..output).filter(converted), cost::CONVERT)),
        ("convert_bf16_f16", each(&mut (output..=output).filter(converted), cost::CONVERT)),
        ("gather", each(&mut (0..=output).filter(scattered), cost::GATHER)),
        ("merge", Vec::from_iter(tiling.merges.then(|| (cost::COPY_BYTE, tiling.words[output].saturating_mul(WORD))))),
    ];
    let helpers = helpers.into_iter().filter(|(_, work)| !work.is_empty()).map(|(name, work)| (name.to_owned(), work));
    let used = |(name, work): (String, Vec<Work>)| {
        let mut sources: Vec<_> = work.iter().map(|(rate, _)| rate.source.unwrap_or("estimate")).collect();
        sources.dedup();
        KernelUse { name, cycles: call_cycles(&work, device), source: sources.join("; ") }
    };
    [(compute.name(), compute.work(extents))].into_iter().chain(helpers).map(used).collect()
}

/// What all the cores of a design have in common.
pub(super) struct Program {
    pub pass: Pass,
    pub schedule: Schedule,
    pub device: Device,
    pub overrides: CycleOverrides,
}

impl Program {
    pub fn kernels(&self, extents: &[usize]) -> Vec<KernelUse> {
        let mut kernels = kernel_uses(&self.pass, &self.schedule.tiling, extents, self.device);
        for kernel in &mut kernels {
            if let Some(&cycles) = self.overrides.get(&kernel.name) {
                (kernel.cycles, kernel.source) = (cycles, "--kernel-cycles".into());
            }
        }
        kernels
    }
}

/// Its arguments are an object of each input bundle, one of the output, and the kernel's state.
pub(super) struct TileCall {
    pub program: Rc<Program>,
    pub column: usize,
    pub row: usize,
}

impl TileCall {
    /// `None` where the tiles have run out for this core but not for its neighbours.
    fn tile(&self, loops: &[usize]) -> Option<(Vec<usize>, Vec<usize>)> {
        Some(self.program.schedule.tile(&self.program.pass, self.column, self.row, loops))
            .filter(|(_, extents)| !extents.contains(&0))
    }
}

impl Kernel for TileCall {
    fn cycles(&self, loops: &[usize]) -> u64 {
        self.tile(loops)
            .map_or(CALL_CYCLES, |(_, extents)| self.program.kernels(&extents).iter().map(|kernel| kernel.cycles).sum())
    }

    fn run(&self, loops: &[usize], arguments: &mut [Vec<u8>], modes: Modes, losses: &mut Losses) {
        let Program { pass, schedule, .. } = &*self.program;
        if let Some((origin, extents)) = self.tile(loops) {
            pass.compute.run(&mut TileMemory {
                pass,
                schedule,
                origin: &origin,
                extents: &extents,
                arguments,
                modes,
                losses,
            });
        }
    }
}
