#include "alibi.h"
#include "tile.h"

// The axes are two along a key, two along a value, the keys, the tokens, the heads that share those keys, and the
// groups of such heads.
struct Attention {
    // Unless `softcap` is 0, a hyperbolic tangent holds the scores within it.
    float scale, softcap;
    bool has_mask, has_sinks;
    Alibi alibi;
    // The heads in a group.
    uint32_t sharing;
    bool is_in_bf16;

    float narrow(float value) const { return is_in_bf16 ? from_bf16(to_bf16(value, DESIGN.rounding)) : value; }

    // The product is summed in eight lanes, which are then added in pairs.
    float score(const Input &queries, uint32_t query, const Input &keys, uint32_t key, uint32_t length, float bias) const {
        if (bias == -f32::infinity()) return bias;
        float lanes[8] = {};
        for (uint32_t i = 0; i < length; i++) lanes[i % 8] += narrow(queries.real(query * length + i)) * narrow(keys.real(key * length + i));
        for (int lane = 0; lane < 4; lane++) lanes[lane] += lanes[lane + 4];
        float product = ((lanes[0] + lanes[2]) + (lanes[1] + lanes[3])) * scale;
        return (softcap == 0 ? product : softcap * f32::tanh(product / softcap)) + bias;
    }

    void run(const Tile &tile) const {
        Input queries(tile, 0), keys(tile, 1), values(tile, 2), mask(tile, has_mask ? 3 : 0), sinks(tile, DESIGN.inputs - 1);
        Output output(tile);
        const uint32_t *extents = tile.extents;
        const uint32_t key_length = extents[0] * extents[1], value_length = extents[2] * extents[3];
        const uint32_t count = extents[4], tokens = extents[5], rows = tokens * extents[6];
        // A query's state is its largest score, the sum of its weights, and then its weighted sums.
        const uint32_t state_length = 2 + value_length;
        float *state = reinterpret_cast<float *>(tile.scratch()), *scores = state + rows * state_length;
        auto raise = [&](float score) {
            if (!(score > state[0])) return;
            float fade = f32::exp(state[0] - score);
            state[0] = score;
            for (uint32_t i = 1; i < state_length; i++) state[i] *= fade;
        };

        for (uint32_t row = 0; row < rows; row++, state += state_length) {
            for (uint32_t i = 0; tile.is_first && i < state_length; i++) state[i] = i == 0 ? -f32::infinity() : 0;
            float slope = alibi.slope(tile.origin[7] * sharing + tile.origin[6] + row / tokens), largest = -f32::infinity();
            for (uint32_t key = 0; key < count; key++) {
                float bias = has_mask ? slope * mask.exact((row * count + key) % mask.elements) : 0;
                scores[key] = score(queries, row, keys, key, key_length, bias);
                largest = larger(scores[key], largest);
            }
            raise(largest);
            for (uint32_t key = 0; key < count; key++) {
                if (scores[key] == -f32::infinity()) continue;
                float weight = narrow(f32::exp(scores[key] - state[0]));
                state[1] += weight;
                for (uint32_t i = 0; i < value_length; i++) state[2 + i] += weight * narrow(values.real(key * value_length + i));
            }
            if (!tile.is_last) continue;
            if (has_sinks) {
                raise(sinks.exact(row / tokens));
                state[1] += f32::exp(sinks.exact(row / tokens) - state[0]);
            }
            // All the keys of a query may be masked.
            float inverse = state[1] == 0 ? 0 : 1 / state[1];
            for (uint32_t i = 0; i < value_length; i++) output.put(state[2 + i] * inverse);
        }
    }
};
