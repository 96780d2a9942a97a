//! A build of a network as a point: its figures, its name, and the settings that give it.

use serde_json::json;

use super::menus::{has_strategy, is_varied};
use crate::choice::Choice;
use crate::error::Result;
use crate::hls::Timing;
use crate::hls::area::estimate;
use crate::hls::build::Builds;
use crate::hls::build::area::Area;
use crate::hls::build::settings::{Request, Settings, Strategy, Style};
use crate::hls::layer::{IoType, Schedule};
use crate::hls::load::Loaded;
use crate::hls::network::retype::Setting;
use crate::hls::network::{Layer, Network};
use crate::hls::plan::Plan;
use crate::sim::TimingSource;
use crate::verify::fit::Sourced;
use crate::verify::numeric::flags;
use crate::verify::sweep::Point;
use crate::verify::sweep::rates::Rates;

/// The name of a point lists so many layers.
const MOST_NAMED: usize = 8;

fn varied<'a>(network: &'a Network, requests: &[Request]) -> Vec<(&'a Layer, Request)> {
    network.layers.iter().zip(requests.iter().copied()).filter(|(layer, _)| is_varied(layer, network.io)).collect()
}

/// `clears_interval` also says `ReuseFactorAsInterval` where it is false.
fn settings_of(layer: &Layer, request: Request, clears_interval: bool) -> Vec<Setting> {
    let name = &layer.name;
    let mut settings = Vec::new();
    if has_strategy(layer) {
        let strategy = request.strategy.name();
        settings.push(Setting::new(name, "Strategy", strategy[..1].to_uppercase() + &strategy[1..]));
    }
    settings.push(Setting::new(name, "ReuseFactor", request.reuse));
    if layer.is_dense() && (request.strategy == Strategy::Fused || clears_interval) {
        settings.push(Setting::new(name, "ReuseFactorAsInterval", request.as_interval));
    }
    // hls4ml looks for this only in a layer's most specific section, so any setting there would hide a wider one.
    if let Schedule::MatrixAtPositions(positions) = layer.operation.schedule() {
        settings.push(Setting::new(name, "ParallelizationFactor", request.pixels.min(positions)));
    }
    settings
}

/// What each layer asks for, as entries of a configuration. `before` are the settings that they override.
pub(crate) fn assignments(network: &Network, requests: &[Request], before: &Settings) -> Vec<String> {
    let clears_interval = before.requests.iter().any(|request| request.as_interval);
    let each = varied(network, requests).into_iter();
    each.flat_map(|(layer, request)| settings_of(layer, request, clears_interval)).map(|it| it.to_string()).collect()
}

/// A Resource that is left in a wider section of the design's configuration would decide the style, so a point whose
/// own builds do not decide it has to say it.
fn style_assignment(loaded: &Loaded, builds: &Builds) -> Option<String> {
    let is_open = loaded.network.io == IoType::Parallel && !builds.layers.iter().any(|build| build.needs_dataflow());
    (is_open && loaded.builds.style == Style::Dataflow).then(|| format!("Model.PipelineStyle={}", builds.style.name()))
}

/// The strategy that all layers with one have.
fn common_strategy(layers: &[(&Layer, Request)]) -> Option<Strategy> {
    let mut strategies = layers.iter().filter(|(layer, _)| has_strategy(layer)).map(|(_, request)| request.strategy);
    let first = strategies.next().unwrap_or(Strategy::Latency);
    strategies.all(|strategy| strategy == first).then_some(first)
}

/// Such as `resource, reuse 16, 64`, or `mixed, reuse L4x2, R64` for Latency at two positions and then Resource.
fn name(layers: &[(&Layer, Request)], io: IoType) -> String {
    let strategy = common_strategy(layers);
    let of_layer = |&(layer, request): &(&Layer, Request)| {
        let initial = if strategy.is_none() && has_strategy(layer) { &request.strategy.name()[..1] } else { "" };
        let positions = layer.operation.schedule().positions().unwrap_or(1).min(request.pixels);
        let times = if io == IoType::Parallel && positions > 1 { format!("x{positions}") } else { String::new() };
        format!("{}{}{times}", initial.to_uppercase(), request.reuse)
    };
    let named = layers.iter().filter(|(layer, request)| has_strategy(layer) || request.reuse > 1);
    let mut each: Vec<_> = named.map(of_layer).collect();
    if each.iter().all(|word| *word == each[0]) {
        each.truncate(1);
    } else if each.len() > MOST_NAMED {
        each.splice(MOST_NAMED.., ["...".into()]);
    }
    if each.is_empty() {
        each.push("1".into());
    }
    let kind = if layers.iter().any(|(_, request)| request.as_interval) { "interval" } else { "reuse" };
    format!("{}, {kind} {}", strategy.map_or("mixed", Strategy::name), each.join(", "))
}

