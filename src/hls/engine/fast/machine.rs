//! Running a program.

use super::Program;
use super::cast::RowCasts;
use super::instruction::{Instruction, Patches};
use super::lane::{BLOCK, Row, Slot};
use super::row_op::RowOps;
use super::sum::Sum;
use super::transpose::Rows;
use crate::hls::kernel::Session;
use crate::io::{Encoding, Values};
use crate::num::simd::{Isa, SimdLevel, baseline, dispatch};

/// Compiles `$work` as a function of its own. One function with all the sums takes the compiler far longer.
macro_rules! apart {
    ($isa:expr, $work:expr) => {
        call(
            $isa,
            #[inline(always)]
            || $work,
        )
    };
}

/// For work that is too short to pay for a call. A debug build still needs one, or its stack would overflow.
macro_rules! inline {
    ($isa:expr, $work:expr) => {
        if cfg!(debug_assertions) { apart!($isa, $work) } else { $work }
    };
}

#[inline(never)]
fn call(isa: impl Isa, work: impl FnOnce()) {
    isa.enter(work)
}

#[inline(never)]
fn run_long_steps(steps: &RowOps<i128>, rows: &mut [Row<i128>]) {
    steps.run(baseline(), rows)
}

#[inline(never)]
fn run_long_casts(casts: &RowCasts<i128>, rows: &mut [Row<i128>]) {
    casts.run(baseline(), rows)
}

#[inline(never)]
fn run_long_sum(sum: &Sum<i128>, rows: &mut [Row<i128>], target: usize) {
    sum.run(baseline(), rows, target)
}

/// The working memory of one thread.
pub(crate) struct Machine<'a> {
    program: &'a Program<'a>,
    level: SimdLevel,
    rows: Rows,
    /// For a block of samples that a quantizer cannot read where they are.
    padded: Vec<f64>,
    /// For each stage that runs as C++.
    sessions: Vec<Option<Session<'a>>>,
}

impl<'a> Machine<'a> {
    /// The samples that it computes at once.
    pub const BLOCK: usize = BLOCK;

    pub fn new(program: &'a Program<'a>, level: SimdLevel) -> Self {
        let sessions = program.plan.stages.iter().map(|stage| stage.kernel.native().map(Session::new)).collect();
        Self { program, level, rows: Rows::new(program.rows), padded: Vec::new(), sessions }
    }

    /// The outputs of each stage that the program keeps. The inputs must have the same number of
    /// whole samples, finite, and if raw then within their types.
    pub fn run(&mut self, inputs: &[Values], encoding: Encoding) -> Vec<Values> {
        let Self { program, level, .. } = *self;
        let samples = inputs[0].len() / program.inputs[0].0.len();
        let mut outputs: Vec<_> =
            program.outputs.iter().map(|(slots, _)| Values::zeros(encoding, samples * slots.len())).collect();
        for first in (0..samples).step_by(BLOCK) {
            let count = BLOCK.min(samples - first);
            let part = |slots: &[Slot]| first * slots.len()..(first + count) * slots.len();
            for ((slots, quantizer), input) in program.inputs.iter().zip(inputs) {
                match input {
                    Values::Reals(reals) => {
                        quantizer.load(level, &reals[part(slots)], &mut self.padded, slots, &mut self.rows)
                    }
                    Values::Raw(raw) => self.rows.scatter(&raw[part(slots)], slots),
                }
            }
            dispatch!(level, isa => self.execute(isa, count));
            for ((slots, format), output) in program.outputs.iter().zip(&mut outputs) {
                match output {
                    Values::Reals(reals) => {
                        dispatch!(level, _ => self.rows.gather_reals(slots, format.step(), &mut reals[part(slots)]));
                    }
                    Values::Raw(raw) => self.rows.gather_raw(slots, &mut raw[part(slots)]),
                }
            }
        }
        outputs
    }

    /// With indices, since the compiler does not always inline `zip`.
    #[inline(always)]
    fn load_patch(&mut self, Patches { elements, halves: [lows, highs] }: &Patches, turn: usize) {
        for (index, &in_sample) in elements.of_turn(turn).iter().enumerate() {
            self.rows.copy(in_sample, elements.in_body[index]);
        }
        let high_halves = highs.of_turn(turn);
        for (index, low) in lows.of_turn(turn).iter().enumerate() {
            self.rows.pair([low.row, high_halves[index].row], lows.in_body[index].row);
        }
    }

    #[inline(always)]
    fn execute<I: Isa>(&mut self, isa: I, samples: usize) {
        let mut instructions = self.program.instructions.as_slice();
        let mut from_the_turn = instructions;
        let mut turn = 0;
        while let [instruction, later @ ..] = instructions {
            let from_here = std::mem::replace(&mut instructions, later);
            match instruction {
                Instruction::ShortSums(all) => apart!(
                    isa,
                    for sums in all {
                        sums.run(isa, &mut self.rows.short)
                    }
                ),
                Instruction::PairSums(sums) => apart!(isa, sums.run(isa, &mut self.rows.narrow)),
                Instruction::Sum32(row, sum) => apart!(isa, sum.run(isa, &mut self.rows.narrow, *row)),
                Instruction::Sum64(row, sum) => apart!(isa, sum.run(isa, &mut self.rows.wide, *row)),
                Instruction::I16(steps) => inline!(isa, steps.run(isa, &mut self.rows.short)),
                Instruction::I32(steps) => inline!(isa, steps.run(isa, &mut self.rows.narrow)),
                Instruction::I64(steps) => inline!(isa, steps.run(isa, &mut self.rows.wide)),
                Instruction::I128(steps) => run_long_steps(steps, &mut self.rows.long),
                Instruction::Cast16(casts) => inline!(isa, casts.run(isa, &mut self.rows.short)),
                Instruction::Cast32(casts) => inline!(isa, casts.run(isa, &mut self.rows.narrow)),
                Instruction::Cast64(casts) => apart!(isa, casts.run(isa, &mut self.rows.wide)),
                Instruction::Cast128(casts) => run_long_casts(casts, &mut self.rows.long),
                Instruction::Sum128(row, sum) => run_long_sum(sum, &mut self.rows.long, *row),
                Instruction::Copy { from, to } => self.rows.copy(*from, *to),
                Instruction::Pair { halves, to } => self.rows.pair(*halves, *to),
                Instruction::Fill { raw, to } => self.rows.fill(*to, *raw),
                Instruction::StartTurn(patches) => {
                    from_the_turn = from_here;
                    apart!(isa, self.load_patch(patches, turn))
                }
                Instruction::EndTurn(results) => {
                    for (index, &in_sample) in results.of_turn(turn).iter().enumerate() {
                        self.rows.copy(results.in_body[index], in_sample);
                    }
                    turn = (turn + 1) % results.turns();
                    if turn > 0 {
                        instructions = from_the_turn;
                    }
                }
                Instruction::Scalar { stage, step, inputs, outputs } => {
                    self.scalar(*stage, *step, inputs, outputs, samples)
                }
            }
        }
    }

    #[inline(never)]
    fn scalar(&mut self, stage: usize, step: usize, inputs: &[Slot], outputs: &[Slot], samples: usize) {
        let step = &self.program.plan.stages[stage].kernel.steps[step];
        let mut raw = vec![0; samples * inputs.len()];
        self.rows.gather_raw(inputs, &mut raw);
        let results = match &mut self.sessions[stage] {
            Some(session) => session.apply(&raw),
            None => raw.chunks(inputs.len()).flat_map(|sample| step.apply(sample)).collect(),
        };
        self.rows.scatter(&results, outputs);
    }
}
