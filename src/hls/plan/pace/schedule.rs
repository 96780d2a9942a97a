//! Operations into clock cycles, as the vendor's scheduler fills them.

use serde::{Deserialize, Serialize};

use crate::hls::build::target::{Family, Target};

/// The operations on a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Operator {
    /// The numbers are the widths of the two factors.
    #[serde(rename = "M")]
    Multiply(i32, i32),
    /// The number is the width of the result.
    #[serde(rename = "A")]
    Add(i32),
    /// A comparison or a saturation, with its multiplexer.
    #[serde(rename = "C")]
    Choose,
    #[serde(rename = "L")]
    Lookup,
    /// Reading or writing a stream.
    Fifo,
}

/// Nanoseconds on an UltraScale part, and factors on them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Delays {
    pub add: f64,
    pub add_per_bit: f64,
    pub choose: f64,
    pub lookup: f64,
    pub multiply: f64,
    /// With a factor of up to 6 bits, which takes no DSP.
    pub narrow_multiply: f64,
    /// For factors that one DSP does not hold.
    pub wide_factor: f64,
    /// Into a layer that has registers of its own.
    pub call: f64,
    /// For the slow parts of the 7 series.
    pub slow_logic: f64,
    pub slow_multiply: f64,
    /// The power of those two for its fast parts.
    pub fast_power: f64,
}

impl Delays {
    /// Fitted to golden/vendor/reports.jsonl. A test holds them to that fit.
    pub const FITTED: Self = Self {
        add: 0.402,
        add_per_bit: 0.015,
        choose: 1.079,
        lookup: 0.831,
        multiply: 1.729,
        narrow_multiply: 0.802,
        wide_factor: 2.027,
        call: 0.846,
        slow_logic: 2.623,
        slow_multiply: 6.57,
        fast_power: 0.501,
    };

    /// The vendor's scheduler's own delays on that part, which need no factor for its family.
    pub fn of_the_scheduler(target: &Target) -> Self {
        let [add, add_per_bit, choose, lookup, multiply] = match target.family() {
            Family::UltraScale if target.is_first_ultrascale() => [1.0, 0.018, 1.23, 1.77, 2.5],
            Family::UltraScale => [0.55, 0.008, 0.94, 1.15, 1.7],
            Family::Fast7 => [1.08, 0.014, 1.43, 2.26, 2.87],
            Family::Slow7 => [1.52, 0.03, 2.97, 3.25, 4.35],
        };
        let narrow_multiply = multiply * Self::FITTED.narrow_multiply / Self::FITTED.multiply;
        Self {
            add,
            add_per_bit,
            choose,
            lookup,
            multiply,
            narrow_multiply,
            slow_logic: 1.0,
            slow_multiply: 1.0,
            ..Self::FITTED
        }
    }

    /// The same where both factors of each product are signals, which the scheduler gives to a DSP.
    pub fn of_signals(target: &Target) -> Self {
        let multiply = match target.family() {
            Family::UltraScale => 2.53,
            Family::Fast7 => 4.89,
            Family::Slow7 => 6.38,
        };
        Self { multiply, ..Self::of_the_scheduler(target) }
    }
}

/// A part at a clock.
#[derive(Clone, Copy)]
pub(crate) struct Fabric {
    pub delays: Delays,
    pub family: Family,
    /// The period less its uncertainty.
    pub usable_ns: f64,
}

/// Some operations in their cycles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    /// The registers on the way.
    pub cycles: usize,
    /// The logic before the first of them, and after the last. With none, both are all of it.
    pub head_ns: f64,
    pub tail_ns: f64,
}

impl Fabric {
    fn scaled(&self, nanoseconds: f64, slow: f64) -> f64 {
        match self.family {
            Family::UltraScale => nanoseconds,
            Family::Fast7 => nanoseconds * slow.powf(self.delays.fast_power),
            Family::Slow7 => nanoseconds * slow,
        }
    }

    fn delay(&self, step: Operator) -> f64 {
        let of = &self.delays;
        match step {
            Operator::Add(bits) => self.scaled(of.add + of.add_per_bit * f64::from(bits), of.slow_logic),
            Operator::Choose => self.scaled(of.choose, of.slow_logic),
            Operator::Lookup | Operator::Fifo => self.scaled(of.lookup, of.slow_logic),
            Operator::Multiply(a, b) => match (a.min(b), a.max(b)) {
                (..=6, _) => self.scaled(of.narrow_multiply, of.slow_multiply),
                (..=18, ..=27) => self.scaled(of.multiply, of.slow_multiply),
                _ => self.scaled(of.multiply * of.wide_factor, of.slow_multiply),
            },
        }
    }

    /// A step that does not fit into what is left of a cycle starts the next.
    pub fn schedule(&self, steps: impl Iterator<Item = Operator>) -> Span {
        /// The tools cut no operation into more parts, whatever the clock.
        const MOST_PARTS: f64 = 8.0;
        let mut cycles = 0;
        let mut used = 0.0;
        let mut head = None;
        for step in steps {
            let delay = self.delay(step);
            if used > 0.0 && used + delay > self.usable_ns {
                (cycles, used, head) = (cycles + 1, 0.0, head.or(Some(used)));
            }
            if step == Operator::Lookup {
                // A ROM takes its address in one cycle, and gives its entry in the next.
                (cycles, used, head) = (cycles + 1, delay, head.or(Some(used + delay)));
            } else if delay > self.usable_ns {
                let parts = (delay / self.usable_ns.max(0.0)).ceil().min(MOST_PARTS);
                cycles = cycles + parts as usize - 1;
                used = delay / parts;
                head = head.or(Some(self.usable_ns));
            } else {
                used += delay;
            }
        }
        Span { cycles, head_ns: head.unwrap_or(used), tail_ns: used }
    }

    /// In a pipelined top function, a layer that starts when `used_ns` of a cycle are gone: whether
    /// it needs a register before it, and what is gone of the cycle in which it ends.
    pub fn enter(&self, used_ns: f64, span: Span) -> (bool, f64) {
        let has_registers = span.cycles > 0;
        let call = if has_registers { self.scaled(self.delays.call, self.delays.slow_logic) } else { 0.0 };
        let waits = (used_ns > 0.0 || has_registers) && used_ns + call + span.head_ns > self.usable_ns;
        (waits, span.tail_ns + if waits || has_registers { 0.0 } else { used_ns })
    }
}
