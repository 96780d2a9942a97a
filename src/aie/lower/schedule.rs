//! Which core takes which tile and when, and how the operands share a core's two input channels.

use serde::{Deserialize, Serialize};

use super::geometry::{Cut, Geometry};
use super::window::{Window, alignment};
use crate::aie::array::Dimension;
use crate::aie::device::{Device, TileKind, WORD};

/// What a user holds the lowering to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    pub columns: Option<usize>,
    /// The most of a core's memory that a design may use, counting the stack.
    pub tile_kib: Option<usize>,
    /// The buffers of what streams through a core.
    pub depth: Option<usize>,
}

impl Limits {
    pub fn core_bytes(self) -> usize {
        self.tile_kib.map_or(TileKind::Core.limits().memory_bytes, |kib| kib << 10)
    }

    pub fn depth(self) -> usize {
        self.depth.unwrap_or(2)
    }
}

/// The size of the tiles, and what follows from it.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Tiling {
    pub extents: Vec<usize>,
    /// The number of tiles along each axis.
    pub grid: Vec<usize>,
    /// For each operand, the most words that a tile has of it, and how the runs of a full tile repeat.
    pub words: Vec<usize>,
    #[serde(skip)]
    pub repeats: Vec<Vec<Dimension>>,
    /// For each operand, whether vector loads reach it.
    pub dense: Vec<bool>,
    /// Whether the output's words hold other bytes too. A core must then read those words first,
    /// and no two tiles may be under way at once.
    pub merges: bool,
}

impl Tiling {
    pub fn new(geometry: &Geometry, extents: Vec<usize>) -> Self {
        let grid: Vec<_> =
            geometry.axes.iter().zip(&extents).map(|(axis, &extent)| axis.size.div_ceil(extent)).collect();
        // The last tile along an axis may be shorter, and cover its runs in another way.
        let mut shapes = vec![extents.clone()];
        for (axis, rest) in geometry
            .axes
            .iter()
            .zip(&extents)
            .map(|(axis, extent)| axis.size % extent)
            .enumerate()
            .filter(|&(_, rest)| rest > 0)
        {
            let shorter = |shape: &Vec<usize>| [&shape[..axis], &[rest], &shape[axis + 1..]].concat();
            shapes.extend(shapes.iter().map(shorter).collect::<Vec<_>>());
        }
        let origin = vec![0; extents.len()];
        let mut tiling =
            Self { extents, grid, words: Vec::new(), repeats: Vec::new(), dense: Vec::new(), merges: false };
        for (operand, view) in geometry.operands.iter().enumerate() {
            let cut = (0..origin.len()).filter(|&axis| tiling.grid[axis] > 1);
            let step = alignment(
                WORD,
                cut.filter_map(|axis| Some(geometry.axes[axis].strides[operand]? * tiling.extents[axis])),
            );
            let windows: Vec<_> = shapes.iter().map(|shape| Window::new(geometry, operand, &origin, shape)).collect();
            tiling.words.push(
                windows.iter().map(|window| window.run_count().saturating_mul(window.pitch(step))).max().unwrap_or(1),
            );
            tiling.repeats.push(windows[0].repeats());
            tiling.dense.push(windows[0].is_dense(step));
            if operand == geometry.output() {
                // If runs that start on words fill a whole tensor, only the unused bytes after it can be hit.
                let is_whole = view.is_whole();
                let is_clean = |window: &Window| {
                    window.most_skew(step) == 0
                        && !window.has_holes
                        && (is_whole || window.run_bytes.is_multiple_of(WORD))
                };
                tiling.merges = !windows.iter().all(is_clean);
            }
        }
        tiling
    }
}

/// A number of cores side by side, and the axis along which their tiles differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Spread {
    pub axis: Option<usize>,
    pub count: usize,
}

impl Spread {
    pub const NONE: Self = Self { axis: None, count: 1 };

    pub fn along(self, axis: usize) -> usize {
        if self.axis == Some(axis) { self.count } else { 1 }
    }
}

/// Operands that travel together, one after another in each object.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Bundle {
    pub operands: Vec<usize>,
    pub words: usize,
    /// The loops that enclose its acquire. It stays in the core during those further in.
    pub level: usize,
    /// The objects that a core gets.
    pub objects: usize,
    pub depth: usize,
    /// Whether all cores of a column get the same objects.
    pub shared: bool,
    /// Whether all cores of a row do. One column's shim then feeds that row, and the others do not read it again.
    #[serde(skip)]
    pub feeds_rows: bool,
    #[serde(skip)]
    pub kept: Option<Kept>,
}

/// Objects that a memory tile holds, and sends several times over.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kept {
    /// The loop along which they do not vary, and the trips of it that they serve.
    pub level: usize,
    pub replays: usize,
    /// The objects of one such trip.
    pub objects: usize,
    pub depth: usize,
}

