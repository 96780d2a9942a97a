//! A trained model in floating point, as Keras or ONNX has it. Reading one runs no code from it.

mod array;
mod files;
mod keras;
mod onnx;
mod quantizer;
pub(super) mod reference;

use std::fmt::Display;
use std::path::PathBuf;

pub(crate) use array::Array;
pub use files::WeightFiles;
pub(crate) use files::{Location, Opened, open};
pub(crate) use quantizer::{Alpha, Quantizer};
pub(crate) use reference::Reference;

use super::configuration::Descent;
use super::network::{MAX_LEN, Merge, Pool};
use super::window::Window;
use crate::error::{Error, Result};
use crate::hls::network::Selector;

pub(crate) struct Model {
    pub path: PathBuf,
    /// Each comes after those that it reads.
    pub nodes: Vec<Node>,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    /// Whether those are in hls4ml's order and not in the file's.
    pub is_reordered: bool,
    /// Of one sample, over all nodes.
    values: usize,
}

pub(crate) struct Node {
    /// As a configuration names it.
    pub name: String,
    /// What a configuration that was made by another route calls it.
    pub other_name: Option<String>,
    /// In its own framework.
    pub class: String,
    pub op: Op,
    pub sources: Vec<usize>,
    /// Of one sample.
    pub shape: Vec<usize>,
    pub derived: Option<Derived>,
    /// Why hls4ml builds something else in its place. Such a model serves only as the truth for a project.
    pub misconversion: Option<&'static str>,
}

/// hls4ml replaces some layers with others that take over their settings, and their names with additions.
#[derive(Clone, Copy)]
pub(crate) struct Derived {
    pub from_class: &'static str,
    pub prefix: &'static str,
    pub suffix: &'static str,
}

impl Derived {
    pub fn descent(self, origin: &str) -> Descent<'_> {
        Descent {
            name: format!("{}{origin}{}", self.prefix, self.suffix),
            from: Selector { name: origin, class: self.from_class },
            part: self.suffix.trim_start_matches('_'),
        }
    }
}

#[derive(Clone)]
pub(crate) enum Op {
    Input,
    Matrix(Matrix),
    BatchNorm(Box<BatchNorm>),
    /// An ONNX node with a constant operand. hls4ml gives the part that it lacks a type of one or two bits.
    Affine {
        scale: Array,
        bias: Array,
        multiplies: bool,
    },
    Activation(Function),
    /// Over each `len` values that lie `stride` apart, which hls4ml heeds only if `is_sliced`.
    Softmax {
        len: usize,
        stride: usize,
        is_sliced: bool,
    },
    Pooling {
        window: Window,
        pool: Pool,
        global: bool,
    },
    Padding(Window),
    Reshape,
    Merge(Merge),
    Dot,
    /// Takes so many elements of each input in turn.
    Concatenate([usize; 2]),
}

#[derive(Clone, Copy)]
pub(crate) enum Layout {
    /// Along the last axis.
    Dense,
    Convolution(Window),
    Depthwise(Window),
}

#[derive(Clone)]
pub(crate) struct Matrix {
    pub layout: Layout,
    pub outputs: usize,
    /// Input by input.
    pub kernel: Parameter,
    pub bias: Option<Parameter>,
    /// For QKeras' `QConv2DBatchnorm`, the bias that it had, if any, before its batch normalisation was folded in.
    pub unfolded_bias: Option<Box<Option<Array>>>,
}

#[derive(Clone)]
pub(crate) struct Parameter {
    pub array: Array,
    /// The length of its last axis, if it has several.
    pub columns: Option<usize>,
    pub quantizer: Option<Quantizer>,
}

impl Parameter {
    pub fn plain(array: Array) -> Self {
        Self { array, columns: None, quantizer: None }
    }

    /// As the model uses it.
    pub fn quantized(&self) -> Array {
        self.quantizer.map_or_else(|| self.array.clone(), |quantizer| quantizer.apply(&self.array, self.columns).0)
    }
}

#[derive(Clone)]
pub(crate) struct BatchNorm {
    pub gamma: Option<Parameter>,
    pub beta: Option<Parameter>,
    pub mean: Parameter,
    pub variance: Parameter,
    pub epsilon: f64,
}

impl BatchNorm {
    /// The scale and the bias that it amounts to, with the given view of its parameters.
    pub fn affine(&self, view: fn(&Parameter) -> Array) -> (Array, Array) {
        let variance = view(&self.variance);
        let or = |parameter: &Option<Parameter>, value| parameter.as_ref().map_or_else(|| variance.number(value), view);
        let scale = or(&self.gamma, 1.0).over(&variance.plus(&variance.number(self.epsilon)).map(f64::sqrt));
        let bias = or(&self.beta, 0.0).minus(&scale.times(&view(&self.mean)));
        (scale, bias)
    }
}

