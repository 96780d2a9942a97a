// The numbers of a core, and its modes of rounding and saturation.
#pragma once

#include <stdint.h>
#include <string.h>

#include <type_traits>

#include "host_watch.h"

using int8 = int8_t;
using int16 = int16_t;
using int32 = int32_t;
using uint8 = uint8_t;
using uint16 = uint16_t;
using uint32 = uint32_t;

namespace aie {

// The values are those of the core's registers.
enum class rounding_mode { floor, ceil, symmetric_floor, symmetric_ceil, negative_inf = 8, positive_inf, symmetric_zero, symmetric_inf, conv_even, conv_odd };
enum class saturation_mode { none, saturate, symmetric = 3 };

namespace host {

// They last from one kernel to the next.
struct Modes {
    rounding_mode rounding = rounding_mode::floor;
    saturation_mode saturation = saturation_mode::none;
    bool is_rounding_set = false;
    // Whether a bf16 differs from the nearest one because nothing had set the mode.
    bool has_rounded_down = false;
};

inline Modes modes;

// `magnitude` without its lowest `bits`.
constexpr uint64_t round_off(uint64_t magnitude, int bits, bool negative, rounding_mode mode) {
    if (bits == 0) return magnitude;
    const uint64_t kept = magnitude >> bits, rest = magnitude - (kept << bits), half = uint64_t(1) << (bits - 1);
    auto nearest = [&](bool grows_at_tie) { return kept + (rest > half || (rest == half && grows_at_tie)); };
    switch (mode) {
    case rounding_mode::floor: return kept + (rest > 0 && negative);
    case rounding_mode::ceil: return kept + (rest > 0 && !negative);
    case rounding_mode::symmetric_floor: return kept;
    case rounding_mode::symmetric_ceil: return kept + (rest > 0);
    case rounding_mode::negative_inf: return nearest(negative);
    case rounding_mode::positive_inf: return nearest(!negative);
    case rounding_mode::symmetric_zero: return nearest(false);
    case rounding_mode::symmetric_inf: return nearest(true);
    case rounding_mode::conv_even: return nearest(kept & 1);
    default: return nearest(!(kept & 1));
    }
}

constexpr uint16 bfloat16_bits(float value, rounding_mode mode) {
    const uint32 bits = __builtin_bit_cast(uint32, value);
    if (value != value) return bits >> 16 | 1 << 6;
    return (bits >> 16 & 0x8000) | round_off(bits & 0x7fffffff, 16, bits >> 31, mode);
}

// In the core's rounding mode.
AIE_HOST_UNWATCHED inline uint16 bfloat16_bits(float value) {
    const uint16 bits = bfloat16_bits(value, modes.rounding);
    if (!modes.is_rounding_set) modes.has_rounded_down |= bits != bfloat16_bits(value, rounding_mode::conv_even);
    return bits;
}

// The vector unit has no denormals.
inline float flushed(float value) {
#ifdef AIE_HOST_KEEP_DENORMALS
    return value;
#else
    return __builtin_fabsf(value) < 0x1p-126f ? __builtin_copysignf(0, value) : value;
#endif
}

template <class T> constexpr T to_integer(int64_t value, saturation_mode mode) {
    if (mode == saturation_mode::none) return T(value);
    const int64_t most = (int64_t(1) << (8 * sizeof(T) - std::is_signed_v<T>)) - 1;
    const int64_t least = !std::is_signed_v<T> ? 0 : mode == saturation_mode::symmetric ? -most : -most - 1;
    return T(value < least ? least : value > most ? most : value);
}

// Shifts right, rounds and saturates, in the core's modes.
template <class T> AIE_HOST_UNWATCHED T shifted_down(int64_t value, int shift) {
    if (shift <= 0) return to_integer<T>(value << -shift, modes.saturation);
    const int64_t size = round_off(value < 0 ? -uint64_t(value) : value, shift, value < 0, modes.rounding);
    return to_integer<T>(value < 0 ? -size : size, modes.saturation);
}

// Gives eight values the exponent of the largest, and 8 bits each.
AIE_HOST_UNWATCHED inline void to_bfp16(float *values) {
    uint32 bits[8];
    __builtin_memcpy(bits, values, sizeof bits);
    auto exponent = [&](int i) { return int(bits[i] >> 23 & 0xff); };
    int shared = 0;
    for (int i = 0; i < 8; i++) shared = exponent(i) > shared ? exponent(i) : shared;
    if (shared == 0xff) return;
    auto level = [&](int i) {
        const int dropped = 17 + shared - exponent(i);
        const uint32 mantissa = (bits[i] & 0x7fffff) | 0x800000;
        const int size = exponent(i) ? round_off(mantissa, dropped < 40 ? dropped : 40, bits[i] >> 31, modes.rounding) : 0;
        return bits[i] >> 31 ? -size : size;
    };
    bool overflows = false;
    for (int i = 0; i < 8; i++) overflows |= level(i) > 127;
    shared += overflows;
    for (int i = 0; i < 8; i++) values[i] = __builtin_ldexpf(level(i), shared - 133);
}

} // namespace host

inline rounding_mode get_rounding() { return host::modes.rounding; }
inline saturation_mode get_saturation() { return host::modes.saturation; }
inline void set_saturation(saturation_mode mode) { host::modes.saturation = mode; }

inline void set_rounding(rounding_mode mode) {
    host::modes.rounding = mode;
    host::modes.is_rounding_set = true;
}

inline rounding_mode swap_rounding(rounding_mode mode) {
    const rounding_mode before = get_rounding();
    set_rounding(mode);
    return before;
}

inline saturation_mode swap_saturation(saturation_mode mode) {
    const saturation_mode before = get_saturation();
    set_saturation(mode);
    return before;
}

} // namespace aie

