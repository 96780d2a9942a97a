//! Plain, pointwise and depthwise convolutions in one and two dimensions. A separable one is two of these.

mod encoded;
mod firmware;
mod keras;
mod model;
mod stream_firmware;

use crate::error::{Error, Result};
use crate::hls::build::Build;
use crate::hls::build::resource::{divisors, listed};
use crate::hls::build::settings::Strategy;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Dialect, Gather, Matrix, Order, Quirk, Step, Window};
use crate::hls::layer::{InnerType, LayerContext, Operation, Schedule, WordLoop};
use crate::hls::read::project::Fingerprints;
use crate::hls::read::register;
use crate::num::Format;

pub(crate) use model::{FloatConvolution, Variant};

register!(Fingerprints(include_str!("fingerprints.txt")));

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Convolution {
    pub window: Window,
    /// Whether each output reads only its own channel.
    pub depthwise: bool,
    /// Its inputs are the elements of a patch.
    pub matrix: Matrix,
    /// The `n_in` of its `mult_config`, which binary products are counted against.
    pub declared_inputs: usize,
    pub feed: Feed,
}

/// How the patches reach the sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feed {
    /// From an array, in `io_parallel`.
    Array,
    /// From a stream, through a line buffer or in the encoded form. A Dense kernel takes each patch.
    Stream,
    /// The same through a line buffer that synthesis inlines.
    InlinedLineBuffer,
}

fn class(window: Window, depthwise: bool) -> &'static str {
    if depthwise { window.named("DepthwiseConv1D", "DepthwiseConv2D") } else { window.named("Conv1D", "Conv2D") }
}

/// The patches that the sums read, and how many outputs read each.
fn patches(window: Window, depthwise: bool, filters: usize, dialect: Dialect) -> (Gather, usize) {
    if depthwise {
        (window.patches_by_channel(), 1)
    } else if dialect.has(Quirk::Im2colChannelMajor) {
        (window.patches_by_channel(), filters)
    } else {
        (window.patches(), filters)
    }
}

/// hls4ml runs a window of one row as if the image had one axis, and so passes over no row.
fn check_rows_of_a_stream(window: Window, is_pointwise: bool) -> Result<()> {
    if !is_pointwise && window.rows.is_some_and(|rows| rows.size == 1 && rows.stride > 1) {
        return Err(Error::new(
            "in io_stream, a kernel of one row with a stride over rows is not supported: hls4ml ignores that stride",
        ));
    }
    Ok(())
}

impl Convolution {
    fn patches(&self, context: &LayerContext) -> Result<(Gather, usize)> {
        let (n_in, filters) = self.matrix.size();
        // A stream's hardware has one patch, and the engines need room only for the patches.
        let outputs =
            if self.feed == Feed::Array || self.depthwise { context.output.len } else { self.window.positions() };
        context.check_streamable_size(outputs, n_in)?;
        Ok(patches(self.window, self.depthwise, filters, context.dialect))
    }

    /// The steps of a kernel that adds the products of each output by rising `turn`. It gets the output, and the
    /// input's place in that output's patch. The patches and the weights are reordered to suit, so the sums ascend.
    fn steps_in_order(&self, context: &LayerContext, turn: impl Fn(usize, usize) -> usize) -> Result<Vec<Step>> {
        let (n_in, outputs) = self.matrix.size();
        let mut in_order = Vec::from_iter(0..n_in * outputs);
        for (output, weights) in in_order.chunks_mut(n_in).enumerate() {
            weights.sort_by_key(|weight| turn(output, weight % n_in));
        }
        let (patches, outputs_of_a_patch) = self.patches(context)?;
        let matrix = Matrix { weights: self.matrix.weights.reordered(&in_order), ..self.matrix.clone() };
        let [sums, conversion] = matrix.steps(context, outputs_of_a_patch, Order::Ascending, self.declared_inputs)?;
        in_order.truncate(n_in * outputs / outputs_of_a_patch);
        let reordered = Gather::new(patches.len(), move |element| {
            let within_patch = element % in_order.len();
            patches.pick(element - within_patch + in_order[within_patch])
        });
        Ok(vec![Step::Window(reordered), sums, conversion])
    }
}

