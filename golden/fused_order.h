// The order of arithmetic of hls4ml's Fused strategy, as an oracle for bitbeat.
//
// No release of hls4ml has these kernels. This file says only what they compute, and is not meant
// for synthesis. Types, products, casts and activations are those of the installed hls4ml.
// It needs C++17.

#ifndef FUSED_ORDER_H_
#define FUSED_ORDER_H_

#include "hls_stream.h"
#include "nnet_activation.h"
#include "nnet_helpers.h"
#include "nnet_mult.h"

namespace nnet {

enum {
    FUSED_LINEAR,
    FUSED_BINARY_TANH,
    FUSED_ELU,
    FUSED_HARD_SIGMOID,
    FUSED_HARD_TANH,
    FUSED_LEAKY_RELU,
    FUSED_RELU,
    FUSED_SELU,
    FUSED_SIGMOID,
    FUSED_SOFTPLUS,
    FUSED_SOFTSIGN,
    FUSED_TANH,
    FUSED_THRESHOLDED_RELU,
};

// A layer's configuration states every member itself.
struct dense_fused_config {};

namespace fused_order {

// Presents a Dense layer's configuration as that of an activation layer of one element.
template <class C> struct OneElement : C {
    static const unsigned n_in = 1;
    static const unsigned io_type = io_parallel;
};

// The total goes to the Dense layer's own result type, then through the separate layer's code.
template <class In, class Out, class C> Out finish(typename C::accum_t total) {
    using X = typename C::preact_t;
    using P = typename C::param_t;
    using One = OneElement<C>;
    constexpr unsigned f = C::activation;
    X x = cast<In, X, C>(total);
    Out y;
    if constexpr (f == FUSED_LINEAR) linear<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_BINARY_TANH) binary_tanh<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_ELU) elu<X, P, Out, One>(&x, C::activation_param, &y);
    if constexpr (f == FUSED_HARD_SIGMOID) hard_sigmoid<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_HARD_TANH) hard_tanh<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_LEAKY_RELU) leaky_relu<X, P, Out, One>(&x, C::activation_param, &y);
    if constexpr (f == FUSED_RELU) relu<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_SELU) selu<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_SIGMOID) sigmoid<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_SOFTPLUS) softplus<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_SOFTSIGN) softsign<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_TANH) tanh<X, Out, One>(&x, &y);
    if constexpr (f == FUSED_THRESHOLDED_RELU)
        thresholded_relu<X, P, Out, One>(&x, C::activation_param, &y);
    return y;
}

template <class C, class In> auto times(In x, typename C::weight_t w) {
    return C::template product<In, typename C::weight_t>::product(x, w);
}

} // namespace fused_order

// plain: each product joins the sum at full precision, and the bias comes last.
template <class In, class Out, class C>
void dense_fused(In x[], Out y[], typename C::weight_t w[], typename C::bias_t b[]) {
    using A = typename C::accum_t;
    for (unsigned j = 0; j < C::n_out; j++) {
        A sum = 0;
        for (unsigned i = 0; i < C::n_in; i++)
            sum = A(sum + fused_order::times<C>(x[i], w[i * C::n_out + j]));
        y[j] = fused_order::finish<In, Out, C>(A(sum + A(b[j])));
    }
}

// axpy: the same order, with the inputs from a stream.
template <class In, class Out, class C>
void dense_fused_axpy(hls::stream<In> &in, Out y[], typename C::weight_t w[],
                      typename C::bias_t b[]) {
    In x[C::n_in];
    for (In &value : x)
        value = in.read();
    dense_fused<In, Out, C>(x, y, w, b);
}

// dot: each multiplier sums a lane of converted products, and the lanes join the bias in turn.
template <class In, class Out, class C>
void dense_fused_dot(In x[], hls::stream<Out> &out, typename C::weight_t w[],
                     typename C::bias_t b[]) {
    using A = typename C::accum_t;
    constexpr unsigned lanes = C::multiplier_limit;
    static_assert(lanes <= C::n_in, "every lane has a first term");
    for (unsigned j = 0; j < C::n_out; j++) {
        auto term = [&](unsigned i) { return A(fused_order::times<C>(x[i], w[j * C::n_in + i])); };
        A total = A(b[j]);
        for (unsigned first = 0; first < lanes; first++) {
            A lane = term(first);
            for (unsigned i = first + lanes; i < C::n_in; i += lanes)
                lane = A(lane + term(i));
            total = A(total + lane);
        }
        out.write(fused_order::finish<In, Out, C>(total));
    }
}

// hls4ml traces streams of arrays only. This traces a stream of single values and refills it.
template <class T> void save_dot_output(hls::stream<T> &stream, const char *name, size_t size) {
    std::vector<T> values(size);
    for (T &value : values)
        value = stream.read();
    save_layer_output<T>(values.data(), name, size);
    for (const T &value : values)
        stream.write(value);
}

} // namespace nnet

#endif
