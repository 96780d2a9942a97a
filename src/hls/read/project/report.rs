//! The vendor's synthesis report: `NAME_csynth.rpt`, or where there is none, the `.xml` files.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::hls::build::area::Area;
use crate::hls::build::settings::parse_clock;
use crate::io::{Limit, read_text};

/// The cycles of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cycles {
    pub least_latency: usize,
    pub most_latency: usize,
    pub interval: usize,
    /// Whether it can start on a sample before it has finished the last.
    pub is_pipelined: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Synthesis {
    pub path: PathBuf,
    pub part: String,
    pub clock_ns: f64,
    pub uncertainty_ns: f64,
    pub top: Cycles,
    /// The modules that the top function calls, by name.
    pub modules: Vec<(String, Cycles)>,
    /// The bits of its ports that have a valid flag and no more, in and then out.
    pub port_bits: [usize; 2],
    /// `None` if it has no whole table of them.
    pub area: Option<Area>,
    /// A file of the firmware that was changed after synthesis.
    pub changed_source: Option<PathBuf>,
}

/// From the least and the most latency, the least interval, and the kind of pipeline.
fn cycles(figures: [&str; 4]) -> Result<Cycles> {
    /// Far above any design's, and small enough to add up.
    const MOST: usize = 1 << 31;
    let number = |text: &str| {
        text.parse()
            .ok()
            .filter(|&number| number < MOST)
            .ok_or_else(|| Error::new(format_args!("`{text}` is no number of cycles")))
    };
    let [least, most, interval, kind] = figures;
    Ok(Cycles {
        least_latency: number(least)?,
        most_latency: number(most)?,
        interval: number(interval)?,
        is_pipelined: !matches!(kind, "no" | "none"),
    })
}

fn nanoseconds(text: &str) -> Result<f64> {
    let (number, unit) = text.split_once(' ').unwrap_or((text, "ns"));
    let number = number.parse::<f64>().ok().filter(|number| (0.0..1e9).contains(number));
    number
        .map(|number| if unit == "us" { 1000.0 * number } else { number })
        .ok_or_else(|| Error::new(format_args!("`{text}` is no time")))
}

fn add_port(bits: &mut [usize; 2], [name, direction, width, protocol]: [&str; 4]) {
    if protocol == "ap_vld" && !name.ends_with("_ap_vld") && !name.starts_with("const_size_") {
        bits[usize::from(direction == "out")] += width.parse::<u32>().unwrap_or(0) as usize;
    }
}

/// The cells of each row of the first table after the last of `headings`, which follow one another.
fn table<'a>(text: &'a str, headings: &[&str]) -> Vec<Vec<&'a str>> {
    let rest = headings.iter().try_fold(text, |rest, heading| Some(rest.split_once(heading)?.1)).unwrap_or_default();
    let is_of_table = |line: &&str| line.starts_with(['|', '+']) && line.ends_with(['|', '+']);
    let lines = rest.lines().skip(1).map(str::trim).skip_while(|line| line.is_empty()).take_while(is_of_table);
    lines
        .filter_map(|line| Some(line.strip_prefix('|')?.strip_suffix('|')?.split('|').map(str::trim).collect()))
        .collect()
}

/// `figure` gives the text under a heading. Vivado HLS has another one for DSPs, and a 7-series part may have none for URAMs.
fn area<'a>(figure: impl Fn(&str) -> Option<&'a str>) -> Option<Area> {
    let number = |heading| figure(heading)?.parse().ok();
    let dsp = number("DSP").or_else(|| number("DSP48E"))?;
    Some(Area::new([dsp, number("LUT")?, number("FF")?, number("BRAM_18K")?, number("URAM").unwrap_or(0)]))
}

