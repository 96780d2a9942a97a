// How GGML's block types hold their values: as small integers, their levels, with a scale for each group of them.
#pragma once

#include "numbers.h"

// Some bits of each of many integers. The first `run` integers take the lowest `bits` of as many bytes, and the next
// `run` take the bits above those. When those bytes are full, the next begin.
struct Field {
    int at = 0, bits = 0, run = 1;
    // The bits of each integer that lie below these, in another field.
    int above = 0;

    int byte(int index) const { return at + index / run / (8 / bits) * run + index % run; }
    int shift(int index) const { return index / run % (8 / bits) * bits; }
    int mask() const { return (1 << bits) - 1; }
};

// Integers that lie in one or two fields, with `bias` added.
struct Packed {
    Field low, high;
    int bias;

    int read(const uint8_t *block, int index) const {
        auto part = [&](Field field) { return field.bits ? (block[field.byte(index)] >> field.shift(index) & field.mask()) << field.above : 0; };
        return part(low) + part(high) - bias;
    }

    // The bits must be zero so far, and `biased` has the bias added.
    void write(uint8_t *block, int index, int biased) const {
        const Field fields[] = {low, high};
        for (Field field : fields)
            if (field.bits) block[field.byte(index)] |= (biased >> field.above & field.mask()) << field.shift(index);
    }
};

constexpr Packed levels_of(Type type) {
    switch (type) {
    case Type::q4_0: return {{2, 4, 16}, {}, 8};
    case Type::q4_1: return {{4, 4, 16}, {}, 0};
    case Type::q5_0: return {{6, 4, 16}, {2, 1, 1, 4}, 16};
    case Type::q5_1: return {{8, 4, 16}, {4, 1, 1, 4}, 0};
    case Type::iq4_nl: return {{2, 4, 16}, {}, 0};
    case Type::mxfp4: return {{1, 4, 16}, {}, 0};
    case Type::q2_K: return {{16, 2, 32}, {}, 0};
    case Type::q3_K: return {{32, 2, 32}, {0, 1, 32, 2}, 4};
    case Type::q4_K: return {{16, 4, 32}, {}, 0};
    case Type::q5_K: return {{48, 4, 32}, {16, 1, 32, 4}, 0};
    default: return {{0, 4, 64}, {128, 2, 32, 4}, 32};
    }
}

// The factors of the groups' scales. In q2_K, those of their offsets follow.
constexpr Packed Q2_FACTORS = {{0, 4, 16}, {}, 0}, Q3_FACTORS = {{96, 4, 8}, {104, 2, 4, 4}, 32};
// Where the K types keep the units of those factors.
constexpr int Q2_UNITS = 80, Q3_UNIT = 108, Q6_FACTORS = 192, Q6_UNIT = 208;

constexpr int8_t IQ4_LEVELS[] = {-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113};
constexpr int8_t FP4_LEVELS[] = {0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12};

inline float fp4_scale(uint8_t exponent) { return float_of(exponent < 2 ? 1u << (21 + exponent) : uint32_t(exponent - 1) << 23); }

// In q4_K and q5_K: the factor of a group's scale, or with `kind` 1 of its offset.
inline int six_bit_factor(const uint8_t *block, int group, int kind) {
    int byte = block[4 + 4 * kind + group % 4];
    return group < 4 ? byte & 63 : (block[8 + group] >> 4 * kind & 15) | byte >> 6 << 4;
}

// The values that share a scaling.
constexpr int group_len(Type type) { return type == Type::q2_K || type == Type::q3_K || type == Type::q6_K ? 16 : 32; }

constexpr bool has_offsets(Type type) {
    return type == Type::q4_1 || type == Type::q5_1 || type == Type::q2_K || type == Type::q4_K || type == Type::q5_K;
}

struct Scaling {
    // Of all offsets, only -0 leaves every value as it is.
    float scale, offset = -0.0f;
};

// Here and below, `position` counts within a block.
inline int level_of(Type type, const uint8_t *block, int position) {
    if (type == Type::q8_0) return int8_t(block[2 + position]);
    int level = levels_of(type).read(block, position);
    return type == Type::iq4_nl ? IQ4_LEVELS[level] : type == Type::mxfp4 ? FP4_LEVELS[level] : level;
}

// A scale or an offset is an f16 times a small integer.
struct Parts {
    uint16_t unit;
    int factor = 1;

    float value() const { return from_f16(unit) * factor; }
};

inline Parts scale_parts(Type type, const uint8_t *block, int group) {
    auto half = [block](int at) { return load<uint16_t>(block + at); };
    switch (type) {
    case Type::q2_K: return {half(Q2_UNITS), Q2_FACTORS.read(block, group)};
    case Type::q3_K: return {half(Q3_UNIT), Q3_FACTORS.read(block, group)};
    case Type::q4_K:
    case Type::q5_K: return {half(0), six_bit_factor(block, group, 0)};
    case Type::q6_K: return {half(Q6_UNIT), int8_t(block[Q6_FACTORS + group])};
    default: return {half(0)};
    }
}

// The K types subtract theirs.
inline Parts offset_parts(Type type, const uint8_t *block, int group) {
    if (type == Type::q2_K) return {load<uint16_t>(block + Q2_UNITS + 2), Q2_FACTORS.read(block, 16 + group)};
    return {load<uint16_t>(block + 2), unit_len(type) == 32 ? 1 : six_bit_factor(block, group, 1)};
}

inline Scaling scaling_of(Type type, const uint8_t *block, int position) {
    if (type == Type::mxfp4) return {fp4_scale(block[0])};
    const int group = position / group_len(type);
    const float scale = scale_parts(type, block, group).value();
    if (!has_offsets(type)) return {scale};
    const float offset = offset_parts(type, block, group).value();
    return {scale, unit_len(type) == 32 ? offset : -offset};
}

inline float decode(Type type, const uint8_t *unit, int position) {
    if (type == Type::f32) return load<float>(unit);
    if (type == Type::f16) return from_f16(load<uint16_t>(unit));
    if (type == Type::bf16) return from_bf16(load<uint16_t>(unit));
    if (is_integer(type)) return float(decode_integer(type, unit));
    Scaling scaling = scaling_of(type, unit, position);
    return level_of(type, unit, position) * scaling.scale + scaling.offset;
}
