//! The two NPUs, as data. The limits are those of mlir-aie's target model; docs/aie.md gives the
//! sources of the timing figures.

use std::fmt;

use crate::choice::Choice;
use crate::error::{Error, Result};
use crate::num::modes::Formats;

/// DMA engines count in words of this many bytes.
pub(crate) const WORD: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    /// Phoenix and Hawk Point.
    Npu1,
    /// Strix and Krackan.
    Npu2,
}

impl Choice for Device {
    const KIND: &str = "device";
    const ALL: &[(&str, Self)] = &[("npu1", Self::Npu1), ("npu2", Self::Npu2)];
}

impl Device {
    pub const CORE_ROWS: usize = 4;
    /// The tasks that a shim channel can hold. One more is dropped.
    pub const TASK_QUEUE: usize = 4;
    pub const MAX_LOCK_VALUE: usize = 63;
    pub const MAX_ITERATIONS: usize = 64;
    /// How often a channel can run one task.
    pub const MAX_RUNS: usize = 256;
    /// A cascade carries words of 512 bits, and holds four of them.
    pub const CASCADE_BYTES: usize = 64;
    pub const CASCADE_DEPTH: usize = 4;
    /// The zeros that fit on each side of dimensions 0, 1 and 2.
    pub const MAX_PADDING: [usize; 3] = [63, 31, 15];
    /// mlir-aie's default, and what the lowering asks for.
    pub const STACK_BYTES: usize = 1024;
    pub const LOWERED_STACK_BYTES: usize = 2048;

    /// The default of the driver, after which it stops a run.
    pub const TIMEOUT_SECONDS: f64 = 2.0;

    /// The host's cycles to write a descriptor, patch its address and queue it.
    pub const ISSUE_CYCLES: u64 = 400;
    /// Its cycles to write a register or a block of memory. The above is four such writes.
    pub const WRITE_CYCLES: u64 = 100;
    /// From the queueing of a task to the first word that a shim reads from memory, and writes.
    pub const READ_START_CYCLES: u32 = 750;
    pub const WRITE_START_CYCLES: u32 = 170;
    /// A core stalls for so long after a lock request.
    pub const LOCK_CYCLES: u64 = 1;
    /// From a DMA channel's getting its lock to its first word.
    pub const DESCRIPTOR_CYCLES: u64 = 1;

    pub fn columns(self) -> usize {
        match self {
            Self::Npu1 => 4,
            Self::Npu2 => 8,
        }
    }

    pub fn check_formats(self, formats: Formats) -> Result<()> {
        if formats.bfp16 && self == Self::Npu1 {
            return Err(Error::new("--bfp16 is not supported on npu1, whose cores have no BFP16"));
        }
        Ok(())
    }

    /// The bytes that a shim can ask of the memory at once.
    pub fn burst_lengths(self) -> &'static [usize] {
        match self {
            Self::Npu1 => &[64, 128, 256],
            Self::Npu2 => &[64, 128, 256, 512],
        }
    }

    /// The words that a stream or a DMA channel moves in a cycle.
    pub fn stream_words(self) -> usize {
        match self {
            Self::Npu1 => 1,
            Self::Npu2 => 2,
        }
    }

    /// The fits to silicon, which the tests in `array::tests` repeat.
    pub fn pace(self) -> Pace {
        match self {
            Self::Npu1 => Pace { word_parts: 256, dram: DramPace { read_parts: 132, write_parts: 30, run_parts: 410 } },
            Self::Npu2 => Pace { word_parts: 130, dram: DramPace { read_parts: 36, write_parts: 16, run_parts: 1678 } },
        }
    }

    pub fn clock_mhz(self) -> f64 {
        match self {
            Self::Npu1 => 1024.0,
            Self::Npu2 => 1800.0,
        }
    }
}

/// The figures that are fitted to silicon. They count in `PARTS` of a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pace {
    /// What a word takes on a DMA channel.
    pub word_parts: u64,
    pub dram: DramPace,
}

impl Pace {
    pub const PARTS: u64 = 256;
}

/// How long the DRAM is busy with a word that is read, with one that is written, and with each jump to a new run of addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DramPace {
    pub read_parts: u64,
    pub write_parts: u64,
    pub run_parts: u64,
}

