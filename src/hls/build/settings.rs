//! What a configuration asks for, before the planner decides what is built.

use std::fmt;

use super::target::{Target, Uncertainty};
use crate::choice::Choice;
use crate::error::{Error, Result};

pub(crate) const DEFAULT_CLOCK_NS: f64 = 5.0;

/// How hls4ml builds a layer that multiplies by a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The layer is unrolled, and the vendor's tool shares its multipliers.
    Latency,
    /// The layer loops over its weights.
    Resource,
    /// Neighbouring Dense layers overlap their loops.
    Fused,
    /// As Resource, but a multiplier whose weights are all zero is left out.
    ResourceUnrolled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Backend {
    Vitis,
    Coyote,
    Vivado,
    VivadoAccelerator,
    Quartus,
    OneApi,
    Catapult,
}

/// How the top function joins the layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Pipeline,
    Dataflow,
}

impl Choice for Strategy {
    const KIND: &str = "strategy";
    const ALL: &[(&str, Self)] = &[
        ("latency", Self::Latency),
        ("resource", Self::Resource),
        ("fused", Self::Fused),
        ("resource_unrolled", Self::ResourceUnrolled),
    ];
}

impl Strategy {
    /// Whether the layer takes its weights from a ROM, in as many cycles as its reuse factor.
    pub(crate) fn is_resource(self) -> bool {
        matches!(self, Self::Resource | Self::ResourceUnrolled)
    }

    /// hls4ml also takes a name in the style of `ResourceUnrolled`.
    pub(crate) fn from_configuration(value: &str) -> Result<Self> {
        if value.trim().eq_ignore_ascii_case("ResourceUnrolled") {
            Ok(Self::ResourceUnrolled)
        } else {
            Self::parse(value)
        }
    }
}

impl Choice for Backend {
    const KIND: &str = "backend";
    const ALL: &[(&str, Self)] = &[
        ("Vitis", Self::Vitis),
        ("Coyote", Self::Coyote),
        ("Vivado", Self::Vivado),
        ("VivadoAccelerator", Self::VivadoAccelerator),
        ("Quartus", Self::Quartus),
        ("oneAPI", Self::OneApi),
        ("Catapult", Self::Catapult),
        // Forks of hls4ml, which only wrap the top function in another way.
        ("Pynq", Self::VivadoAccelerator),
        ("VitisAccelerator", Self::Vitis),
    ];
}

impl Choice for Style {
    const KIND: &str = "pipeline style";
    const ALL: &[(&str, Self)] = &[("pipeline", Self::Pipeline), ("dataflow", Self::Dataflow)];
}

impl Backend {
    /// Whether its projects carry the Vitis headers, which alone have the fused kernels.
    pub fn is_vitis(self) -> bool {
        matches!(self, Self::Vitis | Self::Coyote)
    }

    /// What a backend for another vendor's tool builds a layer with that asks for `strategy`.
    pub fn foreign_strategy(self, strategy: Strategy) -> Option<Strategy> {
        match self {
            Self::Quartus | Self::OneApi => Some(Strategy::Resource),
            Self::Catapult => Some(if strategy == Strategy::Resource { strategy } else { Strategy::Latency }),
            _ => None,
        }
    }

    /// hls4ml's defaults.
    pub fn default_target(self) -> Target {
        let part = if self == Self::VivadoAccelerator { "xc7z020clg400-1" } else { "xcvu13p-flga2577-2-e" };
        Target::new(part, Uncertainty::Share(if self.is_vitis() { 0.27 } else { 0.125 }))
    }

    /// Refuses a backend that has headers of its own.
    pub fn check_arithmetic(self) -> Result<()> {
        self.foreign_strategy(Strategy::Latency).map_or(Ok(()), |_| {
            Err(Error::new(format_args!(
                "the bits of the {} backend are not supported, since its headers compute in their own way; \
                 `--set Backend=Vitis` runs a model under Vitis",
                self.name()
            )))
        })
    }
}

/// What one layer asks for. Only Dense layers and convolutions heed more than the reuse factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub strategy: Strategy,
    pub reuse: usize,
    /// `ReuseFactorAsInterval`.
    pub as_interval: bool,
    /// `ParallelizationFactor`: the positions that a convolution works on at once.
    pub pixels: usize,
}

impl Request {
    /// As `pixels`, however many positions the layer has.
    pub const ALL_POSITIONS: usize = usize::MAX;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub backend: Backend,
    pub clock_ns: f64,
    pub target: Target,
    /// `PipelineStyle`, unless it is `auto`.
    pub style: Option<Style>,
    /// `FusedReport`.
    pub fused_report: bool,
    /// One for each layer of the network.
    pub requests: Vec<Request>,
}

/// Reads a true-or-false setting as hls4ml does.
pub(crate) fn parse_flag(key: &str, value: impl fmt::Display) -> Result<bool> {
    match value.to_string().trim().to_lowercase().as_str() {
        "true" | "1" => Ok(true),
        "false" | "0" | "none" | "" => Ok(false),
        _ => Err(Error::new(format_args!("{key} is `{value}`, which is neither true nor false"))),
    }
}

pub(crate) fn parse_count(kind: &str, value: &str) -> Result<usize> {
    match value.trim().trim_end_matches(".0").parse::<u32>() {
        Ok(count @ 1..) => Ok(count as usize),
        _ => Err(Error::new(format_args!("a {kind} is a whole number from 1 to {}, not `{value}`", u32::MAX))),
    }
}

pub(crate) fn parse_reuse(value: &str) -> Result<usize> {
    parse_count("reuse factor", value)
}

pub(crate) fn parse_style(value: &str) -> Result<Option<Style>> {
    let automatic = ["auto", "none"].iter().any(|word| word.eq_ignore_ascii_case(value.trim()));
    if automatic { Ok(None) } else { Style::parse(value).map(Some) }
}

/// Reads a clock period in nanoseconds, which Tcl may give with its unit or as a frequency.
pub(crate) fn parse_clock(value: &str) -> Result<f64> {
    let text = value.trim().to_lowercase();
    let period = match text.strip_suffix("mhz") {
        Some(frequency) => frequency.trim().parse().map(|frequency: f64| 1000.0 / frequency),
        None => text.trim_end_matches("ns").trim().parse(),
    };
    period.ok().filter(|period| (0.01..=1e9).contains(period)).ok_or_else(|| {
        Error::new(format_args!("a clock period is a number of nanoseconds from 0.01 to 1e9, not `{value}`"))
    })
}
