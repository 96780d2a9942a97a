//! The commands of bitbeat as calls: a typed request goes in, and a typed [`Report`] comes out.
//!
//! The command line, [`Check`](crate::Check) and the Python package are all built on these calls, so each gives the
//! same verdict. A request has a field for each flag of its command, and messages name the fields by their flags.
//!
//! ```
//! use bitbeat::api::{self, CheckRequest, Control, Data, Verdict};
//!
//! let mut request = CheckRequest::new("models/digits_fused");
//! request.run.design.input.push(Data::file("golden/digits/input.npy"));
//! request.expect.push(Data::file("golden/digits/keras.npy"));
//! request.tolerance.min_agreement = Some(0.98);
//! request.claims.max_latency = Some(200);
//!
//! let report = api::check(request, &Control::new())?;
//! assert_eq!(report.verdict(), Verdict::Passed);
//! assert_eq!(report.latency(), Some(197));
//! assert!(report.comparison().is_some_and(|values| values.agreement > Some(0.99)));
//! # Ok::<(), bitbeat::Error>(())
//! ```
//!
//! A design that fails is a report with the verdict [`Verdict::Failed`]. An [`Error`](crate::Error) means that the
//! input cannot be used, that an outside program failed, or that the call was cancelled through its [`Control`].
//!
//! Samples and tensors can stay in memory, on their way in and on their way out:
//!
//! ```
//! use bitbeat::api::{self, Array, Control, RunRequest, Strategy};
//!
//! let mut request = RunRequest::new("models/digits");
//! request.design.replanning.strategy = Some(Strategy::Resource);
//! request.design.input.push(Array::of_rows("images", &[[0.0; 64], [0.5; 64]])?.into());
//! request.keep_outputs = true;
//!
//! let report = api::run(request, &Control::new())?;
//! assert_eq!(report.arrays()[0].shape(), [2, 10]);
//! # Ok::<(), bitbeat::Error>(())
//! ```

mod array_cosim;
pub(crate) mod check;
mod design_files;
mod documents;
mod execute;
pub(crate) mod files;
mod ggml;
mod graph;
mod guard;
mod kind;
mod mlir;
mod network;
mod report;
mod request;
mod sweeping;

pub use design_files::DesignFiles;
pub use execute::{load, load_with_files};
pub use ggml::GgmlReport;
#[doc(hidden)]
pub use ggml::backend;
pub use network::predictor::{InputWatch, PortShape, Predictor};
pub use report::{Report, Verdict};
pub(crate) use request::mistake;
pub use request::{
    AreaClaims, ArrayOptions, CheckRequest, Claims, CosimRequest, DesignOptions, EmitRequest, Engine, GgmlRequest,
    LabelOptions, Language, Npu, PlanRequest, Replanning, Request, RunRequest, SampleOptions, SweepRequest, TextTables,
    ToleranceOptions,
};

pub use crate::aie::device::Release;
pub use crate::control::{Control, Progress};
use crate::error::Result;
pub use crate::hls::build::area::{Area, Resource};
pub use crate::hls::build::settings::Strategy;
pub use crate::hls::changes::NativeCycles;
pub use crate::hls::read::files::WeightFiles;
pub use crate::io::{Array, Data};
pub use crate::num::modes::{CoreRounding, F16Mode, Saturation};
pub use crate::printable::{printable, printable_lines};
pub use crate::report::{LayerReport, NodeReport};
pub use crate::sim::TimingSource;
pub use crate::verify::measures::Measures;
pub use crate::verify::sweep::Point;
pub use crate::verify::{Against, Comparison, Mismatch, TensorComparison};

/// Shows what is built, with its latency and interval.
pub fn plan(request: PlanRequest, control: &Control) -> Result<Report> {
    Request::Plan(request).execute(control)
}

/// Runs samples or tensors through the design.
pub fn run(request: RunRequest, control: &Control) -> Result<Report> {
    Request::Run(request).execute(control)
}

/// Compares the design with expected outputs and with claimed cycles, and looks for the causes of a failure.
pub fn check(request: CheckRequest, control: &Control) -> Result<Report> {
    Request::Check(request).execute(control)
}

/// Writes the design as a Vitis HLS project, as Verilog, or as MLIR-AIE or IRON designs.
pub fn emit(request: EmitRequest, control: &Control) -> Result<Report> {
    Request::Emit(request).execute(control)
}

/// Runs the design's Verilog in Verilator, and compares every bit and cycle with the simulation.
pub fn cosim(request: CosimRequest, control: &Control) -> Result<Report> {
    Request::Cosim(request).execute(control)
}

/// Tries many builds and types, and picks one by constraints.
pub fn sweep(request: SweepRequest, control: &Control) -> Result<Report> {
    Request::Sweep(request).execute(control)
}

/// Runs a GGML program, such as one of llama.cpp, with the simulated NPU as its device.
pub fn ggml(request: &GgmlRequest, control: &Control) -> Result<GgmlReport> {
    control.govern(|| ggml::run(request))
}
