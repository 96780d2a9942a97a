//! The order of the units under conversion, and who reads whom. A unit keeps its index through every edit, so that an
//! edit costs the same in a model of any size.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Sorts units in hls4ml's order. An inserted unit extends the rank of the one before it, and comes before all that
/// were inserted there earlier.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    in_model: usize,
    insertions: Vec<Reverse<usize>>,
}

#[derive(Default)]
pub(super) struct Topology {
    /// The rank of every unit that there has been.
    ranks: Vec<Rank>,
    /// The units that have not been removed.
    order: BTreeMap<Rank, usize>,
    /// For each unit, those that read it, each as often as it does.
    readers: Vec<Vec<usize>>,
}

impl Topology {
    pub fn rank(&self, unit: usize) -> &Rank {
        &self.ranks[unit]
    }

    pub fn contains(&self, unit: usize) -> bool {
        self.order.contains_key(&self.ranks[unit])
    }

    pub fn in_order(&self) -> impl Iterator<Item = usize> {
        self.order.values().copied()
    }

    pub fn previous(&self, unit: usize) -> Option<usize> {
        self.order.range(..&self.ranks[unit]).next_back().map(|(_, &previous)| previous)
    }

    pub fn readers(&self, unit: usize) -> &[usize] {
        &self.readers[unit]
    }

    /// Adds the next unit, right after `previous` or else at the end.
    pub fn add(&mut self, previous: Option<usize>, sources: &[usize]) {
        let unit = self.ranks.len();
        let rank = match previous {
            Some(previous) => {
                let mut rank = self.ranks[previous].clone();
                rank.insertions.push(Reverse(unit));
                rank
            }
            None => Rank { in_model: unit, insertions: Vec::new() },
        };
        self.order.insert(rank.clone(), unit);
        self.ranks.push(rank);
        self.readers.push(Vec::new());
        sources.iter().for_each(|&source| self.connect(source, unit));
    }

    pub fn remove(&mut self, unit: usize, sources: &[usize]) {
        self.order.remove(&self.ranks[unit]);
        sources.iter().for_each(|&source| self.disconnect(source, unit));
    }

    pub fn connect(&mut self, source: usize, reader: usize) {
        self.readers[source].push(reader);
    }

    /// Takes away one of the reads, if `reader` has several.
    pub fn disconnect(&mut self, source: usize, reader: usize) {
        if let Some(position) = self.readers[source].iter().position(|&other| other == reader) {
            self.readers[source].swap_remove(position);
        }
    }
}
