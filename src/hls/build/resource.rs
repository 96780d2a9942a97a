//! The reuse factors that the Resource strategy can build.

/// In rising order. Each divides the number of weights, and divides `n_in` or is a multiple of it.
pub(crate) fn valid_reuse_factors(n_in: usize, n_out: usize) -> impl Iterator<Item = usize> {
    divisors(n_in).chain(divisors(n_out).skip(1).map(move |outputs| outputs * n_in))
}

/// The valid reuse factor nearest to `reuse`; of two as near, the smaller.
pub(crate) fn nearest_reuse_factor(n_in: usize, n_out: usize, reuse: usize) -> usize {
    valid_reuse_factors(n_in, n_out).min_by_key(|valid| valid.abs_diff(reuse)).unwrap_or(1)
}

pub(crate) fn divisors(of: usize) -> impl Iterator<Item = usize> {
    (1..=of).filter(move |&divisor| of.is_multiple_of(divisor))
}

/// Joins reuse factors with commas, for a message.
pub(crate) fn listed(factors: impl Iterator<Item = usize>) -> String {
    factors.map(|factor| factor.to_string()).collect::<Vec<_>>().join(", ")
}
