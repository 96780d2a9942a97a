// The bridge that hls4ml would write, for firmware that has none.
//
// The command line defines TOP, the top function, and OUTPUT_LENS, the lengths of its outputs. It also includes a file
// that declares that function.

#include <tuple>
#include <utility>

namespace {

constexpr int output_lens[] = {OUTPUT_LENS};

template <class Out> void append(const Out *port, int len, double *&output) {
    for (int i = 0; i < len; i++)
        *output++ = port[i];
}

template <class In, class... Out, std::size_t... Port>
void call(void (*top)(In *, Out *...), const double *input, double *output, std::index_sequence<Port...>) {
    In x[INPUTS];
    std::tuple<Out[OUTPUTS]...> y;
    for (int i = 0; i < INPUTS; i++)
        x[i] = input[i];
    top(x, std::get<Port>(y)...);
    (append(std::get<Port>(y), output_lens[Port], output), ...);
}

} // namespace

extern "C" void myproject_double(double *input, double *output) {
    call(TOP, input, output, std::make_index_sequence<sizeof output_lens / sizeof(int)>());
}
