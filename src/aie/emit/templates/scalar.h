// The statements of a core's own program. A value is its bits, with the highest repeated up to bit 63.
#pragma once

#include "bench.h"
#include "numbers.h"

inline Bench bench;

inline int64_t wrap(int bits, uint64_t value) { return int64_t(value << (64 - bits)) >> (64 - bits); }
inline uint64_t no_sign(int bits, int64_t value) { return uint64_t(value) & UINT64_MAX >> (64 - bits); }

inline float real_f32(int64_t value) { return float_of(value); }
inline float real_f16(int64_t value) { return from_f16(value); }
inline float real_bf16(int64_t value) { return from_bf16(value); }
inline uint32_t bits_f32(float value) { return bits_of(value); }
inline uint32_t bits_f16(float value) { return to_f16(value); }
inline uint32_t bits_bf16(float value) { return to_bf16(value, Rounding::TiesEven); }

// `outcomes` has a bit each for less, equal, greater and unordered.
template <class T> bool compare(T a, T b, int outcomes) { return outcomes & (a < b ? 1 : a == b ? 2 : a > b ? 4 : 8); }

// A division by zero is undefined, and so may give anything.
inline Wide quotient(Wide a, Wide b) { return b == 0 ? 0 : a / b; }
inline Wide remainder_of(Wide a, Wide b) { return a - quotient(a, b) * b; }
inline Wide floor_quotient(Wide a, Wide b) { return quotient(a, b) - (remainder_of(a, b) != 0 && (a < 0) != (b < 0)); }

// Whether a minimum or a maximum takes `b`. -0 lies below +0.
inline bool takes_second(float a, float b, bool is_minimum, bool prefers_nan) {
    if (is_nan(a) || is_nan(b)) return is_nan(b) == prefers_nan;
    return (b < a || (b == a && is_negative(b) && !is_negative(a))) == is_minimum;
}

inline uint8_t *element(const Core &core, int64_t memref, uint64_t index, int bytes) {
    return bench.bytes_at(4ull * core.memrefs.at(memref) + index * bytes, bytes);
}

inline void spend(Core &core, uint64_t cycles) { bench.check_cycles(core.cycles += cycles); }