fn from_text(path: &Path, text: &str) -> Result<Synthesis> {
    let missing = |what| Error::new(format_args!("it has no {what}"));
    // From 2019.2 on, two columns of times lie between the latencies and the intervals.
    let of_row = |row: &[&str]| match *row {
        [least, most, .., interval, _, kind] => cycles([least, most, interval, kind]),
        _ => Err(missing("whole row of latencies")),
    };
    let clocks = table(text, &["+ Timing", "* Summary"]);
    let Some(&[_, period, _, uncertainty]) = clocks.last().map(Vec::as_slice) else { return Err(missing("clock")) };
    let part =
        text.lines().find_map(|line| line.strip_prefix("* Target device:")).ok_or_else(|| missing("target device"))?;
    let top = of_row(table(text, &["+ Latency", "* Summary"]).get(2).ok_or_else(|| missing("latency"))?)?;
    let instances = table(text, &["+ Latency", "* Instance"]);
    let modules =
        instances.iter().skip(2).filter(|row| row.len() > 2).map(|row| Ok((row[1].to_owned(), of_row(&row[2..])?)));
    let ports = table(text, &["== Interface", "* Summary"]);
    let mut port_bits = [0, 0];
    ports.iter().filter_map(|row| row.first_chunk()).for_each(|&row| add_port(&mut port_bits, row));
    let utilisation = table(text, &["== Utilization Estimates", "* Summary"]);
    let total = |heading: &str| {
        let column = utilisation.first()?.iter().position(|cell| *cell == heading)?;
        utilisation.iter().find(|row| row[0] == "Total")?.get(column).copied()
    };
    let clock_ns = nanoseconds(period)?;
    let uncertainty_ns = nanoseconds(uncertainty)?;
    Ok(Synthesis {
        path: path.into(),
        part: part.trim().into(),
        clock_ns,
        uncertainty_ns,
        top,
        modules: modules.collect::<Result<_>>()?,
        port_bits,
        area: area(total),
        changed_source: None,
    })
}

fn field<'a>(node: roxmltree::Node<'a, '_>, name: &str) -> &'a str {
    node.descendants().find(|inner| inner.has_tag_name(name)).and_then(|inner| inner.text()).unwrap_or_default().trim()
}

fn xml_cycles(root: roxmltree::Node) -> Result<Cycles> {
    let cycles = cycles(
        ["Best-caseLatency", "Worst-caseLatency", "Interval-min", "PipelineType"].map(|name| field(root, name)),
    )?;
    // Unlike the text, it counts the cycle in which a module that is no pipeline starts again.
    Ok(Cycles { interval: cycles.interval.saturating_sub(usize::from(!cycles.is_pipelined)), ..cycles })
}

/// These files do not tell which module calls which. Of several for one layer, the outermost takes longest.
fn from_xml(path: &Path, text: &str) -> Result<Synthesis> {
    let document = roxmltree::Document::parse(text).map_err(Error::new)?;
    let mut port_bits = [0, 0];
    let root = document.root();
    for port in root.descendants().filter(|node| node.has_tag_name("RtlPorts")) {
        add_port(&mut port_bits, ["name", "Dir", "Bits", "IOProtocol"].map(|name| field(port, name)));
    }
    let mut modules = Vec::new();
    for other in
        std::fs::read_dir(path.parent().unwrap_or(path)).into_iter().flatten().flatten().map(|entry| entry.path())
    {
        if let Some(name) = other.file_name().and_then(|name| name.to_str()?.strip_suffix("_csynth.xml"))
            && other != path
        {
            modules.push((
                name.to_owned(),
                xml_cycles(roxmltree::Document::parse(&read_text(&other, Limit::SOURCE)?).map_err(Error::new)?.root())?,
            ));
        }
    }
    modules.sort_by_key(|(name, cycles)| (layer_number(name), std::cmp::Reverse(cycles.least_latency), name.clone()));
    modules.dedup_by(|(a, _), (b, _)| layer_number(a).is_some() && layer_number(a) == layer_number(b));
    let [clock_ns, uncertainty_ns] =
        ["TargetClockPeriod", "ClockUncertainty"].map(|name| nanoseconds(field(root, name)));
    let part = field(root, "Part").into();
    let top = xml_cycles(root)?;
    Ok(Synthesis {
        path: path.into(),
        part,
        clock_ns: clock_ns?,
        uncertainty_ns: uncertainty_ns?,
        top,
        modules,
        port_bits,
        area: area(|heading| Some(field(root.descendants().find(|node| node.has_tag_name("Resources"))?, heading))),
        changed_source: None,
    })
}

/// The number of the layer's configuration, if a module's name has kept it.
pub(crate) fn layer_number(module: &str) -> Option<usize> {
    module.rsplit_once("config")?.1.split('_').next()?.parse().ok()
}

pub(super) fn read(path: &Path) -> Result<Synthesis> {
    let text = read_text(path, Limit::SOURCE)?;
    let report = if crate::io::has_extension(path, "xml") { from_xml(path, &text) } else { from_text(path, &text) }?;
    parse_clock(&report.clock_ns.to_string()).map(|_| report)
}
