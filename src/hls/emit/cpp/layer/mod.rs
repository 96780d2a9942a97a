//! One stage as a struct of sizes, types and functions, for the kernels in `kernels.h`.

mod recurrent;

use std::collections::HashMap;

use serde::Serialize;

use crate::hls::emit::circuit::{Circuit, Wire};
use crate::hls::kernel::{Cell, Contraction, Op, Order};
use crate::hls::layer::Signal;
use crate::hls::plan::Stage;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::script::Script;
use crate::num::{Cast, Format, Shape};

#[derive(Serialize)]
pub(super) struct Array {
    r#type: String,
    name: String,
    values: Vec<String>,
}

#[derive(Serialize)]
struct Function {
    signature: String,
    lines: Vec<String>,
}

#[derive(Default, Serialize)]
pub(super) struct Layer {
    pub name: String,
    kind: &'static str,
    folded: Option<&'static str>,
    types: Vec<(&'static str, String)>,
    sizes: Vec<(&'static str, usize)>,
    functions: Vec<Function>,
    has_constants: bool,
    #[serde(skip)]
    pub arrays: Vec<Array>,
    /// The array of the stage's picks, and whether any is padding.
    #[serde(skip)]
    picks: Option<(String, bool)>,
    /// The arrays of each lookup table, by its address.
    #[serde(skip)]
    tables: HashMap<*const i128, Vec<String>>,
}

/// An `ap_int` is spelt as the `ap_fixed` that converts as it does, since the headers treat it apart in many places.
pub(super) fn type_of(format: Format) -> String {
    format.with_modes(format.rounding(), format.overflow(), format.saturation_bits()).unwrap_or(format).to_string()
}

fn exact_type(shape: Shape) -> String {
    format!("ap_{}fixed<{},{}>", if shape.signed { "" } else { "u" }, shape.width(), shape.integer)
}

fn value(raw: i128, shape: Shape) -> String {
    match raw.unsigned_abs() >> f64::MANTISSA_DIGITS {
        0 => format!("{:?}", raw as f64 * 2f64.powi(-shape.fraction)),
        _ => format!("kernels::from_bits<{}>({:#x}, {:#x})", exact_type(shape), (raw >> 64) as u64, raw as u64),
    }
}

/// The expression for one of the constants in `arrays`.
fn entry(arrays: &[String], shape: Shape, index: &str) -> String {
    let parts: Vec<_> = arrays.iter().map(|array| format!("{array}[{index}]")).collect();
    format!("kernels::from_bits<{}>({})", exact_type(shape), parts.join(", "))
}

impl Layer {
    /// The struct of a stage, after any that it uses.
    pub fn all_of(stage: &Stage, name: &str, inputs: &[&Signal]) -> Vec<Self> {
        let cells = stage.kernel.recurrence().map_or(&[][..], |recurrence| &recurrence.cells);
        let of_sums = |(direction, cell): (usize, &Cell)| {
            [0, 1].map(|which| {
                let input = Signal::new("", cell.sums[which].input, cell.sums[which].n_in);
                Self::of(&stage.of_sums(cell, which), &recurrent::name_of_sums(name, direction, which), &[&input])
            })
        };
        cells.iter().enumerate().flat_map(of_sums).chain([Self::of(stage, name, inputs)]).collect()
    }

    fn of(stage: &Stage, name: &str, inputs: &[&Signal]) -> Self {
        let mut layer = Self { name: name.into(), kind: stage.kind(), folded: stage.folded, ..Self::default() };
        layer.types = vec![("input_t", type_of(inputs[0].format)), ("output_t", type_of(stage.output.format))];
        layer.sizes = vec![("n_out", stage.output.word_len()), ("multipliers", stage.multipliers.max(1))];
        if let Some(script) = &stage.script {
            layer.script(script);
        }
        match (stage.kernel.recurrence(), stage.kernel.contraction()) {
            (Some(recurrence), _) => layer.recurrence(stage, recurrence),
            (None, Some(sums)) => layer.sums(stage, sums, inputs[0]),
            (None, None) => layer.map(stage, inputs),
        }
        Self { has_constants: !layer.arrays.is_empty(), ..layer }
    }

    /// Returns its name. An array that is there already is used again.
    fn array(&mut self, role: &str, r#type: String, values: Vec<String>) -> String {
        if let Some(known) = self.arrays.iter().find(|known| known.r#type == r#type && known.values == values) {
            return known.name.clone();
        }
        let name = format!("{}_layer_{role}{}", self.name, self.arrays.len());
        self.arrays.push_mut(Array { r#type, name, values }).name.clone()
    }

    /// The arrays of some constants. They are stored as integers, since an array of
    /// `ap_fixed` takes the compiler a constructor call for each entry.
    fn store(&mut self, role: &str, raw: &[i128], shape: Shape) -> Vec<String> {
        let integers = |shift: u32| {
            raw.iter()
                .map(|raw| if shape.width() < 64 { raw.to_string() } else { format!("{:#x}", (raw >> shift) as u64) })
                .collect()
        };
        match shape.width() {
            ..16 => vec![self.array(role, "short".into(), integers(0))],
            16..32 => vec![self.array(role, "int".into(), integers(0))],
            32..64 => vec![self.array(role, "long long".into(), integers(0))],
            _ => [64, 0].map(|shift| self.array(role, "unsigned long long".into(), integers(shift))).into(),
        }
    }

    /// The statements of a circuit. `inputs` are expressions, and `group` picks the constants that vary.
    fn lines(&mut self, circuit: &Circuit, inputs: &[String], outputs: &[Wire], group: &str) -> Vec<String> {
        let name = |wire| circuit.name(wire);
        let live = circuit.live(outputs);
        let both = |a, b, shape: Shape| {
            [a, b].map(|wire| {
                if circuit.shape(wire) == shape { name(wire) } else { format!("{}({})", exact_type(shape), name(wire)) }
            })
        };
        let mut lines = Vec::new();
        for (wire, node) in circuit.nodes.iter().enumerate().filter(|&(wire, _)| live[wire]) {
            let choose = |left, right, then, otherwise| {
                let [left, right] = both(left, right, circuit.shape(left).union(circuit.shape(right)));
                let [then, otherwise] = both(then, otherwise, node.shape);
                format!("{left} > {right} ? {then} : {otherwise}")
            };
            let expression = match node.op {
                Op::Input(input) => inputs[input].clone(),
                Op::Constant(ref each) if each.len() == 1 => value(each[0], node.shape),
                Op::Constant(ref each) => {
                    entry(&self.store("weights", each, node.shape), node.shape, &format!("{group} % {}", each.len()))
                }
                Op::Add(a, b) => format!("{} + {}", name(a), name(b)),
                Op::Sub(a, b) => format!("{} - {}", name(a), name(b)),
                Op::Mul(a, b) => format!("{} * {}", name(a), name(b)),
                Op::Min(a, b) => choose(a, b, b, a),
                Op::Max(a, b) => choose(a, b, a, b),
                Op::Greater { left, right, then, otherwise } => choose(left, right, then, otherwise),
                Op::Lookup(a, ref table) => {
                    let arrays = self
                        .tables
                        .get(&table.as_ptr())
                        .cloned()
                        .unwrap_or_else(|| self.store("table", table, node.shape));
                    let expression = entry(&arrays, node.shape, &format!("{}.range().to_uint()", name(a)));
                    self.tables.insert(table.as_ptr(), arrays);
                    expression
                }
                Op::Cast(a, Cast { target, negative_is_minus_one }) => {
                    // The headers abort on a conversion that drops all bits of its source.
                    let from = circuit.shape(a);
                    let [source, _] = both(a, a, Shape { integer: from.integer.max(2 - target.fraction()), ..from });
                    let converted = format!("{}({source})", type_of(target));
                    let minus_one = format!("{}({})", type_of(target), value(target.wrap(-1), target.into()));
                    if negative_is_minus_one {
                        format!("{} < 0 ? {minus_one} : {converted}", name(a))
                    } else {
                        converted
                    }
                }
            };
            lines.push(format!("const {} {} = {expression};", exact_type(node.shape), name(wire)));
        }
        lines
    }

    fn function(&mut self, signature: &str, circuit: &Circuit, inputs: &[&str], output: Wire) {
        let mut lines =
            self.lines(circuit, &inputs.iter().map(|&input| input.into()).collect::<Vec<_>>(), &[output], "weight");
        lines.push(format!("return {};", circuit.name(output)));
        self.functions.push(Function { signature: signature.into(), lines });
    }

    /// The expression for position `at` of what a stage has gathered from `array`, which starts at `offset` among its inputs.
    fn gathered(&mut self, stage: &Stage, at: &str, (array, offset): (&str, usize), format: Format) -> String {
        let input = usize::from(offset > 0);
        // A line buffer is a ring of whole words.
        let ring = stage.script.as_ref().map(|script| script.lines[input].depth * script.lines[input].word_len);
        let index = |position: String| {
            let position = if offset > 0 { format!("{position} - {offset}") } else { position };
            ring.map_or(position.clone(), |len| format!("({position}) % {len}"))
        };
        let Some(gather) = stage.kernel.window() else { return format!("{array}[{}]", index(at.into())) };
        let (picks, has_padding) = self.picks.clone().unwrap_or_else(|| {
            let positions = gather.picks().map(|pick| pick.map_or(-1, |input| input as i64).to_string()).collect();
            (self.array("picks", "int".into(), positions), gather.picks().any(|pick| pick.is_none()))
        });
        self.picks = Some((picks.clone(), has_padding));
        let element = format!("{array}[{}]", index(format!("{picks}[{at}]")));
        if !has_padding {
            return element;
        }
        // The padding of a maximum can lie outside a symmetric type.
        let plain = exact_type(format.into());
        format!("{picks}[{at}] < 0 ? {plain}({}) : {plain}({element})", value(gather.padding, format.into()))
    }

    /// A process of several words follows a table of beats. Its kernel computes one word at a time.
    fn script(&mut self, script: &Script) {
        let code = |index| {
            let beat = script.beat(index, 0);
            (u8::from(beat.reads[0])
                | u8::from(beat.reads[1]) << 1
                | u8::from(beat.fires) << 2
                | u8::from(beat.writes) << 3)
                .to_string()
        };
        let beats = self.array("beats", "unsigned char".into(), (0..script.len()).map(code).collect());
        self.sizes.push(("beats", script.len()));
        self.functions.push(Function {
            signature: "unsigned beat(unsigned index)".into(),
            lines: vec![format!("return {beats}[index];")],
        });
    }

    fn sums(&mut self, stage: &Stage, sums: &Contraction, input: &Signal) {
        let steps = if let Order::Strided { reuse } = sums.order { reuse } else { 1 };
        self.sizes.extend([
            ("terms", sums.n_in),
            ("rows", sums.biases.len()),
            ("outputs_of_a_patch", sums.outputs_of_a_patch),
            ("partitions", if stage.script.is_some() { 1 } else { stage.build.partitions() }),
            ("reuse_factor", stage.build.reuse()),
            ("steps", steps),
            ("wait_cycles", stage.build.wait()),
        ]);
        let mut circuit = Circuit::default();
        let x = circuit.input(sums.input);
        let term = circuit.term(&sums.term_path(), x, None);
        self.types.extend([("term_t", exact_type(circuit.shape(term))), ("accum_t", type_of(sums.accumulator))]);
        self.function("term_t product(input_t x, unsigned weight)", &circuit, &["x"], term);
        for (signature, addend) in [
            ("accum_t add(accum_t sum, term_t term)", circuit.shape(term)),
            ("accum_t join(accum_t sum, accum_t term)", sums.accumulator.into()),
        ] {
            let mut circuit = Circuit::default();
            let sum = circuit.input(sums.accumulator);
            let term = circuit.input(addend);
            let grown = circuit.add(sum, term, sums.accumulator);
            self.function(signature, &circuit, &["sum", "term"], grown);
        }
        let mut circuit = Circuit::default();
        let total = circuit.input(sums.accumulator);
        let output = circuit.finish(&stage.kernel, total);
        self.function("output_t finish(accum_t total)", &circuit, &["total"], output);

        let biases =
            entry(&self.store("biases", &sums.biases, sums.accumulator.into()), sums.accumulator.into(), "row");
        let operand = self.gathered(stage, "at", ("x", 0), input.format);
        for (signature, result) in
            [("accum_t bias(unsigned row)", biases), ("input_t operand(unsigned at, const input_t *x)", operand)]
        {
            self.functions.push(Function { signature: signature.into(), lines: vec![format!("return {result};")] });
        }
    }

    fn map(&mut self, stage: &Stage, signals: &[&Signal]) {
        let group_len = stage.kernel.tail_group_len();
        let mut circuit = Circuit::default();
        let mut expressions = Vec::new();
        for (element, operand) in stage.kernel.operands_of_a_group(signals[0].len).into_iter().enumerate() {
            let signal = signals[operand];
            let place = [("x0", 0), ("x1", signals[0].len)][operand];
            circuit.input(signal.format);
            expressions.push(self.gathered(stage, &format!("group * {group_len} + {element}"), place, signal.format));
        }
        let outputs = circuit.through(stage.kernel.tail(), &circuit.inputs.clone());
        let interval = if let Pace::Streamed(pace) = stage.pace { pace.full } else { stage.bounds().0 };
        self.sizes.extend([("groups", stage.output.word_len() / outputs.len()), ("interval", interval)]);
        let mut lines = self.lines(&circuit, &expressions, &outputs, "group");
        lines.extend(outputs.iter().enumerate().map(|(element, &wire)| {
            format!("y[group % groups * {} + {element}] = {};", outputs.len(), circuit.name(wire))
        }));
        let parameters: String = signals
            .iter()
            .enumerate()
            .map(|(index, signal)| format!(", const {} *x{index}", type_of(signal.format)))
            .collect();
        self.functions
            .push(Function { signature: format!("void apply(unsigned group, output_t *y{parameters})"), lines });
    }
}
