//! What processes and FIFOs did over time, small enough for a page.

use serde::Serialize;

use super::series::Series;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LaneKind {
    /// Its levels from 1 are busy, starved, blocked and waiting.
    Process,
    /// Its levels go from idle to busy.
    Work,
    /// Its level is the number of entries.
    Fifo,
}

/// All that one process or FIFO did.
pub(crate) struct Lane {
    pub name: String,
    pub kind: LaneKind,
    pub most: usize,
    /// Each holds from its cycle on.
    pub levels: Series,
}

/// A lane as the page has it.
#[derive(Clone, Debug, Serialize)]
struct ShownLane {
    name: String,
    kind: LaneKind,
    most: usize,
    levels: Vec<(u64, f32)>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Timeline {
    title: String,
    cycles: u64,
    /// Whether some lanes show means over stretches of cycles.
    is_averaged: bool,
    lanes: Vec<ShownLane>,
}

impl Lane {
    /// From the steps of a count. One at `u64::MAX` never happens.
    pub fn counting(name: &str, kind: LaneKind, most: usize, steps: impl Iterator<Item = (u64, i128)>) -> Self {
        let steps: Series = steps.filter(|&(cycle, _)| cycle < u64::MAX).collect();
        Self { name: name.into(), kind, most, levels: steps.running_total() }
    }

    fn shown(self, most_levels: usize) -> ShownLane {
        let levels = self.levels.iter().map(|(cycle, level)| (cycle, level as f32)).collect();
        let mut shown = ShownLane { name: self.name, kind: self.kind, most: self.most, levels };
        if shown.levels.len() > most_levels {
            shown.thin_to(most_levels);
        }
        shown
    }
}

impl ShownLane {
    /// Puts the mean in place of every few levels. Of a process, that is its share of busy cycles.
    fn thin_to(&mut self, most: usize) {
        if self.kind == LaneKind::Process {
            self.kind = LaneKind::Work;
            self.most = 1;
            self.levels.iter_mut().for_each(|(_, level)| *level = f32::from(*level == 1.0));
        }
        let levels = &self.levels;
        let few = self.levels.len().div_ceil(most).next_multiple_of(2);
        let mean = |first: usize| {
            let part = &levels[first..levels.len().min(first + few + 1)];
            let area: f64 = part.windows(2).map(|pair| (pair[1].0 - pair[0].0) as f64 * f64::from(pair[0].1)).sum();
            (part[0].0, ((100.0 * area / (part[part.len() - 1].0 - part[0].0).max(1) as f64).round() / 100.0) as f32)
        };
        self.levels = (0..levels.len() - 1).step_by(few).map(mean).chain(levels.last().copied()).collect();
    }
}

impl Timeline {
    pub fn new(title: String, mut lanes: Vec<Lane>) -> Self {
        /// Each takes about 17 bytes.
        const MOST_LEVELS: usize = 150_000;
        const MOST_LANES: usize = 1000;
        let title =
            if lanes.len() > MOST_LANES { format!("{title}; {MOST_LANES} of {} lanes", lanes.len()) } else { title };
        lanes.truncate(MOST_LANES);
        let cycles = lanes.iter().map(|lane| lane.levels.last_cycle()).max().unwrap_or(0);
        let total = |most: usize| lanes.iter().map(|lane| lane.levels.len().min(most)).sum::<usize>();
        let most = (7..18).rev().map(|bits| 1 << bits).find(|&most| total(most) <= MOST_LEVELS).unwrap_or(128);
        let is_averaged = lanes.iter().any(|lane| lane.levels.len() > most);
        let lanes = lanes.into_iter().map(|lane| lane.shown(most)).collect();
        Self { title, cycles, is_averaged, lanes }
    }
}
