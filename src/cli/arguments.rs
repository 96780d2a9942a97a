//! The command line. Its flags are a promise: add to them, and change none.

use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use super::flag_values::{clock, fifo_depth, kernel_cycles, limit, share, window};
use crate::aie::array::Mode;
use crate::aie::device::Release;
use crate::choice::Choice;
use crate::cosim::USUAL_SECONDS;
use crate::error::Error;
use crate::finding::{Code, Finding};
use crate::hls::changes::Changes;
use crate::hls::load::Location;
use crate::hls::model::WeightFiles;
use crate::hls::plan::settings::{Strategy, parse_reuse};
use crate::io::{Encoding, TableOptions};
use crate::num::modes::{CoreRounding, F16Mode, Saturation};
use crate::verify::{Tolerance, judge_claim};

const EXIT_STATUS: &str = "Exit status: 0 all holds; 1 the design fails; 2 the input or the call cannot be used; 3 an outside program is missing or failed.";

/// Tells which bits an hls4ml design, a GGML graph or an MLIR-AIE design puts out, and on which cycle.
#[derive(Parser)]
#[command(name = "bitbeat", version, after_help = EXIT_STATUS)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub verb: Verb,
    /// Print one JSON object in place of text
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub(super) enum Verb {
    #[command(flatten)]
    OnDesign(Box<Command>),
    /// Write small designs to start from
    Example {
        #[arg(default_value = "bitbeat-example")]
        folder: PathBuf,
    },
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Show what is built, with its latency and interval
    Plan(DesignArguments),
    /// Run samples through the design
    Run(RunArguments),
    /// Compare the design with expected outputs and with claimed cycles
    #[command(after_help = EXIT_STATUS)]
    Check(CheckArguments),
    /// Write the design as a Vitis HLS project, as Verilog, or as MLIR-AIE or IRON designs
    Emit(EmitArguments),
    /// Run the design's Verilog in Verilator, and compare every bit and cycle with the simulation
    #[command(after_help = EXIT_STATUS)]
    Cosim(CosimArguments),
    /// Try many builds and types, show the best, and pick one by constraints
    #[command(after_help = EXIT_STATUS)]
    Sweep(SweepArguments),
}

