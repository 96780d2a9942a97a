//! Operations into clock cycles, as the vendor's scheduler fills them.

use serde::{Deserialize, Serialize};

use super::delays::Delays;
use crate::hls::build::target::{Binding, Target};
use crate::hls::plan::Plan;
use crate::num::ceil_log2;

/// The operations on a path. The numbers are widths in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Operator {
    /// A product of two signals.
    Multiply(i32, i32),
    /// A product with a constant.
    Scale(i32, i32),
    Add(i32),
    /// An adder of three terms.
    Ternary(i32),
    Compare(i32),
    /// The multiplexer after a comparison.
    Select,
    Saturate,
    Lookup,
    /// Reading or writing a channel.
    Fifo,
    /// Picking values by a variable index out of a port that packs a whole array.
    Unpack,
}

/// A part at a clock, under one of the vendor's tools.
#[derive(Clone, Copy)]
pub(crate) struct Fabric {
    pub delays: Delays,
    /// The period less its uncertainty.
    pub usable_ns: f64,
    pub is_vitis: bool,
    pub binding: Binding,
}

/// Some operations in their cycles.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Span {
    /// The registers on the way.
    pub cycles: usize,
    /// The logic after the last of them, and before the first. With none, both are all of it.
    pub tail_ns: f64,
    pub head_ns: f64,
}

/// Whether one DSP does not hold these factors.
fn is_wide(a: i32, b: i32) -> bool {
    a.min(b) > 18 || a.max(b) > 27
}

fn is_narrow(a: i32, b: i32) -> bool {
    a + b <= 16
}

impl Fabric {
    pub fn new(target: &Target, clock_ns: f64, is_vitis: bool) -> Self {
        let usable_ns = clock_ns - target.uncertainty_ns(clock_ns);
        Self { delays: Delays::of(target), usable_ns, is_vitis, binding: target.multipliers }
    }

    pub fn of(plan: &Plan) -> Self {
        Self::new(&plan.target, plan.clock_ns, plan.backend.is_vitis())
    }

    /// The longest way through a tree that adds up so many `terms`. Above its first level, the tools merge each adder
    /// with one below it, if the clock allows that.
    pub fn tree(&self, terms: usize, bits: i32) -> Vec<Operator> {
        if terms < 2 || self.delays.ternary_adder(bits) > self.usable_ns {
            return vec![Operator::Add(bits); ceil_log2(terms) as usize];
        }
        // Vitis balances its trees less well.
        let levels = if self.is_vitis { (terms as f64).log2().round() as u32 } else { terms.ilog2() };
        let first = if terms == 3 { Operator::Ternary(bits) } else { Operator::Add(bits) };
        [first].into_iter().chain((1..levels).map(|_| Operator::Ternary(bits))).collect()
    }

    /// Whether a product of factors of so many bits lies wholly within a DSP, with its registers.
    pub fn is_dsp_core(&self, a: i32, b: i32, of_signals: bool) -> bool {
        self.binding == Binding::Dsp || (of_signals && !self.is_vitis && !is_narrow(a, b) && !is_wide(a, b))
    }

    /// The stages of a multiplier, and the nanoseconds of each.
    fn multiplier(&self, a: i32, b: i32, of_signals: bool) -> (usize, f64) {
        /// How much longer a wide one takes.
        const WIDE_FACTOR: f64 = 1.6;
        /// The tools cut no multiplier into more, whatever the clock.
        const MOST_STAGES: usize = 7;
        let is_dsp_core = self.is_dsp_core(a, b, of_signals);
        let whole_ns = if is_wide(a, b) {
            self.delays.multiply * WIDE_FACTOR
        } else if is_narrow(a, b) {
            self.delays.narrow_multiply
        } else if is_dsp_core {
            self.delays.dsp
        } else {
            self.delays.multiply
        };
        if whole_ns <= self.usable_ns || self.binding == Binding::Fabric {
            return (1, whole_ns);
        }
        // Each stage pays for its registers, and those of a wide one for the adders between its DSPs.
        let stage_ns = |stages: usize| whole_ns * (stages as f64).powf(if is_wide(a, b) { -0.48 } else { -0.74 });
        let fewest = if is_dsp_core { 3 } else { 2 };
        let stages = (fewest..MOST_STAGES).find(|&stages| stage_ns(stages) <= self.usable_ns).unwrap_or(MOST_STAGES);
        // Nothing else fits into the cycle of a stage.
        (stages, stage_ns(stages).max(self.usable_ns * 0.75))
    }

    /// The cycles over which an operator spreads, and the nanoseconds that it takes of each.
    pub fn stages(&self, operator: Operator) -> (usize, f64) {
        /// Of the shifter that the tools pipeline, where it is slower than the clock.
        const SHIFTER_STAGES: usize = 6;
        let delays = &self.delays;
        match operator {
            Operator::Multiply(a, b) => self.multiplier(a, b, true),
            Operator::Scale(a, b) => self.multiplier(a, b, false),
            Operator::Add(bits) => (1, delays.adder(bits)),
            Operator::Ternary(bits) => (1, delays.ternary_adder(bits)),
            // Vitis compares by subtracting.
            Operator::Compare(bits) if self.is_vitis => (1, delays.adder(bits)),
            Operator::Compare(bits) => (1, delays.comparison(bits)),
            Operator::Select => (1, delays.select),
            // The schedules show one multiplexer as often as two.
            Operator::Saturate => (1, 1.5 * delays.select),
            // A ROM takes its address in one cycle, and gives its entry in the next.
            Operator::Lookup => (2, delays.rom),
            Operator::Fifo => (1, delays.rom),
            Operator::Unpack if delays.multiply > self.usable_ns => (SHIFTER_STAGES, self.usable_ns),
            // It runs beside the ROM of the weights.
            Operator::Unpack => (1, 0.0),
        }
    }

    /// An operator that does not fit into what is left of a cycle starts the next.
    pub fn schedule(&self, path: impl IntoIterator<Item = Operator>) -> Span {
        let mut cycles = 0;
        let mut used_ns = 0.0;
        let mut head_ns = None;
        for operator in path {
            let (stages, stage_ns) = self.stages(operator);
            if used_ns > 0.0 && used_ns + stage_ns > self.usable_ns {
                head_ns.get_or_insert(used_ns);
                cycles += 1;
                used_ns = 0.0;
            }
            used_ns += stage_ns;
            if stages > 1 {
                head_ns.get_or_insert(used_ns);
                cycles += stages - 1;
                used_ns = stage_ns;
            }
        }
        Span { cycles, head_ns: head_ns.unwrap_or(used_ns), tail_ns: used_ns }
    }

    /// In a pipelined top function, a layer that starts when `used_ns` of a cycle are gone: whether
    /// it needs a register before it, and what is gone of the cycle in which it ends.
    pub fn enter(&self, used_ns: f64, span: Span) -> (bool, f64) {
        let waits = used_ns > 0.0 && span.head_ns > 0.0 && used_ns + span.head_ns > self.usable_ns;
        (waits, span.tail_ns + if waits || span.cycles > 0 { 0.0 } else { used_ns })
    }
}
