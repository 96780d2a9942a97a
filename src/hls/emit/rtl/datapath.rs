//! A circuit as a Verilog module, with its registers spread evenly over its delay.

use std::collections::HashMap;
use std::sync::Arc;

use num_bigint::BigInt;
use serde::Serialize;
use serde_json::{Value, json};

use super::Sources;
use super::cast::{self, extended, literal};
use super::pipeline::Pipeline;
use crate::error::Result;
use crate::hls::emit::circuit::{Circuit, Wire};
use crate::hls::kernel::Op;
use crate::hls::plan::pace::work::{is_shifts, signed_digits};
use crate::num::{Cast, Format, Packed, Rounding, Shape, ceil_log2};

/// A module that has been written, with the widths of its ports.
#[derive(Serialize)]
pub(super) struct Module {
    name: String,
    x: i32,
    constants: i32,
    y: i32,
    pub registers: usize,
    /// The values for each group, and the width, of each field of `constants`.
    #[serde(skip)]
    fields: Vec<(Vec<i128>, usize)>,
}

impl Module {
    /// Whether its constants start again after so many groups.
    pub fn repeats_after(&self, groups: usize) -> bool {
        self.fields.iter().all(|(each, _)| groups.is_multiple_of(each.len()))
    }

    /// A word with the constants of each of `groups`, and zeros for `None`. One that multiplies
    /// several inputs has a set of fields for each, and `sets` is their number.
    pub fn word(&self, groups: impl Iterator<Item = Option<usize>>, sets: usize) -> String {
        let mut word = Packed::default();
        for group in groups {
            for (each, width) in &self.fields[..self.fields.len() / sets] {
                word.push(group.map_or(0, |group| each[group % each.len()]), *width);
            }
        }
        word.hex()
    }
}

/// Rough delays, in adders. They only decide where the registers go.
fn delay(circuit: &Circuit, wire: Wire) -> usize {
    match circuit.nodes[wire].op {
        Op::Input(_) | Op::Constant(_) => 0,
        Op::Mul(..) if let Some((_, factor)) = shift(circuit, wire) => signed_digits(factor).skip(1).count(),
        Op::Mul(..) | Op::Lookup(..) => 4,
        Op::Cast(_, Cast { target, .. }) => {
            usize::from(target.rounding() != Rounding::Trn) + usize::from(!target.is_modular())
        }
        _ => 1,
    }
}

/// For a product that shifts and an adder can make: the other operand, and that factor.
fn shift(circuit: &Circuit, wire: Wire) -> Option<(Wire, i128)> {
    let Op::Mul(a, b) = circuit.nodes[wire].op else { return None };
    let needs_no_multiplier = |&raw: &i128| raw != 0 && (is_shifts(raw) || circuit.pruned.binary_search(&wire).is_ok());
    let by = |(other, factor)| Some((other, circuit.literal(factor).filter(needs_no_multiplier)?));
    if circuit.multipliers.binary_search(&wire).is_ok() {
        return None;
    }
    [(a, b), (b, a)].into_iter().find_map(by)
}

fn stages(circuit: &Circuit, outputs: &[Wire], registers: usize) -> Vec<usize> {
    let mut ends: Vec<usize> = Vec::new();
    let mut middles = Vec::new();
    for (wire, node) in circuit.nodes.iter().enumerate() {
        let operands = node.op.operands();
        let start = operands.iter().map(|&operand| ends[operand]).max().unwrap_or(0);
        let duration = 2 * delay(circuit, wire);
        ends.push(start + duration);
        middles.push(if duration > 0 {
            start + duration / 2
        } else {
            operands.iter().map(|&operand| middles[operand]).max().unwrap_or(0)
        });
    }
    let total = outputs.iter().map(|&output| ends[output]).max().unwrap_or(0) + 1;
    middles.into_iter().map(|middle| (middle * (registers + 1) / total).min(registers)).collect()
}

