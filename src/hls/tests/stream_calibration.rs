//! The timing of `io_stream` against the vendor's Verilog of the public builds in golden/vendor/streams.csv.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::calibration::quantile;
use crate::hls::Timing;
use crate::hls::load::{Loaded, Location};
use crate::hls::plan::Plan;
use crate::hls::plan::pace::streamed::{Overheads, estimate};

/// The overheads of one tool: for a pixel, and for a call.
type Pair = (usize, usize);

/// A latency and an interval.
type Cycles = [u64; 2];

struct Build {
    name: String,
    owner: String,
    is_vitis: bool,
    in_verilator: Cycles,
    in_the_report: Cycles,
    with_the_report: Cycles,
    baseline: Cycles,
    without_a_report: BTreeMap<Pair, Cycles>,
}

fn cycles(plan: &Plan) -> Cycles {
    let timing = Timing::of(plan).unwrap();
    [timing.latency, timing.interval]
}

fn pairs() -> impl Iterator<Item = Pair> {
    (1..=8).flat_map(|pixel| (0..=4).map(move |call| (pixel, call)))
}

impl Build {
    fn read(projects: &Path, line: &str) -> Self {
        let fields: Vec<_> = line.split(',').collect();
        let figures: Vec<_> = fields[5..].iter().map(|field| field.parse().unwrap()).collect();
        let mut loaded = Loaded::open(Location::of(&projects.join(fields[0])), &Default::default()).unwrap();
        let reported = loaded.plan().unwrap();
        assert!(reported.is_reported, "the report of {} is not used", fields[0]);
        loaded.report = None;
        let mut plan = loaded.plan().unwrap();
        // The rule of thumb: each word that a layer reads takes its reuse factor.
        let turns = plan.stages.iter().map(|stage| plan.signal(stage.sources[0]).words * stage.build.reuse());
        let baseline = [turns.max().unwrap() as u64; 2];
        let is_vitis = plan.backend.is_vitis();
        let estimated = |(pixel, call)| {
            estimate(&mut plan, Overheads { pixel: [pixel; 2], call: [call; 2] });
            ((pixel, call), cycles(&plan))
        };
        Self {
            name: fields[0].into(),
            owner: fields[1].split('/').next().unwrap().into(),
            is_vitis,
            in_verilator: [figures[0], figures[1]],
            in_the_report: [figures[2], figures[3]],
            with_the_report: cycles(&reported),
            baseline,
            without_a_report: pairs().map(estimated).collect(),
        }
    }

    fn errors(&self, estimate: Cycles) -> [f64; 2] {
        [0, 1].map(|at| estimate[at].abs_diff(self.in_verilator[at]) as f64 / self.in_verilator[at] as f64)
    }

    fn depends_on_overheads(&self) -> bool {
        self.without_a_report.values().collect::<BTreeSet<_>>().len() > 1
    }
}

/// The pair with the least error, each owner counting once. A tool that no build tells about gets the other's.
fn fit(builds: &[&Build], is_vitis: bool) -> Pair {
    let telling: Vec<_> =
        builds.iter().filter(|build| build.is_vitis == is_vitis && build.depends_on_overheads()).collect();
    if telling.is_empty() {
        return fit(builds, !is_vitis);
    }
    let loss = |pair: &Pair| -> f64 {
        let share = |build: &Build| 1.0 / telling.iter().filter(|other| other.owner == build.owner).count() as f64;
        telling.iter().map(|build| share(build) * build.errors(build.without_a_report[pair]).iter().sum::<f64>()).sum()
    };
    pairs().min_by(|a, b| loss(a).total_cmp(&loss(b))).unwrap()
}

/// Prints the median error and that of nine in ten, and returns them for the worse of latency and interval.
fn summary(title: &str, builds: &[Build], estimate: impl Fn(&Build) -> Cycles) -> [f64; 2] {
    let errors: Vec<_> = builds.iter().map(|build| build.errors(estimate(build))).collect();
    let quantiles = |at: usize| [0.5, 0.9].map(|share| quantile(errors.iter().map(|error| error[at]).collect(), share));
    let [latency, interval] = [0, 1].map(quantiles);
    let percent = |[median, most]: [f64; 2]| format!("median {:.2}%, nine in ten {:.1}%", 100.0 * median, 100.0 * most);
    println!("{title}: latency {}; interval {}", percent(latency), percent(interval));
    [0, 1].map(|at| latency[at].max(interval[at]))
}

/// With `--nocapture` it prints the figures of docs/streams.md.
#[test]
#[ignore = "needs the projects of golden/vendor/streams.csv in BITBEAT_VENDOR_PROJECTS"]
fn public_vendor_verilog_of_owners_left_out_has_the_estimated_cycles() {
    let projects = std::env::var("BITBEAT_VENDOR_PROJECTS").unwrap();
    let table = std::fs::read_to_string("golden/vendor/streams.csv").unwrap();
    let builds: Vec<_> = table.lines().skip(1).map(|line| Build::read(Path::new(&projects), line)).collect();
    let left_out = |build: &Build| {
        let others: Vec<_> = builds.iter().filter(|other| other.owner != build.owner).collect();
        build.without_a_report[&fit(&others, build.is_vitis)]
    };
    for build in &builds {
        let Build { name, in_verilator, with_the_report, .. } = build;
        println!("{name}: {in_verilator:?}; {:?} without the report, {with_the_report:?} with it", left_out(build));
    }
    summary("the report's own", &builds, |build| build.in_the_report);
    summary("the rule of thumb", &builds, |build| build.baseline);
    let [median, most] = summary("without a report", &builds, left_out);
    let [with_the_report, _] = summary("with the report", &builds, |build| build.with_the_report);

    let [vivado, vitis] = [false, true].map(|is_vitis| fit(&builds.iter().collect::<Vec<_>>(), is_vitis));
    assert_eq!(Overheads::FITTED, Overheads { pixel: [vivado.0, vitis.0], call: [vivado.1, vitis.1] });
    assert!(median <= 0.05 && most <= 0.15 && with_the_report <= 0.01);
}
