//! The timing model: how long each process holds its input, and how deep its pipeline is.
//! docs/timing.md explains the figures. Latency and interval are not computed here; they are
//! observed from the simulation of these processes.

mod recurrent;
pub(crate) mod schedule;
pub(crate) mod streamed;
mod time_loops;
pub(crate) mod work;

use schedule::{Delays, Fabric, Operator, Span};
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

    fn lengthen(&mut self, cycles: usize) {
        if let Self::Pipelined { latency, .. } = self {
            *latency += cycles;
        }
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
    let delays = Delays::of_signals(&plan.target);
    let of_stage = |stage| {
        let Work { sums, path, .. } = Work::of(stage);
        let operators = sums.into_iter().flat_map(|sums| [sums.product, sums.addition]).flatten().chain(path);
        operators.map(move |operator| match operator {
            Operator::Multiply(..) => (stage, "a stage of a multiplier", delays.multiply / DSP_STAGES),
            Operator::Add(_) => (stage, "an adder", delays.add),
            Operator::Choose => (stage, "a comparison", delays.choose),
            Operator::Lookup | Operator::Fifo => (stage, "a table", delays.lookup),
        })
    };
    plan.stages.iter().flat_map(of_stage).max_by(|a, b| a.2.total_cmp(&b.2))
}

/// Gives each stage its pace and its hand-over.
pub(crate) fn estimate(plan: &mut Plan) {
    if plan.io == IoType::Stream {
        return streamed::estimate(plan, streamed::Overheads::FITTED);
    }
    let usable_ns = plan.clock_ns - plan.target.uncertainty_ns(plan.clock_ns);
    let fabric = Fabric { delays: Delays::FITTED, family: plan.target.family(), usable_ns };
    let shares_cycles = shares_cycles(plan);
    // For each stage, what is gone of the cycle in which it ends.
    let mut ends: Vec<f64> = Vec::new();
    for index in 0..plan.stages.len() {
        let stage = &plan.stages[index];
        let work = Work::of(stage);
        let mut span = work.span(&fabric);
        let mut pace = Pace::of(stage, &work, span);
        if let Some(recurrence) = stage.kernel.recurrence() {
            let (interval, latency) = recurrent::bounds(plan, stage, recurrence, &fabric);
            pace = Pace::Pipelined { interval, latency, holds: true };
            span = Span { cycles: latency, head_ns: usable_ns, tail_ns: usable_ns };
        }
        let before = stage
            .sources
            .iter()
            .filter_map(|&source| if let Source::Layer(stage) = source { Some(ends[stage]) } else { None })
            .reduce(f64::max);
        let (waits, end) = fabric.enter(before.unwrap_or(0.0), span);
        if shares_cycles {
            // No channel can hold a register at the ports.
            pace.lengthen(
                usize::from(waits && before.is_none()) + usize::from(plan.outputs.contains(&index) && end > usable_ns),
            );
        }
        (plan.stages[index].pace, plan.stages[index].hand_over) = (pace, u32::from(waits || !shares_cycles));
        ends.push(end);
    }
    recurrent::unroll(plan);
    time_loops::repeat(plan);
}
