//! The processes that hls4ml adds between streams. The readers know them, since their calls have no configuration.

use super::operation::{LayerContext, Operation, WordLoop};
use super::types::ResultType;
use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Datapath, Step};

/// Writes each word to a stream for each reader.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CloneStream {
    /// The copies have another type than the original. hls4ml gives them one after a repacking.
    pub converts: bool,
}

/// Moves the values into words of another length.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Repack;

impl Operation for CloneStream {
    fn kind(&self) -> &'static str {
        "clone_stream"
    }

    fn class(&self) -> &'static str {
        "Clone"
    }

    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>> {
        Some(inputs[0].to_vec())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        if !self.converts {
            return Ok(Vec::new());
        }
        Ok(vec![Step::Datapath(Datapath::conversion(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(float::copy())
    }

    fn result_type(&self) -> ResultType {
        if self.converts { ResultType::Own } else { ResultType::OfInput }
    }

    fn is_identity(&self) -> bool {
        true
    }
}

impl Operation for Repack {
    fn kind(&self) -> &'static str {
        "repack_stream"
    }

    fn class(&self) -> &'static str {
        "Repack"
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        None
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        let from = context.inputs[0].word_len();
        let to = context.output.word_len();
        if !from.is_multiple_of(to) && !to.is_multiple_of(from) {
            return Err(Error::new(format_args!(
                "repacking words of {from} values into words of {to} is not supported: hls4ml garbles them unless \
                 one length divides the other"
            )));
        }
        Ok(vec![Step::Datapath(Datapath::conversion(context.input(), context.result())?)])
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        Ok(float::copy())
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::Moves { words_at_once: 1 }
    }

    fn is_identity(&self) -> bool {
        true
    }
}