// An expression of these is computed in f32, and rounded where it becomes a bf16 again.
struct bfloat16 {
    uint16 bits;

    bfloat16() = default;

    // AMD's compiler rounds a constant to the nearest bf16, and leaves any other value to the core and its mode.
    template <class T> requires std::is_arithmetic_v<T> __attribute__((always_inline)) constexpr bfloat16(T value) {
        if (std::is_constant_evaluated() || __builtin_constant_p(value)) bits = aie::host::bfloat16_bits(value, aie::rounding_mode::conv_even);
        else bits = aie::host::bfloat16_bits(aie::host::flushed(value));
    }

    static constexpr bfloat16 from_bits(uint16 bits) { return __builtin_bit_cast(bfloat16, bits); }

    constexpr operator float() const {
        const uint32 quiet = (bits & 0x7fff) > 0x7f80 ? 1 << 22 : 0;
        return __builtin_bit_cast(float, uint32(bits) << 16 | quiet);
    }

    constexpr bfloat16 operator-() const { return from_bits(bits ^ 0x8000); }
    bfloat16 &operator+=(float other) { return *this = *this + other; }
    bfloat16 &operator-=(float other) { return *this = *this - other; }
    bfloat16 &operator*=(float other) { return *this = *this * other; }
    bfloat16 &operator/=(float other) { return *this = *this / other; }
};

// The kinds of accumulator. These cores have no other widths, and take the next one up.
struct accfloat {
    using Lane = float;
};
struct acc32 {
    using Lane = int32;
};
struct acc64 {
    using Lane = int64_t;
};
struct accauto {};
using acc16 = acc32;
using acc24 = acc32;
using acc40 = acc64;
using acc48 = acc64;
using acc56 = acc64;

namespace aie::host {

template <class T> concept Float = std::is_same_v<T, float> || std::is_same_v<T, bfloat16>;
template <class T> concept Scalar = std::is_arithmetic_v<T> || std::is_same_v<T, bfloat16>;

// Two integers of 4 bits, the first in the lower half. As on a core, a pointer to them counts in bytes.
template <class Byte> struct Nibbles {
    uint8 pair;
};

template <class T> constexpr unsigned BITS_OF = 8 * sizeof(T);
template <class Byte> constexpr unsigned BITS_OF<Nibbles<Byte>> = 4;

// A lane as the vector unit computes with it. Integers wrap.
template <class T> auto widened(T value) {
    if constexpr (Float<T> || std::is_floating_point_v<T>) return flushed(value);
    else return uint64_t(value);
}

// A result as a lane.
template <class T, class Wide> T narrowed(Wide value) {
    if constexpr (std::is_same_v<T, bfloat16>) return bfloat16::from_bits(bfloat16_bits(flushed(value)));
    else if constexpr (std::is_same_v<T, float>) return flushed(value);
    else return T(value);
}

} // namespace aie::host

using int4 = aie::host::Nibbles<int8>;
using uint4 = aie::host::Nibbles<uint8>;
