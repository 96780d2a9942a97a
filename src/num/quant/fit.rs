//! The searches by which the K types choose a scale for each group. To give GGML's bits, every sum and product keeps
//! its order.

use super::field::write_f16;
use super::uniform::extreme;
use super::{LONG, Scaling};

/// A group whose values are all smaller becomes zero.
pub(super) const NEGLIGIBLE: f32 = 1e-15;

pub(super) fn nearest(value: f32, least: i32, most: i32) -> i32 {
    (value.round_ties_even() as i32).clamp(least, most)
}

/// The weighted sums of a fit by least squares, in which each value weighs as much as its square.
#[derive(Clone, Copy, Default)]
pub(super) struct Sums {
    /// Of each value and its level.
    pub products: f32,
    /// Of each level.
    pub squares: f32,
}

impl Sums {
    pub fn of(value: f32, level: i32) -> Self {
        let level = level as f32;
        Self { products: value * value * value * level, squares: value * value * level * level }
    }

    pub fn plus(self, other: Self) -> Self {
        Self { products: self.products + other.products, squares: self.squares + other.squares }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { products: self.products - other.products, squares: self.squares - other.squares }
    }

    pub fn scale(self) -> f32 {
        if self.squares > 0.0 { self.products / self.squares } else { 0.0 }
    }
}

/// Levels from `-bias` up to but not including `bias`, and their sums.
pub(super) fn signed_levels(values: &[f32], inverse: f32, bias: i32) -> ([i32; 16], Sums) {
    let levels: [i32; 16] = std::array::from_fn(|at| nearest(inverse * values[at], -bias, bias - 1));
    let sums =
        values.iter().zip(levels).fold(Sums::default(), |sums, (&value, level)| sums.plus(Sums::of(value, level)));
    (levels, sums)
}

/// A block of 16 groups with no offsets.
pub(super) struct Signed {
    pub scales: [f32; 16],
    /// With the bias added.
    pub levels: [u8; LONG],
    bias: i32,
}

impl Signed {
    /// `fit` gets a group and its extreme value, and gives its levels and its scale.
    pub fn new(values: &[f32], bias: i32, fit: impl Fn(&[f32], f32) -> ([i32; 16], f32)) -> Self {
        let mut block = Self { scales: [0.0; 16], levels: [0; LONG], bias };
        for ((values, levels), scale) in values.chunks(16).zip(block.levels.chunks_mut(16)).zip(&mut block.scales) {
            let extreme = extreme(values);
            if extreme.abs() >= NEGLIGIBLE {
                let fitted;
                (fitted, *scale) = fit(values, extreme);
                levels.copy_from_slice(&fitted.map(|level| (level + bias) as u8));
            }
        }
        block
    }

    /// Stores the block's own scale at the byte `at`, and returns each group's factor, from `-reach` on. Then finds the
    /// levels anew, for the scales as they are stored.
    pub fn store_scales(&mut self, values: &[f32], reach: i32, block: &mut [u8], at: usize) -> [i32; 16] {
        let inverse = -reach as f32 / extreme(&self.scales);
        let unit = write_f16(1.0 / inverse, block, at);
        let factors = self.scales.map(|scale| nearest(inverse * scale, -reach, reach - 1));
        for (at, (level, value)) in self.levels.iter_mut().zip(values).enumerate() {
            let scale = unit * factors[at / 16] as f32;
            if scale != 0.0 {
                *level = (nearest(value / scale, -self.bias, self.bias - 1) + self.bias) as u8;
            }
        }
        factors
    }
}

/// How a type with offsets searches. Its levels run from 0 to `most`.
#[derive(Clone, Copy)]
pub(super) struct Search {
    pub group: usize,
    pub most: i32,
    /// The largest factor of a group's scale or offset.
    pub most_factor: i32,
    /// It spreads a group's range over `most` plus this many levels, and then over a tenth more in each step.
    pub first_excess: f32,
    pub steps: i32,
    /// Whether errors count by their squares, or else by their magnitudes.
    pub squares: bool,
}

/// A block with offsets, which are never positive.
pub(super) struct Offset {
    pub scale_factors: [u8; 16],
    pub offset_factors: [u8; 16],
    pub levels: [u8; LONG],
}

