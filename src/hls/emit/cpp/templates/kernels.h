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

// An LSTM or a GRU over whole sequences, in one direction or in two. A state is the last output, and then an
// LSTM's memory. Any initial state replaces the zeros.
template <class L>
void recurrent(typename L::output_t y[L::n_out], unsigned, const typename L::input_t *x,
               const typename L::output_t *initial_output = 0, const typename L::output_t *initial_memory = 0) {
    const unsigned units = L::forward_units + L::backward_units;
    const unsigned rows = L::returns_sequences ? L::time_steps : 1;
    for (unsigned first = 0; first < L::n_out; first += rows * units, x += L::time_steps * L::features) {
        typename L::output_t forward[2 * units], backward[2 * units];
#pragma HLS ARRAY_PARTITION variable = forward complete
#pragma HLS ARRAY_PARTITION variable = backward complete
        for (unsigned at = 0; at < 2 * units; at++) {
#pragma HLS UNROLL
            const typename L::output_t *initial = at < units ? initial_output : initial_memory;
            forward[at] = initial ? initial[first / rows + at % units] : typename L::output_t(0);
            backward[at] = 0;
        }
        for (unsigned turn = 0; turn < L::time_steps; turn++) {
            const unsigned from_the_end = L::time_steps - 1 - turn;
            L::forward(x + turn * L::features, forward);
            L::backward(x + from_the_end * L::features, backward);
            for (unsigned unit = 0; unit < units; unit++) {
#pragma HLS UNROLL
                const bool is_forward = unit < L::forward_units;
                const unsigned row = (is_forward ? turn : from_the_end) % rows;
                y[first + row * units + unit] = is_forward ? forward[unit] : backward[unit - L::forward_units];
            }
        }
    }
}

// The same in a stream, which brings one time step with each word.
template <class L> void time_step(typename L::output_t y[L::n_out], unsigned word, const typename L::input_t *x) {
    static typename L::output_t state[2 * L::n_out];
#pragma HLS ARRAY_PARTITION variable = state complete
    for (unsigned at = 0; at < 2 * L::n_out; at++) {
#pragma HLS UNROLL
        if (word == 0) state[at] = 0;
    }
    L::forward(x, state);
    for (unsigned unit = 0; unit < L::n_out; unit++) {
#pragma HLS UNROLL
        y[unit] = state[unit];
    }
}

// What a process of a stream does in one turn of its loop.
enum Beat { READS_FIRST = 1, READS_SECOND = 2, COMPUTES = 4, WRITES = 8 };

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
