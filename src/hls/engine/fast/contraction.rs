//! Compiling the sums of a layer, each in the quickest form that is safe for it.

use super::analysis::Analysis;
use super::bundle::{Bundle, MOST};
use super::compiler::{Compiler, Value};
use super::instruction::Instruction;
use super::interval::Interval;
use super::lane::Width;
use super::narrowing::Narrowing;
use super::pair_sum::PairSums;
use super::row_op::RowOp;
use super::short_sum::ShortSums;
use super::sum::Sum;
use crate::hls::kernel::Contraction;

/// The inputs that some neighbouring outputs read.
struct Patch<'a> {
    compiler: &'a mut Compiler,
    inputs: &'a mut [Value],
    /// Those that a [`PairSums`] has needed.
    pairs: Vec<Option<Value>>,
}

impl Patch<'_> {
    fn sums(&mut self, analyses: &[Analysis]) -> Option<Vec<Value>> {
        if analyses.len() > 1
            && Bundle::pays(analyses)
            && let Some(totals) = self.bundled(analyses)
        {
            return Some(totals);
        }
        let alone = |analysis| {
            self.bundled(std::slice::from_ref(analysis)).map_or_else(|| self.wide(analysis), |mut one| one.pop())
        };
        analyses.iter().map(alone).collect()
    }

    /// In one of the two forms that need operands of 16 bits.
    fn bundled(&mut self, analyses: &[Analysis]) -> Option<Vec<Value>> {
        let Self { compiler, inputs, .. } = self;
        let Some(mut sums) = ShortSums::new(analyses, |input| compiler.row::<i16>(&mut inputs[input])) else {
            return self.in_pairs(analyses);
        };
        Some(compiler.computed_together(Width::I16, analyses.iter().map(Analysis::result), |targets| {
            sums.bundle.targets = targets;
            Instruction::ShortSums(vec![sums])
        }))
    }

    fn wide(&mut self, analysis: &Analysis) -> Option<Value> {
        let Self { compiler, inputs, .. } = self;
        let bounds = analysis.result();
        if let Some(sum) = Sum::new(analysis, |input| compiler.row::<i32>(&mut inputs[input])) {
            return Some(compiler.computed(Width::I32, bounds, |row| Instruction::Sum32(row, Box::new(sum))));
        }
        if let Some(sum) = Sum::new(analysis, |input| compiler.row::<i64>(&mut inputs[input])) {
            return Some(compiler.computed(Width::I64, bounds, |row| Instruction::Sum64(row, Box::new(sum))));
        }
        let sum = Sum::new(analysis, |input| compiler.row::<i128>(&mut inputs[input]))?;
        Some(compiler.computed(Width::I128, bounds, |row| Instruction::Sum128(row, Box::new(sum))))
    }

    fn pair_row(&mut self, pair: usize) -> usize {
        let Self { compiler, inputs, pairs } = self;
        let value = pairs[pair].get_or_insert_with(|| {
            match &mut inputs[2 * pair..] {
                [low, high, ..] => compiler.pair([low, high]),
                // The last of an odd number is its own partner, whose factor is zero.
                rest => compiler.pair([&mut rest[0].clone(), &mut rest[0]]),
            }
        });
        compiler.row::<i32>(value)
    }

    fn in_pairs(&mut self, analyses: &[Analysis]) -> Option<Vec<Value>> {
        let (runs, constants) = PairSums::runs(analyses)?;
        let mut totals: Vec<_> = constants[..analyses.len()].iter().copied().map(Value::constant).collect();
        for mut run in runs {
            run.bundle.map_rows(|pair| self.pair_row(pair));
            let bounds = run.bounds.map(|bounds| if bounds.fits(32) { bounds } else { Interval::of_bits(32) });
            let sums = self.compiler.computed_together(Width::I32, bounds.into_iter().take(totals.len()), |targets| {
                run.bundle.targets = targets;
                Instruction::PairSums(Box::new(run))
            });
            for (total, mut sum) in totals.iter_mut().zip(sums) {
                *total = match total.as_constant() {
                    Some(0) => sum,
                    _ => {
                        let operands = [&mut *total, &mut sum].map(|value| self.compiler.operand::<i64>(value, 0));
                        self.compiler.emit(RowOp::Add(operands), total.bounds.plus(sum.bounds))
                    }
                };
            }
        }
        let wrapped = |(mut total, analysis): (Value, &Analysis)| {
            if !analysis.overflows() {
                return Some(total);
            }
            let (wrap, bounds) = Narrowing::new(total.bounds, 0, analysis.sums.accumulator)?;
            Some(self.compiler.cast(&mut total, i32::MIN, wrap, bounds))
        };
        totals.into_iter().zip(analyses).map(wrapped).collect()
    }
}

/// The totals, unless one is too wide for any lane.
pub(super) fn compile(compiler: &mut Compiler, sums: &Contraction, inputs: &[Value]) -> Option<Vec<Value>> {
    let mut totals = Vec::new();
    for inputs in inputs.chunks(sums.n_in) {
        let bounds: Vec<_> = inputs.iter().map(|input| input.bounds).collect();
        let outputs = totals.len()..totals.len() + sums.outputs_of_a_patch;
        let rows: Vec<_> = outputs.map(|output| output % sums.biases.len()).collect();
        let mut patch = Patch { compiler, inputs: &mut inputs.to_vec(), pairs: vec![None; sums.n_in.div_ceil(2)] };
        for bundle in rows.chunks(MOST) {
            let analyses = bundle.iter().map(|&row| Analysis::new(sums, row, &bounds));
            totals.extend(patch.sums(&analyses.collect::<Option<Vec<_>>>()?)?);
        }
    }
    Some(totals)
}
