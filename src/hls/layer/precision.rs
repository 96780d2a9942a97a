//! A type as hls4ml holds it while it converts a model, and a weight as it writes it.

use crate::error::{Error, Result};
use crate::num::{Fixed, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precision {
    /// To be inferred.
    Auto,
    Number(Format),
    /// One bit for -1 and +1.
    Xnor,
    /// A sign, and an exponent of the given type.
    Exponent(Format),
}

impl Precision {
    /// Reads `auto`, `fixed<16,6,RND,SAT>`, `ap_ufixed<8,0>`, `ac_int<4,false>` and their like.
    pub fn parse(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        let parts = text.trim().strip_suffix('>').and_then(|open| open.split_once('<'));
        let unknown = || {
            Error::new(format_args!(
                "the precision `{text}` is not supported; precisions are auto, or as fixed<16,6> and uint<4>"
            ))
        };
        let (name, list) = parts.ok_or_else(unknown)?;
        let name = name.trim();
        let mut words = list.split(',').map(|word| word.trim().to_uppercase()).collect::<Vec<_>>();
        let sizes = if name.ends_with("fixed") { 2 } else { 1 };
        let template = match name.strip_prefix("ac_") {
            Some(kind) if words.len() > sizes && matches!(words.remove(sizes).as_str(), "FALSE" | "0") => {
                format!("ap_u{kind}")
            }
            kind => format!("ap_{}", kind.unwrap_or(name.trim_start_matches("ap_"))),
        };
        // hls4ml drops the modes of an integer type.
        words.truncate(if sizes == 1 { 1 } else { usize::MAX });
        for mode in words.iter_mut().skip(sizes).take(2) {
            *mode = format!("AP_{}", mode.trim_start_matches("AP_").trim_start_matches("AC_"));
        }
        Ok(Self::Number(Format::from_template(&template, &words.iter().map(String::as_str).collect::<Vec<_>>())?))
    }

    pub fn number(self) -> Option<Format> {
        if let Self::Number(format) = self { Some(format) } else { None }
    }

    /// Its type in C++.
    pub fn format(self) -> Result<Format> {
        match self {
            Self::Number(format) | Self::Exponent(format) => Ok(format),
            Self::Xnor => Ok(Format::uint(1)?),
            Self::Auto => Err(Error::new("a type of it is still `auto`")),
        }
    }
}

/// A type as a configuration spells it. It cannot be `auto`.
pub(crate) fn parse_type(text: &str) -> Result<Format> {
    Precision::parse(text)?.number().ok_or_else(|| Error::new("only a model can have its types inferred"))
}

/// The raw value of a weight. hls4ml prints it with as many decimals as its type has fraction bits,
/// and the C++ converts what it reads.
pub(crate) fn written(value: f64, format: Format) -> Result<i128> {
    written_for(value, format, format)
}

/// The same for a weight that hls4ml prints for its `format`, but declares as another.
pub(crate) fn written_for(value: f64, format: Format, declared: Format) -> Result<i128> {
    let not_finite = || Error::new("a weight of it is not finite once hls4ml has merged or scaled it");
    let read = match (value / format.step()).fract() {
        0.0 => value,
        _ => format!("{value:.*}", format.fraction().max(0) as usize).parse().map_err(|_| not_finite())?,
    };
    Fixed::from_f64(read).map(|exact| declared.quantize(&exact)).ok_or_else(not_finite)
}
