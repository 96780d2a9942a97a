//! Softmax, in each of hls4ml's implementations.

mod firmware;
mod kernel;
mod model;
mod retype;
mod tables;

use crate::error::{Result, suggestion};
use crate::hls::build::Build;
use crate::hls::float::Formula;
use crate::hls::kernel::table::Table;
use crate::hls::kernel::{Step, check_size};
use crate::hls::layer::{InnerType, LayerContext, Operation, Schedule, Tables};
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;
use crate::num::Format;

pub(crate) use model::FloatSoftmax;

register!(Fingerprints(include_str!("fingerprints.txt")));

/// The names of the implementations, in a configuration and in firmware.
const IMPLEMENTATIONS: [&str; 4] = ["stable", "latency", "legacy", "argmax"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Softmax {
    pub implementation: Implementation,
    pub slices: Slices,
}

/// Each slice is one softmax, over `len` values that lie `stride` apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slices {
    pub len: usize,
    pub stride: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Implementation {
    /// Takes the exponential of each distance from the maximum, which has the given type.
    Stable(Normaliser, Format),
    /// Up to hls4ml 1.1, it takes that of each difference from the maximum, in the type of the data.
    SignedStable(Normaliser),
    Latency(Normaliser),
    Legacy {
        exp: Table,
        invert: Table,
    },
    Argmax,
}

/// The tables and types that turn exponentials into shares of their sum.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Normaliser {
    pub exp: Table,
    pub exp_scale: f32,
    pub accumulator: Format,
    pub invert_input: Format,
    pub invert: Table,
}

/// What a stable softmax holds the distances from its maximum in, unless it is told.
fn distance_type(input: Format) -> Result<Format> {
    let sign = u32::from(input.is_signed());
    Ok(Format::ufixed(input.width() - sign, input.integer() - sign as i32)?)
}

fn unknown_implementation(name: &str) -> String {
    format!("the softmax implementation `{name}` is not supported{}", suggestion(name, IMPLEMENTATIONS))
}

impl Slices {
    /// The indices of each slice among so many values.
    fn each(self, values: usize) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let firsts = (0..values).filter(move |first| first % (self.len * self.stride) < self.stride);
        firsts.map(move |first| (first..).step_by(self.stride).take(self.len))
    }

    /// The softmax of the values times `scale`.
    fn softmax(self, scale: f64) -> Formula {
        Box::new(move |inputs| {
            let mut values: Vec<_> = inputs[0].iter().map(|x| x * scale).collect();
            for slice in self.each(values.len()) {
                let max = slice.clone().map(|index| values[index]).fold(f64::MIN, f64::max);
                slice.clone().for_each(|index| values[index] = (values[index] - max).exp());
                let sum: f64 = slice.clone().map(|index| values[index]).sum();
                slice.for_each(|index| values[index] /= sum);
            }
            values
        })
    }

    /// One for the first of the largest values, zero for the others.
    fn argmax(self) -> Formula {
        Box::new(move |inputs| {
            let x = inputs[0];
            let tops = self
                .each(x.len())
                .filter_map(|slice| slice.reduce(|top, next| if x[next] > x[top] { next } else { top }));
            let mut one_hot = vec![0.0; x.len()];
            tops.for_each(|top| one_hot[top] = 1.0);
            one_hot
        })
    }
}

impl Implementation {
    fn normaliser(&self) -> Option<&Normaliser> {
        match self {
            Self::Stable(normaliser, _) | Self::SignedStable(normaliser) | Self::Latency(normaliser) => {
                Some(normaliser)
            }
            Self::Legacy { .. } | Self::Argmax => None,
        }
    }

    fn exp_table(&self) -> Option<Table> {
        if let Self::Legacy { exp, .. } = self { Some(*exp) } else { Some(self.normaliser()?.exp) }
    }

    fn exp_scale(&self) -> f64 {
        self.normaliser().map_or(1.0, |normaliser| normaliser.exp_scale.into())
    }
}

impl Operation for Softmax {
    fn kind(&self) -> &'static str {
        "softmax"
    }

    fn class(&self) -> &'static str {
        "Softmax"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        if let Implementation::Legacy { .. } = self.implementation {
            // It has about 16 operations for each pair of elements.
            check_size(context.output.len, self.slices.len.saturating_mul(16))?;
        }
        Ok(vec![Step::Datapath(self.datapath(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        if self.implementation == Implementation::Argmax {
            return Ok(self.slices.argmax());
        }
        Ok(self.slices.softmax(self.implementation.exp_scale()))
    }

    fn schedule(&self) -> Schedule {
        Schedule::SharedInStreams
    }

    fn entries_set_up_in_hardware(&self, input: Format) -> Option<usize> {
        /// Beyond this, `exp` leaves the range of a double, and the compiler no longer folds it into a constant.
        const LARGEST_EXPONENT: f64 = 709.0;
        let [least, most] = self.tables()?.grid(input).span;
        let reach = most.max(-least) * self.implementation.exp_scale().abs();
        (reach > LARGEST_EXPONENT).then_some(self.implementation.exp_table()?.size)
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        self.implementation.exp_table().iter().map(|exp| InnerType::table(exp.format)).collect()
    }

    fn set(&mut self, key: &str, value: &str, input: Format) -> Result<bool> {
        self.implementation.set(key, value, input)
    }

    fn follow_input(&mut self, old: Format, new: Format) -> Result<()> {
        self.implementation.follow_input(old, new)
    }

    fn tables(&self) -> Option<Box<dyn Tables + '_>> {
        let Self { implementation, slices } = self;
        Some(Box::new(tables::SoftmaxTables { implementation, slices: *slices, exp: implementation.exp_table()? }))
    }

    fn classes(&self) -> Option<usize> {
        Some(self.slices.len)
    }
}
