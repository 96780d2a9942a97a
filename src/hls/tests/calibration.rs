//! The timing model against the public synthesis reports of golden/vendor.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::hls::Timing;
use crate::hls::build::target::{Binding, Family, Target, Uncertainty};
use crate::hls::load::{Loaded, Location};
use crate::hls::plan::pace::schedule::{Fabric, Operator};
use crate::hls::plan::pace::work::Work;
use crate::hls::plan::pace::{shares_cycles, work_of};
use crate::hls::read::project::report::Synthesis;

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
    is_vitis: bool,
    multipliers: Binding,
    latency: usize,
    interval: usize,
    shares_cycles: bool,
    layers: Vec<Work>,
}

impl Row {
    /// The latency and the interval. `collect` holds them to the simulation.
    fn estimate(&self) -> (usize, usize) {
        let uncertainty = Uncertainty::Nanoseconds(self.uncertainty_ns);
        let target = Target { multipliers: self.multipliers, ..Target::new(&self.part, uncertainty) };
        let fabric = Fabric::new(&target, self.clock_ns, self.is_vitis);
        let mut latency = 0;
        let mut interval = 1;
        let mut used_ns = 0.0;
        for (index, work) in self.layers.iter().enumerate() {
            let span = if self.shares_cycles { work.span_in_a_pipeline(&fabric) } else { work.span(&fabric) };
            let (waits, end) = fabric.enter(used_ns, span);
            latency += span.cycles + usize::from(if self.shares_cycles { waits } else { index > 0 });
            interval = interval.max(work.reuse.min(span.cycles + 1));
            used_ns = end;
        }
        (latency, interval)
    }

    fn error(&self, latency: usize) -> f64 {
        latency.abs_diff(self.latency) as f64 / self.latency.max(1) as f64
    }
}

pub(super) fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() as f64 * share) as usize]
}

