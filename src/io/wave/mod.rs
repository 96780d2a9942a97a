//! Waveforms of clocked signals, as VCD or, by the file's extension, FST.

mod fst;
mod vcd;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io;

use super::series::Series;
use super::{PendingFile, failed, has_extension};
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Level {
    /// The low bits count.
    Bits(u128),
    Real(f64),
}

impl Level {
    /// A fixed-point value has zeros in the low bytes of its float. With those on top, it is short in a [`Series`].
    fn encode(self) -> i128 {
        match self {
            Self::Bits(bits) => bits as i128,
            Self::Real(real) => real.to_bits().swap_bytes().into(),
        }
    }

    fn decode(value: i128, is_real: bool) -> Self {
        if is_real { Self::Real(f64::from_bits((value as u64).swap_bytes())) } else { Self::Bits(value as u128) }
    }
}

/// The hierarchy, flattened. Signals are numbered in this order.
#[derive(Clone, Debug)]
enum Declaration {
    Enter(String),
    Leave,
    Bits(String, u32),
    Real(String),
}

#[derive(Clone, Copy)]
pub(crate) struct SignalId(usize);

/// One of the two file formats, past its header. Times are in picoseconds.
trait Body {
    fn time(&mut self, time: u64) -> io::Result<()>;
    /// `digits` are ASCII, most significant first.
    fn bits(&mut self, signal: usize, digits: &[u8]) -> io::Result<()>;
    fn real(&mut self, signal: usize, value: f64) -> io::Result<()>;
    fn finish(self) -> io::Result<()>;
}

/// Signals that change at the start of a cycle. Each is zero until it is first set.
pub(crate) struct Waveform {
    declarations: Vec<Declaration>,
    /// The width of each signal; `None` for a real.
    widths: Vec<Option<u32>>,
    /// The levels that each signal is set to.
    changes: Vec<Series>,
    period_ps: u64,
    /// For each open scope, the names in it.
    taken: Vec<HashSet<String>>,
    clock: Option<SignalId>,
}

/// At this many, the clock alone is half a gigabyte of VCD.
const MOST_CLOCKED_CYCLES: u64 = 1 << 24;

impl Waveform {
    pub fn new(top: &str, clock_ns: f64) -> Self {
        let (declarations, widths, changes) = Default::default();
        let period_ps = (clock_ns * 1000.0).round().max(2.0) as u64;
        let mut waveform = Self { declarations, widths, changes, period_ps, taken: vec![HashSet::new()], clock: None };
        waveform.enter(top);
        waveform
    }

    /// Both formats end a name at white space, and viewers split paths at dots and brackets. Names that
    /// become the same so get a number.
    fn identifier(&mut self, name: &str) -> String {
        let mut identifier: String =
            name.chars().map(|character| if character.is_ascii_alphanumeric() { character } else { '_' }).collect();
        let Some(taken) = self.taken.last_mut() else { return identifier };
        while identifier.is_empty() || !taken.insert(identifier.clone()) {
            identifier = format!("{identifier}_{}", taken.len());
        }
        identifier
    }

    /// Declares `clk`. A run of a billion cycles has to go without.
    pub fn show_clock(&mut self) {
        self.clock = Some(self.bits("clk", 1));
    }

    pub fn enter(&mut self, scope: &str) {
        let name = self.identifier(scope);
        self.declarations.push(Declaration::Enter(name));
        self.taken.push(HashSet::new());
    }

    pub fn leave(&mut self) {
        self.declarations.push(Declaration::Leave);
        self.taken.pop();
    }

    pub fn bits(&mut self, name: &str, width: u32) -> SignalId {
        let name = self.identifier(name);
        self.declare(Declaration::Bits(name, width), Some(width))
    }

    pub fn real(&mut self, name: &str) -> SignalId {
        let name = self.identifier(name);
        self.declare(Declaration::Real(name), None)
    }

