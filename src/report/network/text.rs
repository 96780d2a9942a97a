//! The report on a network, for people.

use std::fmt::{self, Write};

use super::cosim::CosimReport;
use super::{Figures, LayerReport, NetworkReport, Rival, RunReport, SameInterval, UnderResource, area, causes};
use crate::choice::Choice;
use crate::hls::network::Source;
use crate::printable::printable;
use crate::report::table::{row, table};
use crate::report::units::{count, grouped, time};
use crate::report::{Detail, Text};
use crate::sim::TimingSource;
use crate::verify::{Against, Comparison};
use crate::words::percent;

fn duration(cycles: u64, nanoseconds: f64) -> String {
    format!("{} ({})", count(cycles, "cycle"), time(nanoseconds))
}

fn rivals_table(same_interval: &SameInterval, under_resource: &UnderResource) -> String {
    let row = |(name, rival): (&str, &Rival)| {
        let Figures { latency, interval, latency_ns, interval_ns, multipliers } = rival.figures;
        let cells = [name.into(), grouped(multipliers), duration(latency, latency_ns), duration(interval, interval_ns)];
        cells.into_iter().chain(area::cells(rival.area)).collect()
    };
    let rows = [
        ("Fused", &same_interval.fused),
        ("Resource, within that interval", &same_interval.resource),
        ("Latency, within that interval", &same_interval.latency),
        ("Resource, same reuse factors", &under_resource.same_reuse),
        ("Resource, no more multipliers", &under_resource.same_multipliers),
    ];
    table(&[["", "multipliers", "latency", "interval"], area::HEADINGS].concat(), 1, rows.map(row))
}

impl LayerReport {
    fn row(&self) -> Vec<String> {
        let kind = self.activation.map_or(self.kind.into(), |activation| format!("{} + {activation}", self.kind));
        let form = match (self.form, self.parallelization_factor) {
            (Some(form), _) => format!("fused {form}"),
            (None, Some(positions)) => format!("{} x{positions}", self.strategy.name()),
            (None, None) if self.has_strategy => self.strategy.name().into(),
            (None, None) => String::new(),
        };
        let numbers =
            [self.inputs, self.outputs, self.reuse_factor, self.multipliers, self.wait_cycles, self.interval as usize];
        let mut cells = row(&[&self.name, &kind, &form], numbers);
        // Of what runs as C++, only the sizes are known, and perhaps the cycles.
        if self.kind == "native" {
            let end = cells.len() - usize::from(self.interval > 0);
            cells[5..end].fill("?".into());
        }
        cells
    }
}

impl NetworkReport {
    /// The cycles that the slowest layer needs for a sample.
    fn slowest_layer(&self) -> u64 {
        self.layers.iter().map(|layer| layer.interval).max().unwrap_or_default()
    }

    /// Says nothing of a design in which each layer reads the one before.
    fn branches(&self) -> String {
        let mut lines = String::new();
        let predecessors = [&self.inputs[0].name].into_iter().chain(self.layers.iter().map(|layer| &layer.name));
        for (layer, predecessor) in self.layers.iter().zip(predecessors) {
            if layer.reads != [predecessor.as_str()] {
                lines +=
                    &format!("branch    {} reads {}\n", printable(&layer.name), printable(&layer.reads.join(" and ")));
            }
        }
        lines
    }

    fn activity_table(&self, run: &RunReport) -> String {
        let rows = self.layers.iter().enumerate().map(|(stage, layer)| {
            let written = run.channels.iter().filter(|channel| channel.writer == Source::Layer(stage));
            let fills: Vec<_> =
                written.map(|channel| format!("{}/{}", channel.peak_occupancy, channel.depth)).collect();
            let cycles =
                layer.activity.iter().flat_map(|spent| [spent.busy, spent.starved, spent.blocked, spent.waiting]);
            [row(&[&layer.name], cycles), vec![fills.join(" ")]].concat()
        });
        table(&["cycles of", "busy", "awaiting input", "awaiting room", "wait states", "output peak/depth"], 1, rows)
    }

    /// What sets the interval.
    fn pace(&self, interval: u64) -> String {
        let slowest = self.slowest_layer();
        let layer = printable(self.pace.as_deref().unwrap_or_default());
        if slowest >= interval {
            format!("{layer} sets the pace")
        } else if self.top_interval != Some(interval as usize) {
            format!("the slowest layer is {layer} with {}, and the rest goes to the hand-overs", grouped(slowest))
        } else if self.top_interval_is_reported {
            format!("the synthesis report gives it for the top function; the slowest layer has {}", grouped(slowest))
        } else {
            "the II in the pragma of the top function sets the pace".into()
        }
    }

    fn write_cycles(&self, text: &mut String, figures: &Figures) -> fmt::Result {
        writeln!(text, "latency   {}", duration(figures.latency, figures.latency_ns))?;
        if let Some(path) = self.flow.as_ref().map(causes::path).filter(|path| !path.is_empty()) {
            writeln!(text, "path      {}", printable(&path))?;
        }
        writeln!(
            text,
            "interval  {}; {}",
            duration(figures.interval, figures.interval_ns),
            self.pace(figures.interval)
        )?;
        if let Some(saving) =
            self.flow.as_ref().filter(|_| self.has_long_streams).and_then(|flow| causes::fifo_saving(&flow.sizing))
        {
            writeln!(text, "fifos     {saving}")?;
        }
        let meaning = match self.timing {
            TimingSource::Model => "an estimate of the vendor's build",
            TimingSource::Report => "simulated with the figures of the vendor's synthesis report",
            TimingSource::Rtl => "counted in Verilator",
        };
        writeln!(text, "timing    {}: {meaning}", self.timing)
    }

