//! The values of a pass, computed in the host's own memory. It runs the array's kernel, and cuts each reduction where
//! the array does, so the bits are the same.

use std::cell::OnceCell;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::geometry::{Cut, Geometry};
use super::stretches::Stretches;
use super::tile::Site;
use super::{Compute, Pass, TileMemory};
use crate::aie::array::{Losses, Modes};
use crate::aie::view::HostMemory;
use crate::control::check_cancelled;
use crate::error::{Error, Result};

/// The elements of all operands in a tile of the host. They fit its second-level cache.
const TILE_ELEMENTS: usize = 1 << 15;
/// A pass with fewer points than this ends before another thread wakes.
const LEAST_SHARED: usize = 1 << 18;

/// Threads that start when they are first needed.
pub(crate) struct Workers {
    count: usize,
    pool: OnceCell<ThreadPool>,
}

impl Workers {
    pub fn new(count: usize) -> Self {
        Self { count: count.max(1), pool: OnceCell::new() }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    fn pool(&self) -> Result<&ThreadPool> {
        if let Some(pool) = self.pool.get() {
            return Ok(pool);
        }
        let pool = ThreadPoolBuilder::new().num_threads(self.count).build();
        let pool = pool.map_err(|error| Error::new(format_args!("cannot start a thread: {error}")))?;
        Ok(self.pool.get_or_init(|| pool))
    }
}

/// The array's tile, grown along the axes that are neither reduced nor held to one size.
fn joined(geometry: &Geometry, array_extents: &[usize]) -> Vec<usize> {
    let mut extents = array_extents.to_vec();
    for (index, axis) in geometry.axes.iter().enumerate() {
        let elements = |extents: &[usize]| {
            (0..=geometry.output()).map(|operand| geometry.elements(operand, extents)).sum::<usize>()
        };
        while axis.cut == Cut::Free
            && !axis.is_reduced()
            && extents[index] < axis.size
            && elements(&extents) < TILE_ELEMENTS / 2
        {
            extents[index] = axis.size.min(2 * extents[index]);
        }
    }
    extents
}

/// A pass in tiles of the host.
struct Tiles<'a> {
    geometry: &'a Geometry,
    extents: Vec<usize>,
    converts_f16: bool,
    modes: Modes,
}

/// One tile of the output, ready to be written.
struct Finished {
    place: Stretches,
    units: Vec<u8>,
    losses: Losses,
}

impl Tiles<'_> {
    /// Each axis that is reduced, or each that is not, with its number of tiles.
    fn grid(&self, reduced: bool) -> impl Iterator<Item = (usize, usize)> {
        let axes = self.geometry.axes.iter().enumerate().filter(move |(_, axis)| axis.is_reduced() == reduced);
        axes.map(|(index, axis)| (index, axis.size.div_ceil(self.extents[index])))
    }

    fn count(&self, reduced: bool) -> usize {
        self.grid(reduced).map(|(_, tiles)| tiles).product()
    }

    /// Runs the whole reduction for the output tile with this number.
    fn finish(&self, compute: &dyn Compute, number: usize, memory: &dyn HostMemory) -> Finished {
        let Self { geometry, converts_f16, modes, .. } = *self;
        let mut origin = vec![0; self.extents.len()];
        let mut extents = self.extents.clone();
        let move_to = |reduced: bool, mut number: usize, origin: &mut [usize], extents: &mut [usize]| {
            for (axis, tiles) in self.grid(reduced) {
                origin[axis] = number % tiles * self.extents[axis];
                extents[axis] = self.extents[axis].min(geometry.axes[axis].size - origin[axis]);
                number /= tiles;
            }
        };
        move_to(false, number, &mut origin, &mut extents);
        let (mut state, mut units, mut losses) = Default::default();
        for step in 0..self.count(true) {
            move_to(true, step, &mut origin, &mut extents);
            let tile = TileMemory {
                geometry,
                converts_f16,
                is_arithmetic: compute.is_arithmetic(),
                origin: &origin,
                extents: &extents,
                site: Site::Host { memory, state: &mut state, output: &mut units },
                modes,
                losses: &mut losses,
            };
            tile.run(|tile| compute.run(tile));
        }
        Finished { place: Stretches::new(geometry, geometry.output(), &origin, &extents, memory), units, losses }
    }
}

impl Pass {
    /// `array_extents` are those of the tiles that it has on the array.
    pub fn compute_in(
        &self,
        memory: &mut dyn HostMemory,
        array_extents: &[usize],
        modes: Modes,
        workers: &Workers,
    ) -> Result<Losses> {
        let geometry = &self.geometry;
        geometry.check_indices(memory)?;
        let points = geometry.axes.iter().map(|axis| axis.size).fold(1, usize::saturating_mul);
        let shared = if workers.count > 1 && points >= LEAST_SHARED { self.compute.for_threads() } else { None };
        let threads = if shared.is_some() { workers.count } else { 1 };
        let extents = match self.compute.host_extents(geometry, threads) {
            Some(extents) => extents,
            // A user's C++ gets the very calls that it gets on the array, and so shows the same faults.
            None if self.compute.user_calls().is_some() => array_extents.into(),
            None => joined(geometry, array_extents),
        };
        let tiles = Tiles { geometry, extents, converts_f16: self.converts_f16(), modes };

        let mut losses = Losses::default();
        let mut write = |finished: Finished, memory: &mut dyn HostMemory| {
            finished.place.write(memory, &finished.units);
            losses += finished.losses;
        };
        let count = tiles.count(false);
        let Some(shared) = shared else {
            for number in 0..count {
                check_cancelled()?;
                write(tiles.finish(&*self.compute, number, memory), memory);
            }
            return Ok(losses);
        };
        for first in (0..count).step_by(4 * threads) {
            check_cancelled()?;
            let batch = (first..count.min(first + 4 * threads)).into_par_iter();
            let finish = |number| tiles.finish(shared, number, memory);
            let finished: Vec<_> = workers.pool()?.install(|| batch.map(finish).collect());
            finished.into_iter().for_each(|finished| write(finished, memory));
        }
        Ok(losses)
    }
}
