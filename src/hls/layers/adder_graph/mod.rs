//! Dense layers and convolutions under distributed arithmetic. Their weights are in a graph of shifts and adders,
//! which da4ml generates for each layer.

mod graph;
mod parser;

use std::sync::Arc;

use crate::error::Result;
use crate::hls::build::Build;
use crate::hls::float::{self, Formula};
use crate::hls::kernel::{Axis, Builder, Dialect, Step, Window, check_size};
use crate::hls::layer::{LayerContext, Operation, Schedule, WordLoop};
use crate::hls::read::project::{
    Definition, Fingerprints, FirmwareFunction, GeneratedFunction, LayerCall, Name, Part, Recognised, Signature,
};
use crate::hls::read::register;

pub(super) use graph::Graph;

register!(
    GeneratedFunction { recognise },
    FirmwareFunction::new("conv1d_cl", Signature::ConfigFirst, read_convolution::<1>),
    FirmwareFunction::new("conv2d_cl", Signature::ConfigFirst, read_convolution::<2>),
    Fingerprints(include_str!("fingerprints.txt")),
);

const SHIFT: &[&str] = &["bit_shift"];

#[derive(Clone, Debug, PartialEq)]
struct AdderGraph {
    graph: Graph,
    /// A convolution runs the graph on each patch under this window.
    window: Option<Window>,
}

fn recognise(function: &Definition) -> Option<Recognised> {
    let graph = parser::parse(function)?;
    let lens = [graph.inputs, graph.output_len()];
    Some(Recognised { operation: Arc::new(AdderGraph { graph, window: None }), lens, uses: SHIFT })
}

/// The graph of the generated function `name`, which has so many inputs and outputs.
pub(super) fn read_graph(call: &LayerCall, name: &str, lens: [usize; 2]) -> Result<Graph> {
    call.context.library.dialect(SHIFT, &[], call.caller())?;
    let graph = call.generated(name).and_then(parser::parse);
    graph.filter(|graph| [graph.inputs, graph.output_len()] == lens).ok_or_else(|| {
        let [inputs, outputs] = lens;
        call.config.error(format_args!(
            "`{name}` is not supported: it is no graph of {inputs} inputs and {outputs} outputs, as da4ml generates them"
        ))
    })
}

/// The function that a member of the configuration points to.
pub(super) fn function_name<'a>(call: &'a LayerCall, member: &str) -> Result<&'a str> {
    let missing = || call.config.error(format_args!("a call without weights needs `{member}` in its configuration"));
    call.config.alias(member).map(Name::last).ok_or_else(missing)
}

pub(super) fn read_streamed_dense(call: &LayerCall) -> Result<Vec<Part>> {
    call.require_lens("n_in", "n_out")?;
    let graph = read_graph(call, function_name(call, "dense_da")?, [call.input().len, call.output.len])?;
    let dialect = call.context.library.quirks_in("nnet_da_wrappers.h", call.function, call.caller())?;
    Ok(vec![call.part(AdderGraph { graph, window: None }, dialect)?])
}

fn convolution(call: &LayerCall, function: &str, window: Window, partitions: usize, dialect: Dialect) -> Result<Part> {
    let graph = read_graph(call, function, [window.area() * window.channels, call.config.count("n_filt")?])?;
    let build = Build::Latency { reuse: 1 }.partitioned(partitions);
    Ok(Part { build, ..call.part(AdderGraph { graph, window: Some(window) }, dialect)? })
}

/// `wrapper` is the class that stands in for its Dense kernel.
pub(super) fn read_streamed_convolution(
    call: &LayerCall,
    wrapper: &Name,
    window: Window,
    dialect: Dialect,
) -> Result<Part> {
    let function = wrapper.last().replace("_wrapper", "");
    call.context.library.check_wrapper(wrapper.last(), &function, call.caller())?;
    convolution(call, &function, window, window.positions(), dialect)
}

