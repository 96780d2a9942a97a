#include "rows.h"

// What is known of a row so far.
template <class Real> struct RowLoss {
    Exponentials exponentials;
    // The second is the sum of label * (max - logit). Its terms have one sign, so nothing cancels.
    float labels = 0, shortfall = 0;

    RowLoss with(const Input &of_logits, const Input &of_labels, uint32_t first, uint32_t length) const {
        auto logit = [&](Span span) { return get<Real>(of_logits, span); };
        auto label = [&](Span span) { return get<Real>(of_labels, span); };
        const Exponentials now = exponentials.template with<Real>(logit, first, length);
        const float raised = labels == 0 ? 0 : labels * (now.max - exponentials.max);
        const float added = sum_of<Real>(0, first, length, [&](Span span) { return times(label(span), now.max - logit(span)); });
        return {now, labels + float(sum_of<Real>(0, first, length, label)), shortfall + raised + added};
    }

    float loss() const { return shortfall + labels * first_lane(f32::ln(Real(exponentials.sum))); }
};

template <class Real> void cross_entropy(const Tile &tile) {
    Input logits(tile, 0), labels(tile, 1);
    auto step = [&](RowLoss<Real> before, uint32_t first) { return before.with(logits, labels, first, tile.extents[0]); };
    reduce_rows(tile, RowLoss<Real>{}, step, [](Output &output, RowLoss<Real> row) { output.put(row.loss()); });
}

// The mean over all `rows`. Each tile has whole rows.
inline void mean_cross_entropy(const Tile &tile, uint32_t rows) {
    Input logits(tile, 0), labels(tile, 1);
    const uint32_t length = tile.extents[0];
    double sum = tile.state(0, 0.0);
    for (uint32_t first = 0; first < tile.elements; first += length) sum += RowLoss<Floats>{}.with(logits, labels, first, length).loss();
    if (tile.is_last) Output(tile).put(float(sum * (1.0 / rows)));
    else tile.keep(0, sum);
}
