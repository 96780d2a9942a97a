#include "activations.h"

inline float hard_sigmoid(float x) { return smaller(larger((x + 3) / 6, 0.0f), 1.0f); }
