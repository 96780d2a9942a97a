// What travels between layers.
#ifndef BITBEAT_TYPES_H
#define BITBEAT_TYPES_H

#include "ap_fixed.h"
#include "hls_stream.h"

namespace kernels {

// One word of an io_stream.
template <class T, unsigned N> struct word {
    T values[N];
};

template <unsigned N, class T> void load(T to[N], const T *from) {
    for (unsigned k = 0; k < N; k++) {
#pragma HLS UNROLL
        to[k] = from[k];
    }
}

template <unsigned N, class T> void store(T *to, const T from[N]) { load<N>(to, from); }

template <unsigned N, class T, unsigned WORD> void load(T to[N], hls::stream<word<T, WORD>> &from) {
    for (unsigned first = 0; first < N; first += WORD) {
#pragma HLS PIPELINE II = 1
        const word<T, WORD> next = from.read();
        load<WORD>(to + first, next.values);
    }
}

template <unsigned N, class T, unsigned WORD> void store(hls::stream<word<T, WORD>> &to, const T from[N]) {
    for (unsigned first = 0; first < N; first += WORD) {
#pragma HLS PIPELINE II = 1
        word<T, WORD> next;
        load<WORD>(next.values, from + first);
        to.write(next);
    }
}

// The value that has these bits.
template <class T> T from_bits(long long bits) {
    T value;
    value.range(T::width - 1, 0) = ap_int<T::width>(bits);
    return value;
}

template <class T> T from_bits(unsigned long long high, unsigned long long low) {
    ap_uint<128> bits = high;
    bits = (bits << 64) | ap_uint<128>(low);
    T value;
    value.range(T::width - 1, 0) = bits.range(T::width - 1, 0);
    return value;
}

} // namespace kernels

#endif
