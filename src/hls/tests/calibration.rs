//! The timing model against the public synthesis reports of golden/vendor.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::hls::Timing;
use crate::hls::build::target::{Target, Uncertainty};
use crate::hls::layer::IoType;
use crate::hls::load::{Loaded, Location};
use crate::hls::network::Source;
use crate::hls::plan::Plan;
use crate::hls::plan::pace::schedule::{Delays, Fabric};
use crate::hls::plan::pace::shares_cycles;
use crate::hls::plan::pace::work::Work;
use crate::num::SplitMix;

const REPORTS: &str = "golden/vendor/reports.jsonl";

/// A design whose layers lie in a row.
#[derive(Serialize, Deserialize)]
struct Row {
    source: String,
    /// Forks, and repositories of one owner, are one group.
    group: String,
    part: String,
    clock_ns: f64,
    uncertainty_ns: f64,
    latency: usize,
    interval: usize,
    shares_cycles: bool,
    layers: Vec<Work>,
}

impl Row {
    /// The latency and the interval. `collect` holds them to the simulation.
    fn estimate(&self, delays: Delays) -> (usize, usize) {
        let family = Target::new(&self.part, Uncertainty::Share(0.0)).family();
        let fabric = Fabric { delays, family, usable_ns: self.clock_ns - self.uncertainty_ns };
        let mut latency = 0;
        let mut interval = 1;
        let mut used_ns = 0.0;
        for (index, work) in self.layers.iter().enumerate() {
            let span = work.span(&fabric);
            let (waits, end) = fabric.enter(used_ns, span);
            latency += span.cycles + usize::from(if self.shares_cycles { waits } else { index > 0 });
            interval = interval.max(work.reuse.min(span.cycles + 1));
            used_ns = end;
        }
        (latency + usize::from(self.shares_cycles && used_ns > fabric.usable_ns), interval)
    }

    fn error(&self, delays: Delays) -> f64 {
        self.estimate(delays).0.abs_diff(self.latency) as f64 / self.latency.max(1) as f64
    }
}

fn groups() -> Vec<Vec<Row>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for row in std::fs::read_to_string(REPORTS).unwrap().lines().map(|line| serde_json::from_str::<Row>(line).unwrap())
    {
        groups.entry(row.group.clone()).or_default().push(row);
    }
    groups.into_values().collect()
}

const ROUND_FIGURES: Delays = Delays {
    add: 0.5,
    add_per_bit: 0.015,
    choose: 0.8,
    lookup: 1.2,
    multiply: 2.0,
    narrow_multiply: 1.3,
    wide_factor: 1.6,
    call: 0.5,
    slow_logic: 2.5,
    slow_multiply: 2.5,
    fast_power: 0.5,
};

fn each(of: &mut Delays) -> [&mut f64; 11] {
    [
        &mut of.add,
        &mut of.add_per_bit,
        &mut of.choose,
        &mut of.lookup,
        &mut of.multiply,
        &mut of.narrow_multiply,
        &mut of.wide_factor,
        &mut of.call,
        &mut of.slow_logic,
        &mut of.slow_multiply,
        &mut of.fast_power,
    ]
}

/// From round figures, scales a few delays at a time by less and less, and keeps what helps.
fn fit(groups: &[&Vec<Row>]) -> Delays {
    /// A design that its author tuned by hand must not pull the others.
    const MOST_ERROR: f64 = 0.4;
    const TRIES: u32 = 1500;
    // The designs of a group are much alike, and count for less.
    let of_group = |rows: &[Row], values| {
        rows.iter().map(|row| row.error(values).min(MOST_ERROR)).sum::<f64>() / (rows.len() as f64).sqrt()
    };
    let loss = |values| groups.iter().map(|rows| of_group(rows, values)).sum::<f64>();
    let mut best = ROUND_FIGURES;
    let mut least = loss(best);
    let mut random = SplitMix(1);
    for left in (1..=TRIES).rev() {
        let mut values = best;
        for value in each(&mut values) {
            let factor = 1.0 + (0.05 + 0.4 * f64::from(left) / f64::from(TRIES)) * (random.next() % 100) as f64 / 100.0;
            *value = (*value * [factor, 1.0 / factor, 1.0, 1.0, 1.0, 1.0, 1.0][random.next() as usize % 7] * 1e3)
                .round()
                / 1e3;
        }
        if let tried = loss(values)
            && tried < least - 1e-9
        {
            best = values;
            least = tried;
        }
    }
    best
}

pub(super) fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() as f64 * share) as usize]
}

#[test]
fn the_delays_are_the_fit_to_all_reports() {
    assert_eq!(Delays::FITTED, fit(&groups().iter().collect::<Vec<_>>()));
}