struct Printer<'a> {
    circuit: &'a Circuit,
    /// For each node, the stage that computes it and the last one that has it.
    spans: Vec<(usize, usize)>,
    pipeline: Pipeline,
    casts: Vec<Value>,
    cast_names: HashMap<String, String>,
    tables: Vec<(Arc<[i128]>, Shape)>,
}

impl Printer<'_> {
    /// The name of its value in `stage`, with registers added to carry it there.
    fn at(&mut self, wire: Wire, stage: usize) -> String {
        let circuit = self.circuit;
        let (first, last) = self.spans[wire];
        if let Some(raw) = circuit.literal(wire) {
            let width = circuit.shape(wire).width() as u32;
            return format!("{width}'h{}", Packed::hex_of(raw, width));
        }
        let name =
            |stage| if stage == first { circuit.name(wire) } else { format!("{}_at{stage}", circuit.name(wire)) };
        for later in last + 1..=stage {
            self.pipeline.add_register(later, circuit.shape(wire), &name(later), &name(later - 1));
        }
        self.spans[wire].1 = last.max(stage);
        name(stage)
    }

    /// Its bits in a shape that holds it.
    fn aligned(&mut self, wire: Wire, to: Shape, stage: usize) -> String {
        let from = self.circuit.shape(wire);
        let below = to.fraction - from.fraction;
        match self.circuit.literal(wire) {
            Some(raw) => {
                format!("{}'h{:x}", to.width(), (BigInt::from(raw) << below) & ((BigInt::from(1) << to.width()) - 1))
            }
            None => extended(&self.at(wire, stage), from, to.width() - from.width() - below, below),
        }
    }

    fn is_greater(&mut self, left: Wire, right: Wire, stage: usize) -> String {
        let both = self.circuit.shape(left).union(self.circuit.shape(right));
        let both = Shape { signed: true, integer: both.integer + i32::from(!both.signed), ..both };
        format!("$signed({}) > $signed({})", self.aligned(left, both, stage), self.aligned(right, both, stage))
    }

    fn factor(&mut self, wire: Wire, product: Shape, stage: usize) -> String {
        let shape = self.circuit.shape(wire);
        let signed = product.signed;
        match self.circuit.literal(wire) {
            Some(raw) if signed => literal(raw.into(), product.width()),
            None if signed && !shape.signed => format!("$signed({{1'b0, {}}})", self.at(wire, stage)),
            _ => self.at(wire, stage),
        }
    }

    fn cast(&mut self, wire: Wire, cast: Cast, stage: usize) -> String {
        let from = self.circuit.shape(wire);
        let name = format!("convert{}", self.casts.len());
        let name = self.cast_names.entry(format!("{from:?} {cast:?}")).or_insert_with(|| {
            self.casts.push(cast::function(&name, from, cast));
            name
        });
        format!("{}({})", name.clone(), self.at(wire, stage))
    }

    fn expression(&mut self, wire: Wire) -> Result<String> {
        let circuit = self.circuit;
        let stage = self.spans[wire].0;
        let shape = circuit.shape(wire);
        let mut choose = |left, right, then, otherwise| {
            format!(
                "{} ? {} : {}",
                self.is_greater(left, right, stage),
                self.aligned(then, shape, stage),
                self.aligned(otherwise, shape, stage)
            )
        };
        Ok(match circuit.nodes[wire].op {
            Op::Min(a, b) => choose(a, b, b, a),
            Op::Max(a, b) => choose(a, b, a, b),
            Op::Greater { left, right, then, otherwise } => choose(left, right, then, otherwise),
            Op::Add(a, b) => format!("{} + {}", self.aligned(a, shape, stage), self.aligned(b, shape, stage)),
            Op::Sub(a, b) => format!("{} - {}", self.aligned(a, shape, stage), self.aligned(b, shape, stage)),
            Op::Mul(..) if let Some((other, factor)) = shift(circuit, wire) => {
                let digit = |(negative, exponent): (bool, u32)| {
                    let fraction = circuit.shape(other).fraction + exponent as i32;
                    let moved =
                        self.aligned(other, Shape { integer: shape.width() - fraction, fraction, ..shape }, stage);
                    format!("{} {moved}", if negative { '-' } else { '+' })
                };
                signed_digits(factor).map(digit).collect::<Vec<_>>().join(" ").trim_start_matches("+ ").into()
            }
            Op::Mul(a, b) => {
                format!("{} * {}", self.factor(a, shape, stage), self.factor(b, shape, stage))
            }
            Op::Cast(a, cast) => self.cast(a, cast, stage),
            Op::Lookup(a, ref table) => {
                let known = self.tables.iter().position(|(known, of)| known == table && *of == shape);
                let number = known.unwrap_or(self.tables.len());
                if known.is_none() {
                    self.tables.push((table.clone(), shape));
                }
                let bits = ceil_log2(table.len()).max(1);
                let index = Format::ufixed(bits, bits as i32 - circuit.shape(a).fraction)?;
                let index = if circuit.shape(a) == index.into() {
                    self.at(a, stage)
                } else {
                    self.cast(a, Cast::new(circuit.shape(a), index), stage)
                };
                format!("table{number}[{index}]")
            }
            Op::Input(_) | Op::Constant(_) => String::new(),
        })
    }
}

