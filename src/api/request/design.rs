//! What every request says of its design.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::flag_values::{capacity, data_file, fifo_depth, kernel_cycles, native_cycles};
use super::ranges::{excludes, finite_from, positive, requires, within};
use crate::aie::array::Mode;
use crate::aie::device::Release;
use crate::choice::Choice;
use crate::error::Result;
use crate::hls::build::area::Resource;
use crate::hls::build::settings::{Strategy, parse_reuse};
use crate::hls::changes::{Changes, NativeCycles};
use crate::hls::load::Location;
use crate::hls::read::files::WeightFiles;
use crate::io::{Data, TableOptions};
use crate::num::modes::{CoreRounding, F16Mode, Saturation};

/// The request of [`plan`](crate::api::plan).
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct PlanRequest {
    /// The design.
    #[command(flatten)]
    pub design: DesignOptions,
    /// Write a copy of a project's top file, with the suggested depths in its STREAM pragmas
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub save_depths: Option<PathBuf>,
}

impl PlanRequest {
    /// A plan of the design at `path`, with no flags.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { design: DesignOptions::new(path), save_depths: None }
    }
}

/// Where a design is, how it is to be built, and what it is given.
#[derive(Args, Clone, Debug, Default)]
#[non_exhaustive]
pub struct DesignOptions {
    /// An hls4ml project folder; a model (.keras, .h5, .json, .onnx); an hls4ml configuration that
    /// names its model; a GGML graph (.json); or an MLIR-AIE design (.mlir)
    #[arg(value_name = "DESIGN")]
    pub path: PathBuf,
    /// The hls4ml configuration of a model, as YAML or JSON, whole or only its HLSConfig part
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The weights of a Keras model that is JSON
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// Where a project's two copies of its weights differ: txt takes those of the C simulation, h those of synthesis
    #[arg(long, value_name = "txt|h", value_parser = WeightFiles::parse)]
    pub weights_from: Option<WeightFiles>,
    /// Compile and run the project's own C++ for each layer that bitbeat does not recognise. This runs the project's code
    #[arg(long)]
    pub native: bool,
    /// The cycles of such a layer, where no synthesis report has them; may be repeated
    #[arg(long, value_name = "NAME=LATENCY[,INTERVAL]", value_parser = native_cycles)]
    pub native_cycles: Vec<NativeCycles>,
    /// For a network, samples: .npy, .npz (FILE.npz:NAME picks an array) or a text table, as one file
    /// or one for each input; by default its test-bench data, else seeded stimulus. For a graph, a
    /// GGUF file; may be repeated. For MLIR, that or an .npy file for each buffer that is read
    #[arg(long, value_name = "FILE", value_parser = data_file(), value_hint = ValueHint::FilePath)]
    pub input: Vec<Data>,
    /// The depth of a layer's stream, or of an objectFIFO as NAME or NAME@TILE; may be repeated
    #[arg(long, value_name = "NAME=N", value_parser = fifo_depth)]
    pub fifo_depth: Vec<(String, usize)>,
    /// How much the part has of dsp, lut, ff, bram or uram, in place of what bitbeat knows; may be repeated
    #[arg(long, value_name = "RESOURCE=N", value_parser = capacity)]
    pub capacity: Vec<(Resource, u64)>,
    /// Also write the report as one page that works offline
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Record all that [`Report::to_html`](crate::api::Report::to_html) can show, such as the timeline.
    #[arg(skip)]
    pub for_page: bool,
    /// Changes to how a network is built.
    #[command(flatten)]
    pub replanning: Replanning,
    /// Settings of a graph or of an MLIR design.
    #[command(flatten)]
    pub array: ArrayOptions,
    /// How to read samples that are text.
    #[command(flatten)]
    pub tables: TextTables,
}

/// Changes to how a network is built.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Re-planning a network")]
#[non_exhaustive]
pub struct Replanning {
    /// Build every Dense layer with this strategy: latency, resource, resource_unrolled or fused
    #[arg(long, value_parser = Strategy::parse)]
    pub strategy: Option<Strategy>,
    /// Give every Dense layer this reuse factor
    #[arg(long, value_name = "N", value_parser = parse_reuse)]
    pub reuse: Option<usize>,
    /// Give every Dense layer this reuse factor, read as an interval
    #[arg(long, value_name = "N", value_parser = parse_reuse)]
    pub interval: Option<usize>,
    /// Change one setting, such as LayerName.fc1.ReuseFactor=4, or give an MLIR design a run-time value; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Estimate the cycles even if the project has a synthesis report
    #[arg(long)]
    pub no_report: bool,
}

