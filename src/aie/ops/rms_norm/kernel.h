#include "rows.h"

// Rows that are too long for a core take two designs: `Sums`, and then `Scaling`.
enum class Part { All, Sums, Scaling };

// `row_length` is that of a whole row, of which the tile may have only a part.
inline void rms_norm(const Tile &tile, Part part, float eps, uint32_t row_length) {
    Input input(tile, 0), sums(tile, DESIGN.inputs - 1);
    uint32_t length = tile.extents[0];
    auto add_squares = [&](double sum, uint32_t first) {
        for (uint32_t at = first; at < first + length; at++) sum += input.real(at) * input.real(at);
        return sum;
    };
    if (part == Part::Sums) return reduce_rows(tile, 0.0, add_squares, [](Output &output, double sum) { output.put_unit(&sum); });

    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        double sum = part == Part::All ? add_squares(0.0, row * length) : load<double>(sums.unit(row));
        float scale = 1 / f32::sqrt(float(sum / row_length) + eps);
        for (uint32_t i = 0; i < length; i++) output.put(input.real(row * length + i) * scale);
    }
}
