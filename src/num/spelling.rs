//! Types as C++ spells them.

use std::fmt;
use std::str::FromStr;

use super::{Format, FormatError, Overflow, Rounding};

const ROUNDINGS: [(&str, Rounding); 7] = [
    ("AP_RND", Rounding::Rnd),
    ("AP_RND_ZERO", Rounding::RndZero),
    ("AP_RND_MIN_INF", Rounding::RndMinInf),
    ("AP_RND_INF", Rounding::RndInf),
    ("AP_RND_CONV", Rounding::RndConv),
    ("AP_TRN", Rounding::Trn),
    ("AP_TRN_ZERO", Rounding::TrnZero),
];

const OVERFLOWS: [(&str, Overflow); 5] = [
    ("AP_SAT", Overflow::Sat),
    ("AP_SAT_ZERO", Overflow::SatZero),
    ("AP_SAT_SYM", Overflow::SatSym),
    ("AP_WRAP", Overflow::Wrap),
    ("AP_WRAP_SM", Overflow::WrapSm),
];

fn mode<M: Copy>(modes: &[(&str, M)], kind: &str, word: &str) -> Result<M, FormatError> {
    modes.iter().find(|(name, _)| *name == word).map(|&(_, mode)| mode).ok_or_else(|| {
        let names: Vec<_> = modes.iter().map(|&(name, _)| name).collect();
        FormatError(format!("`{word}` is no {kind} mode; the modes are {}", names.join(", ")))
    })
}

fn name<M: PartialEq>(modes: &[(&'static str, M)], wanted: M) -> &'static str {
    modes.iter().find(|(_, mode)| *mode == wanted).map_or("", |&(name, _)| name)
}

fn bits<N: FromStr>(word: &str) -> Result<N, FormatError> {
    word.parse().map_err(|_| FormatError(format!("`{word}` is not a number of bits")))
}

impl Format {
    /// Builds `template<arguments...>`.
    pub(crate) fn from_template(template: &str, arguments: &[&str]) -> Result<Self, FormatError> {
        match (template, arguments) {
            ("ap_int", [width]) => Self::int(bits(width)?),
            ("ap_uint", [width]) => Self::uint(bits(width)?),
            ("ap_fixed" | "ap_ufixed", [width, integer, modes @ ..]) if modes.len() <= 3 => {
                let given = |index: usize, default| modes.get(index).copied().unwrap_or(default);
                Self::new(template == "ap_fixed", bits(width)?, bits(integer)?)?.with_modes(
                    mode(&ROUNDINGS, "rounding", given(0, "AP_TRN"))?,
                    mode(&OVERFLOWS, "overflow", given(1, "AP_WRAP"))?,
                    bits(given(2, "0"))?,
                )
            }
            ("ap_int" | "ap_uint", _) => Err(FormatError(format!("`{template}` takes one argument"))),
            ("ap_fixed" | "ap_ufixed", _) => Err(FormatError(format!("`{template}` takes two to five arguments"))),
            _ => Err(FormatError(format!(
                "the type `{template}` is not supported; the types are ap_fixed, ap_ufixed, ap_int and ap_uint"
            ))),
        }
    }
}

impl FromStr for Format {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, FormatError> {
        let (template, arguments) = text
            .trim()
            .strip_suffix('>')
            .and_then(|text| text.split_once('<'))
            .ok_or_else(|| FormatError(format!("`{text}` is not a type such as ap_fixed<16,6>")))?;
        let arguments: Vec<_> = arguments.split(',').map(str::trim).collect();
        Self::from_template(template.trim(), &arguments)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_signed() { "" } else { "u" };
        if self.is_ap_int() {
            return write!(f, "ap_{sign}int<{}>", self.width());
        }
        write!(f, "ap_{sign}fixed<{},{}", self.width(), self.integer())?;
        if self.rounding() != Rounding::Trn || !self.is_modular() {
            write!(f, ",{},{}", name(&ROUNDINGS, self.rounding()), name(&OVERFLOWS, self.overflow()))?;
        }
        if self.saturation_bits() > 0 {
            write!(f, ",{}", self.saturation_bits())?;
        }
        write!(f, ">")
    }
}
