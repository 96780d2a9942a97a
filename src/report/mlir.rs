//! The report on an MLIR-AIE design.

use std::fmt;

use serde::Serialize;

use super::array::{KernelReport, Totals, preview, write_outputs};
use super::table::Table;
use crate::aie::array::{Run, TileUse};
use crate::aie::device::{TileKind, WORD};
use crate::aie::mlir::host::Output;
use crate::aie::mlir::{Design, External, explain};
use crate::choice::Choice;
use crate::finding::Finding;
use crate::verify::TensorComparison;
use crate::verify::depths::{Depth, Depths};

#[derive(Debug, Serialize)]
pub(crate) struct MlirReport {
    device: &'static str,
    mlir_aie: &'static str,
    samples: u64,
    /// These are null where the design was not simulated, or a kernel has no cost.
    cycles: Option<u64>,
    latency: Option<u64>,
    interval: Option<u64>,
    #[serde(flatten)]
    pub totals: Totals,
    nodes: Vec<CoreReport>,
    tiles: Vec<TileUse>,
    fifos: Vec<FifoReport>,
    #[serde(flatten)]
    pub depths: Option<Depths>,
    kernels: Vec<ExternalReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    patterns: Vec<PatternReport>,
    outputs: Vec<OutputReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comparisons: Vec<TensorComparison>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<String>,
}

#[derive(Debug, Serialize)]
struct CoreReport {
    name: String,
    line: usize,
    busy: u64,
    starved: u64,
    blocked: u64,
}

#[derive(Debug, Serialize)]
struct EndReport {
    tile: String,
    /// The real one. Null on a shim.
    depth: Option<usize>,
}

#[derive(Debug, Serialize)]
struct FifoReport {
    name: String,
    line: usize,
    bytes: usize,
    /// The tile whose memory both ends share, or null for DMA.
    shared_on: Option<String>,
    /// The producer first.
    ends: Vec<EndReport>,
}

#[derive(Debug, Serialize)]
struct ExternalReport {
    #[serde(flatten)]
    kernel: KernelReport,
    known: bool,
}

#[derive(Debug, Serialize)]
struct PatternReport {
    line: usize,
    what: String,
    order: String,
    /// With those that differ only in where they start.
    count: usize,
    picture: Vec<String>,
}

#[derive(Debug, Serialize)]
struct OutputReport {
    name: String,
    #[serde(rename = "type")]
    of: String,
    unknown: usize,
    #[serde(skip)]
    preview: String,
}

impl ExternalReport {
    fn of(external: &External) -> Self {
        let mut kernel = KernelReport::from(&external.kernel);
        kernel.cycles.take_if(|_| !external.has_a_cost);
        Self { kernel, known: external.is_known }
    }
}

fn fifos(design: &Design) -> Vec<FifoReport> {
    let hardware = &design.checked.hardware;
    let fifos = design.array.fifos.iter().enumerate().map(|(index, fifo)| {
        let ends = fifo.ends().map(|(end, sends)| {
            // In a link, another FIFO may own the buffers.
            let dma = hardware.dmas.iter().find(|dma| (dma.fifo, dma.tile, dma.sends) == (index, end.tile, sends));
            let own = if fifo.shared_on.is_some() { fifo.producer.depth } else { end.depth };
            let depth = dma.and_then(|dma| dma.visits.first()).map_or(own, |&(pool, _)| hardware.pools[pool].depth);
            EndReport { tile: end.tile.to_string(), depth: (end.tile.kind() != TileKind::Shim).then_some(depth) }
        });
        let shared_on = fifo.shared_on.map(|tile| tile.to_string());
        FifoReport {
            name: fifo.name.clone(),
            line: fifo.line,
            bytes: fifo.words * WORD,
            shared_on,
            ends: ends.collect(),
        }
    });
    fifos.collect()
}

impl MlirReport {
    pub fn new(design: &Design, explains: bool, clock_mhz: Option<f64>) -> Self {
        const MOST_PATTERNS: usize = 64;
        let (target, groups) =
            (design.array.target, if explains { explain::grouped(&design.accesses) } else { Vec::new() });
        let mut totals = Totals::new(target.device, clock_mhz, 1);
        if design.externals.iter().any(|external| external.kernel.source == "--kernel-cycles") {
            totals.timing = "report";
        }
        let patterns = groups.into_iter().take(MOST_PATTERNS).map(|(access, count)| PatternReport {
            line: access.line,
            what: access.deed.clone(),
            order: access.order(),
            count,
            picture: access.picture(),
        });
        let (cycles, latency, interval, nodes, outputs, comparisons, files) = Default::default();
        Self {
            device: target.device.name(),
            mlir_aie: target.release.name(),
            samples: 1,
            cycles,
            latency,
            interval,
            totals,
            nodes,
            tiles: design.checked.tiles.clone(),
            fifos: fifos(design),
            depths: None,
            kernels: design.externals.iter().map(ExternalReport::of).collect(),
            patterns: patterns.collect(),
            outputs,
            comparisons,
            files,
        }
    }

