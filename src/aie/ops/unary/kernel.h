#include "activations.h"

inline float hard_sigmoid(float x) { return smaller(larger((x + 3) / 6, 0.0f), 1.0f); }

template <class T> T step(T x) { return choose(x > T(0), T(1), T(0)); }
template <class T> T sign(T x) { return step(x) - step(-x); }