#[derive(Clone)]
pub(crate) enum Function {
    Linear,
    Relu,
    Sigmoid,
    Tanh,
    Softplus,
    Softsign,
    Selu,
    /// hls4ml does not know ONNX's default, and takes `built` for `alpha`.
    Elu {
        alpha: f64,
        built: f64,
    },
    LeakyRelu(f64),
    ThresholdedRelu(f64),
    Prelu(Array),
    HardSigmoid {
        slope: f64,
    },
    Quantized(Quantizer),
}

impl Node {
    pub fn new(
        name: impl Into<String>,
        class: impl Into<String>,
        op: Op,
        sources: Vec<usize>,
        shape: Vec<usize>,
    ) -> Self {
        Self {
            name: name.into(),
            other_name: None,
            class: class.into(),
            op,
            sources,
            shape,
            derived: None,
            misconversion: None,
        }
    }

    pub fn len(&self) -> usize {
        product(&self.shape)
    }
}

pub(crate) fn product(shape: &[usize]) -> usize {
    shape.iter().copied().fold(1, usize::saturating_mul)
}

/// Whether counting round the values of `part` broadcasts it over `whole`, as hls4ml does it.
fn repeats_in(part: &[usize], whole: &[usize]) -> bool {
    whole.ends_with(&part[part.iter().take_while(|&&len| len == 1).count()..])
}

impl Op {
    /// A merge of two shapes, and the shape of its result.
    fn merge(merge: Merge, first: &[usize], second: &[usize]) -> Result<(Self, Vec<usize>)> {
        let (whole, part) = if product(second) > product(first) { (second, first) } else { (first, second) };
        if !repeats_in(part, whole) {
            return Err(Error::new(format_args!(
                "hls4ml broadcasts only along leading axes, so it cannot merge {first:?} and {second:?}"
            )));
        }
        Ok((Self::Merge(merge), whole.to_vec()))
    }

    fn concatenate(axis: usize, first: &[usize], second: &[usize]) -> Result<(Self, Vec<usize>)> {
        if first.len() > 3
            || first.len() != second.len()
            || (0..first.len()).any(|at| at != axis && first[at] != second[at])
        {
            return Err(Error::new(format_args!(
                "{first:?} and {second:?} cannot be concatenated; hls4ml takes up to three axes"
            )));
        }
        let mut shape = first.to_vec();
        shape[axis] += second[axis];
        Ok((Self::Concatenate([product(&first[axis..]), product(&second[axis..])]), shape))
    }
}

/// The shape of `len` values, where one size of `target` may be -1.
fn reshaped(target: &[i64], len: usize) -> Result<Vec<usize>> {
    let given: Vec<_> = target.iter().filter_map(|&size| usize::try_from(size).ok()).collect();
    let rest = len.checked_div(product(&given)).unwrap_or(0);
    let shape: Vec<_> = target.iter().map(|&size| usize::try_from(size).unwrap_or(rest)).collect();
    if product(&shape) == len {
        Ok(shape)
    } else {
        Err(Error::new(format_args!("{len} values do not make the shape {target:?}")))
    }
}

/// An axis of a sample, from one that counts the batch or counts from the end.
fn sample_axis(axis: i64, rank: usize) -> Result<usize> {
    let own = if axis < 0 { axis.saturating_add(rank as i64) } else { axis - 1 };
    usize::try_from(own)
        .ok()
        .filter(|&own| own < rank)
        .ok_or_else(|| Error::new(format_args!("axis {axis} is no axis of a sample")))
}

impl Model {
    fn empty(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            nodes: Vec::new(),
            inputs: Vec::new(),
            outputs: Vec::new(),
            is_reordered: false,
            values: 0,
        }
    }

    pub fn error(&self, layer: &str, cause: impl Display) -> Error {
        Error::in_file(&self.path, format_args!("layer `{layer}`: {cause}"))
    }

    fn push(&mut self, node: Node) -> Result<usize> {
        if node.shape.is_empty() || !(1..=MAX_LEN).contains(&node.len()) {
            return Err(Error::new(format_args!(
                "the shape {:?} is not supported; a sample has from 1 to {MAX_LEN} values",
                node.shape
            )));
        }
        self.values += node.len();
        if self.values > 16 * MAX_LEN {
            return Err(Error::new(format_args!(
                "layers with over {} values a sample in all are not supported",
                16 * MAX_LEN
            )));
        }
        self.nodes.push(node);
        Ok(self.nodes.len() - 1)
    }
}
