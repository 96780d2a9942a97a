#include "rows.h"

// Of equal values the last wins.
inline void argmax(const Tile &tile) {
    struct Best {
        float value;
        uint32_t index;
    };
    Input input(tile, 0);
    auto step = [&](Best best, uint32_t first) {
        for (uint32_t i = 0; i < tile.extents[0]; i++) {
            float value = input.real(first + i);
            best.value = larger(best.value, value);
            if (best.value == value) best.index = tile.origin[0] + i;
        }
        return best;
    };
    reduce_rows(tile, Best{-f32::infinity(), 0}, step, [](Output &output, Best best) { output.put(Wide(best.index)); });
}
