#include "alibi.h"
#include "rows.h"

// Rows that are too long for a core take two designs: `Sums`, and then `Shares`.
enum class Part { All, Sums, Shares };

// It keeps the row in `kept`, and so finds each value and each exponential only once.
template <class Values> void soft_max_of_row(Output &output, float *kept, uint32_t length, Values values) {
    auto keep = [&](Span span, Floats x) { return aie::store_v(kept + span.first, x.lanes), x; };
    auto kept_at = [&](Span span) { return Floats(aie::load_v<LANES>(kept + span.first)); };
    const float largest = largest_of<Floats>(-f32::infinity(), 0, length, [&](Span span) { return keep(span, values(span)); });
    const float inverse = 1 / sum_of<Floats>(0, 0, length, [&](Span span) { return keep(span, f32::exp(kept_at(span) - largest)); });
    for_spans<Floats>(0, length, [&](Span span) { put(output, times(kept_at(span), inverse), span.count); });
}

template <class Real> void soft_max(const Tile &tile, Part part, float scale, bool has_mask, bool has_sinks, Alibi alibi) {
    Input input(tile, 0), mask(tile, has_mask), sinks(tile, has_mask + has_sinks), sums(tile, DESIGN.inputs - 1);
    const uint32_t length = tile.extents[0];
    // Under ALiBi, the second axis runs along the heads.
    const float slope = alibi.slope(tile.origin[AXES > 1]);
    auto values = [&](Span span) -> Real {
        const Real scaled = times(get<Real>(input, span), scale);
        return has_mask ? scaled + times(get_broadcast<Real>(mask, span), slope) : scaled;
    };
    if (part == Part::Sums) {
        auto step = [&](Exponentials before, uint32_t first) { return before.with<Real>(values, first, length); };
        return reduce_rows(tile, Exponentials{}, step, [](Output &output, Exponentials row) { output.put_unit(&row); });
    }
    Output output(tile);
    for (uint32_t row = 0, first = 0; row < tile.rows(); row++, first += length) {
        if constexpr (!IS_SCALAR<Real>) {
            if (part == Part::All && !has_sinks) {
                soft_max_of_row(output, Scratch(tile).take<float>(length), length, [&](Span span) { return values({first + span.first, span.count}); });
                continue;
            }
        }
        Exponentials all = part == Part::All ? Exponentials{}.with<Real>(values, first, length) : load<Exponentials>(sums.unit(row));
        if (has_sinks) all = all.with<Real>([&](Span span) { return get_broadcast<Real>(sinks, span); }, first, 1);
        const float inverse = 1 / all.sum;
        for_spans<Real>(first, length, [&](Span span) { put(output, times(f32::exp(values(span) - all.max), inverse), span.count); });
    }
}
