//! Holding a design to the limits of its device.

use std::collections::BTreeSet;

use super::hardware::DmaSpec;
use super::{Argument, ArrayDesign, Core, Hardware, HostStep, Statement};
use crate::aie::device::{Device, Tile, TileKind, WORD};

/// What a design takes of the device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    /// In the fullest tile of each kind.
    pub core_bytes: usize,
    pub memory_tile_bytes: usize,
}

/// The hardware of a design that keeps every limit. Otherwise, each limit that it breaks, with the
/// tile and what uses it.
pub(crate) fn check(design: &ArrayDesign) -> Result<(Hardware, Usage), Vec<String>> {
    let hardware = Hardware::of(design).map_err(|fault| vec![fault])?;
    let mut checker = Checker { design, hardware: &hardware, faults: Vec::new() };
    let queued = checker.sequence();
    let tiles: BTreeSet<_> =
        hardware.dmas.iter().map(|dma| dma.tile).chain(design.cores.iter().map(|core| core.tile)).collect();
    let mut usage = Usage::default();
    for tile in tiles {
        let bytes = checker.tile(tile, &queued);
        let fullest = if tile.kind() == TileKind::Core { &mut usage.core_bytes } else { &mut usage.memory_tile_bytes };
        *fullest = bytes.max(*fullest);
    }
    hardware.dmas.iter().for_each(|dma| checker.patterns(dma));
    design.cores.iter().for_each(|core| checker.program(core, &core.body));
    let faults = checker.faults;
    if faults.is_empty() { Ok((hardware, usage)) } else { Err(faults) }
}

struct Checker<'a> {
    design: &'a ArrayDesign,
    hardware: &'a Hardware,
    faults: Vec<String>,
}

