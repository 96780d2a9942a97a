//! Holding a design to the limits of its device.

mod sequence;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{
    Action, ArrayDesign, Carrier, Count, DmaSpec, Fault, Hardware, Line, Operand, Port, Statement, User, statements,
};
use crate::aie::device::{Device, Release, Tile, TileKind, WORD};
use crate::finding::Code;

/// What a design takes of one tile.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct TileUse {
    #[serde(skip)]
    pub tile: Tile,
    pub name: String,
    pub buffers: usize,
    /// The memory in use, including the stack.
    pub bytes: usize,
    pub locks: usize,
    pub input_channels: usize,
    pub output_channels: usize,
    pub descriptors: usize,
}

/// The bytes in the fullest tile of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    pub core_bytes: usize,
    pub memory_tile_bytes: usize,
}

/// A design can be simulated only if it has no fault.
#[derive(Default)]
pub(crate) struct Checked {
    pub hardware: Hardware,
    pub tiles: Vec<TileUse>,
    pub faults: Vec<Fault>,
}

impl Checked {
    pub fn usage(&self) -> Usage {
        let most = |kind| {
            self.tiles.iter().filter(|usage| usage.tile.kind() == kind).map(|usage| usage.bytes).max().unwrap_or(0)
        };
        Usage { core_bytes: most(TileKind::Core), memory_tile_bytes: most(TileKind::Memory) }
    }
}

pub(crate) fn check(design: &ArrayDesign) -> Checked {
    let hardware = match Hardware::of(design) {
        Ok(hardware) => hardware,
        Err(fault) => return Checked { faults: vec![fault], ..Checked::default() },
    };
    let mut checker = Checker { design, hardware: &hardware, homes: homes(design, &hardware), faults: Vec::new() };
    let ends = design.fifos.iter().flat_map(|fifo| fifo.ends().map(|(end, _)| end.tile));
    let others = design.cores.iter().map(|core| core.tile).chain(design.locals.iter().map(|local| local.tile));
    let programmed =
        design.locks.iter().map(|lock| lock.tile).chain(design.channels.iter().map(|channel| channel.port.tile));
    let neighbours: Vec<_> = checker.homes.iter().flatten().copied().collect();
    let tiles = ends
        .chain(others)
        .chain(programmed)
        .chain(neighbours)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|tile| checker.tile(tile))
        .collect();
    hardware.dmas.iter().for_each(|dma| checker.patterns(dma));
    (0..design.cores.len()).for_each(|core| checker.program(core));
    let mut faults = checker.faults;
    faults.extend(sequence::faults(design, &hardware));
    // A loop in the sequence repeats its faults.
    faults.dedup_by(|a, b| a.line > 0 && (a.line, a.code, &a.cure) == (b.line, b.code, &b.cure));
    Checked { hardware, tiles, faults }
}

/// The tile of each buffer of each pool. As in mlir-aie, what a memory tile cannot hold goes west, or else east.
fn homes(design: &ArrayDesign, hardware: &Hardware) -> Vec<Vec<Tile>> {
    let mut homes = vec![Vec::new(); hardware.pools.len()];
    let mut used = BTreeMap::<Tile, usize>::new();
    design.locals.iter().for_each(|local| *used.entry(local.tile).or_default() += local.initial.bytes.len());
    let mut largest_first: Vec<_> = hardware.pools.iter().enumerate().collect();
    largest_first.sort_by_key(|(_, pool)| Reverse(pool.words));
    for (index, pool) in largest_first {
        // The lowering keeps to each tile's own memory.
        let may_spill = pool.tile.kind() == TileKind::Memory && design.fifos[pool.fifo].line > 0;
        let bytes = pool.words * WORD;
        let column = pool.tile.column;
        for _ in 0..pool.depth.min(Device::MAX_LOCK_VALUE + 1) {
            let has_room = |tile: &Tile| used.get(tile).unwrap_or(&0) + bytes <= TileKind::Memory.limits().memory_bytes;
            let mut near = [column, column.wrapping_sub(1), column.wrapping_add(1)].into_iter().map(Tile::memory);
            let home = near.find(|tile| may_spill && design.target.has(*tile) && has_room(tile)).unwrap_or(pool.tile);
            *used.entry(home).or_default() += bytes;
            homes[index].push(home);
        }
    }
    homes
}

struct Checker<'a> {
    design: &'a ArrayDesign,
    hardware: &'a Hardware,
    homes: Vec<Vec<Tile>>,
    faults: Vec<Fault>,
}

/// Who uses how much of something, and on which line.
type Use<'a> = (&'a str, usize, Line);

