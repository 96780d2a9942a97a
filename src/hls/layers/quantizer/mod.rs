//! The quantisers of HGQ, which hls4ml generates as functions that convert element by element.

use std::sync::Arc;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Builder, Step};
use crate::hls::layer::{LayerContext, Operation};
use crate::hls::read::project::{Definition, GeneratedFunction, Recognised};
use crate::hls::read::register;
use crate::num::Format;

register!(GeneratedFunction { recognise });

/// The type that each element passes through. `None` is an element that is always zero.
#[derive(Clone, Debug, PartialEq)]
struct ElementTypes(Vec<Option<Format>>);

/// Each statement is `out[i]=0;` or `out[i]=TYPE(inp[i]);`.
fn recognise(function: &Definition) -> Option<Recognised> {
    if function.parameters().concat() != "(input_t*inp,output_t*out)" {
        return None;
    }
    let body = function.body().concat();
    let mut formats = Vec::new();
    for (element, statement) in body.split_terminator(';').enumerate() {
        formats.push(match statement.strip_prefix(&format!("out[{element}]="))? {
            "0" => None,
            value => Some(value.strip_suffix(&format!("(inp[{element}])"))?.parse().ok()?),
        });
    }
    let len = formats.len();
    Some(Recognised { operation: Arc::new(ElementTypes(formats)), lens: [len; 2], uses: &[] })
}

impl Operation for ElementTypes {
    fn kind(&self) -> &'static str {
        "quantizer"
    }

    fn class(&self) -> &'static str {
        "FixedPointQuantizer"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let b = Builder::default();
        let mut outputs = Vec::new();
        for (element, format) in self.0.iter().enumerate() {
            let x = b.input(element, context.input());
            outputs.push(format.map_or_else(|| b.int(0), |format| x.to(format)).to(context.result()));
        }
        Ok(vec![Step::Datapath(b.finish(&outputs, context.result())?)])
    }

    /// These conversions stay, since they are a part of the trained model.
    fn float(&self, _: &LayerContext) -> Result<Formula> {
        let formats = self.0.clone();
        let converted = |x, format: Format| format.real(format.quantize_f64(x).unwrap_or_default());
        Ok(float::each(move |element, x| formats[element].map_or(0.0, |format| converted(x, format))))
    }
}
