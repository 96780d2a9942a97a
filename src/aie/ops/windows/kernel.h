#include "tile.h"

// The first two axes run over a window. A whole one has `taps` values, of which the tile may have only some rows.
inline void pool_2d(const Tile &tile, bool is_max, uint32_t taps) {
    Input input(tile, 0);
    Output output(tile);
    uint32_t length = tile.extents[0] * tile.extents[1];
    for (uint32_t position = 0; position < tile.elements / length; position++) {
        float pooled = tile.state(position, is_max ? -__FLT_MAX__ : 0.0f);
        for (uint32_t at = position * length; at < (position + 1) * length; at++)
            pooled = is_max ? larger(pooled, input.real(at)) : pooled + input.real(at);
        if (tile.is_last) output.put(is_max ? pooled : pooled / float(taps));
        else tile.keep(position, pooled);
    }
}
