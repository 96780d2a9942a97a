//! An hls4ml configuration, and which of its settings holds for a layer.
//!
//! hls4ml has three ways to look a setting up, and each has its function here.

mod file;
pub(crate) mod keys;
mod origins;
mod sections;
mod write;

use sections::Sections;

use crate::error::{Place, Result};
use crate::hls::build::parts::part_of;
use crate::hls::build::settings::{Backend, Request, Strategy, parse_count, parse_flag, parse_reuse};
use crate::hls::build::target::{Target, Uncertainty};

pub(crate) use origins::Descent;

/// A setting as text, and where it stands.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub value: String,
    pub place: Place,
    /// Whether it comes from `--set`.
    pub is_assigned: bool,
}

impl Entry {
    pub fn new(value: impl Into<String>, place: Place) -> Self {
        Self { value: value.into(), place, is_assigned: false }
    }

    /// Whether it stands for a list or a section, whose contents are not kept.
    pub fn is_nested(&self) -> bool {
        ["[...]", "{...}"].contains(&self.value.as_str())
    }

    pub fn parse<T>(&self, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        parse(&self.value).map_err(|error| self.place.error(error))
    }
}

/// The sections of `HLSConfig`. A later one beats an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    Model,
    LayerType,
    LayerName,
}

/// A precision has the key `Precision.weight`, say, or `Precision.default` if it is for all of a layer.
type Settings = Vec<(String, Entry)>;

fn find<'a>(settings: &'a Settings, key: &str) -> Option<&'a Entry> {
    settings.iter().rev().find(|(given, _)| given == key).map(|(_, entry)| entry)
}

#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub level: Level,
    /// Empty for `Model`.
    pub name: Entry,
    pub settings: Settings,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Configuration {
    /// Those outside `HLSConfig`.
    pub top: Settings,
    /// Those in `HLSConfig` that are in no section.
    pub beside_sections: Settings,
    pub sections: Sections,
    /// Keys that the file has in another letter case, with the first such spelling of each.
    pub respelled: Settings,
}

/// Which settings of its build a layer has any use for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heeds {
    Nothing,
    ReuseFactor,
    /// Also its strategy, and a `ParallelizationFactor` from its first section.
    Strategy,
    /// Also the attribute `parallelization_factor`.
    StrategyAndAttribute,
    /// Its strategy, and it works on all its positions at once.
    StrategyAtAllPositions,
}

/// A layer, as the sections of a configuration know it.
#[derive(Clone, Copy)]
pub(crate) struct Selector<'a> {
    pub name: &'a str,
    pub class: &'a str,
}

impl<'a> Selector<'a> {
    pub fn at(self, level: Level) -> &'a str {
        match level {
            Level::Model => "",
            Level::LayerType => self.class,
            Level::LayerName => self.name,
        }
    }
}

/// `TableSize` as `table_size`.
pub(crate) fn snake_case(key: &str) -> String {
    let mut snake = String::new();
    for character in key.chars() {
        if (character.is_ascii_uppercase() || character == '_') && !snake.is_empty() && !snake.ends_with('_') {
            snake.push('_');
        }
        snake.extend(character.to_lowercase().filter(|&lower| lower != '_'));
    }
    snake
}

impl Configuration {
    pub fn top(&self, key: &str) -> Option<&Entry> {
        find(&self.top, key)
    }

    pub fn of_model(&self, key: &str) -> Option<&Entry> {
        self.sections.named(Level::Model, "").find_map(|section| find(&section.settings, key))
    }

    pub fn part(&self) -> Option<&Entry> {
        ["Part", "XilinxPart", "Device"].into_iter().find_map(|key| self.top(key))
    }

    /// The part and the uncertainty in a project's Tcl beat its configuration.
    pub fn target(&self, backend: Backend, [part, uncertainty]: [Option<&Entry>; 2]) -> Result<Target> {
        let usual = backend.default_target();
        // hls4ml writes `None` into the Tcl if its configuration has the part under an older key.
        let part = part.filter(|entry| entry.value != "None").or(self.part());
        let uncertainty = uncertainty.or(self.top("ClockUncertainty")).map(|entry| entry.parse(Uncertainty::parse));
        Ok(Target {
            part: part.map_or(usual.part, |entry| part_of(&entry.value).into()),
            uncertainty: uncertainty.transpose()?.unwrap_or(usual.uncertainty),
            ..usual
        })
    }

    /// The sections for a layer, from the one that wins down.
    fn sections_of(&self, layer: Selector, matches: fn(&str, &str) -> bool) -> std::vec::IntoIter<&Section> {
        let at = |level| self.sections.named(level, layer.at(level)).rev();
        let sections = [Level::LayerName, Level::LayerType, Level::Model].into_iter().flat_map(at);
        Vec::from_iter(sections.filter(|section| matches(&section.name.value, layer.at(section.level)))).into_iter()
    }

    /// The first of `keys` in the first section that has any, and that section's level.
    pub fn of_layer(&self, layer: Selector, keys: &[&str]) -> Option<(Level, &Entry)> {
        let mut sections = self.sections_of(layer, str::eq_ignore_ascii_case);
        sections.find_map(|section| Some((section.level, keys.iter().find_map(|key| find(&section.settings, key))?)))
    }

