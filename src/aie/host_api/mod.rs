//! The C++ headers that stand in for AMD's AIE API on the host.

macro_rules! headers {
    ($($name:literal),*) => {
        &[$(($name, include_str!($name))),*]
    };
}

/// The names and texts of those that emitted kernels include.
pub(super) const BASE: &[(&str, &str)] = headers![
    "host_api.h",
    "host_lanes.h",
    "host_numbers.h",
    "host_products.h",
    "host_shuffles.h",
    "host_vectors.h",
    "host_watch.h"
];

/// Those that a user's kernel gets besides.
pub(super) const REST: &[(&str, &str)] = headers![
    "aie.hpp",
    "host_cascade.h",
    "host_functions.h",
    "host_intrinsics.h",
    "host_iterators.h",
    "host_native.h",
    "host_tables.h"
];
