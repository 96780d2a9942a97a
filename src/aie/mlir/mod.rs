//! A reader of MLIR-AIE designs, in the syntax before and since mlir-aie 1.4.3.
//!
//! It goes from the text straight to an [`ArrayDesign`]. A function is read anew at each call, and
//! a loop of the host's sequence at each trip.

mod access;
mod arith;
mod attributes;
mod body;
mod buffers;
mod call;
mod cursor;
mod declared;
mod device;
mod dma;
pub(crate) mod explain;
mod fifo;
mod flow;
pub(crate) mod host;
mod known;
mod lexer;
mod locals;
mod locks;
mod parameters;
mod place;
mod reader;
mod register_map;
mod rules;
mod sequence;
mod switch;
mod trace;
mod trace_events;
mod types;
mod value;
mod vector;
mod views;

use std::cell::RefCell;
use std::path::Path;

pub(crate) use access::Access;
pub(crate) use types::Memref;

use super::array::{self, ArrayDesign, Checked, End, Fault, Memory, Mode, Run};
use super::compiled::Sources;
use super::device::Release;
use super::lower::{CostSource, KernelUse};
use crate::error::{Error, Result, suggestion};
use crate::finding::Code;
use crate::num::modes::CoreRounding;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// The name of the `aie.device` to read, and after a colon that of its sequence.
    pub device: Option<String>,
    /// By default the syntax tells.
    pub release: Option<Release>,
    /// The mode that every core starts in.
    pub rounding: Option<CoreRounding>,
    pub kernel_cycles: Vec<(String, u64)>,
    /// Kernels that are not what their names suggest.
    pub opaque: Vec<String>,
    pub sources: Sources,
    /// Real depths, each for `FIFO` or `FIFO@TILE`.
    pub fifo_depths: Vec<(String, usize)>,
    /// `NAME=VALUE` for each value that the host sets at run time.
    pub settings: Vec<String>,
}

/// A buffer of the host.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub name: String,
    pub of: Memref,
}

/// A function that cores call, and that the design does not define.
#[derive(Clone, Debug)]
pub(crate) struct External {
    pub kernel: KernelUse,
    pub is_known: bool,
}

impl External {
    /// False for an opaque kernel without `--kernel-cycles`. A run then charges it a bare call.
    pub fn has_a_cost(&self) -> bool {
        self.kernel.source != CostSource::Unknown
    }
}

/// A device, and what the host does from loading it until it loads another.
pub(crate) struct Load {
    pub name: String,
    pub array: ArrayDesign,
    pub checked: Checked,
}

pub(crate) struct Design {
    /// There is at least one. All have the same buffers of the host.
    pub loads: Vec<Load>,
    /// What keeps it from being simulated.
    pub faults: Vec<Fault>,
    pub arguments: Vec<Argument>,
    pub accesses: Vec<Access>,
    pub externals: Vec<External>,
    pub warnings: Vec<Fault>,
    /// Whether each run starts by loading the design anew.
    pub is_reloaded: bool,
}

fn set_depth(loads: &mut [Load], name: &str, depth: usize) -> Result<()> {
    let (name, tile) = name.rsplit_once('@').map_or((name, None), |(name, tile)| (name, Some(tile)));
    let [Load { array: design, .. }] = loads else {
        return Err(Error::new("--fifo-depth is not supported for a sequence that loads several devices"));
    };
    let names = design.fifos.iter().map(|fifo| fifo.name.as_str());
    let missing = Error::new(format_args!("--fifo-depth: there is no objectFIFO `{name}`{}", suggestion(name, names)));
    let fifo = design.fifos.iter_mut().find(|fifo| fifo.name == name).ok_or(missing)?;
    let is_meant = |end: &End| tile.is_none_or(|tile| end.tile.to_string() == tile);
    if !fifo.initial.is_empty() || !fifo.ends().any(|(end, _)| is_meant(end)) {
        return Err(Error::new(format_args!(
            "--fifo-depth: `{name}` has no end there, or has an initial value for each buffer"
        )));
    }
    let is_shared = fifo.shared_on.is_some();
    let ends = [&mut fifo.producer].into_iter().chain(&mut fifo.consumers);
    ends.filter(|end| is_shared || is_meant(end)).for_each(|end| end.depth = depth);
    Ok(())
}

impl Design {
    /// The first device that it loads, which mostly is the only one.
    pub fn array(&self) -> &ArrayDesign {
        &self.loads[0].array
    }

    pub fn has_a_sequence(&self) -> bool {
        !self.array().sequence.is_empty()
    }

    /// For a `purpose` that knows nothing of reloading.
    pub fn only_load(&self, purpose: &str) -> Result<&Load> {
        match &self.loads[..] {
            [only] => Ok(only),
            _ => Err(Error::new(format_args!(
                "{purpose} is not supported for a sequence that loads several devices; choose one with --device"
            ))),
        }
    }

    /// Each load runs on what the one before has left in the host's `memory`.
    pub fn simulate(&self, memory: &RefCell<Memory>, mode: Mode) -> Result<Run> {
        let simulate = |load: &Load| array::simulate(&load.array, &load.checked.hardware, memory, mode);
        let mut run = simulate(&self.loads[0])?;
        for load in &self.loads[1..] {
            if run.has_stopped() {
                break;
            }
            run.append(simulate(load)?);
        }
        Ok(run)
    }

    /// A kernel whose cycles are not known. A run still shows the data and any deadlock, but its cycles mean nothing.
    pub fn kernel_without_cost(&self) -> Option<&str> {
        self.externals.iter().find(|external| !external.has_a_cost()).map(|external| external.kernel.name.as_str())
    }

    /// `path` is for messages only.
    pub fn parse(text: &str, path: &Path, options: &Options) -> Result<Self> {
        let mut reader = reader::Reader::new(cursor::Cursor::new(path, text), options);
        reader.file()?;
        let reader::Reader {
            mut loads,
            arguments,
            accesses,
            externals,
            faults,
            unsupported,
            settings_read,
            is_reloaded,
            ..
        } = reader;
        if let Some(name) = options
            .settings
            .iter()
            .map(|setting| setting.split('=').next().unwrap_or_default())
            .find(|name| !settings_read.iter().any(|read| read == name))
        {
            return Err(Error::new(format_args!(
                "--set: the design has no run-time value `{name}`{}",
                suggestion(name, settings_read.iter().map(String::as_str))
            )));
        }
        options.fifo_depths.iter().try_for_each(|(name, depth)| set_depth(&mut loads, name, *depth))?;
        let (warnings, mut faults): (Vec<_>, Vec<_>) = faults.into_iter().partition(Fault::is_warning);
        // What could not be read right would only lead to more faults.
        for load in &mut loads {
            if faults.is_empty() {
                load.checked = array::check(&load.array);
                faults = load.checked.faults.clone();
            }
        }
        if let Some(error) = unsupported
            && faults.iter().all(|fault| fault.code != Code::DeviceLimit)
        {
            return Err(error);
        }
        let names = || externals.iter().map(|external| external.kernel.name.as_str());
        let named = options.kernel_cycles.iter().map(|(name, _)| ("--kernel-cycles", name));
        match named
            .chain(options.opaque.iter().map(|name| ("--opaque", name)))
            .find(|(_, name)| !names().any(|known| known == *name))
        {
            Some((flag, name)) => Err(Error::new(format_args!(
                "{flag}: the design calls no external kernel `{name}`{}",
                suggestion(name, names())
            ))),
            None => Ok(Self { loads, faults, arguments, accesses, externals, warnings, is_reloaded }),
        }
    }
}
