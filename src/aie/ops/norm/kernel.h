#include "rows.h"

// Rows that are too long for a core take two designs: `Sums`, and then `Scaling`.
enum class Part { All, Sums, Scaling };
enum class Measure { Variance, Length };

// `row_length` is that of a whole row, of which the tile may have only a part.
inline void norm(const Tile &tile, Part part, Measure measure, float eps, uint32_t row_length) {
    // Sums of the values less the row's first, so that a large mean does not swamp the variance.
    struct Moments {
        double pivot, sum, squares;
    };
    struct Affine {
        float mean, scale;
    };
    Input input(tile, 0), affines(tile, DESIGN.inputs - 1);
    uint32_t length = tile.extents[0];
    auto add = [&](Moments moments, uint32_t first) {
        if (tile.is_first && measure == Measure::Variance) moments.pivot = input.real(first);
        for (uint32_t at = first; at < first + length; at++) {
            double value = input.real(at) - moments.pivot;
            moments.sum += value, moments.squares += value * value;
        }
        return moments;
    };
    auto affine = [&](Moments moments) -> Affine {
        if (measure == Measure::Length) return {0, 1 / larger(f32::sqrt(float(moments.squares)), eps)};
        double mean = moments.sum / row_length, variance = larger(moments.squares / row_length - mean * mean, 0.0);
        return {float(moments.pivot + mean), 1 / f32::sqrt(float(variance) + eps)};
    };
    if (part == Part::Sums) {
        return reduce_rows(tile, Moments{}, add, [&](Output &output, Moments moments) {
            Affine row = affine(moments);
            output.put_unit(&row);
        });
    }
    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        Affine own = part == Part::All ? affine(add({}, row * length)) : load<Affine>(affines.unit(row));
        for (uint32_t i = 0; i < length; i++) output.put((input.real(row * length + i) - own.mean) * own.scale);
    }
}
