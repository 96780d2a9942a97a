//! The same report for people.

use std::fmt;

use super::{Figures, LayerReport, NetworkReport, RunReport, causes};
use crate::error::counted;
use crate::hls::network::Source;
use crate::report::table::Table;

use crate::verify::Comparison;
use crate::verify::numeric::words::percent;

fn duration(cycles: u64, ns: f64) -> String {
    format!("{} ({ns} ns)", counted(cycles, "cycle"))
}

impl LayerReport {
    fn row(&self) -> Vec<String> {
        let kind = self.activation.map_or(self.kind.into(), |activation| format!("{} + {activation}", self.kind));
        let built = match (self.kind, self.form) {
            (_, Some(form)) => format!("fused {form}"),
            ("dense", None) => self.strategy.into(),
            _ if let Some(pixels) = self.parallelization_factor => format!("{} x{pixels}", self.strategy),
            _ => String::new(),
        };
        let numbers =
            [self.inputs, self.outputs, self.reuse_factor, self.multipliers, self.wait_cycles, self.interval as usize];
        [self.name.clone(), kind, built].into_iter().chain(numbers.map(|number| number.to_string())).collect()
    }
}

impl NetworkReport {
    fn layer_table(&self) -> Table {
        let headings = ["layer", "kind", "form", "in", "out", "reuse", "multipliers", "waits", "cycles"];
        Table::new(&headings, 3, self.layers.iter().map(LayerReport::row))
    }

    /// Says nothing of a design in which each layer reads the one before.
    fn write_wiring(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        for (role, ports) in
            [("inputs", &self.inputs), ("outputs", &self.outputs)].into_iter().filter(|(_, ports)| ports.len() > 1)
        {
            let ports: Vec<_> = ports.iter().map(|port| format!("{} ({})", port.name, port.values)).collect();
            lines.push(format!("{role:<9} {}", ports.join(", ")));
        }
        let before = [&self.inputs[0].name].into_iter().chain(self.layers.iter().map(|layer| &layer.name));
        for (layer, _) in self.layers.iter().zip(before).filter(|(layer, before)| layer.reads != [before.as_str()]) {
            lines.push(format!("branch    {} reads {}", layer.name, layer.reads.join(" and ")));
        }
        if lines.is_empty() { Ok(()) } else { writeln!(f, "\n{}", lines.join("\n")) }
    }

    fn activity_table(&self, run: &RunReport) -> Table {
        let rows = self.layers.iter().enumerate().map(|(stage, layer)| {
            let written = run.channels.iter().filter(|channel| channel.writer == Source::Layer(stage));
            let written: Vec<_> =
                written.map(|channel| format!("{}/{}", channel.peak_occupancy, channel.depth)).collect();
            let cycles = layer
                .activity
                .iter()
                .flat_map(|it| [it.busy, it.starved, it.blocked, it.waiting])
                .map(|cycles| cycles.to_string());
            [layer.name.clone()].into_iter().chain(cycles).chain([written.join(" ")]).collect()
        });
        Table::new(&["layer", "busy", "starved", "blocked", "waiting", "output peak/depth"], 1, rows)
    }

    fn write_run(&self, f: &mut fmt::Formatter<'_>, run: &RunReport) -> fmt::Result {
        write!(
            f,
            "run       {} in {} on the {} engine",
            counted(self.samples, "sample"),
            counted(self.cycles, "cycle"),
            run.engine
        )?;
        let is_scalar = |layer: &&LayerReport| layer.activity.as_ref().is_some_and(|activity| !activity.tuned);
        let scalar: Vec<_> = self.layers.iter().filter(is_scalar).map(|layer| layer.name.as_str()).collect();
        match run.simd {
            Some(simd) if scalar.is_empty() => writeln!(f, ", every layer on the tuned path ({simd})"),
            Some(simd) => writeln!(f, " ({simd}), with scalar code for {}", scalar.join(", ")),
            None => writeln!(f),
        }
    }
}

fn write_comparison(f: &mut fmt::Formatter<'_>, comparison: &Comparison) -> fmt::Result {
    let Comparison { values, max_error, max_error_lsb, .. } = *comparison;
    let (against, whose) = match comparison.against {
        "model" => (" against the floating-point model", "its"),
        "project" => (" against its own weights in floating point", "its"),
        "labels" => ("", "their label as the"),
        _ => ("", "the expected"),
    };
    if comparison.equal_bits {
        writeln!(f, "values    all {values} are equal in bits")?;
    } else if comparison.against != "labels" {
        let nmse = comparison.nmse.unwrap_or(f64::INFINITY);
        writeln!(f, "values    largest error {max_error:.3e} ({max_error_lsb:.1} LSB), NMSE {nmse:.3e}{against}")?;
    }
    if let Some(flags) = &comparison.default_tolerance {
        writeln!(f, "held to   {flags}, since neither --expect nor a tolerance is given")?;
    }
    comparison
        .agreement
        .map_or(Ok(()), |share| writeln!(f, "agreement {} of samples have {whose} top class", percent(share)))
}

impl fmt::Display for NetworkReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}, {}, {} ns clock\n", self.design, self.io_type, self.pipeline_style, self.clock_ns)?;
        write!(f, "{}", self.layer_table())?;
        self.write_wiring(f)?;

        if let Some(run) = &self.run {
            write!(f, "\n{}", self.activity_table(run))?;
        }
        self.flow.iter().try_for_each(|flow| causes::write_tables(f, flow))?;
        self.diagnosis.iter().try_for_each(|diagnosis| causes::write_conversions(f, diagnosis))?;
        if let Some(rivals) = &self.resource {
            let row = |name: &str, it: &Figures| {
                vec![
                    name.into(),
                    it.multipliers.to_string(),
                    duration(it.latency, it.latency_ns),
                    duration(it.interval, it.interval_ns),
                ]
            };
            let rows = [
                row("Fused", &self.figures),
                row("Resource, same reuse factors", &rivals.same_reuse),
                row("Resource, no more multipliers", &rivals.same_multipliers),
            ];
            write!(f, "\n{}", Table::new(&["", "multipliers", "latency", "interval"], 1, rows.into_iter()))?;
        }

        let figures = &self.figures;
        writeln!(f, "\nlatency   {}", duration(figures.latency, figures.latency_ns))?;
        self.flow
            .iter()
            .map(causes::path)
            .filter(|path| !path.is_empty())
            .try_for_each(|path| writeln!(f, "path      {path}"))?;
        let own = self.layers.iter().map(|layer| layer.interval).max().unwrap_or_default();
        let pace = match own < figures.interval {
            true if self.top_interval == Some(figures.interval as usize) => match self.top_interval_is_reported {
                true => format!("the synthesis report gives it for the top function; the slowest layer has {own}"),
                false => "the II in the pragma of the top function sets the pace".into(),
            },
            true => format!("the slowest layer is {} with {own}, and the rest goes to the hand-overs", self.pace),
            false => format!("{} sets the pace", self.pace),
        };
        writeln!(f, "interval  {}; {pace}", duration(figures.interval, figures.interval_ns))?;
        let source = match self.timing {
            "rtl" => "counted in Verilator",
            "report" => "simulated with the figures of the vendor's synthesis report",
            _ => "an estimate of the vendor's build",
        };
        writeln!(f, "timing    {}: {source}", self.timing)?;
        self.cosim.iter().try_for_each(|cosim| self.write_cosim(f, cosim))?;
        self.run.iter().try_for_each(|run| self.write_run(f, run))?;
        self.comparison.iter().try_for_each(|comparison| write_comparison(f, comparison))
    }
}
