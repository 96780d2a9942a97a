//! The model of area against the public synthesis reports of golden/vendor.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::calibration::quantile;
use crate::hls::area::inventories;
use crate::hls::area::inventory::{Inventory, Prices};
use crate::hls::build::area::{Area, Resource};
use crate::hls::build::target::Uncertainty;
use crate::hls::changes::Changes;
use crate::hls::load::{Loaded, Location};
use crate::hls::plan::Stage;
use crate::hls::read::files::WeightFiles;

const BUILDS: &str = "golden/vendor/area.jsonl";

#[derive(Serialize, Deserialize)]
struct Row {
    source: String,
    owner: String,
    kind: String,
    /// By the plan's own count, for the baseline.
    multipliers: usize,
    inventory: Inventory,
    report: Area,
    /// For benches/versus_rule4ml.py, which builds the network anew.
    part: String,
    /// Bitbeat's figures, with the prices of a fit that leaves out this owner.
    estimate: Area,
    layers: Vec<LayerShape>,
}

#[derive(Serialize, Deserialize)]
struct LayerShape {
    kind: String,
    input: Vec<usize>,
    output: Vec<usize>,
    /// The weights of one output, and their width.
    weights: Option<(usize, u32)>,
    is_resource: bool,
    reuse: usize,
}

/// The kind of the builds that had no part in the rules or in the prices.
const HELD_OUT: &str = "held_out";

impl Row {
    /// Against a report that has none of a resource, any amount is all wrong.
    fn error(&self, estimate: u64, resource: Resource) -> f64 {
        let reported = self.report.of(resource);
        if reported == 0 { f64::from(estimate > 0) } else { estimate.abs_diff(reported) as f64 / reported as f64 }
    }
}

fn rows() -> Vec<Row> {
    std::fs::read_to_string(BUILDS).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The builds to fit to, by their owners, without those of `left_out`.
fn owners<'a>(rows: &'a [Row], left_out: &str) -> Vec<Vec<&'a Row>> {
    let mut owners = BTreeMap::<_, Vec<_>>::new();
    for row in rows.iter().filter(|row| row.kind != HELD_OUT && row.owner != left_out) {
        owners.entry(&row.owner).or_default().push(row);
    }
    owners.into_values().collect()
}

/// For each row, the area by the prices of the other owners.
fn estimates(rows: &[Row]) -> Vec<Area> {
    let mut prices = BTreeMap::new();
    let estimate = |row: &Row| {
        row.inventory.area(*prices.entry(row.owner.clone()).or_insert_with(|| fit(&owners(rows, &row.owner))))
    };
    rows.iter().map(estimate).collect()
}

/// From what a count is worth on paper, scales one price at a time by less and less, and keeps what helps.
fn fit(owners: &[Vec<&Row>]) -> Prices {
    const ON_PAPER: Prices = Prices { luts: [1.0, 1.0, 0.5, 100.0], ffs: [1.0, 1.0, 50.0] };
    /// The pull of those figures, so that a price which the data hardly bear on stays near its own.
    const PULL: f64 = 0.2;
    fn each(prices: &mut Prices) -> impl Iterator<Item = &mut f64> {
        prices.luts.iter_mut().chain(&mut prices.ffs)
    }
    let loss = |mut prices: Prices| {
        let of_row = |row: &Row| {
            let estimate = row.inventory.area(prices);
            let distance =
                |resource| ((estimate.of(resource) + 1) as f64 / (row.report.of(resource) + 1) as f64).ln().abs();
            distance(Resource::Lut) + distance(Resource::Ff)
        };
        // The designs of an owner are much alike, and count for less.
        let of_data: f64 =
            owners.iter().map(|rows| rows.iter().copied().map(of_row).sum::<f64>() / (rows.len() as f64).sqrt()).sum();
        let mut on_paper = ON_PAPER;
        of_data
            + PULL
                * each(&mut prices)
                    .zip(each(&mut on_paper))
                    .map(|(price, usual)| (*price / *usual).ln().powi(2))
                    .sum::<f64>()
    };
    let mut best = ON_PAPER;
    for step in [1.5, 1.2, 1.05].into_iter().flat_map(|step: f64| [step; 8]) {
        for (which, factor) in (0..7).flat_map(|which| [(which, step), (which, step.recip())]) {
            let mut tried = best;
            let price = each(&mut tried).nth(which).unwrap();
            *price = (*price * factor * 1e3).round() / 1e3;
            if loss(tried) < loss(best) - 1e-9 {
                best = tried;
            }
        }
    }
    best
}

#[test]
fn the_prices_are_the_fit_to_all_reports() {
    assert_eq!(Prices::FITTED, fit(&owners(&rows(), "")));
}

