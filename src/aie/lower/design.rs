//! A schedule as FIFOs and the programs of cores.
//!
//! ```text
//! shim --in0--> memory tile --split--> each core --join--> memory tile --out--> shim
//! shim --in1-------- broadcast ------> every core
//! ```

use std::rc::Rc;

use super::call::{Program, TileCall};
use super::schedule::{Bundle, Schedule};
use super::sequence::{ShimEnd, program};
use super::{CycleOverrides, KernelUse, Pass, search};
use crate::aie::array::{Argument, ArrayDesign, Core, End, Fifo, Link, Modes, Statement};
use crate::aie::device::{Device, Tile};
use crate::error::{Error, Result};

pub(crate) struct Lowered {
    pub design: ArrayDesign,
    /// The extents of a full tile, and the kernels that it runs through.
    pub extents: Vec<usize>,
    pub kernels: Vec<KernelUse>,
    /// Whether the output shares words with other data, so that one core merges a tile at a time.
    pub merges: bool,
    /// Whether several tensors share a buffer argument or a channel.
    pub packs: bool,
}

/// Adds the FIFOs that carry a bundle between a column's shim and its cores. Returns the one at
/// the shim, and the one that each core uses.
fn route(
    design: &mut ArrayDesign,
    name: &str,
    bundle: &Bundle,
    column: usize,
    rows: usize,
    is_output: bool,
) -> (usize, Vec<usize>) {
    let mut add = |name: String, words: usize, outer: End, inner: Vec<End>| {
        let (producer, consumers) = if is_output { (inner[0].clone(), vec![outer]) } else { (outer, inner) };
        design.fifos.push(Fifo { name, words, producer, consumers });
        design.fifos.len() - 1
    };
    let (shim, core) = (End::new(Tile::shim(column), 0), |row| End::new(Tile::core(column, row), bundle.depth));
    if bundle.shared {
        let fifo = add(format!("{name}_{column}"), bundle.words, shim, (0..rows).map(core).collect());
        return (fifo, vec![fifo; rows]);
    }
    let memory = End::new(Tile::memory(column), bundle.objects.min(2));
    let whole = add(format!("{name}_{column}"), rows * bundle.words, shim, vec![memory.clone()]);
    let parts: Vec<_> = (0..rows)
        .map(|row| add(format!("{name}_{column}_{row}"), bundle.words, memory.clone(), vec![core(row)]))
        .collect();
    let (inputs, outputs) = if is_output { (parts.clone(), vec![whole]) } else { (vec![whole], parts.clone()) };
    design.links.push(Link { inputs, outputs });
    (whole, parts)
}

/// `held` has the FIFO of each input bundle, and last that of the output.
fn core_body(schedule: &Schedule, held: &[usize], call: TileCall) -> Vec<Statement> {
    let objects = held.iter().map(|&fifo| Argument::Object { fifo, index: 0 });
    let call = Statement::Call(Rc::new(call), objects.chain([Argument::Buffer(0)]).collect());
    (0..=schedule.loops.len()).rev().fold(vec![call], |inner, level| {
        let bundles =
            || schedule.inputs.iter().chain([&schedule.output]).zip(held).filter(|(bundle, _)| bundle.level == level);
        let inner = match schedule.loops.get(level) {
            Some(&(_, trips)) => vec![Statement::Repeat(trips, inner)],
            None => inner,
        };
        let acquires = bundles().map(|(_, &fifo)| Statement::Acquire { fifo, count: 1 });
        acquires.chain(inner).chain(bundles().map(|(_, &fifo)| Statement::Release { fifo, count: 1 })).collect()
    })
}

pub(crate) fn lower(pass: &Pass, device: Device, modes: Modes, overrides: CycleOverrides) -> Result<Lowered> {
    let schedule =
        search::choose(pass, device).ok_or_else(|| Error::new("not even its smallest tile fits in a core's memory"))?;
    let shared = Rc::new(Program { pass: pass.clone(), schedule, device, overrides });
    let schedule = &shared.schedule;
    let mut design = ArrayDesign {
        device,
        fifos: Vec::new(),
        links: Vec::new(),
        cores: Vec::new(),
        buffers: Vec::new(),
        sequence: Vec::new(),
    };
    let mut ends = Vec::new();
    for column in 0..schedule.columns.count {
        let mut held = vec![Vec::new(); schedule.rows.count];
        for (bundle, name) in schedule.inputs.iter().zip(["in0", "in1"]).chain([(&schedule.output, "out")]) {
            let is_output = name == "out";
            let (fifo, at_cores) = route(&mut design, name, bundle, column, schedule.rows.count, is_output);
            ends.push(ShimEnd { fifo, column, bundle, is_output });
            held.iter_mut().zip(at_cores).for_each(|(held, fifo)| held.push(fifo));
        }
        for (row, held) in held.iter().enumerate() {
            let body = core_body(schedule, held, TileCall { program: shared.clone(), column, row });
            design.cores.push(Core { tile: Tile::core(column, row), modes, buffers: vec![schedule.state_words], body });
        }
    }
    let host = program(pass, schedule, &ends);
    (design.buffers, design.sequence) = (host.buffers, host.sequence);
    let (extents, packs) = (schedule.tiling.extents.clone(), host.packs || pass.output() > 2);
    Ok(Lowered { design, kernels: shared.kernels(&extents), extents, merges: schedule.tiling.merges, packs })
}
