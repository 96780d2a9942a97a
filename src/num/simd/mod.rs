//! The choice of instruction set.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod floats;
mod isa;
mod long;
mod portable;
mod reals;

use std::sync::LazyLock;

use fearless_simd::Level;
pub(crate) use floats::{dispatch_floats, from_halves, prefetch, transposed};
pub(crate) use isa::{Isa, Register};
pub(crate) use long::{Long, saturating_sticky_product};
pub(crate) use reals::{FLOOR_LIMIT, ROUNDING_MAGIC, are_finite, floors, lie_within};

use crate::error::{Error, Result, suggestion};

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SimdLevel {
    pub name: &'static str,
    pub token: Token,
}

/// Each costs the build half a minute, so x86 has fewer than `fearless_simd` offers.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Token {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(not(target_arch = "x86_64"))]
    Other(Level),
}

/// Compiles `$work` for each [`Isa`], and runs that of `$level`.
macro_rules! dispatch {
    ($level:expr, $isa:pat => $work:expr) => {
        match $level.token {
            #[cfg(target_arch = "x86_64")]
            $crate::num::simd::Token::Avx512(token) => $crate::num::simd::dispatch!(@with token, $isa => $work),
            #[cfg(target_arch = "x86_64")]
            $crate::num::simd::Token::Avx2(token) => $crate::num::simd::dispatch!(@with token, $isa => $work),
            #[cfg(target_arch = "x86_64")]
            $crate::num::simd::Token::Sse2(token) => $crate::num::simd::dispatch!(@with token, $isa => $work),
            #[cfg(not(target_arch = "x86_64"))]
            $crate::num::simd::Token::Other(level) => fearless_simd::dispatch!(level, $isa => $work),
        }
    };
    (@with $token:ident, $isa:pat => $work:expr) => {{
        let $isa = $token;
        $crate::num::simd::Isa::enter(
            $token,
            #[inline(always)]
            || $work,
        )
    }};
}
pub(crate) use dispatch;

/// What every processor of the target has. It is for code that no vectors speed up, which is then compiled only once.
pub(crate) fn baseline() -> impl Isa {
    cfg_select! {
        target_arch = "x86_64" => Level::baseline().as_sse2().expect("x86-64 has SSE2"),
        target_arch = "aarch64" => Level::baseline().as_neon().expect("AArch64 has NEON"),
        _ => fearless_simd::Fallback::new(),
    }
}

impl SimdLevel {
    /// Widest first. The last is what every processor of the target has.
    pub fn available() -> &'static [Self] {
        static AVAILABLE: LazyLock<Vec<SimdLevel>> = LazyLock::new(|| {
            let levels = [
                #[cfg(target_arch = "x86_64")]
                ("avx512", avx512::Avx512::detect().map(Token::Avx512)),
                #[cfg(target_arch = "x86_64")]
                ("avx2", Level::new().as_avx2().map(Token::Avx2)),
                #[cfg(target_arch = "x86_64")]
                ("portable", Level::new().as_sse2().map(Token::Sse2)),
                #[cfg(target_arch = "aarch64")]
                ("neon", Level::new().as_neon().map(Level::Neon).map(Token::Other)),
                #[cfg(not(target_arch = "x86_64"))]
                ("portable", Some(Token::Other(Level::baseline()))),
            ];
            levels.into_iter().filter_map(|(name, token)| Some(SimdLevel { name, token: token? })).collect()
        });
        &AVAILABLE
    }

    /// The level of its code on floats, which has no form for AVX-512.
    pub fn for_floats(self) -> Level {
        match self.token {
            #[cfg(target_arch = "x86_64")]
            Token::Avx512(_) | Token::Avx2(_) => Level::new(),
            #[cfg(target_arch = "x86_64")]
            Token::Sse2(_) => Level::baseline(),
            #[cfg(not(target_arch = "x86_64"))]
            Token::Other(level) => level,
        }
    }

    pub fn widest() -> Self {
        Self::available()[0]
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
