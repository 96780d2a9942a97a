//! A user's own kernels, compiled for the host against the headers of `host_api`.
//!
//! Each file becomes a program, and each core that calls into it gets a process of that program.

mod build;
mod messages;
mod parameter;
mod session;

use std::path::PathBuf;

pub(crate) use build::{Definition, build, compile, is_identifier};
pub(crate) use messages::{Label, Remark, counted_cycles_note};
pub(crate) use parameter::Parameter;
pub(crate) use session::{Argument, CascadeWord, CoreModes, Event, Failure, Returned, Sessions};

use super::cost::CALL_CYCLES;

/// What `--kernel` and `--define` give.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    pub files: Vec<PathBuf>,
    /// `NAME=VALUE` or `NAME`.
    pub defines: Vec<String>,
}

/// A function that the design declares and does not define.
pub(crate) struct Declaration<'a> {
    pub name: &'a str,
    /// For each argument, whether it is a memref and not a number.
    pub memrefs: Vec<bool>,
    pub has_result: bool,
}

/// A function that one of the files defines.
#[derive(Clone, Debug)]
pub(crate) struct CompiledKernel {
    pub file: PathBuf,
    program: PathBuf,
    /// Its number in the program.
    entry: usize,
}

/// The cycles for which one call has kept each part of the core busy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Occupancy {
    loads: u64,
    stores: u64,
    arithmetic: u64,
    moves: u64,
    /// Scalar loads and stores on the buffers. Other scalar work is not seen.
    scalar_accesses: u64,
}

impl Occupancy {
    const LOAD_UNITS: u64 = 2;
    /// AMD's scalar loop takes 10 cycles for a load, a product of integers and a store.
    const SCALAR_ACCESS_CYCLES: u64 = 5;

    /// In a pipelined loop, the busiest part sets the pace.
    fn vector_cycles(&self) -> u64 {
        self.loads.div_ceil(Self::LOAD_UNITS).max(self.stores).max(self.arithmetic).max(self.moves)
    }

    fn scalar_cycles(&self) -> u64 {
        self.scalar_accesses * Self::SCALAR_ACCESS_CYCLES
    }

    pub fn cycles(&self) -> u64 {
        CALL_CYCLES + self.vector_cycles() + self.scalar_cycles()
    }

    pub fn is_mostly_scalar(&self) -> bool {
        self.scalar_cycles() > CALL_CYCLES + self.vector_cycles()
    }
}
