// The activations that several operators use, in scalar code. lane_functions.h has them for vectors.
#pragma once

#include "elementwise.h"

inline float sigmoid(float x) { return 1 / (1 + f32::exp(-x)); }
inline float silu(float x) { return x / (1 + f32::exp(-x)); }
inline float softplus(float x) { return x > 20 ? x : f32::ln(1 + f32::exp(x)); }
inline float gelu_quick(float x) { return x * sigmoid(1.702f * x); }
inline float gelu_erf(float x) { return 0.5f * x * (1 + f32::erf(x * 0.70710678f)); }

inline float gelu(float x) {
    return x <= -10 ? 0 : 0.5f * x * (1 + f32::tanh(0.7978846f * x * (1 + 0.044715f * x * x)));
}
