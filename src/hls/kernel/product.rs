//! hls4ml's six products, each brought to the form `x * factor + offset`.

use super::builder::Value;
use crate::error::{Error, Result};
use crate::hls::network::{Product, Weights};
use crate::num::{Fixed, Format, Shape};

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
    /// The type in which power-of-two weights shift the data, where that can lose bits.
    pub shifter: Option<Format>,
}

impl Multiplier {
    pub fn new(data: Format, weights: &Weights) -> Result<Self> {
        let (format, raw) = (weights.values.format, &weights.values.raw);
        let each = |function: &dyn Fn(i128) -> i128| raw.iter().map(|&weight| function(weight)).collect::<Vec<_>>();
        let plain = |factors, fraction, shape| Self { factors, offsets: Vec::new(), fraction, shape, shifter: None };
        let (x, w) = (Shape::from(data), Shape::from(format));
        let is_minus_one = |weight| format.value(weight) == Fixed::from(-1);
        Ok(match weights.product {
            Product::Mult => plain(raw.clone(), w.fraction, x.product(w)),
            Product::WeightBinary => plain(each(&|weight| if weight == 0 { -1 } else { 1 }), 0, x.negation()),
            Product::WeightTernary => {
                plain(each(&|weight| if is_minus_one(weight) { -1 } else { (weight != 0).into() }), 0, x.negation())
            }
            Product::DataBinary if data.is_binary() => {
                Self { offsets: each(&|weight| -weight), ..plain(each(&|weight| 2 * weight), w.fraction, w.negation()) }
            }
            Product::BothBinary if data.is_binary() && format.is_binary() => {
                Self { offsets: each(&|weight| 1 - weight), ..plain(each(&|weight| 2 * weight - 1), 0, x) }
            }
            Product::DataBinary | Product::BothBinary => {
                return Err(Error::new(format_args!(
                    "a binary product of {data} and {format} is not supported; binary values have the type ap_uint<1>"
                )));
            }
            Product::WeightExponential => Self::powers_of_two(x, weights)?,
        })
    }

    fn powers_of_two(data: Shape, weights: &Weights) -> Result<Self> {
        let half = weights.values.format.width() as i32 + data.width();
        let exponents = &weights.values.raw;
        let (least, most) = exponents.iter().fold((0, 0), |(least, most), &e| (e.min(least), e.max(most)));
        if most.max(-least) >= i128::from(2 * half) || most - least > i128::from(Format::MAX_WIDTH) {
            return Err(Error::new(format_args!(
                "power-of-two weights with exponents from {least} to {most} are not supported: they shift a value \
                 out of its {} bits",
                2 * half
            )));
        }
        let lossless = data.fraction - least as i32 <= half && data.integer + (most as i32) < half;
        let signed_power =
            |(&exponent, &negative): (&i128, &bool)| (if negative { -1 } else { 1 }) << (exponent - least);
        Ok(Self {
            factors: exponents.iter().zip(&weights.negative).map(signed_power).collect(),
            offsets: Vec::new(),
            fraction: -least as i32,
            shape: Shape { signed: true, integer: half, fraction: half },
            shifter: if lossless { None } else { Some(Format::fixed(2 * half as u32, half)?) },
        })
    }

    /// The exact product of `x` and the weight at `index`.
    #[inline]
    pub fn product(&self, x: &Fixed, index: usize) -> Fixed {
        let factor = self.factors[index];
        if let Some(shifter) = self.shifter {
            let narrow = |value: &Fixed| shifter.value(shifter.quantize(value));
            let shifted = narrow(&(&narrow(x) * &Fixed::new(factor.abs(), self.fraction)));
            return narrow(&(&shifted * &Fixed::new(factor.signum(), 0)));
        }
        let product = x * &Fixed::new(factor, self.fraction);
        match self.offsets.get(index) {
            Some(&offset) => &product + &Fixed::new(offset, self.fraction),
            None => product,
        }
    }

    /// [`Self::product`] in a datapath, with one weight for each group.
    pub(super) fn times<'a>(&self, x: Value<'a>) -> Value<'a> {
        let constant = |each: Vec<i128>, fraction| x.builder().raw(each, Shape { fraction, ..Shape::INT });
        if let Some(shifter) = self.shifter {
            let sizes = constant(self.factors.iter().map(|factor| factor.abs()).collect(), self.fraction);
            let signs = constant(self.factors.iter().map(|factor| factor.signum()).collect(), 0);
            return ((x.to(shifter) * sizes).to(shifter) * signs).to(shifter);
        }
        let product = x * constant(self.factors.clone(), self.fraction);
        let offsets = (!self.offsets.is_empty()).then(|| constant(self.offsets.clone(), self.fraction));
        offsets.map_or(product, |offsets| product + offsets).typed(self.shape)
    }
}
