//! Constant expressions.

use super::lexer::Span;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Integer(i128),
    Real(f64),
    /// A constant of hls4ml's library, such as `nnet::latency`, without its namespaces.
    Word(String),
}

impl Constant {
    pub fn integer(&self, at: &Span) -> Result<i128> {
        if let Self::Integer(value) = self { Ok(*value) } else { Err(at.error("expected a whole number")) }
    }

    /// A C++ `unsigned` from `least` up.
    pub fn unsigned(&self, least: u32, at: &Span) -> Result<usize> {
        let value = self.integer(at)?;
        let fits = u32::try_from(value).ok().filter(|&value| value >= least);
        fits.map(|value| value as usize)
            .ok_or_else(|| at.error(format_args!("expected a number from {least} to {}, found {value}", u32::MAX)))
    }

    pub fn count(&self, at: &Span) -> Result<usize> {
        self.unsigned(1, at)
    }

    pub fn real(&self, at: &Span) -> Result<f64> {
        match self {
            Self::Integer(value) => Ok(*value as f64),
            Self::Real(value) => Ok(*value),
            Self::Word(_) => Err(at.error("expected a number")),
        }
    }
}

pub fn literal(span: &Span) -> Result<Constant> {
    let text = span.text();
    let digits = text.trim_end_matches(['u', 'U', 'l', 'L']);
    let constant = if let Some(hex) = digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        i128::from_str_radix(hex, 16).ok().map(Constant::Integer)
    } else if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        i128::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }).ok().map(Constant::Integer)
    } else {
        let real = match text.strip_suffix(['f', 'F']) {
            Some(single) => single.parse::<f32>().ok().map(f64::from),
            None => text.parse().ok(),
        };
        real.filter(|real| real.is_finite()).map(Constant::Real)
    };
    constant.ok_or_else(|| span.error(format_args!("`{text}` is not a finite number")))
}

/// An operator, or one of the macros of hls4ml's library.
pub fn apply(operator: &str, operands: &[Constant], at: &Span) -> Result<Constant> {
    use Constant::{Integer, Real};
    let result = match (operator, operands) {
        ("+", [value @ (Integer(_) | Real(_))]) => Some(value.clone()),
        ("-", [Integer(value)]) => value.checked_neg().map(Integer),
        ("-", [Real(value)]) => Some(Real(-value)),
        ("!", [Integer(value)]) => Some(Integer((*value == 0).into())),
        ("?", [Integer(condition), then, otherwise]) => Some(if *condition != 0 { then } else { otherwise }.clone()),
        (_, &[Integer(a), Integer(b)]) => match operator {
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => a.checked_mul(b),
            "/" => a.checked_div(b),
            "%" => a.checked_rem(b),
            "<<" => (0..64).contains(&b).then(|| a.checked_mul(1 << b)).flatten(),
            ">>" => (0..64).contains(&b).then(|| a >> b),
            "DIV_ROUNDUP" => a.checked_add(b).and_then(|sum| sum.checked_sub(1)?.checked_div(b)),
            "MIN" => Some(a.min(b)),
            "MAX" => Some(a.max(b)),
            "==" => Some((a == b).into()),
            "!=" => Some((a != b).into()),
            "<" => Some((a < b).into()),
            "<=" => Some((a <= b).into()),
            ">" => Some((a > b).into()),
            ">=" => Some((a >= b).into()),
            "&&" => Some((a != 0 && b != 0).into()),
            "||" => Some((a != 0 || b != 0).into()),
            _ => return Err(at.error(format_args!("`{operator}` is not supported in a constant"))),
        }
        .map(Integer),
        ("+" | "-" | "*" | "/", [a, b]) => {
            let a = a.real(at)?;
            let b = b.real(at)?;
            let real = match operator {
                "+" => a + b,
                "-" => a - b,
                "*" => a * b,
                _ => a / b,
            };
            real.is_finite().then_some(Real(real))
        }
        _ => return Err(at.error(format_args!("`{operator}` is not supported on these values"))),
    };
    result.ok_or_else(|| at.error("this constant overflows or divides by zero"))
}
