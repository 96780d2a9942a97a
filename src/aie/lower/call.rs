//! The call that a core makes for each tile: the operator's kernel, and those that bring its
//! operands into shape.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::fmt;

use super::objects::Objects;
use super::schedule::{Schedule, Tiling};
use super::tile::Site;
use super::{Pass, TileMemory, UserCalls};
use crate::aie::array::{Kernel, Losses, Modes};
use crate::aie::cost::{self, CALL_CYCLES, FROM_HALVES, NARROW_TO_HALVES, TO_HALVES, Work, call_cycles};
use crate::aie::device::{Device, WORD};
use crate::num::Element;

/// Cycles for one call, by the kernel's name.
pub(crate) type CycleOverrides = BTreeMap<String, u64>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct KernelUse {
    pub name: String,
    pub cycles: u64,
    /// Where its cost comes from.
    pub source: CostSource,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CostSource {
    /// The user gave it with `--kernel-cycles`.
    Given,
    /// The measurements, the counts of instructions and the estimates behind it.
    Model(String),
    /// The operations of its C++, which is in this file.
    Counted(String),
    /// The kernel is opaque, and the user gave no cost.
    Unknown,
}

impl fmt::Display for CostSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Given => "--kernel-cycles",
            Self::Model(measurements) => measurements,
            Self::Counted(file) => return write!(f, "estimate: the operations of its longest call, in {file}"),
            Self::Unknown => "none",
        })
    }
}

/// A kernel that a tile runs through.
pub(super) struct Step {
    name: String,
    work: Vec<Work>,
    /// What it does only on the last tile of a reduction. For a tail, that is all.
    last_work: Vec<Work>,
    /// For a user's C++, the number of its calls on the tile, and what each is.
    user_calls: Option<(u64, UserCalls)>,
}

