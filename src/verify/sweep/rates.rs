//! Area as one number, so that designs can be ranked by it.

use crate::hls::area::estimate;
use crate::hls::build::area::{Area, Resource};
use crate::hls::plan::Plan;

/// What one of each resource counts as, in LUTs, in the order of `Resource::EACH`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rates([f64; 5]);

impl Rates {
    /// A resource counts as the LUTs that are the same share of the part.
    pub fn of(capacity: Option<Area>) -> Self {
        /// Those of hls4ml's default part, the xcvu13p.
        const USUAL: [f64; 5] = [140.6, 1.0, 0.5, 321.4, 1350.0];
        let rate = |resource: Resource| match capacity {
            Some(capacity) if capacity.lut > 0 => capacity.lut as f64 / capacity.of(resource).max(1) as f64,
            _ => USUAL[resource as usize],
        };
        Self(Resource::EACH.map(rate))
    }

    pub fn raised(mut self, resource: Resource, factor: f64) -> Self {
        self.0[resource as usize] *= factor;
        self
    }

    /// The LUT equivalents of a design. A layer that runs as C++ adds none.
    pub fn of_design(self, plan: &Plan) -> u64 {
        self.lut_equivalents(estimate(plan).into_iter().flatten().sum())
    }

    pub fn lut_equivalents(self, area: Area) -> u64 {
        Resource::EACH.iter().zip(self.0).map(|(&resource, rate)| area.of(resource) as f64 * rate).sum::<f64>().round()
            as u64
    }
}
