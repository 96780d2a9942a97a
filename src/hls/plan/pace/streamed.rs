//! The timing model of `io_stream`. The rules are read from the schedules of public builds; see docs/streams.md.

use super::Pace;
use super::recurrent::time_step_cycles;
use super::schedule::{Fabric, Operator};
use super::work::Work;
use crate::hls::build::settings::Strategy;
use crate::hls::layer::{IoType, Schedule, WordLoop};
use crate::hls::plan::script::{Beat, Script};
use crate::hls::plan::{Plan, Stage};

/// The cycles of the beats of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WordPace {
    /// A beat that does not fire, as while a window is not yet full.
    pub empty: usize,
    /// A beat that fires.
    pub full: usize,
    /// The last beat of a sample, with the start of the next call.
    pub last: usize,
    /// A pipelined loop stands still while it waits for a word, so a result leaves only so many beats later.
    pub lag: usize,
    /// The cycles from the start of that beat to the write.
    pub latency: usize,
}

impl WordPace {
    /// A loop that starts a turn every `interval` cycles, and writes `depth` cycles after it reads.
    pub fn pipelined(interval: usize, depth: usize, restart: usize) -> Self {
        let latency = depth % interval;
        Self { empty: interval, full: interval, last: latency + restart.max(1), lag: depth / interval, latency }
    }

    /// A loop whose turns follow one another. Each writes in its last cycle.
    pub fn sequential(script: &Script, empty: usize, full: usize, restart: usize) -> Self {
        let last = if script.ends_by_firing() { full } else { empty } + restart;
        Self { empty, full, last, lag: 0, latency: full - 1 }
    }

    /// Each beat of a sample, with its cycles.
    pub fn beats(self, script: &Script) -> impl Iterator<Item = (Beat, usize)> {
        let count = script.len() + self.lag;
        (0..count).map(move |index| match script.beat(index, self.lag) {
            beat if index + 1 == count => (beat, self.last),
            beat => (beat, if beat.fires { self.full } else { self.empty }),
        })
    }

    /// The cycles of a sample.
    pub fn cycles(self, script: &Script) -> usize {
        let full_beats = script.firings - usize::from(self.lag == 0 && script.ends_by_firing());
        let empty_beats = script.len() + self.lag - 1 - full_beats;
        full_beats * self.full + empty_beats * self.empty + self.last
    }
}

/// The cycles of a convolution that no delay of an operator explains, under Vivado HLS and under Vitis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overheads {
    /// For each pixel of a loop that is not pipelined.
    pub pixel: [usize; 2],
    /// For each call of the Dense kernel from such a loop.
    pub call: [usize; 2],
}

impl Overheads {
    pub const FITTED: Self = Self { pixel: [1, 4], call: [3, 1] };
}

/// The counters of a window are `int`s.
const COUNTER_TEST: Operator = Operator::Compare(32);

struct Scheduler {
    fabric: Fabric,
    overheads: Overheads,
}

impl Scheduler {
    fn registers(&self, path: &[Operator]) -> usize {
        self.fabric.schedule(path.iter().copied()).cycles
    }

    fn by_tool(&self, [vivado, vitis]: [usize; 2]) -> usize {
        if self.fabric.is_vitis { vitis } else { vivado }
    }

    /// From reading a word to writing its result.
    fn word_latency(&self, work: &Work) -> usize {
        self.registers(&[&[Operator::Fifo], &work.path[..], &[Operator::Fifo]].concat())
    }

    /// The cycles for which the values of a word share their multipliers.
    fn word_interval(stage: &Stage) -> usize {
        let values = stage.output.word_len();
        if stage.operation.schedule().is_shared_by_values(IoType::Stream) {
            values / values.div_ceil(stage.build.reuse())
        } else {
            1
        }
    }