impl<'a> Checker<'a> {
    fn name(&self, fifo: usize) -> &'a str {
        &self.design.fifos[fifo].name
    }

    /// Returns the sum of the uses.
    fn budget(&mut self, tile: Tile, what: &str, limit: usize, uses: impl Iterator<Item = (&'a str, usize)>) -> usize {
        let uses: Vec<_> = uses.collect();
        let total = uses.iter().map(|(_, amount)| amount).sum();
        if total > limit {
            let uses: Vec<_> = uses.iter().map(|(name, amount)| format!("{name} {amount}")).collect();
            self.faults.push(format!("{tile} needs {total} {what} but has {limit}: {}", uses.join(", ")));
        }
        total
    }

    /// Returns the bytes of memory in use. `queued` has the most tasks in flight for each FIFO.
    fn tile(&mut self, tile: Tile, queued: &[usize]) -> usize {
        let (design, hardware, limits) = (self.design, self.hardware, tile.kind().limits());
        let core = design.cores.iter().find(|core| core.tile == tile);
        if !tile.is_on(design.device)
            || design.cores.iter().filter(|core| core.tile == tile).count()
                != usize::from(tile.kind() == TileKind::Core)
        {
            self.faults.push(format!(
                "{tile} is not on the device, or does not have one program as a core and none otherwise"
            ));
        }
        let pools = || hardware.pools.iter().filter(move |pool| pool.tile == tile);
        let dmas = |sends| hardware.dmas.iter().filter(move |dma| dma.tile == tile && dma.sends == sends);
        let name = |dma: &DmaSpec| design.fifos[dma.fifo].name.as_str();

        self.budget(tile, "locks", limits.locks, pools().map(|pool| (&*pool.name, 2)));
        for pool in pools().filter(|pool| !(1..=Device::MAX_LOCK_VALUE).contains(&pool.depth)) {
            self.faults.push(format!(
                "{tile}: `{}` has depth {}, but a lock counts from 1 to {}",
                pool.name,
                pool.depth,
                Device::MAX_LOCK_VALUE
            ));
        }
        self.budget(tile, "output channels", limits.channels, dmas(true).map(|dma| (name(dma), 1)));
        self.budget(tile, "input channels", limits.channels, dmas(false).map(|dma| (name(dma), 1)));

        // A memory tile's even and odd channels each have half of its descriptors.
        let banks: &[&str] = if tile.kind() == TileKind::Memory {
            &["descriptors on even channels", "descriptors on odd channels"]
        } else {
            &["descriptors"]
        };
        for (bank, what) in banks.iter().enumerate() {
            let in_bank = |sends| dmas(sends).skip(bank).step_by(banks.len());
            let count = |dma: &DmaSpec| match tile.kind() {
                TileKind::Shim => queued[dma.fifo],
                _ => dma.visits.iter().map(|&(pool, _)| hardware.pools[pool].depth).sum(),
            };
            self.budget(
                tile,
                what,
                limits.descriptors / banks.len(),
                in_bank(true).chain(in_bank(false)).map(|dma| (name(dma), count(dma))),
            );
        }

        let own = core.into_iter().flat_map(|core| {
            core.buffers.iter().map(|words| ("a buffer", words * WORD)).chain([("the stack", Device::STACK_BYTES)])
        });
        self.budget(
            tile,
            "bytes of memory",
            limits.memory_bytes,
            pools().map(|pool| (&*pool.name, pool.depth * pool.words * WORD)).chain(own),
        )
    }

    fn patterns(&mut self, dma: &DmaSpec) {
        let (kind, fifo) = (dma.tile.kind(), &self.design.fifos[dma.fifo]);
        for (pool, pattern) in &dma.visits {
            let words = self.hardware.pools[*pool].words;
            let may_pad = kind == TileKind::Memory && dma.sends;
            let fault = pattern.violation(kind).or_else(|| match () {
                () if !pattern.padding.is_empty() && !may_pad => {
                    Some("only the output of a memory tile can pad".into())
                }
                () if pattern.end() > words => {
                    Some(format!("it reaches word {} of a buffer of {words}", pattern.end() - 1))
                }
                () if dma.visits.len() == 1 && !pattern.words().is_multiple_of(fifo.words) => {
                    Some(format!("it moves {} words, but an object has {}", pattern.words(), fifo.words))
                }
                () => None,
            });
            self.faults
                .extend(fault.map(|fault| format!("{}: the pattern of `{}` is illegal: {fault}", dma.tile, fifo.name)));
        }
    }

    fn program(&mut self, core: &Core, body: &[Statement]) {
        for statement in body {
            let uses = match statement {
                Statement::Repeat(_, body) => {
                    self.program(core, body);
                    continue;
                }
                &Statement::Acquire { fifo, count } | &Statement::Release { fifo, count } => vec![(fifo, count)],
                Statement::Call(_, arguments) => (arguments.iter())
                    .filter_map(|argument| {
                        if let &Argument::Object { fifo, index } = argument { Some((fifo, index + 1)) } else { None }
                    })
                    .collect(),
            };
            for (fifo, count) in uses {
                let pool = self
                    .hardware
                    .pools
                    .iter()
                    .find(|pool| pool.tile == core.tile && pool.of_core.is_some_and(|(own, _)| own == fifo));
                let depth = pool.map_or(0, |pool| pool.depth);
                if count > depth {
                    self.faults.push(format!(
                        "{} uses {count} objects of `{}` at once, but has {depth}",
                        core.tile,
                        self.name(fifo)
                    ));
                }
            }
        }
    }

    /// Returns the most tasks in flight for each FIFO.
    fn sequence(&mut self) -> Vec<usize> {
        let design = self.design;
        if design.buffers.len() > Device::HOST_BUFFERS {
            self.faults.push(format!(
                "the host passes {} buffers, but can pass {}",
                design.buffers.len(),
                Device::HOST_BUFFERS
            ));
        }
        let zeros = || vec![0; design.fifos.len()];
        let (mut in_flight, mut most, mut words) = (zeros(), zeros(), zeros());
        for step in &design.sequence {
            let (&HostStep::Start { fifo, .. } | &HostStep::Await { fifo }) = step;
            let Some(shim) =
                self.hardware.dmas.iter().find(|dma| dma.fifo == fifo && dma.tile.kind() == TileKind::Shim)
            else {
                self.faults.push(format!("the host uses `{}`, which has no end on a shim", self.name(fifo)));
                continue;
            };
            let HostStep::Start { buffer, pattern, .. } = step else {
                in_flight[fifo] = usize::saturating_sub(in_flight[fifo], 1);
                continue;
            };
            (in_flight[fifo], words[fifo]) = (in_flight[fifo] + 1, words[fifo] + pattern.words());
            most[fifo] = in_flight[fifo].max(most[fifo]);
            let len = design.buffers[*buffer].len();
            let fault = pattern.violation(TileKind::Shim).or_else(|| match () {
                () if !pattern.padding.is_empty() => Some("a shim cannot pad".into()),
                () if pattern.end() > len => {
                    Some(format!("it reaches word {} of a buffer of {len}", pattern.end() - 1))
                }
                () if in_flight[fifo] == Device::TASK_QUEUE + 1 => {
                    Some(format!("{} tasks may already be queued, so it would be dropped", Device::TASK_QUEUE))
                }
                () => None,
            });
            self.faults.extend(
                fault.map(|fault| format!("{}: a transfer of `{}` is illegal: {fault}", shim.tile, self.name(fifo))),
            );
        }
        for (fifo, words) in design.fifos.iter().zip(words).filter(|(fifo, words)| !words.is_multiple_of(fifo.words)) {
            self.faults.push(format!(
                "the host moves {words} words of `{}`, which are not whole objects of {}",
                fifo.name, fifo.words
            ));
        }
        most
    }
}
