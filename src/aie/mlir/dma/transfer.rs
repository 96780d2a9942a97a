//! From the text of a descriptor to the transfer that a channel runs, by the rules of mlir-aie.

use super::descriptor::Descriptor;
use crate::aie::array::{Carrier, Dimension, DmaPort, Fault, Line, Packet, Pattern, Storage, Transfer};
use crate::aie::device::{Device, Release, TileKind, WORD};
use crate::aie::mlir::Access;
use crate::aie::mlir::reader::Reader;
use crate::finding::Code;

/// The channel that runs a descriptor.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub carrier: Carrier,
    pub port: DmaPort,
}

/// A descriptor's fourth dimension moves on by one with each run of its task.
pub(super) fn at_run(transfer: &Transfer, run: usize) -> Transfer {
    let mut transfer = transfer.clone();
    let pattern = &mut transfer.pattern;
    if let Some(&Dimension { size, stride }) = pattern.dimensions.get(3) {
        pattern.offset += run % size * stride;
        pattern.dimensions.truncate(3);
    }
    transfer
}

fn cure_of(rule: &str) -> &'static str {
    match rule {
        _ if rule.contains("outside the iteration") => {
            "repeat in the outermost dimension, or start the transfer several times"
        }
        _ if rule.starts_with("a size") => "split that dimension in two",
        _ => "split the transfer into several",
    }
}

/// The rule that a pattern breaks. In a task of the host, a fourth dimension is the iteration on any tile.
fn violation(pattern: &Pattern, kind: TileKind, is_a_task: bool) -> Option<String> {
    let (&[_, _, _, iteration], true) = (&pattern.dimensions[..], is_a_task && kind != TileKind::Shim) else {
        return pattern.violation(kind);
    };
    if !(1..=Device::MAX_ITERATIONS).contains(&iteration.size) || iteration.stride > kind.limits().stride_words {
        return Some(format!("it iterates {} times with a stride of {} words", iteration.size, iteration.stride));
    }
    Pattern { dimensions: pattern.dimensions[..3].to_vec(), ..pattern.clone() }.violation(kind)
}

