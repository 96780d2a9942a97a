#include "tile.h"

// The first two axes are the columns and the rows.
inline void diag_mask_inf(const Tile &tile, uint64_t n_past) {
    Input input(tile, 0);
    Output output(tile);
    for (uint32_t at = 0; at < tile.elements; at++) {
        uint32_t column = tile.origin[0] + at % tile.extents[0], row = tile.origin[1] + at / tile.extents[0] % tile.extents[1];
        output.put(column > n_past + row ? -f32::infinity() : input.real(at));
    }
}
