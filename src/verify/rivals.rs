//! What other strategies make of the layers of a fused chain.

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::build::resource::{nearest_reuse_factor, valid_reuse_factors};
use crate::hls::build::settings::{Request, Strategy};
use crate::hls::load::Loaded;
use crate::hls::plan::{Plan, decide};

/// The same network with another strategy in the place of Fused.
pub(crate) struct Rivals {
    /// Resource, at the nearest reuse factors that it can build.
    pub same_reuse: Plan,
    /// Resource, with no more multipliers than each fused layer has.
    pub same_multipliers: Plan,
    /// Resource, as small as it can be within the chain's interval.
    pub resource: Plan,
    /// Latency, with the interval as its reuse factor. It seldom takes all those cycles.
    pub latency: Plan,
}

/// A layer of a chain.
#[derive(Clone, Copy)]
struct Fused {
    n_in: usize,
    n_out: usize,
    reuse: usize,
    multipliers: usize,
}

fn rival(loaded: &Loaded, strategy: Strategy, reuse_for: impl Fn(Fused) -> usize) -> Result<Plan> {
    let mut settings = loaded.settings.clone();
    let layers = loaded.network.layers.iter().zip(&loaded.builds.layers);
    for (request, (layer, &build)) in settings.requests.iter_mut().zip(layers) {
        *request = match (build, layer.operation.reuse_size()) {
            (Build::Fused { reuse, multipliers, .. }, Some((n_in, n_out))) => {
                let reuse = reuse_for(Fused { n_in, n_out, reuse, multipliers });
                Request { strategy, reuse, as_interval: false, ..*request }
            }
            // A layer that asks for Fused outside a chain stays what it has become.
            _ => Request { strategy: build.strategy(), reuse: build.reuse(), ..*request },
        };
    }
    // The top function is what hls4ml would choose without the chain.
    settings.style = None;
    let (builds, _) = decide(&loaded.network, &settings)?;
    Plan::new(&loaded.network, &builds, &settings, Vec::new())
}

impl Rivals {
    /// `None` for a design without a chain. `interval` is the design's.
    pub fn of(loaded: &Loaded, interval: u64) -> Result<Option<Self>> {
        if loaded.builds.layers.iter().all(|build| build.form().is_none()) {
            return Ok(None);
        }
        let interval = interval as usize;
        let with_no_more = |Fused { n_in, n_out, multipliers, .. }| {
            valid_reuse_factors(n_in, n_out).find(|reuse| n_in * n_out / reuse <= multipliers).unwrap_or(n_in * n_out)
        };
        let no_slower = |Fused { n_in, n_out, .. }| {
            valid_reuse_factors(n_in, n_out).take_while(|&reuse| reuse <= interval).last().unwrap_or(1)
        };
        Ok(Some(Self {
            same_reuse: rival(loaded, Strategy::Resource, |it| nearest_reuse_factor(it.n_in, it.n_out, it.reuse))?,
            same_multipliers: rival(loaded, Strategy::Resource, with_no_more)?,
            resource: rival(loaded, Strategy::Resource, no_slower)?,
            latency: rival(loaded, Strategy::Latency, |_| interval)?,
        }))
    }
}
