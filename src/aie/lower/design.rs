//! A schedule as FIFOs and the programs of cores.
//!
//! ```text
//! shim --in0--> memory tile --split--> each core --join--> memory tile --out--> shim
//! shim --in1-------- broadcast ------> every core
//! ```

use std::rc::Rc;

use serde_json::json;

use super::schedule::{Bundle, Limits};
use super::sequence::{PickedTransfer, ShimEnd, buffer_of, buffers, program};
use super::{CycleOverrides, KernelUse, Pass, Program, search};
use crate::aie::array::{
    Action, ArrayDesign, Call, Callee, Core, Count, End, Fifo, Kind, Link, Local, Memory, Modes, Operand, Operation,
    Port, Scalar, Statement,
};
use crate::aie::device::{Device, Target, Tile, WORD};
use crate::aie::view::View;
use crate::choice::Choice;
use crate::error::{Error, Result};

pub(crate) struct LowerOptions {
    pub modes: Modes,
    pub overrides: CycleOverrides,
    /// Whether all tiles must be full, so that the design needs no scratch buffer.
    pub is_even: bool,
    pub limits: Limits,
}

pub(crate) struct Lowered {
    pub design: ArrayDesign,
    pub kernel: Rc<Program>,
    /// Whether the output shares words with other data, so that one core merges a tile at a time.
    pub merges: bool,
    /// Whether several tensors share a buffer argument or a channel.
    pub packs: bool,
    /// As it is lowered, the design takes every index to be 0.
    pub picked: Vec<PickedTransfer>,
}

impl Lowered {
    /// Those that a full tile runs through.
    pub fn kernels(&self) -> Vec<KernelUse> {
        self.kernel.kernels(&self.kernel.schedule.tiling.extents)
    }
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
        design.fifos.push(Fifo::new(name, words, producer, consumers));
        design.fifos.len() - 1
    };
    let shim = End::new(Tile::shim(column), 0);
    let core = |row| End::new(Tile::core(column, row), bundle.depth);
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
    design.links.push(Link { line: 0, inputs, outputs, parts: vec![bundle.words; if rows > 1 { rows } else { 0 }] });
    (whole, parts)
}

/// `held` has the FIFO of each input bundle, and last that of the output. The core loops for ever,
/// since nothing resets it between two runs.
fn add_core(design: &mut ArrayDesign, kernel: &Rc<Program>, held: &[usize], column: usize, row: usize) {
    let schedule = &kernel.schedule;
    let mut core = Core { stack_bytes: Device::LOWERED_STACK_BYTES, ..Core::new(Tile::core(column, row)) };
    let [objects, indices, casts, round] =
        [held.len(), schedule.loops.len(), schedule.loops.len(), 1].map(|count| core.new_registers(count));
    let mut memories: Vec<_> = (objects..objects + held.len()).map(Operand::Register).collect();
    if schedule.state_words > 0 {
        let initial = Memory::unwritten(schedule.state_words * WORD);
        core.locals.push(design.locals.len());
        design.locals.push(Local { name: format!("state_{column}_{row}"), tile: core.tile, initial });
        memories.push(Operand::Constant(0));
    }
    let loops = 0..schedule.loops.len();
    let statement = |action| Statement { line: 0, action };
    let cast = |level: usize| Action::Compute {
        to: casts + level,
        operation: Operation { kind: Kind::ResizeS, from: Scalar::INDEX, to: Scalar::Int(32) },
        operands: [Operand::Register(indices + level), Operand::Constant(0), Operand::Constant(0)],
    };
    let place = [column, row].map(|number| Operand::Constant(number as i64));
    let numbers = place.into_iter().chain(loops.clone().map(|level| Operand::Register(casts + level))).collect();
    let call = Call { name: kernel.symbol(), memories, numbers, cycles: None, callee: Callee::Native(kernel.clone()) };
    let innermost = loops.map(cast).chain([Action::Call(call)]).map(statement).collect();

    let body = (0..=schedule.loops.len()).rev().fold(innermost, |inner: Vec<_>, level| {
        let bundles =
            schedule.inputs.iter().chain([&schedule.output]).enumerate().filter(|(_, bundle)| bundle.level == level);
        let ports =
            bundles.map(|(index, _)| (Port { fifo: held[index], produces: index + 1 == held.len() }, objects + index));
        let inner = match schedule.loops.get(level) {
            Some(&(_, trips)) => vec![statement(Action::For(Count::up_to(indices + level, trips as i64), inner))],
            None => inner,
        };
        let acquires = ports.clone().map(|(port, to)| statement(Action::Acquire { port, count: 1, to }));
        acquires.chain(inner).chain(ports.map(|(port, _)| statement(Action::Release { port, count: 1 }))).collect()
    });
    core.body = vec![statement(Action::For(Count::up_to(round, Count::ENDLESS), body))];
    design.cores.push(core);
}

/// A text that two passes share only if they get the same schedule and take the same cycles.
pub(crate) fn shape_of(pass: &Pass, overrides: &CycleOverrides) -> String {
    let geometry = &pass.geometry;
    let (buffers, _) = buffers(pass);
    let placed = |view: &View| {
        let buffer = buffer_of(view, &buffers);
        json!([view.element.name(), buffer, view.start - buffers[buffer].start * WORD, view.is_whole()])
    };
    let operands: Vec<_> = geometry.operands.iter().map(placed).collect();
    json!([pass.compute.recipe(), pass.keeps_f16, geometry.axes, geometry.pick, operands, overrides]).to_string()
}

fn too_large() -> Error {
    Error::new("not even its smallest tile fits in a core's memory")
}

/// Refuses, far sooner than `lower`, a pass that no core has room for.
pub(crate) fn check_fit(pass: &Pass, device: Device, limits: Limits) -> Result<()> {
    if search::smallest_fits(pass, device, limits) { Ok(()) } else { Err(too_large()) }
}

pub(crate) fn lower(
    pass: &Pass,
    device: Device,
    LowerOptions { modes, overrides, is_even, limits }: LowerOptions,
) -> Result<Lowered> {
    let schedule = search::choose(pass, device, is_even, limits).ok_or_else(too_large)?;
    let kernel = Rc::new(Program { pass: pass.clone(), schedule, device, modes, overrides });
    let schedule = &kernel.schedule;
    let mut design = ArrayDesign::new(Target::whole(device));
    let mut ends = Vec::new();
    for column in 0..schedule.columns.count {
        let mut held = vec![Vec::new(); schedule.rows.count];
        let inputs = schedule.inputs.iter().zip(["in0", "in1"]).map(|(bundle, name)| (bundle, name, false));
        for (bundle, name, is_output) in inputs.chain([(&schedule.output, "out", true)]) {
            let (fifo, at_cores) = route(&mut design, name, bundle, column, schedule.rows.count, is_output);
            ends.push(ShimEnd { fifo, column, bundle, is_output });
            held.iter_mut().zip(at_cores).for_each(|(held, fifo)| held.push(fifo));
        }
        for (row, held) in held.iter().enumerate() {
            add_core(&mut design, &kernel, held, column, row);
        }
    }
    let host = program(pass, schedule, &ends);
    design.buffers = host.buffers;
    design.sequence = host.sequence;
    let merges = schedule.tiling.merges;
    let packs = host.packs || pass.geometry.output() > 2;
    Ok(Lowered { design, kernel, merges, packs, picked: host.picked })
}
