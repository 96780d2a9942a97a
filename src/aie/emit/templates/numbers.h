// The element types of GGML, and a core's rounding and saturation modes.
#pragma once

#include <stdint.h>
#include <string.h>

// Peano can add, shift and compare these, but neither multiply, divide nor convert them.
#ifdef __SIZEOF_INT128__
using Wide = __int128;
#else
using Wide = _BitInt(128);
#endif

enum class Type { f32, f16, bf16, i8, i16, i32, i64, q8_0, q4_0, q4_1, q5_0, q5_1, iq4_nl, mxfp4, q2_K, q3_K, q4_K, q5_K, q6_K };
enum class Rounding { Floor, Ceil, TowardZero, AwayFromZero, TiesDown, TiesUp, TiesTowardZero, TiesAway, TiesEven, TiesOdd };
enum class Saturation { None, Saturate, Symmetric };

constexpr Wide WIDE_MOST = (Wide(1) << 126) - 1 + (Wide(1) << 126);
// What no integer type of GGML holds.
constexpr Wide TOO_LARGE = Wide(1) << 64;

constexpr bool is_integer(Type type) { return type >= Type::i8 && type <= Type::i64; }
constexpr bool is_quantised(Type type) { return type >= Type::q8_0; }

// A unit is one value, or one block of a quantised type.
constexpr int unit_len(Type type) { return type >= Type::q2_K ? 256 : is_quantised(type) ? 32 : 1; }

constexpr int unit_bytes(Type type) {
    constexpr int bytes[] = {4, 2, 2, 1, 2, 4, 8, 34, 18, 20, 22, 24, 18, 17, 84, 110, 144, 176, 210};
    return bytes[int(type)];
}

template <class T> T load(const void *from) {
    T value;
    __builtin_memcpy(&value, from, sizeof value);
    return value;
}

template <class T> void store(void *to, T value) { __builtin_memcpy(to, &value, sizeof value); }

inline uint32_t bits_of(float value) { return load<uint32_t>(&value); }
inline float float_of(uint32_t bits) { return load<float>(&bits); }
inline bool is_nan(float value) { return value != value; }
inline bool is_negative(float value) { return bits_of(value) >> 31; }
inline float magnitude(float value) { return float_of(bits_of(value) & 0x7fffffff); }
inline Wide magnitude(Wide value) { return value < 0 ? -value : value; }

// With a NaN, both give `b`.
template <class T> T smaller(T a, T b) { return a < b ? a : b; }
template <class T> T larger(T a, T b) { return a > b ? a : b; }

inline float divide(float a, float b) { return a / b; }

// Both fit 64 bits.
inline Wide divide(Wide a, Wide b) {
    Wide size = b != 0 ? Wide(uint64_t(magnitude(a)) / uint64_t(magnitude(b))) : TOO_LARGE;
    return (a < 0) != (b < 0) ? -size : size;
}

inline Wide add_capped(Wide a, Wide b) {
    Wide sum;
    return __builtin_add_overflow(a, b, &sum) ? (a < 0 ? -WIDE_MOST - 1 : WIDE_MOST) : sum;
}

inline float multiply(float a, float b) { return a * b; }

// `a` fits 64 bits. The product is capped.
inline Wide multiply(Wide a, Wide b) {
    if (a == int32_t(a) && b == int32_t(b)) return int64_t(a) * int64_t(b);
    Wide product = 0, step = a < 0 ? add_capped(~b, 1) : b;
    for (int bit = 63; bit >= 0; bit--)
        product = add_capped(add_capped(product, product), uint64_t(magnitude(a)) >> bit & 1 ? step : 0);
    return product;
}

inline Wide widen(float whole) {
    if (!(magnitude(whole) < 0x1p127f)) return whole > 0 ? WIDE_MOST : -WIDE_MOST - 1;
    int shift = 0;
    for (; magnitude(whole) >= 0x1p63f; shift++) whole /= 2;
    Wide size = Wide(int64_t(magnitude(whole))) << shift;
    return whole < 0 ? -size : size;
}

