// ALiBi, by which each head weighs the mask with a slope of its own.
#pragma once

#include "functions.h"

struct Alibi {
    // 0 switches it off.
    float max_bias = 0;
    uint32_t heads = 1;

    // The slopes fall geometrically over the largest power of two of the heads. Any others take the steps between.
    float slope(uint32_t head) const {
        if (max_bias == 0) return 1;
        uint32_t regular = 1u << (31 - __builtin_clz(heads));
        float steps = head < regular ? float(head + 1) : float(head - regular) + 0.5f;
        return f32::exp(-max_bias / float(regular) * steps * float(f32::LN_2));
    }
};
