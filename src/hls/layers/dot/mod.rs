//! The dot product of two vectors.

use std::sync::Arc;

use serde_json::json;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Datapath, Gather, Product, Scan, Step, is_order_free, sum};
use crate::hls::layer::{InnerType, LayerContext, Operation, set_accumulator};
use crate::hls::model::{Converting, Inference, ModelLayer, Types, settle, summed};
use crate::hls::read::keras::{KerasClass, KerasLayer};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;
use crate::num::{Format, Shape};

register!(
    KerasClass::of_two_inputs("Dot", read_keras),
    FirmwareFunction::new("dot1d", Signature::TwoInputs, read_call),
    Fingerprints(include_str!("fingerprints.txt")),
);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dot {
    pub accumulator: Format,
}

struct FloatDot;

fn read_keras(layer: &mut KerasLayer) -> Result<()> {
    if layer.shape().len() != 1 || layer.shape_of(0) != layer.shape_of(1) {
        return Err(Error::new("hls4ml takes the dot product only of two vectors"));
    }
    layer.options.require("normalize", &[json!(false)])?;
    layer.push(FloatDot, vec![1]).map(drop)
}

fn read_call(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    for input in &call.inputs {
        config.require("n_in", input.len, &input.name)?;
    }
    if call.output.len != 1 || config.product()? != Product::Mult || call.input().format.is_binary() {
        return Err(config.error("only a dot product of plain values with a single result is supported"));
    }
    Ok(vec![call.part(Dot { accumulator: config.format("accum_t")? }, call.dialect(&["mult"], &[])?)?])
}

impl Operation for Dot {
    fn kind(&self) -> &'static str {
        "dot1d"
    }

    fn class(&self) -> &'static str {
        FloatDot.class()
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(vec![1])
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let accumulator = self.accumulator;
        let result = context.result();
        let len = context.inputs[0].len;
        let pairs = Step::Window(Gather::pairs(len, len, len));
        let b = Builder::default();
        let product_from = |first| {
            (b.input(first, context.inputs[0].format) * b.input(first + 1, context.inputs[1].format)).to(accumulator)
        };
        if is_order_free(accumulator.into(), accumulator) {
            let products: Vec<_> = (0..len).map(|pair| product_from(2 * pair)).collect();
            return Ok(vec![pairs, Step::Datapath(b.finish(&[sum(&products, accumulator).to(result)], result)?)]);
        }
        let next_sum = b.input(0, accumulator).plus(product_from(1), accumulator);
        let scan = Scan { body: b.finish(&[next_sum], accumulator)?, initial: vec![0], len };
        Ok(vec![pairs, Step::Scan(scan), Step::Datapath(Datapath::conversion(accumulator, result)?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        FloatDot.float()
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        vec![InnerType::accumulator(self.accumulator)]
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        set_accumulator(&mut self.accumulator, key, value)
    }
}

impl ModelLayer for FloatDot {
    fn class(&self) -> &'static str {
        "Dot"
    }

    fn float(&self) -> Result<Formula> {
        Ok(Box::new(|inputs| vec![float::dot(inputs[0], inputs[1])]))
    }

    fn streams(&self, _: &Converting) -> bool {
        false
    }

    fn start(&self, types: &mut Types, converting: &Converting) -> Result<()> {
        types.accumulator = Some(converting.accumulator()?);
        Ok(())
    }

    fn infer(&self, types: &mut Types, inference: &Inference) -> Result<()> {
        let total = |[x, y]: [Shape; 2]| inference.limited(summed(x.product(y), inference.input_len));
        settle(&mut types.result, || inference.apply([inference.inputs[0], inference.inputs[1]], total))
    }

    fn lower(&self, types: &Types, converting: &Converting) -> Result<Arc<dyn Operation>> {
        if converting.inputs.iter().any(|input| input.precision.format().is_ok_and(|format| format.width() <= 2)) {
            return Err(Error::new("a dot product of binary or ternary values is not supported"));
        }
        Ok(Arc::new(Dot { accumulator: types.accumulator_format()? }))
    }
}