impl DramPace {
    /// What a word takes in runs of `run_words`.
    pub fn word_parts(self, reads: bool, run_words: usize) -> u64 {
        (if reads { self.read_parts } else { self.write_parts }) + self.run_parts / run_words.max(1) as u64
    }
}

/// The tiles that a design may use, and what its tools allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub device: Device,
    pub columns: usize,
    pub core_rows: usize,
    pub release: Release,
    pub pace: Pace,
}

impl Target {
    pub fn whole(device: Device) -> Self {
        let columns = device.columns();
        let core_rows = Device::CORE_ROWS;
        Self { device, columns, core_rows, release: Release::default(), pace: device.pace() }
    }

    pub fn has(&self, tile: Tile) -> bool {
        tile.column < self.columns && tile.row < 2 + self.core_rows
    }
}

/// A generation of mlir-aie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Release {
    /// Version 1.3.1.
    #[default]
    V1_3,
    /// Version 1.4.3, in which an acquire gives memrefs and no subview.
    V1_4,
}

impl Choice for Release {
    const KIND: &str = "version of mlir-aie";
    const ALL: &[(&str, Self)] = &[("1.3.1", Self::V1_3), ("1.4.3", Self::V1_4)];
}

impl Release {
    pub(crate) const fn host_buffers(self) -> usize {
        match self {
            Self::V1_3 => 5,
            Self::V1_4 => 16,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Tile {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileKind {
    Shim,
    Memory,
    Core,
}

/// What one tile has. Both devices are alike in this.
pub(crate) struct Limits {
    pub memory_bytes: usize,
    /// The number of DMA channels in each direction.
    pub channels: usize,
    pub descriptors: usize,
    pub locks: usize,
    /// The most dimensions of an address pattern, without the iteration dimension.
    pub dimensions: usize,
    /// The largest size of any dimension but the last.
    pub wrap: usize,
    pub stride_words: usize,
    pub length_words: usize,
}

impl TileKind {
    pub fn limits(self) -> Limits {
        let (memory_bytes, channels, descriptors, locks, dimensions, wrap, stride_words, length_words) = match self {
            Self::Core => (64 << 10, 2, 16, 16, 3, 255, 1 << 13, (1 << 14) - 1),
            Self::Memory => (512 << 10, 6, 48, 64, 4, 1023, 1 << 17, (1 << 17) - 1),
            Self::Shim => (0, 2, 16, 16, 3, 1023, 1 << 20, u32::MAX as usize),
        };
        Limits { memory_bytes, channels, descriptors, locks, dimensions, wrap, stride_words, length_words }
    }
}

impl Tile {
    pub fn shim(column: usize) -> Self {
        Self { column, row: 0 }
    }

    pub fn memory(column: usize) -> Self {
        Self { column, row: 1 }
    }

    /// `index` counts the cores of a column from 0.
    pub fn core(column: usize, index: usize) -> Self {
        Self { column, row: 2 + index }
    }

    pub fn kind(self) -> TileKind {
        match self.row {
            0 => TileKind::Shim,
            1 => TileKind::Memory,
            _ => TileKind::Core,
        }
    }

    /// A core reaches its own memory and that of the cores to its north, south and west.
    pub fn reaches(self, other: Self) -> bool {
        let is_near = (self.column == other.column && self.row.abs_diff(other.row) <= 1)
            || (self.row == other.row && self.column == other.column + 1);
        is_near && self.kind() == TileKind::Core && other.kind() == TileKind::Core
    }

    /// A DMA engine reaches its own tile. The first four channels of a memory tile also reach those beside it.
    pub fn dma_reaches(self, channel: usize, other: Self) -> bool {
        let is_beside = self.row == other.row && self.column.abs_diff(other.column) == 1;
        self == other || (self.kind() == TileKind::Memory && channel < 4 && is_beside)
    }

    /// Each switch on the way takes 4 cycles, and the last 3.
    pub fn stream_cycles_to(self, other: Self) -> u32 {
        3 + 4 * (self.column.abs_diff(other.column) + self.row.abs_diff(other.row)) as u32
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind() {
            TileKind::Shim => "shim",
            TileKind::Memory => "memory",
            TileKind::Core => "core",
        };
        write!(f, "{kind}_{}_{}", self.column, self.row)
    }
}
