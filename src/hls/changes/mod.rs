//! Settings that a user changes on a design.

mod assignment;

use std::path::Path;

use assignment::Assignment;

use crate::choice::Choice;
use crate::error::{Error, Place, Result, suggestion};
use crate::finding::{Code, Finding};
use crate::hls::build::parts::part_of;
use crate::hls::build::settings::{Backend, Request, Settings, Strategy, parse_clock, parse_flag, parse_style};
use crate::hls::build::target::Uncertainty;
use crate::hls::configuration::{Configuration, Entry, Level, Selector};
use crate::hls::network::readers::Readers;
use crate::hls::network::{Layer, Network, Source, retype};

/// The cycles of a layer that runs from a project's own C++.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NativeCycles {
    /// The layer's name.
    pub layer: String,
    /// From its input to its output.
    pub latency: u32,
    /// Between two samples. With none, it takes the next sample once it has finished one.
    pub interval: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    /// For every Dense layer, whatever the configuration says.
    pub strategy: Option<Strategy>,
    /// The same, with whether it is read as an interval.
    pub reuse: Option<(usize, bool)>,
    /// Each as `LayerName.fc1.ReuseFactor=4`. Within a section, a later one wins.
    pub assignments: Vec<String>,
    /// `--no-report`.
    pub ignores_report: bool,
    /// The words of a layer's stream, by its name.
    pub fifo_depths: Vec<(String, usize)>,
    pub native_cycles: Vec<NativeCycles>,
}

impl Changes {
    fn parsed(&self, is_model: bool) -> Result<Vec<Assignment<'_>>> {
        self.assignments.iter().map(|text| Assignment::parse(text, is_model)).collect()
    }

    /// Whether some assignment has that key, in a configuration's own spelling.
    pub fn sets(&self, key: &str) -> bool {
        self.parsed(true).is_ok_and(|assignments| assignments.iter().any(|assignment| assignment.key == key))
    }

    /// What a Dense layer asks for after `--strategy`, `--reuse` and `--interval`.
    pub fn of_dense(&self, request: Request) -> Request {
        let (reuse, as_interval) = self.reuse.unwrap_or((request.reuse, request.as_interval));
        Request { strategy: self.strategy.unwrap_or(request.strategy), reuse, as_interval, ..request }
    }

    /// Writes the assignments into the configuration of a model.
    pub fn configure(&self, configuration: &mut Configuration) -> Result<()> {
        for Assignment { text, section, key, value } in self.parsed(true)? {
            let place = Place::file(Path::new(&format!("--set {text}")));
            let entry = |value: &str| Entry { value: value.trim().into(), place: place.clone(), is_assigned: true };
            match section {
                Some((level, name)) => configuration.set(level, entry(name), key, entry(value)),
                None => configuration.top.push((key.into(), entry(value))),
            }
        }
        Ok(())
    }

    /// Gives a project's network its types and tables, and tells whether there were any.
    pub fn retype(&self, network: &mut Network) -> Result<bool> {
        let mut of_types: Vec<_> =
            self.parsed(false)?.into_iter().filter(|assignment| retype::KEYS.contains(&assignment.key)).collect();
        of_types
            .sort_by_key(|assignment| (assignment.section.map(|(level, _)| level), assignment.key != "Implementation"));
        let readers = Readers::new(network);
        for assignment @ &Assignment { section, key, value, .. } in &of_types {
            let (level, selector) = section.unwrap_or((Level::Model, ""));
            let label = |source| match source {
                Source::Layer(layer) => network.layers[layer].selector().at(level),
                Source::Input(_) => Selector { name: network.name_of(source), class: "Input" }.at(level),
            };
            let chosen: Vec<_> =
                network.sources().filter(|&source| label(source).eq_ignore_ascii_case(selector)).collect();
            let missing = if chosen.is_empty() {
                format!("no layer matches `{selector}`{}", suggestion(selector, network.sources().map(label)))
            } else {
                format!("`{selector}` has no {key} that can be changed")
            };
            let changed = chosen.into_iter().try_fold(false, |any, source| {
                network.retype(&readers, source, key, value.trim()).map(|changed| any | changed)
            });
            changed
                .and_then(|any| if any { Ok(()) } else { Err(Error::new(missing)) })
                .map_err(|error| assignment.failed(error))?;
        }
        Ok(!of_types.is_empty())
    }

    /// Applies the other changes to a project, and tells whether any of them calls for a new plan.
    pub fn apply(
        &self,
        settings: &mut Settings,
        network: &Network,
        configuration: &Configuration,
        findings: &mut Vec<Finding>,
    ) -> Result<bool> {
        let before = settings.clone();
        let mut for_layers = Vec::new();
        for assignment in self.parsed(false)?.into_iter().filter(|assignment| !retype::KEYS.contains(&assignment.key)) {
            if !set_for_design(&assignment, settings).map_err(|error| assignment.failed(error))? {
                for_layers.extend(assignment.section.map(|section| (section, assignment)));
            }
        }
        for_layers.sort_by_key(|&((level, _), _)| level);
        let (general, specific) =
            for_layers.split_at(for_layers.partition_point(|&((level, _), _)| level == Level::Model));

        let mut apply_all = |list: &[((Level, &str), Assignment)], settings: &mut Settings| {
            list.iter().try_for_each(|(section, assignment)| {
                let hidden = set_for_layers(assignment, *section, settings, network, configuration);
                hidden.map(|hidden| findings.extend(hidden)).map_err(|error| assignment.failed(error))
            })
        };
        apply_all(general, settings)?;
        for (request, layer) in settings.requests.iter_mut().zip(&network.layers) {
            if layer.is_dense() {
                *request = self.of_dense(*request);
            }
        }
        apply_all(specific, settings)?;
        let named_a_build = self.strategy.is_some() || self.reuse.is_some() || !for_layers.is_empty();
        Ok(named_a_build || (settings.style, settings.backend) != (before.style, before.backend))
    }
}

