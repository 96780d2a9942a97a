#include "activations.h"

template <class Real> Real reglu(Real x, Real gate) { return choose(x > 0.0f, x * gate, Real(0)); }

inline float swiglu_oai(float x, float gate, float alpha, float limit) {
    auto capped = [limit](float value) { return smaller(limit, value); };
    return capped(x) / (1 + f32::exp(alpha * -capped(x))) * (1 - capped(-capped(gate)));
}

inline Floats swiglu_oai(Floats x, Floats gate, float alpha, float limit) {
    auto capped = [limit](Floats value) { return smaller(limit, value); };
    return times(times(capped(x), sigmoid(times(capped(x), alpha))), 1.0f - capped(-capped(gate)));
}
