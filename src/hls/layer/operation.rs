//! The trait of a layer.

use std::any::Any;
use std::fmt::Debug;

use dyn_clone::DynClone;

use super::signal::{IoType, STREAMED_ALLOWANCE, Signal};
use super::tables::Tables;
use super::time_loop::TimeLoop;
use super::types::{InnerType, ResultType, Role};
use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::build::settings::Strategy;
use crate::hls::float::Formula;
use crate::hls::kernel::{Dialect, Matrix, Step, check_size};
use crate::num::Format;

/// Where a layer stands in its network.
pub(crate) struct LayerContext<'a> {
    pub inputs: Vec<&'a Signal>,
    pub output: &'a Signal,
    pub io: IoType,
    /// How the headers of its project differ from the newest ones.
    pub dialect: Dialect,
}

impl LayerContext<'_> {
    /// The type of its first input.
    pub fn input(&self) -> Format {
        self.inputs[0].format
    }

    pub fn result(&self) -> Format {
        self.output.format
    }

    /// [`check_size`] for a layer that can take a stream word by word.
    pub fn check_streamable_size(&self, outputs: usize, terms_of_each: usize) -> Result<()> {
        let fits_a_stream =
            self.io == IoType::Stream && check_size(outputs / STREAMED_ALLOWANCE, terms_of_each).is_ok();
        if fits_a_stream { Ok(()) } else { check_size(outputs, terms_of_each) }
    }
}

/// How a layer's hardware spreads its work over cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Schedule {
    /// It has no hardware, and is only another name for its input.
    Alias,
    /// It computes all its values at once, whatever its reuse factor.
    Unrolled,
    /// Its reuse factor spreads its values over as many cycles.
    SharedByValues,
    /// The same for the values of a word in `io_stream`. In `io_parallel` it is unrolled.
    SharedInStreams,
    /// It multiplies by its matrix once, under Latency, Resource or Fused.
    Matrix,
    /// It multiplies by its matrix at so many positions, under Latency or Resource.
    MatrixAtPositions(usize),
    /// It has one circuit for each of so many positions, or one for several in turn.
    UnrolledAtPositions(usize),
    /// It multiplies by two matrices at each time step. The reuse factor of its build is what was asked for both.
    Recurrent,
}

impl Schedule {
    /// The positions that `ParallelizationFactor` shares out.
    pub fn positions(self) -> Option<usize> {
        if let Self::MatrixAtPositions(count) | Self::UnrolledAtPositions(count) = self { Some(count) } else { None }
    }

    pub fn is_shared_by_values(self, io: IoType) -> bool {
        self == Self::SharedByValues || (self == Self::SharedInStreams && io == IoType::Stream)
    }
}

/// How a layer's process in `io_stream` loops over the words of a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WordLoop {
    /// A pipelined loop that writes a word for each word of its inputs.
    EachWord,
    /// A pipelined loop that moves values to other words. It reads so many words before it writes any of them.
    Moves {
        words_at_once: usize,
    },
    Padding,
    Pooling,
    /// It reads the whole sample before it computes.
    WholeSample,
    /// It takes a word for each time step, and finishes that before it reads the next.
    TimeSteps,
    /// hls4ml 0.6 and 0.7 inline the shift of the line buffer, where it is a loop over these channels and rows.
    Convolution {
        inlined_shift: Option<(usize, usize)>,
    },
}

