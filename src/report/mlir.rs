//! The report on an MLIR-AIE design.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use serde::Serialize;

use super::array::{KernelReport, Totals, output_table, preview};
use super::table::{row, table};
use super::units::{count, grouped};
use super::{Detail, Text};
use crate::aie::array::{Run, TileUse};
use crate::aie::device::{TileKind, WORD};
use crate::aie::dispatch::{Configuration, Dispatches};
use crate::aie::lower::CostSource;
use crate::aie::mlir::host::Output;
use crate::aie::mlir::{Design, External, Load, explain};
use crate::choice::Choice;
use crate::sim::TimingSource;
use crate::verify::TensorComparison;
use crate::verify::depths::Depths;

#[derive(Debug, Serialize)]
pub(crate) struct MlirReport {
    device: &'static str,
    mlir_aie: &'static str,
    samples: u64,
    /// These are null where the design was not simulated, or a kernel has no cost.
    pub cycles: Option<u64>,
    pub latency: Option<u64>,
    pub interval: Option<u64>,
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
    /// Whether a fault ended the run early.
    #[serde(skip)]
    has_stopped: bool,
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
    #[serde(skip)]
    has_a_cost: bool,
    /// Whether its cycles come from a run.
    #[serde(skip)]
    is_counted: bool,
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
        let is_counted = matches!(external.kernel.source, CostSource::Counted(_));
        if !external.has_a_cost() || is_counted {
            kernel.cycles = None;
        }
        Self { kernel, known: external.is_known, has_a_cost: external.has_a_cost(), is_counted }
    }
}

