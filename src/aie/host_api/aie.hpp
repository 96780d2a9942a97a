// What a user's kernel gets for `#include <aie_api/aie.hpp>`. It follows the documentation of AMD's AIE API.
#pragma once

// Kernels count on the API for these.
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <math.h>
#include <stdlib.h>

#include "host_api.h"
#include "host_cascade.h"
#include "host_functions.h"
#include "host_intrinsics.h"
#include "host_iterators.h"
#include "host_tables.h"

template <> struct std::numeric_limits<bfloat16> {
    static constexpr bool is_specialized = true, is_signed = true, is_integer = false, has_infinity = true;

    static constexpr bfloat16 min() { return bfloat16::from_bits(0x0080); }
    static constexpr bfloat16 max() { return bfloat16::from_bits(0x7f7f); }
    static constexpr bfloat16 lowest() { return -max(); }
    static constexpr bfloat16 epsilon() { return bfloat16::from_bits(0x3c00); }
    static constexpr bfloat16 infinity() { return bfloat16::from_bits(0x7f80); }
    static constexpr bfloat16 quiet_NaN() { return bfloat16::from_bits(0x7fc0); }
};
