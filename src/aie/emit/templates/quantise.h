// From floats to blocks. To give the bits of GGML's reference quantisers, every sum and product keeps its order.
#pragma once

#include "blocks.h"
#include "functions.h"

namespace quantiser {

// A group whose values are all smaller becomes zero.
constexpr float NEGLIGIBLE = 1e-15f;

inline int within(float value, int least, int most) { return is_nan(value) ? 0 : int(smaller(larger(value, float(least)), float(most))); }
inline int nearest(float value, int least, int most) { return within(to_whole(value, Rounding::TiesEven), least, most); }

// The first value of the largest magnitude.
inline float extreme_of(const float *values, int count) {
    float extreme = 0;
    for (int i = 0; i < count; i++)
        if (magnitude(values[i]) > magnitude(extreme)) extreme = values[i];
    return extreme;
}

// Returns the value as it is stored.
inline float store_half(uint8_t *at, float value) {
    store(at, to_f16(value));
    return from_f16(to_f16(value));
}

// Returns what the values are to be multiplied by.
inline float store_scale(uint8_t *block, float scale) {
    store_half(block, scale);
    return scale == 0 ? 0 : 1 / scale;
}

// The sums of a fit by least squares, in which each value weighs as much as its square.
struct Sums {
    float products = 0, squares = 0;

