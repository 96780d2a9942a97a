//! A lowered design as MLIR or as IRON's Python.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::container::Container;
use super::library;
use crate::aie::array::{Action, ArrayDesign, Core, Dimension, HostStep, Link, Operand, Statement, Task};
use crate::aie::device::{Release, WORD};
use crate::aie::lower::Lowered;
use crate::choice::Choice;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Mlir,
    Iron,
}

/// The program of a core, one line after another.
struct Listing<'a> {
    design: &'a ArrayDesign,
    core: &'a Core,
    /// The name of each register.
    names: Vec<String>,
    lines: Vec<Value>,
    indices: BTreeSet<i64>,
    numbers: BTreeSet<i64>,
}

impl Listing<'_> {
    fn name(&mut self, register: usize, name: String) -> &str {
        self.names[register] = name;
        &self.names[register]
    }

    fn add(&mut self, body: &[Statement], depth: usize) -> Result<()> {
        for statement in body {
            let mut line = match statement.action {
                Action::For(count, ref body) if let Operand::Constant(trips) = count.to => {
                    let index = self.name(count.index, if depth == 0 { "run".into() } else { format!("i{depth}") });
                    let start = json!({"kind": "for", "depth": depth, "index": index, "trips": trips});
                    self.lines.push(start);
                    self.indices.insert(trips);
                    self.add(body, depth + 1).map(|()| json!({"kind": "end"}))?
                }
                Action::Acquire { port, .. } | Action::Release { port, .. } => {
                    let fifo = &self.design.fifos[port.fifo];
                    let mut line = json!({"kind": "release", "fifo": fifo.name, "words": fifo.words, "port": if port.produces { "Produce" } else { "Consume" }});
                    if let Action::Acquire { to, .. } = statement.action {
                        let object = fifo.name.split('_').next().unwrap_or_default();
                        (line["kind"], line["object"]) = ("acquire".into(), self.name(to, object.into()).into());
                    }
                    line
                }
                Action::Compute { to, operands: [Operand::Register(index), ..], .. } => {
                    let index = self.names[index].clone();
                    json!({"kind": "cast", "to": self.name(to, format!("{index}_i32")), "index": index})
                }
                Action::Call(ref call) => {
                    let memref = |&operand: &Operand| match operand {
                        Operand::Register(register) => json!(self.names[register]),
                        Operand::Constant(local) => json!(self.design.locals[self.core.locals[local as usize]].name),
                    };
                    let mut arguments: Vec<_> = call.memories.iter().map(memref).collect();
                    for &number in &call.numbers {
                        arguments.push(match number {
                            Operand::Register(register) => json!(self.names[register]),
                            Operand::Constant(value) => {
                                self.numbers.insert(value);
                                json!(value)
                            }
                        });
                    }
                    json!({"kind": "call", "arguments": arguments})
                }
                _ => return Err(Error::new("only a design that was lowered from a graph can be written so")),
            };
            line["depth"] = depth.into();
            self.lines.push(line);
        }
        Ok(())
    }
}

fn core(design: &ArrayDesign, core: &Core) -> Result<Value> {
    let names = vec![String::new(); core.registers];
    let indices = BTreeSet::from([0, 1]);
    let mut listing = Listing { design, core, names, lines: Vec::new(), indices, numbers: BTreeSet::new() };
    listing.add(&core.body, 0)?;
    Ok(
        json!({"tile": core.tile.to_string(), "stack": core.stack_bytes, "lines": listing.lines, "indices": listing.indices, "numbers": listing.numbers}),
    )
}

fn link(design: &ArrayDesign, link: &Link) -> Value {
    let names = |fifos: &[usize]| fifos.iter().map(|&fifo| design.fifos[fifo].name.clone()).collect::<Vec<_>>();
    let offsets = |side: &[usize]| {
        let parts = if side.len() > 1 { link.parts.len() } else { 0 };
        (0..parts).map(|part| link.parts[..part].iter().sum()).collect::<Vec<usize>>()
    };
    json!({"inputs": names(&link.inputs), "outputs": names(&link.outputs), "join": offsets(&link.inputs), "split": offsets(&link.outputs)})
}