#[derive(Args)]
pub(super) struct DesignArguments {
    /// An hls4ml project folder; a model (.keras, .h5, .json, .onnx); an hls4ml configuration that
    /// names its model; a GGML graph (.json); or an MLIR-AIE design (.mlir)
    pub design: PathBuf,
    /// The hls4ml configuration of a model, as YAML or JSON, whole or only its HLSConfig part
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The weights of a Keras model that is JSON
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
    /// Where a project's two copies of its weights differ: txt takes those of the C simulation, h those of synthesis
    #[arg(long, value_name = "txt|h", value_parser = WeightFiles::parse)]
    pub weights_from: Option<WeightFiles>,
    /// For a network, samples: .npy, .npz (FILE.npz:NAME picks an array) or a text table, as one file
    /// or one for each input; by default its test-bench data, else seeded stimulus. For a graph, a
    /// GGUF file; may be repeated. For MLIR, that or an .npy file for each buffer that is read
    #[arg(long, value_name = "FILE")]
    pub input: Vec<PathBuf>,
    /// Build every Dense layer with this strategy: latency, resource or fused
    #[arg(long, value_parser = Strategy::parse, help_heading = "Re-planning a network")]
    pub strategy: Option<Strategy>,
    /// Give every Dense layer this reuse factor
    #[arg(long, value_name = "N", value_parser = parse_reuse, help_heading = "Re-planning a network")]
    pub reuse: Option<usize>,
    /// Give every Dense layer this reuse factor, read as an interval
    #[arg(long, value_name = "N", value_parser = parse_reuse, conflicts_with = "reuse", help_heading = "Re-planning a network")]
    pub interval: Option<usize>,
    /// Change one setting, such as LayerName.fc1.ReuseFactor=4, or give an MLIR design a run-time value; may be repeated
    #[arg(long, value_name = "KEY=VALUE", help_heading = "Re-planning a network")]
    pub set: Vec<String>,
    /// Estimate the cycles even if the project has a synthesis report
    #[arg(long, help_heading = "Re-planning a network")]
    pub no_report: bool,
    /// The cycles of one call of a kernel, by its name or that of its node or operator; may be repeated
    #[arg(long, value_name = "NAME=N", value_parser = kernel_cycles, help_heading = "The AIE array")]
    pub kernel_cycles: Vec<(String, u64)>,
    /// A kernel of an MLIR design that is not mlir-aie's kernel of that name; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "The AIE array")]
    pub opaque: Vec<String>,
    /// How the cores round: even, floor (the hardware's default) or another mode [default: even for a graph]
    #[arg(long, value_name = "MODE", value_parser = CoreRounding::parse, help_heading = "The AIE array")]
    pub rounding: Option<CoreRounding>,
    /// How the cores narrow integers: none (the default), saturate or symmetric
    #[arg(long, value_name = "MODE", value_parser = Saturation::parse, help_heading = "The AIE array")]
    pub saturation: Option<Saturation>,
    /// How a graph computes f16: exact (the default), as GGML does, or bf16, as ggml-hsa does
    #[arg(long, value_name = "MODE", value_parser = F16Mode::parse, help_heading = "The AIE array")]
    pub f16: Option<F16Mode>,
    /// The clock for figures in microseconds [default: 1037 for npu1, 1800 for npu2]
    #[arg(long, value_name = "F", value_parser = clock, help_heading = "The AIE array")]
    pub clock_mhz: Option<f64>,
    /// The version of mlir-aie to write for, or whose limits to check: 1.3.1 or 1.4.3 [default: 1.3.1, unless the syntax is newer]
    #[arg(long, value_name = "VERSION", value_parser = Release::parse, help_heading = "The AIE array")]
    pub mlir_aie: Option<Release>,
    /// The `aie.device` to read, where a file has several
    #[arg(long, value_name = "NAME", help_heading = "The AIE array")]
    pub device: Option<String>,
    /// The steps that a core may take while no word moves to or from the host [default: 200000000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help_heading = "The AIE array")]
    pub max_steps: Option<u64>,
    /// Lower a graph onto at most N columns
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=8), help_heading = "The AIE array")]
    pub columns: Option<u8>,
    /// Let a graph's tiles take at most N KiB of a core's memory
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=64), help_heading = "The AIE array")]
    pub tile_kib: Option<u8>,
    /// The buffers of each tensor that streams through a graph's cores [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=5), help_heading = "The AIE array")]
    pub depth: Option<u8>,
    /// The depth of a layer's stream, or of an objectFIFO as NAME or NAME@TILE; may be repeated
    #[arg(long, value_name = "NAME=N", value_parser = fifo_depth)]
    pub fifo_depth: Vec<(String, usize)>,
    /// Also write the report as one page that works offline
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub tables: TableArguments,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct TableArguments {
    /// The first N lines of --input are no samples
    #[arg(long, value_name = "N", help_heading = "Text tables")]
    skip_rows: Option<usize>,
    /// The same for --expect
    #[arg(long, value_name = "N", help_heading = "Text tables")]
    skip_expected_rows: Option<usize>,
    /// Where rows have one value too many, the first is an index
    #[arg(long, help_heading = "Text tables")]
    index_column: bool,
    /// A comma between digits is a decimal mark
    #[arg(long, help_heading = "Text tables")]
    decimal_comma: bool,
}

impl TableArguments {
    pub fn of_input(&self) -> TableOptions {
        TableOptions { skip_rows: self.skip_rows, index_column: self.index_column, decimal_comma: self.decimal_comma }
    }

    pub fn of_expected(&self) -> TableOptions {
        TableOptions { skip_rows: self.skip_expected_rows, ..self.of_input() }
    }
}

