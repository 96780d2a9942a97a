//! The quantisers of QKeras 0.9 at inference, in float32 as TensorFlow computes them.

use super::Array;

/// Keras' `epsilon()`.
const EPSILON: f32 = 1e-7;

/// What a quantiser's levels are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Alpha {
    Unset,
    Constant(f64),
    /// Fitted to each column.
    Auto {
        power_of_two: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quantizer {
    Bits {
        bits: i32,
        integer: i32,
        symmetric: bool,
        signed: bool,
        alpha: Alpha,
    },
    Binary {
        from_zero: bool,
        alpha: Alpha,
    },
    Ternary {
        threshold: f64,
        rounds: usize,
        alpha: Alpha,
    },
    /// `quantized_po2` if `signed`, else `quantized_relu_po2`.
    PowerOfTwo {
        bits: i32,
        signed: bool,
        most: Option<f32>,
        quadratic: bool,
        floors: bool,
    },
    Relu {
        bits: i32,
        integer: i32,
        slope: f64,
        most: Option<f32>,
    },
    Tanh {
        bits: i32,
        symmetric: bool,
        is_real: bool,
    },
    Sigmoid {
        bits: i32,
        symmetric: bool,
        is_real: bool,
    },
    /// The function `binary_tanh`, which takes zero to -1.
    Sign,
}

fn power(exponent: i32) -> f32 {
    2f32.powi(exponent)
}

fn sign(x: f32) -> f32 {
    if x == 0.0 { 0.0 } else { x.signum() }
}

fn hard_sigmoid(x: f32) -> f32 {
    (0.5 * x + 0.5).clamp(0.0, 1.0)
}

fn nearest_power_of_two(x: f32) -> f32 {
    ((x + EPSILON).ln() / std::f32::consts::LN_2).round_ties_even().exp2()
}

/// The values of an array, and the columns that each get a scale of their own.
struct Columns<'a> {
    x: &'a [f32],
    count: Option<usize>,
}

impl Columns<'_> {
    fn each(&self, count: usize, function: impl Fn(&mut dyn Iterator<Item = usize>) -> f32) -> Vec<f32> {
        (0..count).map(|column| function(&mut (column..self.x.len()).step_by(count))).collect()
    }

    fn largest(&self) -> Vec<f32> {
        self.each(self.count.unwrap_or(1), |rows| rows.map(|row| self.x[row].abs()).fold(0.0, f32::max))
    }

    /// The least-squares scale of `levels`. In one dimension each value gets its own.
    fn fit(&self, levels: &[f32], power_of_two: bool) -> Vec<f32> {
        let count = self.count.unwrap_or(self.x.len());
        let mean = |factors: &[f32]| {
            self.each(count, |rows| {
                rows.map(|row| factors[row] * levels[row]).sum::<f32>() / (self.x.len() / count) as f32
            })
        };
        let scales = mean(self.x).into_iter().zip(mean(levels)).map(|(along, squares)| along / (squares + EPSILON));
        scales.map(|scale| if power_of_two { nearest_power_of_two(scale) } else { scale }).collect()
    }

    fn levels(&self, scales: &[f32], level: impl Fn(f32, f32) -> f32) -> Vec<f32> {
        self.x.iter().zip(scales.iter().cycle()).map(|(&x, &scale)| level(x, scale)).collect()
    }
}

impl Quantizer {
    pub fn alpha(self) -> Alpha {
        match self {
            Self::Bits { alpha, .. } | Self::Binary { alpha, .. } | Self::Ternary { alpha, .. } => alpha,
            _ => Alpha::Unset,
        }
    }

    /// The same with a scale of 1.
    pub fn unscaled(mut self) -> Self {
        if let Self::Bits { alpha, .. } | Self::Binary { alpha, .. } | Self::Ternary { alpha, .. } = &mut self {
            *alpha = Alpha::Constant(1.0);
        }
        self
    }

    /// The quantised values, and the scale of each column in them.
    pub fn apply(self, array: &Array, columns: Option<usize>) -> (Array, Array) {
        let x: Vec<_> = array.values.iter().map(|&value| value as f32).collect();
        let (exact, scales): (Vec<_>, _) = match self.alpha() {
            Alpha::Auto { power_of_two } => {
                let (levels, scales) = self.fitted(&x, columns, power_of_two);
                (
                    levels.iter().zip(scales.iter().cycle()).map(|(level, scale)| scale * level).collect(),
                    Array::singles(scales),
                )
            }
            Alpha::Constant(alpha) => (x.iter().map(|&x| self.of(x)).collect(), Array::full(alpha, 1)),
            Alpha::Unset => (x.iter().map(|&x| self.of(x)).collect(), Array::full(1.0, 1)),
        };
        // The way that QKeras passes gradients through can leave a value one bit off.
        (Array::singles(x.iter().zip(exact).map(|(&x, exact)| x + (exact - x))), scales)
    }

