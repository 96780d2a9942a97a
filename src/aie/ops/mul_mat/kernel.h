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
                quantise(Type::q8_0, values, block);
            }
            float factor = is_quantised(arithmetic) ? decode(Type::q8_0, block, k % BLOCK) : b.real(in_b + k);
            if (arithmetic == Type::bf16) factor = from_bf16(to_bf16(factor, DESIGN.rounding));
            sum += a.real(in_a + k) * factor;
        }
        finish(sum);
    }
}