impl DesignArguments {
    pub fn location(&self) -> Location<'_> {
        Location {
            design: &self.design,
            configuration: self.config.as_deref(),
            weights: self.weights.as_deref(),
            weights_from: self.weights_from,
        }
    }

    pub fn mode(&self, computes: bool, records: bool) -> Mode {
        Mode { computes, records, most_steps: self.max_steps.unwrap_or(Mode::RUN.most_steps) }
    }

    pub fn changes(&self) -> Changes {
        let reuse = self.reuse.map(|reuse| (reuse, false)).or(self.interval.map(|interval| (interval, true)));
        Changes {
            strategy: self.strategy,
            reuse,
            assignments: self.set.clone(),
            ignores_report: self.no_report,
            fifo_depths: self.fifo_depth.clone(),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum EngineName {
    /// SIMD over blocks of samples
    Fast,
    /// Every value through the channels
    Cycle,
}

#[derive(Args)]
pub(super) struct SampleArguments {
    /// Read and write the fixed-point integers in place of real values
    #[arg(long)]
    pub raw: bool,
    /// Use this many samples of seeded stimulus [default: 1000, and 32 for `emit`]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), conflicts_with = "input")]
    pub samples: Option<u64>,
    /// The seed of the stimulus [default: 0]
    #[arg(long, value_name = "N", conflicts_with = "input")]
    pub seed: Option<u64>,
}

impl SampleArguments {
    pub fn encoding(&self) -> Encoding {
        if self.raw { Encoding::Raw } else { Encoding::Reals }
    }
}

#[derive(Args)]
pub(super) struct Claims {
    /// The most cycles of latency
    #[arg(long, value_name = "N")]
    pub max_latency: Option<u64>,
    /// The most cycles between outputs
    #[arg(long, value_name = "N")]
    pub max_interval: Option<u64>,
}

impl Claims {
    pub fn are_made(&self) -> bool {
        self.max_latency.is_some() || self.max_interval.is_some()
    }

    pub fn judge(&self, design: &str, latency: u64, interval: u64) -> impl Iterator<Item = Finding> {
        [
            judge_claim(Code::Latency, design, latency, self.max_latency),
            judge_claim(Code::Interval, design, interval, self.max_interval),
        ]
        .into_iter()
        .flatten()
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Language {
    /// A Vitis HLS project, with a test bench of the samples
    Hls,
    /// Verilog: of a network, or of the data movement on the array
    Rtl,
    /// For each node of a graph: an MLIR-AIE design, its kernel and a build script
    Mlir,
    /// The same, with the design in IRON's Python
    Iron,
}

#[derive(Args)]
pub(super) struct EmitArguments {
    /// What to write
    #[arg(long, value_enum)]
    pub to: Language,
    /// The folder. Files in it that bitbeat did not write are never replaced
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub samples: SampleArguments,
    #[command(flatten)]
    pub design: DesignArguments,
}

#[derive(Args)]
pub(super) struct CosimArguments {
    /// Run this Verilog, from `emit` or from Vitis or Vivado HLS, in place of freshly emitted RTL
    #[arg(long, value_name = "DIR")]
    pub rtl: Option<PathBuf>,
    /// Run the C simulation of the emitted HLS project in place of Verilog; it has bits but no cycles
    #[arg(long, conflicts_with_all = ["rtl", "input_gaps", "input_interval", "back_pressure", "stall_seed", "max_cycles", "max_latency", "max_interval", "vcd"])]
    pub csim: bool,
    /// The folder of ap_fixed.h [default: the project's, else that of an installed hls4ml]
    #[arg(long, value_name = "DIR", requires = "csim")]
    pub ap_types: Option<PathBuf>,
    /// Offer each input up to N cycles late
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub input_gaps: u32,
    /// Offer an input at most every N cycles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub input_interval: u32,
    /// Keep each output waiting for up to N cycles
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub back_pressure: u32,
    /// The seed of the gaps and the back-pressure
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub stall_seed: u64,
    /// End the run at this cycle [default: long after the last output]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub max_cycles: Option<u64>,
    /// Stop Verilator, a compiler or a built model that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value_t = USUAL_SECONDS, value_parser = value_parser!(u32).range(1..))]
    pub timeout: u32,
    /// Write both sides as a waveform: FST if the name ends in .fst, else VCD
    #[arg(long, value_name = "FILE")]
    pub vcd: Option<PathBuf>,
    /// The samples in the waveform, as for `run` [default: 16, around the first difference]
    #[arg(long, value_name = "N|A..B", value_parser = window, requires = "vcd")]
    pub window: Option<Range<u64>>,
    #[command(flatten)]
    pub claims: Claims,
    #[command(flatten)]
    pub samples: SampleArguments,
    #[command(flatten)]
    pub design: DesignArguments,
}

#[derive(Args)]
pub(super) struct RunArguments {
    /// Write the outputs: .npy, .npz, .csv, or text with spaces; for a graph, GGUF; for MLIR, any of these
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write each layer's outputs to an .npz archive
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write a waveform: FST if the name ends in .fst, else VCD
    #[arg(long, value_name = "FILE")]
    pub vcd: Option<PathBuf>,
    /// The samples in the waveform: the first N, or A..B from A up to but not including B [default: 16]
    #[arg(long, value_name = "N|A..B", value_parser = window,  requires = "vcd")]
    pub window: Option<Range<u64>>,
    /// How to compute; both give the same bits and cycles
    #[arg(long, value_enum, default_value = "fast")]
    pub engine: EngineName,
    /// Threads of the fast engine [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub samples: SampleArguments,
    #[command(flatten)]
    pub design: DesignArguments,
}

#[derive(Args)]
pub(super) struct CheckArguments {
    /// The expected outputs, as one file or one for each output, or the label of each sample; with no tolerance,
    /// every bit of a fixed-point design must be equal. Without it, a design is held to its floating-point self
    #[arg(long, value_name = "FILE", requires = "input")]
    pub expect: Vec<PathBuf>,
    /// Compare only this output, and not all; may be repeated
    #[arg(long, value_name = "OUTPUT")]
    pub compare: Vec<String>,
    #[command(flatten)]
    pub tolerance: ToleranceArguments,
    /// Only compare, and do not look for causes
    #[arg(long)]
    pub no_diagnosis: bool,
    /// Write the verdict as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    #[command(flatten)]
    pub claims: Claims,
    #[command(flatten)]
    pub run: RunArguments,
}

impl CheckArguments {
    /// Refuses a check with nothing to compare, and a tolerance with nothing to apply it to.
    pub fn require_a_claim(&self, has_reference: bool) -> Result<(), Error> {
        if has_reference || !self.expect.is_empty() {
            return Ok(());
        }
        if !self.tolerance().demands_equal_bits() {
            return Err(Error::new("a tolerance needs --expect here"));
        }
        if !self.compare.is_empty() {
            return Err(Error::new("--compare needs --expect here"));
        }
        if !self.claims.are_made() {
            return Err(Error::new("there is nothing to check; give --expect, --max-latency or --max-interval"));
        }
        Ok(())
    }

    /// False if the only claims are on cycles.
    pub fn checks_values(&self) -> bool {
        let names_values =
            !self.expect.is_empty() || !self.compare.is_empty() || !self.tolerance().demands_equal_bits();
        names_values || !self.claims.are_made()
    }

    pub fn tolerance(&self) -> Tolerance {
        self.tolerance.get()
    }
}

#[derive(Args)]
pub(super) struct ToleranceArguments {
    /// Let each value differ by A + R * |expected|
    #[arg(long, value_name = "A", value_parser = limit)]
    atol: Option<f64>,
    /// See --atol
    #[arg(long, value_name = "R", value_parser = limit)]
    rtol: Option<f64>,
    /// Limit the sum of squared errors over the sum of squared expected values
    #[arg(long, value_name = "E", value_parser = limit)]
    nmse: Option<f64>,
    /// The least share of samples, from 0 to 1, that must have the expected top class
    #[arg(long, value_name = "F", value_parser = share)]
    min_agreement: Option<f64>,
}

impl ToleranceArguments {
    pub fn get(&self) -> Tolerance {
        Tolerance { absolute: self.atol, relative: self.rtol, nmse: self.nmse, min_agreement: self.min_agreement }
    }
}

#[derive(Args)]
pub(super) struct SweepArguments {
    /// What the types are held to, for the samples of --input [default: the design in floating point]
    #[arg(long, value_name = "FILE", requires = "input")]
    pub expect: Vec<PathBuf>,
    #[command(flatten)]
    pub tolerance: ToleranceArguments,
    #[command(flatten)]
    pub claims: Claims,
    /// The most multipliers of a network, in all its layers
    #[arg(long, value_name = "N")]
    pub max_multipliers: Option<u64>,
    /// The most cores of a graph
    #[arg(long, value_name = "N")]
    pub max_cores: Option<u64>,
    /// Write the chosen point as an hls4ml configuration: JSON if the name ends in .json, else YAML
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// About how many builds of a network to try
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
    pub points: u32,
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub design: DesignArguments,
}
