//! A DMA pattern in words, and the order in which it visits its memref as a picture.

use std::collections::HashMap;

use super::Access;
use crate::aie::array::Dimension;
use crate::error::counted;

/// Those that differ only in their offset, with how many they are.
pub(crate) fn grouped(accesses: &[Access]) -> Vec<(&Access, usize)> {
    let mut groups = Vec::<(&Access, usize)>::new();
    let mut places = HashMap::new();
    for access in accesses {
        let dimensions: Vec<_> = access.dimensions.iter().map(|dimension| (dimension.size, dimension.stride)).collect();
        let place = *places.entry((&access.deed, dimensions)).or_insert(groups.len());
        if place == groups.len() {
            groups.push((access, 0));
        }
        groups[place].1 += 1;
    }
    groups
}

impl Access {
    /// The dimensions that do something, fastest first, with their padding.
    fn loops(&self) -> Vec<(Dimension, (usize, usize))> {
        let padding = self.padding.iter().copied().rev().chain(std::iter::repeat((0, 0)));
        let mut loops: Vec<_> = self
            .dimensions
            .iter()
            .copied()
            .rev()
            .zip(padding)
            .filter(|&(dimension, padding)| dimension.size > 1 || padding != (0, 0))
            .collect();
        loops.dedup_by(|(outer, outer_padding), (inner, padding)| {
            let runs_on =
                inner.size.checked_mul(inner.stride) == Some(outer.stride) && [*padding, *outer_padding] == [(0, 0); 2];
            inner.size = inner.size.saturating_mul(if runs_on { outer.size } else { 1 });
            runs_on
        });
        loops
    }

    fn row_len(&self) -> Option<usize> {
        // With padding, the type has the padded shape, and only the strides tell that of the buffer.
        let padded = self
            .dimensions
            .iter()
            .rev()
            .nth(1)
            .map(|dimension| dimension.stride)
            .filter(|&stride| stride > 1 && !self.padding.is_empty());
        padded.or(if let [_, .., row_len] = self.of.shape[..] { Some(row_len) } else { None })
    }

    pub fn order(&self) -> String {
        let distance = |stride: usize| match self.row_len() {
            Some(row) if stride.is_multiple_of(row) => format!("{} down", counted(stride / row, "row")),
            _ => format!("{} on", counted(stride, "element")),
        };
        let say =
            |(position, &(Dimension { size, stride }, (before, after))): (usize, &(Dimension, (usize, usize)))| {
                let motion = match (position, stride) {
                    (0, 1) => format!("{} side by side", counted(size, "element")),
                    (0, 0) => format!("one element {size} times"),
                    (0, _) => format!("{}, each {}", counted(size, "element"), distance(stride)),
                    (_, 0) => format!("all that {size} times over"),
                    _ => format!("all that {}, each {}", counted(size, "time"), distance(stride)),
                };
                if (before, after) == (0, 0) {
                    motion
                } else {
                    format!("{motion}, with {before} of padding before and {after} after")
                }
            };
        let parts: Vec<_> = self.loops().iter().enumerate().map(say).collect();
        format!(
            "from element {}: {}",
            self.offset,
            if parts.is_empty() { "that one alone".into() } else { parts.join("; ") }
        )
    }

    /// The corner of the memref where it starts. Each element has the step of its first visit.
    /// Nothing for one run from start to end.
    pub fn picture(&self) -> Vec<String> {
        const ROWS: usize = 10;
        const COLUMNS: usize = 16;
        const MOST_STEPS: usize = 1 << 20;
        let span = self
            .dimensions
            .iter()
            .map(|dimension| dimension.size.saturating_sub(1).saturating_mul(dimension.stride))
            .fold(1, usize::saturating_add);
        let loops = self.loops();
        let len = if self.padding.is_empty() { self.of.len() } else { span.min(self.of.len()) };
        if matches!(loops[..], [] | [(Dimension { stride: 1, .. }, (0, 0))]) || self.offset >= len {
            return Vec::new();
        }
        // A flat memref is most likely a matrix whose rows are as long as some stride.
        let guess = || {
            loops
                .iter()
                .map(|(dimension, _)| dimension.stride)
                .filter(|&stride| stride > 1 && len.is_multiple_of(stride))
                .min_by_key(|stride| stride.abs_diff(len.isqrt()))
        };
        let width = self.row_len().or_else(guess).unwrap_or(COLUMNS.min(len));
        let top = self.offset / width;
        let left = if width > COLUMNS { self.offset % width } else { 0 };
        let rows = top..len.div_ceil(width).min(top + ROWS);
        let columns = left..width.min(left + COLUMNS);

        let steps = loops
            .iter()
            .map(|(dimension, (before, after))| before + dimension.size + after)
            .fold(1, usize::saturating_mul);
        let element = |step: usize| {
            let along = |(rest, element): (usize, usize),
                         &(dimension, (before, after)): &(Dimension, (usize, usize))| {
                let index = (rest % (before + dimension.size + after))
                    .checked_sub(before)
                    .filter(|&index| index < dimension.size)?;
                Some((
                    rest / (before + dimension.size + after),
                    element.saturating_add(index.saturating_mul(dimension.stride)),
                ))
            };
            loops.iter().try_fold((step, self.offset), along).map(|(_, element)| element)
        };
        let mut visits = HashMap::new();
        for (element, step) in (0..steps.min(MOST_STEPS)).filter_map(|step| Some((element(step)?, step))) {
            if rows.contains(&(element / width)) && columns.contains(&(element % width)) {
                visits.entry(element).or_insert(step);
            }
        }
        let digits = visits.values().max().map_or(1, |last| last.to_string().len());
        let unvisited = if steps > MOST_STEPS { "?" } else { "." };
        let cell = |element| format!("{:>digits$}", visits.get(&element).map_or(unvisited.into(), usize::to_string));
        let row = |row: usize| {
            let cells = columns.clone().map(|column| row * width + column).filter(|&element| element < len).map(cell);
            cells.chain((columns.end < width).then(|| "...".into())).collect::<Vec<_>>().join(" ")
        };
        let heading = format!("the order of its visits, in rows of {width}, from row {top} and column {left}:");
        [heading]
            .into_iter()
            .chain(rows.clone().map(row))
            .chain((rows.end * width < len).then(|| "...".into()))
            .collect()
    }
}