    fn declare(&mut self, declaration: Declaration, width: Option<u32>) -> SignalId {
        self.declarations.push(declaration);
        self.widths.push(width);
        self.changes.push(Series::default());
        SignalId(self.widths.len() - 1)
    }

    /// Changes may come in any order of cycles. Of two on one cycle, the later holds.
    pub fn set(&mut self, cycle: u64, signal: SignalId, level: Level) {
        self.changes[signal.0].push(cycle, level.encode());
    }

    /// Writes the cycles from `first` to `last`.
    pub fn write(mut self, file: &mut PendingFile, first: u64, last: u64) -> Result<()> {
        self.leave();
        self.changes.iter_mut().for_each(Series::sort);
        let path = file.path().to_owned();
        let result = match last.checked_add(1).and_then(|cycles| cycles.checked_mul(self.period_ps)) {
            None => Err(io::Error::other("its times do not fit in 64 bits of picoseconds")),
            Some(_) if self.clock.is_some() && last - first >= MOST_CLOCKED_CYCLES => Err(io::Error::other(format!(
                "it would span {} cycles, and can span {MOST_CLOCKED_CYCLES}; use a smaller --window",
                last - first + 1
            ))),
            Some(_) if has_extension(&path, "fst") => fst::start(file, &self.declarations, first * self.period_ps)
                .and_then(|body| self.play(body, first, last)),
            Some(_) => vcd::start(file, &self.declarations).and_then(|body| self.play(body, first, last)),
        };
        result.map_err(failed(&path))
    }

    /// The changes of all signals, by cycle and then by signal.
    fn merged_changes(&self) -> impl Iterator<Item = (u64, usize, Level)> {
        let mut changes: Vec<_> = self.changes.iter().map(Series::iter).collect();
        let signals = 0..changes.len();
        let mut next_of =
            move |signal: usize| changes[signal].next().map(|(cycle, value)| Reverse((cycle, signal, value)));
        let mut due: BinaryHeap<_> = signals.filter_map(&mut next_of).collect();
        std::iter::from_fn(move || {
            let Reverse((cycle, signal, value)) = due.pop()?;
            due.extend(next_of(signal));
            Some((cycle, signal, Level::decode(value, self.widths[signal].is_none())))
        })
    }

    fn play(&self, mut body: impl Body, first: u64, last: u64) -> io::Result<()> {
        let mut levels: Vec<_> =
            self.widths.iter().map(|width| if width.is_some() { Level::Bits(0) } else { Level::Real(0.0) }).collect();
        let mut shown = vec![None; levels.len()];
        let mut touched: Vec<_> =
            (0..levels.len()).filter(|&signal| self.clock.is_none_or(|clock| clock.0 != signal)).collect();
        let mut changes = self.merged_changes().peekable();
        let mut cycle = first;
        while cycle <= last {
            while let Some((_, signal, level)) = changes.next_if(|change| change.0 <= cycle) {
                levels[signal] = level;
                touched.push(signal);
            }
            body.time(cycle * self.period_ps)?;
            self.clock.map_or(Ok(()), |clock| body.bits(clock.0, b"1"))?;
            for signal in touched.drain(..) {
                match levels[signal] {
                    level if shown[signal].replace(level) == Some(level) => {}
                    Level::Real(value) => body.real(signal, value)?,
                    Level::Bits(value) => {
                        let bits = (0..self.widths[signal].unwrap_or(1)).rev();
                        body.bits(signal, &bits.map(|bit| b'0' + ((value >> bit) & 1) as u8).collect::<Vec<_>>())?;
                    }
                }
            }
            cycle = match self.clock {
                Some(clock) => {
                    body.time(cycle * self.period_ps + self.period_ps / 2)?;
                    body.bits(clock.0, b"0")?;
                    cycle + 1
                }
                None => changes.peek().map_or(u64::MAX, |change| change.0),
            };
        }
        body.time((last + 1) * self.period_ps)?;
        body.finish()
    }
}