/// The kernels that bring operands into shape.
fn helpers(pass: &Pass, tiling: &Tiling, extents: &[usize]) -> [(&'static str, Vec<Work>); 7] {
    let is_vector = pass.compute.is_vector();
    let output = pass.geometry.output();
    let elements = |operand: usize| pass.geometry.elements(operand, extents);
    let is_f16 = |operand: usize| pass.geometry.operands[operand].element == Element::F16;
    let converted = |&operand: &usize| pass.converts_f16() && is_f16(operand);
    let widened = |&operand: &usize| pass.keeps_f16 && is_f16(operand);
    let conversions = |operands: &mut dyn Iterator<Item = usize>, instructions, scalar| -> Vec<Work> {
        let work = |len: usize| {
            if is_vector { (cost::per_vector(instructions), len.next_multiple_of(cost::LANES)) } else { (scalar, len) }
        };
        operands.map(elements).map(work).collect()
    };
    let scattered = |&operand: &usize| {
        is_vector && !tiling.dense[operand] && !pass.geometry.operands[operand].element.is_quantised()
    };
    [
        ("convert_f16_bf16", conversions(&mut (0..output).filter(converted), FROM_HALVES + 1, cost::F32_TO_F16)),
        (
            "convert_bf16_f16",
            conversions(&mut (output..=output).filter(converted), NARROW_TO_HALVES + 1, cost::F32_TO_F16),
        ),
        ("widen_f16", conversions(&mut (0..output).filter(widened), FROM_HALVES, cost::F16_TO_F32)),
        ("narrow_f16", conversions(&mut (output..=output).filter(widened), TO_HALVES, cost::F32_TO_F16)),
        ("gather", (0..=output).filter(scattered).map(|operand| (cost::GATHER, elements(operand))).collect()),
        ("fill_call", pass.staging(extents).work),
        ("merge", Vec::from_iter(tiling.merges.then(|| (cost::COPY_BYTE, tiling.words[output].saturating_mul(WORD))))),
    ]
}

/// The kernels that a tile with these extents runs through, the operator's own first.
pub(super) fn steps(pass: &Pass, tiling: &Tiling, extents: &[usize]) -> Vec<Step> {
    let mut steps = Vec::new();
    for (index, stage) in pass.stages().iter().enumerate() {
        let extents = stage.extents(extents);
        let mut step = Step {
            name: stage.compute.name(),
            work: stage.compute.work(&extents),
            last_work: stage.compute.last_work(&extents),
            user_calls: stage.compute.user_calls().map(|calls| (calls.count(&extents) as u64, calls.clone())),
        };
        if index > 0 {
            step.last_work.append(&mut step.work);
        }
        steps.push(step);
    }
    let helpers = helpers(pass, tiling, extents).into_iter().filter(|(_, work)| !work.is_empty());
    steps.extend(helpers.map(|(name, work)| Step { name: name.into(), work, last_work: Vec::new(), user_calls: None }));
    steps
}

impl Step {
    /// Its share of a call, where a reduction takes so many.
    pub fn mean_cycles(&self, device: Device, reduction_calls: usize) -> f64 {
        let [within, last] = [false, true].map(|is_last| self.cycles(device, is_last) as f64);
        within + (last - within) / reduction_calls as f64
    }

    /// All of its work on one tile.
    fn all_work(&self) -> Vec<Work> {
        [&self.work[..], &self.last_work].concat()
    }

    fn cycles(&self, device: Device, is_last: bool) -> u64 {
        if let Some((count, calls)) = &self.user_calls {
            return count.saturating_mul(calls.cycles);
        }
        match is_last {
            true => call_cycles(&self.all_work(), device),
            false if self.work.is_empty() => 0,
            false => call_cycles(&self.work, device),
        }
    }

    /// Its cycles on a tile, where the user may have given those of a call.
    fn cycles_under(&self, overrides: &CycleOverrides, device: Device, is_last: bool) -> u64 {
        let count = self.user_calls.as_ref().map_or(1, |(count, _)| *count);
        overrides.get(&self.name).map_or_else(|| self.cycles(device, is_last), |given| count.saturating_mul(*given))
    }

    fn used(&self, device: Device, overrides: &CycleOverrides) -> KernelUse {
        let name = self.name.clone();
        if let Some(&cycles) = overrides.get(&name) {
            return KernelUse { name, cycles, source: CostSource::Given };
        }
        if let Some((_, calls)) = &self.user_calls {
            return KernelUse { name, cycles: calls.cycles, source: CostSource::Model(calls.source.clone()) };
        }
        let mut sources: Vec<_> =
            self.all_work().iter().filter(|(_, units)| *units > 0).map(|(rate, _)| rate.to_string()).collect();
        sources.dedup();
        KernelUse { name, cycles: self.cycles(device, true), source: CostSource::Model(sources.join("; ")) }
    }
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
    /// What `cycles_of` has given so far.
    known_cycles: RefCell<HashMap<(Vec<usize>, bool), u64>>,
}

impl Program {
    pub fn new(pass: Pass, schedule: Schedule, device: Device, modes: Modes, overrides: CycleOverrides) -> Self {
        Self { pass, schedule, device, modes, overrides, known_cycles: RefCell::default() }
    }

    pub fn kernels(&self, extents: &[usize]) -> Vec<KernelUse> {
        steps(&self.pass, &self.schedule.tiling, extents)
            .iter()
            .map(|step| step.used(self.device, &self.overrides))
            .collect()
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
    pub fn cycles_of(&self, extents: &[usize], is_last: bool) -> u64 {
        if extents.contains(&0) {
            return CALL_CYCLES;
        }
        *self.known_cycles.borrow_mut().entry((extents.into(), is_last)).or_insert_with(|| {
            let steps = steps(&self.pass, &self.schedule.tiling, extents);
            let run = steps.iter().filter(|step| is_last || !step.work.is_empty());
            run.map(|step| step.cycles_under(&self.overrides, self.device, is_last)).sum()
        })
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
        is_within.then(|| {
            let (origin, extents) = self.tile(numbers);
            self.cycles_of(&extents, self.pass.geometry.ends_reduction(&origin, &extents))
        })
    }

    fn reads_its_state(&self, numbers: &[usize]) -> bool {
        let has_begun = |(axis, origin): (&super::Axis, usize)| axis.is_reduced() && origin > 0;
        self.schedule.state_words > 0 && self.pass.geometry.axes.iter().zip(self.tile(numbers).0).any(has_begun)
    }

    fn run(&self, numbers: &[usize], arguments: &mut [Vec<u8>], losses: &mut Losses) {
        let &Self { ref pass, ref schedule, modes, .. } = self;
        let (origin, extents) = &self.tile(numbers);
        if extents.contains(&0) {
            return;
        }
        let count = if pass.geometry.ends_reduction(origin, extents) { 1 + pass.tails.len() } else { 1 };
        for stage in &pass.stages()[..count] {
            let own_origin: Vec<_> =
                stage.geometry.axes.iter().zip(origin).map(|(axis, index)| index % axis.size).collect();
            let objects =
                Objects { geometry: &pass.geometry, schedule, operands: &stage.operands, origin, extents, arguments };
            let tile = TileMemory {
                geometry: &stage.geometry,
                converts_f16: pass.converts_f16(),
                is_arithmetic: stage.compute.is_arithmetic(),
                origin: &own_origin,
                extents: &stage.extents(extents),
                site: Site::Core(objects),
                modes,
                losses,
            };
            tile.run(|tile| stage.compute.run(tile));
        }
    }
}
