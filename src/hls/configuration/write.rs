//! A configuration as hls4ml reads it.

use serde_json::{Map, Value, json};

use super::{Configuration, Level, Settings};

fn typed(text: &str) -> Value {
    match text.to_lowercase().as_str() {
        "true" => true.into(),
        "false" | "none" => false.into(),
        _ => text.parse().map_or_else(|_| text.into(), Value::Number),
    }
}

fn object(settings: &Settings, into: &mut Map<String, Value>) {
    for (key, entry) in settings.iter().filter(|(_, entry)| !entry.is_nested()) {
        match key.strip_prefix("Precision.") {
            Some(part) => into.entry("Precision").or_insert(json!({}))[part] = entry.value.as_str().into(),
            None => drop(into.insert(key.clone(), typed(&entry.value))),
        }
    }
}

impl Configuration {
    pub fn hls_config(&self) -> Value {
        let mut all = json!({});
        for section in self.sections.iter() {
            let place = match section.level {
                Level::Model => &mut all["Model"],
                Level::LayerType => &mut all["LayerType"][&section.name.value],
                Level::LayerName => &mut all["LayerName"][&section.name.value],
            };
            let mut settings = place.as_object().cloned().unwrap_or_default();
            object(&section.settings, &mut settings);
            *place = settings.into();
        }
        all
    }

    /// The whole of it, with what hls4ml cannot do without. `top` replaces its own keys of those names.
    pub fn whole(&self, top: Map<String, Value>) -> Value {
        /// hls4ml writes these itself, or they name files from another folder.
        const DROPPED: [&str; 8] =
            ["Stamp", "Version", "KerasModel", "KerasJson", "KerasH5", "OnnxModel", "InputData", "OutputPredictions"];
        let mut whole = Map::new();
        let mut hls = self.hls_config();
        object(&self.top, &mut whole);
        whole.retain(|key, _| !DROPPED.contains(&key.as_str()));
        whole.entry("OutputDir").or_insert("my-hls-test".into());
        whole.extend(top);
        let or = |value: &mut Value, usual: Value| *value = if value.is_null() { usual } else { value.take() };
        or(&mut hls["Model"]["Precision"]["default"], "ap_fixed<16,6>".into());
        or(&mut hls["Model"]["ReuseFactor"], 1.into());
        whole.insert("HLSConfig".into(), hls);
        whole.into()
    }
}
