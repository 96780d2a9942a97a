//! hls4ml's six products, each brought to the form `x * factor + offset`.

use super::builder::Value;
use super::weights::{Product, Weights};
use super::{Dialect, Quirk};
use crate::error::{Error, Result};
use crate::num::{Fixed, Format, Overflow, Rounding, Shape};

#[derive(Clone, Debug)]
pub(crate) struct Multiplier {
    /// A raw factor for each weight.
    pub factors: Vec<i128>,
    /// A raw offset for each weight if the data are binary. Otherwise empty.
    pub offsets: Vec<i128>,
    /// The fraction bits of both.
    pub fraction: i32,
    /// The C++ type of a product.
    pub shape: Shape,
    /// Set where a shift or a negation can lose bits, so that the form above does not hold.
    pub lossy: Option<Steps>,
}

/// The types that a value passes through as it is multiplied by a signed power of two.
#[derive(Clone, Debug)]
pub(crate) struct Steps {
    before_shift: Option<Format>,
    after_shift: Vec<Format>,
    after_sign: Format,
}

/// The type in which `<<` works: it neither rounds nor saturates.
fn bits_of(format: Format) -> Result<Format> {
    Ok(format.with_modes(Rounding::Trn, Overflow::Wrap, 0)?)
}

impl Multiplier {
    /// Up to hls4ml 0.6, a product has the type `returned`.
    pub fn new(data: Format, weights: &Weights, returned: Format, dialect: Dialect) -> Result<Self> {
        let format = weights.values.format;
        let raw = &weights.values.raw;
        let each = |function: &dyn Fn(i128) -> i128| raw.iter().map(|&weight| function(weight)).collect::<Vec<_>>();
        let plain = |factors, fraction, shape| Self { factors, offsets: Vec::new(), fraction, shape, lossy: None };
        let x = Shape::from(data);
        let w = Shape::from(format);
        let is_minus_one = |weight| format.value(weight) == Fixed::from(-1);
        let negates_narrowly = dialect.has(Quirk::NegationInOperandType);
        let signs = |factors| {
            if negates_narrowly {
                Self {
                    lossy: Some(Steps { before_shift: None, after_shift: Vec::new(), after_sign: data }),
                    ..plain(factors, 0, x)
                }
            } else {
                plain(factors, 0, x.negation())
            }
        };
        let negated = |weight: i128| if negates_narrowly { format.quantize(&format.value(-weight)) } else { -weight };
        Ok(match weights.product {
            Product::Mult => plain(raw.clone(), w.fraction, x.product(w)),
            Product::WeightBinary => signs(each(&|weight| if weight == 0 { -1 } else { 1 })),
            Product::WeightTernary => {
                signs(each(&|weight| if is_minus_one(weight) { -1 } else { (weight != 0).into() }))
            }
            Product::DataBinary if data.is_binary() => Self {
                offsets: each(&negated),
                ..plain(each(&|weight| weight - negated(weight)), w.fraction, w.negation())
            },
            Product::BothBinary if data.is_binary() && format.is_binary() => {
                Self { offsets: each(&|weight| 1 - weight), ..plain(each(&|weight| 2 * weight - 1), 0, x) }
            }
            Product::DataBinary | Product::BothBinary => {
                return Err(Error::new(format_args!(
                    "a binary product of {data} and {format} is not supported; binary values have the type ap_uint<1>"
                )));
            }
            Product::WeightExponential => Self::powers_of_two(data, weights, returned, dialect)?,
        })
    }

