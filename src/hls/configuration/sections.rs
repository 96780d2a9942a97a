//! The sections of a configuration, in their order. A model can have thousands, so they are also found by name.

use std::collections::HashMap;
use std::ops::Deref;

use super::{Level, Section, Settings};

#[derive(Clone, Debug, Default)]
pub(crate) struct Sections {
    all: Vec<Section>,
    /// The positions of those with a name, in any letter case.
    by_name: HashMap<(Level, String), Vec<usize>>,
    /// The first whose name comes from `--set`.
    first_assigned: Option<usize>,
}

impl Deref for Sections {
    type Target = [Section];

    fn deref(&self) -> &[Section] {
        &self.all
    }
}

impl Sections {
    /// In their order, and in any letter case.
    pub fn positions(&self, level: Level, name: &str) -> &[usize] {
        self.by_name.get(&(level, name.to_ascii_lowercase())).map_or(&[], Vec::as_slice)
    }

    pub fn named(&self, level: Level, name: &str) -> impl DoubleEndedIterator<Item = &Section> + use<'_> {
        self.positions(level, name).iter().map(|&position| &self.all[position])
    }

    /// The end, if there is none.
    pub fn first_assigned(&self) -> usize {
        self.first_assigned.unwrap_or(self.all.len())
    }

    pub fn push(&mut self, section: Section) {
        self.by_name.entry((section.level, section.name.value.to_ascii_lowercase())).or_default().push(self.all.len());
        self.first_assigned = self.first_assigned.or(section.name.is_assigned.then_some(self.all.len()));
        self.all.push(section);
    }

    pub fn insert(&mut self, position: usize, section: Section) {
        let later = self.split_off(position);
        [section].into_iter().chain(later).for_each(|section| self.push(section));
    }

    /// Takes those from `position` on away.
    pub fn split_off(&mut self, position: usize) -> Vec<Section> {
        let later = self.all.split_off(position);
        for section in &later {
            self.by_name.entry((section.level, section.name.value.to_ascii_lowercase())).or_default().pop();
        }
        self.first_assigned = self.first_assigned.filter(|&first| first < position);
        later
    }

    /// With `by_assignment`, the section counts as named by `--set` from now on.
    pub(super) fn settings_mut(&mut self, position: usize, by_assignment: bool) -> &mut Settings {
        if by_assignment {
            self.all[position].name.is_assigned = true;
            self.first_assigned = Some(self.first_assigned().min(position));
        }
        &mut self.all[position].settings
    }
}
