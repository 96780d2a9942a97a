//! The choice of instruction set.

use fearless_simd::Level;

use crate::error::{Error, Result, suggestion};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SimdLevel {
    pub name: &'static str,
    pub level: Level,
}

/// Compiles `$work` for each [`SimdLevel`], and runs that of `$level`. `fearless_simd`'s own macro
/// compiles for five levels on x86, and each costs the build half a minute.
macro_rules! dispatch {
    ($level:expr, $simd:pat => $work:expr) => {
        match $level.level {
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx512(token) => $crate::num::simd::dispatch!(@with token, $simd => $work),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::Avx2(token) => $crate::num::simd::dispatch!(@with token, $simd => $work),
            #[cfg(target_arch = "x86_64")]
            other => match other.as_sse2() {
                Some(token) => $crate::num::simd::dispatch!(@with token, $simd => $work),
                None => unreachable!("every x86-64 has SSE2"),
            },
            #[cfg(not(target_arch = "x86_64"))]
            other => fearless_simd::dispatch!(other, $simd => $work),
        }
    };
    (@with $token:ident, $simd:pat => $work:expr) => {{
        let $simd = $token;
        fearless_simd::Simd::vectorize(
            $token,
            #[inline(always)]
            || $work,
        )
    }};
}
pub(crate) use dispatch;

impl SimdLevel {
    /// Widest first. The last is what every processor of the target has.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            #[cfg(target_arch = "x86_64")]
            ("avx512", best.as_avx512().map(Level::Avx512)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", best.as_avx2().map(Level::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("portable", best.as_sse2().map(Level::Sse2)),
            #[cfg(target_arch = "aarch64")]
            ("neon", best.as_neon().map(Level::Neon)),
            #[cfg(not(target_arch = "x86_64"))]
            ("portable", Some(Level::baseline())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    pub fn widest() -> Self {
        Self::available()[0]
    }

    /// The one that `BITBEAT_SIMD` names, or else the widest.
    pub fn chosen() -> Result<Self> {
        let available = Self::available();
        let wanted = std::env::var("BITBEAT_SIMD").unwrap_or_default().replace("sse4.2", "portable");
        available.iter().find(|level| wanted.is_empty() || wanted == level.name).copied().ok_or_else(|| {
            let advice = suggestion(&wanted, available.iter().map(|level| level.name));
            Error::new(format_args!("BITBEAT_SIMD is `{wanted}`, which this processor does not have{advice}"))
        })
    }
}