    pub fn add_run(&mut self, design: &Design, run: &Run) {
        if design.kernel_without_cost().is_some() {
            return;
        }
        (self.cycles, self.latency, self.interval) = (Some(run.cycles), Some(run.latency()), Some(run.interval()));
        self.totals.set_cycles(run.cycles);
        let cores = design.array.cores.iter().zip(&run.cores);
        self.nodes = cores
            .map(|(core, it)| CoreReport {
                name: core.tile.to_string(),
                line: core.line,
                busy: it.busy,
                starved: it.starved,
                blocked: it.blocked,
            })
            .collect();
    }

    pub fn add_outputs(&mut self, outputs: &[Output]) {
        for &Output { ref argument, ref values, unknown, .. } in outputs {
            let preview = preview(values, values.len(), argument.of.element.is_integer());
            let preview = if unknown > 0 { format!("{unknown} of {} unknown", values.len()) } else { preview };
            self.outputs.push(OutputReport {
                name: argument.name.clone(),
                of: argument.of.to_string(),
                unknown,
                preview,
            });
        }
    }

    /// `judge` gets the latency and the interval, if there was a run.
    pub fn judge(&self, judge: impl FnOnce(u64, u64) -> Vec<Finding>) -> Vec<Finding> {
        self.latency.zip(self.interval).map_or_else(Vec::new, |(latency, interval)| judge(latency, interval))
    }

    fn write_tables(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = |headings: &[&str], text_columns, rows: Vec<Vec<String>>| {
            if rows.is_empty() {
                Ok(())
            } else {
                writeln!(f, "{}", Table::new(headings, text_columns, rows.into_iter()))
            }
        };
        let numbered = |name: &String, numbers: &[u64]| {
            [name.clone()].into_iter().chain(numbers.iter().map(u64::to_string)).collect()
        };
        let fifo = |it: &FifoReport| {
            let ends: Vec<_> = it
                .ends
                .iter()
                .map(|end| end.depth.map_or(end.tile.clone(), |depth| format!("{} ({depth})", end.tile)))
                .collect();
            let way = it.shared_on.as_ref().map_or("DMA".into(), |tile| format!("the memory of {tile}"));
            vec![it.name.clone(), ends[0].clone(), ends[1..].join(", "), way, it.bytes.to_string()]
        };
        table(&["objectFIFO", "from (depth)", "to (depth)", "by", "bytes"], 4, self.fifos.iter().map(fifo).collect())?;
        let tile = |it: &TileUse| {
            numbered(
                &it.name,
                &[it.buffers, it.bytes, it.locks, it.input_channels, it.output_channels, it.descriptors]
                    .map(|it| it as u64),
            )
        };
        table(
            &["tile", "buffers", "bytes", "locks", "channels in", "out", "descriptors"],
            1,
            self.tiles.iter().map(tile).collect(),
        )?;
        if let Some(Depths { depths, best_interval }) = &self.depths {
            let row = |it: &Depth| {
                numbered(&format!("{} on {}", it.fifo, it.tile), &[it.depth, it.least, it.fastest].map(|it| it as u64))
            };
            table(
                &["buffers of", "depth", "least", &format!("least for interval {best_interval}")],
                1,
                depths.iter().map(row).collect(),
            )?;
        }
        let kernel = |ExternalReport { kernel, known }: &ExternalReport| {
            vec![
                kernel.name.clone(),
                if *known { "known" } else { "unknown" }.into(),
                kernel.source.clone(),
                kernel.cycles.map_or("unknown".into(), |cycles| cycles.to_string()),
            ]
        };
        table(&["kernel", "outputs", "source of its cost", "cycles"], 3, self.kernels.iter().map(kernel).collect())?;
        table(
            &["core", "busy", "starved", "blocked"],
            1,
            self.nodes.iter().map(|it| numbered(&it.name, &[it.busy, it.starved, it.blocked])).collect(),
        )
    }
}

impl fmt::Display for MlirReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, with the limits of mlir-aie {}\n", self.device, self.mlir_aie)?;
        self.write_tables(f)?;
        for PatternReport { line, what, order, count, picture } in &self.patterns {
            let others =
                if *count > 1 { format!(" ({count} times, from different starts or the same)") } else { String::new() };
            writeln!(f, "line {line}: {what}{others},\n  {order}")?;
            picture.iter().try_for_each(|row| writeln!(f, "    {row}"))?;
            writeln!(f)?;
        }
        write_outputs(
            f,
            self.outputs.iter().map(|it| [&it.name, &it.of, &it.preview].map(String::clone)).collect(),
            &self.comparisons,
        )?;
        let (Some(cycles), Some(latency), Some(interval)) = (self.cycles, self.latency, self.interval) else {
            let lacks_a_cost = self.kernels.iter().any(|external| external.kernel.cycles.is_none());
            writeln!(
                f,
                "cycles    {}",
                if lacks_a_cost { "unknown, since a kernel has no cost" } else { "not simulated" }
            )?;
            return self.totals.fmt(f);
        };
        writeln!(f, "cycles    {cycles} on the array")?;
        writeln!(f, "latency   {latency} cycles to the first object of the output")?;
        writeln!(f, "interval  {interval} cycles from one object to the next, or from run to run if there is one")?;
        self.totals.fmt(f)
    }
}
