//! A plan as processes and channels. Both engines take their cycles from here.
//!
//! ```text
//! source --inputs--> stages, which may branch and merge --outputs--> sink
//! ```

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use super::kernel::{Accumulation, Kernel};
use super::network::Source;
use super::pace::Pace;
use super::plan::{Form, Plan, Stage};
use super::wiring::edges;
use crate::error::Result;
use crate::sim::{Clock, Receiver, Sender, Simulation};

/// The raw values of one channel entry. Empty where only the timing matters.
pub(crate) type Token = Vec<i128>;

/// What the outside feeds to a simulation and sees of it.
#[derive(Default)]
pub(crate) struct Bench {
    /// The samples to come, with a token for each input. When they run out, the source sends empty tokens.
    pub inputs: RefCell<VecDeque<Token>>,
    /// For each signal that is tapped, the tokens written to it.
    taps: RefCell<BTreeMap<Source, Vec<Token>>>,
}

impl Bench {
    /// Begins to keep what is written to `signal`.
    pub fn tap(&self, signal: Source) {
        self.taps.borrow_mut().insert(signal, Vec::new());
    }

    /// The tokens kept since the last call.
    pub fn drain(&self, signal: Source) -> Vec<Token> {
        self.taps.borrow_mut().get_mut(&signal).map(std::mem::take).unwrap_or_default()
    }
}

/// Wires the processes. Each handles one sample a round.
pub(crate) fn wire<'a>(plan: &'a Plan, bench: &'a Bench) -> Result<Simulation<'a>> {
    let mut sim = Simulation::new();
    let source = sim.process("source");
    let stages: Vec<_> = plan.stages.iter().map(|stage| sim.process(&stage.name)).collect();
    let sink = sim.process("sink");

    let (mut senders, mut receivers) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, BTreeMap<_, _>>::new());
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
    sim.start(source, async move |clock| {
        for port in &ports {
            let token = bench.inputs.borrow_mut().pop_front();
            port.write(token.unwrap_or_default()).await;
        }
        clock.work(plan.top_interval.unwrap_or(1) as u64);
    })?;
    for (index, stage) in plan.stages.iter().enumerate() {
        let process = Process { stage, inputs: inputs(Some(index)), output: output(Source::Layer(index)) };
        sim.start(stages[index], async move |clock| process.run(clock).await)?;
    }
    let ports = inputs(None);
    sim.start(sink, async move |_| {
        for port in &ports {
            port.read().await;
        }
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

    async fn write(&self, token: Token) {
        if let Some(kept) = self.bench.taps.borrow_mut().get_mut(&self.signal) {
            kept.push(token.clone());
        }
        let Some((last, others)) = self.senders.split_last() else { return };
        for sender in others {
            sender.write(token.clone()).await;
        }
        last.write(token).await;
    }

    async fn flush(&self) {
        for sender in &self.senders {
            sender.flush().await;
        }
    }
}

struct Process<'a> {
    stage: &'a Stage,
    /// A fused kernel has one.
    inputs: Vec<Receiver<Token>>,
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
        let mut x = Token::new();
        for input in &self.inputs {
            x.extend(if holds { input.acquire().await } else { input.read().await });
        }
        self.output.write(if x.is_empty() { x } else { self.kernel().apply(&x) }).await;
        clock.work(interval - 1);
        if holds {
            self.inputs.iter().for_each(Receiver::release);
        }
    }

    /// Finishes one output with each pass, and streams it.
    async fn dot(&self, clock: &Clock, trips: u64, depth: u64, wait: u64) {
        let x = self.inputs[0].acquire().await;
        for output in 0..self.stage.output.len {
            clock.work(trips);
            let value = self.sums_for(&x).map(|sums| self.kernel().finish(output, vec![sums.total(output, &x)]));
            self.output.write(value.unwrap_or_default()).await;
        }
        self.inputs[0].release();
        clock.work(depth);
        self.output.flush().await;
        clock.wait(wait);
    }

    /// Adds one input to every sum with each pass. The last pass adds the biases.
    async fn by_input(&self, clock: &Clock, form: Form, trips: u64, depth: u64, wait: u64) {
        let array = if form == Form::Plain { Some(self.inputs[0].acquire().await) } else { None };
        self.output.reserve().await;
        let mut totals = Token::new();
        for input in 0..self.stage.n_in {
            let x = match &array {
                Some(array) => array.get(input).copied(),
                None => self.inputs[0].read().await.pop(),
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
            self.inputs[0].release();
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