fn step(design: &ArrayDesign, step: &HostStep, buffers: &[String]) -> Value {
    let fifo = step.carrier().map(|carrier| design.name_of(carrier));
    let HostStep::Start(Task { transfers, ids, .. }) = step else { return json!({"fifo": fifo}) };
    let buffer = transfers[0].host_buffer().unwrap_or(0);
    let pattern = &transfers[0].pattern;
    let dimension = |axis: usize| {
        pattern
            .dimensions
            .get(axis)
            .copied()
            .filter(|dimension| dimension.size > 1)
            .unwrap_or(Dimension { size: 1, stride: usize::from(axis == 0) })
    };
    let sizes = [3, 2, 1, 0].map(|axis| dimension(axis).size);
    let mut strides = [3, 2, 1, 0].map(|axis| dimension(axis).stride);
    // Each offset counts in steps of its stride. Lowering leaves a dimension where that is 1, or may be.
    let mut offsets = [0; 4];
    let free = (0..4).rfind(|&axis| strides[axis] == 1 || sizes[axis] == 1).unwrap_or(3);
    (offsets[free], strides[free]) = (pattern.offset, 1);
    json!({"fifo": fifo, "id": ids[0], "buffer": buffers[buffer], "words": design.buffers[buffer].len(), "offsets": offsets, "sizes": sizes, "strides": strides})
}

/// `buffers` names the host's.
pub(crate) fn design_text(
    lowered: &Lowered,
    name: &str,
    buffers: &[String],
    language: Language,
    release: Release,
    container: Container,
) -> Result<String> {
    const PIECE: usize = 80;
    let Lowered { design, kernel, .. } = lowered;
    let description = lowered.kernel.describe();
    let tiles: BTreeSet<_> = design.fifos.iter().flat_map(|fifo| fifo.ends().map(|(end, _)| end.tile)).collect();
    let fifos = design.fifos.iter().map(|fifo| {
        let consumers: Vec<_> = fifo.consumers.iter().map(|end| end.tile.to_string()).collect();
        // One depth for all would be only a wish.
        let depths: Vec<_> = fifo.ends().map(|(end, _)| end.depth.max(1)).collect();
        json!({"name": fifo.name, "producer": fifo.producer.tile.to_string(), "consumers": consumers, "depths": depths, "words": fifo.words, "repeats": fifo.repeats})
    });
    let context = json!({
        "version": release.name(),
        "has_subviews": release == Release::V1_3,
        "loads_itself": container == Container::HsacoOfElf,
        "device": design.target.device.name(),
        "kernel": {
            "symbol": kernel.symbol(),
            "memrefs": kernel.memref_words(),
            "numbers": kernel.number_limits().count(),
            "pieces": description.as_bytes().chunks(PIECE).map(String::from_utf8_lossy).collect::<Vec<_>>(),
            "description": description,
        },
        "tiles": tiles.iter().map(|tile| json!({"name": tile.to_string(), "column": tile.column, "row": tile.row})).collect::<Vec<_>>(),
        "locals": design.locals.iter().map(|local| json!({"name": local.name, "tile": local.tile.to_string(), "words": local.initial.bytes.len() / WORD})).collect::<Vec<_>>(),
        "fifos": fifos.collect::<Vec<_>>(),
        "links": design.links.iter().map(|item| link(design, item)).collect::<Vec<_>>(),
        "cores": design.cores.iter().map(|item| core(design, item)).collect::<Result<Vec<_>>>()?,
        "buffers": buffers.iter().zip(&design.buffers).map(|(name, words)| json!({"name": name, "words": words.len()})).collect::<Vec<_>>(),
        "sequence": design.sequence.iter().map(|item| step(design, item, buffers)).collect::<Vec<_>>(),
    });
    library(name)?.render(if language == Language::Mlir { "design.mlir" } else { "design.py.jinja" }, &context)
}