impl<'a> Checker<'a> {
    fn by(&self, fifo: usize, amount: usize) -> Use<'a> {
        (&self.design.fifos[fifo].name, amount, self.design.fifos[fifo].line)
    }

    fn by_dma(&self, dma: &DmaSpec, amount: usize) -> Use<'a> {
        (self.design.name_of(dma.carrier), amount, self.design.line_of(dma.carrier))
    }

    /// Returns the sum of the uses.
    fn budget(&mut self, tile: Tile, (what, cure): (&str, &str), limit: usize, uses: Vec<Use>) -> usize {
        let total = uses.iter().map(|&(_, amount, _)| amount).fold(0, usize::saturating_add);
        if total > limit {
            let line =
                uses.iter().max_by_key(|&&(_, amount, line)| (line > 0, amount, line)).map_or(0, |&(.., line)| line);
            let uses: Vec<_> = uses.iter().map(|(name, amount, _)| format!("{name} {amount}")).collect();
            self.faults.push(
                Fault::limit(line, format!("{tile} needs {total} {what} but has {limit}: {}", uses.join(", ")))
                    .cure(cure),
            );
        }
        total
    }

    fn tile(&mut self, tile: Tile) -> TileUse {
        let design = self.design;
        let hardware = self.hardware;
        let limits = tile.kind().limits();
        let pools = || hardware.pools.iter().filter(move |pool| pool.tile == tile);
        let dmas = |sends| hardware.dmas.iter().filter(move |dma| dma.tile == tile && dma.sends == sends);
        // What a shim has as its own lies in the DRAM.
        let locals = || design.locals.iter().filter(move |local| local.tile == tile && tile.kind() != TileKind::Shim);
        if !design.target.has(tile) {
            self.faults.push(Fault::limit(0, format!("{tile} is not on the device")));
        }
        for pool in pools() {
            let repeats = if let User::Dma(dma) = pool.users[0] { hardware.dmas[dma].repeats } else { 1 };
            let (name, count, line) = self.by(pool.fifo, pool.depth * repeats);
            let most = Device::MAX_LOCK_VALUE;
            if !(1..=most).contains(&count) {
                let message = format!("{tile}: `{name}` counts to {count}, but a lock counts from 1 to {most}");
                self.faults.push(Fault::limit(line, message).cure("change its depth or its repeat_count"));
            }
        }
        let declared = design.locks.iter().filter(|lock| lock.tile == tile).map(|lock| (&*lock.name, 1, lock.line));
        let locks = pools().map(|pool| self.by(pool.fifo, 2)).chain(declared).collect();
        let locks = self.budget(tile, ("locks", "move a FIFO to another tile"), limits.locks, locks);
        let [input_channels, output_channels] =
            [(false, "input channels"), (true, "output channels")].map(|(sends, what)| {
                let uses = dmas(sends).map(|dma| self.by_dma(dma, 1)).collect();
                self.budget(
                    tile,
                    (what, "send two tensors in one FIFO, or move a FIFO to another tile"),
                    limits.channels,
                    uses,
                )
            });

        // A memory tile's even and odd channels each have half of its descriptors.
        let banks: &[&str] = match tile.kind() {
            TileKind::Memory => &["descriptors on even channels", "descriptors on odd channels"],
            TileKind::Core => &["descriptors"],
            TileKind::Shim => &[],
        };
        let on_shim =
            dmas(true).chain(dmas(false)).flat_map(|dma| design.tasks_of(dma.carrier)).flat_map(|(_, task)| &task.ids);
        let mut descriptors = if banks.is_empty() { on_shim.collect::<BTreeSet<_>>().len() } else { 0 };
        for (bank, what) in banks.iter().enumerate() {
            let in_bank = |sends| dmas(sends).filter(|dma| dma.number % banks.len() == bank);
            let uses =
                in_bank(true).chain(in_bank(false)).map(|dma| self.by_dma(dma, self.descriptors_of(dma))).collect();
            let cure = "lower a depth, since each buffer takes one on each side, and on the wide side of a link one for each part";
            descriptors += self.budget(tile, (what, cure), limits.descriptors / banks.len(), uses);
        }

        let stack =
            design.cores.iter().filter(|core| core.tile == tile).map(|core| ("the stack", core.stack_bytes, core.line));
        let counts = self.homes.iter().map(|homes| homes.iter().filter(|&&home| home == tile).count());
        let held: Vec<_> = hardware.pools.iter().zip(counts).filter(|&(_, count)| count > 0).collect();
        let uses = (held.iter().map(|(pool, count)| self.by(pool.fifo, count * pool.words * WORD)))
            .chain(locals().map(|local| (&*local.name, local.initial.bytes.len(), 0)))
            .chain(stack);
        let bytes = self.budget(
            tile,
            ("bytes of memory", "use smaller objects or a lower depth"),
            limits.memory_bytes,
            uses.collect(),
        );
        let buffers = held.iter().filter(|(pool, _)| pool.has_own_buffers).map(|(_, count)| count).sum::<usize>()
            + locals().count();
        TileUse { tile, name: tile.to_string(), buffers, bytes, locks, input_channels, output_channels, descriptors }
    }

    /// Each repeat of each buffer takes one. Since 1.4.3, the channel itself repeats a single buffer.
    fn descriptors_of(&self, dma: &DmaSpec) -> usize {
        let fifo = match dma.carrier {
            Carrier::Fifo(fifo) => fifo,
            Carrier::Channel(channel) => {
                return self.design.channels[channel]
                    .tasks
                    .iter()
                    .flat_map(|task| &task.ids)
                    .collect::<BTreeSet<_>>()
                    .len();
            }
        };
        let buffers: usize = dma.visits.iter().map(|&(pool, _)| self.hardware.pools[pool].depth).sum();
        let is_a_part = self.design.links.iter().any(|link| link.outputs.len() > 1 && link.outputs.contains(&fifo));
        let channel_repeats =
            self.design.target.release == Release::V1_4 && buffers == 1 && !is_a_part && dma.objects.is_none();
        if channel_repeats { 1 } else { buffers * dma.repeats }
    }

    fn patterns(&mut self, dma: &DmaSpec) {
        let kind = dma.tile.kind();
        let Some(fifo) = dma.fifo().map(|fifo| &self.design.fifos[fifo]) else { return };
        for (pool, pattern) in &dma.visits {
            let words = self.hardware.pools[*pool].words;
            let pads = !pattern.padding.is_empty();
            let about = |what: String| format!("{}: the pattern of `{}` {what}", dma.tile, fifo.name);
            let cannot_pad = || {
                (pads && !(kind == TileKind::Memory && dma.sends))
                    .then(|| "only the output of a memory tile can pad".into())
            };
            let lengths =
                [if pads { fifo.words } else { words }, if kind == TileKind::Core { fifo.words } else { words }];
            self.faults.push(if let Some(rule) = pattern.violation(kind).or_else(cannot_pad) {
                Fault::limit(fifo.line, about(format!("is illegal: {rule}")))
                    .cure("split the dimension in two, or use smaller objects")
            } else if pattern.end() > words {
                // mlir-aie refuses this too, which is all that counts in a design that nothing runs.
                let code = if self.design.sequence.is_empty() { Code::DeviceLimit } else { Code::Bounds };
                Fault::new(code, fifo.line, about(format!("reaches word {} of a buffer of {words}", pattern.end() - 1)))
            } else if !lengths[..if pads { 1 } else { 2 }].contains(&pattern.words()) {
                let message = about(format!("has {} words, but its descriptor moves {}", pattern.words(), lengths[0]));
                Fault::new(Code::Pattern, fifo.line, message).cure("make the sizes multiply to the object's")
            } else {
                continue;
            });
        }
    }

    fn program(&mut self, index: usize) {
        let core = &self.design.cores[index];
        self.faults.extend(excess_release(self.design, &core.body, &mut BTreeMap::new()));
        for statement in statements(&core.body) {
            let (Action::Acquire { port, count, .. } | Action::Release { port, count }) = statement.action else {
                continue;
            };
            let tile = core.tile;
            let name = &self.design.fifos[port.fifo].name;
            let pool = self.hardware.pools_of(index).find(|&(other, _)| other == port);
            self.faults.push(match pool.map(|(_, pool)| self.hardware.pools[pool].depth) {
                None => {
                    let role = if port.produces { "producer" } else { "consumer" };
                    Fault::limit(statement.line, format!("{tile} is not the {role} of `{name}`, or has it in a link"))
                }
                Some(depth) if count > depth => {
                    let message = format!("{tile} uses {count} objects of `{name}` at once, but has {depth}");
                    Fault::limit(statement.line, message).cure(format!("give it a depth of {count} or more there"))
                }
                Some(_) => continue,
            });
        }
    }
}

/// As far as the program runs straight, and on into the first trip of a loop.
fn excess_release(design: &ArrayDesign, body: &[Statement], held: &mut BTreeMap<Port, usize>) -> Option<Fault> {
    for statement in body {
        match statement.action {
            Action::Acquire { port, count, .. } => drop(held.insert(port, count.max(*held.get(&port).unwrap_or(&0)))),
            Action::Release { port, count } => {
                let holding = held.get(&port).copied();
                if count > holding.unwrap_or(0) {
                    let name = &design.fifos[port.fifo].name;
                    let message = format!("the core releases {count} of `{name}`, but holds {}", holding.unwrap_or(0));
                    // mlir-aie counts only from the first acquire on.
                    let code = if holding.is_some() { Code::DeviceLimit } else { Code::NotHeld };
                    return Some(Fault::new(code, statement.line, message).cure("release no more than it acquired"));
                }
                held.entry(port).and_modify(|holding| *holding -= count);
            }
            Action::For(Count { from: Operand::Constant(from), to: Operand::Constant(to), .. }, ref trip)
                if from < to =>
            {
                return excess_release(design, trip, held);
            }
            _ if statement.bodies().iter().any(|body| !body.is_empty()) => return None,
            _ => {}
        }
    }
    None
}
