//! The kernel of one stage: which template it is, and the datapaths and ROMs that it needs.
//!
//! The plan says how many cycles a kernel takes. Those that its control does not need become
//! registers in its datapaths.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::Sources;
use super::datapath::Module;
use crate::error::Result;
use crate::hls::build::{Build, Form};
use crate::hls::emit::circuit::{Circuit, Wire};
use crate::hls::kernel::Contraction;
use crate::hls::layer::Schedule;
use crate::hls::plan::Stage;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::pace::work::{Work, is_shifts};
use crate::num::{Format, Packed, Shape};

/// The most registers that a lone multiplier gains from.
const MULTIPLIER_REGISTERS: usize = 2;

pub(super) struct StageWriter<'a> {
    pub sources: &'a mut Sources,
    pub stage: &'a Stage,
    pub module: &'a str,
    /// The types of its input values. The list repeats.
    pub inputs: Vec<Format>,
    /// How many such inputs make a sample. The constants can differ between them.
    pub parts: usize,
}

/// A template, and what it needs beyond what all have.
pub(super) type Rendering = (&'static str, Value);

/// `count` things in words of `lanes`, with `None` past the last.
fn in_lanes(count: usize, lanes: usize) -> impl Iterator<Item = impl Iterator<Item = Option<usize>>> {
    (0..count)
        .step_by(lanes)
        .map(move |first| (first..first + lanes).map(move |index| (index < count).then_some(index)))
}

/// An input, a factor and an offset. Weights that agree in these give the same term.
type Product = (usize, i128, Option<i128>);

fn product_of(sums: &Contraction, weight: usize) -> Product {
    (weight % sums.n_in, sums.multiplier.factors[weight], sums.multiplier.offsets.get(weight).copied())
}

impl StageWriter<'_> {
    pub fn input_bits(&self) -> usize {
        let values = if self.stage.build.form() == Some(Form::Axpy) { 1 } else { self.stage.n_in };
        self.inputs.iter().cycle().take(values).map(|format| format.width() as usize).sum()
    }

    pub fn write(mut self) -> Result<()> {
        let stage = self.stage;
        let (template, mut context) = match (stage.pace, stage.kernel.contraction()) {
            _ if let Some(recurrence) = stage.kernel.recurrence() => self.recurrence(recurrence)?,
            (Pace::Fused { form: Form::Dot, depth, .. }, Some(sums)) => self.dot(sums, depth)?,
            (Pace::Fused { depth, .. }, Some(sums)) => self.axpy(sums, depth)?,
            (Pace::Pipelined { latency, .. }, Some(sums)) => match stage.build {
                _ if stage.is_emitted_in_parallel() => self.parallel(sums, latency)?,
                Build::Resource { reuse } | Build::Unrolled { reuse, .. } if reuse > 1 => {
                    self.resource(sums, reuse, latency - reuse)?
                }
                Build::Latency { reuse } if reuse > 1 && stage.multipliers > 0 => self.latency(sums, latency)?,
                _ => self.parallel(sums, latency)?,
            },
            (Pace::Streamed(_), _) | (_, None) => self.elementwise(stage.bounds())?,
        };
        let streamed = |form, len| if stage.build.form() == Some(form) { 1 } else { len };
        let pace = match stage.pace {
            Pace::Pipelined { interval, holds, .. } => json!({"interval": interval, "holds": holds}),
            Pace::Streamed(_) => json!({}),
            Pace::Fused { form, trips, wait, .. } => json!({"form": form.name(), "trips": trips, "wait": wait}),
        };
        let common = json!({
            "module": self.module, "kind": stage.kind(), "folded": stage.folded, "multipliers": stage.multipliers,
            "n_in": stage.n_in, "in_bits": self.input_bits(),
            "n_out": stage.output.len, "out_bits": streamed(Form::Dot, stage.output.len) * stage.output.format.width() as usize,
        });
        for (key, value) in [pace, common].iter().filter_map(Value::as_object).flatten() {
            context[key] = value.clone();
        }
        self.sources.module(self.module, template, &context)
    }

    pub(super) fn datapath(
        &mut self,
        role: &str,
        summary: &str,
        circuit: &Circuit,
        outputs: &[Wire],
        registers: usize,
    ) -> Result<Module> {
        self.sources.datapath(format!("{}_{role}", self.module), summary, circuit, outputs, registers)
    }

    fn rom(&mut self, role: &str, words: impl Iterator<Item = String>) -> String {
        self.sources.rom(format!("{}_{role}", self.module), words)
    }

    fn biases(&mut self, sums: &Contraction, lanes: usize) -> String {
        let words = in_lanes(sums.biases.len(), lanes).map(|outputs| {
            let mut word = Packed::default();
            outputs.for_each(|output| {
                word.push(output.map_or(0, |output| sums.biases[output]), sums.accumulator.width() as usize)
            });
            word.hex()
        });
        self.rom("biases", words)
    }

    /// `count` multipliers for one sum, and the shapes of the terms that they give.
    fn products(&mut self, sums: &Contraction, count: usize, registers: usize) -> Result<(Module, Vec<Shape>)> {
        let mut circuit = Circuit::default();
        let path = sums.term_path();
        let mut terms: Vec<_> =
            circuit.inputs(sums.input, count).into_iter().map(|x| circuit.term(&path, x, None)).collect();
        if sums.is_associative() {
            terms = vec![circuit.sum(&terms, sums)];
        }
        let module =
            self.datapath("product", "What inputs and their weights add to a sum.", &circuit, &terms, registers)?;
        Ok((module, terms.iter().map(|&term| circuit.shape(term)).collect()))
    }

    /// It lies in a loop with the sum's register, and so can have none of its own.
    fn adder(&mut self, sums: &Contraction, terms: &[Shape]) -> Result<Module> {
        let mut circuit = Circuit::default();
        let values: Vec<_> = [sums.accumulator.into()].iter().chain(terms).map(|&shape| circuit.input(shape)).collect();
        let sum = circuit.sum(&values, sums);
        self.datapath("add", "A sum, in the low bits, and its next terms.", &circuit, &[sum], 0)
    }

    /// From the `parts` of a total to an output.
    fn finish(&mut self, sums: &Contraction, parts: usize, registers: usize) -> Result<Module> {
        let mut circuit = Circuit::default();
        let parts = circuit.inputs(sums.accumulator, parts);
        let total = circuit.sum(&parts, sums);
        let output = circuit.finish(&self.stage.kernel, total);
        self.datapath(
            "finish",
            "From the parts of a total, low bits first, to an output.",
            &circuit,
            &[output],
            registers,
        )
    }

    fn dot(&mut self, sums: &Contraction, depth: usize) -> Result<Rendering> {
        let lanes = self.stage.multipliers;
        let n_in = sums.n_in;
        let (product, terms) = self.products(sums, 1, MULTIPLIER_REGISTERS)?;
        let add = self.adder(sums, &terms)?;
        let finish = self.finish(sums, 1 + lanes, depth - product.registers)?;
        let words = (0..sums.biases.len()).flat_map(|output| {
            in_lanes(n_in, lanes).map(move |inputs| inputs.map(move |input| Some(output * n_in + input?)))
        });
        let weights = self.rom("weights", words.map(|weights| product.word(weights, 1)));
        Ok((
            "dot.v",
            json!({"product": product, "add": add, "finish": finish, "weights": weights, "biases": self.biases(sums, 1)}),
        ))
    }

    fn axpy(&mut self, sums: &Contraction, depth: usize) -> Result<Rendering> {
        let lanes = self.stage.multipliers;
        let n_in = sums.n_in;
        let (product, terms) = self.products(sums, 1, MULTIPLIER_REGISTERS)?;
        let add = self.adder(sums, &terms)?;
        let finish = self.finish(sums, 2, depth - product.registers)?;
        let words = (0..n_in).flat_map(|input| {
            in_lanes(sums.biases.len(), lanes)
                .map(move |outputs| outputs.map(move |output| Some(output? * n_in + input)))
        });
        let weights = self.rom("weights", words.map(|weights| product.word(weights, 1)));
        Ok((
            "axpy.v",
            json!({"product": product, "add": add, "finish": finish, "weights": weights, "biases": self.biases(sums, lanes)}),
        ))
    }

    fn resource(&mut self, sums: &Contraction, steps: usize, registers: usize) -> Result<Rendering> {
        let group = sums.n_in.div_ceil(steps);
        let count = sums.multiplier.factors.len();
        // Under ResourceUnrolled, synthesis drops the lanes whose weights are all zero.
        let lanes = count.div_ceil(steps);
        let (product, terms) = self.products(sums, group, registers)?;
        let add = self.adder(sums, &terms)?;
        let finish = self.finish(sums, 1, 0)?;
        let word = |step| {
            product.word((0..lanes).map(|lane| Some(lane * steps + step).filter(|&weight| weight < count)), group)
        };
        let weights = self.rom("weights", (0..steps).map(word));
        let biases = self.biases(sums, 1);
        Ok((
            "resource.v",
            json!({"lanes": lanes, "steps": steps, "group": group, "product": product, "add": add, "finish": finish, "weights": weights, "biases": biases}),
        ))
    }

    /// The others have a constant input or a sum that nothing reads, so the plan has no turn for them.
    fn products_in_use(&self, sums: &Contraction) -> HashSet<Product> {
        self.stage.in_use.terms(sums).map(|term| product_of(sums, term.output * sums.n_in + term.input)).collect()
    }

    /// Input by input, the weights that get one of `count` turns on a multiplier. Those that need it least go without.
    fn multiplied(&self, sums: &Contraction, count: usize) -> Vec<usize> {
        let in_use = self.products_in_use(sums);
        let mut weights = Vec::from_iter(0..sums.multiplier.factors.len());
        let mut seen = HashSet::new();
        weights.sort_by_cached_key(|&weight| {
            (
                sums.multiplier.is_zero(weight),
                !in_use.contains(&product_of(sums, weight)),
                !seen.insert(product_of(sums, weight)),
                is_shifts(sums.multiplier.factors[weight]),
            )
        });
        weights.truncate(count);
        weights.sort_by_key(|weight| (weight % sums.n_in, *weight));
        weights
    }

    /// The outputs from the term of each weight that has one.
    fn totals(&self, circuit: &mut Circuit, sums: &Contraction, terms: &[Option<Wire>]) -> Vec<Wire> {
        let of_output = |(terms, &bias): (&[Option<Wire>], &i128)| {
            let values: Vec<_> =
                [circuit.constant(bias, sums.accumulator)].into_iter().chain(terms.iter().flatten().copied()).collect();
            let total = circuit.sum(&values, sums);
            circuit.finish(&self.stage.kernel, total)
        };
        terms.chunks(sums.n_in).zip(&sums.biases).map(of_output).collect()
    }

    fn parallel(&mut self, sums: &Contraction, registers: usize) -> Result<Rendering> {
        self.sources.count_unrolled(&self.stage.name, sums.multiplier.factors.len())?;
        let mut circuit = Circuit::default();
        let path = sums.term_path();
        let mut terms = vec![None; sums.multiplier.factors.len()];
        let inputs = circuit.inputs(sums.input, self.stage.n_in);
        // A depthwise kernel shares no multipliers here.
        let multipliers = if self.stage.is_emitted_in_parallel() { terms.len() } else { self.stage.multipliers };
        for weight in self.multiplied(sums, multipliers) {
            let patch = weight / sums.n_in / sums.outputs_of_a_patch;
            terms[weight] = Some(circuit.term(&path, inputs[patch * sums.n_in + weight % sums.n_in], Some(weight)));
        }
        let outputs = self.totals(&mut circuit, sums, &terms);
        Ok((
            "parallel.v",
            json!({"path": self.datapath("datapath", "Every product and every sum.", &circuit, &outputs, registers)?}),
        ))
    }

    fn latency(&mut self, sums: &Contraction, latency: usize) -> Result<Rendering> {
        self.sources.count_unrolled(&self.stage.name, sums.multiplier.factors.len())?;
        let lanes = self.stage.multipliers;
        let steps = Work { multipliers: lanes, ..Work::of(self.stage) }.turns();
        let multiplied = self.multiplied(sums, lanes * steps);
        let registers = latency + 1 - steps;
        let weight = |lane: usize, step: usize| multiplied.get(lane * steps + step).copied();
        let (product, _) = self.products(sums, 1, registers.div_ceil(2).min(MULTIPLIER_REGISTERS))?;
        let weights =
            self.rom("weights", (0..steps).map(|step| product.word((0..lanes).map(|lane| weight(lane, step)), 1)));
        let schedule = |lane| (0..steps).map(|step| weight(lane, step).unwrap_or(0) % sums.n_in).collect::<Vec<_>>();

        let mut circuit = Circuit::default();
        let path = sums.term_path();
        let turns = circuit.inputs(sums.accumulator, steps * lanes).into_iter().enumerate();
        let mut known: HashMap<_, _> = turns
            .filter_map(|(turn, term)| Some((product_of(sums, weight(turn % lanes, turn / lanes)?), term)))
            .collect();
        let inputs = circuit.inputs(sums.input, sums.n_in);
        let in_use = self.products_in_use(sums);
        let term = |weight| {
            let from_shifts = || {
                let first_node = circuit.nodes.len();
                let term = circuit.inline(&path, &[inputs[weight % sums.n_in]], Some(weight))[0];
                if !in_use.contains(&product_of(sums, weight)) {
                    circuit.pruned.extend(first_node..circuit.nodes.len());
                }
                term
            };
            (!sums.multiplier.is_zero(weight))
                .then(|| *known.entry(product_of(sums, weight)).or_insert_with(from_shifts))
        };
        let terms: Vec<_> = (0..sums.multiplier.factors.len()).map(term).collect();
        let outputs = self.totals(&mut circuit, sums, &terms);
        let totals = self.datapath(
            "sums",
            "The outputs from the products of all steps, and from the inputs whose weights are only shifts.",
            &circuit,
            &outputs,
            registers - product.registers,
        )?;
        let schedules: Vec<_> = (0..lanes).map(schedule).collect();
        Ok((
            "latency.v",
            json!({"steps": steps, "product": product, "sums": totals, "weights": weights, "schedules": schedules}),
        ))
    }

    fn elementwise(&mut self, (interval, latency): (usize, usize)) -> Result<Rendering> {
        let group_len = self.stage.kernel.tail_group_len();
        let groups = self.stage.n_in / group_len;
        let is_shared = self.stage.operation.schedule() == Schedule::SharedByValues;
        let turns = if is_shared { self.stage.build.reuse().min(interval).min(latency + 1) } else { 1 };
        let lanes = groups.div_ceil(turns);
        let steps = groups.div_ceil(lanes);
        let mut circuit = Circuit::default();
        let inputs: Vec<_> = self.inputs.iter().cycle().take(group_len).map(|&format| circuit.input(format)).collect();
        let outputs = circuit.through(self.stage.kernel.tail(), &inputs);
        let path = self.datapath("datapath", "The arithmetic of one lane.", &circuit, &outputs, latency + 1 - steps)?;
        let parts = if path.repeats_after(groups) { 1 } else { self.parts };
        let of_part = |part: usize| {
            in_lanes(groups, lanes).map(move |lanes| lanes.map(move |group| Some(part * groups + group?)))
        };
        let words: Vec<_> =
            (0..parts).flat_map(of_part).map(|groups| path.word(groups, 1)).filter(|word| !word.is_empty()).collect();
        let constants = (!words.is_empty()).then(|| self.rom("constants", words.into_iter()));
        Ok((
            "elementwise.v",
            json!({"lanes": lanes, "steps": steps, "words": parts * steps, "path": path, "constants": constants}),
        ))
    }
}