inline float to_float(Wide value) {
    float scale = 1;
    // The lowest bit remembers what was shifted out, so that it rounds only once.
    for (; value != int64_t(value); scale *= 2) value = value >> 1 | (value & 1);
    return float(int64_t(value)) * scale;
}

// Whether a magnitude grows by one step. `rest` is the part that is dropped, from 0 up to 1.
inline bool grows(Rounding rounding, bool negative, bool odd, float rest) {
    auto nearest = [rest](bool at_tie) { return rest > 0.5f || (rest == 0.5f && at_tie); };
    switch (rounding) {
    case Rounding::Floor: return rest > 0 && negative;
    case Rounding::Ceil: return rest > 0 && !negative;
    case Rounding::TowardZero: return false;
    case Rounding::AwayFromZero: return rest > 0;
    case Rounding::TiesDown: return nearest(negative);
    case Rounding::TiesUp: return nearest(!negative);
    case Rounding::TiesTowardZero: return nearest(false);
    case Rounding::TiesAway: return nearest(true);
    case Rounding::TiesEven: return nearest(odd);
    default: return nearest(!odd);
    }
}

inline float to_whole(float value, Rounding rounding) {
    // From there on, every float is whole.
    if (!(magnitude(value) < 0x1p23f)) return value + 0.0f;
    int32_t whole = int32_t(magnitude(value));
    whole += grows(rounding, is_negative(value), whole & 1, magnitude(value) - float(whole));
    return is_negative(value) ? -float(whole) : float(whole);
}

inline Wide to_whole(Wide value, Rounding) { return value; }

inline Wide to_integer(float value, Rounding rounding) {
    if (!(magnitude(value) < 0x1p64f)) return value > 0 ? TOO_LARGE : -TOO_LARGE;
    return widen(to_whole(value, rounding));
}

inline int64_t narrow(Wide value, int bits, Saturation saturation) {
    Wide most = (Wide(1) << (bits - 1)) - 1;
    if (saturation == Saturation::None) return int64_t(uint64_t(value) << (64 - bits)) >> (64 - bits);
    return int64_t(smaller(larger(value, saturation == Saturation::Symmetric ? -most : -most - 1), most));
}

constexpr uint32_t QUIET = 1 << 22;

inline uint16_t to_bf16(float value, Rounding rounding) {
    uint32_t bits = bits_of(value), kept = bits >> 16;
    if (is_nan(value)) return (bits | QUIET) >> 16;
    return kept + grows(rounding, is_negative(value), kept & 1, float(bits & 0xffff) / 65536.0f);
}

inline float from_bf16(uint16_t bits) { return float_of(uint32_t(bits) << 16 | ((bits & 0x7fff) > 0x7f80 ? QUIET : 0)); }

// With ties to even.
inline uint16_t to_f16(float value) {
    uint32_t sign = bits_of(value) >> 16 & 0x8000, bits = bits_of(magnitude(value));
    if (is_nan(value)) return sign | 0x7e00 | (bits >> 13 & 0x3ff);
    if (magnitude(value) >= 65520.0f) return sign | 0x7c00;
    if (magnitude(value) < 0x1p-14f) return sign | int(to_whole(magnitude(value) * 0x1p24f, Rounding::TiesEven));
    return sign | (bits - (112u << 23) + 0xfff + (bits >> 13 & 1)) >> 13;
}

inline float from_f16(uint16_t half) {
    uint32_t sign = uint32_t(half & 0x8000) << 16, rest = half & 0x7fff;
    if (rest >= 0x7c00) return float_of(sign | 0x7f800000 | rest << 13 | (rest > 0x7c00 ? QUIET : 0));
    return float_of(sign | (rest < 0x400 ? bits_of(float(rest) * 0x1p-24f) : (rest << 13) + (112u << 23)));
}

inline int64_t decode_integer(Type type, const uint8_t *unit) {
    switch (type) {
    case Type::i8: return load<int8_t>(unit);
    case Type::i16: return load<int16_t>(unit);
    case Type::i32: return load<int32_t>(unit);
    default: return load<int64_t>(unit);
    }
}
