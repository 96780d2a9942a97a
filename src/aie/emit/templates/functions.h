// Functions of a float. A core has no maths library, so these sum series in doubles and round once.
#pragma once

#include "numbers.h"

namespace f32 {

constexpr double LN_2 = 0.6931471805599453, HALF_PI = 1.5707963267948966;

inline float not_a_number() { return float_of(0x7fc00000); }
inline float infinity() { return float_of(0x7f800000); }

inline double power_of_two(int exponent) {
    uint64_t bits = uint64_t(1023 + exponent) << 52;
    return load<double>(&bits);
}

// Of a positive number: the power of two that is nearest to it.
inline int nearest_exponent(double x) {
    double raised = x * 1.4142135623730951;
    return int(load<uint64_t>(&raised) >> 52) - 1023;
}

// e^x - 1 for |x| below a half.
inline double small_exp_m1(double x) {
    double sum = 0;
    for (int n = 16; n > 0; n--) sum = x / n * (1 + sum);
    return sum;
}

inline double wide_exp(double x) {
    x = smaller(larger(x, -200.0), 200.0);
    int twos = int(x / LN_2 + (x < 0 ? -0.5 : 0.5));
    // The first part of ln 2 has few enough bits to be multiplied exactly.
    return (1 + small_exp_m1(x - twos * 0x1.62e42feep-1 - twos * 1.9082149292705877e-10)) * power_of_two(twos);
}

inline double wide_exp_m1(double x) { return x > -0.5 && x < 0.5 ? small_exp_m1(x) : wide_exp(x) - 1; }

inline float exp(float x) { return is_nan(x) ? not_a_number() : x > 89 ? infinity() : float(wide_exp(x)); }
inline float exp_m1(float x) { return is_nan(x) || x > 89 ? exp(x) : x == 0 ? x : float(wide_exp_m1(x)); }

inline float tanh(float x) {
    if (is_nan(x)) return not_a_number();
    double grown = wide_exp_m1(2.0 * magnitude(x)), result = grown / (grown + 2);
    return float(is_negative(x) ? -result : result);
}

inline float ln(float x) {
    if (!(x > 0)) return x == 0 ? -infinity() : not_a_number();
    if (x == infinity()) return x;
    int twos = nearest_exponent(x);
    double rest = x * power_of_two(-twos), ratio = (rest - 1) / (rest + 1), sum = 0;
    for (int n = 23; n > 0; n -= 2) sum = 1.0 / n + ratio * ratio * sum;
    return float(twos * LN_2 + 2 * ratio * sum);
}

// Bit by bit, in integers.
inline float sqrt(float x) {
    if (!(x > 0)) return x == 0 ? x : not_a_number();
    if (x == infinity()) return x;
    if (x < 0x1p-126f) return sqrt(x * 0x1p24f) * 0x1p-12f;
    const uint32_t exponent = bits_of(x) >> 23;
    uint32_t rest = ((bits_of(x) & 0x7fffff) | 0x800000) << (exponent % 2 ? 1 : 2), root = 0;
    for (uint32_t bit = 1 << 24; bit > 0; bit /= 2, rest *= 2)
        if (2 * root + bit <= rest) rest -= 2 * root + bit, root += bit;
    // No root lies half way between two floats.
    return float_of(((exponent + 125) / 2 << 23) + (root + 1) / 2);
}

// The sine of x plus so many quarter turns, for x from 0 up.
inline float turned_sine(float x, int quarters) {
    if (!(x < infinity())) return not_a_number();
    double angle = x;
    if (x > 0.75f) {
        // 2/pi in digits of 24 bits. Each times x is exact, and only its rest modulo 4 matters.
        static constexpr int32_t DIGITS[] = {0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163};
        double rest = 0;
        for (int digit = 0; digit < 9; digit++) {
            double part = double(x) * DIGITS[digit] * power_of_two(-24 * (digit + 1));
            if (part >= 0x1p50) continue;
            int64_t whole = int64_t(part + rest + 0.5);
            quarters += int(whole & 3);
            rest += part - double(whole);
        }
        angle = rest * HALF_PI;
    }
    double sum = 1;
    for (int n = quarters & 1 ? 20 : 21; n > 1; n -= 2) sum = 1 - angle * angle / (n * (n - 1)) * sum;
    return float((quarters & 2 ? -sum : sum) * (quarters & 1 ? 1 : angle));
}

inline float cos(float x) { return turned_sine(magnitude(x), 1); }
inline float sin(float x) { return turned_sine(magnitude(x), is_negative(x) ? 2 : 0); }

inline float erf(float x) {
    if (!(magnitude(x) < 4.5f)) return is_nan(x) ? not_a_number() : x < 0 ? -1.0f : 1.0f;
    // All terms of this series have one sign.
    double square = double(x) * x, sum = 1;
    for (int n = 161; n > 1; n -= 2) sum = 1 + 2 * square / n * sum;
    return float(1.1283791670955126 * x * wide_exp(-square) * sum);
}

} // namespace f32
