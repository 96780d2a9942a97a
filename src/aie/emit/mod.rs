//! Designs as source code: MLIR or IRON for AMD's tools, and Verilog for Verilator.

mod code;
mod container;
mod hsa;
mod kernel;
mod layout;
mod package;
mod roms;
pub(crate) mod rtl;
mod source;

#[cfg(test)]
pub(super) use container::Container;
pub(crate) use package::{Entry, package};
pub(crate) use source::Language;
#[cfg(test)]
pub(super) use source::design_text;

use crate::error::Result;
use crate::io::generated::Files;
use crate::io::templates::{Templates, templates};

fn library(top: &str) -> Result<Templates> {
    let texts = templates!(
        "array.sv",
        "bench.cpp",
        "bench.h",
        "blocks.h",
        "build.sh",
        "core.sv",
        "cores.cpp",
        "design.mlir",
        "design.py.jinja",
        "dma.sv",
        "functions.h",
        "host.sv",
        "kernel.cc",
        "numbers.h",
        "pool_side.sv",
        "quantise.h",
        "scalar.h",
        "stream.sv",
        "task_queue.sv",
        "tile.h",
        "timed_fifo.sv",
        "types.sv"
    );
    Templates::new(texts, top)
}

fn render_all(names: &[&str], context: &serde_json::Value) -> Result<Files> {
    let library = library("")?;
    names.iter().map(|&name| Ok((name.into(), library.render(name, context)?))).collect()
}

/// A user's name, cut down to what is safe in a path and in a comment.
fn safe(name: &str) -> String {
    name.chars().map(|character| if character.is_ascii_alphanumeric() { character } else { '_' }).take(40).collect()
}

/// The name of one of a node's designs.
pub(crate) fn design_name(index: usize, node: &crate::aie::graph::Node, pass: usize) -> String {
    let pass = if node.passes.len() > 1 { format!("-pass{}", pass + 1) } else { String::new() };
    format!("node{index}-{}{pass}", safe(&node.name))
}
