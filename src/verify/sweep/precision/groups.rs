//! Which types a search narrows together.

use std::collections::BTreeMap;

use crate::hls::network::site::Site;
use crate::hls::network::{Network, Source};

pub(super) fn each_alone(sites: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
    sites.into_iter().map(|site| vec![site]).collect()
}

/// Splits the `free` ones of the `sites` into a few groups for each role.
pub(super) fn by_role_and_size(network: &Network, sites: &[Site], free: &[usize]) -> Vec<Vec<usize>> {
    const GROUPS_OF_A_ROLE: usize = 4;
    let mut by_role = BTreeMap::<_, Vec<_>>::new();
    free.iter().for_each(|&site| by_role.entry(sites[site].role).or_default().push(site));
    let mut groups = Vec::new();
    for mut of_role in by_role.into_values() {
        // A bit saves about the same area in layers of about the same size, so those end at about the same width.
        of_role.sort_by_key(|&site| size(network, sites[site].source));
        groups.extend(of_role.chunks(of_role.len().div_ceil(GROUPS_OF_A_ROLE)).map(<[usize]>::to_vec));
    }
    groups
}

/// The products and the results of a layer, or the values of an input.
fn size(network: &Network, source: Source) -> usize {
    let products = if let Source::Layer(layer) = source { network.layers[layer].products() } else { 0 };
    products + network.signal(source).len
}
