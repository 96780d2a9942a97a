// Kernels for any layer. `L` is one of the structs in layers.h, which hold the arithmetic.
#ifndef BITBEAT_KERNELS_H
#define BITBEAT_KERNELS_H

#include "types.h"
#ifdef __SYNTHESIS__
#include "ap_utils.h"
#endif

namespace kernels {

// Wait states change no value, so the C simulation has none.
template <class L> void wait_states() {
#ifdef __SYNTHESIS__
    if (L::wait_cycles > 0) {
#pragma HLS PROTOCOL fixed
        ap_wait_n(L::wait_cycles);
    }
#endif
}

// Activations, normalisation, softmax, pooling and merges. In a stream, `word` counts the outputs of a sample.
template <class L, class... Inputs> void map(typename L::output_t y[L::n_out], unsigned word, const Inputs *...x) {
#pragma HLS PIPELINE II = L::interval
#pragma HLS ALLOCATION operation instances = mul limit = L::multipliers
    for (unsigned group = 0; group < L::groups; group++) {
        L::apply(word * L::groups + group, y, x...);
    }
}

// The part of the sum of `output` that belongs to one step. The order matters to an accumulator
// that rounds or saturates, and is that of hls4ml's kernel.
template <class L> void add_step(typename L::accum_t &sum, unsigned output, unsigned step, const typename L::input_t *x) {
#pragma HLS INLINE
    const unsigned row = output % L::rows, patch = output / L::outputs_of_a_patch * L::terms;
    for (unsigned k = 0; k < (L::terms + L::steps - 1) / L::steps; k++) {
#pragma HLS UNROLL
        const unsigned term = step + k * L::steps;
        if (term < L::terms) {
            sum = L::add(sum, L::product(L::operand(patch + term, x), row * L::terms + term));
        }
    }
}

// Dense and convolutions under Latency: the tool shares the multipliers over the interval.
template <class L> void latency(typename L::output_t y[L::n_out], unsigned word, const typename L::input_t *x) {
    for (unsigned partition = 0; partition < L::partitions; partition++) {
#pragma HLS PIPELINE II = L::reuse_factor
#pragma HLS ALLOCATION operation instances = mul limit = L::multipliers
        for (unsigned k = 0; k < L::n_out / L::partitions; k++) {
            const unsigned output = partition * (L::n_out / L::partitions) + k;
            typename L::accum_t sum = L::bias(output % L::rows);
            for (unsigned step = 0; step < L::steps; step++) {
                add_step<L>(sum, word * L::n_out + output, step, x);
            }
            y[output] = L::finish(sum);
        }
    }
}

// The same under Resource: on each cycle, multiplier m takes weight m * reuse_factor + cycle.
template <class L> void resource(typename L::output_t y[L::n_out], unsigned word, const typename L::input_t *x) {
    const unsigned outputs = L::n_out / L::partitions, weights = L::rows * L::terms;
    for (unsigned first = 0; first < L::n_out; first += outputs) {
        typename L::accum_t sums[outputs];
#pragma HLS ARRAY_PARTITION variable = sums complete
        for (unsigned output = 0; output < outputs; output++) {
#pragma HLS UNROLL
            sums[output] = L::bias(output % L::rows);
        }
        for (unsigned cycle = 0; cycle < L::reuse_factor; cycle++) {
#pragma HLS PIPELINE II = 1 rewind
            for (unsigned position = 0; position < outputs; position += L::rows) {
                for (unsigned m = 0; m < (weights + L::reuse_factor - 1) / L::reuse_factor; m++) {
                    const unsigned weight = m * L::reuse_factor + cycle, output = position + weight / L::terms;
                    if (weight < weights) {
                        const unsigned term = (word * L::n_out + first + output) / L::outputs_of_a_patch * L::terms + weight % L::terms;
                        sums[output] = L::add(sums[output], L::product(L::operand(term, x), weight));
                    }
                }
            }
        }
        for (unsigned output = 0; output < outputs; output++) {
#pragma HLS UNROLL
            y[first + output] = L::finish(sums[output]);
        }
    }
}

// Each pass over the input array finishes one output, and streams it.
template <class L> void fused_dot(hls::stream<typename L::output_t> &y, const typename L::input_t *x) {
    typename L::accum_t lanes[L::multipliers];
#pragma HLS ARRAY_PARTITION variable = lanes complete
    for (unsigned output = 0; output < L::n_out; output++) {
        for (unsigned first = 0; first < L::terms; first += L::multipliers) {
#pragma HLS PIPELINE II = 1
            for (unsigned lane = 0; lane < L::multipliers; lane++) {
                if (first + lane < L::terms) {
                    const typename L::accum_t before = first == 0 ? typename L::accum_t(0) : lanes[lane];
                    lanes[lane] = L::add(before, L::product(x[first + lane], output * L::terms + first + lane));
                }
            }
            if (first + L::multipliers >= L::terms) {
                typename L::accum_t total = L::bias(output);
                for (unsigned lane = 0; lane < L::multipliers; lane++) {
                    total = L::join(total, lanes[lane]);
                }
                y.write(L::finish(total));
            }
        }
    }
    wait_states<L>();
}

template <class T> T next_input(hls::stream<T> &x, unsigned) { return x.read(); }
template <class T> T next_input(const T *x, unsigned input) { return x[input]; }

// Each pass adds one input to every sum, and a last one the biases. The axpy form reads a stream,
// and the plain form an array.
template <class L, class Input> void fused_axpy(typename L::output_t y[L::n_out], Input &x) {
    typename L::accum_t sums[L::n_out];
#pragma HLS ARRAY_PARTITION variable = sums cyclic factor = L::multipliers
    typename L::input_t operand = 0;
    for (unsigned input = 0; input < L::terms; input++) {
        for (unsigned first = 0; first < L::n_out; first += L::multipliers) {
#pragma HLS PIPELINE II = 1
            if (first == 0) operand = next_input(x, input);
            for (unsigned lane = 0; lane < L::multipliers; lane++) {
                const unsigned output = first + lane;
                if (output < L::n_out) {
                    const typename L::accum_t before = input == 0 ? typename L::accum_t(0) : sums[output];
                    sums[output] = L::add(before, L::product(operand, output * L::terms + input));
                }
            }
        }
    }
    for (unsigned first = 0; first < L::n_out; first += L::multipliers) {
#pragma HLS PIPELINE II = 1
        for (unsigned lane = 0; lane < L::multipliers; lane++) {
            const unsigned output = first + lane;
            if (output < L::n_out) y[output] = L::finish(L::join(sums[output], L::bias(output)));
        }
    }
    wait_states<L>();
}

// What a process of a stream does in one turn of its loop.
enum Beat { READS_FIRST = 1, READS_SECOND = 2, WRITES = 4 };

// Keeps the latest DEPTH words of a stream.
template <class T, unsigned WORD, unsigned DEPTH> struct line_buffer {
    T values[DEPTH * WORD];
    unsigned next = 0;

    void read(hls::stream<word<T, WORD>> &from) {
#pragma HLS INLINE
        load<WORD>(values + next * WORD, from);
        next = next + 1 == DEPTH ? 0 : next + 1;
    }
};

} // namespace kernels

#endif
