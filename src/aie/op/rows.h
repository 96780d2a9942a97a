// What the kernels of operators over rows share.
#pragma once

#include "functions.h"
#include "tile.h"

// Takes each row's state through `step`, which gets the row's first element. After the last tile, `result` gives the output.
template <class State, class Step, class Result> void reduce_rows(const Tile &tile, State initial, Step step, Result result) {
    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        State state = step(tile.state(row, initial), row * tile.extents[0]);
        if (tile.is_last) result(output, state);
        else tile.keep(row, state);
    }
}

// The sum of all, over `divisor` if they are floats.
inline void total(const Tile &tile, uint32_t divisor) {
    Input input(tile, 0);
    bool of_integers = is_integer(input.operand.type);
    auto step = [&](double before, uint32_t) {
        double sum = -0.0;
        for (uint32_t at = 0; at < tile.elements; at++) sum += of_integers ? double(input.integer(at)) : input.real(at);
        return before + sum;
    };
    reduce_rows(tile, 0.0, step, [&](Output &output, double sum) {
        of_integers ? output.put(Wide(int64_t(sum))) : output.put(float(sum * (1.0 / divisor)));
    });
}

// The largest of the values so far, and the sum of their exponentials relative to it.
struct Exponentials {
    float max = -f32::infinity(), sum = 0;

    template <class Values> Exponentials with(Values value, uint32_t first, uint32_t count) const {
        float largest = max;
        for (uint32_t i = 0; i < count; i++) largest = larger(value(first + i), largest);
        // A part of a row may be masked out entirely.
        auto relative = [largest](float x) { return x == -f32::infinity() ? 0.0 : double(f32::exp(x - largest)); };
        double added = 0;
        for (uint32_t i = 0; i < count; i++) added += relative(value(first + i));
        return {largest, float(sum * relative(max) + added)};
    }
};
