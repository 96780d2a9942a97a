// What the kernels of elementwise operators share.
#pragma once

#include "lane_functions.h"
#include "spans.h"

// Lanes that hold any sum or product of two i32.
struct Integers {
    aie::accum<acc64, LANES> lanes;
    // The same, as long as they fit.
    Words words = {};
};

inline Integers widened(Words values) { return {aie::accum<acc64, LANES>(values), values}; }
inline Integers operator+(Integers a, Integers b) { return {aie::add(a.lanes, b.lanes)}; }
inline Integers operator-(Integers a, Integers b) { return {aie::sub(a.lanes, b.lanes)}; }
inline Integers multiply(Integers a, Integers b) { return {aie::mul(a.words, b.words)}; }
inline Integers relu(Integers x) { return widened(aie::max(x.words, words(0))); }

template <> inline Integers get_broadcast(const Input &input, Span span, int axis) {
    span.first = input.broadcast(span.first);
    if (input.operand.strides[axis] == SAME) return widened(words(int32_t(input.integer(span.first))));
    if (input.operand.type == Type::i32) return widened(load_span<int32>(input, span));
    const auto halves = input.operand.type == Type::i16 ? load_span<int16>(input, span) : load_span<int8>(input, span).unpack<int16>();
    return widened(aie::accum<acc32, LANES>(halves).to_vector<int32>());
}

inline void put(Output &output, Integers x, uint32_t count) { put(output, x.lanes, count); }

template <class T> T relu(T x) { return larger(x, T(0)); }

// `T` is `float`, `Wide`, `Floats` or `Integers`.
template <class T, class Function> void elementwise(const Tile &tile, Function function) {
    const int count = tile.design.inputs;
    Input inputs[] = {{tile, 0}, {tile, count - 1}};
    Output output(tile);
    int axis = 0;
    while (axis + 1 < AXES && tile.design.axes[axis].size == 1) axis++;
    for (uint32_t first = 0; first < tile.elements; first += tile.extents[axis]) {
        for_spans<T>(first, tile.extents[axis], [&](Span span) {
            T x[2] = {};
            for (int i = 0; i < count; i++) x[i] = get_broadcast<T>(inputs[i], span, axis);
            put(output, function(x), span.count);
        });
    }
}
