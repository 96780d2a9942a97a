// What AMD's compilers know without a header: a few intrinsics, and hints.
#pragma once

#include "host_functions.h"
#include "host_native.h"
#include "host_products.h"
#include "host_shuffles.h"

#define restrict __restrict
#define chess_prepare_for_pipelining
#define chess_flatten_loop
#define chess_loop_range(...)
#define chess_loop_count(...)
#define chess_unroll_loop(...)
#define chess_storage(...)
#define chess_separator_scheduler(...)
#define chess_memory_fence()
#define __aie_dm_resource_a
#define __aie_dm_resource_b
#define __aie_dm_resource_c
#define __aie_dm_resource_d

namespace aie::host {

// The matrix of elements that `shuffle` transposes has 2 rows or 2 columns. It returns one half of the result.
struct Shuffle {
    unsigned element_bytes;
    bool has_two_rows, is_upper_half;
};

} // namespace aie::host

// They mark a place in a trace.
inline void event0() {}
inline void event1() {}

inline void set_sat() { aie::set_saturation(aie::saturation_mode::saturate); }
inline void clr_sat() { aie::set_saturation(aie::saturation_mode::none); }

using aie::add, aie::sub, aie::max, aie::min;

template <class T, unsigned N> aie::vector<T, N> band(const aie::vector<T, N> &a, const aie::vector<T, N> &b) { return aie::bit_and(a, b); }
template <class T, unsigned N> aie::vector<T, N> bor(const aie::vector<T, N> &a, const aie::vector<T, N> &b) { return aie::bit_or(a, b); }
template <class T, unsigned N> T extract_elem(const aie::vector<T, N> &values, unsigned lane) { return values[lane]; }
template <class T, unsigned N> T ext_elem(const aie::vector<T, N> &values, unsigned lane) { return values[lane]; }

template <class T, unsigned N> aie::vector<T, N> upd_elem(aie::vector<T, N> values, unsigned lane, std::type_identity_t<T> value) {
    values.lanes[lane] = value;
    return values;
}

inline v16int32 broadcast_to_v16int32(int32 value) { return aie::broadcast<int32, 16>(value); }
inline v32int16 broadcast_to_v32int16(int16 value) { return aie::broadcast<int16, 32>(value); }
inline v64int8 broadcast_to_v64int8(int8 value) { return aie::broadcast<int8, 64>(value); }
inline v32bfloat16 broadcast_to_v32bfloat16(bfloat16 value) { return aie::broadcast<bfloat16, 32>(value); }
inline v32bfloat16 broadcast_zero_bfloat16() { return aie::zeros<bfloat16, 32>(); }
inline v16bfloat16 to_v16bfloat16(const aie::accum<accfloat, 16> &sums) { return sums.to_vector<bfloat16>(); }
inline v16int32 bfloat16_to_int(const aie::vector<bfloat16, 16> &values, int shift) { return aie::to_fixed<int32>(values, shift); }

template <class T, unsigned N> aie::vector<T, N> shift_bytes(const aie::vector<T, N> &low, const aie::vector<T, N> &high, unsigned bytes) {
    return aie::shuffle_down_fill(low.template cast_to<uint8>(), high.template cast_to<uint8>(), bytes).template cast_to<T>();
}

constexpr aie::host::Shuffle T8_2x64_lo{1, true, false}, T8_2x64_hi{1, true, true}, T8_64x2_lo{1, false, false}, T8_64x2_hi{1, false, true};
constexpr aie::host::Shuffle T16_2x32_lo{2, true, false}, T16_2x32_hi{2, true, true}, T16_32x2_lo{2, false, false}, T16_32x2_hi{2, false, true};
constexpr aie::host::Shuffle T32_2x16_lo{4, true, false}, T32_2x16_hi{4, true, true}, T32_16x2_lo{4, false, false}, T32_16x2_hi{4, false, true};

template <class T, unsigned N> aie::vector<T, N> shuffle(const aie::vector<T, N> &a, const aie::vector<T, N> &b, aie::host::Shuffle mode) {
    const auto first = a.template cast_to<uint8>(), second = b.template cast_to<uint8>();
    const auto halves = mode.has_two_rows ? aie::interleave_zip(first, second, mode.element_bytes) : aie::interleave_unzip(first, second, mode.element_bytes);
    return (mode.is_upper_half ? halves.second : halves.first).template cast_to<T>();
}
