//! The command line. Its flags are a promise: add to them, and change none.

use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::hls::changes::Changes;
use crate::hls::plan::settings::{Choice, Strategy, parse_reuse};

const EXIT_STATUS: &str = "Exit status: 0 all holds; 1 the design fails; 2 the input or the call cannot be used.";

/// Tells which bits an hls4ml design puts out, and on which cycle.
#[derive(Parser)]
#[command(name = "bitbeat", version, after_help = EXIT_STATUS)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object in place of text
    #[arg(long, global = true)]
    pub json: bool,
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
}

#[derive(Args)]
pub(super) struct DesignArguments {
    /// An hls4ml project folder
    pub design: PathBuf,
    /// Build every Dense layer with this strategy: latency, resource or fused
    #[arg(long, value_parser = Strategy::parse, help_heading = "Re-planning")]
    strategy: Option<Strategy>,
    /// Give every Dense layer this reuse factor
    #[arg(long, value_name = "N", value_parser = parse_reuse, help_heading = "Re-planning")]
    reuse: Option<usize>,
    /// Give every Dense layer this reuse factor, read as an interval
    #[arg(long, value_name = "N", value_parser = parse_reuse, conflicts_with = "reuse", help_heading = "Re-planning")]
    interval: Option<usize>,
    /// Change one setting, such as LayerName.fc1.ReuseFactor=4; may be repeated
    #[arg(long, value_name = "KEY=VALUE", help_heading = "Re-planning")]
    set: Vec<String>,
}

impl DesignArguments {
    pub fn changes(&self) -> Changes {
        let reuse = self.reuse.map(|reuse| (reuse, false)).or(self.interval.map(|interval| (interval, true)));
        Changes { strategy: self.strategy, reuse, assignments: self.set.clone() }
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
pub(super) struct RunArguments {
    /// Samples, one a row: .npy, .npz (FILE.npz:NAME picks an array) or a text table
    /// [default: the project's test-bench data, else seeded stimulus]
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Write the outputs: .npy, .npz, .csv, or text with spaces
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Read and write the fixed-point integers in place of real values
    #[arg(long)]
    pub raw: bool,
    /// Write each layer's outputs to an .npz archive
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write a waveform: FST if the name ends in .fst, else VCD
    #[arg(long, value_name = "FILE")]
    pub vcd: Option<PathBuf>,
    /// The samples in the waveform: the first N, or A..B from A up to but not including B
    #[arg(long, value_name = "N|A..B", value_parser = window, default_value = "16", requires = "vcd")]
    pub window: Range<u64>,
    /// How to compute; both give the same bits and cycles
    #[arg(long, value_enum, default_value = "fast")]
    pub engine: EngineName,
    /// Threads of the fast engine [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Run this many samples of seeded stimulus [default: 1000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), conflicts_with = "input")]
    pub samples: Option<u64>,
    /// The seed of the stimulus [default: 0]
    #[arg(long, value_name = "N", conflicts_with = "input")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub design: DesignArguments,
}

#[derive(Args)]
pub(super) struct CheckArguments {
    /// The expected outputs; with no tolerance, every bit must be equal
    #[arg(long, value_name = "FILE", requires = "input")]
    pub expect: Option<PathBuf>,
    /// Let each value differ by A + R * |expected|
    #[arg(long, value_name = "A", value_parser = limit, requires = "expect")]
    pub atol: Option<f64>,
    /// See --atol
    #[arg(long, value_name = "R", value_parser = limit, requires = "expect")]
    pub rtol: Option<f64>,
    /// Limit the sum of squared errors over the sum of squared expected values
    #[arg(long, value_name = "E", value_parser = limit, requires = "expect")]
    pub nmse: Option<f64>,
    /// The least share of samples, from 0 to 1, that must have the expected top class
    #[arg(long, value_name = "F", value_parser = share, requires = "expect")]
    pub min_agreement: Option<f64>,
    /// The most cycles of latency
    #[arg(long, value_name = "N")]
    pub max_latency: Option<u64>,
    /// The most cycles between outputs
    #[arg(long, value_name = "N")]
    pub max_interval: Option<u64>,
    #[command(flatten)]
    pub run: RunArguments,
}

fn window(text: &str) -> Result<Range<u64>, &'static str> {
    let (start, end) = text.split_once("..").unwrap_or(("0", text));
    let range = start.parse().ok().zip(end.parse().ok()).map(|(start, end)| start..end);
    range.filter(|range| !range.is_empty()).ok_or("expected a number of samples, or A..B with A below B")
}

fn limit(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|limit: &f64| limit.is_finite() && *limit >= 0.0)
        .ok_or("expected a finite number from 0 up")
}

fn share(text: &str) -> Result<f64, &'static str> {
    limit(text).ok().filter(|share| *share <= 1.0).ok_or("expected a share from 0 to 1, such as 0.98")
}
