#include "elementwise.h"

inline float xielu(float x, float below, float above, float beta, float eps) {
    return beta * x + (x > 0 ? above * x * x : (f32::exp_m1(smaller(x, eps)) - x) * below);
}
