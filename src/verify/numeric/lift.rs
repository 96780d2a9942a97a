//! Types under which a conversion loses nothing, or little enough.

use std::collections::BTreeMap;

use super::count::range;
use super::tables;
use crate::error::Result;
use crate::hls::layer::{Indexing, Role};
use crate::hls::network::ideal::Trace;
use crate::hls::network::retype::Setting;
use crate::hls::network::site::Site;
use crate::hls::network::{Network, Source};
use crate::num::{Format, Overflow, Rounding};

pub(crate) struct Lifter<'a> {
    pub network: &'a Network,
    pub sites: &'a [Site],
    /// What each site has to hold if nothing before it is lost.
    ranges: Vec<[f64; 2]>,
    /// For a signal, the site of the first table that takes its index from the signal's top bits.
    top_bit_readers: BTreeMap<Source, usize>,
}

fn top_bit_readers(network: &Network, sites: &[Site]) -> BTreeMap<Source, usize> {
    let mut readers = BTreeMap::new();
    for (index, site) in sites.iter().enumerate() {
        if let Some(Indexing::TopBits | Indexing::TopBitsOfInput) = site.indexing(network)
            && let Source::Layer(layer) = site.source
            && let [source] = network.layers[layer].sources[..]
        {
            readers.entry(source).or_insert(index);
        }
    }
    readers
}

impl<'a> Lifter<'a> {
    pub fn new(network: &'a Network, sites: &'a [Site], ideal: &Trace) -> Self {
        let of = |site: &Site| match site.constants(network) {
            Some(constants) => range(&constants.reals()),
            None if let Some(values) = site.inner_values(network, |source| ideal.of(source)) => range(&values),
            None if site.role == Role::Accumulator => {
                range(ideal.of(site.source)).map(|limit| limit * site.accumulator_scale(network))
            }
            None => range(ideal.of(site.source)),
        };
        Self {
            network,
            sites,
            ranges: sites.iter().map(of).collect(),
            top_bit_readers: top_bit_readers(network, sites),
        }
    }

    pub fn needs_sign(&self, site: usize) -> bool {
        self.ranges[site][0] < 0.0
    }

    /// The integer bits that hold its values. Data get some room for others like them.
    pub fn needed(&self, site: usize, signed: bool) -> i32 {
        let room = if matches!(self.sites[site].role, Role::Weight | Role::Bias) { 1.0 } else { 1.1 };
        let [min, max] = self.ranges[site].map(|limit| (limit * room).clamp(-1e30, 1e30));
        (max.next_up().max(-min).max(1e-6).log2().ceil() as i32) + i32::from(signed)
    }

    pub fn holds(&self, site: usize) -> bool {
        let format = self.sites[site].format;
        let [min, max] = self.ranges[site];
        self.sites[site].role == Role::Table
            || (min >= format.real(format.min_raw()) && max <= format.real(format.max_raw() + 1))
    }

    /// The table that takes its index from the top bits of a site's values.
    fn indexed_by(&self, site: &Site) -> Option<usize> {
        match site.role {
            Role::Result | Role::Input => self.top_bit_readers.get(&site.source).copied(),
            _ => None,
        }
    }

    /// Lifts every site for which `is_lifted` holds. Their products stay within 64 bits.
    pub fn lifted(&self, is_lifted: impl Fn(usize) -> bool) -> Result<Vec<Setting>> {
        let mut changes = Vec::new();
        for (index, site) in self.sites.iter().enumerate().filter(|&(index, _)| is_lifted(index)) {
            if let Some(mut ladder) = tables::ladder(self.network, site) {
                changes.extend(ladder.pop().unwrap_or_default());
                continue;
            }
            let needed = self.needed(index, true);
            let (integer, fraction) = match site.role {
                Role::Weight | Role::Bias => (needed + 1, 22 - needed),
                Role::Accumulator => (needed + 4, 28 - needed),
                // The table's step must stay as it is.
                _ if self.indexed_by(site).is_some_and(|table| !is_lifted(table)) => {
                    (site.format.integer().max(needed).min(needed + 30), 22 - needed)
                }
                _ => (needed + 3, 22 - needed),
            };
            let format = Format::fixed((integer + fraction) as u32, integer)?;
            let rounding = if site.role == Role::Accumulator { Rounding::Trn } else { Rounding::Rnd };
            changes.push(site.given(format.with_modes(rounding, Overflow::Wrap, 0)?));
        }
        Ok(changes)
    }

    /// Changes to offer for a site, from the cheapest up. The first of a type only widens its range.
    pub fn ladder(&self, index: usize, overflows: bool) -> Result<Vec<Vec<Setting>>> {
        let site = &self.sites[index];
        let as_given = self.sites[index].format;
        if let Some(mut ladder) = tables::ladder(self.network, site) {
            ladder.pop();
            ladder.splice(0..0, self.narrower_source(index)?);
            ladder.retain(|rung| !rung.is_empty());
            return Ok(ladder);
        }
        let signed = as_given.is_signed() || self.needs_sign(index);
        // A saturating sum must hold its partial sums too.
        let needed = self.needed(index, signed) + i32::from(site.role == Role::Accumulator && !as_given.is_modular());
        let rung = |(more_integer, more_fraction): (i32, i32)| {
            let integer = if overflows {
                (needed + more_integer).max(as_given.integer() + i32::from(signed != as_given.is_signed()))
            } else {
                as_given.integer()
            };
            // An outlier can ask for more bits than there are.
            let format = Format::new(signed, (integer + as_given.fraction() + more_fraction) as u32, integer).ok()?;
            let format = format
                .with_modes(
                    if as_given.is_ap_int() { Rounding::Trn } else { as_given.rounding() },
                    as_given.overflow(),
                    0,
                )
                .ok()?;
            (format != as_given).then(|| vec![site.given(format)])
        };
        let steps = [(0, 0), (1, 0), (1, 2), (1, 4), (1, 6), (1, 8), (1, 12), (2, 16), (3, 24)];
        Ok(steps.into_iter().filter_map(rung).collect())
    }

    /// Before hls4ml 1.2, only a narrower input gives a softmax a finer table.
    fn narrower_source(&self, table: usize) -> Result<Option<Vec<Setting>>> {
        let is_old = self.sites[table].indexing(self.network) == Some(Indexing::TopBitsOfInput);
        let Some(source) = self.sites.iter().position(|site| is_old && self.indexed_by(site) == Some(table)) else {
            return Ok(None);
        };
        Ok(Some(vec![self.sites[source].given(Format::fixed(16, self.needed(source, true) + 1)?)]))
    }
}