impl Operation for Convolution {
    fn kind(&self) -> &'static str {
        if self.depthwise {
            self.window.named("depthwise_conv_1d", "depthwise_conv_2d")
        } else {
            self.window.named("conv_1d", "conv_2d")
        }
    }

    fn class(&self) -> &'static str {
        class(self.window, self.depthwise)
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        Some(self.window.output_shape(self.matrix.size().1))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        Some(self.window.input_shape())
    }

    fn steps(&self, context: &LayerContext, build: Build) -> Result<Vec<Step>> {
        let channels = self.window.channels;
        if self.depthwise && build.strategy().is_resource() {
            // It takes the patch pixel by pixel with all channels, and every `reuse`-th value in one cycle.
            return self.steps_in_order(context, |channel, pixel| (pixel * channels + channel) % build.reuse());
        }
        if build.strategy() == Strategy::Latency && context.dialect.has(Quirk::ConvChannelMajor) {
            return self.steps_in_order(context, |_, input| input % channels);
        }
        let (patches, outputs_of_a_patch) = self.patches(context)?;
        let order = build.order(self.matrix.size().0);
        let [sums, conversion] = self.matrix.steps(context, outputs_of_a_patch, order, self.declared_inputs)?;
        Ok(vec![Step::Window(patches), sums, conversion])
    }

    fn float(&self, context: &LayerContext) -> Result<Formula> {
        let (patches, outputs_of_a_patch) = self.patches(context)?;
        float::matrix(Some(&patches), outputs_of_a_patch, &self.matrix, context.input(), context.dialect)
    }

    fn schedule(&self) -> Schedule {
        Schedule::MatrixAtPositions(self.window.positions())
    }

    fn word_loop(&self) -> WordLoop {
        let rows = self.window.rows.map_or(1, |rows| rows.size);
        WordLoop::Convolution {
            inlined_shift: (self.feed == Feed::InlinedLineBuffer).then_some((self.window.channels, rows)),
        }
    }

    /// hls4ml takes a depthwise convolution for a plain one here.
    fn reuse_size(&self) -> Option<(usize, usize)> {
        Some((self.window.area() * self.window.channels, self.matrix.size().1))
    }

    fn matrix(&self) -> Option<&Matrix> {
        Some(&self.matrix)
    }

    fn in_place_of_fused(&self) -> Strategy {
        if self.depthwise { Strategy::Latency } else { Strategy::Resource }
    }

    fn skips_zeros(&self) -> bool {
        self.feed != Feed::Array
    }

    fn check_build(&self, build: Build, dialect: Dialect) -> Result<()> {
        if self.depthwise && build.strategy() == Strategy::ResourceUnrolled {
            return Err(Error::new("ResourceUnrolled is not supported for a depthwise convolution; give it Resource"));
        }
        if build.strategy() != Strategy::Resource || self.feed != Feed::Array {
            return Ok(());
        }
        if self.depthwise {
            return Err(Error::new(
                "hls4ml has no Resource kernel for a depthwise convolution in io_parallel; give it Latency",
            ));
        }
        let (n_in, _) = self.matrix.size();
        let reuse = build.reuse();
        if n_in.is_multiple_of(reuse) || (reuse > n_in && dialect.has(Quirk::ConvThroughDense)) {
            return Ok(());
        }
        Err(Error::new(format_args!(
            "hls4ml's Resource kernel for a convolution in io_parallel is wrong at reuse factor {reuse}; give it one of {}",
            listed(divisors(n_in))
        )))
    }

    fn may_be_renumbered(&self) -> bool {
        true
    }

    fn inner_types(&self) -> Vec<InnerType<'_>> {
        self.matrix.inner_types()
    }

    fn set(&mut self, key: &str, value: &str, _: Format) -> Result<bool> {
        self.matrix.set(key, value)
    }
}
