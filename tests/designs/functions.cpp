// Holds functions.h and the conversions of numbers.h to the host's, on floats from all over their range.
#include <cmath>
#include <cstdio>

#include "functions.h"

int main() {
    int wrong = 0;
    for (uint64_t bits = 0; bits < 1ull << 32; bits += 4093) {
        float x = float_of(bits);
        auto hold = [&](const char *name, float own, float wanted) {
            if (bits_of(own) == bits_of(wanted) || (is_nan(own) && is_nan(wanted))) return;
            if (wrong++ < 20) std::printf("%s(%a) is %a, not %a\n", name, x, own, wanted);
        };
        double wide = x;
        hold("exp", f32::exp(x), std::exp(wide));
        hold("exp_m1", f32::exp_m1(x), std::expm1(wide));
        hold("ln", f32::ln(x), std::log(wide));
        hold("sqrt", f32::sqrt(x), std::sqrt(wide));
        hold("sin", f32::sin(x), std::sin(wide));
        hold("cos", f32::cos(x), std::cos(wide));
        hold("tanh", f32::tanh(x), std::tanh(wide));
        hold("erf", f32::erf(x), std::erf(wide));
        hold("floor", to_whole(x, Rounding::Floor), std::floor(x));
        hold("round", to_whole(x, Rounding::TiesAway), std::round(x));
        hold("f16", from_f16(to_f16(x)), _Float16(x));
    }
    return wrong > 0;
}
