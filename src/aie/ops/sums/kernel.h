#include "rows.h"

inline void sum_rows(const Tile &tile, uint32_t divisor) {
    Input input(tile, 0);
    auto add = [&](double sum, uint32_t first) {
        for (uint32_t at = first; at < first + tile.extents[0]; at++) sum += input.real(at);
        return sum;
    };
    reduce_rows(tile, 0.0, add, [&](Output &output, double sum) { output.put(float(sum) / float(divisor)); });
}
