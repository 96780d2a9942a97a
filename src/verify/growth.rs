//! Where a graph's error against a run in f32 grows, and why.

use serde_json::{Value, json};

use super::numeric::nmse;
use crate::aie::array::Modes;
use crate::aie::execute::{Observer, Options, execute};
use crate::aie::graph::{Graph, GraphFile, Node, NodeEntry};
use crate::aie::op::Kind;
use crate::aie::view::{HostMemory, View};
use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::num::Element;
use crate::num::modes::CoreRounding;
use crate::num::tensor::Tensor;
use crate::words::number;

/// Keeps each node's result, which a later node may overwrite.
pub(crate) struct Results<'a> {
    graph: &'a Graph<'a>,
    /// Or why there was no room for it.
    each: Vec<Result<Vec<u8>>>,
}

impl<'a> Results<'a> {
    pub fn new(graph: &'a Graph<'a>) -> Self {
        Self { graph, each: Vec::new() }
    }

    fn values(&self, node: usize) -> Result<Vec<f64>> {
        Ok(self.graph.nodes[node].result.element.decode_all(self.each[node].as_ref().map_err(Error::clone)?))
    }

    /// NaN beside NaN, and equal infinities, are no error.
    fn errors(&self, truth: &Self) -> Result<Vec<f64>> {
        let error = |node| {
            let actual = self.values(node)?;
            let truth = truth.values(node)?;
            let counts = |(actual, truth): &(&f64, &f64)| {
                truth.is_finite() || (actual != truth && !(actual.is_nan() && truth.is_nan()))
            };
            Ok(nmse(actual.iter().zip(&truth).filter(counts)))
        };
        (0..self.each.len().min(truth.each.len())).map(error).collect()
    }
}

impl Observer for Results<'_> {
    fn node_done(&mut self, memory: &dyn HostMemory) {
        self.each.push(self.graph.nodes[self.each.len()].result.gather(memory));
    }
}

fn is_narrow(element: Element) -> bool {
    !element.is_integer() && element != Element::F32
}

/// Whether a run in f32 would differ at all.
pub(crate) fn has_narrow_floats(graph: &Graph) -> bool {
    graph
        .inputs
        .iter()
        .map(|(_, view)| view)
        .chain(graph.nodes.iter().map(|node| &node.result))
        .any(|view| is_narrow(view.element))
}

/// The same graph with f32 for every other float.
fn promoted(file: &GraphFile, graph: &Graph) -> Result<(GraphFile, Vec<Tensor>)> {
    let mut file = GraphFile { limits: Default::default(), ..file.clone() };
    for (entry, node) in file.nodes.iter_mut().zip(&graph.nodes).filter(|(_, node)| is_narrow(node.result.element)) {
        let View { element, nb, start, .. } = node.result;
        let unit = element.unit_bytes();
        let values = element.unit_len();
        let scaled = |bytes: usize| bytes.is_multiple_of(unit).then(|| bytes / unit * values * 4);
        if node.kind == Kind::ViewInBytes {
            let strides = (0..4).map(|axis| {
                if node.result.units(axis) == 1 || (axis == 0 && values > 1) { Some(4) } else { scaled(nb[axis]) }
            });
            let both = strides.collect::<Option<Vec<_>>>().zip(scaled(start - node.sources[0].start));
            let (strides, offset) =
                both.ok_or_else(|| Error::new(format_args!("the view `{}` cuts through elements", node.name)))?;
            entry.parameters.extend([("nb".into(), json!(strides)), ("offset".into(), json!(offset))]);
        }
        entry.parameters.get_mut("type").into_iter().for_each(|of| *of = Value::from("f32"));
    }
    let widen = |&(tensor, _): &(&Tensor, View)| {
        if is_narrow(tensor.element()) {
            Tensor::new(
                tensor.name(),
                Element::F32,
                &tensor.shape(),
                tensor.values().iter().flat_map(|&value| (value as f32).to_le_bytes()).collect(),
            )
        } else {
            Ok(tensor.clone())
        }
    };
    Ok((file, graph.inputs.iter().map(widen).collect::<Result<_>>()?))
}

pub(crate) struct Growth {
    /// The NMSE of each node against the run in f32.
    pub errors: Vec<f64>,
    /// The outputs of that run.
    pub outputs: Vec<Tensor>,
    /// The errors with ties to even, if the run rounds otherwise.
    with_even: Option<Vec<f64>>,
}

