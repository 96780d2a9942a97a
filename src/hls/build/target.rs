//! The part that a design is built for, and the share of the clock period that its logic may take.

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::finding::{Code, Finding};

/// Parts by their speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Artix-7, Spartan-7, and the Zynq-7000 parts up to the 7020.
    Slow7,
    /// Kintex-7, Virtex-7, and the other Zynq-7000 parts.
    Fast7,
    UltraScale,
    ZynqUltraScalePlus,
    /// Also all that are later, or unknown.
    UltraScalePlus,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Uncertainty {
    Share(f64),
    Nanoseconds(f64),
}

impl Uncertainty {
    pub fn parse(value: &str) -> Result<Self> {
        let text = value.trim().to_lowercase();
        let number = |text: &str, most: f64| text.trim().parse().ok().filter(|number| (0.0..most).contains(number));
        let parsed = match text.strip_suffix('%') {
            Some(percent) => number(percent, 100.0).map(|percent| Self::Share(percent / 100.0)),
            None => number(text.trim_end_matches("ns"), 1e9).map(Self::Nanoseconds),
        };
        parsed.ok_or_else(|| {
            Error::new(format_args!("a clock uncertainty is a share such as 27%, or nanoseconds, not `{value}`"))
        })
    }
}

/// What multipliers are made of. A project's Tcl can say so with `config_op mul -impl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Binding {
    /// The tool chooses by their widths.
    #[default]
    ByWidth,
    Dsp,
    Fabric,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub part: String,
    pub uncertainty: Uncertainty,
    pub multipliers: Binding,
}

impl Target {
    pub fn new(part: impl Into<String>, uncertainty: Uncertainty) -> Self {
        Self { part: part.into(), uncertainty, multipliers: Binding::default() }
    }

    /// Warnings for what the timing model cannot take as it was meant.
    pub fn check(&self, clock_ns: f64, design: &str) -> Vec<Finding> {
        let part = self.part.to_lowercase();
        let uncertainty_ns = self.uncertainty_ns(clock_ns);
        let is_amds = ["xc", "xa", "xq"].iter().any(|start| part.starts_with(start));
        let unknown =
            format!("`{}` is not the name of an AMD part; the timing model takes it for UltraScale+", self.part);
        let no_time = format!(
            "an uncertainty of {uncertainty_ns} ns leaves nothing of a period of {clock_ns} ns, so the cycles mean nothing; \
             a share needs its %"
        );
        let doubts = [(!is_amds).then_some(unknown), (uncertainty_ns >= clock_ns).then_some(no_time)];
        doubts.into_iter().flatten().map(|message| Finding::warning(Code::Clock, design, message)).collect()
    }

    pub fn family(&self) -> Family {
        let part = self.part.to_lowercase();
        // The first two letters tell commercial, automotive and defence grades apart.
        let device = part.get(2..).unwrap_or_default();
        let starts_with = |starts: &[&str]| starts.iter().any(|start| device.starts_with(start));
        // The xcku115 has three digits, and the xcku15p, which has the plus, fewer.
        let digits = device.bytes().skip(2).take_while(u8::is_ascii_digit).count();
        if starts_with(&["7a", "7s", "7z00", "7z01", "7z02"]) {
            Family::Slow7
        } else if starts_with(&["7"]) {
            Family::Fast7
        } else if starts_with(&["ku", "vu"]) && digits == 3 {
            Family::UltraScale
        } else if starts_with(&["zu", "k2"]) {
            Family::ZynqUltraScalePlus
        } else {
            Family::UltraScalePlus
        }
    }

    /// From 1, the slowest, to 3.
    pub fn speed_grade(&self) -> Option<u32> {
        let mut first_digits = self.part.split('-').skip(1).filter_map(|piece| piece.chars().next()?.to_digit(10));
        first_digits.find(|grade| (1..=3).contains(grade))
    }

    pub fn uncertainty_ns(&self, clock_ns: f64) -> f64 {
        match self.uncertainty {
            Uncertainty::Share(share) => (share * clock_ns * 1e6).round() / 1e6,
            Uncertainty::Nanoseconds(nanoseconds) => nanoseconds,
        }
    }

    /// Without any character that Tcl would act on.
    pub fn part_for_tcl(&self) -> String {
        self.part.chars().filter(|&character| character.is_ascii_alphanumeric() || "-_".contains(character)).collect()
    }
}
