//! The registers of a tile, as far as a sequence may write them. npu1 and npu2 agree in these.

use crate::aie::device::TileKind;

/// What lies at an address of a tile.
pub(super) enum Register {
    /// A byte of its data memory.
    Memory(usize),
    /// A word of a descriptor.
    Descriptor {
        id: usize,
        word: usize,
    },
    ChannelControl,
    Queue {
        sends: bool,
        number: usize,
    },
    Lock(usize),
    /// Timers, counters, events and the trace units, which only watch.
    Tracing,
}

impl Register {
    pub fn at(kind: TileKind, address: usize) -> Option<Self> {
        let (descriptors, channels, locks, tracing): (_, _, _, &[_]) = match kind {
            TileKind::Core => (
                0x1d000,
                0x1de00,
                0x1f000,
                &[0x11000..0x11100, 0x14000..0x14600, 0x31500..0x31600, 0x34000..0x34600, 0x3ff00..0x3ff08],
            ),
            TileKind::Memory => {
                (0xa0000, 0xa0600, 0xc0000, &[0x91000..0x91100, 0x94000..0x94600, 0xa06a0..0xa06a4, 0xb0f00..0xb0f08])
            }
            TileKind::Shim => (0x1d000, 0x1d200, 0x14000, &[0x31000..0x31100, 0x34000..0x34600, 0x3ff00..0x3ff08]),
        };
        let limits = kind.limits();
        // The number of an item of a table, and the word in it.
        let item = |first: usize, bytes: usize, count: usize| {
            let offset = address.checked_sub(first).filter(|&offset| offset < bytes * count)?;
            Some((offset / bytes, offset % bytes / 4))
        };
        if !address.is_multiple_of(4) {
            return None;
        }
        if address < limits.memory_bytes {
            return Some(Self::Memory(address));
        }
        if let Some((id, word)) = item(descriptors, 32, limits.descriptors) {
            return Some(Self::Descriptor { id, word });
        }
        match (item(channels, 8, 2 * limits.channels), item(locks, 16, limits.locks)) {
            (Some((_, 0)), _) => Some(Self::ChannelControl),
            (Some((channel, _)), _) => {
                Some(Self::Queue { sends: channel >= limits.channels, number: channel % limits.channels })
            }
            (_, Some((lock, 0))) => Some(Self::Lock(lock)),
            _ => tracing.iter().any(|range| range.contains(&address)).then_some(Self::Tracing),
        }
    }
}

/// The word, the lowest bit and the number of bits of a field. A tile that lacks the field has no bits.
type Bits = (usize, u32, u32);
const NONE: Bits = (0, 0, 0);

/// By the names of `aiex.npu.writebd`: each field on a shim, on a memory tile and on a core.
#[rustfmt::skip]
pub(super) const FIELDS: &[(&str, [Bits; 3])] = &[
    ("buffer_length",     [(0, 0, 32), (0, 0, 17), (0, 0, 14)]),
    ("buffer_offset",     [(1, 0, 32), (1, 0, 19), (0, 14, 14)]),
    ("enable_packet",     [(2, 30, 1), (0, 31, 1), (1, 30, 1)]),
    ("packet_id",         [(2, 19, 5), (0, 23, 5), (1, 19, 5)]),
    ("packet_type",       [(2, 16, 3), (0, 28, 3), (1, 16, 3)]),
    ("out_of_order_id",   [(2, 24, 6), (0, 17, 6), (1, 24, 6)]),
    ("d0_size",           [(3, 20, 10), (2, 17, 10), (3, 13, 8)]),
    ("d1_size",           [(4, 20, 10), (3, 17, 10), (3, 21, 8)]),
    ("d2_size",           [NONE, (4, 17, 10), NONE]),
    ("d0_stride",         [(3, 0, 20), (2, 0, 17), (2, 0, 13)]),
    ("d1_stride",         [(4, 0, 20), (3, 0, 17), (2, 13, 13)]),
    ("d2_stride",         [(5, 0, 20), (4, 0, 17), (3, 0, 13)]),
    ("d3_stride",         [NONE, (5, 0, 17), NONE]),
    ("d0_zero_before",    [NONE, (1, 26, 6), NONE]),
    ("d1_zero_before",    [NONE, (3, 27, 5), NONE]),
    ("d2_zero_before",    [NONE, (4, 27, 4), NONE]),
    ("d0_zero_after",     [NONE, (5, 17, 6), NONE]),
    ("d1_zero_after",     [NONE, (5, 23, 5), NONE]),
    ("d2_zero_after",     [NONE, (5, 28, 4), NONE]),
    ("iteration_current", [(6, 26, 6), (6, 23, 6), (4, 19, 6)]),
    ("iteration_size",    [(6, 20, 6), (6, 17, 6), (4, 13, 6)]),
    ("iteration_stride",  [(6, 0, 20), (6, 0, 17), (4, 0, 13)]),
    ("next_bd",           [(7, 27, 4), (1, 20, 6), (5, 27, 4)]),
    ("use_next_bd",       [(7, 26, 1), (1, 19, 1), (5, 26, 1)]),
    ("valid_bd",          [(7, 25, 1), (7, 31, 1), (5, 25, 1)]),
    ("lock_rel_val",      [(7, 18, 7), (7, 24, 7), (5, 18, 7)]),
    ("lock_rel_id",       [(7, 13, 4), (7, 16, 8), (5, 13, 4)]),
    ("lock_acq_enable",   [(7, 12, 1), (7, 15, 1), (5, 12, 1)]),
    ("lock_acq_val",      [(7, 5, 7), (7, 8, 7), (5, 5, 7)]),
    ("lock_acq_id",       [(7, 0, 4), (7, 0, 8), (5, 0, 4)]),
];

/// The registers of one descriptor.
#[derive(Clone, Copy)]
pub(super) struct DescriptorWords {
    kind: TileKind,
    pub words: [u32; 8],
    /// The argument of the sequence that its address is patched with, and the byte in that.
    pub patch: Option<(usize, usize)>,
}

impl DescriptorWords {
    pub fn new(kind: TileKind) -> Self {
        Self { kind, words: [0; 8], patch: None }
    }

    /// The word and the lowest bit of a field, and the largest number that it holds.
    fn place(&self, field: &str) -> (usize, u32, u32) {
        let (word, shift, bits) =
            FIELDS.iter().find(|(name, _)| *name == field).map_or(NONE, |(_, kinds)| kinds[self.kind as usize]);
        (word, shift, ((1u64 << bits) - 1) as u32)
    }

    pub fn get(&self, field: &str) -> usize {
        let (word, shift, most) = self.place(field);
        (self.words[word] >> shift & most) as usize
    }

    /// The value of a lock's field, which has a sign.
    pub fn signed(&self, field: &str) -> i32 {
        i32::from((self.get(field) as i8) << 1 >> 1)
    }

    /// Cuts the value to the field, as mlir-aie does. Returns the largest that the field holds.
    pub fn set(&mut self, field: &str, value: u32) -> u32 {
        let (word, shift, most) = self.place(field);
        self.words[word] = self.words[word] & !(most << shift) | (value & most) << shift;
        most
    }
}