impl Bundle {
    /// Whether a memory tile gives each core of its column another part.
    pub fn is_split(&self) -> bool {
        !self.shared && !self.feeds_rows
    }

    /// The objects of a core that come from the host.
    pub fn fetched(&self) -> usize {
        self.objects / self.kept.map_or(1, |kept| kept.replays)
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Schedule {
    pub tiling: Tiling,
    /// The cores of a column take neighbouring tiles, and the columns take large blocks.
    pub rows: Spread,
    pub columns: Spread,
    /// The axis and the trips of each loop of a core, outermost first.
    pub loops: Vec<(usize, usize)>,
    /// Under `Tiling::merges`, the output's old words are among them.
    pub inputs: Vec<Bundle>,
    pub output: Bundle,
    pub state_words: usize,
}

impl Schedule {
    pub fn new(
        geometry: &Geometry,
        tiling: Tiling,
        rows: Spread,
        mut columns: Spread,
        depth: usize,
        state_bytes: usize,
    ) -> Self {
        let trips = |axis: usize| tiling.grid[axis].div_ceil(rows.along(axis)).div_ceil(columns.along(axis));
        let mut loops: Vec<_> =
            (0..geometry.axes.len()).rev().map(|axis| (axis, trips(axis))).filter(|&(_, trips)| trips > 1).collect();
        // Reductions go innermost, and next to them the axes along which a broadcast input can stay.
        loops.sort_by_key(|&(axis, _)| (geometry.axes[axis].is_reduced(), geometry.axes[axis].strides.contains(&None)));
        columns.count =
            columns.axis.map_or(1, |axis| tiling.grid[axis].div_ceil(rows.along(axis)).div_ceil(trips(axis)));

        let varies = |operand: usize, axis: usize| geometry.axes[axis].strides[operand].is_some();
        let bundle = |operands: Vec<usize>| {
            let any_varies = |axis| operands.iter().any(|&operand| varies(operand, axis));
            let level = loops.iter().rposition(|&(axis, _)| any_varies(axis)).map_or(0, |innermost| innermost + 1);
            let objects = loops[..level].iter().map(|&(_, trips)| trips).product();
            // What stays for many calls is not worth a second buffer.
            let depth = if level == loops.len() { depth.min(objects) } else { 1 };
            let words = operands.iter().map(|&operand| tiling.words[operand]).fold(0, usize::saturating_add);
            let shared = !rows.axis.is_some_and(any_varies);
            let feeds_rows = !shared && columns.count >= rows.count && !columns.axis.is_some_and(any_varies);
            Bundle { words, level, objects, depth, shared, feeds_rows, kept: None, operands }
        };
        let mut singles: Vec<_> =
            (0..geometry.output() + usize::from(tiling.merges)).map(|operand| bundle(vec![operand])).collect();
        singles.sort_by_key(|single| (single.shared, single.objects == 1));
        let streamed = singles.iter().filter(|single| !single.shared && single.objects > 1).count();
        let cut = if (1..singles.len()).contains(&streamed) { streamed } else { singles.len().div_ceil(2) };
        let halves = [&singles[..cut], &singles[cut..]].into_iter().filter(|half| !half.is_empty());
        let inputs = halves.map(|half| bundle(half.iter().map(|single| single.operands[0]).collect())).collect();

        let output = bundle(vec![geometry.output()]);
        let state_words = state_bytes.div_ceil(WORD);
        Self { tiling, rows, columns, loops, inputs, output, state_words }
    }

    /// The same, with the memory tiles keeping what they can of the inputs that would be read again.
    pub fn keeping(&self, geometry: &Geometry) -> Option<Self> {
        // Each replay of each buffer takes a descriptor, and a split and a join leave so many.
        const MOST_DESCRIPTORS: usize = 8;
        let repeats = |bundle: &Bundle| {
            let is_the_same = |&(axis, _): &(usize, usize)| {
                bundle.operands.iter().all(|&operand| geometry.axes[axis].strides[operand].is_none())
            };
            self.loops[..bundle.level].iter().rposition(is_the_same).filter(|_| !bundle.is_split())
        };
        if self.tiling.merges || self.inputs.iter().all(|bundle| repeats(bundle).is_none()) {
            return None;
        }
        let mut schedule = self.clone();
        let mut room = (TileKind::Memory.limits().memory_bytes / WORD).checked_sub(self.passing_words())?;
        for bundle in &mut schedule.inputs {
            let loops = &self.loops[..bundle.level];
            let Some(level) = repeats(bundle) else { continue };
            let objects: usize = loops[level + 1..].iter().map(|&(_, trips)| trips).product();
            let words = objects.saturating_mul(bundle.words);
            let with_depth = |depth: usize| {
                let replays =
                    (2..=MOST_DESCRIPTORS / depth).rfind(|&replays| loops[level].1.is_multiple_of(replays))?;
                (words <= room / depth).then_some(Kept { level, replays, objects, depth })
            };
            bundle.kept = with_depth(2).or_else(|| with_depth(1));
            room -= bundle.kept.map_or(0, |kept| kept.depth * words);
        }
        schedule.inputs.iter().any(|bundle| bundle.kept.is_some()).then_some(schedule)
    }

    /// The words of a memory tile that splits and joins take.
    fn passing_words(&self) -> usize {
        let split = self.inputs.iter().chain([&self.output]).filter(|bundle| bundle.is_split());
        split.map(|bundle| bundle.words.saturating_mul(2 * self.rows.count)).fold(0, usize::saturating_add)
    }

    pub fn cores(&self) -> usize {
        self.rows.count * self.columns.count
    }

    /// The shims that move a bundle.
    pub fn feeds(&self, bundle: &Bundle) -> usize {
        if bundle.feeds_rows { self.rows.count } else { self.columns.count }
    }

    /// The calls of each core.
    pub fn steps(&self) -> usize {
        self.loops.iter().map(|&(_, trips)| trips).product()
    }

    pub fn fits(&self, bytes: usize) -> bool {
        let words = self.inputs.iter().chain([&self.output]).map(|bundle| bundle.words.saturating_mul(bundle.depth));
        let splits = self.inputs.iter().filter(|bundle| bundle.is_split()).count();
        // A memory tile sends each part of a split on a channel of its own, and the join on one more.
        splits * self.rows.count < TileKind::Memory.limits().channels
            && words.fold(self.state_words, usize::saturating_add)
                <= bytes.saturating_sub(Device::LOWERED_STACK_BYTES) / WORD
    }

    /// Whether every core has a full tile at every call, so that no object needs filling up.
    pub fn is_even(&self, geometry: &Geometry) -> bool {
        let side_by_side = |axis| self.tiling.extents[axis] * self.rows.along(axis) * self.columns.along(axis);
        geometry.axes.iter().enumerate().all(|(axis, along)| along.size.is_multiple_of(side_by_side(axis)))
    }

    /// The argument that brings an operand, and its first word in that.
    pub fn arrival(&self, operand: usize) -> Option<(usize, usize)> {
        self.inputs.iter().enumerate().find_map(|(argument, bundle)| {
            let position = bundle.operands.iter().position(|&bundled| bundled == operand)?;
            Some((argument, bundle.operands[..position].iter().map(|&earlier| self.tiling.words[earlier]).sum()))
        })
    }

    /// The loop indices of a call.
    pub fn indices(&self, mut step: usize) -> Vec<usize> {
        let mut indices = vec![0; self.loops.len()];
        for (index, &(_, trips)) in indices.iter_mut().zip(&self.loops).rev() {
            (step, *index) = (step / trips, step % trips);
        }
        indices
    }

    /// The origin and the extents of the tile that a core has at these loop indices. Past the end
    /// of an axis, the extent is 0.
    pub fn tile(&self, geometry: &Geometry, column: usize, row: usize, indices: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let along = |(axis, &extent): (usize, &usize)| {
            let (trips, trip) = self
                .loops
                .iter()
                .zip(indices)
                .find(|((looped, _), _)| *looped == axis)
                .map_or((1, 0), |(&(_, trips), &trip)| (trips, trip));
            let offset = |spread: Spread, position: usize| if spread.axis == Some(axis) { position } else { 0 };
            let origin = ((offset(self.columns, column) * trips + trip) * self.rows.along(axis)
                + offset(self.rows, row))
                * extent;
            (origin, extent.min(geometry.axes[axis].size.saturating_sub(origin)))
        };
        self.tiling.extents.iter().enumerate().map(along).unzip()
    }
}

/// The extents that are worth trying along an axis, rising.
pub(super) fn ladder(geometry: &Geometry, axis: usize, is_even: bool) -> Vec<usize> {
    let along = &geometry.axes[axis];
    let size = along.size;
    // Tiles that start on words spare the cores some picking.
    let unit = WORD / alignment(WORD, along.strides.iter().flatten().copied());
    let rung = |halvings: u32| {
        let target = size.div_ceil(1 << halvings).next_multiple_of(unit).min(size);
        // Equal tiles need no filler, which keeps the descriptors few.
        let divisor = (target - target / 4..=target)
            .rev()
            .take(64)
            .find(|&extent| size.is_multiple_of(extent) && extent.is_multiple_of(unit));
        [if target < size { divisor } else { None }, Some(target)]
    };
    let mut extents: Vec<_> = match along.cut {
        Cut::Whole => vec![size],
        Cut::Single => vec![1],
        Cut::Free if is_even => (1..=size.isqrt())
            .filter(|&divisor| size.is_multiple_of(divisor))
            .flat_map(|divisor| [divisor, size / divisor])
            .collect(),
        Cut::Free => (0..=size.ilog2() + 1).flat_map(rung).flatten().chain([1]).collect(),
    };
    extents.sort_unstable();
    extents.dedup();
    extents
}
