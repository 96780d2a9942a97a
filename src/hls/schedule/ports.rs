//! The outside of a design: the processes that feed its inputs and take its outputs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};

use smallvec::SmallVec;

use crate::hls::network::Source;
use crate::sim::{Clock, Receiver, Sender};

/// The raw values of one channel entry. Empty where only the timing matters.
pub(super) type Token = SmallVec<[i128; 1]>;

/// What the outside feeds to a simulation and sees of it.
#[derive(Default)]
pub(crate) struct Bench {
    /// For each input, the samples to come. When they run out, the source sends empty tokens.
    inputs: RefCell<BTreeMap<Source, VecDeque<Vec<i128>>>>,
    /// For each sample, the cycles by which its input is late, and its output is kept waiting.
    pub delays: RefCell<Vec<[u64; 2]>>,
    /// With delays, the least cycles from one input's coming to the next's.
    pub input_interval: Cell<u64>,
    /// Without delays, the least cycles between two samples of one word.
    pub pace: Cell<u64>,
    /// For each signal that is tapped, the tokens written to it.
    taps: RefCell<BTreeMap<Source, Vec<Vec<i128>>>>,
}

impl Bench {
    /// Adds a sample, as the raw values of each input.
    pub fn offer(&self, sample: impl IntoIterator<Item = Vec<i128>>) {
        for (input, values) in sample.into_iter().enumerate() {
            self.inputs.borrow_mut().entry(Source::Input(input)).or_default().push_back(values);
        }
    }

    /// Whether a sample has ever been offered.
    pub(super) fn has_values(&self) -> bool {
        !self.inputs.borrow().is_empty()
    }

    /// Begins to keep what is written to `signal`.
    pub fn tap(&self, signal: Source) {
        self.taps.borrow_mut().insert(signal, Vec::new());
    }

    /// The tokens kept since the last call.
    pub fn drain(&self, signal: Source) -> Vec<Vec<i128>> {
        self.taps.borrow_mut().get_mut(&signal).map(std::mem::take).unwrap_or_default()
    }
}

/// The channels to the readers of a signal.
pub(super) struct Output<'a> {
    pub signal: Source,
    pub senders: Vec<Sender<Token>>,
    pub bench: &'a Bench,
}

impl Output<'_> {
    pub async fn reserve(&self) {
        for sender in &self.senders {
            sender.reserve().await;
        }
    }

    pub fn is_tapped(&self) -> bool {
        self.bench.taps.borrow().contains_key(&self.signal)
    }

    pub fn tap(&self, token: &Token) {
        if let Some(kept) = self.bench.taps.borrow_mut().get_mut(&self.signal) {
            kept.push(token.to_vec());
        }
    }

    pub async fn write(&self, token: Token) {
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

/// Feeds some inputs together, each with the same number of words for a sample.
pub(super) struct Feeder<'a> {
    ports: Vec<Output<'a>>,
    words: usize,
    top_interval: u64,
    bench: &'a Bench,
    sample: usize,
    next_offer: u64,
    due: u64,
}

impl<'a> Feeder<'a> {
    pub fn new(ports: Vec<Output<'a>>, words: usize, top_interval: u64, bench: &'a Bench) -> Self {
        Self { ports, words, top_interval, bench, sample: 0, next_offer: 0, due: 0 }
    }

    pub async fn run(&mut self, clock: &Clock) {
        for port in &self.ports {
            port.reserve().await;
        }
        let delays = self.bench.delays.borrow().get(self.sample).copied();
        self.sample += 1;
        if let Some([gap, _]) = delays {
            // A gap counts from when the ports are free, and passes within the top function's interval.
            let offer = self.next_offer.max(clock.now() + gap);
            self.next_offer = offer + self.bench.input_interval.get();
            clock.wait(offer.max(self.due) - clock.now());
            self.due = clock.now() + self.top_interval;
        }
        for port in &self.ports {
            let values =
                self.bench.inputs.borrow_mut().get_mut(&port.signal).and_then(VecDeque::pop_front).unwrap_or_default();
            let word_len = values.len() / self.words;
            for word in 0..self.words {
                clock.work(u64::from(word > 0));
                port.write(values[word * word_len..][..word_len].into()).await;
            }
        }
        let pace = if self.words == 1 { self.bench.pace.get() } else { 0 };
        clock.work(if delays.is_some() { 1 } else { self.top_interval.max(pace) });
    }
}

/// Takes some outputs together, each with the same number of words for a sample.
pub(super) struct Taker<'a> {
    ports: Vec<Receiver<Token>>,
    words: usize,
    bench: &'a Bench,
    sample: usize,
    next_free: u64,
}

impl<'a> Taker<'a> {
    pub fn new(ports: Vec<Receiver<Token>>, words: usize, bench: &'a Bench) -> Self {
        Self { ports, words, bench, sample: 0, next_free: 0 }
    }

    pub async fn run(&mut self, clock: &Clock) {
        let mut delays = self.bench.delays.borrow().get(self.sample).copied();
        self.sample += 1;
        for _ in 0..self.words {
            for port in &self.ports {
                port.acquire().await;
            }
            // Only the first word of a sample is kept waiting.
            if let Some([_, stall]) = delays.take() {
                clock.wait(self.next_free.saturating_sub(clock.now()) + stall);
                self.next_free = clock.now() + 1;
            }
            self.ports.iter().for_each(Receiver::release);
        }
    }
}
