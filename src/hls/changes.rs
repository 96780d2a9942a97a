//! Settings that a user changes on a loaded design.

use super::configuration::{Configuration, Level};
use super::network::{Layer, Network, Operation};
use super::plan::settings::{Backend, Request, Settings, Strategy, parse_clock, parse_flag, parse_reuse, parse_style};
use crate::choice::Choice;
use crate::error::{Error, Result, suggestion};
use crate::finding::Finding;

const LAYER_KEYS: [&str; 3] = ["Strategy", "ReuseFactor", "ReuseFactorAsInterval"];
const MODEL_KEYS: [&str; 2] = ["PipelineStyle", "FusedReport"];
const DESIGN_KEYS: [&str; 2] = ["Backend", "ClockPeriod"];
const SECTIONS: [&str; 3] = ["Model", "LayerType", "LayerName"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    /// For every Dense layer, whatever the configuration says.
    pub strategy: Option<Strategy>,
    /// The same, with whether it is read as an interval.
    pub reuse: Option<(usize, bool)>,
    /// Each as `LayerName.fc1.ReuseFactor=4`. Within a section, a later one wins.
    pub assignments: Vec<String>,
}

/// An assignment to one of `LAYER_KEYS`.
struct LayerSetting<'a> {
    text: &'a str,
    level: Level,
    /// The layer's name or class.
    selector: &'a str,
    key: &'static str,
    value: &'a str,
}

fn known(word: &str, kind: &str, choices: &[&'static str]) -> Result<&'static str> {
    choices.iter().find(|choice| choice.eq_ignore_ascii_case(word)).copied().ok_or_else(|| {
        Error::new(format_args!(
            "`{word}` is not a {kind} that can be changed{}",
            suggestion(word, choices.iter().copied())
        ))
    })
}

/// Sets one of `LAYER_KEYS`.
fn set_request(request: &mut Request, key: &str, value: &str) -> Result<()> {
    match key {
        "Strategy" => request.strategy = Strategy::parse(value)?,
        "ReuseFactor" => request.reuse = parse_reuse(value)?,
        _ => request.as_interval = parse_flag(key, value)?,
    }
    Ok(())
}

impl Changes {
    /// Applies the changes, and tells whether any of them calls for a new plan.
    pub fn apply(
        &self,
        settings: &mut Settings,
        network: &Network,
        configuration: &Configuration,
        findings: &mut Vec<Finding>,
    ) -> Result<bool> {
        let before = settings.clone();
        let mut for_layers = Vec::new();
        for text in &self.assignments {
            for_layers.extend(assign(text, settings).map_err(|error| in_assignment(text, error))?);
        }
        for_layers.sort_by_key(|setting| setting.level);
        let (general, specific) =
            for_layers.split_at(for_layers.partition_point(|setting| setting.level == Level::Model));

        let mut apply_all = |list: &[LayerSetting], settings: &mut Settings| {
            list.iter().try_for_each(|setting| {
                findings.extend(
                    setting
                        .apply(settings, network, configuration)
                        .map_err(|error| in_assignment(setting.text, error))?,
                );
                Ok::<_, Error>(())
            })
        };
        apply_all(general, settings)?;
        for (request, layer) in settings.requests.iter_mut().zip(&network.layers) {
            if matches!(layer.operation, Operation::Dense(_)) {
                request.strategy = self.strategy.unwrap_or(request.strategy);
                (request.reuse, request.as_interval) = self.reuse.unwrap_or((request.reuse, request.as_interval));
            }
        }
        apply_all(specific, settings)?;
        let named_a_build = self.strategy.is_some() || self.reuse.is_some() || !for_layers.is_empty();
        Ok(named_a_build || (settings.style, settings.backend) != (before.style, before.backend))
    }
}

fn in_assignment(text: &str, error: Error) -> Error {
    Error::new(format_args!("cannot set {text}: {error}"))
}

/// Makes an assignment that concerns the whole design, or returns one that concerns layers.
fn assign<'a>(text: &'a str, settings: &mut Settings) -> Result<Option<LayerSetting<'a>>> {
    let (path, value) =
        text.split_once('=').ok_or_else(|| Error::new("expected KEY=VALUE, such as LayerName.fc1.ReuseFactor=4"))?;
    let path = path.trim();
    let path = path.strip_prefix("HLSConfig.").unwrap_or(path);
    let Some((section, rest)) = path.split_once('.') else {
        if let Ok(key) = known(path, "setting", &[&LAYER_KEYS[..], &MODEL_KEYS].concat()) {
            return Err(Error::new(format_args!("{key} belongs to a section; did you mean `Model.{key}`?")));
        }
        match known(path, "setting", &DESIGN_KEYS)? {
            "Backend" => settings.backend = Backend::parse(value)?,
            _ => settings.clock_ns = parse_clock(value)?,
        }
        return Ok(None);
    };
    let (level, selector, key) = match known(section, "section", &SECTIONS)? {
        "Model" => (Level::Model, "", known(rest, "setting", &[&LAYER_KEYS[..], &MODEL_KEYS].concat())?),
        section => {
            // A layer's name may have dots, but so may a key that hls4ml nests.
            let nested = rest.find(".Precision.").map(|at| (&rest[..at], &rest[at + 1..]));
            let (selector, key) = nested
                .or(rest.rsplit_once('.'))
                .ok_or_else(|| Error::new(format_args!("expected {section}.NAME.KEY=VALUE")))?;
            let level = if section == "LayerType" { Level::LayerType } else { Level::LayerName };
            (level, selector, known(key, "setting", &LAYER_KEYS)?)
        }
    };
    match key {
        "PipelineStyle" => settings.style = parse_style(value)?,
        "FusedReport" => settings.fused_report = parse_flag(key, value)?,
        _ => return Ok(Some(LayerSetting { text, level, selector, key, value })),
    }
    Ok(None)
}

impl LayerSetting<'_> {
    fn label<'l>(&self, layer: &'l Layer) -> &'l str {
        match self.level {
            Level::Model => "",
            Level::LayerType => layer.operation.class(),
            Level::LayerName => &layer.name,
        }
    }

    /// Returns a warning if the project's own configuration hides the setting from some layers.
    fn apply(
        &self,
        settings: &mut Settings,
        network: &Network,
        configuration: &Configuration,
    ) -> Result<Option<Finding>> {
        let selects = |layer: &Layer| self.label(layer).eq_ignore_ascii_case(self.selector);
        if !network.layers.iter().any(selects) {
            let mut labels: Vec<_> = network.layers.iter().map(|layer| self.label(layer)).collect();
            labels.sort_unstable();
            labels.dedup();
            return Err(Error::new(format_args!(
                "no layer matches `{}`{}",
                self.selector,
                suggestion(self.selector, labels)
            )));
        }
        let mut hidden = Vec::new();
        for (layer, request) in network.layers.iter().zip(&mut settings.requests).filter(|(layer, _)| selects(layer)) {
            let mut changed = *request;
            set_request(&mut changed, self.key, self.value)?;
            match configuration.of_layer(layer, self.key) {
                Some((level, _)) if level > self.level => hidden.push(layer.name.as_str()),
                _ => *request = changed,
            }
        }
        let message = format!(
            "{} does not reach {}: the project's configuration gives each a {} of its own. Set it under LayerName, or \
             use --strategy, --reuse or --interval",
            self.text,
            hidden.join(", "),
            self.key
        );
        Ok((!hidden.is_empty()).then(|| Finding::warning("hidden_setting", &network.name, message)))
    }
}
