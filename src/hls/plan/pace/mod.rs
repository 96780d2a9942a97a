//! The timing model: how long each process holds its input, and how deep its pipeline is.
//! docs/timing.md explains the figures. Latency and interval are not computed here; they are
//! observed from the simulation of these processes.

pub(crate) mod delays;
mod paths;
mod recurrent;
pub(crate) mod schedule;
pub(crate) mod streamed;
pub(crate) mod table_setup;
mod time_loops;
pub(crate) mod work;

use schedule::{Fabric, Operator, Span};
use streamed::WordPace;
use work::Work;

use super::{Plan, Stage};
use crate::hls::build::settings::{Strategy, Style};
use crate::hls::build::{Build, Form, Link};
use crate::hls::layer::IoType;
use crate::hls::network::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Takes a sample every `interval` cycles and puts it out `latency` cycles after taking it.
    /// It `holds` an array for that interval, whereas it copies from a stream at once.
    Pipelined { interval: usize, latency: usize, holds: bool },
    /// Follows the script of its stage.
    Streamed(WordPace),
    /// A fused kernel. Each pass takes `trips` cycles, and its result `depth` cycles more.
    Fused { form: Form, trips: usize, depth: usize, wait: usize },
}

impl Pace {
    /// Before it is estimated.
    pub const AT_ONCE: Self = Self::Pipelined { interval: 1, latency: 0, holds: true };

    /// For `io_parallel`.
    fn of(stage: &Stage, work: &Work, span: Span) -> Self {
        let cycles = span.cycles;
        let (interval, latency) = match stage.build {
            Build::Fused { form, multipliers, wait, .. } => {
                let link = Link { form, n_in: stage.n_in, n_out: stage.output.len };
                return Self::Fused { form, trips: link.trips(multipliers), depth: link.depth(multipliers), wait };
            }
            Build::Resource { reuse } | Build::Unrolled { reuse, .. } => (reuse, cycles),
            Build::Partitioned { reuse, shared: false, partitions } => {
                (partitions * reuse, cycles + (partitions - 1) * reuse)
            }
            // The loop over partitions is not pipelined, so each waits for the one before.
            Build::Partitioned { partitions, .. } => (partitions * (cycles + 1), partitions * (cycles + 1) - 1),
            // A function that is done before its interval is over starts again at once.
            Build::Latency { .. } => (work.reuse.min(cycles + 1), cycles),
        };
        Self::Pipelined { interval, latency, holds: true }
    }
}

/// Whether its layers are scheduled as one function, so that several can share a cycle.
pub(crate) fn shares_cycles(plan: &Plan) -> bool {
    let is_unrolled = |stage: &Stage| stage.build.strategy() == Strategy::Latency && stage.build.partitions() == 1;
    plan.style == Style::Pipeline && plan.io == IoType::Parallel && plan.stages.iter().all(is_unrolled)
}

/// The longest operation that no register can cut, with its layer and its nanoseconds.
pub(crate) fn slowest_operation(plan: &Plan) -> Option<(&Stage, &'static str, f64)> {
    /// The most registers that a DSP has on the way of a product.
    const DSP_STAGES: f64 = 3.0;
    let delays = Fabric::of(plan).delays;
    let of_stage = |stage| {
        let Work { sums, path, .. } = Work::of(stage);
        let of_sums = sums.into_iter().flat_map(|sums| sums.product.into_iter().chain([Operator::Add(sums.bits)]));
        of_sums.chain(path).map(move |operator| match operator {
            Operator::Multiply(..) | Operator::Scale(..) => (stage, "a stage of a multiplier", delays.dsp / DSP_STAGES),
            Operator::Add(bits) | Operator::Ternary(bits) => (stage, "an adder", delays.adder(bits)),
            Operator::Compare(bits) => (stage, "a comparison", delays.comparison(bits)),
            Operator::Select | Operator::Saturate | Operator::Unpack => (stage, "a multiplexer", delays.select),
            Operator::Lookup | Operator::Fifo => (stage, "a table", delays.rom),
        })
    };
    plan.stages.iter().flat_map(of_stage).max_by(|a, b| a.2.total_cmp(&b.2))
}

/// That of a stage in `io_parallel`, with the reading of its input.
pub(crate) fn work_of(plan: &Plan, stage: &Stage) -> Work {
    let work = Work::of(stage);
    let reads_port = match stage.sources[0] {
        Source::Input(_) => true,
        Source::Layer(before) => before == 0 && plan.wrapper.has_layers,
    };
    let entry = match (reads_port, work.is_resource && work.reuse > 1) {
        (true, true) if stage.is_dense() => Some(Operator::Unpack),
        // Vivado HLS reads a process's channels before it starts the process.
        (false, false) if plan.style == Style::Dataflow && plan.backend.is_vitis() => Some(Operator::Fifo),
        _ => None,
    };
    Work { entry, ..work }
}

/// Gives each stage its pace and its hand-over.
pub(crate) fn estimate(plan: &mut Plan) {
    match plan.io {
        IoType::Stream => streamed::estimate(plan, streamed::Overheads::FITTED),
        IoType::Parallel => estimate_in_parallel(plan),
    }
    table_setup::add(plan);
}

fn estimate_in_parallel(plan: &mut Plan) {
    let fabric = Fabric::of(plan);
    let shares_cycles = shares_cycles(plan);
    // For each stage, what is gone of the cycle in which it ends.
    let mut ends: Vec<f64> = Vec::new();
    for index in 0..plan.stages.len() {
        let stage = &plan.stages[index];
        let work = work_of(plan, stage);
        let mut span = if shares_cycles { work.span_in_a_pipeline(&fabric) } else { work.span(&fabric) };
        let mut pace = Pace::of(stage, &work, span);
        if let Some(recurrence) = stage.kernel.recurrence() {
            let (interval, latency) = recurrent::bounds(plan, stage, recurrence, &fabric);
            pace = Pace::Pipelined { interval, latency, holds: true };
            span = Span { cycles: latency, head_ns: fabric.usable_ns, tail_ns: fabric.usable_ns };
        }
        let end_of = |&source: &Source| if let Source::Layer(stage) = source { ends[stage] } else { 0.0 };
        let (waits, end) = fabric.enter(stage.sources.iter().map(end_of).fold(0.0, f64::max), span);
        plan.stages[index].pace = pace;
        plan.stages[index].hand_over = u32::from(waits || !shares_cycles);
        ends.push(end);
    }
    recurrent::unroll(plan);
    time_loops::repeat(plan);
}