/// The ways to pad an axis that give it the configuration's number of positions.
fn paddings(call: &LayerCall, extent: &str) -> Result<Vec<Axis>> {
    let [len, size, stride, positions] =
        ["in", "filt", "stride", "out"].map(|word| call.config.count(&format!("{word}_{extent}")));
    let [len, size, stride, positions] = [len?, size?, stride?, positions?];
    check_size(positions, size.max(stride))?;
    let padded = |before| Axis {
        len,
        size,
        stride,
        before,
        after: ((positions - 1) * stride + size).saturating_sub(len + before),
    };
    Ok((0..size).map(padded).filter(|axis| axis.positions() == positions).collect())
}

/// Its configuration has no padding, so only the class that fills its buffers tells that.
fn read_convolution<const RANK: usize>(call: &LayerCall) -> Result<Vec<Part>> {
    let config = &call.config;
    let channels = config.count("n_chan")?;
    let partitions = config.count("n_partitions")?;
    let all_rows = if RANK == 2 { paddings(call, "height")?.into_iter().map(Some).collect() } else { vec![None] };
    let all_columns = paddings(call, "width")?;
    let class = function_name(call, "fill_buffer")?;
    let mut failure = config.error("its sizes make no convolution");
    for window in
        all_rows.into_iter().flat_map(|rows| all_columns.iter().map(move |&columns| Window { rows, columns, channels }))
    {
        call.require_sizes(window.input_len(), window.positions().saturating_mul(config.count("n_filt")?))?;
        config.require("n_pixels", window.positions() / partitions, "a partition")?;
        if !window.positions().is_multiple_of(partitions) {
            break;
        }
        match call.context.library.check_fill_buffer(class, window, partitions, call.caller()) {
            Ok(()) => {
                let dialect = call.dialect(&[], &[])?;
                return Ok(vec![convolution(call, function_name(call, "dense_da")?, window, partitions, dialect)?]);
            }
            Err(error) => failure = error,
        }
    }
    Err(failure)
}

impl Operation for AdderGraph {
    fn kind(&self) -> &'static str {
        self.window.map_or("dense_da", |window| window.named("conv_1d_da", "conv_2d_da"))
    }

    fn class(&self) -> &'static str {
        self.window.map_or("Dense", |window| window.named("Conv1D", "Conv2D"))
    }

    fn shape(&self, _: &[&[usize]]) -> Option<Vec<usize>> {
        self.window.map(|window| window.output_shape(self.graph.output_len()))
    }

    fn input_shape(&self) -> Option<Vec<usize>> {
        self.window.map(|window| window.input_shape())
    }

    fn steps(&self, context: &LayerContext, _: Build) -> Result<Vec<Step>> {
        check_size(self.window.map_or(1, |window| window.positions()), self.graph.nodes.len())?;
        let b = Builder::default();
        let inputs: Vec<_> = (0..self.graph.inputs).map(|element| b.input(element, context.input())).collect();
        let outputs = self.graph.build(&b, &inputs, context.input())?;
        let outputs: Vec<_> = outputs.into_iter().map(|output| output.to(context.result())).collect();
        let patches = self.window.map(|window| Step::Window(window.patches()));
        Ok(patches.into_iter().chain([Step::Datapath(b.finish(&outputs, context.result())?)]).collect())
    }

    fn float(&self, _: &LayerContext) -> Result<Formula> {
        let patches = self.window.map_or_else(float::copy, |window| float::gathered(&window.patches()));
        let graph = self.graph.clone();
        Ok(Box::new(move |inputs| {
            patches(inputs).chunks(graph.inputs).flat_map(|patch| graph.evaluate(patch)).collect()
        }))
    }

    fn schedule(&self) -> Schedule {
        self.window.map_or(Schedule::Unrolled, |window| Schedule::UnrolledAtPositions(window.positions()))
    }

    fn word_loop(&self) -> WordLoop {
        if self.window.is_some() { WordLoop::Convolution { inlined_shift: None } } else { WordLoop::WholeSample }
    }

    fn may_be_renumbered(&self) -> bool {
        true
    }
}