impl Growth {
    pub fn of(file: &GraphFile, results: &Results, options: &Options) -> Result<Self> {
        // The C++ takes only the types that it was written for, and would agree with itself whatever it computes.
        file.refuse_custom_nodes("a run in f32", ", so only --expect can check its values")?;
        let even =
            Options { modes: Modes { rounding: CoreRounding::TiesEven, ..options.modes }, ..options.for_values() };
        let (file, tensors) = promoted(file, results.graph)?;
        let wide = Graph::new(&file, &tensors, &[], &[])?;
        let mut truth = Results::new(&wide);
        let outputs = execute(
            &wide,
            &Options { kernel_cycles: Vec::new(), limits: Default::default(), ..even.clone() },
            &mut truth,
        )?
        .outputs;
        let mut again = Results::new(results.graph);
        let with_even = (options.modes != even.modes)
            .then(|| execute(results.graph, &even, &mut again).and_then(|_| again.errors(&truth)));
        Ok(Self { errors: results.errors(&truth)?, outputs, with_even: with_even.transpose()? })
    }

    fn cause(&self, index: usize, node: &Node, options: &Options) -> (Code, String) {
        let error = self.errors[index];
        let result = node.result.element;
        let converts = node.passes.iter().any(|pass| pass.has_f16() && pass.converts_f16());
        let blocks = node.sources.iter().map(|source| source.element).find(|element| element.is_quantised());
        match self.with_even.as_ref().and_then(|errors| errors.get(index)) {
            Some(&even) if even < error / 2.0 => {
                let mode = options.modes.rounding.name();
                (
                    Code::Rounding,
                    format!("the rounding mode {mode} causes it. Tried: --rounding even gives {}", number(even)),
                )
            }
            _ if result.is_quantised() => {
                (Code::Quantisation, format!("block quantisation to {} causes it; use a wider type", result.name()))
            }
            _ if let Some(of) = blocks
                && node.kind == Kind::Product =>
            {
                (
                    Code::Quantisation,
                    format!(
                        "block quantisation causes it: against weights of {}, the other input is quantised to 8 bits",
                        of.name()
                    ),
                )
            }
            _ if node.passes.iter().any(|pass| pass.compute.name() == "mul_mat_bfp16") => (
                Code::NarrowFloat,
                "BFP16 causes it, in which eight values share an exponent; leave out --bfp16".into(),
            ),
            _ if converts => (
                Code::F16,
                "the conversion of f16 to bf16 causes it, which drops three bits; CAST its sources to f32".into(),
            ),
            _ if is_narrow(result) => {
                (Code::NarrowFloat, format!("rounding to {} causes it; give it the type f32", result.name()))
            }
            _ if node.kind == Kind::Product
                && node.sources[0].element == Element::Bf16
                && node.sources[1].element != Element::Bf16 =>
            {
                (Code::NarrowFloat, "against bf16 weights, the other input is rounded to bf16".into())
            }
            _ => (Code::Magnified, format!("{} magnifies the error of its sources", node.op)),
        }
    }

    /// One for each node at which the error grows past `limit`, in the order of the nodes.
    pub fn findings(&self, file: &GraphFile, graph: &Graph, options: &Options, limit: f64) -> Vec<Finding> {
        let errors: std::collections::HashMap<_, _> =
            graph.nodes.iter().map(|node| &node.name).zip(&self.errors).collect();
        let error_of = |name: &String| errors.get(name).map(|&&error| error);
        // What is far below the outputs' error is not its cause.
        let floats = file.outputs.iter().zip(&graph.outputs).filter(|(_, (_, view))| !view.element.is_integer());
        let bar = floats.filter_map(|(name, _)| error_of(name)).fold(0.0, f64::max).min(1.0) / 100.0;
        let finding = |(index, ((node, entry), &error)): (usize, ((&Node, &NodeEntry), &f64))| {
            let matters = error > limit.max(bar).max(1e-10);
            if node.passes.is_empty() || !matters {
                return None;
            }
            // A source may have been written in place since its own node.
            let writers = (0..index)
                .filter(|&earlier| node.sources.iter().any(|source| source.may_overlap(&graph.nodes[earlier].result)));
            let before = writers
                .map(|earlier| self.errors[earlier])
                .chain(entry.src.iter().filter_map(error_of))
                .fold(0.0, f64::max);
            (error > 4.0 * before).then(|| {
                let (code, why) = self.cause(index, node, options);
                let message = format!(
                    "the NMSE against a run in f32 grows here from {} to {}: {why}",
                    number(before),
                    number(error)
                );
                Finding::warning(code, &node.name, message).with(json!({"harm": error}))
            })
        };
        graph.nodes.iter().zip(&file.nodes).zip(&self.errors).enumerate().filter_map(finding).collect()
    }
}
