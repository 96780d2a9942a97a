// Functions of `Floats`. Each is within about 2^-20 of the true value, or of 1 for a sine or a cosine.
#pragma once

#include <initializer_list>

#include "functions.h"
#include "lanes.h"

namespace f32 {

// One step of Horner's rule. The earlier steps matter less, and so take fewer limbs.
template <int LIMBS> Floats horner(Floats so_far, const Limbs<3> &x, float coefficient) { return limb_product<LIMBS>(so_far, x) + coefficient; }

// What would be a denormal is 0.
inline Floats exp(Floats x) {
    const Floats shifted = limb_product<2>(x, Floats(1.442695f)) + ROUNDER;
    const Limb twos = truncated(shifted - ROUNDER);
    Accumulator rest(x.lanes);
    const Limbs<3> ln_2(0.6931472f);
    for (const Limb &limb : ln_2.each) rest = aie::msc(rest, twos, limb);

    const Limbs<3> r = Floats(rest);
    Floats series = horner<1>(1.0f / 720, r, 1.0f / 120);
    series = horner<2>(series, r, 1.0f / 24);
    series = horner<2>(series, r, 1.0f / 6);
    series = horner<2>(series, r, 0.5f);
    series = horner<3>(series, r, 1);
    series = horner<3>(series, r, 1);
    const Words exponent = shift_left(aie::sub(bits_of(shifted), bits_of(Floats(ROUNDER))), 23);
    const Floats result = floats_of(aie::add(bits_of(series), exponent));
    return choose(x < -87.3f, 0.0f, choose(x < 88.72f, result, x + infinity()));
}

template <int LIMBS> Floats newton(Floats guess, const Limbs<3> &x) {
    const Floats error = 1.0f - limb_product<LIMBS>(guess, x);
    return guess + limb_product<LIMBS>(guess, error);
}

// Of values from 2^-101 to 2^101, past which limbs are denormals. Negating the exponent gives a first guess.
inline Floats reciprocal(Floats x) {
    const Limbs<3> limbs(x);
    return newton<3>(newton<2>(newton<1>(floats_of(aie::sub(words(0x7ef311c7), bits_of(x))), limbs), limbs), limbs);
}

// Of values from 1 up, as sums of exponentials are. 0 gives minus infinity.
inline Floats ln(Floats x) {
    const Words twos = shift_right(aie::sub(bits_of(x), bits_of(Floats(0.70710677f))), 23);
    const Floats rest = floats_of(aie::sub(bits_of(x), shift_left(twos, 23)));
    const Floats ratio = times(rest - 1.0f, reciprocal(rest + 1.0f));
    const Limbs<3> square = times(ratio, ratio);
    const Floats series = horner<3>(horner<2>(horner<1>(2.0f / 7, square, 0.4f), square, 2.0f / 3), square, 2);
    const Floats result = times(to_floats(twos), 0.6931472f) + times(ratio, series);
    return choose(x == 0.0f, -infinity(), choose(x < infinity(), result, x));
}

// An angle in quarter turns, less whole turns. Each product of two limbs is exact, and so is its rest.
inline Floats quarter_turns(Floats angle) {
    constexpr float TWO_OVER_PI[] = {0xa2p-8f, 0xf9p-16f, 0x83p-24f, 0x6ep-32f, 0x4ep-40f, 0x44p-48f};
    const Limbs<3> limbs(angle);
    Floats sum = 0.0f;
    for (int order = 5; order >= 0; order--) {
        for (int i = 0; i <= order && i < limbs.count; i++) {
            const Floats part = aie::mul(limbs.each[i], truncated(TWO_OVER_PI[order - i]));
            sum = sum + (part - ((part + 4 * ROUNDER) - 4 * ROUNDER));
        }
    }
    return sum;
}

inline void cos_and_sin(Floats angle, Floats &cos, Floats &sin) {
    const Floats quarters = quarter_turns(angle), shifted = quarters + ROUNDER;
    const Floats rest = times(quarters - (shifted - ROUNDER), 1.5707964f);
    const Limbs<3> square = times(rest, rest);
    auto series = [&](float a, float b, float c, float d) {
        return horner<3>(horner<3>(horner<2>(horner<1>(a, square, b), square, c), square, d), square, 1);
    };
    const Floats even = series(1.0f / 40320, -1.0f / 720, 1.0f / 24, -0.5f);
    const Floats odd = times(series(1.0f / 362880, -1.0f / 5040, 1.0f / 120, -1.0f / 6), rest);
    auto has = [&](int32_t bit) { return aie::eq(aie::bit_and(bits_of(shifted), words(bit)), words(bit)); };
    cos = choose(has(1), -odd, even), sin = choose(has(1), even, odd);
    cos = choose(has(2), -cos, cos), sin = choose(has(2), -sin, sin);
}

} // namespace f32

inline Floats sigmoid(Floats x) { return choose(x < -70.0f, 0.0f, choose(x == x, f32::reciprocal(1.0f + f32::exp(-x)), x)); }
inline Floats silu(Floats x) { return times(x, sigmoid(x)); }
inline Floats gelu_quick(Floats x) { return times(x, sigmoid(times(x, 1.702f))); }

inline Floats gelu(Floats x) {
    const Floats inner = times(x, times(times(x, x), 0.071354814f) + 1.5957692f);
    return choose(x < -10.0f, 0.0f, times(x, sigmoid(inner)));
}

// By formula 7.1.26 of Abramowitz and Stegun.
inline Floats gelu_erf(Floats x) {
    const Floats size = smaller(magnitude(x), 16.0f), t = f32::reciprocal(times(size, 0.23164189f) + 1.0f);
    const Limbs<3> limbs(t);
    Floats series = 0.5307027f;
    for (float coefficient : {-0.72657603f, 0.7107069f, -0.14224836f, 0.1274148f, 0.0f}) series = f32::horner<3>(series, limbs, coefficient);
    const Floats tail = times(series, f32::exp(times(times(size, size), -0.5f)));
    return times(x, choose(x < 0.0f, tail, 1.0f - tail));
}

namespace f32 {

// Near 0 the sigmoid's form would cancel, so a series takes over.
inline Floats tanh(Floats x) {
    const Limbs<3> square = times(x, x);
    const Floats series = horner<3>(horner<3>(horner<2>(horner<1>(62.0f / 2835, square, -17.0f / 315), square, 2.0f / 15), square, -1.0f / 3), square, 1);
    const Floats half = sigmoid(x + x) - 0.5f;
    return choose(magnitude(x) < 0.3f, times(x, series), half + half);
}

} // namespace f32
