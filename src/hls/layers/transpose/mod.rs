//! A permutation of the axes of a sample.

use std::sync::Arc;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::configuration::Heeds;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Datapath, Gather, Step};
use crate::hls::layer::{IoType, LayerContext, Operation, ResultType, WordLoop};
use crate::hls::model::shapes::product;
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::project::{Config, Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;

register!(
    KerasClass::new("Permute", read_keras),
    FirmwareFunction::new("transpose", Signature::Arrays(0), read_call)
        .streaming()
        .reading_len(|config, _| config.count("N").ok()),
    FirmwareFunction::new("transpose_2d", Signature::Arrays(0), read_matrix_call)
        .streaming()
        .reading_len(|config, _| Some(config.size(&["height", "width"]))),
    Fingerprints(include_str!("fingerprints.txt")),
);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Transpose {
    from: Vec<usize>,
    /// For each axis of the output, the axis of the input that it is.
    order: Vec<usize>,
}

fn read_keras(layer: &mut KerasLayer) -> Result<()> {
    let from = layer.shape();
    let order = layer.options.sizes("dims", from.len(), 1)?.into_iter().map(|axis| axis - 1).collect();
    let transpose = Transpose::new(from, order).ok_or_else(|| layer.options.unsupported("dims"))?;
    let shape = transpose.output_shape();
    layer.push(transpose, shape).map(drop)
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    let transpose = Transpose::read(&call.config)?;
    call.require_lens("N", "N")?;
    transpose.into_part(call)
}

/// Up to hls4ml 1.0, a stream has only this one.
fn read_matrix_call(call: &LayerCall) -> Result<Vec<Part>> {
    if call.io == IoType::Parallel {
        return Err(call.span.error("`transpose_2d` is not supported in io_parallel"));
    }
    Transpose { from: vec![call.config.count("height")?, call.config.count("width")?], order: vec![1, 0] }
        .into_part(call)
}

impl Transpose {
    pub fn new(from: Vec<usize>, order: Vec<usize>) -> Option<Self> {
        let is_permutation =
            !from.is_empty() && order.len() == from.len() && (0..from.len()).all(|axis| order.contains(&axis));
        is_permutation.then_some(Self { from, order })
    }

    pub fn read(config: &Config) -> Result<Self> {
        let list = |member| -> Result<Vec<usize>> {
            Ok(config.list(member)?.into_iter().map(|entry| usize::try_from(entry).unwrap_or(usize::MAX)).collect())
        };
        let misfit = || config.error("its shapes, its order and its strides do not fit each other");
        let transpose = Self::new(list("from_shape")?, list("perm")?).ok_or_else(misfit)?;
        if list("to_shape")? != transpose.output_shape()
            || list("perm_strides")? != transpose.strides()
            || config.count("dims")? != transpose.from.len()
            || config.count("N")? != transpose.len()
        {
            return Err(misfit());
        }
        Ok(transpose)
    }

    pub fn len(&self) -> usize {
        product(&self.from)
    }

    fn into_part(self, call: &LayerCall) -> Result<Vec<Part>> {
        let last = self.from.len() - 1;
        call.require_sizes(product(&self.from), product(&self.from))?;
        call.require_words(&[self.from[last]], self.output_shape()[last])?;
        call.only_part(self)
    }

    pub fn output_shape(&self) -> Vec<usize> {
        self.order.iter().map(|&axis| self.from[axis]).collect()
    }

    /// How far the input moves with a step along each axis of the output.
    fn strides(&self) -> Vec<usize> {
        self.order.iter().map(|&axis| product(&self.from[axis + 1..])).collect()
    }

    /// Whether it does no more than move a first axis of length 1 to the end.
    pub fn moves_only_a_single_channel(&self) -> bool {
        self.from[0] == 1 && self.order.iter().copied().eq((1..self.from.len()).chain([0]))
    }

    pub fn window(&self) -> Gather {
        let axes: Vec<_> = self.output_shape().into_iter().zip(self.strides()).collect();
        Gather::new(product(&self.from), move |mut output| {
            let mut input = 0;
            for &(len, stride) in axes.iter().rev() {
                input += output % len * stride;
                output /= len;
            }
            Some(input)
        })
    }
}

impl Operation for Transpose {
    fn kind(&self) -> &'static str {
        "transpose"
    }

    fn class(&self) -> &'static str {
        "Transpose"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.output_shape())
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.from.clone())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        if context.io == IoType::Stream && self.order == [0, 1] {
            return Err(Error::new(
                "in io_stream, keeping the order of two axes is not supported: hls4ml swaps them all the same",
            ));
        }
        Ok(vec![Step::Window(self.window()), Step::Datapath(Datapath::conversion(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        ModelLayer::float(self)
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Moves { words_at_once: product(&self.from) }
    }

    fn result_type(&self) -> ResultType {
        ResultType::OfInput
    }
}

impl ModelLayer for Transpose {
    fn class(&self) -> &'static str {
        Operation::class(self)
    }

    fn float(&self) -> Result<Formula> {
        Ok(float::gathered(&self.window()))
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.result = converting.input();
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        settle(&mut types.result, || Ok(inference.inputs[0]))
    }

    fn lower(&self, _: &Types, _: &Converting) -> Result<Arc<dyn Operation>> {
        Ok(Arc::new(self.clone()))
    }

    fn heeds(&self) -> Heeds {
        Heeds::Nothing
    }
}
