//! The events that a tile's trace unit can record, by the names of AMD's driver library aie-rt.

use crate::aie::device::{Device, TileKind};
use crate::error::nearest;

/// Each line has some kinds of tile, and then events of theirs. `{0..3}` stands for each of those numbers.
const TABLE: &str = include_str!("trace_events.txt");

fn members(family: &str) -> Vec<String> {
    let [before, first, "", last, after] = family.split(['{', '.', '}']).collect::<Vec<_>>()[..] else {
        return vec![family.into()];
    };
    let [first, last] = [first, last].map(|number| number.parse::<u8>().expect("the table has numbers there"));
    (first..=last).map(|number| format!("{before}{number}{after}")).collect()
}

/// Those of one tile. A core's are those of the core itself and of its memory.
pub(super) struct Events {
    names: Vec<String>,
    /// The enums of MLIR-AIE that may qualify a name.
    enums: Vec<String>,
}

impl Events {
    pub fn of(device: Device, tile: TileKind) -> Self {
        let (kind, modules): (_, &[_]) = match tile {
            TileKind::Core => ("core", &["Core", "Mem"]),
            TileKind::Memory => ("memory", &["MemTile"]),
            TileKind::Shim => ("shim", &["ShimTile"]),
        };
        let architecture = if device == Device::Npu1 { "AIE2" } else { "AIE2P" };
        let lines = TABLE.lines().filter_map(|line| line.split_once(": ")).filter(|(kinds, _)| kinds.contains(kind));
        Self {
            names: lines.flat_map(|(_, families)| families.split(' ')).flat_map(members).collect(),
            enums: modules.iter().map(|module| format!("{module}Event{architecture}")).collect(),
        }
    }

    /// What is wrong with an event such as `LOCK_STALL` or `CoreEventAIE2::LOCK_STALL`, if anything.
    pub fn fault_of(&self, event: &str) -> Option<String> {
        let (of_enum, name) = event.rsplit_once("::").unwrap_or((&self.enums[0], event));
        if self.enums.iter().all(|known| known != of_enum) {
            return Some(format!("`{event}` is no event of this tile, which has {}", self.enums.join(" and ")));
        }
        if self.names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return None;
        }
        let near = nearest(name, self.names.iter().map(String::as_str)).unwrap_or_default();
        Some(format!("this tile has no event `{name}`; the nearest name is `{near}`"))
    }
}

#[test]
fn each_tile_has_its_own_events() {
    let count = |tile| Events::of(Device::Npu1, tile).names.len();
    assert_eq!([TileKind::Memory, TileKind::Shim].map(count), [161, 128]);
    let core = Events::of(Device::Npu2, TileKind::Core);
    for event in ["lock_stall", "BROADCAST_15", "MemEventAIE2P::DMA_S2MM_1_ERROR"] {
        assert_eq!(core.fault_of(event), None);
    }
    for event in ["", "BROADCAST_16", "BROADCAST_A_0", "CoreEventAIE2::TRUE", "MemTileEventAIE2P::TRUE"] {
        assert!(core.fault_of(event).is_some(), "{event}");
    }
}
