// What the kernels of operators over rows share. `Real` is `float` for scalar code, and `Floats` for vector code.
#pragma once

#include "lane_functions.h"
#include "spans.h"

// Takes each row's state through `step`, which gets the row's first element. After the last tile, `result` gives the output.
template <class State, class Step, class Result> void reduce_rows(const Tile &tile, State initial, Step step, Result result) {
    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        State state = step(tile.state(row, initial), row * tile.extents[0]);
        if (tile.is_last) result(output, state);
        else tile.keep(row, state);
    }
}

// What holds a sum. Scalar code adds in a double, as GGML does.
template <class Real> using Sum = std::conditional_t<IS_SCALAR<Real>, double, float>;

// `start` plus the `terms` of each span. Vector code keeps a sum in each lane, and adds those up last.
template <class Real, class Terms> Sum<Real> sum_of(Sum<Real> start, uint32_t first, uint32_t length, Terms terms) {
    if constexpr (IS_SCALAR<Real>) {
        for_spans<Real>(first, length, [&](Span span) { start += terms(span); });
        return start;
    } else {
        Floats sums;
        for_spans<Real>(first, length, [&](Span span) { sums = sums + filled(terms(span), span, 0); });
        return start + fold_lanes(sums, [](Floats a, Floats b) { return a + b; });
    }
}

// A NaN among the values is passed over.
template <class Real, class Values> float largest_of(float start, uint32_t first, uint32_t length, Values values) {
    Real largest = start;
    for_spans<Real>(first, length, [&](Span span) { largest = larger(filled(values(span), span, start), largest); });
    return fold_lanes(largest, [](Real a, Real b) { return larger(a, b); });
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

// A part of a row may be masked out entirely, so that `largest` is minus infinity too.
template <class Real> Real relative_exp(Real x, float largest) { return choose(x == -f32::infinity(), Real(0), f32::exp(x - largest)); }

// The largest of the values so far, and the sum of their exponentials relative to it.
struct Exponentials {
    float max = -f32::infinity(), sum = 0;

    template <class Real, class Values> Exponentials with(Values values, uint32_t first, uint32_t length) const {
        const float largest = largest_of<Real>(max, first, length, values);
        const Sum<Real> added = sum_of<Real>(0, first, length, [&](Span span) { return relative_exp<Real>(values(span), largest); });
        const Sum<Real> fade = first_lane(relative_exp<Real>(max, largest));
        return {largest, float(sum * fade + added)};
    }
};
