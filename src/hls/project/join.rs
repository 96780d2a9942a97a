//! A call with two inputs: a merge, a concatenation or a dot product.

use super::layer::{LayerCall, Part, other_than, product};
use crate::choice::Choice;
use crate::error::Result;
use crate::hls::dialect::Quirk;
use crate::hls::network::{Merge, Operation, Product};

const BY_AXIS: [&str; 5] =
    ["concatenate2d_0", "concatenate2d_1", "concatenate3d_0", "concatenate3d_1", "concatenate3d_2"];

impl LayerCall<'_> {
    pub fn join(&self) -> Result<Part> {
        match self.function {
            "dot1d" => self.dot(),
            "concatenate1d" => self.concatenate(1),
            "concatenate2d" => self.concatenate(2),
            "concatenate3d" => self.concatenate(3),
            merge => self.merge(Merge::parse(merge)?),
        }
    }

    fn merge(&self, merge: Merge) -> Result<Part> {
        let config = &self.config;
        config.require("n_elem", self.output.len, &self.output.name)?;
        for (member, input) in ["n_elem1", "n_elem2"].into_iter().zip(&self.inputs) {
            config.require(if config.has(member) { member } else { "n_elem" }, input.len, &input.name)?;
        }
        self.part(Operation::Merge(merge), self.dialect(&[], &[])?)
    }

    fn dot(&self) -> Result<Part> {
        let config = &self.config;
        self.inputs.iter().try_for_each(|input| config.require("n_in", input.len, &input.name))?;
        if self.output.len != 1 || product(config)? != Product::Mult || self.input().format.is_binary() {
            return Err(config.error("only a dot product of plain values with a single result is supported"));
        }
        self.part(Operation::Dot(config.format("accum_t")?), self.dialect(&["mult"], &[])?)
    }

    fn concatenate(&self, rank: usize) -> Result<Part> {
        let config = &self.config;
        let shape =
            |input| (0..rank).map(|axis| config.count(&format!("n_elem{input}_{axis}"))).collect::<Result<Vec<_>>>();
        let (first, second) = (shape(1)?, shape(2)?);
        let from_zero = self.own_quirks()?.has(Quirk::ConcatAxisFromZero);
        let given = config.constant("axis").and_then(|(axis, span)| axis.integer(span))?;
        let axis = match given {
            -1 => rank - 1,
            -2 if rank == 3 && !from_zero => 1,
            _ => usize::try_from(given - i128::from(!from_zero)).ok().filter(|&axis| axis < rank).unwrap_or(0),
        };
        let dialect = self.dialect(&[], &other_than(&format!("{}_{axis}", self.function), &BY_AXIS))?;
        if dialect.has(Quirk::ConcatStrayWrite)
            || (dialect.has(Quirk::ConcatFirstDepth) && first[axis] != second[axis])
            || (dialect.has(Quirk::ConcatOneWord) && self.inputs.iter().any(|input| input.words > 1))
        {
            return Err(self.span.error("this concatenation is not supported: the project's headers garble it"));
        }
        let len = |shape: &[usize]| shape.iter().copied().fold(1, usize::saturating_mul);
        let lens = [self.inputs[0].len, self.inputs[1].len];
        if [len(&first), len(&second)] != lens
            || lens[0] + lens[1] != self.output.len
            || len(&first[..axis]) != len(&second[..axis])
        {
            return Err(config.error("these shapes do not fit each other or the variables of the call"));
        }
        self.part(Operation::Concatenate([len(&first[axis..]), len(&second[axis..])]), dialect)
    }
}
