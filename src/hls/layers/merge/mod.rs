//! Layers that combine two signals element by element.

mod model;

use crate::choice::Choice;
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::Formula;
use crate::hls::kernel::{Builder, Datapath, Gather, Quirk, Step};
use crate::hls::layer::{LayerContext, Operation};
use crate::hls::read::project::{Fingerprints, FirmwareFunction, LayerCall, Part, Signature};
use crate::hls::read::register;
use crate::num::{Fixed, Format};

const fn function(name: &'static str, read: fn(&LayerCall) -> Result<Vec<Part>>) -> FirmwareFunction {
    FirmwareFunction::new(name, Signature::TwoInputs, read).streaming()
}

pub(crate) use model::FloatMerge;

register!(
    function("add", |call| read(call, Merge::Add)),
    function("subtract", |call| read(call, Merge::Subtract)),
    function("multiply", |call| read(call, Merge::Multiply)),
    function("average", |call| read(call, Merge::Average)),
    function("maximum", |call| read(call, Merge::Maximum)),
    function("minimum", |call| read(call, Merge::Minimum)),
    Fingerprints(include_str!("fingerprints.txt")),
);

/// Element `i` takes element `i` of each input. A shorter input repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merge {
    Add,
    Subtract,
    Multiply,
    Average,
    Maximum,
    Minimum,
}

impl Choice for Merge {
    const KIND: &str = "merge";
    const ALL: &[(&str, Self)] = &[
        ("add", Self::Add),
        ("subtract", Self::Subtract),
        ("multiply", Self::Multiply),
        ("average", Self::Average),
        ("maximum", Self::Maximum),
        ("minimum", Self::Minimum),
    ];
}

fn read(call: &LayerCall, merge: Merge) -> Result<Vec<Part>> {
    let config = &call.config;
    config.require("n_elem", call.output.len, &call.output.name)?;
    for (member, input) in ["n_elem1", "n_elem2"].into_iter().zip(&call.inputs) {
        config.require(if config.has(member) { member } else { "n_elem" }, input.len, &input.name)?;
    }
    call.only_part(merge)
}

impl Merge {
    /// Its output has `len` values. Each value of an input stands for as many as its run.
    fn formula(self, len: usize, runs: [usize; 2]) -> Formula {
        let merged = move |[x, y]: [f64; 2]| match self {
            Self::Add => x + y,
            Self::Subtract => x - y,
            Self::Multiply => x * y,
            Self::Average => (x + y) / 2.0,
            Self::Maximum => x.max(y),
            Self::Minimum => x.min(y),
        };
        Box::new(move |inputs| {
            let operands = |element: usize| [0, 1].map(|side| inputs[side][element / runs[side] % inputs[side].len()]);
            (0..len).map(operands).map(merged).collect()
        })
    }

    fn datapath(self, context: &LayerContext) -> Result<Datapath> {
        let result = context.result();
        let b = Builder::default();
        let x = b.input(0, context.inputs[0].format);
        let y = b.input(1, context.inputs[1].format);
        let two = [result.quantize(&Fixed::from(2))];
        let merged = match self {
            Self::Add => (x + y).to(result),
            Self::Subtract => (x - y).to(result),
            Self::Multiply => (x * y).to(result),
            Self::Average if context.dialect.has(Quirk::AverageOfProduct) => {
                (x * y).divided(&two, result.fraction())?.to(result)
            }
            Self::Average if context.dialect.has(Quirk::AverageDivides) => {
                (x + y).divided(&two, result.fraction())?.to(result)
            }
            Self::Average => ((x + y) * b.assigned(0.5, Format::ufixed(1, 0)?)).to(result),
            Self::Maximum => x.if_above(y, x.to(result), y.to(result)),
            Self::Minimum => y.if_above(x, x.to(result), y.to(result)),
        };
        b.finish(&[merged], result)
    }
}

impl Operation for Merge {
    fn kind(&self) -> &'static str {
        self.name()
    }

    fn class(&self) -> &'static str {
        "Merge"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let pairs = Gather::pairs(context.output.len, context.inputs[0].len, context.inputs[1].len);
        Ok(vec![Step::Window(pairs), Step::Datapath(self.datapath(context)?)])
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        Ok(self.formula(context.output.len, [1, 1]))
    }
}
