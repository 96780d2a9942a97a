//! A graph's file with its tensors, as every command first reads them.

use crate::aie::array::Modes;
use crate::aie::compiled::Sources;
use crate::aie::device::Device;
use crate::aie::execute::{Engine, Execution, Observer, Options};
use crate::aie::graph::{Graph, GraphFile};
use crate::aie::lower::Limits;
use crate::aie::op::{CUSTOM, Functions, Kernel};
use crate::aie::view::HostMemory;
use crate::api::request::DesignOptions;
use crate::choice::Choice;
use crate::control::Counter;
use crate::error::{Error, Result};
use crate::io::gguf::TensorReader;
use crate::io::{Limit, read_text};
use crate::num::modes::Formats;
use crate::num::tensor::Tensor;
use crate::report::{Draft, GraphReport};

/// The file, and the functions that its nodes take from `--kernel`.
pub(crate) fn parse(design: &DesignOptions) -> Result<(GraphFile, Functions)> {
    let file = GraphFile::parse(&read_text(&design.path, Limit::GRAPH)?, &design.path)?;
    let array = &design.array;
    let formats = Formats { f16: array.f16.unwrap_or_default(), bfp16: array.bfp16 };
    let limits = Limits { columns: array.columns, tile_kib: array.tile_kib, depth: array.depth };
    let functions = if array.kernel.is_empty() { Functions::default() } else { compile(design, &file)? };
    Ok((GraphFile { formats, limits, ..file }, functions))
}

fn compile(design: &DesignOptions, file: &GraphFile) -> Result<Functions> {
    let array = &design.array;
    let device = Device::parse(&file.device).map_err(|error| Error::in_file(&design.path, error))?;
    if file.custom_nodes().next().is_none() {
        return Err(Error::in_file(&design.path, format_args!("--kernel is given, but no node is a {CUSTOM}")));
    }
    let sources = Sources { files: array.kernel.clone(), defines: array.define.clone() };
    let nodes = file.custom_nodes().map(|node| (&node.parameters, node.src.len()));
    Functions::compile(&sources, device, nodes, array.rounding.is_some())
}

pub(super) struct Subject<'a> {
    design: &'a DesignOptions,
    pub file: GraphFile,
    pub functions: Functions,
    /// Those that the graph names.
    pub tensors: Vec<Tensor>,
    /// The names of all tensors in the inputs, for suggestions.
    offered: Vec<String>,
}

impl<'a> Subject<'a> {
    pub fn read(design: &'a DesignOptions) -> Result<Self> {
        Self::read_with(design, |input, name| input.read(name))
    }

    /// For the commands that compute no values.
    pub fn read_shapes(design: &'a DesignOptions) -> Result<Self> {
        Self::read_with(design, |input, name| input.read_shape(name))
    }

    fn read_with(
        design: &'a DesignOptions,
        read: fn(&mut TensorReader, &str) -> Result<Option<Tensor>>,
    ) -> Result<Self> {
        let (file, functions) = parse(design)?;
        let mut subject = Self { design, file, functions, tensors: Vec::new(), offered: Vec::new() };
        for data in &design.input {
            let mut input = TensorReader::open(data)?;
            subject.offered.extend(input.names().into_iter().map(str::to_owned));
            for name in subject.file.inputs() {
                subject.tensors.extend(read(&mut input, name)?);
            }
        }
        Ok(subject)
    }

    pub fn graph(&self) -> Result<Graph<'_>> {
        Graph::new(&self.file, &self.tensors, &self.offered, &[Kernel::compiled(&self.functions)])
            .map_err(|error| Error::in_file(&self.design.path, error))
    }

    pub fn options(&self, computes: bool, records: bool) -> Options {
        let array = &self.design.array;
        Options {
            modes: Modes {
                rounding: array.rounding.unwrap_or_default(),
                saturation: array.saturation.unwrap_or_default(),
            },
            mode: array.mode(computes, records),
            engine: Engine::Fast { threads: 1 },
            kernel_cycles: array.kernel_cycles.clone(),
            limits: self.file.limits,
            fuses: !array.no_fusion,
        }
    }

    pub fn report(&self, graph: &Graph, options: &Options, execution: &Execution) -> Draft<GraphReport> {
        let body = GraphReport::new(graph, options.modes, execution, self.design.array.clock_mhz);
        Draft::new(body, execution.findings.clone())
    }
}

pub(super) fn count_nodes(graph: &Graph) -> Counter {
    Counter::new(Some(graph.nodes.len() as u64), "nodes")
}

impl Observer for Counter {
    fn node_done(&mut self, _: &dyn HostMemory) {
        self.advance(1);
    }
}
