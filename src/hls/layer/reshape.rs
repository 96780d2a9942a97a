//! An operation that the readers and the planner know, since it is no layer in hardware.

use super::operation::{LayerContext, Operation, Schedule};
use super::types::ResultType;
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::Step;

/// Another name for the same values. It ends a fused chain.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reshape;

impl Operation for Reshape {
    fn kind(&self) -> &'static str {
        "reshape"
    }

    fn class(&self) -> &'static str {
        "Reshape"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        None
    }

    fn steps(&self, _: &LayerContext, _: Build) -> Result<Vec<Step>> {
        Ok(Vec::new())
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(float::copy())
    }

    fn schedule(&self) -> Schedule {
        Schedule::Alias
    }

    fn result_type(&self) -> ResultType {
        ResultType::OfInput
    }

    fn is_identity(&self) -> bool {
        true
    }
}
