//! Rules of mlir-aie that differ between its releases, or span several operations. The release is known only once all is read.

use std::collections::{BTreeMap, BTreeSet};

use super::reader::Reader;
use crate::aie::array::{Action, Fault, Line, Link, Port, Statement};
use crate::aie::device::{Release, TileKind};
use crate::finding::Code;

/// What `DMABDOp::verify` of 1.3.1 allows, although its message and the hardware allow 1023.
const MOST_OLD_SIZE: usize = 512;

const OR_UPGRADE: &str = "or use a later version and say --mlir-aie 1.4.3";

fn too_large_for_the_old_release(line: Line, owner: &str, size: usize) -> Option<Fault> {
    let message = format!("{owner} has a dimension of {size}, and mlir-aie 1.3.1 allows {MOST_OLD_SIZE}");
    (size > MOST_OLD_SIZE).then(|| Fault::limit(line, message).cure(format!("split it in two, {OR_UPGRADE}")))
}

/// The objects of a FIFO that a core acquires beyond those it holds, and releases, in the order of the text.
#[derive(Clone, Copy, Default)]
struct Tally {
    acquired: usize,
    released: usize,
}

/// The first loop that acquires more on each trip than it releases, if each trip is lowered like the first.
fn overdrawn_loop(body: &[Statement], tallies: &mut BTreeMap<Port, Tally>) -> Option<(usize, Port)> {
    body.iter().find_map(|statement| {
        let held = |tally: &Tally| tally.acquired.saturating_sub(tally.released);
        match &statement.action {
            Action::Acquire { port, count, .. } => {
                let tally = tallies.entry(*port).or_default();
                tally.acquired += count.saturating_sub(held(tally));
                None
            }
            Action::Release { port, count } => {
                tallies.entry(*port).or_default().released += count;
                None
            }
            Action::For(_, trip) => {
                let before = tallies.clone();
                overdrawn_loop(trip, tallies).or_else(|| {
                    let grew = |&(port, tally): &(&Port, &Tally)| held(tally) > before.get(port).map_or(0, held);
                    tallies.iter().find(grew).map(|(&port, _)| (statement.line, port))
                })
            }
            _ => None,
        }
    })
}

impl Reader<'_> {
    pub fn apply_rules(&mut self) {
        let is_old = self.design.target.release == Release::V1_3;
        let mut faults: Vec<_> = (0..self.fifos.len()).filter_map(|fifo| self.fifo_fault(fifo, is_old)).collect();
        faults.extend(self.design.links.iter().filter_map(|link| self.link_fault(link)));
        if is_old {
            faults.extend(self.dynamic_lowering_faults());
            faults.extend(
                self.places
                    .static_sizes
                    .iter()
                    .filter_map(|&(line, size)| too_large_for_the_old_release(line, "a descriptor", size)),
            );
        }
        faults.into_iter().for_each(|fault| self.add_fault(fault));
    }

    fn fifo_fault(&self, index: usize, is_old: bool) -> Option<Fault> {
        let fifo = &self.design.fifos[index];
        let dimensions = &self.fifos[index].dimensions;
        let broken = |rule: String| Fault::limit(fifo.line, format!("`{}` {rule}", fifo.name));
        if dimensions.iter().any(|dimension| dimension.stride == 0) {
            return Some(broken("has a dimension with a stride of 0".into()).cure("leave that dimension out"));
        }
        if !is_old {
            return None;
        }
        let largest = dimensions.iter().map(|dimension| dimension.size).max().unwrap_or(0);
        if let Some(fault) = too_large_for_the_old_release(fifo.line, &format!("`{}`", fifo.name), largest) {
            return Some(fault);
        }
        let lacks_a_memory_tile = fifo.ends().all(|(end, _)| end.tile.kind() != TileKind::Memory);
        (fifo.rounds.is_some() && lacks_a_memory_tile).then(|| {
            broken("has an iter_count, which needs an end on a memory tile".into())
                .cure(format!("pass it through one, {OR_UPGRADE}"))
        })
    }

    fn link_fault(&self, link: &Link) -> Option<Fault> {
        let repeats = |fifos: &[usize]| BTreeSet::from_iter(fifos.iter().map(|&fifo| self.design.fifos[fifo].repeats));
        let listed = |counts: BTreeSet<usize>| Vec::from_iter(counts.iter().map(usize::to_string)).join(" and ");
        let cure = "give them one repeat_count";
        let split = repeats(&link.outputs);
        if split.len() > 1 {
            return Some(Fault::limit(link.line, format!("the split FIFOs repeat {} times", listed(split))).cure(cure));
        }
        let mut joined = repeats(&link.inputs);
        joined.remove(&1);
        (joined.len() > 1).then(|| {
            let message = format!("the joined FIFOs repeat {} times, but share one pool of buffers", listed(joined));
            Fault::new(Code::Lowering, link.line, message).cure(cure).warning()
        })
    }

    /// mlir-aie's issue 2463, which its pull request 3144 mends.
    fn dynamic_lowering_faults(&self) -> impl Iterator<Item = Fault> {
        let cores = self.design.cores.iter().filter(|core| self.places.dynamically_lowered.contains(&core.tile));
        cores.filter_map(|core| {
            let (line, port) = overdrawn_loop(&core.body, &mut BTreeMap::new())?;
            let message = format!(
                "{} keeps objects of `{}` from trip to trip, and the dynamic lowering of mlir-aie 1.3.1 acquires them \
                 anew each time, so the device hangs",
                core.tile, self.design.fifos[port.fifo].name
            );
            Some(Fault::new(Code::Lowering, line, message).cure("acquire those once before the loop").warning())
        })
    }
}
