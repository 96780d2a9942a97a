//! What the samples of a run do in a layer's lookup tables. The layer itself knows its tables.

use super::count::Count;
use crate::hls::layer::{Grid, Rung, Tables, Usage};
use crate::hls::network::Network;
use crate::hls::network::retype::Setting;
use crate::hls::network::site::Site;
use crate::num::Format;

/// A grid with steps this far apart is too coarse, whatever the data are.
const COARSE_STEP: f64 = 0.5;

/// `x` is the layer's input.
pub(super) fn count(tables: &dyn Tables, input: Format, x: &[f64]) -> Count {
    let Grid { span, step } = tables.grid(input);
    let (mut indices, later_overflows) = tables.indices(x);
    if indices.is_empty() {
        indices.push(0.0);
    }
    let outside = indices.iter().filter(|&&index| index < span[0] || index > span[1]).count();
    Count {
        saturations: outside.max(later_overflows),
        rounded_to_zero: indices.iter().filter(|&&index| index != 0.0 && index.abs() < step).count(),
        is_lossy: true,
        ..Count::within(&indices, span)
    }
}

/// What needs no data to see.
pub(super) fn too_coarse(network: &Network, site: &Site) -> Option<String> {
    let (tables, input) = site.tables(network)?;
    (tables.grid(input).step >= COARSE_STEP).then(|| tables.too_coarse(input))
}

/// `None` for a site that is no table.
pub(super) fn describe(network: &Network, site: &Site, count: &Count, is_confined: bool) -> Option<String> {
    if !is_confined && let Some(words) = too_coarse(network, site) {
        return Some(words);
    }
    let (tables, input) = site.tables(network)?;
    let Count { values, saturations, min, max, .. } = *count;
    Some(tables.describe(input, &Usage { values, saturations, range: [min, max], is_confined }))
}

/// Ever better tables, as [`Tables::ladder`] has them. `None` for a site that is no table.
pub(super) fn ladder(network: &Network, site: &Site) -> Option<Vec<Vec<Setting>>> {
    let (tables, _) = site.tables(network)?;
    let settings = |rung: Rung| rung.into_iter().map(|(key, value)| Setting::new(&site.name, key, value)).collect();
    Some(tables.ladder().into_iter().map(settings).collect())
}
