//! The kinds of design, and the flags that each takes.

use std::path::Path;

use super::request::{Request, RunRequest, SampleOptions};
use crate::error::{Error, Result};
use crate::io::{Limit, has_extension, read_text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Network,
    Graph,
    Mlir,
}

impl Kind {
    /// A Keras model and an hls4ml configuration can be JSON too. The text tells them apart even where it is damaged.
    pub fn of(path: &Path) -> Self {
        let is_network = |text: String| {
            let text = text.to_ascii_lowercase();
            !text.contains("\"nodes\"") && ["\"class_name\"", "\"hlsconfig\""].iter().any(|key| text.contains(key))
        };
        if path.is_dir() {
            Self::Network
        } else if has_extension(path, "mlir") {
            Self::Mlir
        } else if has_extension(path, "json") && !read_text(path, Limit::ARCHITECTURE).is_ok_and(is_network) {
            Self::Graph
        } else {
            Self::Network
        }
    }

    fn plural(self) -> &'static str {
        match self {
            Self::Network => "hls4ml projects and models",
            Self::Graph => "GGML graphs",
            Self::Mlir => "MLIR designs",
        }
    }
}

/// A flag's name, whether it is given, and the kinds of design that it has an effect on.
type Flag = (&'static str, bool, &'static [Kind]);

const NETWORK: &[Kind] = &[Kind::Network];
const GRAPH: &[Kind] = &[Kind::Graph];
const MLIR: &[Kind] = &[Kind::Mlir];
const ARRAY: &[Kind] = &[Kind::Graph, Kind::Mlir];
const NETWORK_AND_MLIR: &[Kind] = &[Kind::Network, Kind::Mlir];

fn design_flags(request: &Request) -> Vec<Flag> {
    let design = request.design();
    let replanning = &design.replanning;
    let array = &design.array;
    vec![
        ("--strategy", replanning.strategy.is_some(), NETWORK),
        ("--reuse", replanning.reuse.is_some(), NETWORK),
        ("--interval", replanning.interval.is_some(), NETWORK),
        ("--set", !replanning.set.is_empty(), NETWORK_AND_MLIR),
        ("--config", design.config.is_some(), NETWORK),
        ("--weights", design.weights.is_some(), NETWORK),
        ("--weights-from", design.weights_from.is_some(), NETWORK),
        ("--capacity", !design.capacity.is_empty(), NETWORK),
        ("--native", design.native, NETWORK),
        ("an option for text tables", design.tables != Default::default(), NETWORK),
        ("--no-report", replanning.no_report, NETWORK),
        ("--kernel-cycles", !array.kernel_cycles.is_empty(), ARRAY),
        ("--kernel", !array.kernel.is_empty(), ARRAY),
        ("--define", !array.define.is_empty(), ARRAY),
        ("--opaque", !array.opaque.is_empty(), MLIR),
        ("--rounding", array.rounding.is_some(), ARRAY),
        ("--saturation", array.saturation.is_some(), GRAPH),
        ("--f16", array.f16.is_some(), GRAPH),
        ("--bfp16", array.bfp16, GRAPH),
        ("--no-fusion", array.no_fusion, GRAPH),
        ("--clock-mhz", array.clock_mhz.is_some(), ARRAY),
        ("--mlir-aie", array.mlir_aie.is_some(), if let Request::Emit(_) = request { ARRAY } else { MLIR }),
        ("--device", array.device.is_some(), MLIR),
        ("--columns", array.columns.is_some(), GRAPH),
        ("--tile-kib", array.tile_kib.is_some(), GRAPH),
        ("--depth", array.depth.is_some(), GRAPH),
        ("--fifo-depth", !design.fifo_depth.is_empty(), NETWORK_AND_MLIR),
        ("--max-steps", array.max_steps.is_some(), MLIR),
    ]
}

fn sample_flags(samples: &SampleOptions) -> Vec<Flag> {
    vec![
        ("--raw", samples.raw, NETWORK),
        ("--samples", samples.count.is_some(), NETWORK),
        ("--seed", samples.seed.is_some(), NETWORK_AND_MLIR),
    ]
}

fn run_flags(run: &RunRequest) -> Vec<Flag> {
    let recordings = vec![("--trace", run.trace.is_some(), NETWORK), ("--window", run.window.is_some(), NETWORK)];
    [recordings, sample_flags(&run.samples)].concat()
}

fn command_flags(request: &Request) -> Vec<Flag> {
    match request {
        Request::Plan(plan) => vec![
            ("--input on `plan`", !plan.design.input.is_empty(), ARRAY),
            ("--save-depths", plan.save_depths.is_some(), NETWORK),
        ],
        Request::Run(run) => run_flags(run),
        Request::Check(check) => {
            let second = ("a second --expect", check.expect.len() > 1, NETWORK_AND_MLIR);
            let labels = ("--labels", check.labels.file.is_some(), NETWORK);
            [vec![second, labels, ("a claim on area", check.area.are_made(), NETWORK)], run_flags(&check.run)].concat()
        }
        Request::Emit(emit) => sample_flags(&emit.samples),
        Request::Cosim(cosim) => {
            let mut flags = vec![("--csim", cosim.csim, NETWORK), ("--window", cosim.window.is_some(), NETWORK)];
            flags.extend(cosim.driving_flags().map(|(flag, is_given)| (flag, is_given, NETWORK)));
            [flags, sample_flags(&cosim.samples)].concat()
        }
        Request::Sweep(sweep) => vec![
            ("a tolerance on `sweep`", sweep.tolerance.is_given(), NETWORK),
            ("--expect on `sweep`", !sweep.expect.is_empty(), NETWORK),
            ("--labels", sweep.labels.file.is_some(), NETWORK),
            ("a limit on area", sweep.area.are_made(), NETWORK),
            ("--max-multipliers", sweep.max_multipliers.is_some(), NETWORK),
            ("--save", sweep.save.is_some(), NETWORK),
            ("--max-cores", sweep.max_cores.is_some(), GRAPH),
            ("--fifo-depth on `sweep`", !sweep.design.fifo_depth.is_empty(), MLIR),
        ],
    }
}

impl Kind {
    /// A flag that would have no effect on this kind of design is a mistake.
    pub fn refuse_foreign_flags(self, request: &Request) -> Result<()> {
        for (flag, is_given, kinds) in [design_flags(request), command_flags(request)].concat() {
            if is_given && !kinds.contains(&self) {
                let kinds: Vec<_> = kinds.iter().map(|kind| kind.plural()).collect();
                return Err(Error::new(format_args!("{flag} is for {} only", kinds.join(" and "))));
            }
        }
        Ok(())
    }
}
