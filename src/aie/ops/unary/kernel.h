#include "elementwise.h"

inline float sigmoid(float x) { return 1 / (1 + f32::exp(-x)); }
inline float hard_sigmoid(float x) { return smaller(larger((x + 3) / 6, 0.0f), 1.0f); }
inline float gelu_erf(float x) { return 0.5f * x * (1 + f32::erf(x * 0.70710678f)); }

inline float gelu(float x) {
    return x <= -10 ? 0 : 0.5f * x * (1 + f32::tanh(0.7978846f * x * (1 + 0.044715f * x * x)));
}
