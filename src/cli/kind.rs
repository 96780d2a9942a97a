//! The kinds of design, and the flags that each takes.

use std::path::Path;

use super::arguments::{Command, DesignArguments, SampleArguments};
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
        match () {
            () if path.is_dir() => Self::Network,
            () if has_extension(path, "mlir") => Self::Mlir,
            () if has_extension(path, "json") && !read_text(path, Limit::ARCHITECTURE).is_ok_and(is_network) => {
                Self::Graph
            }
            () => Self::Network,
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

impl Command {
    pub fn design(&self) -> &DesignArguments {
        match self {
            Self::Plan(design) => design,
            Self::Run(run) => &run.design,
            Self::Check(check) => &check.run.design,
            Self::Emit(emit) => &emit.design,
            Self::Cosim(cosim) => &cosim.design,
            Self::Sweep(sweep) => &sweep.design,
        }
    }

    /// A flag that would have no effect on this kind of design is a mistake.
    pub fn refuse_foreign_flags(&self, kind: Kind) -> Result<()> {
        use Kind::*;
        let (design, network, array) = (self.design(), &[Network][..], &[Graph, Mlir][..]);
        let mut flags = vec![
            ("--strategy", design.strategy.is_some(), network),
            ("--reuse", design.reuse.is_some(), network),
            ("--interval", design.interval.is_some(), network),
            ("--set", !design.set.is_empty(), &[Network, Mlir]),
            ("--config", design.config.is_some(), network),
            ("--weights", design.weights.is_some(), network),
            ("--weights-from", design.weights_from.is_some(), network),
            ("an option for text tables", design.tables != Default::default(), network),
            ("--no-report", design.no_report, network),
            ("--kernel-cycles", !design.kernel_cycles.is_empty(), array),
            ("--opaque", !design.opaque.is_empty(), &[Mlir]),
            ("--rounding", design.rounding.is_some(), array),
            ("--saturation", design.saturation.is_some(), &[Graph]),
            ("--f16", design.f16.is_some(), &[Graph]),
            ("--clock-mhz", design.clock_mhz.is_some(), array),
            ("--mlir-aie", design.mlir_aie.is_some(), if let Self::Emit(_) = self { array } else { &[Mlir] }),
            ("--device", design.device.is_some(), &[Mlir]),
            ("--columns", design.columns.is_some(), &[Graph]),
            ("--tile-kib", design.tile_kib.is_some(), &[Graph]),
            ("--depth", design.depth.is_some(), &[Graph]),
            ("--fifo-depth", !design.fifo_depth.is_empty(), &[Network, Mlir]),
            ("--max-steps", design.max_steps.is_some(), &[Mlir]),
        ];
        let of_samples = |samples: &SampleArguments| {
            [
                ("--raw", samples.raw, network),
                ("--samples", samples.samples.is_some(), network),
                ("--seed", samples.seed.is_some(), &[Network, Mlir]),
            ]
        };
        let run = match self {
            Self::Plan(_) => {
                flags.push(("--input on `plan`", !design.input.is_empty(), array));
                None
            }
            Self::Run(run) => Some(run),
            Self::Check(check) => {
                flags.push(("a second --expect", check.expect.len() > 1, &[Network, Mlir]));
                Some(&check.run)
            }
            Self::Sweep(sweep) => {
                if !sweep.tolerance.get().demands_equal_bits() && design.input.is_empty() && kind == Network {
                    return Err(Error::new("a tolerance needs the samples of --input"));
                }
                flags.extend([
                    ("a tolerance on `sweep`", !sweep.tolerance.get().demands_equal_bits(), network),
                    ("--expect on `sweep`", !sweep.expect.is_empty(), network),
                    ("--max-multipliers", sweep.max_multipliers.is_some(), network),
                    ("--save", sweep.save.is_some(), network),
                    ("--max-cores", sweep.max_cores.is_some(), &[Graph]),
                    ("--fifo-depth on `sweep`", !design.fifo_depth.is_empty(), &[Mlir]),
                ]);
                None
            }
            Self::Emit(emit) => {
                flags.extend(of_samples(&emit.samples));
                None
            }
            Self::Cosim(cosim) => {
                let given = [
                    ("--csim", cosim.csim),
                    ("--input-gaps", cosim.input_gaps > 0),
                    ("--input-interval", cosim.input_interval > 0),
                    ("--back-pressure", cosim.back_pressure > 0),
                    ("--stall-seed", cosim.stall_seed > 0),
                    ("--max-cycles", cosim.max_cycles.is_some()),
                    ("--window", cosim.window.is_some()),
                ];
                flags.extend(
                    given.map(|(flag, given)| (flag, given, network)).into_iter().chain(of_samples(&cosim.samples)),
                );
                None
            }
        };
        if let Some(run) = run {
            flags.extend(
                [("--trace", run.trace.is_some(), network), ("--window", run.window.is_some(), network)]
                    .into_iter()
                    .chain(of_samples(&run.samples)),
            );
        }
        match flags.into_iter().find(|&(_, given, kinds)| given && !kinds.contains(&kind)) {
            Some((flag, _, kinds)) => Err(Error::new(format_args!(
                "{flag} is for {} only",
                kinds.iter().map(|kind| kind.plural()).collect::<Vec<_>>().join(" and ")
            ))),
            None => Ok(()),
        }
    }
}