/// With `--nocapture` it prints the figures of docs/timing.md.
#[test]
fn on_repositories_left_out_of_the_fit_the_median_error_is_at_most_15_percent() {
    let groups = groups();
    let mut errors = BTreeMap::<_, Vec<_>>::new();
    let mut intervals = Vec::new();
    for (left_out, rows) in groups.iter().enumerate() {
        let delays = fit(&groups
            .iter()
            .enumerate()
            .filter(|&(group, _)| group != left_out)
            .map(|(_, rows)| rows)
            .collect::<Vec<_>>());
        for row in rows {
            let kind = match row.layers.iter().map(|work| (work.is_resource, work.reuse)).max().unwrap() {
                (true, _) => "Resource",
                (_, 1) => "Latency, reuse factor 1",
                _ => "Latency, shared",
            };
            let part = if row.part.starts_with("xc7") { "7 series" } else { "UltraScale" };
            ["all", kind, part].into_iter().for_each(|class| errors.entry(class).or_default().push(row.error(delays)));
            intervals.push((kind, row.estimate(delays).1 == row.interval));
            assert!(
                kind == "Latency, shared" || row.estimate(delays).1 == row.interval,
                "the interval of {}",
                row.source
            );
        }
        errors
            .entry("median of each group")
            .or_default()
            .push(quantile(rows.iter().map(|row| row.error(delays)).collect(), 0.5));
    }
    for (class, errors) in &errors {
        let [median, most] = [0.5, 0.9].map(|share| 100.0 * quantile(errors.clone(), share));
        let exact = intervals.iter().filter(|&&(kind, is_exact)| is_exact && [kind, "all"].contains(class)).count();
        let exact = if exact > 0 { format!(", {exact} exact intervals") } else { String::new() };
        println!("{class}: {} designs, median {median:.1}%, nine in ten within {most:.0}%{exact}", errors.len());
    }
    assert!(errors["all"].len() >= 70 && quantile(errors["all"].clone(), 0.5) <= 0.15);
}

/// `None` for a design that is not for the fit.
fn row(folder: &Path, source: &str, group: &str) -> Option<Row> {
    let loaded = Loaded::open(Location::of(folder), &Default::default()).ok()?;
    let reported = loaded.plan().ok().filter(|plan| plan.is_reported && plan.io == IoType::Parallel)?;
    let report = loaded.report.as_ref()?;
    let timing = Timing::of(&reported).unwrap();
    let top = report.top;
    assert!((top.least_latency..=top.most_latency).contains(&(timing.latency as usize)), "{source}");
    assert_eq!(timing.interval as usize, top.interval + usize::from(!top.is_pipelined), "{source}");
    println!("with its report, {source} has the report's cycles");

    let is_in_a_row =
        reported.stages.iter().skip(1).zip(0..).all(|(stage, before)| stage.sources == [Source::Layer(before)]);
    // Without ports of its own, the network lies in a wrapper's memories, which set its pace.
    let is_as_written = top.is_pipelined
        && (report.port_bits[1] > 0 || top.interval == reported.stages.iter().map(|stage| stage.bounds().0).max()?);
    if !(is_in_a_row && is_as_written && reported.stages.iter().all(|stage| stage.kernel.window().is_none())) {
        return None;
    }
    let mut plan: Plan = reported.clone();
    plan.top_interval = None;
    crate::hls::plan::pace::estimate(&mut plan);
    let row = Row {
        source: source.into(),
        group: group.into(),
        part: report.part.clone(),
        clock_ns: plan.clock_ns,
        uncertainty_ns: report.uncertainty_ns,
        latency: top.least_latency,
        interval: top.interval,
        shares_cycles: shares_cycles(&plan),
        layers: plan.stages.iter().map(Work::of).collect(),
    };
    let timing = Timing::of(&plan).unwrap();
    assert_eq!(row.estimate(Delays::FITTED), (timing.latency as usize, timing.interval as usize), "{source}");
    Some(row)
}

#[test]
#[ignore = "rewrites golden/vendor/reports.jsonl from the projects that the file BITBEAT_REPORTS lists"]
fn collect_reports() {
    let list = std::fs::read_to_string(std::env::var("BITBEAT_REPORTS").unwrap()).unwrap();
    let rows = list.lines().filter_map(|line| match line.split('\t').collect::<Vec<_>>()[..] {
        [folder, source, group] => row(Path::new(folder), source, group),
        _ => panic!("expected a folder, its source and its group, between tabs: {line}"),
    });
    std::fs::write(REPORTS, rows.map(|row| serde_json::to_string(&row).unwrap() + "\n").collect::<String>()).unwrap();
}