/// `prefix` names the device, if there are several.
fn fifos(load: &Load, prefix: &str) -> Vec<FifoReport> {
    let hardware = &load.checked.hardware;
    let fifos = load.array.fifos.iter().enumerate().map(|(index, fifo)| {
        let ends = fifo.ends().map(|(end, sends)| {
            // In a link, another FIFO may own the buffers.
            let dma =
                hardware.dmas.iter().find(|dma| (dma.fifo(), dma.tile, dma.sends) == (Some(index), end.tile, sends));
            let declared = if fifo.shared_on.is_some() { fifo.producer.depth } else { end.depth };
            let depth =
                dma.and_then(|dma| dma.visits.first()).map_or(declared, |&(pool, _)| hardware.pools[pool].depth);
            EndReport { tile: end.tile.to_string(), depth: (end.tile.kind() != TileKind::Shim).then_some(depth) }
        });
        let shared_on = fifo.shared_on.map(|tile| tile.to_string());
        FifoReport {
            name: format!("{prefix}{}", fifo.name),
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
        let target = design.array().target;
        let groups = if explains { explain::grouped(&design.accesses) } else { Vec::new() };
        let loads =
            design.loads.iter().enumerate().map(|(index, load)| Configuration::new(load.array.cores.len(), index));
        let mut totals = Totals::new(target.device, clock_mhz, Dispatches::of(loads), 1).in_one_submission();
        let mut names = BTreeSet::new();
        let devices: Vec<_> = design.loads.iter().filter(|load| names.insert(&load.name)).collect();
        let prefix = |load: &Load| if devices.len() > 1 { format!("{}: ", load.name) } else { String::new() };
        let tiles = devices.iter().flat_map(|load| {
            load.checked
                .tiles
                .iter()
                .map(|tile| TileUse { name: format!("{}{}", prefix(load), tile.name), ..tile.clone() })
        });
        if design.externals.iter().any(|external| external.kernel.source == CostSource::Given) {
            totals.timing = TimingSource::Report;
        }
        let patterns = groups.into_iter().take(MOST_PATTERNS).map(|(access, count)| PatternReport {
            line: access.line,
            what: access.deed.clone(),
            order: access.order(),
            count,
            picture: access.picture(),
        });
        Self {
            device: target.device.name(),
            mlir_aie: target.release.name(),
            samples: 1,
            cycles: None,
            latency: None,
            interval: None,
            totals,
            nodes: Vec::new(),
            tiles: tiles.collect(),
            fifos: devices.iter().flat_map(|load| fifos(load, &prefix(load))).collect(),
            depths: None,
            kernels: design.externals.iter().map(ExternalReport::of).collect(),
            patterns: patterns.collect(),
            outputs: Vec::new(),
            comparisons: Vec::new(),
            files: Vec::new(),
            has_stopped: false,
        }
    }

    pub fn add_run(&mut self, design: &Design, run: &Run) {
        for ExternalReport { kernel, .. } in self.kernels.iter_mut().filter(|external| external.is_counted) {
            kernel.cycles = run.longest_calls.get(&kernel.name).copied();
        }
        if design.kernel_without_cost().is_some() {
            return;
        }
        self.has_stopped = run.has_stopped();
        self.cycles = Some(run.cycles);
        self.latency = Some(run.latency());
        self.interval = Some(run.interval());
        self.totals.set_cycles(run.cycles);
        let cores = design.loads.iter().flat_map(|load| &load.array.cores).zip(&run.cores);
        self.nodes = cores
            .map(|(core, spent)| CoreReport {
                name: core.tile.to_string(),
                line: core.line,
                busy: spent.busy,
                starved: spent.starved,
                blocked: spent.blocked,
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
}

impl FifoReport {
    fn row(&self) -> Vec<String> {
        let end = |end: &EndReport| end.depth.map_or(end.tile.clone(), |depth| format!("{} ({depth})", end.tile));
        let ends: Vec<_> = self.ends.iter().map(end).collect();
        let way = self.shared_on.as_ref().map_or("DMA".into(), |tile| format!("the memory of {tile}"));
        row(&[&self.name, &ends[0], &ends[1..].join(", "), &way], [self.bytes])
    }
}

impl ExternalReport {
    fn row(&self) -> Vec<String> {
        let KernelReport { name, cycles, source } = &self.kernel;
        let outputs = if self.known { "known" } else { "unknown" };
        vec![name.clone(), outputs.into(), source.clone(), cycles.map_or("unknown".into(), grouped)]
    }
}

impl PatternReport {
    fn paragraph(&self) -> String {
        let Self { line, what, order, count, picture } = self;
        let others =
            if *count > 1 { format!(" ({count} times, from different starts or the same)") } else { String::new() };
        let picture: String = picture.iter().map(|row| format!("    {row}\n")).collect();
        format!("line {line}: {what}{others},\n  {order}\n{picture}")
    }
}

fn tile_row(tile: &TileUse) -> Vec<String> {
    let TileUse { buffers, bytes, locks, input_channels, output_channels, descriptors, .. } = *tile;
    row(&[&tile.name], [buffers, bytes, locks, input_channels, output_channels, descriptors])
}

fn depth_table(Depths { depths, best_interval }: &Depths) -> String {
    let rows =
        depths.iter().map(|end| row(&[&format!("{} on {}", end.fifo, end.tile)], [end.depth, end.least, end.fastest]));
    table(&["buffers of", "depth", "least", &format!("least for interval {}", grouped(best_interval))], 1, rows)
}

impl Text for MlirReport {
    fn write_figures(&self, text: &mut String) -> fmt::Result {
        writeln!(text, "design    {}, with the limits of mlir-aie {}", self.device, self.mlir_aie)?;
        if let Some(cycles) = self.cycles
            && self.has_stopped
        {
            return writeln!(text, "cycles    {} on the array, until the run stops", grouped(cycles));
        }
        if let (Some(cycles), Some(latency), Some(interval)) = (self.cycles, self.latency, self.interval) {
            writeln!(text, "cycles    {} on the array", grouped(cycles))?;
            writeln!(text, "latency   {} to the first object of the output", count(latency, "cycle"))?;
            let interval = count(interval, "cycle");
            writeln!(text, "interval  {interval} from one object to the next, or from run to run if there is one")?;
        } else if self.kernels.iter().any(|external| !external.has_a_cost) {
            writeln!(text, "cycles    unknown, since a kernel has no cost")?;
        } else {
            writeln!(text, "cycles    not simulated")?;
        }
        write!(text, "{}", self.totals)
    }

    fn tables(&self, detail: Detail) -> Vec<String> {
        let outputs = self.outputs.iter().map(|output| [&output.name, &output.of, &output.preview].map(String::clone));
        let mut tables = vec![output_table(outputs, &self.comparisons)];
        if detail >= Detail::Structure {
            let fifos = self.fifos.iter().map(FifoReport::row);
            tables.push(table(&["objectFIFO", "from (depth)", "to (depth)", "by", "bytes"], 4, fifos));
            let tiles = self.tiles.iter().map(tile_row);
            tables.push(table(&["tile", "buffers", "bytes", "locks", "channels in", "out", "descriptors"], 1, tiles));
            tables.extend(self.depths.as_ref().map(depth_table));
            let kernels = self.kernels.iter().map(ExternalReport::row);
            tables.push(table(&["kernel", "outputs", "source of its cost", "cycles"], 3, kernels));
            tables.extend(self.patterns.iter().map(PatternReport::paragraph));
        }
        if detail == Detail::Verbose {
            let cores = self.nodes.iter().map(|core| row(&[&core.name], [core.busy, core.starved, core.blocked]));
            tables.push(table(&["cycles of", "busy", "awaiting input", "awaiting room"], 1, cores));
        }
        tables
    }
}
