//! Where a design lies in the Verilog's array and in the one memory that this addresses.

use crate::aie::array::{ArrayDesign, Carrier, Hardware, User};
use crate::aie::device::WORD;

/// How many of each part the Verilog has. There are few sizes, since each takes a long build.
#[derive(Clone, Copy)]
pub(super) struct Size {
    /// The number of channels in each direction.
    pub channels: usize,
    pub cores: usize,
    pub queues: usize,
    pub sides: usize,
}

impl Size {
    fn for_design(design: &ArrayDesign, hardware: &Hardware, shims: usize) -> Self {
        let count = |sends| hardware.dmas.iter().filter(|dma| dma.sends == sends).count();
        let mut size = Self { channels: 8, cores: 2, queues: 4, sides: 24 };
        while count(true).max(count(false)) > size.channels
            || design.cores.len() > size.cores
            || shims > size.queues
            || 2 * hardware.pools.len() > size.sides
        {
            size = Self {
                channels: 4 * size.channels,
                cores: 4 * size.cores,
                queues: 3 * size.queues,
                sides: 4 * size.sides,
            };
        }
        size
    }
}

pub(super) struct Layout<'a> {
    pub design: &'a ArrayDesign,
    pub hardware: &'a Hardware,
    /// The first word of each pool and of each of the design's buffers.
    pub pools: Vec<usize>,
    pub locals: Vec<usize>,
    /// The host's memory follows that of the tiles.
    pub host: usize,
    /// The DMA channels of the shims, in the order of their task queues.
    pub shims: Vec<usize>,
    pub size: Size,
}

impl<'a> Layout<'a> {
    pub fn new(design: &'a ArrayDesign, hardware: &'a Hardware) -> Self {
        let mut host = 0;
        let mut place = |words: usize| {
            host += words;
            host - words
        };
        let pools = hardware.pools.iter().map(|pool| place(pool.depth * pool.words)).collect();
        let locals = design.locals.iter().map(|local| place(local.initial.bytes.len().div_ceil(WORD))).collect();
        let shims: Vec<_> = (0..hardware.dmas.len()).filter(|&dma| hardware.dmas[dma].visits.is_empty()).collect();
        Self { design, hardware, pools, locals, host, size: Size::for_design(design, hardware, shims.len()), shims }
    }

    pub fn buffers_of(&self, pool: usize) -> impl Iterator<Item = usize> {
        let spec = &self.hardware.pools[pool];
        (0..spec.depth).map(move |slot| self.pools[pool] + slot * spec.words)
    }

    /// The number of one user's side of a pool.
    pub fn side(&self, pool: usize, produces: bool) -> usize {
        self.size.queues + 2 * pool + usize::from(produces)
    }

    pub fn queue_of(&self, carrier: Option<Carrier>) -> usize {
        self.shims.iter().position(|&dma| Some(self.hardware.dmas[dma].carrier) == carrier).unwrap_or(0)
    }

    pub fn user(&self, user: User) -> usize {
        let Size { channels, cores, .. } = self.size;
        let dmas = &self.hardware.dmas;
        match user {
            User::Dma(dma) => {
                dmas[..dma].iter().filter(|other| other.sends == dmas[dma].sends).count()
                    + if dmas[dma].sends { 0 } else { channels }
            }
            User::Core(core, _) => 2 * channels + core,
            User::Nobody => 2 * channels + cores,
        }
    }
}
