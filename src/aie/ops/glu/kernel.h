#include "activations.h"

inline float swiglu_oai(float x, float gate, float alpha, float limit) {
    auto capped = [limit](float value) { return smaller(limit, value); };
    return capped(x) / (1 + f32::exp(alpha * -capped(x))) * (1 - capped(-capped(gate)));
}
