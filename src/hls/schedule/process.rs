//! A plan as processes and channels. Both engines take their cycles from here.
//!
//! ```text
//! source --inputs--> stages, which may branch and merge --outputs--> sink
//! ```

use std::collections::BTreeMap;

use super::line_buffer::LineBuffers;
use super::ports::{Feeder, Output, Taker, Token};
use super::wiring::edges;
use crate::error::Result;
use crate::hls::build::Form;
use crate::hls::kernel::Narrow;
use crate::hls::network::Source;
use crate::hls::plan::pace::Pace;
use crate::hls::plan::pace::streamed::WordPace;
use crate::hls::plan::script::Script;
use crate::hls::plan::{Plan, Stage};
use crate::sim::{Clock, Receiver, Simulation};

pub(crate) use super::ports::Bench;

impl Plan {
    /// How many of `ports` inputs or outputs one process of the outside serves.
    pub(super) fn ports_together(&self, ports: usize) -> usize {
        if self.has_long_streams() { 1 } else { ports }
    }
}

/// Wires the processes: the first source, the stages, any other sources, and the sinks. Each handles one sample a round.
pub(crate) fn wire<'a>(plan: &'a Plan, bench: &'a Bench) -> Result<Simulation<'a>> {
    let inputs_together = plan.ports_together(plan.inputs.len());
    let outputs_together = plan.ports_together(plan.outputs.len());
    let mut sim = Simulation::new();
    let mut sources = vec![sim.process("source")];
    let stages: Vec<_> = plan.stages.iter().map(|stage| sim.process(&stage.name)).collect();
    sources.extend((1..plan.inputs.len() / inputs_together).map(|_| sim.process("source")));
    let sinks: Vec<_> = (0..plan.outputs.len() / outputs_together).map(|_| sim.process("sink")).collect();

    let mut senders = BTreeMap::<_, Vec<_>>::new();
    let mut receivers = BTreeMap::<_, BTreeMap<_, _>>::new();
    for edge in edges(plan) {
        let writer = match edge.from {
            Source::Input(input) => sources[input / inputs_together],
            Source::Layer(stage) => stages[stage],
        };
        let reader = edge.to.map_or_else(|| sinks[edge.operand / outputs_together], |stage| stages[stage]);
        let (sender, receiver) = sim.connect(edge.name, writer, reader, edge.channel)?;
        senders.entry(edge.from).or_default().push(sender);
        receivers.entry(edge.to).or_default().insert(edge.operand, receiver);
    }
    let mut output = |signal| Output { signal, senders: senders.remove(&signal).unwrap_or_default(), bench };
    let mut inputs = |reader| receivers.remove(&reader).unwrap_or_default().into_values().collect::<Vec<_>>();

    for (first, source) in (0..).step_by(inputs_together).zip(sources) {
        let ports = (first..first + inputs_together).map(|input| output(Source::Input(input))).collect();
        let top_interval = plan.top_interval.filter(|_| !plan.has_long_streams()).unwrap_or(1) as u64;
        let mut feeder = Feeder::new(ports, plan.inputs[first].words, top_interval, bench);
        sim.start(source, async move |clock| feeder.run(clock).await)?;
    }
    for (index, stage) in plan.stages.iter().enumerate() {
        let mut process = Process {
            stage,
            kernel: None,
            lines: None,
            inputs: inputs(Some(index)),
            output: output(Source::Layer(index)),
        };
        sim.start(stages[index], async move |clock| process.run(clock).await)?;
    }
    let mut ports = inputs(None).into_iter();
    for (&stage, sink) in plan.outputs.iter().zip(sinks) {
        let mut taker =
            Taker::new(ports.by_ref().take(outputs_together).collect(), plan.stages[stage].output.words, bench);
        sim.start(sink, async move |clock| taker.run(clock).await)?;
    }
    Ok(sim)
}

struct Process<'a> {
    stage: &'a Stage,
    /// Made when the first values come.
    kernel: Option<Narrow<'a>>,
    lines: Option<LineBuffers<'a>>,
    /// A fused kernel has one.
    inputs: Vec<Receiver<Token>>,
    output: Output<'a>,
}

impl<'a> Process<'a> {
    async fn run(&mut self, clock: &Clock) {
        match self.stage.pace {
            Pace::Streamed(pace) => {
                if let Some(script) = &self.stage.script {
                    return self.streamed(clock, script, pace).await;
                }
            }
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
            self.kernel.get_or_insert_with(|| Narrow::new(&self.stage.kernel.steps)).apply(&x, 0).into()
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

    /// A beat starts once it has all its words, and room for the one that it writes.
    async fn streamed(&mut self, clock: &Clock, script: &'a Script, pace: WordPace) {
        if self.lines.is_none() && self.output.bench.has_values() {
            self.lines = Some(LineBuffers::new(self.stage, script));
        }
        self.lines.iter_mut().for_each(LineBuffers::start_sample);
        for (beat, cycles) in pace.beats(script) {
            if beat.writes {
                self.output.reserve().await;
            }
            let read = || self.inputs.iter().enumerate().filter(|&(input, _)| beat.reads[input]);
            for (input, stream) in read() {
                let word = stream.acquire().await;
                self.lines.iter_mut().for_each(|lines| lines.shift_in(input, &word));
            }
            read().for_each(|(_, stream)| stream.release());
            if beat.fires {
                self.lines.iter_mut().for_each(LineBuffers::fire);
            }
            if beat.writes {
                let word_len = self.stage.output.word_len();
                let word = self.lines.as_mut().map_or_else(Token::new, |lines| lines.take_word(word_len).collect());
                self.output.write(word).await;
            }
            clock.work(cycles as u64);
        }
    }

    /// Finishes one output with each pass, and streams it.
    async fn dot(&mut self, clock: &Clock, trips: u64, depth: u64, wait: u64) {
        let x = self.inputs[0].acquire().await;
        let y = self.compute(x);
        let streams = &self.output.senders;
        let is_tapped = self.output.is_tapped();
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