/// Comparing operations whose types are not known.
pub(crate) trait SameAs: Any {
    fn is_same_as(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> SameAs for T {
    fn is_same_as(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What a layer computes, with all its types and weights, whatever it was read from and however it is built.
///
/// The first five methods are all that a layer with no weights and no types of its own needs.
pub(crate) trait Operation: SameAs + DynClone + Debug + Send + Sync {
    /// The name of its function in hls4ml. Reports show it, and the vendor's tool names the layer's module after it.
    fn kind(&self) -> &'static str;

    /// Its name under `LayerType` in a configuration.
    fn class(&self) -> &'static str;

    /// The shape of its output, if it can tell that from the shapes of its inputs.
    fn shape(&self, inputs: &[&[usize]]) -> Option<Vec<usize>>;

    /// Its arithmetic. The steps take its inputs one after another, and end in the type of its output.
    fn steps(&self, context: &LayerContext, build: Build) -> Result<Vec<Step>>;

    /// What it is meant to compute: its weights as they were written, no conversion, and true functions for tables.
    fn float(&self, context: &LayerContext) -> Result<Formula>;

    /// The shape in which it reads its first input, if it has one. A project's arrays are flat, so this is all
    /// that tells the shape of an input.
    fn input_shape(&self) -> Option<Vec<usize>> {
        None
    }

    /// The values of its first input for which hls4ml defines it, if those are not all.
    fn domain(&self) -> Option<[f64; 2]> {
        None
    }

    // Its hardware.

    fn schedule(&self) -> Schedule {
        Schedule::Unrolled
    }

    fn word_loop(&self) -> WordLoop {
        WordLoop::EachWord
    }

    /// The size of a table that Vitis cannot compute while it synthesises, for an input of that type.
    fn entries_set_up_in_hardware(&self, _input: Format) -> Option<usize> {
        None
    }

    /// The loop of a TimeDistributed layer that it stands in.
    fn time_loop(&self) -> Option<&TimeLoop> {
        None
    }

    /// The inputs and outputs from which hls4ml derives the reuse factors that Resource can build.
    fn reuse_size(&self) -> Option<(usize, usize)> {
        self.matrix().map(Matrix::size)
    }

    /// The weights of a layer whose schedule is one of a matrix.
    fn matrix(&self) -> Option<&Matrix> {
        None
    }

    /// What hls4ml builds it with if it asks for Fused, and is in no chain.
    fn in_place_of_fused(&self) -> Strategy {
        Strategy::Resource
    }

    /// Whether hls4ml can build it with ResourceUnrolled. Otherwise it takes Resource for that.
    fn skips_zeros(&self) -> bool {
        true
    }

    /// Refuses a build that hls4ml writes, but that its kernels cannot run.
    fn check_build(&self, _: Build, _: Dialect) -> Result<()> {
        Ok(())
    }

    /// Whether a fused kernel can compute it on its own results.
    fn folds(&self) -> bool {
        false
    }

    /// Whether hls4ml may rewrite it, so that its configuration has another number than its output.
    fn may_be_renumbered(&self) -> bool {
        false
    }

    // Its types.

    /// Those before its result, in the order in which values pass them.
    fn inner_types(&self) -> Vec<InnerType<'_>> {
        Vec::new()
    }

    fn result_type(&self) -> ResultType {
        ResultType::Own
    }

    /// Changes one inner type or table by its key in a configuration. Returns false if it has nothing of that key.
    fn set(&mut self, _key: &str, _value: &str, _input: Format) -> Result<bool> {
        Ok(false)
    }

    /// Changes what hls4ml derives from the type of its first input.
    fn follow_input(&mut self, _old: Format, _new: Format) -> Result<()> {
        Ok(())
    }

    // What a verdict and a diagnosis need to know.

    fn tables(&self) -> Option<Box<dyn Tables + '_>> {
        None
    }

    /// What a type of that role holds in float64, if its outputs do not show that. For a table, these are its arguments.
    fn inner_values(&self, _: Role, _: &LayerContext) -> Result<Option<Formula>> {
        Ok(None)
    }

    /// Its accumulator holds its result times this.
    fn accumulator_scale(&self) -> f64 {
        1.0
    }

    /// Whether it changes at most the type or the shape of its input.
    fn is_identity(&self) -> bool {
        false
    }

    /// If its values are the scores of classes, how many classes there are.
    fn classes(&self) -> Option<usize> {
        None
    }
}

impl dyn Operation {
    /// For a rule of hls4ml's that is about one kind of layer.
    pub fn get<T: Operation>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn get_mut<T: Operation>(&mut self) -> Option<&mut T> {
        (self as &mut dyn Any).downcast_mut()
    }
}

impl PartialEq for dyn Operation {
    fn eq(&self, other: &Self) -> bool {
        self.is_same_as(other)
    }
}
