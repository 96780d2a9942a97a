#include "tile.h"

// The axes are k within a block, k, m and n. As in GGML, `b` is brought to the type that suits `a`.
inline void mul_mat(const Tile &tile, Type arithmetic) {
    Input a(tile, 0), b(tile, 1);
    Output output(tile);
    uint32_t depth = tile.extents[0] * tile.extents[1], rows = tile.extents[2];
    for (uint32_t result = 0; result < rows * tile.extents[3]; result++) {
        uint32_t in_a = result % rows * depth, in_b = result / rows * depth;
        auto finish = [&](auto sum) { tile.is_last ? output.put(sum) : tile.keep(result, sum); };
        if (is_integer(arithmetic)) {
            Wide sum = tile.state(result, Wide(0));
            for (uint32_t k = 0; k < depth; k++) sum = add_capped(sum, multiply(Wide(a.integer(in_a + k)), Wide(b.integer(in_b + k))));
            finish(sum);
            continue;
        }
        float sum = tile.state(result, 0.0f);
        constexpr int BLOCK = unit_len(Type::q8_0);
        uint8_t block[unit_bytes(Type::q8_0)];
        for (uint32_t k = 0; k < depth; k++) {
            if (is_quantised(arithmetic) && k % BLOCK == 0) {
                float values[BLOCK];
                for (int i = 0; i < BLOCK; i++) values[i] = b.real(in_b + k + i);
                quantiser::q8_0(values, block);
            }
            float factor = is_quantised(arithmetic) ? decode(Type::q8_0, block, k % BLOCK) : b.real(in_b + k);
            if (arithmetic == Type::bf16) factor = from_bf16(to_bf16(factor, DESIGN.rounding));
            sum += a.real(in_a + k) * factor;
        }
        finish(sum);
    }
}

// The levels of a group are multiplied and added exactly, and only that total is scaled and added to the sum.
inline void mul_mat_by_groups(const Tile &tile, Type type) {
    Input a(tile, 0), b(tile, 1);
    Output output(tile);
    constexpr int BLOCK = unit_len(Type::q8_0);
    const int group = group_len(type);
    uint32_t depth = tile.extents[0] * tile.extents[1], rows = tile.extents[2];
    for (uint32_t result = 0; result < rows * tile.extents[3]; result++) {
        uint32_t in_a = result % rows * depth, in_b = result / rows * depth;
        float sum = tile.state(result, 0.0f);
        for (uint32_t k = 0; k < depth; k += BLOCK) {
            float values[BLOCK];
            uint8_t of_b[unit_bytes(Type::q8_0)];
            for (int i = 0; i < BLOCK; i++) values[i] = b.real(in_b + k + i);
            quantiser::q8_0(values, of_b);
            const float scale = scaling_of(Type::q8_0, of_b, 0).scale;
            const uint8_t *of_a = a.unit(in_a + k);
            const int position = k % unit_len(type);
            for (int first = 0; first < BLOCK; first += group) {
                int32_t products = 0, factors = 0;
                for (int i = first; i < first + group; i++) {
                    products += level_of(type, of_a, position + i) * level_of(Type::q8_0, of_b, i);
                    factors += level_of(Type::q8_0, of_b, i);
                }
                Scaling scaling = scaling_of(type, of_a, position + first);
                sum += scaling.scale * scale * float(products);
                if (has_offsets(type)) sum += scaling.offset * (scale * float(factors));
            }
        }
        tile.is_last ? output.put(sum) : tile.keep(result, sum);
    }
}