    /// The levels and the scales under `Alpha::Auto`.
    fn fitted(self, x: &[f32], count: Option<usize>, power_of_two: bool) -> (Vec<f32>, Vec<f32>) {
        let start = |columns: &Columns, steps: f32| -> Vec<f32> {
            let scales = columns.largest().into_iter().map(|largest| largest * 2.0 / steps);
            scales.map(|scale| if power_of_two { nearest_power_of_two(scale) } else { scale }).collect()
        };
        let columns = Columns { x, count };
        let mut levels = Vec::new();
        match self {
            Self::Bits { bits, integer, signed, .. } => {
                let unit = power(integer);
                let steps = power(bits - i32::from(signed));
                let top = power(bits - 1) - 1.0;
                let x: Vec<_> = x.iter().map(|x| x / unit).collect();
                let columns = Columns { x: &x, count };
                let mut scales = start(&columns, 2.0 * top);
                for _ in 0..if power_of_two { 5 } else { 1 } {
                    levels = columns.levels(&scales, |x, scale| sign(x) * (x.abs() / scale + 0.5).floor().min(top));
                    scales = if power_of_two { columns.fit(&levels, true) } else { scales };
                }
                (
                    levels.iter().map(|level| unit * level / steps).collect(),
                    scales.iter().map(|scale| scale * steps).collect(),
                )
            }
            Self::Ternary { rounds, .. } => {
                let mut scales = start(&columns, 3.0);
                for _ in 0..rounds.max(1) {
                    let is_kept = |x: f32, scale: f32| (scale * (x / scale).round_ties_even()).abs() >= scale / 2.0;
                    levels = columns.levels(&scales, |x, scale| if is_kept(x, scale) { sign(x) } else { 0.0 });
                    scales = columns.fit(&levels, power_of_two);
                }
                (levels, scales)
            }
            _ => {
                levels = x.iter().map(|&x| self.unscaled().of(x)).collect();
                let scales = columns.fit(&levels, power_of_two);
                (levels, scales)
            }
        }
    }

    /// One value, unless the scale is fitted.
    pub fn of(self, x: f32) -> f32 {
        let scale = if let Alpha::Constant(alpha) = self.alpha() { alpha as f32 } else { 1.0 };
        let on_grid =
            |x: f32, steps: f32, least: f32, most: f32| ((x * steps).round_ties_even() / steps).max(least).min(most);
        let one = |flag: bool| f32::from(u8::from(flag));
        let step = |from_zero: bool| if x >= 0.0 { 1.0 } else { one(from_zero) - 1.0 };
        scale
            * match self {
                Self::Bits { bits: 1, signed: true, .. } => step(false),
                Self::Bits { bits, integer, symmetric, signed, .. } => {
                    let unit = power(integer);
                    let steps = power(bits - i32::from(signed));
                    unit * on_grid(x / unit, steps, one(signed) * (one(symmetric) / steps - 1.0), 1.0 - 1.0 / steps)
                }
                Self::Binary { from_zero, .. } => step(from_zero),
                Self::Ternary { threshold, .. } => one(x.abs() >= threshold as f32) * sign(x),
                Self::PowerOfTwo { bits, signed, most, quadratic, floors } => {
                    let reach = power(bits - i32::from(signed) - i32::from(most.is_none_or(|most| most > 1.0)));
                    let size = if signed { x.abs() } else { x.max(0.0) };
                    let highest = reach - 1.0;
                    let held = size.min(most.unwrap_or(f32::MAX));
                    let log = if quadratic { held.sqrt() } else { held }.ln() / std::f32::consts::LN_2;
                    let whole = if floors { log.floor() } else { log.round_ties_even() }.max(-reach);
                    let exponent =
                        if quadratic { 2.0 * whole.min(2.0 * (highest / 2.0).floor()) } else { whole.min(highest) };
                    let size = if size < EPSILON { -reach } else { exponent }.exp2();
                    if signed { step(false) * size } else { size }
                }
                Self::Relu { bits, integer, slope, most } => {
                    let unit = power(integer);
                    let steps = power(bits - i32::from(slope != 0.0));
                    let slope = slope as f32;
                    let below = if slope > 0.0 { on_grid(x / unit * slope, steps, -slope, 0.0) } else { 0.0 };
                    (unit * (on_grid(x / unit, steps, 0.0, 1.0 - 1.0 / steps) + below)).min(most.unwrap_or(f32::MAX))
                }
                Self::Tanh { bits, symmetric, is_real } => {
                    let y = if is_real { x.tanh() } else { 2.0 * hard_sigmoid(x) - 1.0 };
                    let steps = power(bits - 1);
                    on_grid(y, steps, one(symmetric) / steps - 1.0, 1.0 - 1.0 / steps)
                }
                Self::Sigmoid { bits, symmetric, is_real } => {
                    let y = if is_real { 1.0 / (1.0 + (-x).exp()) } else { hard_sigmoid(x) };
                    let steps = power(bits);
                    on_grid(y, steps, one(symmetric) / steps, 1.0 - 1.0 / steps)
                }
                Self::Sign => 2.0 * hard_sigmoid(x).round_ties_even() - 1.0,
            }
    }
}
