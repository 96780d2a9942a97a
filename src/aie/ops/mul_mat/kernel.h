#include "products.h"

// The axes are k within a block, k, m and n. As in GGML, `b` is brought to the type that suits `a`.
template <class T> void mul_mat(const Tile &tile) {
    const uint32_t depth = tile.extents[0] * tile.extents[1], m = tile.extents[2], n = tile.extents[3];
    Input a(tile, 0), b(tile, 1);
    Output output(tile);
    Scratch scratch(tile);
    SumsOf<T> sums(scratch, n, m);
    if (tile.is_first) sums.clear();
    set_rounding(DESIGN.rounding);
    add_product<T>(sums, scratch, {a, m, depth}, {b, n, depth});
    if (tile.is_last) sums.put_all(output, n, m);
}
