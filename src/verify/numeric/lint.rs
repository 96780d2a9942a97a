//! Faults of types and tables that need no data to see.

use super::count::Count;
use super::{tables, words};
use crate::finding::{Code, Finding};
use crate::hls::layer::Role;
use crate::hls::network::Network;
use crate::hls::network::site::Site;

fn of_site(network: &Network, site: &Site) -> Option<Finding> {
    let (code, what) = match site.role {
        Role::Table => (Code::Table, tables::too_coarse(network, site)?),
        _ => {
            let values = site.constants(network)?.reals();
            let count = Count::of(&values, site.format).ok()?;
            // A value on the very edge is as a quantiser left it.
            let is_far_out = count.max > count.high + site.format.step() || count.min < count.low - site.format.step();
            let is_mostly_lost = 2 * count.rounded_to_zero > values.iter().filter(|&&value| value != 0.0).count();
            if count.wraps > 0 || is_far_out {
                (Code::Overflow, words::overflow(site, &count))
            } else if is_mostly_lost && site.role == Role::Weight {
                (Code::Rounding, words::rounding(site, &count))
            } else {
                return None;
            }
        }
    };
    Some(Finding::warning(code, &site.name, what + "; `check` with your data measures the harm, and tries a cure"))
}

pub(crate) fn lint(network: &Network) -> Vec<Finding> {
    network.sites().iter().filter_map(|site| of_site(network, site)).collect()
}
