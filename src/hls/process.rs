//! A plan as processes and channels. Both engines take their cycles from here.
//!
//! ```text
//! source --input--> stage 0 --> stage 1 --> ... --output--> sink
//! ```

use std::cell::RefCell;
use std::collections::VecDeque;

use super::kernel::{Accumulation, Kernel};
use super::network::IoType;
use super::pace::Pace;
use super::plan::{Form, Plan, Stage};
use crate::error::Result;
use crate::sim::{Channel, Clock, Receiver, Sender, Simulation};

/// The raw values of one channel entry. Empty where only the timing matters.
pub(crate) type Token = Vec<i128>;

/// Arrays between processes are double-buffered, and a stream with no pragma is as deep.
const DEFAULT_DEPTH: usize = 2;

/// What the outside feeds to a simulation and sees of it.
pub(crate) struct Bench {
    /// The samples to come. When they run out, the source sends empty tokens.
    pub inputs: RefCell<VecDeque<Token>>,
    /// For each channel that is tapped, the tokens written to it.
    taps: Vec<RefCell<Option<Vec<Token>>>>,
}

impl Bench {
    pub fn new(plan: &Plan) -> Self {
        Self { inputs: RefCell::default(), taps: (0..=plan.stages.len()).map(|_| RefCell::default()).collect() }
    }

    /// Begins to keep what is written to `channel`: 0 is the input, and `n + 1` follows stage `n`.
    pub fn tap(&self, channel: usize) {
        self.taps[channel].replace(Some(Vec::new()));
    }

    /// The tokens kept since the last call.
    pub fn drain(&self, channel: usize) -> Vec<Token> {
        self.taps[channel].borrow_mut().as_mut().map(std::mem::take).unwrap_or_default()
    }
}

/// The channels of a plan, from the input to the output.
pub(crate) fn channels(plan: &Plan) -> Vec<Channel> {
    let port = Channel::new(1).latency(0);
    let after = |(index, stage): (usize, &Stage)| {
        let is_stream = plan.io == IoType::Stream || stage.build.form() == Some(Form::Dot);
        let depth = stage.output.depth.filter(|_| is_stream).unwrap_or(DEFAULT_DEPTH);
        let channel = if index + 1 == plan.stages.len() { port } else { Channel::new(depth) };
        let stages = |cycles: usize| u32::try_from(cycles).unwrap_or(u32::MAX);
        match stage.pace {
            Pace::Pipelined { interval, latency, .. } => channel.pipeline(stages(latency), latency.div_ceil(interval)),
            Pace::Fused { form: Form::Dot, trips, depth, .. } => {
                channel.pipeline(stages(depth), depth.div_ceil(trips) + 1)
            }
            Pace::Fused { .. } => channel,
        }
    };
    [port].into_iter().chain(plan.stages.iter().enumerate().map(after)).collect()
}

/// Wires the processes. Each handles one sample a round.
pub(crate) fn wire<'a>(plan: &'a Plan, bench: &'a Bench) -> Result<Simulation<'a>> {
    let mut sim = Simulation::new();
    let names = ["source"].into_iter().chain(plan.stages.iter().map(|stage| stage.name.as_str())).chain(["sink"]);
    let processes: Vec<_> = names.map(|name| sim.process(name)).collect();
    let signals = [&plan.input].into_iter().chain(plan.stages.iter().map(|stage| &stage.output));

    let mut upstream: Option<Receiver<Token>> = None;
    for (index, (signal, channel)) in signals.zip(channels(plan)).enumerate() {
        let (sender, receiver) = sim.connect(&signal.name, processes[index], processes[index + 1], channel)?;
        let output = Output { sender, tap: &bench.taps[index] };
        match upstream.replace(receiver) {
            Some(input) => {
                let process = Process { stage: &plan.stages[index - 1], input, output };
                sim.start(processes[index], async move |clock| process.run(clock).await)?;
            }
            None => sim.start(processes[index], async move |clock| {
                let sample = bench.inputs.borrow_mut().pop_front();
                output.write(sample.unwrap_or_default()).await;
                clock.work(plan.top_interval.unwrap_or(1) as u64);
            })?,
        }
    }
    if let Some((&sink, input)) = processes.last().zip(upstream) {
        sim.start(sink, async move |_| drop(input.read().await))?;
    }
    Ok(sim)
}

