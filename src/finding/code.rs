//! What a finding is about.

use serde::Serialize;

/// What a [`Finding`](super::Finding) is about. In JSON it is the name in snake case, such as `not_finite`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    // The call
    /// The input or the call cannot be used.
    BadInput,
    /// An outside program is missing or failed.
    Tool,
    /// A sweep was stopped early.
    Interrupted,

    // Verdicts
    /// Values differ from the expected ones, or are past `atol` and `rtol`.
    Mismatch,
    /// The NMSE is above its limit.
    Nmse,
    /// Too few samples have the expected top class.
    Agreement,
    /// The design takes more of a resource than its part has, or than was claimed.
    Area,
    /// The accuracy, the AUC or the efficiency on the labels is too low.
    Measure,
    /// A value is infinite or NaN where the expected one is finite.
    NotFinite,
    /// An output ignores the input.
    Constant,
    /// The latency is above the claimed one.
    Latency,
    /// The interval is above the claimed one; or a remark on `ReuseFactorAsInterval`.
    Interval,
    /// No point of a sweep meets the constraints.
    Constraint,
    /// Processes wait for each other.
    Deadlock,

    // Co-simulation
    /// The Verilog acts on another cycle than the simulation.
    CycleMismatch,
    /// The Verilog stops.
    Hang,
    /// A vendor's Verilog has wrong bits only when it stalls.
    Stall,
    /// How far the cycles are an estimate.
    Estimate,

    // Causes of wrong values
    /// A type wraps or saturates.
    Overflow,
    /// A type has too few fraction bits, or a rounding mode changes values.
    Rounding,
    /// A lookup table is too coarse or saturated.
    Table,
    /// The order of adding matters.
    Accumulator,
    /// A layer is not that of the model, even in float64.
    Misconverted,
    /// f16 passes through bf16.
    F16,
    /// A result is outside the range of f16.
    F16Range,
    /// Block quantisation causes an error.
    Quantisation,
    /// A result in bf16 or f16 causes an error.
    NarrowFloat,
    /// An operator enlarges the error of its sources.
    Magnified,
    /// The named causes explain most of the error.
    Explained,
    /// Most of the error is unexplained.
    NoCause,
    /// Causes could not be sought.
    NoDiagnosis,
    /// The diagnosis is against floating point, since the check is against labels.
    Labels,
    /// Other depths have been tried.
    FifoDepth,

    // Reading and planning a network
    /// Layers run as a fused chain.
    Chain,
    /// A fused layer has fewer multipliers than its reuse factor allows.
    Lowered,
    /// A layer asks for Fused, and is built otherwise.
    NotFused,
    /// A reuse factor is built as another.
    ReuseFactor,
    /// A parallelization factor is built as another.
    Parallelization,
    /// The pipeline style is not the one that was asked for.
    PipelineStyle,
    /// A default stands in for what was not given.
    Defaults,
    /// A key or a name of the configuration has no effect.
    Configuration,
    /// A layer's own setting hides a wider one.
    HiddenSetting,
    /// A flag changes nothing.
    NoEffect,
    /// hls4ml merges two layers.
    Merged,
    /// hls4ml builds something other than the model.
    Conversion,
    /// The model in a project's folder cannot be used.
    Model,
    /// The figures are borrowed from Vitis.
    Backend,
    /// The project has an accelerator's wrapper.
    Wrapper,
    /// The firmware is not what the configuration gives.
    Edited,
    /// Files of weights are missing.
    Weights,
    /// The project has no headers, and its bits depend on its release.
    Headers,
    /// A layer runs from the project's own C++.
    Native,
    /// The installed hls4ml has converted the model.
    Converted,
    /// Only synthesis would heed a pragma.
    Pragma,
    /// A clock, an uncertainty or a part is missing or in doubt.
    Clock,
    /// A synthesis report is not used.
    Report,
    /// Values may have been rounded to a float.
    Precision,

    // Data
    /// The samples are not the user's own, or not all of them.
    Stimulus,
    /// A row of a table is taken for names or for a title.
    TableHeader,
    /// A table has rows of empty cells.
    TableGap,
    /// A buffer's type rounds the input.
    Rounded,

    // Graphs
    /// A source is copied first, since the result overlaps it.
    Overlap,
    /// A result shares words with other bytes.
    Merge,
    /// Several inputs share an object.
    Packed,
    /// GGML would abort on these strides.
    NeedsCont,
    /// A node has the name of an input.
    HiddenTensor,
    /// ggml-hsa would not find a design, or would use it otherwise.
    GgmlHsa,

    // Designs on the array
    /// AMD's tools would refuse the design.
    DeviceLimit,
    /// bitbeat has chosen the places of open tiles.
    Placement,
    /// The host moves a part of an object.
    PartialObject,
    /// Data stays in the array for the next run.
    Leftover,
    /// A shim's channel gets a fifth task.
    QueueOverflow,
    /// A descriptor is written while it is needed.
    DescriptorReuse,
    /// An access lies past a buffer.
    Bounds,
    /// A kernel loads or stores a vector at an address that the core would round down.
    Alignment,
    /// A kernel crashes on the host.
    Crash,
    /// A kernel's results depend on how a node's tensors are cut into calls.
    Tiling,
    /// A DMA pattern has the wrong length.
    Pattern,
    /// An object is used or released without being held.
    NotHeld,
    /// A lock is counted past what it can hold.
    Lock,
    /// No flow takes a packet.
    Route,
    /// The design sets up tracing, and no trace is written.
    Trace,
    /// A loop does not end.
    NoProgress,
    /// Values are not known, or a branch depends on such values.
    Unknown,
    /// A read and a write of the same words may come in either order.
    Race,
    /// The sequence ends before a transfer does.
    Unawaited,
    /// A task runs only some of its iterations.
    Iterations,
    /// A kernel is not known, and has no cost.
    Opaque,
    /// Another build of a known kernel would give other values.
    Assumed,
    /// A release of mlir-aie lowers the design wrongly.
    Lowering,
    /// A buffer of the host is taken to be longer than its type.
    HostBuffer,
    /// The design would hang or give other values when it is run again.
    SecondRun,
    /// A run takes longer than the driver allows.
    Timeout,
    /// The host starts no transfer.
    NoSequence,
}