    /// The interval and the latency of a process that takes one word for a sample.
    fn one_word(&self, stage: &Stage, work: &Work) -> (usize, usize) {
        let cycles = work.span(&self.fabric).cycles;
        let interval = Self::word_interval(stage);
        let latency = match stage.operation.schedule() {
            Schedule::Matrix => cycles + usize::from(work.is_resource) + self.by_tool([1, 0]),
            Schedule::SharedInStreams => cycles + 2 * interval,
            _ => return (interval, self.word_latency(work) + interval - 1),
        };
        (latency + 1, latency)
    }

    fn convolution(
        &self,
        stage: &Stage,
        script: &Script,
        work: &Work,
        inlined_shift: Option<(usize, usize)>,
    ) -> WordPace {
        let cycles = work.span(&self.fabric).cycles;
        let reuse = stage.build.reuse();
        if stage.build.strategy() != Strategy::Resource || (self.fabric.is_vitis && reuse == 1) {
            // Vitis does not overlap two calls of the function that holds the window.
            let interval = if self.fabric.is_vitis { reuse.max(cycles + 2) } else { reuse.min(cycles + 3) };
            return WordPace::pipelined(interval, cycles + 1, self.by_tool([4, 6]));
        }
        let counters =
            self.by_tool([self.registers(&[Operator::Fifo, COUNTER_TEST, COUNTER_TEST, Operator::Select]), 0]);
        let shift = match inlined_shift {
            Some(_) if self.fabric.is_vitis => 0,
            Some((1, _)) => 3,
            Some((channels, rows)) => 3 + (channels * rows + 1) + rows * (channels + 1),
            None => 0,
        };
        let empty = self.by_tool(self.overheads.pixel) + counters + shift;
        WordPace::sequential(script, empty, empty + cycles + self.by_tool(self.overheads.call), 2)
    }

    fn words(&self, stage: &Stage, script: &Script, work: &Work) -> WordPace {
        let restart = self.by_tool([4, 6]);
        match stage.operation.word_loop() {
            _ if script.len() == 1 && work.sums.is_none() => {
                let latency = self.word_latency(work);
                WordPace { empty: 1, full: 1, last: 1, lag: 0, latency }
            }
            WordLoop::EachWord | WordLoop::Moves { .. } | WordLoop::TimeSteps => {
                let interval = Self::word_interval(stage);
                WordPace::pipelined(interval, self.word_latency(work) + interval - 1, restart)
            }
            WordLoop::Padding => WordPace::sequential(script, 1, 1, self.by_tool([3, 13])),
            // The counters of the window carry from one pixel to the next.
            WordLoop::Pooling => {
                let interval = 1 + self.registers(&[Operator::Add(32), COUNTER_TEST, Operator::Select]);
                WordPace::pipelined(interval, self.word_latency(work) + interval, restart)
            }
            WordLoop::WholeSample => {
                let cycles = work.span(&self.fabric).cycles + usize::from(work.is_resource) + self.by_tool([2, 4]);
                WordPace::sequential(script, 1, cycles + 1, 0)
            }
            WordLoop::Convolution { inlined_shift } => self.convolution(stage, script, work, inlined_shift),
        }
    }
}

/// Gives each stage its pace.
pub(crate) fn estimate(plan: &mut Plan, overheads: Overheads) {
    let fabric = Fabric::of(plan);
    let scheduler = Scheduler { fabric, overheads };
    let pace_of = |stage: &Stage| {
        let work = Work::of(stage);
        match (&stage.script, stage.kernel.recurrence()) {
            (Some(script), Some(recurrence)) => {
                // Reading the word takes a cycle of its own.
                let cycles = 1 + time_step_cycles(plan, stage, recurrence, &fabric);
                Pace::Streamed(WordPace::sequential(script, cycles, cycles, 2))
            }
            (Some(script), None) => Pace::Streamed(scheduler.words(stage, script, &work)),
            (None, _) => {
                let (interval, latency) = scheduler.one_word(stage, &work);
                Pace::Pipelined { interval, latency, holds: false }
            }
        }
    };
    let paces: Vec<_> = plan.stages.iter().map(pace_of).collect();
    for (stage, pace) in plan.stages.iter_mut().zip(paces) {
        stage.pace = pace;
    }
}