    fn write_run(&self, text: &mut String, run: &RunReport) -> fmt::Result {
        let samples = count(self.samples, "sample");
        let cycles = self.cycles.map_or(String::new(), |cycles| format!(" in {}", count(cycles, "cycle")));
        write!(text, "run       {samples}{cycles} on the {} engine", run.engine)?;
        let is_scalar = |layer: &&LayerReport| layer.tuned == Some(false);
        let scalar: Vec<_> = self.layers.iter().filter(is_scalar).map(|layer| layer.name.as_str()).collect();
        match run.simd {
            Some(simd) if scalar.is_empty() => writeln!(text, ", every layer on the tuned path ({simd})"),
            Some(simd) => writeln!(text, " ({simd}), with scalar code for {}", printable(&scalar.join(", "))),
            None => writeln!(text),
        }
    }
}

fn write_comparison(text: &mut String, comparison: &Comparison) -> fmt::Result {
    let Comparison { values, max_error, max_error_lsb, .. } = *comparison;
    let (against, whose) = match comparison.against {
        Against::Model => (" against the floating-point model", "its"),
        Against::Project => (" against its own weights in floating point", "its"),
        Against::Labels => ("", "their label as the"),
        Against::Expected => ("", "the expected"),
    };
    if comparison.equal_bits {
        writeln!(text, "values    all {} are equal in bits", grouped(values))?;
    } else if comparison.against != Against::Labels {
        let nmse = comparison.nmse.unwrap_or(f64::INFINITY);
        writeln!(text, "values    largest error {max_error:.3e} ({max_error_lsb:.1} LSB), NMSE {nmse:.3e}{against}")?;
    }
    if let Some(share) = comparison.agreement {
        writeln!(text, "agreement {} of samples have {whose} top class", percent(share))?;
    }
    if let Some(flags) = &comparison.default_tolerance {
        writeln!(text, "held to   {flags}, since neither --expect nor a tolerance is given")?;
    }
    Ok(())
}

impl Text for NetworkReport {
    fn write_figures(&self, text: &mut String) -> fmt::Result {
        let Self { design, io_type, pipeline_style, clock_ns, .. } = self;
        writeln!(text, "design    {design}: {io_type}, {pipeline_style}, {clock_ns} ns clock")?;
        // A file with all ports has them in this order.
        for (role, ports) in [("inputs", &self.inputs), ("outputs", &self.outputs)] {
            if ports.len() > 1 {
                let ports: Vec<_> = ports.iter().map(|port| format!("{} ({})", port.name, port.values)).collect();
                writeln!(text, "{role:<9} {}", printable(&ports.join(", ")))?;
            }
        }
        if let Some(comparison) = &self.comparison {
            write_comparison(text, comparison)?;
        }
        if let Some(measured) = &self.measures {
            writeln!(text, "labels    {} at a false-positive rate of {}", measured.design, measured.fpr)?;
            measured.float.iter().try_for_each(|float| writeln!(text, "in float  {float}"))?;
        }
        if let Some(cosim) = &self.cosim {
            self.write_cosim(text, cosim)?;
        }
        match &self.figures {
            Some(figures) => self.write_cycles(text, figures)?,
            None => writeln!(
                text,
                "cycles    unknown; give those of {} with --native-cycles",
                self.without_cycles.join(", ")
            )?,
        }
        self.fit.iter().try_for_each(|fit| area::write(text, fit))?;
        self.run.iter().try_for_each(|run| self.write_run(text, run))
    }

    fn tables(&self, detail: Detail) -> Vec<String> {
        let mut tables = Vec::new();
        if detail >= Detail::Structure {
            let headings = ["layer", "kind", "form", "in", "out", "reuse", "multipliers", "waits", "cycles"];
            tables.push(table(&headings, 3, self.layers.iter().map(LayerReport::row)));
            tables.push(self.branches());
            tables.extend(self.fit.as_ref().map(|_| area::layer_table(&self.layers)));
            if let (Some(same_interval), Some(under_resource)) = (&self.same_interval, &self.resource) {
                tables.push(rivals_table(same_interval, under_resource));
            }
        }
        tables.extend(self.cosim.as_ref().and_then(CosimReport::peak_table));
        // Where a sample takes many words, the FIFOs are much of the design.
        let shows_streams = detail == Detail::Verbose || (detail == Detail::Structure && self.has_long_streams);
        if shows_streams && let Some(flow) = &self.flow {
            tables.extend([causes::stream_table(&flow.sizing), causes::front_table(&flow.sizing)]);
        }
        if detail == Detail::Verbose {
            tables.extend(self.run.as_ref().filter(|_| self.cycles.is_some()).map(|run| self.activity_table(run)));
            if let Some(flow) = &self.flow {
                // In any pipeline, the faster layers wait for the slowest. That is a fault only if it costs cycles.
                if self.figures.as_ref().is_some_and(|figures| figures.interval > self.slowest_layer()) {
                    tables.push(causes::stall_table(flow));
                }
            }
            tables.extend(self.diagnosis.as_ref().map(causes::conversion_table));
        }
        tables
    }
}
