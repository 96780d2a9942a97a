//! GGML graphs on the AI Engine array of AMD's NPUs.
//!
//! Each node becomes a design of tiles, objectFIFOs, DMA transfers and kernels. The simulation gives
//! the cycles of that design, and the results of its kernels.
//!
//! ```
//! use bitbeat::aie::{self, Kernel, Tensor};
//! use bitbeat::num::Element;
//!
//! let graph = r#"{
//!     "device": "npu2",
//!     "nodes": [
//!         {"name": "turned", "op": "TRANSPOSE", "src": ["x"]},
//!         {"name": "y", "op": "LARGER", "src": ["x", "turned"], "type": "f32"}
//!     ],
//!     "outputs": ["y"]
//! }"#;
//! let x = Tensor::new("x", Element::I8, &[2, 2], vec![1, 2, 3, 4])?;
//! let larger = Kernel::elementwise("LARGER", 2, 30, |x| x[0].max(x[1]));
//!
//! let run = aie::run(graph, &[x], &[larger])?;
//! assert_eq!(run.outputs[0].values(), [1.0, 3.0, 3.0, 4.0]);
//! assert!(run.cycles > 4 * 30);
//! # Ok::<(), bitbeat::Error>(())
//! ```

pub(crate) mod array;
pub(crate) mod compiled;
mod cost;
pub(crate) mod device;
pub(crate) mod dispatch;
pub(crate) mod emit;
pub(crate) mod execute;
pub(crate) mod graph;
mod host_api;
pub(crate) mod hosted;
pub(crate) mod lower;
mod memory;
pub(crate) mod mlir;
pub(crate) mod op;
pub(crate) mod ops;
#[cfg(test)]
mod tests;
pub(crate) mod timeline;
pub(crate) mod view;
pub(crate) mod waveform;

use std::path::Path;

use execute::{Options, execute};
use graph::{Graph, GraphFile};
pub use op::Kernel;

use crate::error::{Error, Result};
use crate::finding::{Finding, Severity};
pub use crate::num::tensor::Tensor;

/// What a graph gave.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// In the order of the graph's `outputs`.
    pub outputs: Vec<Tensor>,
    /// The array's cycles for all nodes, one after another.
    pub cycles: u64,
    /// What the command line would warn of.
    pub warnings: Vec<String>,
}

/// Runs the text of a graph file on `inputs`. Its nodes may use `kernels` besides GGML's operators.
pub fn run(graph: &str, inputs: &[Tensor], kernels: &[Kernel]) -> Result<Run> {
    let names: Vec<_> = inputs.iter().map(|tensor| tensor.name().to_owned()).collect();
    let graph = Graph::new(&GraphFile::parse(graph, Path::new("graph"))?, inputs, &names, kernels)?;
    let execution = execute(&graph, &Options::default(), &mut ())?;
    match Finding::lines(&execution.findings, Severity::Error).pop() {
        Some(failure) => Err(Error::new(failure)),
        None => Ok(Run {
            outputs: execution.outputs,
            cycles: execution.cycles,
            warnings: Finding::lines(&execution.findings, Severity::Warning),
        }),
    }
}