    Sums plus(float x, int level) const { return {products + x * x * x * level, squares + x * x * level * level}; }
    Sums minus(float x, int level) const { return {products - x * x * x * level, squares - x * x * level * level}; }
    float scale() const { return squares > 0 ? products / squares : 0; }
};

inline void q8_0(const float *values, uint8_t *block) {
    float inverse = store_scale(block, magnitude(extreme_of(values, 32)) / 127);
    for (int i = 0; i < 32; i++) block[2 + i] = within(to_whole(values[i] * inverse, Rounding::TiesAway), -128, 127);
}

inline void around_zero(Packed levels, const float *values, uint8_t *block) {
    float inverse = store_scale(block, extreme_of(values, 32) / -levels.bias);
    for (int i = 0; i < 32; i++) levels.write(block, i, within(values[i] * inverse + (levels.bias + 0.5f), 0, 2 * levels.bias - 1));
}

inline void from_least(Packed levels, int most, const float *values, uint8_t *block) {
    float low = __FLT_MAX__, high = -__FLT_MAX__;
    for (int i = 0; i < 32; i++) low = smaller(values[i], low), high = larger(values[i], high);
    float inverse = store_scale(block, (high - low) / most);
    store_half(block + 2, low);
    for (int i = 0; i < 32; i++) levels.write(block, i, within((values[i] - low) * inverse + 0.5f, 0, most));
}

inline void iq4_nl(const float *values, uint8_t *block) {
    float extreme = extreme_of(values, 32), inverse = 1 / (extreme / IQ4_LEVELS[0]);
    if (magnitude(extreme) < NEGLIGIBLE) return;
    Sums sums;
    for (int i = 0; i < 32; i++) {
        float x = values[i];
        int position = 0;
        for (int low = 0; low < 15; low++) position += inverse * x - IQ4_LEVELS[low] >= IQ4_LEVELS[low + 1] - inverse * x;
        levels_of(Type::iq4_nl).write(block, i, position);
        float level = IQ4_LEVELS[position];
        sums = {sums.products + x * x * level * x, sums.squares + x * x * level * level};
    }
    store_half(block, sums.scale());
}

inline void mxfp4(const float *values, uint8_t *block) {
    float largest = magnitude(extreme_of(values, 32));
    if (largest == f32::infinity()) block[0] = 255;
    else if (largest > 0) {
        // Only the whole part of the logarithm counts, and just below a power of two that may round up.
        int twos = f32::nearest_exponent(largest);
        float logarithm = float(twos + (largest * f32::power_of_two(-twos) - 1) / f32::LN_2);
        block[0] = within(to_whole(logarithm, Rounding::Floor) - 2 + 127, 0, 255);
    }
    for (int i = 0; i < 32; i++) {
        auto error = [&](int position) { return magnitude(FP4_LEVELS[position] * fp4_scale(block[0]) - values[i]); };
        int best = 0;
        for (int position = 1; position < 16; position++)
            if (error(position) < error(best)) best = position;
        levels_of(Type::mxfp4).write(block, i, best);
    }
}

inline Sums signed_levels(const float *values, float inverse, int bias, int8_t *levels) {
    Sums sums;
    for (int i = 0; i < 16; i++) {
        levels[i] = nearest(inverse * values[i], -bias, bias - 1);
        sums = sums.plus(values[i], levels[i]);
    }
    return sums;
}

// Moves one level at a time to where the scale of the others would put it, if that fits better.
inline float fit_q3(const float *values, float extreme, int8_t *levels) {
    Sums sums = signed_levels(values, -4 / extreme, 4, levels);
    for (int step = 0; step < 5 * 16; step++) {
        const int i = step % 16;
        Sums others = sums.minus(values[i], levels[i]);
        int moved = nearest(values[i] * others.squares / others.products, -4, 3);
        Sums tried = others.plus(values[i], moved);
        bool is_better = tried.products * tried.products * sums.squares > sums.products * sums.products * tried.squares;
        if (others.products > 0 && moved != levels[i] && tried.squares > 0 && is_better) levels[i] = moved, sums = tried;
    }
    return sums.scale();
}

// Tries the extreme value at the lowest level, and at each tenth of a level around it.
inline float fit_q6(const float *values, float extreme, int8_t *levels) {
    Sums best = signed_levels(values, -32 / extreme, 32, levels);
    for (int tenths = -9; tenths <= 9; tenths++) {
        int8_t tried[16];
        Sums sums = signed_levels(values, -(32 + 0.1f * tenths) / extreme, 32, tried);
        if (tenths == 0 || !(sums.squares > 0 && sums.products * sums.products > best.scale() * best.products * sums.squares)) continue;
        best = sums;
        memcpy(levels, tried, sizeof tried);
    }
    return best.scale();
}

// q3_K and q6_K.
inline void signed_groups(Type type, const float *values, uint8_t *block) {
    const bool is_q3 = type == Type::q3_K;
    const int bias = levels_of(type).bias, reach = is_q3 ? 32 : 128;
    int8_t levels[256];
    float scales[16] = {};
    memset(levels, -bias, sizeof levels);
    for (int first = 0; first < 256; first += 16) {
        float extreme = extreme_of(values + first, 16);
        if (magnitude(extreme) >= NEGLIGIBLE) scales[first / 16] = (is_q3 ? fit_q3 : fit_q6)(values + first, extreme, levels + first);
    }
    float widest = extreme_of(scales, 16), inverse = -reach / widest;
    if (!is_q3 && magnitude(widest) < NEGLIGIBLE) return;
    for (int group = 0; group < 16 && widest != 0; group++) {
        int factor = nearest(inverse * scales[group], -reach, reach - 1);
        if (is_q3) Q3_FACTORS.write(block, group, factor + reach);
        else block[Q6_FACTORS + group] = factor;
        float scale = store_half(block + (is_q3 ? Q3_UNIT : Q6_UNIT), 1 / inverse) * factor;
        for (int i = 16 * group; i < 16 * group + 16 && scale != 0; i++) levels[i] = nearest(values[i] / scale, -bias, bias - 1);
    }
    for (int i = 0; i < 256; i++) levels_of(type).write(block, i, levels[i] + bias);
}

struct Scaling {
    float scale, offset;
};

// How a type with offsets searches. It spreads a group's range over `most` plus `first_excess` levels, and then over a
// tenth more in each step. Errors count by their squares, or else by their magnitudes.
struct Search {
    int group, most, most_factor;
    float first_excess;
    int steps;
    bool squares;

    template <class Term> float sum(Term term) const {
        float total = 0;
        for (int i = 0; i < group; i++) total += term(i);
        return total;
    }