/// With `--nocapture` it prints the figures of docs/area.md. The baseline is so much of each resource for a multiplier.
#[test]
fn for_owners_left_out_the_median_errors_keep_their_bounds() {
    let rows = rows();
    assert_eq!(estimates(&rows), rows.iter().map(|row| row.estimate).collect::<Vec<_>>());
    for (resource, bound) in Resource::EACH.into_iter().zip([0.05, 0.2, 0.25, 0.15]) {
        let error = |row: &Row| row.error(row.estimate.of(resource), resource);
        let for_a_multiplier = |row: &Row| row.report.of(resource) as f64 / row.multipliers.max(1) as f64;
        let mut errors = BTreeMap::<_, Vec<_>>::new();
        for row in &rows {
            errors.entry(&*row.kind).or_default().push(error(row));
            if row.kind != HELD_OUT {
                let rate =
                    quantile(owners(&rows, &row.owner).concat().into_iter().map(for_a_multiplier).collect(), 0.5);
                let baseline = (rate * row.multipliers as f64).round() as u64;
                errors.entry("baseline").or_default().push(row.error(baseline, resource));
                errors.entry("all").or_default().push(error(row));
            }
        }
        let median_of = |rows: Vec<&Row>| quantile(rows.into_iter().map(error).collect(), 0.5);
        errors.insert("median of each owner", owners(&rows, "").into_iter().map(median_of).collect());
        for (class, errors) in &errors {
            let [median, most] = [0.5, 0.9].map(|share| 100.0 * quantile(errors.clone(), share));
            println!(
                "{}s, {class}: {} designs, median {median:.1}%, nine in ten within {most:.0}%",
                resource.noun(),
                errors.len()
            );
        }
        assert!(quantile(errors["all"].clone(), 0.5) <= bound, "{resource:?}");
    }
}

/// `None` for a project that bitbeat does not read. `figures` are the report's part, clock, uncertainty and area.
fn row(folder: &Path, source: &str, kind: &str, figures: &[&str]) -> Option<Row> {
    let location = Location { weights_from: folder.is_dir().then_some(WeightFiles::Text), ..Location::of(folder) };
    let mut loaded = Loaded::open(location, &Changes { ignores_report: true, ..Changes::default() }).ok()?;
    loaded.settings.target.part = figures[0].into();
    loaded.settings.target.uncertainty = Uncertainty::parse(figures[2]).unwrap();
    loaded.settings.clock_ns = figures[1].parse().unwrap();
    let plan = loaded.plan().ok()?;
    let mut inventory = serde_json::to_value(inventories(&plan).into_iter().sum::<Inventory>()).unwrap();
    inventory.as_object_mut()?.values_mut().for_each(|count| *count = count.as_f64().unwrap().round().into());
    let shape = |stage: &Stage| LayerShape {
        kind: stage.kind().into(),
        input: plan.signal(stage.sources[0]).shape.clone(),
        output: stage.output.shape.clone(),
        weights: stage.operation.matrix().map(|matrix| (matrix.size().0, matrix.weights.values.format.width())),
        is_resource: stage.build.strategy().is_resource(),
        reuse: stage.build.reuse(),
    };
    Some(Row {
        part: figures[0].into(),
        estimate: Area::default(),
        layers: plan.stages.iter().map(shape).collect(),
        source: source.into(),
        owner: source.split('/').next()?.into(),
        kind: kind.into(),
        multipliers: plan.multipliers(),
        inventory: serde_json::from_value(inventory).unwrap(),
        report: Area::new(std::array::from_fn(|resource| figures[3 + resource].parse().unwrap())),
    })
}

#[test]
#[ignore = "rewrites golden/vendor/area.jsonl from the projects that the file BITBEAT_REPORTS lists"]
fn collect_reports_of_area() {
    let list = std::fs::read_to_string(std::env::var("BITBEAT_REPORTS").unwrap()).unwrap();
    let rows = list.lines().filter_map(|line| match &line.split('\t').collect::<Vec<_>>()[..] {
        [folder, source, kind, figures @ ..] if figures.len() == 8 => row(Path::new(folder), source, kind, figures),
        _ => panic!("expected the eleven columns that golden/vendor/README.md gives: {line}"),
    });
    let mut rows: Vec<_> = rows.collect();
    for (estimate, row) in estimates(&rows).into_iter().zip(&mut rows) {
        row.estimate = estimate;
    }
    std::fs::write(BUILDS, rows.iter().map(|row| serde_json::to_string(row).unwrap() + "\n").collect::<String>())
        .unwrap();
}
