#include "alibi.h"
#include "rows.h"

// Rows that are too long for a core take two designs: `Sums`, and then `Shares`.
enum class Part { All, Sums, Shares };

inline void soft_max(const Tile &tile, Part part, float scale, bool has_mask, bool has_sinks, Alibi alibi) {
    Input input(tile, 0), mask(tile, has_mask), sinks(tile, has_mask + has_sinks), sums(tile, DESIGN.inputs - 1);
    uint32_t length = tile.extents[0];
    // Under ALiBi, the second axis runs along the heads.
    float slope = alibi.slope(tile.origin[AXES > 1]);
    auto value = [&](uint32_t at) { return has_mask ? input.real(at) * scale + slope * mask.real(mask.broadcast(at)) : input.real(at) * scale; };
    if (part == Part::Sums) {
        auto step = [&](Exponentials before, uint32_t first) { return before.with(value, first, length); };
        return reduce_rows(tile, Exponentials{}, step, [](Output &output, Exponentials row) { output.put_unit(&row); });
    }
    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        Exponentials all = part == Part::All ? Exponentials{}.with(value, row * length, length) : load<Exponentials>(sums.unit(row));
        if (has_sinks) all = all.with([&](uint32_t at) { return sinks.real(sinks.broadcast(at)); }, row * length, 1);
        for (uint32_t i = 0; i < length; i++) output.put(f32::exp(value(row * length + i) - all.max) * (1 / all.sum));
    }
}
