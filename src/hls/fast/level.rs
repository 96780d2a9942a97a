//! The choice of instruction set.

use fearless_simd::Level;

use crate::error::{Error, Result, suggestion};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SimdLevel {
    pub name: &'static str,
    pub(super) level: Level,
}

impl SimdLevel {
    /// Widest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", best.as_avx512().map(Level::Avx512)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", best.as_avx2().map(Level::Avx2)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", best.as_neon().map(Level::Neon)),
            ("portable", Some(Level::fallback())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// The one that `BITBEAT_SIMD` names, or else the widest.
    pub fn chosen() -> Result<Self> {
        let available = Self::available();
        let wanted = std::env::var("BITBEAT_SIMD").unwrap_or_default();
        available.iter().find(|level| wanted.is_empty() || wanted == level.name).copied().ok_or_else(|| {
            let advice = suggestion(&wanted, available.iter().map(|level| level.name));
            Error::new(format_args!("BITBEAT_SIMD is `{wanted}`, which this processor does not have{advice}"))
        })
    }
}