impl Search {
    fn fit(self, values: &[f32], levels: &mut [u8]) -> Scaling {
        let sum = |term: &dyn Fn(usize) -> f32| (0..values.len()).fold(0.0, |sum, at| sum + term(at));
        let typical = (sum(&|at| values[at] * values[at]) / self.group as f32).sqrt();
        let weight = |at: usize| if self.squares { typical + values[at].abs() } else { values[at].abs() };
        let largest =
            values.iter().copied().fold(values[0], |largest, value| if value > largest { value } else { largest });
        let least = values.iter().copied().fold(values[0], |least, value| if value < least { value } else { least });
        let mut best = Scaling { scale: 0.0, offset: if least > 0.0 { 0.0 } else { least } };
        if largest == best.offset {
            return best;
        }
        let spread = |inverse: f32, offset: f32| -> Vec<u8> {
            values.iter().map(|value| nearest(inverse * (value - offset), 0, self.most) as u8).collect()
        };
        let error = |scaling: Scaling, levels: &[u8]| {
            let miss = |at: usize| scaling.value(levels[at] as i8) - values[at];
            sum(&|at| weight(at) * if self.squares { miss(at) * miss(at) } else { miss(at).abs() })
        };
        let inverse = self.most as f32 / (largest - best.offset);
        best.scale = 1.0 / inverse;
        levels.copy_from_slice(&spread(inverse, best.offset));
        let mut least_error = error(best, levels);

        let weights = sum(&weight);
        let of_values = sum(&|at| weight(at) * values[at]);
        for step in 0..=self.steps {
            let span = self.first_excess + 0.1 * step as f32 + self.most as f32;
            let tried = spread(span / (largest - best.offset), best.offset);
            let weighted = |at: usize| weight(at) * f32::from(tried[at]);
            let of_levels = sum(&weighted);
            let squares = sum(&|at| weighted(at) * f32::from(tried[at]));
            let products = sum(&|at| weighted(at) * values[at]);
            let determinant = weights * squares - of_levels * of_levels;
            let offset = (squares * of_values - of_levels * products) / determinant;
            let scaling = if offset > 0.0 {
                Scaling { scale: products / squares, offset: 0.0 }
            } else {
                Scaling { scale: (weights * products - of_values * of_levels) / determinant, offset }
            };
            if determinant > 0.0 && error(scaling, &tried) < least_error {
                least_error = error(scaling, &tried);
                best = scaling;
                levels.copy_from_slice(&tried);
            }
        }
        best
    }

    /// Stores the unit of `amounts` at the byte `at`. Returns that, and the factor of each.
    fn store_unit(self, amounts: [f32; 16], block: &mut [u8], at: usize) -> (f32, [u8; 16]) {
        let largest = amounts.into_iter().fold(0.0, |largest, amount| if amount > largest { amount } else { largest });
        let inverse = if largest > 0.0 { self.most_factor as f32 / largest } else { 0.0 };
        let unit = write_f16(largest / self.most_factor as f32, block, at);
        (unit, amounts.map(|amount| nearest(inverse * amount, 0, self.most_factor) as u8))
    }

    /// Stores the units of the scales and of the offsets from the byte `at` on.
    pub fn quantize(self, values: &[f32], block: &mut [u8], at: usize) -> Offset {
        let mut levels = [0; LONG];
        let mut scalings = [Scaling::default(); 16];
        for ((values, levels), scaling) in
            values.chunks(self.group).zip(levels.chunks_mut(self.group)).zip(&mut scalings)
        {
            *scaling = self.fit(values, levels);
        }
        let (scale_unit, scale_factors) = self.store_unit(scalings.map(|scaling| scaling.scale), block, at);
        let (offset_unit, offset_factors) = self.store_unit(scalings.map(|scaling| -scaling.offset), block, at + 2);
        for (at, (level, value)) in levels.iter_mut().zip(values).enumerate() {
            let scale = scale_unit * f32::from(scale_factors[at / self.group]);
            let offset = offset_unit * f32::from(offset_factors[at / self.group]);
            if scale != 0.0 {
                *level = nearest((value + offset) / scale, 0, self.most) as u8;
            }
        }
        Offset { scale_factors, offset_factors, levels }
    }
}