/// The flags that give all Dense layers one request, if that is all that differs from `given`.
fn short_flags(network: &Network, requests: &[Request], given: &[Request]) -> Option<String> {
    let (_, &common) = network.layers.iter().zip(requests).find(|(layer, _)| layer.is_dense())?;
    let is_covered = |(layer, (request, given)): (&Layer, (&Request, &Request))| {
        if layer.is_dense() { Request { pixels: common.pixels, ..*request } == common } else { request == given }
    };
    let kind = if common.as_interval { "interval" } else { "reuse" };
    let all_are_covered = network.layers.iter().zip(requests.iter().zip(given)).all(is_covered);
    all_are_covered.then(|| format!("--strategy {} --{kind} {}", common.strategy.name(), common.reuse))
}

impl Point {
    /// Gives it the figures of `plan`. A layer that runs as C++ adds no area.
    pub(crate) fn measure(&mut self, plan: &Plan, rates: Rates) -> Result<()> {
        let Timing { latency, interval, .. } = Timing::of(plan)?;
        let area: Area = estimate(plan).into_iter().flatten().sum();
        self.area = Some(Sourced { area, source: TimingSource::Model });
        self.costs = [
            ("lut_equivalents", rates.lut_equivalents(area)),
            ("interval", interval),
            ("latency", latency),
            ("multipliers", plan.multipliers() as u64),
        ]
        .into();
        Ok(())
    }

    /// It has no figures yet.
    pub(super) fn of_requests(loaded: &Loaded, requests: &[Request], builds: &Builds) -> Self {
        let Loaded { network, settings: given, .. } = loaded;
        let layers = varied(network, requests);
        let of_layers = assignments(network, requests, given);
        let of_style = Vec::from_iter(style_assignment(loaded, builds));
        let of_flags =
            [short_flags(network, requests, &given.requests).unwrap_or_else(|| flags(&of_layers)), flags(&of_style)];
        let dense = || layers.iter().filter(|(layer, _)| layer.is_dense()).map(|(_, request)| request);
        let of_layer = |&(layer, request): &(&Layer, Request)| {
            let positions = layer.operation.schedule().positions();
            json!({
                "name": layer.name,
                "strategy": has_strategy(layer).then(|| request.strategy.name()),
                "reuse_factor": request.reuse,
                "parallelization_factor": positions.map(|all| all.min(request.pixels)),
            })
        };
        let is_fused = dense().any(|request| request.strategy == Strategy::Fused);
        let strategy = if is_fused { Some(Strategy::Fused) } else { common_strategy(&layers) };
        Self {
            name: name(&layers, network.io),
            flags: of_flags.join(" ").trim().into(),
            costs: Default::default(),
            area: None,
            details: json!({
                "io_type": network.io.name(),
                "strategy": strategy.map_or("mixed", Strategy::name),
                "reuse_factors": dense().map(|request| request.reuse).collect::<Vec<_>>(),
                "as_interval": dense().any(|request| request.as_interval),
                "layers": layers.iter().map(of_layer).collect::<Vec<_>>(),
            }),
            on_front: false,
            within_error_of: None,
            assignments: [of_layers, of_style].concat(),
            is_fused,
        }
    }

    /// The same for a network that `assignment` makes of the given one.
    pub(crate) fn after(mut self, assignment: &str, name: &str) -> Self {
        self.name = format!("{name}, {}", self.name);
        self.flags = format!("{} {}", flags(&[assignment.into()]), self.flags);
        self.assignments.insert(0, assignment.into());
        self
    }
}
