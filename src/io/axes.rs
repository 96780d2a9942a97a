//! Whether an array's axes are those that a design takes.

fn squeezed(shape: &[usize]) -> Vec<usize> {
    shape.iter().copied().filter(|&len| len != 1).collect()
}

/// Whether the shapes differ only by axes of one element.
pub(super) fn are_alike(one: &[usize], other: &[usize]) -> bool {
    squeezed(one) == squeezed(other)
}

/// Whether `given` has the axes of `wanted` in another order, so that reading it as it lies would scramble it.
pub(crate) fn is_permuted(given: &[usize], wanted: &[usize]) -> bool {
    let mut given = squeezed(given);
    let mut wanted = squeezed(wanted);
    // Images whose channels come first may have their rows joined as well.
    if let ([channels, pixels], [rows, columns, wanted_channels]) = (&given[..], &wanted[..]) {
        let is_only_joined = channels == rows || *channels == rows * columns;
        return channels == wanted_channels && *pixels == rows * columns && !is_only_joined;
    }
    let differ = given != wanted;
    given.sort_unstable();
    wanted.sort_unstable();
    differ && given == wanted
}

#[test]
fn joined_axes_are_in_order_and_moved_ones_are_not() {
    for in_order in [&[8, 8, 3][..], &[192], &[64, 3], &[8, 24], &[1, 8, 8, 3, 1]] {
        assert!(!is_permuted(in_order, &[8, 8, 3]), "{in_order:?}");
    }
    for moved in [&[3, 8, 8][..], &[8, 3, 8], &[3, 64]] {
        assert!(is_permuted(moved, &[8, 8, 3]), "{moved:?}");
    }
    assert!(!is_permuted(&[1, 8, 8], &[8, 8, 1]));
}