struct Output<'a> {
    sender: Sender<Token>,
    tap: &'a RefCell<Option<Vec<Token>>>,
}

impl Output<'_> {
    async fn write(&self, token: Token) {
        if let Some(kept) = &mut *self.tap.borrow_mut() {
            kept.push(token.clone());
        }
        self.sender.write(token).await;
    }
}

struct Process<'a> {
    stage: &'a Stage,
    input: Receiver<Token>,
    output: Output<'a>,
}

impl Process<'_> {
    async fn run(&self, clock: &Clock) {
        match self.stage.pace {
            Pace::Pipelined { interval, holds, .. } => self.pipelined(clock, interval as u64, holds).await,
            Pace::Fused { form, trips, depth, wait } => {
                let (trips, depth, wait) = (trips as u64, depth as u64, wait as u64);
                match form {
                    Form::Dot => self.dot(clock, trips, depth, wait).await,
                    Form::Axpy | Form::Plain => self.by_input(clock, form, trips, depth, wait).await,
                }
            }
        }
        clock.work(1);
    }

    fn kernel(&self) -> &Kernel {
        &self.stage.kernel
    }

    /// The sums to compute, unless `token` is empty.
    fn sums_for(&self, token: &[i128]) -> Option<&Accumulation> {
        self.kernel().sums.as_ref().filter(|_| !token.is_empty())
    }

    async fn pipelined(&self, clock: &Clock, interval: u64, holds: bool) {
        let x = if holds { self.input.acquire().await } else { self.input.read().await };
        self.output.write(if x.is_empty() { x } else { self.kernel().apply(&x) }).await;
        clock.work(interval - 1);
        if holds {
            self.input.release();
        }
    }

    /// Finishes one output with each pass, and streams it.
    async fn dot(&self, clock: &Clock, trips: u64, depth: u64, wait: u64) {
        let x = self.input.acquire().await;
        for output in 0..self.stage.output.len {
            clock.work(trips);
            let value = self.sums_for(&x).map(|sums| self.kernel().finish(output, vec![sums.total(output, &x)]));
            self.output.write(value.unwrap_or_default()).await;
        }
        self.input.release();
        clock.work(depth);
        self.output.sender.flush().await;
        clock.wait(wait);
    }

    /// Adds one input to every sum with each pass. The last pass adds the biases.
    async fn by_input(&self, clock: &Clock, form: Form, trips: u64, depth: u64, wait: u64) {
        let array = if form == Form::Plain { Some(self.input.acquire().await) } else { None };
        self.output.sender.reserve().await;
        let mut totals = Token::new();
        for input in 0..self.stage.n_in {
            let x = match &array {
                Some(array) => array.get(input).copied(),
                None => self.input.read().await.pop(),
            };
            if let Some((sums, x)) = self.kernel().sums.as_ref().zip(x) {
                totals.resize(self.stage.output.len, 0);
                for (output, sum) in totals.iter_mut().enumerate() {
                    *sum = sums.add_product(*sum, output, input, x);
                }
            }
            clock.work(trips);
        }
        if array.is_some() {
            self.input.release();
        }
        if let Some(sums) = self.sums_for(&totals) {
            let with_bias = totals.iter().enumerate().map(|(output, &sum)| sums.add_bias(sum, output));
            totals = self.kernel().finish(0, with_bias.collect());
        }
        clock.work(trips + depth);
        clock.wait(wait);
        self.output.write(totals).await;
    }
}