impl Reader<'_> {
    /// It is a fault if a channel cannot run a task so often.
    pub(super) fn limited_runs(&mut self, line: Line, runs: usize) -> usize {
        if runs > Device::MAX_RUNS {
            let message = format!("the task runs {runs} times, and the limit is {}", Device::MAX_RUNS);
            self.add_fault(Fault::limit(line, message).cure("start it several times"));
        }
        runs.min(Device::MAX_RUNS)
    }

    fn deed(&self, descriptor: &Descriptor, site: Site) -> String {
        let carrier = self.design.name_of(site.carrier);
        match descriptor.storage {
            Storage::Host(buffer) if site.port.sends => {
                format!("the host reads `{}` into `{carrier}`", self.arguments[buffer].name)
            }
            Storage::Host(buffer) => format!("the host writes `{}` from `{carrier}`", self.arguments[buffer].name),
            Storage::Local(local) => {
                format!(
                    "{} {} `{}`",
                    site.port,
                    if site.port.sends { "reads" } else { "writes" },
                    self.design.locals[local].name
                )
            }
        }
    }

    /// What its channel cannot do, whatever its pattern.
    fn misuse(&self, descriptor: &Descriptor, port: DmaPort) -> Option<String> {
        let kind = port.tile.kind();
        let is_out_of_reach = |tile| !port.tile.dma_reaches(port.number, tile);
        let lengths = self.design.target.device.burst_lengths();
        let mut locks =
            [descriptor.acquire, descriptor.release].into_iter().flatten().map(|used| &self.design.locks[used.lock]);
        let local = match descriptor.storage {
            Storage::Host(_) if kind != TileKind::Shim => {
                return Some(format!("{port} cannot reach the host's memory"));
            }
            Storage::Host(_) => None,
            Storage::Local(local) => Some(&self.design.locals[local]),
        };
        // A buffer on a shim is an external one, which any shim reaches.
        if let Some(local) = local.filter(|local| {
            is_out_of_reach(local.tile) && (kind, local.tile.kind()) != (TileKind::Shim, TileKind::Shim)
        }) {
            return Some(format!("{port} cannot reach `{}` on {}", local.name, local.tile));
        }
        let mut addressed = self.places.addressed.iter();
        if let Some((_, bytes)) = addressed
            .find(|(local, bytes)| descriptor.storage == Storage::Local(*local) && !bytes.start.is_multiple_of(WORD))
        {
            return Some(format!("the buffer is at address {}, and a DMA moves whole words", bytes.start));
        }
        if let Some(lock) = locks.find(|lock| is_out_of_reach(lock.tile)) {
            return Some(format!("{port} cannot reach `{}` on {}", lock.name, lock.tile));
        }
        if let Some(Packet { id, kind }) =
            descriptor.packet.filter(|packet| packet.id >= Packet::IDS || packet.kind >= 8)
        {
            return Some(format!("the packet has the id {id} and the type {kind}, but those have only 5 bits and 3"));
        }
        match descriptor.burst_length {
            0 => {}
            _ if kind != TileKind::Shim => return Some("only a shim has a burst length".into()),
            length if !lengths.contains(&length) => {
                return Some(format!("the burst length is {length}, but must be one of {lengths:?}"));
            }
            _ => {}
        }
        if !descriptor.padding.is_empty() && (kind, port.sends) != (TileKind::Memory, true) {
            return Some("only the output of a memory tile can pad".into());
        }
        if !descriptor.padding.is_empty() && descriptor.dimensions.is_empty() {
            return Some("padding needs a list of dimensions".into());
        }
        let descriptors = kind.limits().descriptors;
        let id = descriptor.id.into_iter().chain(descriptor.next_id).find(|&id| id >= descriptors)?;
        Some(format!("it names descriptor {id}, but {} has {descriptors}, from 0", port.tile))
    }

    /// Notes the access for `plan`. Gives `None` if the descriptor is illegal, and then has added the fault.
    pub(super) fn transfer(&mut self, descriptor: &Descriptor, site: Site, is_a_task: bool) -> Option<Transfer> {
        let line = descriptor.line;
        let kind = site.port.tile.kind();
        let linear = Dimension { size: descriptor.len, stride: 1 };
        let access = Access {
            line,
            deed: self.deed(descriptor, site),
            of: descriptor.of.clone(),
            offset: descriptor.offset,
            dimensions: if descriptor.dimensions.is_empty() { vec![linear] } else { descriptor.dimensions.clone() },
            padding: descriptor.padding.clone(),
        };
        let legal = |pattern: Pattern| match violation(&pattern, kind, is_a_task) {
            Some(rule) => Err(Fault::limit(line, format!("{}, but {rule}", access.deed)).cure(cure_of(&rule))),
            None => Ok(pattern),
        };
        let pattern = match self.misuse(descriptor, site.port) {
            Some(misuse) => Err(Fault::limit(line, misuse)),
            None if !descriptor.first_byte.is_multiple_of(WORD) => Err(Fault::limit(
                line,
                format!("the view starts at byte {}, and a DMA moves whole words", descriptor.first_byte),
            )),
            None if kind == TileKind::Shim => access.on_a_shim().and_then(legal),
            None => access.in_words().and_then(legal),
        };
        let pattern = pattern.map_err(|fault| self.add_fault(fault)).ok();
        let is_old = self.options.release.unwrap_or(self.design.target.release) == Release::V1_3;
        if is_old
            && pattern.is_some()
            && let Err(fault) = access.in_words().and_then(legal)
        {
            let fault =
                fault.cure("write it as one run, or use a version that merges dimensions and say --mlir-aie 1.4.3");
            self.add_fault(if self.options.release.is_some() { fault } else { fault.warning() });
        }
        let outer = || descriptor.dimensions.iter().rev().skip(1).take(2);
        let is_long = pattern.as_ref().is_some_and(|pattern| pattern.dimensions[0].size > 1023);
        if is_a_task && is_long && outer().all(|it| it.size == 1) && outer().any(|it| it.stride != 0) {
            let message = "mlir-aie 1.3.1 allows a run of over 1023 words only if the next two strides are 0";
            self.add_rule_of(Release::V1_3, Fault::limit(line, message).cure("make them 0"));
        }
        // A tile's plain descriptors are many, and need no picture.
        if kind == TileKind::Shim || !descriptor.dimensions.is_empty() {
            self.accesses.push(access);
        }
        let mut pattern = pattern?;
        pattern.offset += descriptor.first_byte / WORD;
        let Descriptor { storage, acquire, release, packet, .. } = *descriptor;
        if packet.is_some() && site.port.sends && matches!(site.carrier, Carrier::Fifo(_)) {
            let message =
                format!("the header of the packet would be taken for data of `{}`", self.design.name_of(site.carrier));
            self.add_fault(Fault::new(Code::Route, line, message).cure("send it on an aie.packet_flow"));
        }
        Some(Transfer { storage, pattern, acquire, release, packet })
    }
}
