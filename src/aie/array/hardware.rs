//! The buffers and DMA channels that a design's objectFIFOs become, as mlir-aie lowers them.

use super::{ArrayDesign, Carrier, DmaPort, End, Fault, Link, Pattern, Port};
use crate::aie::device::{Release, Tile, TileKind, WORD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum User {
    /// The core, and the FIFO by which it knows the pool.
    Core(usize, usize),
    Dma(usize),
    Nobody,
}

/// A ring of buffers, with two locks. A split or a join has one for each part of its buffers.
#[derive(Clone, Debug)]
pub(crate) struct PoolSpec {
    pub fifo: usize,
    pub tile: Tile,
    pub words: usize,
    pub depth: usize,
    /// False for the later parts of a split or a join.
    pub has_own_buffers: bool,
    /// The objects that it starts with: none, or one for each buffer.
    pub initial: Vec<Vec<u8>>,
    /// The consumer and the producer.
    pub users: [User; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct DmaSpec {
    pub tile: Tile,
    pub carrier: Carrier,
    /// Its number on that side of the tile.
    pub number: usize,
    /// From memory to the stream, or else the other way.
    pub sends: bool,
    /// The pools that it visits in turn. A shim has none, and runs tasks. So does a channel of the design's own.
    pub visits: Vec<(usize, Pattern)>,
    /// How often it moves each buffer.
    pub repeats: usize,
    /// The objects after which it stops.
    pub objects: Option<usize>,
}

impl DmaSpec {
    pub fn is_on_a_shim(&self) -> bool {
        self.tile.kind() == TileKind::Shim
    }

    pub fn fifo(&self) -> Option<usize> {
        if let Carrier::Fifo(fifo) = self.carrier { Some(fifo) } else { None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Hardware {
    pub pools: Vec<PoolSpec>,
    /// In the order of their FIFOs, and then the design's own channels.
    pub dmas: Vec<DmaSpec>,
}

impl Hardware {
    pub fn of(design: &ArrayDesign) -> Result<Self, Fault> {
        let mut hardware = Self::default();
        let mut linked: Vec<LinkedEnd> = Vec::new();
        for link in &design.links {
            if let Some(&fifo) =
                link.inputs.iter().chain(&link.outputs).find(|&fifo| linked.iter().any(|(other, ..)| other == fifo))
            {
                let message = format!("`{}` is in more than one link", design.fifos[fifo].name);
                return Err(Fault::limit(link.line, message).cure("pass the objects through a core"));
            }
            hardware.link(design, link, &mut linked)?;
        }
        for (index, fifo) in design.fifos.iter().enumerate() {
            if fifo.consumers.is_empty() || fifo.ends().filter(|(end, _)| end.tile.kind() == TileKind::Shim).count() > 1
            {
                return Err(Fault::limit(
                    fifo.line,
                    format!("`{}` needs a consumer, and can have only one end on a shim", fifo.name),
                ));
            }
            let core = |end: &End| {
                design
                    .cores
                    .iter()
                    .position(|core| core.tile == end.tile)
                    .map_or(User::Nobody, |core| User::Core(core, index))
            };
            if let Some(tile) = fifo.shared_on {
                let pool = hardware.pool(index, &End::new(tile, fifo.producer.depth), fifo.words, &fifo.initial);
                hardware.pools[pool].users = [core(&fifo.consumers[0]), core(&fifo.producer)];
                continue;
            }
            for (end, sends) in fifo.ends() {
                let visits = match linked
                    .iter()
                    .find(|(other, tile, side, _)| (*other, *tile, *side) == (index, end.tile, sends))
                {
                    _ if end.tile.kind() == TileKind::Shim => Vec::new(),
                    Some((.., visits)) => visits.clone(),
                    None => {
                        let pool = hardware.pool(index, end, fifo.words, if sends { &fifo.initial } else { &[] });
                        hardware.pools[pool].users[usize::from(sends)] = core(end);
                        vec![(pool, fifo.words)]
                    }
                };
                hardware.dma(design, index, end, sends, &visits);
            }
        }
        hardware.dmas.extend(design.channels.iter().enumerate().map(|(index, channel)| {
            let DmaPort { tile, sends, number } = channel.port;
            DmaSpec {
                tile,
                carrier: Carrier::Channel(index),
                number,
                sends,
                visits: Vec::new(),
                repeats: 1,
                objects: None,
            }
        }));
        Ok(hardware)
    }

    /// The channel that runs a carrier's tasks, with its index. For a FIFO, that is the shim's.
    pub fn runner_of(&self, carrier: Carrier) -> Option<(usize, &DmaSpec)> {
        self.dmas.iter().enumerate().find(|(_, dma)| dma.carrier == carrier && dma.visits.is_empty())
    }

    /// The pools that a core uses, in the order of its memories.
    pub fn pools_of(&self, core: usize) -> impl Iterator<Item = (Port, usize)> {
        let sides =
            self.pools.iter().enumerate().flat_map(|(pool, spec)| [0, 1].map(|side| (pool, side, spec.users[side])));
        sides.filter_map(move |(pool, side, user)| match user {
            User::Core(other, fifo) if other == core => Some((Port { fifo, produces: side == 1 }, pool)),
            _ => None,
        })
    }

    /// For each FIFO, whether it is a source, or its objects may come of a source's.
    pub fn downstream(&self, design: &ArrayDesign, is_source: impl Fn(usize) -> bool) -> Vec<bool> {
        let of_core = |core, produces| {
            self.pools_of(core).filter(move |(port, _)| port.produces == produces).map(|(port, _)| port.fifo)
        };
        let cores = (0..design.cores.len()).map(|core| (of_core(core, false).collect(), of_core(core, true).collect()));
        let passages: Vec<(Vec<_>, Vec<_>)> =
            cores.chain(design.links.iter().map(|link| (link.inputs.clone(), link.outputs.clone()))).collect();
        let mut fed: Vec<_> = (0..design.fifos.len()).map(is_source).collect();
        while let Some((_, outputs)) = passages
            .iter()
            .find(|(inputs, outputs)| inputs.iter().any(|&fifo| fed[fifo]) && outputs.iter().any(|&fifo| !fed[fifo]))
        {
            outputs.iter().for_each(|&output| fed[output] = true);
        }
        fed
    }

    fn pool(&mut self, fifo: usize, end: &End, words: usize, initial: &[Vec<u8>]) -> usize {
        let tile = end.tile;
        let depth = end.depth;
        let users = [User::Nobody; 2];
        self.pools.push(PoolSpec { fifo, tile, words, depth, has_own_buffers: true, initial: initial.into(), users });
        self.pools.len() - 1
    }

    /// `visits` has each pool, and the words that are moved of it unless the end has a pattern.
    fn dma(&mut self, design: &ArrayDesign, index: usize, end: &End, sends: bool, visits: &[(usize, usize)]) {
        let fifo = &design.fifos[index];
        let earlier = self.dmas.iter().filter(|dma| (dma.tile, dma.sends) == (end.tile, sends)).count();
        let user = User::Dma(self.dmas.len());
        visits.iter().for_each(|&(pool, _)| self.pools[pool].users[usize::from(!sends)] = user);
        let depth = visits.first().map_or(0, |&(pool, _)| self.pools[pool].depth);
        let has_a_memory_tile = fifo.ends().any(|(end, _)| end.tile.kind() == TileKind::Memory);
        let is_bounded = end.tile.kind() == if has_a_memory_tile { TileKind::Memory } else { TileKind::Core };
        self.dmas.push(DmaSpec {
            tile: end.tile,
            carrier: Carrier::Fifo(index),
            number: design.free_channels(end.tile, sends).nth(earlier).unwrap_or(earlier),
            sends,
            visits: visits
                .iter()
                .map(|&(pool, words)| (pool, end.pattern.clone().unwrap_or(Pattern::linear(0, words))))
                .collect(),
            repeats: if sends { fifo.repeats } else { 1 },
            objects: if is_bounded { fifo.rounds.map(|rounds| rounds * depth) } else { None },
        });
    }

    /// Adds the link's pools, and to `linked` the visits of each FIFO's end on its tile.
    fn link(&mut self, design: &ArrayDesign, link: &Link, linked: &mut Vec<LinkedEnd>) -> Result<(), Fault> {
        let fifos = &design.fifos;
        let malformed = |what: &str| {
            let names: Vec<_> =
                link.inputs.iter().chain(&link.outputs).map(|&fifo| fifos[fifo].name.as_str()).collect();
            Fault::limit(link.line, format!("the link of {} {what}", names.join(", ")))
        };
        let (wide, parts, splits) = match (&link.inputs[..], &link.outputs[..]) {
            (&[wide], parts @ [_, ..]) => (wide, parts, true),
            (parts @ [_, ..], &[wide]) => (wide, parts, false),
            _ => return Err(malformed("needs a single FIFO on one side")),
        };
        let tile = fifos[link.outputs[0]].producer.tile;
        let end = |fifo: usize, sends: bool| {
            let found = fifos[fifo]
                .ends()
                .find(|&(end, side)| side == sends && end.tile == tile && tile.kind() != TileKind::Shim);
            found.map(|(end, _)| end).ok_or_else(|| malformed("has no memory tile or core on which they all meet"))
        };
        let wide_end = end(wide, !splits)?;
        if let &[output] = parts {
            // The two sides may differ in size, since a stream is only words. The larger owns the buffers.
            let pads = end(output, true)?.pattern.as_ref().is_some_and(|pattern| !pattern.padding.is_empty());
            let is_filled = !fifos[output].initial.is_empty();
            let owner = if is_filled || (fifos[output].words > fifos[wide].words && !pads) { output } else { wide };
            let pool = self.pool(owner, end(owner, owner == output)?, fifos[owner].words, &fifos[output].initial);
            let words = |fifo: usize| fifos[if tile.kind() == TileKind::Memory { owner } else { fifo }].words;
            linked.extend(
                [(wide, false), (output, true)].map(|(fifo, sends)| (fifo, tile, sends, vec![(pool, words(fifo))])),
            );
            return Ok(());
        }
        let is_whole = link.parts.len() == parts.len()
            && !link.parts.contains(&0)
            && link.parts.iter().sum::<usize>() == fifos[wide].words;
        if !is_whole || (tile.kind() != TileKind::Memory && design.target.release == Release::V1_3) {
            return Err(malformed("needs a memory tile, and parts that make up the whole in order"));
        }
        let mut visits = Vec::new();
        let mut start = 0;
        for (&part, &words) in parts.iter().zip(&link.parts) {
            end(part, splits)?;
            let objects = if splits { [].iter() } else { fifos[wide].initial.iter() };
            let initial: Vec<_> = objects.map(|object| object[start * WORD..][..words * WORD].to_vec()).collect();
            let pool = self.pool(part, wide_end, words, &initial);
            start += words;
            self.pools[pool].has_own_buffers = visits.is_empty();
            visits.push((pool, words));
            linked.push((part, tile, splits, vec![(pool, words)]));
        }
        linked.push((wide, tile, !splits, visits));
        Ok(())
    }
}

/// A FIFO, the tile of its link, whether it sends there, and its visits.
type LinkedEnd = (usize, Tile, bool, Vec<(usize, usize)>);