/// False if the assignment concerns layers.
fn set_for_design(&Assignment { key, value, .. }: &Assignment, settings: &mut Settings) -> Result<bool> {
    match key {
        "Backend" => settings.backend = Backend::parse(value)?,
        "ClockPeriod" => settings.clock_ns = parse_clock(value)?,
        "ClockUncertainty" => settings.target.uncertainty = Uncertainty::parse(value)?,
        "Part" => settings.target.part = part_of(value.trim()).into(),
        "PipelineStyle" => settings.style = parse_style(value)?,
        "FusedReport" => settings.fused_report = parse_flag(key, value)?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// Returns a warning if the project's own configuration hides the setting from some layers.
fn set_for_layers(
    &Assignment { text, key, value, .. }: &Assignment,
    (level, selector): (Level, &str),
    settings: &mut Settings,
    network: &Network,
    configuration: &Configuration,
) -> Result<Option<Finding>> {
    let selects = |layer: &Layer| layer.selector().at(level).eq_ignore_ascii_case(selector);
    if !network.layers.iter().any(selects) {
        let mut labels: Vec<_> = network.layers.iter().map(|layer| layer.selector().at(level)).collect();
        labels.sort_unstable();
        labels.dedup();
        return Err(Error::new(format_args!("no layer matches `{selector}`{}", suggestion(selector, labels))));
    }
    let mut hidden = Vec::new();
    for (layer, request) in network.layers.iter().zip(&mut settings.requests).filter(|(layer, _)| selects(layer)) {
        let changed = request.with(key, value)?;
        match configuration.of_layer(layer.selector(), &[key]) {
            Some((winner, _)) if winner > level => hidden.push(layer.name.as_str()),
            _ => *request = changed,
        }
    }
    Ok(hidden_setting(&network.name, text, key, &hidden))
}

/// The warning that `setting` does not reach some layers, if there are any.
pub(crate) fn hidden_setting(design: &str, setting: &str, key: &str, layers: &[&str]) -> Option<Finding> {
    let message = format!(
        "{setting} does not reach {}: the configuration gives each a {key} of its own. Set it under LayerName, or use \
         --strategy, --reuse or --interval",
        layers.join(", ")
    );
    (!layers.is_empty()).then(|| Finding::warning(Code::HiddenSetting, design, message))
}