/// Settings of a design for the AIE array.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "The AIE array")]
#[non_exhaustive]
pub struct ArrayOptions {
    /// The cycles of one call of a kernel, by its name or that of its node or operator; may be repeated
    #[arg(long, value_name = "NAME=N", value_parser = kernel_cycles)]
    pub kernel_cycles: Vec<(String, u64)>,
    /// A C++ file with kernels of an MLIR design or of a graph's CUSTOM nodes, which is compiled for the host and run; may be repeated
    #[arg(long, value_name = "FILE.cc")]
    pub kernel: Vec<PathBuf>,
    /// A macro for each --kernel, as the compiler's -D takes it; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "kernel")]
    pub define: Vec<String>,
    /// A kernel of an MLIR design that is not mlir-aie's kernel of that name; may be repeated
    #[arg(long, value_name = "NAME")]
    pub opaque: Vec<String>,
    /// How the cores round: even (the default for a graph), floor (the hardware's default) or another mode
    #[arg(long, value_name = "MODE", value_parser = CoreRounding::parse)]
    pub rounding: Option<CoreRounding>,
    /// How the cores narrow integers: none (the default), saturate or symmetric
    #[arg(long, value_name = "MODE", value_parser = Saturation::parse)]
    pub saturation: Option<Saturation>,
    /// How a graph computes f16: exact (the default), as GGML does, or bf16, as ggml-hsa does
    #[arg(long, value_name = "MODE", value_parser = F16Mode::parse)]
    pub f16: Option<F16Mode>,
    /// Multiply matrices of bf16 and f16 through BFP16, which is faster and less precise (npu2 only)
    #[arg(long)]
    pub bfp16: bool,
    /// Give each node designs of its own, as ggml-hsa does, and fuse no elementwise node into the one before it
    #[arg(long)]
    pub no_fusion: bool,
    /// The clock for figures of time (default: 1024 for npu1, 1800 for npu2)
    #[arg(long, value_name = "F")]
    pub clock_mhz: Option<f64>,
    /// The version of mlir-aie to write for, or whose limits to check: 1.3.1 or 1.4.3 (default: 1.4.3 to write; 1.3.1 to check, unless the syntax is newer)
    #[arg(long, value_name = "VERSION", value_parser = Release::parse)]
    pub mlir_aie: Option<Release>,
    /// The `aie.device` to read, where a file has several, and its runtime sequence, where it has several
    #[arg(long, value_name = "NAME[:SEQUENCE]")]
    pub device: Option<String>,
    /// The steps that a core may take while no word moves to or from the host (default: 200000000)
    #[arg(long, value_name = "N")]
    pub max_steps: Option<u64>,
    /// Lower a graph onto at most N columns
    #[arg(long, value_name = "N")]
    pub columns: Option<usize>,
    /// Let a graph's tiles take at most N KiB of a core's memory
    #[arg(long, value_name = "N")]
    pub tile_kib: Option<usize>,
    /// The buffers of each tensor that streams through a graph's cores (default: 2)
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,
}

/// What a text table cannot say of itself.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[command(next_help_heading = "Text tables")]
#[non_exhaustive]
pub struct TextTables {
    /// Skip the first N lines of --input
    #[arg(long, value_name = "N")]
    pub skip_rows: Option<usize>,
    /// Skip the first N lines of --expect
    #[arg(long, value_name = "N")]
    pub skip_expected_rows: Option<usize>,
    /// Where rows have one value too many, the first is an index
    #[arg(long)]
    pub index_column: bool,
    /// A comma between digits is a decimal mark
    #[arg(long)]
    pub decimal_comma: bool,
}

impl TextTables {
    pub(crate) fn of_input(&self) -> TableOptions {
        TableOptions { skip_rows: self.skip_rows, index_column: self.index_column, decimal_comma: self.decimal_comma }
    }

    pub(crate) fn of_expected(&self) -> TableOptions {
        TableOptions { skip_rows: self.skip_expected_rows, ..self.of_input() }
    }
}

impl ArrayOptions {
    pub(crate) fn mode(&self, computes: bool, records: bool) -> Mode {
        Mode { computes, records, most_steps: self.max_steps.unwrap_or(Mode::RUN.most_steps), ..Mode::RUN }
    }
}

impl DesignOptions {
    /// The design at `path`, as it is.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    pub(crate) fn location(&self) -> Location<'_> {
        Location {
            design: &self.path,
            configuration: self.config.as_deref(),
            weights: self.weights.as_deref(),
            weights_from: self.weights_from,
            is_native: self.native,
            assignments: &self.replanning.set,
        }
    }

    pub(crate) fn changes(&self) -> Changes {
        let Replanning { strategy, reuse, interval, ref set, no_report } = self.replanning;
        Changes {
            strategy,
            reuse: reuse.map(|reuse| (reuse, false)).or(interval.map(|interval| (interval, true))),
            assignments: set.clone(),
            ignores_report: no_report,
            fifo_depths: self.fifo_depth.clone(),
            native_cycles: self.native_cycles.clone(),
        }
    }

    pub(crate) fn wants_page(&self) -> bool {
        self.for_page || self.html.is_some()
    }

    pub(super) fn validate(&self) -> Result<()> {
        let Self { replanning, array, .. } = self;
        excludes(("--interval", replanning.interval.is_some()), &[("--reuse", replanning.reuse.is_some())])?;
        within("--reuse", replanning.reuse, 1..=u32::MAX as usize)?;
        within("--interval", replanning.interval, 1..=u32::MAX as usize)?;
        for (name, depth) in &self.fifo_depth {
            within(&format!("--fifo-depth of `{name}`"), Some(*depth), 1..=1 << 20)?;
        }
        requires(("--native-cycles", !self.native_cycles.is_empty()), ("--native", self.native))?;
        for NativeCycles { layer, latency, interval } in &self.native_cycles {
            within(&format!("the latency of `{layer}`"), Some(*latency), 0..=1 << 30)?;
            within(&format!("the interval of `{layer}`"), *interval, 1..=1 << 30)?;
        }
        for (name, cycles) in &array.kernel_cycles {
            within(&format!("--kernel-cycles of `{name}`"), Some(*cycles), 0..=u32::MAX.into())?;
        }
        finite_from("--clock-mhz", array.clock_mhz, 1.0)?;
        positive("--max-steps", array.max_steps)?;
        within("--columns", array.columns, 1..=8)?;
        within("--tile-kib", array.tile_kib, 3..=64)?;
        within("--depth", array.depth, 1..=5)
    }
}
