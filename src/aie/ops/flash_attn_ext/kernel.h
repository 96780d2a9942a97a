#include "alibi.h"
#include "products.h"
#include "rows.h"

// The axes are two along a key, two along a value, the keys, the tokens, the heads that share those keys, and the
// groups of such heads.
struct Attention {
    // Unless `softcap` is 0, a hyperbolic tangent holds the scores within it.
    float scale, softcap;
    bool has_mask, has_sinks;
    Alibi alibi;
    // The heads in a group.
    uint32_t sharing;

    // What a query keeps from tile to tile.
    struct State {
        float &largest, &weights;
        // Its weighted sums, in whole vectors.
        float *sums;
        uint32_t width;

        Floats at(uint32_t first) const { return aie::load_v<LANES>(sums + first); }

        // Makes the sums relative to `score`, if that is the largest so far.
        void raise(float score) {
            if (!(score > largest)) return;
            const Floats fade = f32::exp(Floats(largest - score));
            largest = score, weights = first_lane(times(weights, fade));
            for (uint32_t first = 0; first < width; first += LANES) aie::store_v(sums + first, times(at(first), fade).lanes);
        }

        void add(Limb weight, const bfloat16 *value) {
            for (uint32_t first = 0; first < width; first += LANES)
                aie::store_v(sums + first, Floats(aie::mac(Accumulator(at(first).lanes), weight, aie::load_v<LANES>(value + first))).lanes);
        }
    };

    Floats score(Floats product, Floats bias) const {
        product = times(product, scale);
        if (softcap != 0) product = times(f32::tanh(times(product, 1 / softcap)), softcap);
        return choose(bias == -f32::infinity(), bias, product + bias);
    }

    void run(const Tile &tile) const {
        Input queries(tile, 0), keys(tile, 1), values(tile, 2), mask(tile, has_mask ? 3 : 0), sinks(tile, DESIGN.inputs - 1);
        Output output(tile);
        const uint32_t *extents = tile.extents;
        const uint32_t key_length = extents[0] * extents[1], value_length = extents[2] * extents[3], width = padded(value_length, LANES);
        const uint32_t count = extents[4], tokens = extents[5], rows = tokens * extents[6];
        Scratch scratch(tile);
        float *largest = scratch.take<float>(rows), *weights = scratch.take<float>(rows), *sums = scratch.take<float>(rows * width);
        for (uint32_t row = 0; tile.is_first && row < rows; row++) largest[row] = -f32::infinity(), weights[row] = 0;
        for (uint32_t at = 0; tile.is_first && at < rows * width; at += LANES) aie::store_v(sums + at, aie::zeros<float, LANES>());

        bfloat16 *narrow_values = scratch.take<bfloat16>(count * width);
        for (uint32_t key = 0; key < count; key++) {
            for_spans<Floats>(0, value_length, [&](Span span) {
                aie::store_v(narrow_values + key * width + span.first, Blocks<bfloat16>::load(values, {key * value_length + span.first, span.count}));
            });
        }
        SumsOf<bfloat16> scores(scratch, rows, count);
        scores.clear();
        add_product<bfloat16>(scores, scratch, {keys, count, key_length}, {queries, rows, key_length});

        for (uint32_t row = 0; row < rows; row++) {
            State state = {largest[row], weights[row], sums + row * width, width};
            const float slope = alibi.slope(tile.origin[7] * sharing + tile.origin[6] + row / tokens);
            state.raise(largest_of<Floats>(-f32::infinity(), 0, count, [&](Span span) {
                const Floats bias = has_mask ? times(get_exact<Floats>(mask, {(row * count + span.first) % mask.elements, span.count}), slope) : 0.0f;
                const Floats found = score(scores.lanes(row, span.first), bias);
                scores.set_lanes(row, span.first, Accumulator(found.lanes));
                return found;
            }));
            state.weights = sum_of<Floats>(state.weights, 0, count, [&](Span span) {
                const Limb found = rounded(relative_exp<Floats>(scores.lanes(row, span.first), state.largest), DESIGN.rounding);
                // The value of a masked key may be anything.
                const auto bits = found.cast_to<uint16>();
                for (uint32_t key = 0; key < span.count; key++)
                    if (bits.get(key) != 0) state.add(aie::broadcast<bfloat16, LANES>(found.get(key)), narrow_values + (span.first + key) * width);
                return Floats(found);
            });
            if (!tile.is_last) continue;
            if (has_sinks) {
                state.raise(sinks.exact(row / tokens));
                state.weights += first_lane(f32::exp(Floats(sinks.exact(row / tokens) - state.largest)));
            }
            // All the keys of a query may be masked.
            const float inverse = state.weights == 0 ? 0 : 1 / state.weights;
            for_spans<Floats>(0, value_length, [&](Span span) { put(output, times(state.at(span.first), inverse), span.count); });
        }
    }
};
