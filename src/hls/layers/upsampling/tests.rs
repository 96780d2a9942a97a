//! The bits are held to hls4ml's in tests/suite/golden_models.rs.

use super::Stretch;

#[test]
fn a_whole_factor_repeats_each_pixel_unless_it_is_refused() {
    let mut refused = 0;
    for from in 1..60 {
        for factor in 1..60 {
            let axis = Stretch { from, to: from * factor };
            let repeats = (0..axis.to).all(|pixel| axis.source(pixel) == pixel / factor);
            assert_eq!(axis.stays_within_input(), repeats, "{axis:?}");
            refused += usize::from(!repeats);
        }
    }
    assert!(refused > 0);
}
