//! Dense layers.

mod firmware;
mod keras;
mod model;
mod onnx;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Matrix, Step};
use crate::hls::layer::{InnerType, LayerContext, Operation, Schedule, WordLoop};
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;
use crate::num::Format;

pub(crate) use firmware::{configured_kernel, kernel_class, read_configured};
pub(crate) use model::FloatDense;

register!(Fingerprints(include_str!("fingerprints.txt")));

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dense(pub Matrix);

impl Operation for Dense {
    fn kind(&self) -> &'static str {
        "dense"
    }

    fn class(&self) -> &'static str {
        "Dense"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        None
    }

    fn steps(&self, context: &LayerContext, build: Build) -> Result<Vec<Step>> {
        let (n_in, n_out) = self.0.size();
        Ok(self.0.steps(context, n_out, build.order(n_in), n_in)?.into())
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        float::matrix(None, context.output.len, &self.0, context.input(), context.dialect)
    }

    fn schedule(&self) -> Schedule {
        Schedule::Matrix
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::WholeSample
    }

    fn matrix(&self) -> Option<&Matrix> {
        Some(&self.0)
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        self.0.inner_types()
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        self.0.set(key, value)
    }
}
