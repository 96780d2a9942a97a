#include "rows.h"

// Rows that are too long for a core take two designs: `Sums`, and then `Scaling`.
enum class Part { All, Sums, Scaling };

// `row_length` is that of a whole row, of which the tile may have only a part.
template <class Real> void rms_norm(const Tile &tile, Part part, float eps, uint32_t row_length) {
    Input input(tile, 0), sums(tile, DESIGN.inputs - 1);
    const uint32_t length = tile.extents[0];
    auto add_squares = [&](double sum, uint32_t first) -> double {
        return sum_of<Real>(sum, first, length, [&](Span span) {
            const Real x = get<Real>(input, span);
            return times(x, x);
        });
    };
    if (part == Part::Sums) return reduce_rows(tile, 0.0, add_squares, [](Output &output, double sum) { output.put_unit(&sum); });

    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        const Sum<Real> sum = part == Part::All ? add_squares(0.0, row * length) : load<double>(sums.unit(row));
        const float scale = 1 / f32::sqrt(float(sum / row_length) + eps);
        for_spans<Real>(row * length, length, [&](Span span) { put(output, times(get<Real>(input, span), scale), span.count); });
    }
}