    fn powers_of_two(data: Format, weights: &Weights, returned: Format, dialect: Dialect) -> Result<Self> {
        let exponents = &weights.values.raw;
        let exponent_bits = weights.values.format.width();
        let half = (exponent_bits + data.width()) as i32;
        let (least, most) = exponents.iter().fold((0, 0), |(least, most), &e| (e.min(least), e.max(most)));
        if most.max(-least) >= i128::from(2 * half) || most - least > i128::from(Format::MAX_WIDTH) {
            return Err(Error::new(format_args!(
                "power-of-two weights with exponents from {least} to {most} are not supported: they shift a value \
                 out of its {} bits",
                2 * half
            )));
        }
        let steps = |before_shift, after_shift, after_sign| Some(Steps { before_shift, after_shift, after_sign });
        let (shape, lossy) = if dialect.has(Quirk::ShiftInResultType) {
            (returned.into(), steps(Some(returned), vec![bits_of(returned)?], returned))
        } else if dialect.has(Quirk::ShiftInDataType) {
            (returned.into(), steps(None, vec![bits_of(data)?, returned], returned))
        } else {
            let reach = (1 << (exponent_bits.min(16) - 1)) - 1;
            let (integer, fraction) = if dialect.has(Quirk::ShiftInWideType) {
                (data.integer() + reach + 1, data.fraction() + reach)
            } else {
                (half, half)
            };
            let lossless = data.fraction() - least as i32 <= fraction && data.integer() + (most as i32) < integer;
            let wide = if lossless { None } else { Some(Format::fixed((integer + fraction) as u32, integer)?) };
            (Shape { signed: true, integer, fraction }, wide.and_then(|wide| steps(Some(wide), vec![wide], wide)))
        };
        let signed_power =
            |(&exponent, &negative): (&i128, &bool)| (if negative { -1 } else { 1 }) << (exponent - least);
        let factors = exponents.iter().zip(&weights.negative).map(signed_power).collect();
        Ok(Self { factors, offsets: Vec::new(), fraction: -least as i32, shape, lossy })
    }

    /// Whether the weight at `index` gives zero for every value.
    pub fn is_zero(&self, index: usize) -> bool {
        self.factors[index] == 0 && self.offsets.get(index).is_none_or(|&offset| offset == 0)
    }

    /// The exact product of `x` and the weight at `index`.
    #[inline]
    pub fn product(&self, x: &Fixed, index: usize) -> Fixed {
        let factor = self.factors[index];
        if let Some(steps) = &self.lossy {
            let convert = |value: Fixed, format: &Format| format.value(format.quantize(&value));
            let shifted =
                &steps.before_shift.iter().fold(x.clone(), convert) * &Fixed::new(factor.abs(), self.fraction);
            let signed = &steps.after_shift.iter().fold(shifted, convert) * &Fixed::new(factor.signum(), 0);
            return convert(signed, &steps.after_sign);
        }
        let product = x * &Fixed::new(factor, self.fraction);
        match self.offsets.get(index) {
            Some(&offset) => &product + &Fixed::new(offset, self.fraction),
            None => product,
        }
    }

    /// [`Self::product`] in a datapath, with one weight for each group.
    pub fn times<'a>(&self, x: Value<'a>) -> Value<'a> {
        let constant = |each: Vec<i128>, fraction| x.builder().raw(each, Shape { fraction, ..Shape::INT });
        if let Some(steps) = &self.lossy {
            let sizes = constant(self.factors.iter().map(|factor| factor.abs()).collect(), self.fraction);
            let signs = constant(self.factors.iter().map(|factor| factor.signum()).collect(), 0);
            let convert = |value: Value<'a>, &format: &Format| value.to(format);
            let shifted = steps.before_shift.iter().fold(x, convert) * sizes;
            let size = steps.after_shift.iter().fold(shifted, convert);
            let zero = constant(vec![0], 0);
            let signed = signs.if_above(zero, size, zero.if_above(signs, zero - size, zero));
            return signed.typed(size.shape.product(signs.shape)).to(steps.after_sign);
        }
        let product = x * constant(self.factors.clone(), self.fraction);
        let offsets = (!self.offsets.is_empty()).then(|| constant(self.offsets.clone(), self.fraction));
        offsets.map_or(product, |offsets| product + offsets).typed(self.shape)
    }
}

impl Weights {
    /// The factor and the offset of each weight as real numbers, before any conversion. Only binary data have offsets.
    pub fn as_written(&self, data: Format, returned: Format, dialect: Dialect) -> Result<(Vec<f64>, Vec<f64>)> {
        let multiplier = Multiplier::new(data, self, returned, dialect)?;
        let reals = |raw: &[i128]| raw.iter().map(|&raw| raw as f64 * 2f64.powi(-multiplier.fraction)).collect();
        let factors = if self.product == Product::Mult { self.values.reals() } else { reals(&multiplier.factors) };
        Ok((factors, reals(&multiplier.offsets)))
    }
}