    Scaling fit(const float *x, uint8_t *levels) const {
        float typical = f32::sqrt(sum([&](int i) { return x[i] * x[i]; }) / group), low = x[0], high = x[0];
        auto weight = [&](int i) { return squares ? typical + magnitude(x[i]) : magnitude(x[i]); };
        for (int i = 0; i < group; i++) low = smaller(x[i], low), high = larger(x[i], high);
        Scaling best = {0, low > 0 ? 0 : low};
        if (high == best.offset) return best;
        uint8_t tried[32];
        auto spread = [&](float inverse) {
            for (int i = 0; i < group; i++) tried[i] = nearest(inverse * (x[i] - best.offset), 0, most);
        };
        auto error = [&](Scaling scaling) {
            return sum([&](int i) {
                float miss = tried[i] * scaling.scale + scaling.offset - x[i];
                return weight(i) * (squares ? miss * miss : magnitude(miss));
            });
        };
        float inverse = most / (high - best.offset);
        best.scale = 1 / inverse;
        spread(inverse);
        memcpy(levels, tried, group);
        float least_error = error(best), weights = sum(weight), of_values = sum([&](int i) { return weight(i) * x[i]; });
        for (int step = 0; step <= steps; step++) {
            spread((first_excess + 0.1f * step + most) / (high - best.offset));
            auto weighted = [&](int i) { return weight(i) * tried[i]; };
            float of_levels = sum(weighted), of_squares = sum([&](int i) { return weighted(i) * tried[i]; });
            float products = sum([&](int i) { return weighted(i) * x[i]; }), determinant = weights * of_squares - of_levels * of_levels;
            Scaling scaling = {(weights * products - of_values * of_levels) / determinant, (of_squares * of_values - of_levels * products) / determinant};
            if (scaling.offset > 0) scaling = {products / of_squares, 0};
            if (!(determinant > 0 && error(scaling) < least_error)) continue;
            least_error = error(scaling);
            best = scaling;
            memcpy(levels, tried, group);
        }
        return best;
    }
};

// q2_K, q4_K and q5_K. Index 0 is for the scales, and 1 for the offsets, negated.
inline void offset_groups(Type type, Search search, const float *values, uint8_t *block) {
    const int groups = 256 / search.group;
    uint8_t levels[256] = {}, factors[2][16];
    float amounts[2][16], units[2];
    for (int group = 0; group < groups; group++) {
        Scaling scaling = search.fit(values + group * search.group, levels + group * search.group);
        amounts[0][group] = scaling.scale, amounts[1][group] = -scaling.offset;
    }
    for (int kind = 0; kind < 2; kind++) {
        float largest = 0;
        for (int group = 0; group < groups; group++) largest = larger(amounts[kind][group], largest);
        units[kind] = store_half(block + (type == Type::q2_K ? Q2_UNITS : 0) + 2 * kind, largest / search.most_factor);
        for (int group = 0; group < groups; group++) {
            int factor = nearest((largest > 0 ? search.most_factor / largest : 0) * amounts[kind][group], 0, search.most_factor);
            factors[kind][group] = factor;
            if (type == Type::q2_K) Q2_FACTORS.write(block, 16 * kind + group, factor);
            else if (group < 4) block[4 + 4 * kind + group] = factor;
            else block[4 * kind + group] |= factor >> 4 << 6, block[8 + group] |= (factor & 15) << 4 * kind;
        }
    }
    for (int i = 0; i < 256; i++) {
        float scale = units[0] * factors[0][i / search.group], offset = units[1] * factors[1][i / search.group];
        levels_of(type).write(block, i, scale != 0 ? nearest((values[i] + offset) / scale, 0, search.most) : levels[i]);
    }
}

} // namespace quantiser

inline void quantise(Type type, const float *values, uint8_t *block) {
    using namespace quantiser;
    memset(block, 0, unit_bytes(type));
    switch (type) {
    case Type::q8_0: return q8_0(values, block);
    case Type::q4_0:
    case Type::q5_0: return around_zero(levels_of(type), values, block);
    case Type::q4_1: return from_least(levels_of(type), 15, values, block);
    case Type::q5_1: return from_least(levels_of(type), 31, values, block);
    case Type::iq4_nl: return iq4_nl(values, block);
    case Type::mxfp4: return mxfp4(values, block);
    case Type::q2_K: return offset_groups(type, {16, 3, 15, -0.5f, 15, false}, values, block);
    case Type::q4_K: return offset_groups(type, {32, 15, 63, -1.0f, 20, true}, values, block);
    case Type::q5_K: return offset_groups(type, {32, 31, 63, -0.5f, 15, true}, values, block);
    default: return signed_groups(type, values, block);
    }
}
