//! A layer that bitbeat does not recognise, and runs from the project's own C++.

use std::sync::Arc;

use super::operation::{LayerContext, Operation, WordLoop};
use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::Formula;
use crate::hls::kernel::{NativeKernel, Step};
use crate::num::Format;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Native {
    /// Its name in the firmware.
    pub function: String,
    /// The types that it was compiled for.
    pub inputs: Vec<Format>,
    pub kernel: Arc<NativeKernel>,
}

impl Operation for Native {
    fn kind(&self) -> &'static str {
        "native"
    }

    fn class(&self) -> &'static str {
        "Native"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        None
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let has_its_inputs = context.inputs.iter().map(|input| &input.format).eq(&self.inputs);
        if !has_its_inputs || context.result() != self.kernel.result {
            return Err(Error::new(
                "it runs as the project's own C++, so the types of its inputs and its result cannot change",
            ));
        }
        Ok(vec![Step::Native(self.kernel.clone())])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Err(Error::new("it runs as the project's own C++, so the design cannot be computed in floating point"))
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::WholeSample
    }

    fn may_be_renumbered(&self) -> bool {
        true
    }
}
