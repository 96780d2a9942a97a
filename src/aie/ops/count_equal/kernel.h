#include "rows.h"

inline void count_equal(const Tile &tile) {
    Input a(tile, 0), b(tile, 1);
    auto step = [&](int64_t count, uint32_t first) {
        for (uint32_t at = first; at < first + tile.extents[0]; at++) count += a.integer(at) == b.integer(at);
        return count;
    };
    reduce_rows(tile, int64_t(0), step, [](Output &output, int64_t count) { output.put(Wide(count)); });
}
