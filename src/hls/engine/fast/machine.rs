//! Running a program.

use super::Program;
use super::instruction::{Instruction, Patches};
use super::lane::{BLOCK, Slot};
use super::quantizer::Quantizer;
use super::transpose::Rows;
use crate::hls::kernel::Session;
use crate::io::{Encoding, Values};
use crate::num::simd::{Isa, SimdLevel, dispatch};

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

/// The working memory of one thread.
pub(crate) struct Machine<'a> {
    program: &'a Program<'a>,
    level: SimdLevel,
    rows: Rows,
    quantized: Vec<i64>,
    /// For each stage that runs as C++.
    sessions: Vec<Option<Session<'a>>>,
}

impl<'a> Machine<'a> {
    /// The samples that it computes at once.
    pub const BLOCK: usize = BLOCK;

    pub fn new(program: &'a Program<'a>, level: SimdLevel) -> Self {
        let longest = program.inputs.iter().map(|(slots, _)| slots.len()).max().unwrap_or(0);
        let sessions = program.plan.stages.iter().map(|stage| stage.kernel.native().map(Session::new)).collect();
        Self { program, level, rows: Rows::new(program.rows), quantized: vec![0; BLOCK * longest], sessions }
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
                        dispatch!(level, isa => self.load_reals(isa, &reals[part(slots)], slots, quantizer))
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

    #[inline(always)]
    fn load_reals<I: Isa>(&mut self, isa: I, reals: &[f64], slots: &[Slot], quantizer: &Quantizer) {
        if let Some(raw) = quantizer.convert(isa, quantizer.narrow.as_ref(), reals, &mut self.quantized) {
            self.rows.scatter_narrow(raw, slots);
        } else if let Some(raw) = quantizer.convert(isa, quantizer.wide.as_ref(), reals, &mut self.quantized) {
            self.rows.scatter(raw, slots);
        } else {
            self.load_reals_singly(reals, slots, quantizer);
        }
    }

    #[inline(never)]
    fn load_reals_singly(&mut self, reals: &[f64], slots: &[Slot], quantizer: &Quantizer) {
        let raw: Vec<_> = reals.iter().map(|&real| quantizer.format.quantize_f64(real).unwrap_or_default()).collect();
        self.rows.scatter(&raw, slots);
    }

    #[inline(always)]
    fn load_patch(&mut self, Patches { elements, halves: [lows, highs] }: &Patches, turn: usize) {
        for (in_body, in_sample) in elements.pairs(turn) {
            self.rows.copy(in_sample, in_body);
        }
        for ((in_body, low), (_, high)) in lows.pairs(turn).zip(highs.pairs(turn)) {
            self.rows.pair([low.row, high.row], in_body.row);
        }
    }

    #[inline(always)]
    fn execute<I: Isa>(&mut self, isa: I, samples: usize) {
        let program = self.program;
        let mut instructions = program.instructions.iter();
        let mut turn = 0;
        while let Some(instruction) = instructions.next() {
            match instruction {
                Instruction::ShortSums(sums) => apart!(isa, sums.run(isa, &mut self.rows.short)),
                Instruction::PairSums(sums) => apart!(isa, sums.run(isa, &mut self.rows.narrow)),
                Instruction::Sum32(row, sum) => apart!(isa, sum.run(isa, &mut self.rows.narrow, *row)),
                Instruction::Sum64(row, sum) => apart!(isa, sum.run(isa, &mut self.rows.wide, *row)),
                Instruction::I16(row, step) => inline!(isa, step.run(isa, &mut self.rows.short, *row)),
                Instruction::I32(row, step) => inline!(isa, step.run(isa, &mut self.rows.narrow, *row)),
                Instruction::I64(row, step) => inline!(isa, step.run(isa, &mut self.rows.wide, *row)),
                Instruction::Copy { from, to } => self.rows.copy(*from, *to),
                Instruction::Fill { raw, to } => self.rows.fill(*to, *raw),
                Instruction::StartTurn(patches) => apart!(isa, self.load_patch(patches, turn)),
                Instruction::EndTurn { results, start } => {
                    for (in_body, in_sample) in results.pairs(turn) {
                        self.rows.copy(in_body, in_sample);
                    }
                    turn = (turn + 1) % results.turns();
                    if turn > 0 {
                        instructions = program.instructions[*start..].iter();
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
