//! A plan as processes and channels. Both engines take their cycles from here.
//!
//! ```text
//! source --inputs--> stages, which may branch and merge --outputs--> sink
//! ```

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};

use smallvec::SmallVec;

use super::wiring::edges;
use crate::error::Result;
use crate::hls::build::Form;
use crate::hls::kernel::Narrow;
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::{Plan, Stage};
use crate::sim::{Clock, Receiver, Sender, Simulation};

/// The raw values of one channel entry. Empty where only the timing matters.
type Token = SmallVec<[i128; 1]>;

/// What the outside feeds to a simulation and sees of it.
#[derive(Default)]
pub(crate) struct Bench {
    /// The samples to come, with a token for each input. When they run out, the source sends empty tokens.
    pub inputs: RefCell<VecDeque<Vec<i128>>>,
    /// For the samples to come, the cycles by which each input is late, and each output is kept waiting.
    pub gaps: RefCell<VecDeque<u64>>,
    pub stalls: RefCell<VecDeque<u64>>,
    /// With gaps, the least cycles from one input's coming to the next's.
    pub input_interval: Cell<u64>,
    /// For each signal that is tapped, the tokens written to it.
    taps: RefCell<BTreeMap<Source, Vec<Vec<i128>>>>,
}

impl Bench {
    /// Begins to keep what is written to `signal`.
    pub fn tap(&self, signal: Source) {
        self.taps.borrow_mut().insert(signal, Vec::new());
    }

    /// The tokens kept since the last call.
    pub fn drain(&self, signal: Source) -> Vec<Vec<i128>> {
        self.taps.borrow_mut().get_mut(&signal).map(std::mem::take).unwrap_or_default()
    }
}

/// Wires the processes. Each handles one sample a round.
pub(crate) fn wire<'a>(plan: &'a Plan, bench: &'a Bench) -> Result<Simulation<'a>> {
    let mut sim = Simulation::new();
    let source = sim.process("source");
    let stages: Vec<_> = plan.stages.iter().map(|stage| sim.process(&stage.name)).collect();
    let sink = sim.process("sink");

    let mut senders = BTreeMap::<_, Vec<_>>::new();
    let mut receivers = BTreeMap::<_, BTreeMap<_, _>>::new();
    for edge in edges(plan) {
        let writer = if let Source::Layer(stage) = edge.from { stages[stage] } else { source };
        let (sender, receiver) =
            sim.connect(edge.name, writer, edge.to.map_or(sink, |stage| stages[stage]), edge.channel)?;
        senders.entry(edge.from).or_default().push(sender);
        receivers.entry(edge.to).or_default().insert(edge.operand, receiver);
    }
    let mut output = |signal| Output { signal, senders: senders.remove(&signal).unwrap_or_default(), bench };
    let mut inputs = |reader| receivers.remove(&reader).unwrap_or_default().into_values().collect::<Vec<_>>();

    let ports: Vec<_> = (0..plan.inputs.len()).map(|input| output(Source::Input(input))).collect();
    let top_interval = plan.top_interval.unwrap_or(1) as u64;
    let mut next_offer = 0u64;
    let mut due = 0u64;
    sim.start(source, async move |clock| {
        for port in &ports {
            port.reserve().await;
        }
        let gap = bench.gaps.borrow_mut().pop_front();
        if let Some(gap) = gap {
            // A gap counts from when the ports are free, and passes within the top function's interval.
            let offer = next_offer.max(clock.now() + gap);
            next_offer = offer + bench.input_interval.get();
            clock.wait(offer.max(due) - clock.now());
            due = clock.now() + top_interval;
        }
        for port in &ports {
            let token = bench.inputs.borrow_mut().pop_front();
            port.write(token.unwrap_or_default().into()).await;
        }
        clock.work(if gap.is_some() { 1 } else { top_interval });
    })?;
    for (index, stage) in plan.stages.iter().enumerate() {
        let mut process =
            Process { stage, kernel: None, inputs: inputs(Some(index)), output: output(Source::Layer(index)) };
        sim.start(stages[index], async move |clock| process.run(clock).await)?;
    }
    let ports = inputs(None);
    let mut next_free = 0u64;
    sim.start(sink, async move |clock| {
        for port in &ports {
            port.acquire().await;
        }
        if let Some(stall) = bench.stalls.borrow_mut().pop_front() {
            clock.wait(next_free.saturating_sub(clock.now()) + stall);
            next_free = clock.now() + 1;
        }
        ports.iter().for_each(Receiver::release);
    })?;
    Ok(sim)
}

