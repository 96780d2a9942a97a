//! f16 and bf16 as f32.

/// The bit that makes a NaN of f32 quiet.
const QUIET: u32 = 1 << 22;

const REBIAS: u32 = (127 - 15) << 23;

/// It has no branch, so that a loop over it becomes vector code.
#[inline(always)]
pub(super) fn from_f16(half: u16) -> f32 {
    const SUBNORMAL_STEP: f32 = 1.0 / (1 << 24) as f32;
    let rest = i32::from(half & 0x7fff);
    let normal = ((rest as u32) << 13) + REBIAS;
    let special = (normal + REBIAS) | if rest > 0x7c00 { QUIET } else { 0 };
    let large = if rest >= 0x7c00 { special } else { normal };
    let magnitude = if rest < 0x400 { (rest as f32 * SUBNORMAL_STEP).to_bits() } else { large };
    f32::from_bits(u32::from(half & 0x8000) << 16 | magnitude)
}

/// The same, but quicker for one value that is most often normal.
#[inline(always)]
pub(super) fn from_usual_f16(half: u16) -> f32 {
    #[cold]
    #[inline(never)]
    fn unusual(half: u16) -> f32 {
        from_f16(half)
    }
    let rest = u32::from(half & 0x7fff);
    if rest.wrapping_sub(0x400) >= 0x7800 {
        return unusual(half);
    }
    f32::from_bits(u32::from(half & 0x8000) << 16 | ((rest << 13) + REBIAS))
}

#[inline(always)]
pub(super) fn from_bf16(half: u16) -> f32 {
    f32::from_bits(u32::from(half) << 16 | if half & 0x7fff > 0x7f80 { QUIET } else { 0 })
}

#[test]
fn every_half_has_the_value_that_the_half_crate_gives() {
    for bits in 0..=u16::MAX {
        assert_eq!(from_f16(bits).to_bits(), half::f16::from_bits(bits).to_f32().to_bits());
        assert_eq!(from_usual_f16(bits).to_bits(), from_f16(bits).to_bits());
        assert_eq!(from_bf16(bits).to_bits(), half::bf16::from_bits(bits).to_f32().to_bits());
    }
}
