//! The buffers and DMA channels that a design's objectFIFOs become.

use super::{ArrayDesign, End, Link, Pattern};
use crate::aie::device::{Tile, TileKind};

/// A ring of buffers, with two locks.
#[derive(Clone, Debug)]
pub(crate) struct PoolSpec {
    pub name: String,
    pub tile: Tile,
    pub words: usize,
    pub depth: usize,
    /// For a pool on a core, the FIFO by which the core knows it and whether the core produces.
    pub of_core: Option<(usize, bool)>,
}

#[derive(Clone, Debug)]
pub(crate) struct DmaSpec {
    pub tile: Tile,
    pub fifo: usize,
    /// From memory to the stream, or else the other way.
    pub sends: bool,
    /// The pools that it visits in turn. A shim has none, and takes tasks from the host.
    pub visits: Vec<(usize, Pattern)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hardware {
    pub pools: Vec<PoolSpec>,
    pub dmas: Vec<DmaSpec>,
}

impl Hardware {
    /// The error says what is malformed.
    pub fn of(design: &ArrayDesign) -> Result<Self, String> {
        let mut hardware = Self::default();
        for (index, fifo) in design.fifos.iter().enumerate() {
            let ends = || [(&fifo.producer, true)].into_iter().chain(fifo.consumers.iter().map(|end| (end, false)));
            if fifo.consumers.is_empty() || ends().filter(|(end, _)| end.tile.kind() == TileKind::Shim).count() > 1 {
                return Err(format!("`{}` needs a consumer, and can have only one end on a shim", fifo.name));
            }
            for (end, sends) in ends() {
                let lists = |link: &&Link| if sends { &link.outputs } else { &link.inputs }.contains(&index);
                match end.tile.kind() {
                    TileKind::Shim => {
                        hardware.dmas.push(DmaSpec { tile: end.tile, fifo: index, sends, visits: Vec::new() })
                    }
                    TileKind::Core => {
                        let pool = hardware.pool(&fifo.name, end, fifo.words, Some((index, sends)));
                        hardware.dma(end, index, sends, &[pool]);
                    }
                    TileKind::Memory if design.links.iter().filter(lists).count() == 1 => {}
                    TileKind::Memory => {
                        return Err(format!(
                            "`{}` ends on {}, where it must be in exactly one link",
                            fifo.name, end.tile
                        ));
                    }
                }
            }
        }
        design.links.iter().try_for_each(|link| hardware.link(design, link))?;
        Ok(hardware)
    }

    fn pool(&mut self, name: &str, end: &End, words: usize, of_core: Option<(usize, bool)>) -> usize {
        self.pools.push(PoolSpec { name: name.into(), tile: end.tile, words, depth: end.depth, of_core });
        self.pools.len() - 1
    }

    fn dma(&mut self, end: &End, fifo: usize, sends: bool, pools: &[usize]) {
        let visit = |&pool: &usize| (pool, end.pattern.clone().unwrap_or(Pattern::linear(0, self.pools[pool].words)));
        let visits = pools.iter().map(visit).collect();
        self.dmas.push(DmaSpec { tile: end.tile, fifo, sends, visits });
    }

    fn link(&mut self, design: &ArrayDesign, link: &Link) -> Result<(), String> {
        let fifos = &design.fifos;
        let names = || {
            link.inputs
                .iter()
                .chain(&link.outputs)
                .map(|&fifo| fifos[fifo].name.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let (wide, parts, splits) = match (&link.inputs[..], &link.outputs[..]) {
            (&[wide], parts @ [_, ..]) => (wide, parts, true),
            (parts @ [_, ..], &[wide]) => (wide, parts, false),
            _ => return Err(format!("the link of {} needs a single FIFO on one side", names())),
        };
        let tile = fifos[link.outputs[0]].producer.tile;
        let end = |fifo: usize, sends: bool| {
            let ends = if sends { std::slice::from_ref(&fifos[fifo].producer) } else { &fifos[fifo].consumers };
            let on_tile = ends.iter().find(|end| end.tile == tile && tile.kind() == TileKind::Memory);
            on_tile.ok_or_else(|| format!("{} do not meet on one memory tile", names()))
        };
        let wide_end = end(wide, !splits)?;
        if parts.len() > 1
            && (wide_end.pattern.is_some()
                || parts.iter().map(|&part| fifos[part].words).sum::<usize>() != fifos[wide].words)
        {
            return Err(format!(
                "in the link of {}, the parts must make up the whole, which can have no pattern",
                names()
            ));
        }
        let mut pools = Vec::new();
        for &part in parts {
            let part_end = end(part, splits)?;
            // The two sides of a forward may differ in size, since a stream is only words.
            let words = match (parts.len(), &part_end.pattern) {
                (1, Some(_)) => fifos[wide].words,
                (1, None) => fifos[wide].words.max(fifos[part].words),
                _ => fifos[part].words,
            };
            let pool = self.pool(&fifos[part].name, wide_end, words, None);
            self.dma(part_end, part, splits, &[pool]);
            pools.push(pool);
        }
        self.dma(wide_end, wide, !splits, &pools);
        Ok(())
    }
}
