// The bridge that hls4ml would write, for the C++ that bitbeat emits.

#include "myproject.h"

namespace {

template <class In, class Out> void call(void (*top)(In *, Out *), const double *input, double *output) {
    In x[INPUTS];
    Out y[OUTPUTS];
    for (int i = 0; i < INPUTS; i++)
        x[i] = input[i];
    top(x, y);
    for (int i = 0; i < OUTPUTS; i++)
        output[i] = y[i];
}

} // namespace

extern "C" void myproject_double(double *input, double *output) { call(myproject, input, output); }
