//! The area of a network, for people.

use std::fmt::{self, Write};

use super::LayerReport;
use crate::hls::build::area::{Area, Resource};
use crate::report::table::table;
use crate::report::units::{count, grouped};
use crate::sim::TimingSource;
use crate::verify::fit::{Fit, Sourced};

/// The headings of [`cells`].
pub(crate) const HEADINGS: [&str; 4] = ["DSPs", "LUTs", "flip-flops", "BRAMs"];

pub(crate) fn cells(area: Option<Area>) -> impl Iterator<Item = String> {
    Resource::EACH[..HEADINGS.len()]
        .iter()
        .map(move |&resource| area.map_or("?".into(), |area| grouped(area.of(resource))))
}

pub(super) fn write(text: &mut String, fit: &Fit) -> fmt::Result {
    let Some((Sourced { area, source }, after)) = fit.area.zip(fit.area_after_synthesis) else {
        return writeln!(text, "area      unknown, since a layer runs as C++");
    };
    let in_words = |resource: Resource| {
        let amount = count(area.of(resource), resource.noun());
        let capacity = fit.capacity.map(|capacity| capacity.of(resource)).filter(|&capacity| capacity > 0);
        capacity.map_or(amount.clone(), |capacity| {
            format!("{amount} ({:.0}%)", 100.0 * area.of(resource) as f64 / capacity as f64)
        })
    };
    let shown = Resource::EACH.into_iter().filter(|&resource| resource != Resource::Uram || area.uram > 0);
    writeln!(text, "area      {} of {}", Vec::from_iter(shown.map(in_words)).join(", "), fit.part)?;
    let whose = if source == TimingSource::Report { "from the HLS report" } else { "an estimate of the HLS report" };
    writeln!(
        text,
        "          {whose}; logic synthesis leaves about {} and {}",
        count(after.lut, "LUT"),
        count(after.ff, "flip-flop")
    )
}

pub(super) fn layer_table(layers: &[LayerReport]) -> String {
    let row =
        |layer: &LayerReport| [layer.name.clone()].into_iter().chain(cells(layer.area.map(|it| it.area))).collect();
    table(&[&["estimated area of"], &HEADINGS[..]].concat(), 1, layers.iter().map(row))
}
