// Floats in the vector unit. It adds f32, but multiplies only bf16, so a factor is split into *limbs* of bf16.
#pragma once

#include "numbers.h"

#ifdef __AIECC__
#include <aie_api/aie.hpp>
#else
// bitbeat's model of these kernels keeps them, and `cosim` holds the two to the same bits.
#define AIE_HOST_KEEP_DENORMALS
#include "host_api.h"
#endif

constexpr uint32_t LANES = 16;

using Mask = aie::mask<LANES>;
using Words = aie::vector<int32, LANES>;
using Limb = aie::vector<bfloat16, LANES>;
using Accumulator = aie::accum<accfloat, LANES>;

inline Words words(int32_t value) { return aie::broadcast<int32, LANES>(value); }

// The API's shifts round and saturate in the core's modes. These only move bits.
template <class Vector> Vector shift_right(Vector values, unsigned bits) {
    const aie::rounding_mode before = aie::swap_rounding(aie::rounding_mode::floor);
    values = aie::downshift(values, bits);
    aie::set_rounding(before);
    return values;
}

template <class Vector> Vector shift_left(Vector values, unsigned bits) {
    const aie::saturation_mode before = aie::swap_saturation(aie::saturation_mode::none);
    values = aie::upshift(values, bits);
    aie::set_saturation(before);
    return values;
}

// Adding it rounds a float below 2^22 to a whole number, which then stands in the low bits.
constexpr float ROUNDER = 0x1.8p23f;

struct Floats {
    aie::vector<float, LANES> lanes;
    // Whether one limb holds each value. The compiler mostly knows this, and then drops the work on the others.
    bool is_narrow = false;

    Floats(float value = 0) : lanes(aie::broadcast<float, LANES>(value)), is_narrow((bits_of(value) & 0xffff) == 0) {}
    Floats(aie::vector<float, LANES> lanes, bool is_narrow = false) : lanes(lanes), is_narrow(is_narrow) {}
    Floats(Accumulator sums) : lanes(sums.to_vector<float>()) {}
    Floats(Limb limb) : lanes(Accumulator(limb).to_vector<float>()), is_narrow(true) {}
};

inline Words bits_of(Floats x) { return x.lanes.cast_to<int32>(); }
inline Floats floats_of(Words bits, bool is_narrow = false) { return {bits.cast_to<float>(), is_narrow}; }

inline Floats operator+(Floats a, Floats b) { return aie::add(a.lanes, b.lanes); }
inline Floats operator-(Floats a, Floats b) { return aie::sub(a.lanes, b.lanes); }
inline Floats operator-(Floats x) { return floats_of(aie::bit_xor(bits_of(x), words(INT32_MIN)), x.is_narrow); }
inline Floats magnitude(Floats x) { return floats_of(aie::bit_and(bits_of(x), words(INT32_MAX)), x.is_narrow); }

inline Mask operator<(Floats a, Floats b) { return aie::lt(a.lanes, b.lanes); }
inline Mask operator>(Floats a, Floats b) { return b < a; }
inline Mask operator==(Floats a, Floats b) { return aie::eq(a.lanes, b.lanes); }

// Kernels are written once for `float` and for `Floats`, so what has no operator has a function for each.
template <class T> T choose(bool is_first, T first, T second) { return is_first ? first : second; }

inline Floats choose(Mask is_first, Floats first, Floats second) {
    return {aie::select(second.lanes, first.lanes, is_first), first.is_narrow && second.is_narrow};
}

inline Floats smaller(Floats a, Floats b) { return choose(a < b, a, b); }
inline Floats larger(Floats a, Floats b) { return choose(a > b, a, b); }

inline void set_rounding(Rounding rounding) {
    using Mode = aie::rounding_mode;
    constexpr Mode MODES[] = {Mode::floor,        Mode::ceil,           Mode::symmetric_floor, Mode::symmetric_ceil, Mode::negative_inf,
                              Mode::positive_inf, Mode::symmetric_zero, Mode::symmetric_inf,   Mode::conv_even,      Mode::conv_odd};
    aie::set_rounding(MODES[int(rounding)]);
}

// The first 8 bits of each value.
inline Limb truncated(Floats x) { return aie::filter_odd(x.lanes.cast_to<bfloat16>()); }

inline Limb rounded(Floats x, Rounding rounding) {
    set_rounding(rounding);
    return Accumulator(x.lanes).to_vector<bfloat16>();
}

