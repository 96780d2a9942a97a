//! Rules of mlir-aie that differ between its releases, or span several operations. The release is known only once all is read.

use std::collections::{BTreeMap, BTreeSet};

use super::reader::Reader;
use crate::aie::array::{Action, Dimension, Fault, Line, Link, Port, Statement};
use crate::aie::device::{Release, TileKind};
use crate::choice::Choice;
use crate::finding::Code;

/// What `DMABDOp::verify` of 1.3.1 allows, although its message and the hardware allow 1023.
const MOST_OLD_SIZE: usize = 512;

const OR_UPGRADE: &str = "or use a later version and say --mlir-aie 1.4.3";

fn too_large_for_the_old_release(line: Line, owner: &str, size: usize) -> Option<Fault> {
    let message = format!("{owner} has a dimension of {size}, and mlir-aie 1.3.1 allows {MOST_OLD_SIZE}");
    (size > MOST_OLD_SIZE).then(|| Fault::limit(line, message).cure(format!("split it in two, {OR_UPGRADE}")))
}

/// `DMABDOp::verify` holds elements to these bounds, where the hardware counts words.
fn dimension_fault(
    release: Release,
    line: Line,
    kind: TileKind,
    Dimension { size, stride }: Dimension,
) -> Option<Fault> {
    let (most_size, most_stride) = match (release, kind) {
        (Release::V1_3, _) => (usize::MAX, (1 << 19) - 1),
        (Release::V1_4, TileKind::Core) => (255, kind.limits().stride_words),
        // Its dimensions are merged where they can be, and the rest is held to the limits of the hardware.
        (Release::V1_4, TileKind::Shim) => (usize::MAX, kind.limits().stride_words),
        (Release::V1_4, TileKind::Memory) => (1023, kind.limits().stride_words),
    };
    let too_large = |what: &str, value: usize, most: usize| {
        let message = format!("a {what} is {value} elements, and mlir-aie {} allows {most} there", release.name());
        (value > most).then(|| Fault::limit(line, message).cure("split that dimension in two"))
    };
    too_large("size", size, most_size).or_else(|| too_large("stride", stride, most_stride))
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
    pub fn add_rule_of(&mut self, release: Release, fault: Fault) {
        self.places.refusals[release as usize].entry(fault.line).or_insert(fault);
    }

    /// For a form that only mlir-aie before 1.3.1 reads. Unless the user names a release, the design is taken to be that old.
    pub fn sees_oldest_syntax(&mut self, line: Line, rule: &str) {
        if self.options.release.is_some() {
            self.add_fault(Fault::limit(line, rule));
        }
    }

    pub fn apply_rules(&mut self) {
        let release = self.design.target.release;
        let is_old = release == Release::V1_3;
        let mut faults: Vec<_> = (0..self.fifos.len()).filter_map(|fifo| self.fifo_fault(fifo, is_old)).collect();
        faults.extend(self.design.links.iter().filter_map(|link| self.link_fault(link)));
        if is_old {
            faults.extend(self.dynamic_lowering_faults());
            let dimensions = self.places.dimensions.iter();
            faults.extend(
                dimensions.filter_map(|(line, _, it)| too_large_for_the_old_release(*line, "a descriptor", it.size)),
            );
        }
        let refusals = std::mem::take(&mut self.places.refusals[release as usize]).into_values();
        let dimensions = self.places.dimensions.iter();
        let dimensions =
            dimensions.filter_map(|&(line, kind, dimension)| dimension_fault(release, line, kind, dimension));
        // The syntax only hints at the release, so these fail a design only if the user has named that.
        let is_named = self.options.release.is_some();
        faults.extend(refusals.chain(dimensions).map(|fault| if is_named { fault } else { fault.warning() }));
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
        let tile = self.design.fifos[*link.outputs.first()?].producer.tile;
        let has_parts = link.inputs.len().max(link.outputs.len()) > 1;
        let starts_elsewhere = |&input: &usize| {
            let mut tiles = self.design.fifos[input].consumers.iter().map(|end| end.tile);
            tiles.position(|consumer| consumer == tile).is_some_and(|position| position > 0)
        };
        if has_parts && link.inputs.iter().any(starts_elsewhere) {
            return Some(Fault::limit(
                link.line,
                format!("{tile} must be the first consumer of each input of its link"),
            ));
        }
        if BTreeSet::from_iter(link.outputs.iter().map(|&fifo| self.fifos[fifo].states_repeats)).len() > 1
            && link.outputs.iter().all(|&fifo| self.design.fifos[fifo].repeats == 1)
        {
            return Some(Fault::limit(link.line, "only some of the split FIFOs have a repeat_count"));
        }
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
