//! Whether a design fits its part, and whether its clock can be met.

use serde::Serialize;

use crate::error::{Error, Result};
use crate::finding::{Code, Finding};
use crate::hls::area;
use crate::hls::build::area::{Area, Resource};
use crate::hls::build::parts::capacity;
use crate::hls::load::Loaded;
use crate::hls::plan::Plan;
use crate::hls::plan::pace::{slowest_operation, table_setup};
use crate::sim::TimingSource;

/// Logic synthesis leaves this share of the report's LUTs, and of its flip-flops. They are medians over public builds.
const LEFT_BY_SYNTHESIS: [f64; 2] = [0.46, 0.72];

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Sourced {
    #[serde(flatten)]
    pub area: Area,
    pub source: TimingSource,
}

#[derive(Debug, Serialize)]
pub(crate) struct Fit {
    pub part: String,
    /// `None` if a layer runs as C++, and there is no report.
    pub area: Option<Sourced>,
    /// What logic synthesis is likely to leave of that.
    pub area_after_synthesis: Option<Area>,
    /// `None` for a part that is not known.
    pub capacity: Option<Area>,
    /// The model's, also where there is a report.
    #[serde(skip)]
    pub layers: Vec<Option<Sourced>>,
}

/// The most of each resource, in the order of `Resource::EACH`.
pub(crate) type Limits = [Option<u64>; 5];

impl Fit {
    /// `given` replaces the capacity of the part, resource by resource.
    pub fn of(loaded: &Loaded, plan: &Plan, given: &[(Resource, u64)]) -> Result<Self> {
        let layers = area::estimate(plan);
        let modelled = |area| Sourced { area, source: TimingSource::Model };
        let reported = loaded.report.as_ref().filter(|_| plan.is_reported).and_then(|report| report.area);
        let reported = reported.map(|area| Sourced { area, source: TimingSource::Report });
        let area = reported.or_else(|| layers.iter().copied().sum::<Option<Area>>().map(modelled));
        let after_synthesis = |Sourced { area, .. }| {
            let [lut, ff] =
                [0, 1].map(|which| ([area.lut, area.ff][which] as f64 * LEFT_BY_SYNTHESIS[which]).round() as u64);
            Area { lut, ff, ..area }
        };
        let part = plan.target.part.clone();
        Ok(Self {
            capacity: capacity_with(&part, given)?,
            part,
            area,
            area_after_synthesis: area.map(after_synthesis),
            layers: layers.into_iter().map(|area| area.map(modelled)).collect(),
        })
    }

    /// Names each resource of which `area` has more than its limit, and the layer that takes most of the first.
    fn excess(&self, plan: &Plan, area: Area, limits: Limits, lead: &str) -> Option<String> {
        let limited = Resource::EACH.into_iter().zip(limits).filter_map(|(resource, most)| Some((resource, most?)));
        let short: Vec<_> = limited.filter(|&(resource, most)| area.of(resource) > most).collect();
        let &(first, _) = short.first()?;
        let taken = |stage: &usize| self.layers[*stage].map(|layer| layer.area.of(first));
        let largest = &plan.stages[(0..self.layers.len()).max_by_key(taken).unwrap_or(0)].name;
        let in_words = |(resource, most): (Resource, u64)| {
            format!("{} {}s where the limit is {most}", area.of(resource), resource.noun())
        };
        let amounts: Vec<_> = short.into_iter().map(in_words).collect();
        Some(format!("{lead} {}; {largest} takes the most", amounts.join(", and ")))
    }

    /// A warning if even logic synthesis is not likely to make it fit.
    pub fn warning(&self, plan: &Plan) -> Option<Finding> {
        let limits = Resource::EACH.map(|resource| Some(self.capacity?.of(resource)));
        let lead = format!("it does not fit {}: after logic synthesis it needs about", self.part);
        let message = self.excess(plan, self.area_after_synthesis?, limits, &lead)?;
        Some(Finding::warning(Code::Area, &plan.name, message))
    }

    /// With `must_fit`, the part's capacity lowers the `given` ones.
    pub fn limits(&self, mut given: Limits, must_fit: bool) -> Result<Limits> {
        if self.area.is_none() {
            return Err(Error::new(
                "a claim on area needs a synthesis report, since the area of a layer that runs as C++ is unknown",
            ));
        }
        if must_fit {
            let unlisted =
                || Error::new(format_args!("the capacity of `{}` is not known; give it with --capacity", self.part));
            let capacity = self.capacity.ok_or_else(unlisted)?;
            for (limit, resource) in given.iter_mut().zip(Resource::EACH) {
                *limit = Some(limit.unwrap_or(u64::MAX).min(capacity.of(resource)));
            }
        }
        Ok(given)
    }

    /// The failure of claims on the area.
    pub fn judge(&self, plan: &Plan, limits: Limits, must_fit: bool) -> Result<Option<Finding>> {
        let limits = self.limits(limits, must_fit)?;
        let excess = self.area.and_then(|Sourced { area, .. }| self.excess(plan, area, limits, "it takes"));
        Ok(excess.map(|message| Finding::error(Code::Area, &plan.name, message)))
    }
}

fn capacity_with(part: &str, given: &[(Resource, u64)]) -> Result<Option<Area>> {
    let listed = capacity(part);
    if given.is_empty() {
        return Ok(listed);
    }
    let mut amounts = [0; 5];
    for (amount, resource) in amounts.iter_mut().zip(Resource::EACH) {
        let of_user = given.iter().rfind(|(named, _)| *named == resource).map(|&(_, amount)| amount);
        let known = of_user.or(listed.map(|listed| listed.of(resource))).or((resource == Resource::Uram).then_some(0));
        *amount = known.ok_or_else(|| {
            Error::new(format_args!("`{part}` is not known, so --capacity needs each of dsp, lut, ff and bram"))
        })?;
    }
    Ok(Some(Area::new(amounts)))
}

/// A warning if the period is shorter than an operation that no register can cut.
pub(crate) fn clock_warning(plan: &Plan) -> Option<Finding> {
    let (stage, operation, delay_ns) = slowest_operation(plan).filter(|&(_, _, delay_ns)| delay_ns > plan.clock_ns)?;
    let message = format!(
        "{operation} takes {delay_ns:.2} ns on {}, so a clock of {} ns cannot be met, and the times are too short",
        plan.target.part, plan.clock_ns
    );
    Some(Finding::warning(Code::Clock, &stage.name, message))
}

/// A warning for each layer that fills a table for every sample.
pub(crate) fn table_warnings(plan: &Plan) -> impl Iterator<Item = Finding> {
    plan.stages.iter().filter(|_| !plan.is_reported).filter_map(|stage| {
        let message = format!(
            "its exp table spans more than Vitis can compute while it synthesises, so the hardware fills it for each \
             sample, in about {} cycles; give its input at most 10 integer bits",
            table_setup::cycles(plan, stage)?
        );
        Some(Finding::warning(Code::Estimate, &stage.name, message))
    })
}
