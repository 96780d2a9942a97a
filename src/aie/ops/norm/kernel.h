#include "rows.h"

// Rows that are too long for a core take two designs: `Sums`, and then `Scaling`.
enum class Part { All, Sums, Scaling };
enum class Measure { Variance, Length };

// `row_length` is that of a whole row, of which the tile may have only a part.
template <class Real> void norm(const Tile &tile, Part part, Measure measure, float eps, uint32_t row_length) {
    // Sums of the values less a pivot, so that a large mean does not swamp the variance.
    struct Moments {
        Sum<Real> pivot, sum, squares;
    };
    struct Affine {
        float mean, scale;
    };
    Input input(tile, 0), affines(tile, DESIGN.inputs - 1);
    const uint32_t length = tile.extents[0];
    auto values = [&](Span span) { return get<Real>(input, span); };
    auto add = [&](Moments moments, uint32_t first) {
        // With sums of f32, the pivot must be nearer to the mean than the first value may be.
        if (tile.is_first && measure == Measure::Variance) moments.pivot = IS_SCALAR<Real> ? input.real(first) : sum_of<Real>(0, first, length, values) / length;
        auto centred = [&](Span span) { return values(span) - moments.pivot; };
        if (measure == Measure::Variance) moments.sum = sum_of<Real>(moments.sum, first, length, centred);
        moments.squares = sum_of<Real>(moments.squares, first, length, [&](Span span) {
            const auto x = centred(span);
            if constexpr (IS_SCALAR<Real>) return x * x;
            else return times(x, x);
        });
        return moments;
    };
    auto affine = [&](Moments moments) -> Affine {
        if (measure == Measure::Length) return {0, 1 / larger(f32::sqrt(float(moments.squares)), eps)};
        const Sum<Real> mean = moments.sum / row_length, variance = larger<Sum<Real>>(moments.squares / row_length - mean * mean, 0);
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
        const Affine own = part == Part::All ? affine(add({}, row * length)) : load<Affine>(affines.unit(row));
        for_spans<Real>(row * length, length, [&](Span span) { put(output, times(values(span) - own.mean, own.scale), span.count); });
    }
}