/// The channels to the readers of a signal.
struct Output<'a> {
    signal: Source,
    senders: Vec<Sender<Token>>,
    bench: &'a Bench,
}

impl Output<'_> {
    async fn reserve(&self) {
        for sender in &self.senders {
            sender.reserve().await;
        }
    }

    fn tap(&self, token: &Token) {
        if let Some(kept) = self.bench.taps.borrow_mut().get_mut(&self.signal) {
            kept.push(token.to_vec());
        }
    }

    async fn write(&self, token: Token) {
        self.tap(&token);
        let Some((last, others)) = self.senders.split_last() else { return };
        if !others.is_empty() {
            self.reserve().await;
        }
        for sender in others {
            sender.write(token.clone()).await;
        }
        last.write(token).await;
    }
}

struct Process<'a> {
    stage: &'a Stage,
    /// Made when the first values come.
    kernel: Option<Narrow<'a>>,
    /// A fused kernel has one.
    inputs: Vec<Receiver<Token>>,
    output: Output<'a>,
}

impl Process<'_> {
    async fn run(&mut self, clock: &Clock) {
        match self.stage.pace {
            Pace::Pipelined { interval, holds, .. } => self.pipelined(clock, interval as u64, holds).await,
            Pace::Fused { form, trips, depth, wait } => {
                let trips = trips as u64;
                let depth = depth as u64;
                let wait = wait as u64;
                match form {
                    Form::Dot => self.dot(clock, trips, depth, wait).await,
                    Form::Axpy | Form::Plain => self.by_input(clock, form, trips, depth, wait).await,
                }
            }
        }
        clock.work(1);
    }

    fn compute(&mut self, x: Token) -> Token {
        if x.is_empty() {
            x
        } else {
            self.kernel.get_or_insert_with(|| Narrow::new(&self.stage.kernel)).apply(&x).into()
        }
    }

    async fn pipelined(&mut self, clock: &Clock, interval: u64, holds: bool) {
        let mut x = Token::new();
        for input in &self.inputs {
            let token = if holds { input.acquire().await } else { input.read().await };
            if x.is_empty() { x = token } else { x.extend(token) }
        }
        let y = self.compute(x);
        self.output.write(y).await;
        clock.work(interval - 1);
        if holds {
            self.inputs.iter().for_each(Receiver::release);
        }
    }

    /// Finishes one output with each pass, and streams it.
    async fn dot(&mut self, clock: &Clock, trips: u64, depth: u64, wait: u64) {
        let x = self.inputs[0].acquire().await;
        let y = self.compute(x);
        let streams = &self.output.senders;
        let is_tapped = self.output.bench.taps.borrow().contains_key(&self.output.signal);
        for output in 0..self.stage.output.len {
            // A pass cannot stop halfway, so it begins only once its result has room.
            for stream in streams {
                stream.reserve().await;
            }
            clock.work(trips);
            let token = || y.get(output).map_or_else(Token::new, |&raw| Token::from_buf([raw]));
            if is_tapped {
                self.output.tap(&token());
            }
            for stream in streams {
                stream.write(token()).await;
            }
        }
        self.inputs[0].release();
        clock.work(depth);
        for stream in streams {
            stream.flush().await;
        }
        clock.wait(wait);
    }

    /// Adds one input to every sum with each pass. The last pass adds the biases.
    async fn by_input(&mut self, clock: &Clock, form: Form, trips: u64, depth: u64, wait: u64) {
        let mut x =
            if form == Form::Plain { self.inputs[0].acquire().await } else { Token::with_capacity(self.stage.n_in) };
        self.output.reserve().await;
        for _ in 0..self.stage.n_in {
            if form == Form::Axpy
                && let [raw] = self.inputs[0].read().await[..]
            {
                x.push(raw);
            }
            clock.work(trips);
        }
        if form == Form::Plain {
            self.inputs[0].release();
        }
        let totals = self.compute(x);
        clock.work(trips + depth);
        clock.wait(wait);
        self.output.write(totals).await;
    }
}
