//! Settings for layers that hls4ml makes of others. It reads those only under the original's name.

use super::{Configuration, Entry, Level, Selector};

/// A layer that hls4ml makes of another.
pub(crate) struct Descent<'a> {
    pub name: String,
    pub from: Selector<'a>,
    /// For a part of a separable convolution, the word that its precisions begin with.
    pub part: &'a str,
}

impl Descent<'_> {
    /// `None` for the depthwise part's bias, which is zero.
    fn key_of_origin(&self, key: &str) -> Option<String> {
        Some(match (key, self.part) {
            (_, "") => key.into(),
            ("Precision.weight", part) => format!("Precision.{part}"),
            ("Precision.accum", part) => format!("Precision.{part}_accum"),
            ("Precision.result", part) => format!("Precision.{part}_result"),
            ("Precision.bias", "depthwise") => return None,
            _ => key.into(),
        })
    }
}

impl Configuration {
    /// Moves what `--set` gave such layers to where hls4ml looks. `base` is the user's configuration, which this one adds to or replaces.
    pub fn move_to_origins(&mut self, descents: &[Descent], base: &Self) {
        for descent in descents {
            let mut moved = Vec::new();
            for position in self.sections.positions(Level::LayerName, &descent.name).to_vec() {
                if self.sections[position].name.value == descent.name {
                    moved.extend(
                        self.sections.settings_mut(position, false).extract_if(.., |(_, entry)| entry.is_assigned),
                    );
                }
            }
            // Types under a name hide all those under the class, so these have to come along.
            let is_type = |(key, _): &&(String, Entry)| key.starts_with("Precision.");
            let typed = base
                .sections_of(descent.from, |a, b| a == b)
                .find(|section| section.settings.iter().any(|setting| is_type(&setting)));
            let typed = typed
                .filter(|section| section.level == Level::LayerType && moved.iter().any(|setting| is_type(&setting)));
            let has_own =
                |key: &str| self.of_layer(descent.from, &[key]).is_some_and(|(level, _)| level == Level::LayerName);
            let hidden: Vec<_> = typed
                .iter()
                .flat_map(|section| &section.settings)
                .filter(is_type)
                .filter(|(key, _)| !has_own(key))
                .cloned()
                .collect();
            let moved = moved.into_iter().filter_map(|(key, entry)| Some((descent.key_of_origin(&key)?, entry)));
            for (key, entry) in hidden.into_iter().chain(moved) {
                self.set(Level::LayerName, Entry::new(descent.from.name, entry.place.clone()), &key, entry);
            }
        }
        let kept = self
            .sections
            .split_off(0)
            .into_iter()
            .filter(|section| !section.settings.is_empty() || !section.name.is_assigned);
        kept.for_each(|section| self.sections.push(section));
    }
}