// The first 8, 16 or all 24 bits of each value.
template <int COUNT> struct Limbs {
    Limb each[COUNT];
    int count;

    Limbs(Floats x) : count(x.is_narrow ? 1 : COUNT) {
        each[0] = truncated(x);
        for (int i = 1; i < count; i++) {
            x = aie::msc(Accumulator(x.lanes), each[i - 1], truncated(1.0f));
            each[i] = truncated(x);
        }
    }
};

// The products of limbs that matter to `COUNT` limbs of the result, smallest first. Infinity gives NaN.
template <int COUNT> Floats limb_product(const Limbs<COUNT> &a, const Limbs<3> &b) {
    Accumulator sum = aie::zeros<accfloat, LANES>();
    for (int order = COUNT - 1; order >= 0; order--)
        for (int i = 0; i <= order; i++)
            if (i < a.count && order - i < b.count) sum = aie::mac(sum, a.each[i], b.each[order - i]);
    return sum;
}

// The product to 21 bits or more. It is rounded as IEEE 754 rounds it if a factor is narrow.
inline Floats times(Floats a, Floats b) {
    const Floats rough = aie::mul(truncated(a), truncated(b));
    if (a.is_narrow && b.is_narrow) return rough;
    const Mask is_zero_or_infinite = rough + rough == rough;
    return choose(is_zero_or_infinite, rough, limb_product<3>(a, Limbs<3>(b)));
}

inline float times(float a, float b) { return a * b; }

// The product to the last bit, for which the API's own code takes three times as long.
inline Floats operator*(Floats a, Floats b) { return a.is_narrow || b.is_narrow ? times(a, b) : Floats(aie::mul(a.lanes, b.lanes)); }
inline Floats multiply(Floats a, Floats b) { return a * b; }

// Of integers below 2^22.
inline Floats to_floats(Words whole) { return floats_of(aie::add(whole, bits_of(Floats(ROUNDER)))) - ROUNDER; }

// Combines each lane with the one that is half the lanes further on, until one is left.
template <class Function> float fold_lanes(Floats x, Function combine) {
    for (uint32_t half = LANES / 2; half > 0; half /= 2) x = combine(x, Floats(aie::shuffle_down_rotate(x.lanes, half)));
    return x.lanes.get(0);
}

template <class Function> float fold_lanes(float x, Function) { return x; }

inline float first_lane(Floats x) { return x.lanes.get(0); }
inline float first_lane(float x) { return x; }

// Moves an exponent between the biases of f16 and of f32.
constexpr int32_t REBIAS = (127 - 15) << 23;

inline Floats from_halves(aie::vector<uint16, LANES> halves) {
    const Words wide = aie::accum<acc32, LANES>(halves).to_vector<int32>(), rest = aie::bit_and(wide, words(0x7fff));
    Words size = aie::add(shift_left(rest, 13), words(REBIAS));
    const Floats subnormal = floats_of(aie::add(size, words(1 << 23))) - 0x1p-14f;
    size = aie::select(size, bits_of(subnormal), aie::lt(rest, words(0x400)));
    size = aie::select(size, aie::add(size, words(REBIAS)), aie::lt(words(0x7bff), rest));
    size = aie::select(size, aie::bit_or(size, words(QUIET)), aie::lt(words(0x7c00), rest));
    return floats_of(aie::bit_or(size, shift_left(aie::bit_xor(wide, rest), 16)));
}

// With ties to even.
inline aie::vector<uint16, LANES> to_halves(Floats x) {
    const Words size = bits_of(magnitude(x)), kept = shift_right(size, 13);
    Words normal = aie::sub(size, words(REBIAS));
    if (!x.is_narrow) normal = aie::add(aie::add(normal, words(0xfff)), aie::bit_and(kept, words(1)));
    // From a half up to one, the last place of an f32 is that of a subnormal f16.
    const Words subnormal = aie::sub(bits_of(magnitude(x) + 0.5f), bits_of(Floats(0.5f)));
    Words half = aie::select(shift_right(normal, 13), subnormal, aie::lt(size, bits_of(Floats(0x1p-14f))));
    half = aie::select(words(0x7c00), half, aie::lt(size, bits_of(Floats(65520.0f))));
    half = aie::select(half, aie::bit_or(aie::bit_and(kept, words(0x3ff)), words(0x7e00)), aie::lt(words(0x7f800000), size));
    half = aie::bit_or(half, aie::bit_and(shift_right(bits_of(x), 16), words(0x8000)));
    return aie::filter_even(half.cast_to<uint16>());
}