fn rows() -> Vec<Row> {
    std::fs::read_to_string(REPORTS).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The baseline: each matrix takes its reuse factor, and each layer as many cycles more as is usual for other owners.
fn rule_of_thumb(row: &Row, all: &[Row]) -> usize {
    let turns = |row: &Row| row.layers.iter().filter(|work| work.sums.is_some()).map(|work| work.reuse).sum::<usize>();
    let for_a_layer = |row: &Row| row.latency.saturating_sub(turns(row)) as f64 / row.layers.len() as f64;
    let usual = quantile(all.iter().filter(|other| other.group != row.group).map(for_a_layer).collect(), 0.5);
    turns(row) + (usual * row.layers.len() as f64).round() as usize
}

/// With `--nocapture` it prints the figures of docs/timing.md.
#[test]
fn the_median_error_of_latency_is_at_most_4_percent_and_nine_in_ten_are_within_20() {
    let rows = rows();
    let mut errors = BTreeMap::<_, Vec<_>>::new();
    let mut exact_intervals = BTreeMap::<_, usize>::new();
    for row in &rows {
        let (latency, interval) = row.estimate();
        let kind = match row.layers.iter().map(|work| (work.is_resource, work.reuse)).max().unwrap() {
            (true, _) => "Resource",
            (_, 1) => "Latency, reuse factor 1",
            _ => "Latency, shared",
        };
        assert!(kind == "Latency, shared" || interval == row.interval, "the interval of {}", row.source);
        for class in ["all", kind, if row.part.starts_with("xc7") { "7 series" } else { "UltraScale" }] {
            errors.entry(class).or_default().push(row.error(latency));
            *exact_intervals.entry(class).or_default() += usize::from(interval == row.interval);
        }
        errors.entry("baseline").or_default().push(row.error(rule_of_thumb(row, &rows)));
    }
    let figures = |class: &str| [0.5, 0.9].map(|share| 100.0 * quantile(errors[class].clone(), share));
    for (class, errors) in &errors {
        let [median, most] = figures(class);
        let exact = exact_intervals.get(class).map_or(String::new(), |count| format!(", {count} exact intervals"));
        println!("{class}: {} designs, median {median:.1}%, nine in ten within {most:.0}%{exact}", errors.len());
    }
    let [median, most] = figures("all");
    assert!(rows.len() == 76 && median <= 4.0 && most <= 20.0);
}

#[test]
fn the_delays_are_those_of_public_schedules() {
    let mut errors = BTreeMap::<_, Vec<_>>::new();
    for line in std::fs::read_to_string("golden/vendor/delays.csv").unwrap().lines().skip(1) {
        let [part, _, operator, bits, nanoseconds, _] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let target = Target::new(part, Uncertainty::Share(0.0));
        // At so slow a clock no multiplier is pipelined.
        let fabric = Fabric::new(&target, 100.0, false);
        let bits: i32 = bits.parse().unwrap();
        let (_, ours) = fabric.stages(match operator {
            "add" => Operator::Add(bits),
            "ternary" => Operator::Ternary(bits),
            "compare" => Operator::Compare(bits),
            "select" => Operator::Select,
            "rom" => Operator::Lookup,
            "multiply" => Operator::Scale(bits / 2, bits - bits / 2),
            "dsp" => Operator::Multiply(bits / 2, bits - bits / 2),
            _ => panic!("{line}"),
        });
        let error = (ours / nanoseconds.parse::<f64>().unwrap() - 1.0).abs();
        errors.entry(format!("{:?}, grade {:?}", target.family(), target.speed_grade())).or_default().push(error);
        errors.entry(operator.into()).or_default().push(error);
    }
    for (class, errors) in errors {
        let median = quantile(errors, 0.5);
        println!("{class}: {:.1}%", 100.0 * median);
        assert!(median <= 0.1, "{class}: {median}");
    }
}

#[test]
fn a_part_is_known_by_its_family_and_speed_grade() {
    for (part, family, grade) in [
        ("xc7z020clg400-1", Family::Slow7, Some(1)),
        ("xc7a35ticsg324-1L", Family::Slow7, Some(1)),
        ("xc7vx690t-3ffg1930", Family::Fast7, Some(3)),
        ("xcku115-flvb2104-2-i", Family::UltraScale, Some(2)),
        ("xcku15p-ffva1760-2-e", Family::UltraScalePlus, Some(2)),
        ("xcu250-figd2104-2L-e", Family::UltraScalePlus, Some(2)),
        ("XCZU3EG-SBVA484-1-E", Family::ZynqUltraScalePlus, Some(1)),
        ("xcvu13p", Family::UltraScalePlus, None),
    ] {
        let target = Target::new(part, Uncertainty::Share(0.0));
        assert_eq!((target.family(), target.speed_grade()), (family, grade), "{part}");
    }
}

/// Where bitbeat finds and takes the project's own report, it must give that report's cycles.
fn check_with_its_report(loaded: &Loaded, source: &str) {
    let Some(Synthesis { top, .. }) = &loaded.report else { return };
    let timing = Timing::of(&loaded.plan().unwrap()).unwrap();
    assert!((top.least_latency..=top.most_latency).contains(&(timing.latency as usize)), "{source}");
    assert_eq!(timing.interval as usize, top.interval + usize::from(!top.is_pipelined), "{source}");
}

/// `line` has the columns that golden/vendor/README.md gives.
fn row(line: &str) -> Row {
    let [path, source, group, part, clock, uncertainty, latency, interval] = line.split('\t').collect::<Vec<_>>()[..]
    else {
        panic!("expected eight columns: {line}")
    };
    let mut loaded = Loaded::open(Location::of(Path::new(path)), &Default::default()).expect(source);
    check_with_its_report(&loaded, source);
    loaded.report = None;
    loaded.builds.top_interval = None;
    loaded.settings.target.part = part.into();
    loaded.settings.target.uncertainty = Uncertainty::parse(uncertainty).unwrap();
    loaded.settings.clock_ns = clock.parse().unwrap();
    let plan = loaded.plan().unwrap();
    let row = Row {
        source: source.into(),
        group: group.into(),
        part: part.into(),
        clock_ns: plan.clock_ns,
        uncertainty_ns: uncertainty.parse().unwrap(),
        is_vitis: plan.backend.is_vitis(),
        multipliers: plan.target.multipliers,
        latency: latency.parse().unwrap(),
        interval: interval.parse().unwrap(),
        shares_cycles: shares_cycles(&plan),
        layers: plan.stages.iter().map(|stage| work_of(&plan, stage)).collect(),
    };
    let timing = Timing::of(&plan).unwrap();
    assert_eq!(row.estimate(), (timing.latency as usize, timing.interval as usize), "{source}");
    row
}

#[test]
#[ignore = "rewrites golden/vendor/reports.jsonl from the projects that the file BITBEAT_REPORTS lists"]
fn collect_reports() {
    let list = std::fs::read_to_string(std::env::var("BITBEAT_REPORTS").unwrap()).unwrap();
    let lines = list.lines().map(|line| serde_json::to_string(&row(line)).unwrap() + "\n");
    std::fs::write(REPORTS, lines.collect::<String>()).unwrap();
}
