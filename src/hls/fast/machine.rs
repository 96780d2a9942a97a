//! Running a program.

use fearless_simd::{Simd, dispatch};

use super::lane::{BLOCK, Slot};
use super::step::{Instruction, Part};
use super::transpose::Rows;
use super::{Program, SimdLevel};
use crate::io::{Encoding, Values};

/// The working memory of one thread.
pub(crate) struct Machine<'a> {
    program: &'a Program<'a>,
    level: SimdLevel,
    rows: Rows,
    quantized: Vec<i64>,
}

impl<'a> Machine<'a> {
    /// The samples that it computes at once.
    pub const BLOCK: usize = BLOCK;

    pub fn new(program: &'a Program<'a>, level: SimdLevel) -> Self {
        Self { program, level, rows: Rows::new(program.rows), quantized: vec![0; BLOCK * program.inputs.len()] }
    }

    /// The outputs of each stage that the program keeps. The input must be whole samples, finite,
    /// and if raw then within its type.
    pub fn run(&mut self, input: &Values, encoding: Encoding) -> Vec<Values> {
        let (program, level) = (self.program, self.level.level);
        let samples = input.len() / program.inputs.len();
        let mut outputs: Vec<_> =
            program.outputs.iter().map(|(slots, _)| Values::zeros(encoding, samples * slots.len())).collect();
        for first in (0..samples).step_by(BLOCK) {
            let count = BLOCK.min(samples - first);
            let part = |slots: &[Slot]| first * slots.len()..(first + count) * slots.len();
            match input {
                Values::Reals(reals) => dispatch!(level, simd => self.load_reals(simd, &reals[part(&program.inputs)])),
                Values::Raw(raw) => self.rows.scatter(&raw[part(&program.inputs)], &program.inputs),
            }
            dispatch!(level, simd => self.execute(simd, count));
            for ((slots, format), output) in program.outputs.iter().zip(&mut outputs) {
                match output {
                    Values::Reals(reals) => {
                        dispatch!(level, _simd => self.rows.gather_reals(slots, format.step(), &mut reals[part(slots)]));
                    }
                    Values::Raw(raw) => self.rows.gather_raw(slots, &mut raw[part(slots)]),
                }
            }
        }
        outputs
    }

    #[inline(always)]
    fn load_reals<S: Simd>(&mut self, simd: S, reals: &[f64]) {
        let (program, quantized) = (self.program, &mut self.quantized[..reals.len()]);
        if program.quantizer.convert(simd, reals, quantized) {
            self.rows.scatter(quantized, &program.inputs);
        } else {
            self.load_reals_singly(reals);
        }
    }

    #[inline(never)]
    fn load_reals_singly(&mut self, reals: &[f64]) {
        let format = self.program.plan.input.format;
        let raw: Vec<_> = reals.iter().map(|&real| format.quantize_f64(real).unwrap_or_default()).collect();
        self.rows.scatter(&raw, &self.program.inputs);
    }

    #[inline(always)]
    fn execute<S: Simd>(&mut self, simd: S, samples: usize) {
        for instruction in &self.program.instructions {
            match instruction {
                Instruction::I32(row, step) => step.run(simd, &mut self.rows.narrow, *row),
                Instruction::I64(row, step) => step.run(simd, &mut self.rows.wide, *row),
                Instruction::Copy { from, to } => self.rows.copy(*from, *to),
                Instruction::Fill { raw, to } => self.rows.fill(*to, *raw),
                Instruction::Scalar { stage, part, inputs, outputs } => {
                    self.scalar(*stage, *part, inputs, outputs, samples)
                }
            }
        }
    }

    #[inline(never)]
    fn scalar(&mut self, stage: usize, part: Part, inputs: &[Slot], outputs: &[Slot], samples: usize) {
        let kernel = &self.program.plan.stages[stage].kernel;
        let mut raw = vec![0; samples * inputs.len()];
        self.rows.gather_raw(inputs, &mut raw);
        let apply = |sample: &[i128]| match (part, &kernel.sums) {
            (Part::Datapath(index), _) => kernel.datapaths[index].apply(0, sample),
            (Part::Sums, Some(sums)) => sums.totals(sample),
            (Part::Sums, None) => sample.to_vec(),
        };
        self.rows.scatter(&raw.chunks(inputs.len()).flat_map(apply).collect::<Vec<_>>(), outputs);
    }
}
