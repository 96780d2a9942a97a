//! Where the headers of other revisions of hls4ml compute otherwise than those of 1.3.
//! Each layer's `fingerprints.txt` says which revision has what.

use crate::choice::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    /// A binary or ternary product negates within the type of its operand.
    NegationInOperandType,
    /// A power-of-two weight shifts within the type that the product returns.
    ShiftInResultType,
    /// It shifts within the type of the data.
    ShiftInDataType,
    /// It shifts within a type that is one bit short for the lowest exponent.
    ShiftInWideType,
    /// A count of binary agreements has half the inputs taken off, rounded down, and is then doubled.
    XnorHalvedCount,
    /// The `kernel` aliases of a configuration are not read.
    KernelByStrategy,
    /// Batch normalisation converts its product before it adds the bias.
    ProductInResultType,
    /// A value at a binary threshold gives 0.
    ThresholdStrict,
    HardSigmoidInDataType,
    ParameterInDataType,
    ParameterInResultType,
    SeluScaleInResultType,
    /// Zero gives -1, also in a binary type.
    BinaryTanhStrict,
    /// A convolution adds channel by channel.
    ConvChannelMajor,
    /// It multiplies, whatever its `product` is.
    ConvPlainProduct,
    /// Under Resource it calls a whole Dense kernel, so any reuse factor works.
    ConvThroughDense,
    /// Its patches and its weights lie channel by channel.
    Im2colChannelMajor,
    /// A pointwise convolution cuts its input into as many slices as its reuse factor.
    PointwiseSplitByReuse,
    /// It writes the results of its 47th slice over those of the 46th.
    PointwiseMisplacesSlices,
    /// It runs the Latency kernel, whatever its strategy is.
    ConvAlwaysLatency,
    /// Under Latency, its `implementation` chooses between the general kernel and the pointwise one.
    PointwiseByImplementation,
    /// Pooling has no accumulator.
    PoolInDataType,
    /// An average then sums in a wider type for every type of data, and not only for the plainest signed ones.
    PoolWidensEverySum,
    /// The same, except for a type with saturation bits.
    PoolWidensWithoutSaturationBits,
    /// An average over the whole window is then scaled by a whole number, to leave out the padding.
    PoolRescaleInteger,
    /// The same, by a number of the data's type.
    PoolRescaleFixed,
    PoolIgnoresCountPad,
    /// The window is filled as if it were as large as the stride.
    PoolWindowIsStride,
    /// Padding before the data shifts nothing.
    PoolPadNotSubtracted,
    /// It takes the stride for the size of the window when it counts.
    PoolCountByStride,
    /// With padding, it also takes the window that hangs over the end.
    PoolOverrunsPadding,
    /// It knows nothing of channels.
    PoolFlat,
    /// The average of two values is half their product.
    AverageOfProduct,
    /// It divides by 2 in the result's type, and so truncates toward zero.
    AverageDivides,
    ConcatAxisFromZero,
    /// It copies as many channels of the second input as the first has.
    ConcatFirstDepth,
    /// A concatenation keeps only one word of each stream.
    ConcatOneWord,
    /// It overwrites some of its own results.
    ConcatStrayWrite,
    /// A streaming convolution or pooling has only the encoded form.
    AlwaysEncoded,
    /// The encoded form scales its indices by the rule for a kernel that is no smaller than its stride.
    ScalesEveryIndex,
    /// Upsampling a stream repeats each pixel on the spot, also for the rows below it.
    ResizeRepeatsPixels,
    /// A broadcast repeats each word `n_dupl` times.
    BroadcastRepeatsWords,
    /// An EinsumDense under distributed arithmetic adds its biases in the type of its result.
    SumsInResultType,
    /// A recurrent cell keeps its gates in the type of its result.
    GatesInResultType,
}

impl Choice for Quirk {
    const KIND: &str = "behaviour";
    const ALL: &[(&str, Self)] = &[
        ("negation-in-operand-type", Self::NegationInOperandType),
        ("shift-in-result-type", Self::ShiftInResultType),
        ("shift-in-data-type", Self::ShiftInDataType),
        ("shift-in-wide-type", Self::ShiftInWideType),
        ("xnor-halved-count", Self::XnorHalvedCount),
        ("kernel-by-strategy", Self::KernelByStrategy),
        ("product-in-result-type", Self::ProductInResultType),
        ("threshold-strict", Self::ThresholdStrict),
        ("hard-sigmoid-in-data-type", Self::HardSigmoidInDataType),
        ("parameter-in-data-type", Self::ParameterInDataType),
        ("parameter-in-result-type", Self::ParameterInResultType),
        ("selu-scale-in-result-type", Self::SeluScaleInResultType),
        ("binary-tanh-strict", Self::BinaryTanhStrict),
        ("conv-channel-major", Self::ConvChannelMajor),
        ("conv-plain-product", Self::ConvPlainProduct),
        ("conv-through-dense", Self::ConvThroughDense),
        ("im2col-channel-major", Self::Im2colChannelMajor),
        ("pointwise-split-by-reuse", Self::PointwiseSplitByReuse),
        ("pointwise-misplaces-slices", Self::PointwiseMisplacesSlices),
        ("conv-always-latency", Self::ConvAlwaysLatency),
        ("pointwise-by-implementation", Self::PointwiseByImplementation),
        ("pool-in-data-type", Self::PoolInDataType),
        ("pool-widens-every-sum", Self::PoolWidensEverySum),
        ("pool-widens-without-saturation-bits", Self::PoolWidensWithoutSaturationBits),
        ("pool-overruns-padding", Self::PoolOverrunsPadding),
        ("pool-rescale-integer", Self::PoolRescaleInteger),
        ("pool-rescale-fixed", Self::PoolRescaleFixed),
        ("pool-ignores-count-pad", Self::PoolIgnoresCountPad),
        ("pool-window-is-stride", Self::PoolWindowIsStride),
        ("pool-pad-not-subtracted", Self::PoolPadNotSubtracted),
        ("pool-count-by-stride", Self::PoolCountByStride),
        ("pool-flat", Self::PoolFlat),
        ("average-of-product", Self::AverageOfProduct),
        ("average-divides", Self::AverageDivides),
        ("concat-axis-from-zero", Self::ConcatAxisFromZero),
        ("concat-first-depth", Self::ConcatFirstDepth),
        ("concat-one-word", Self::ConcatOneWord),
        ("concat-stray-write", Self::ConcatStrayWrite),
        ("always-encoded", Self::AlwaysEncoded),
        ("scales-every-index", Self::ScalesEveryIndex),
        ("resize-repeats-pixels", Self::ResizeRepeatsPixels),
        ("broadcast-repeats-words", Self::BroadcastRepeatsWords),
        ("sums-in-result-type", Self::SumsInResultType),
        ("gates-in-result-type", Self::GatesInResultType),
    ];
}

/// The quirks of one layer. There are none from hls4ml 1.2 on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dialect(u64);

impl Dialect {
    pub fn has(self, quirk: Quirk) -> bool {
        self.0 >> quirk as u8 & 1 == 1
    }

    /// The quirks of both.
    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Quirk> for Dialect {
    fn from_iter<I: IntoIterator<Item = Quirk>>(quirks: I) -> Self {
        Self(quirks.into_iter().fold(0, |bits, quirk| bits | 1 << quirk as u8))
    }
}