    /// A setting that hls4ml copies onto the layer, in either spelling. `Model` has none of these.
    pub fn attribute(&self, layer: Selector, snake: &str) -> Option<&Entry> {
        let sections = self.sections_of(layer, |a, b| a == b).filter(|section| section.level != Level::Model);
        let mut settings = sections.flat_map(|section| section.settings.iter().rev());
        settings.find(|(key, _)| snake_case(key) == snake).map(|(_, entry)| entry)
    }

    /// A setting of the first section for the layer, even if a wider one has it and that one does not. A section that
    /// `--set` has made hides nothing, so that a new type leaves the hardware as it is.
    fn of_first_section(&self, layer: Selector, key: &str) -> Option<&Entry> {
        let settles = |section: &&Section| !section.name.is_assigned || find(&section.settings, key).is_some();
        find(&self.sections_of(layer, |a, b| a == b).find(settles)?.settings, key)
    }

    pub fn request(&self, layer: Selector, heeds: Heeds) -> Result<Request> {
        let setting = |key| self.of_layer(layer, &[key]).map(|(_, entry)| entry);
        let reuse = setting("ReuseFactor").map_or(Ok(1), |entry| entry.parse(parse_reuse))?;
        let reuse = if heeds == Heeds::Nothing { 1 } else { reuse };
        let mut request = Request { strategy: Strategy::Latency, reuse, as_interval: false, pixels: 1 };
        if matches!(heeds, Heeds::Strategy | Heeds::StrategyAndAttribute) {
            let mut pixels = self.of_first_section(layer, "ParallelizationFactor");
            if heeds == Heeds::StrategyAndAttribute {
                pixels = pixels.or(self.attribute(layer, "parallelization_factor"));
            }
            let settings =
                [("Strategy", setting("Strategy")), ("ReuseFactorAsInterval", setting("ReuseFactorAsInterval"))];
            for (key, entry) in settings.into_iter().chain([("ParallelizationFactor", pixels)]) {
                if let Some(entry) = entry {
                    request = entry.parse(|value| request.with(key, value))?;
                }
            }
        }
        if heeds == Heeds::StrategyAtAllPositions {
            request.pixels = Request::ALL_POSITIONS;
            request = setting("Strategy")
                .map_or(Ok(request), |entry| entry.parse(|value| request.with("Strategy", value)))?;
        }
        Ok(request)
    }

    /// Adds a setting, and its section if that is new.
    pub fn set(&mut self, level: Level, name: Entry, key: &str, entry: Entry) {
        let position = self.sections.positions(level, &name.value).last().copied().unwrap_or_else(|| {
            self.sections.push(Section { level, name: name.clone(), settings: Vec::new() });
            self.sections.len() - 1
        });
        let settings = self.sections.settings_mut(position, name.is_assigned);
        // One type for a whole layer replaces those for its parts.
        if key == "Precision" {
            settings.retain(|(given, _)| level == Level::Model || !given.starts_with("Precision."));
        }
        settings.push((if key == "Precision" { "Precision.default" } else { key }.into(), entry));
    }

    /// Gives a layer that hls4ml makes of another the settings of that one. For a part of a separable
    /// convolution, `part` is the word that its precisions begin with.
    pub fn inherit(&mut self, from: Selector, name: &str, part: &str) {
        let sections: Vec<_> =
            self.sections_of(from, |a, b| a == b).filter(|section| section.level != Level::Model).collect();
        let is_precision = |key: &str| key.starts_with("Precision.");
        let typed = sections.iter().position(|section| section.settings.iter().any(|(key, _)| is_precision(key)));
        let mut settings = Settings::new();
        for (position, section) in sections.iter().enumerate().rev() {
            settings.extend(
                section.settings.iter().filter(|(key, _)| !is_precision(key) || typed == Some(position)).cloned(),
            );
        }
        for (suffix, variable) in [("", "weight"), ("_accum", "accum"), ("_result", "result")] {
            let of_part = find(&settings, &format!("Precision.{part}{suffix}")).cloned();
            settings.extend(of_part.map(|entry| (format!("Precision.{variable}"), entry)));
        }
        if let Some(section) = sections.first() {
            let name = Entry::new(name, section.name.place.clone());
            // What `--set` gives the new layer by its own name still wins.
            let assigned = self.sections.first_assigned();
            self.sections.insert(assigned, Section { level: Level::LayerName, name, settings });
        }
    }
}

impl Request {
    /// With one of `keys::OF_A_BUILD` changed.
    pub fn with(self, key: &str, value: &str) -> Result<Self> {
        Ok(match key {
            "Strategy" => Self { strategy: Strategy::from_configuration(value)?, ..self },
            "ReuseFactor" => Self { reuse: parse_reuse(value)?, ..self },
            "ParallelizationFactor" => Self { pixels: parse_count("parallelization factor", value)?, ..self },
            _ => Self { as_interval: parse_flag(key, value)?, ..self },
        })
    }
}
