#include "rows.h"

template <class Real> void cross_entropy(const Tile &tile) {
    struct Row {
        Exponentials exponentials;
        // The second is the sum of label * (max - logit). Its terms have one sign, so nothing cancels.
        float labels = 0, shortfall = 0;
    };
    Input of_logits(tile, 0), of_labels(tile, 1);
    const uint32_t length = tile.extents[0];
    auto logits = [&](Span span) { return get<Real>(of_logits, span); };
    auto labels = [&](Span span) { return get<Real>(of_labels, span); };
    auto step = [&](Row before, uint32_t first) {
        const Exponentials now = before.exponentials.template with<Real>(logits, first, length);
        const float raised = before.labels == 0 ? 0 : before.labels * (now.max - before.exponentials.max);
        const float shortfall = sum_of<Real>(0, first, length, [&](Span span) { return times(labels(span), now.max - logits(span)); });
        return Row{now, before.labels + float(sum_of<Real>(0, first, length, labels)), before.shortfall + raised + shortfall};
    };
    reduce_rows(tile, Row{}, step, [](Output &output, Row row) {
        output.put(row.shortfall + row.labels * first_lane(f32::ln(Real(row.exponentials.sum))));
    });
}
