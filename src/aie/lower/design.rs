//! A schedule as FIFOs and the programs of cores.
//!
//! ```text
//! shim --in0--> memory tile --split--> each core --join--> memory tile --out--> shim
//! shim --in1-------- broadcast ------> every core of a column, or of a row
//! shim --in1--> memory tile, which keeps it and sends it again --broadcast--> the same
//! ```

use std::rc::Rc;

use serde_json::json;

use super::schedule::{Bundle, Schedule};
use super::sequence::{PickedTransfer, ShimEnd, buffer_of, buffers, program};
use super::{CycleOverrides, KernelUse, Pass, Program, Search};
use crate::aie::array::{
    Action, ArrayDesign, Call, Callee, Core, Count, End, Fifo, Kind, Link, Local, Memory, Modes, Operand, Operation,
    Port, Scalar, Statement,
};
use crate::aie::device::{Device, Target, Tile, WORD};
use crate::aie::view::View;
use crate::error::Result;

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

fn add_fifo(design: &mut ArrayDesign, name: String, words: usize, producer: End, consumers: Vec<End>) -> usize {
    design.fifos.push(Fifo::new(name, words, producer, consumers));
    design.fifos.len() - 1
}

/// Adds the FIFOs by which a column's shim gives all of `cores` the same objects. Returns the one at the shim, and the
/// one at the cores.
fn broadcast(design: &mut ArrayDesign, name: &str, bundle: &Bundle, column: usize, cores: &[Tile]) -> [usize; 2] {
    let shim = End::new(Tile::shim(column), 0);
    let cores = cores.iter().map(|&core| End::new(core, bundle.depth)).collect();
    let Some(kept) = bundle.kept else {
        return [add_fifo(design, format!("{name}_{column}"), bundle.words, shim, cores); 2];
    };
    let memory = End::new(Tile::memory(column), kept.depth);
    let fetched = add_fifo(design, format!("{name}_{column}"), kept.objects * bundle.words, shim, vec![memory.clone()]);
    let replayed = add_fifo(design, format!("{name}_{column}_kept"), bundle.words, memory, cores);
    design.fifos[replayed].repeats = kept.replays;
    design.links.push(Link { line: 0, inputs: vec![fetched], outputs: vec![replayed], parts: Vec::new() });
    [fetched, replayed]
}

/// Adds the FIFOs by which a column's memory tile splits an input among its cores, or joins the output. Returns the one
/// at the shim, and the one that each core uses.
fn split(
    design: &mut ArrayDesign,
    name: &str,
    bundle: &Bundle,
    column: usize,
    rows: usize,
    is_output: bool,
) -> (usize, Vec<usize>) {
    let mut add = |name: String, words: usize, outer: End, inner: End| {
        let (producer, consumer) = if is_output { (inner, outer) } else { (outer, inner) };
        add_fifo(design, name, words, producer, vec![consumer])
    };
    let shim = End::new(Tile::shim(column), 0);
    let core = |row| End::new(Tile::core(column, row), bundle.depth);
    if rows == 1 {
        let fifo = add(format!("{name}_{column}"), bundle.words, shim, core(0));
        return (fifo, vec![fifo]);
    }
    let memory = End::new(Tile::memory(column), bundle.objects.min(2));
    let whole = add(format!("{name}_{column}"), rows * bundle.words, shim, memory.clone());
    let parts: Vec<_> =
        (0..rows).map(|row| add(format!("{name}_{column}_{row}"), bundle.words, memory.clone(), core(row))).collect();
    let (inputs, outputs) = if is_output { (parts.clone(), vec![whole]) } else { (vec![whole], parts.clone()) };
    design.links.push(Link { line: 0, inputs, outputs, parts: vec![bundle.words; rows] });
    (whole, parts)
}

/// Adds all FIFOs. Returns their ends at the shims, and for each core of each column the FIFO of each bundle.
fn route<'a>(design: &mut ArrayDesign, schedule: &'a Schedule) -> (Vec<ShimEnd<'a>>, Vec<Vec<Vec<usize>>>) {
    let [columns, rows] = [schedule.columns.count, schedule.rows.count];
    let mut ends = Vec::new();
    let mut held = vec![vec![Vec::new(); rows]; columns];
    let inputs = schedule.inputs.iter().zip(["in0", "in1"]).map(|(bundle, name)| (bundle, name, false));
    for (bundle, name, is_output) in inputs.chain([(&schedule.output, "out", true)]) {
        for column in 0..schedule.feeds(bundle) {
            let fifo = if is_output || bundle.is_split() {
                let (at_shim, at_cores) = split(design, name, bundle, column, rows, is_output);
                held[column].iter_mut().zip(at_cores).for_each(|(held, fifo)| held.push(fifo));
                at_shim
            } else {
                // The shim of the nth column feeds the nth row.
                let places: Vec<_> = if bundle.feeds_rows {
                    (0..columns).map(|other| (other, column)).collect()
                } else {
                    (0..rows).map(|row| (column, row)).collect()
                };
                let cores: Vec<_> = places.iter().map(|&(column, row)| Tile::core(column, row)).collect();
                let [at_shim, at_cores] = broadcast(design, name, bundle, column, &cores);
                places.into_iter().for_each(|(column, row)| held[column][row].push(at_cores));
                at_shim
            };
            ends.push(ShimEnd { fifo, column, bundle, is_output });
        }
    }
    (ends, held)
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
        [buffer, view.start - buffers[buffer].start * WORD]
    };
    let operands: Vec<_> = geometry.operands.iter().map(placed).collect();
    json!([pass.outline(), operands, overrides]).to_string()
}

pub(crate) fn lower(pass: &Pass, search: &Search, modes: Modes, overrides: CycleOverrides) -> Result<Lowered> {
    let device = search.device;
    let kernel = Rc::new(Program::new(pass.clone(), search.schedule(pass)?, device, modes, overrides));
    let schedule = &kernel.schedule;
    let mut design = ArrayDesign::new(Target::whole(device));
    let (ends, held) = route(&mut design, schedule);
    for (column, rows) in held.iter().enumerate() {
        for (row, held) in rows.iter().enumerate() {
            add_core(&mut design, &kernel, held, column, row);
        }
    }
    let host = program(pass, schedule, &ends);
    design.buffers = host.buffers;
    design.sequence = host.sequence;
    let merges = schedule.tiling.merges;
    let packs = host.packs || pass.stages()[0].geometry.output() > 2;
    Ok(Lowered { design, kernel, merges, packs, picked: host.picked })
}