impl Sources {
    /// Writes a module. Its inputs are packed into `x`, constants that vary into
    /// `constants`, and its outputs into `y`.
    pub(super) fn datapath(
        &mut self,
        name: String,
        summary: &str,
        circuit: &Circuit,
        outputs: &[Wire],
        registers: usize,
    ) -> Result<Module> {
        let spans = stages(circuit, outputs, registers).into_iter().map(|stage| (stage, stage)).collect();
        let pipeline = Pipeline::new(registers + 1);
        let (casts, cast_names, tables) = Default::default();
        let mut printer = Printer { circuit, spans, pipeline, casts, cast_names, tables };
        let mut module = Module { name, x: 0, constants: 0, y: 0, registers, fields: Vec::new() };
        let slice = |port: &str, used: &mut i32, wire| {
            *used += circuit.shape(wire).width();
            format!("{port}[{}:{}]", *used - 1, *used - circuit.shape(wire).width())
        };

        let live = circuit.live(outputs);
        let mut unused = Vec::new();
        for (wire, node) in circuit.nodes.iter().enumerate() {
            let value = match &node.op {
                Op::Input(_) if !live[wire] => {
                    unused.push(slice("x", &mut module.x, wire));
                    continue;
                }
                _ if !live[wire] || circuit.literal(wire).is_some() => continue,
                Op::Input(_) => slice("x", &mut module.x, wire),
                Op::Constant(each) => {
                    module.fields.push((each.clone(), node.shape.width() as usize));
                    slice("constants", &mut module.constants, wire)
                }
                _ => printer.expression(wire)?,
            };
            printer.pipeline.add_wire(printer.spans[wire].0, node.shape, &circuit.name(wire), &value);
        }
        let assign =
            |&output: &Wire| json!({"name": slice("y", &mut module.y, output), "value": printer.at(output, registers)});
        let outputs: Vec<_> = outputs.iter().map(assign).collect();
        if !printer.pipeline.has_registers() {
            unused.push("clk".into());
        }

        let mut tables = Vec::new();
        for (number, (entries, shape)) in printer.tables.iter().enumerate() {
            let words = entries.iter().map(|&raw| Packed::hex_of(raw, shape.width() as u32));
            let file = self.rom(format!("{}_table{number}", module.name), words);
            tables.push(
                json!({"name": format!("table{number}"), "width": shape.width(), "words": entries.len(), "file": file}),
            );
        }
        let context = json!({
            "name": module.name, "summary": summary, "registers": registers, "x": module.x, "constants": module.constants, "y": module.y,
            "casts": printer.casts, "tables": tables, "outputs": outputs, "unused": unused,
        });
        let start = self.templates.render("datapath.v", &context)?;
        let end = self.templates.render("datapath_outputs.v", &context)?;
        self.files.insert(format!("{}.v", module.name), printer.pipeline.between(start, end));
        Ok(module)
    }
}
