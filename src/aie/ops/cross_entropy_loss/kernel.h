#include "rows.h"

inline void cross_entropy(const Tile &tile) {
    struct Row {
        Exponentials exponentials;
        // The second is the sum of label * (max - logit). Its terms have one sign, so nothing cancels.
        float labels = 0, shortfall = 0;
    };
    Input logits(tile, 0), labels(tile, 1);
    auto step = [&](Row before, uint32_t first) {
        Exponentials now = before.exponentials.with([&](uint32_t at) { return logits.real(at); }, first, tile.extents[0]);
        float raised = before.labels == 0 ? 0 : before.labels * (now.max - before.exponentials.max);
        double shortfall = 0, added = 0;
        for (uint32_t at = first; at < first + tile.extents[0]; at++) {
            shortfall += labels.real(at) * (now.max - logits.real(at));
            added += labels.real(at);
        }
        return Row{now, before.labels + float(added), before.shortfall + raised + float(shortfall)};
    };
    reduce_rows(tile, Row{}, step, [](Output &output, Row row) { output.put(row.shortfall + row.labels * f32::ln(row.exponentials.sum)); });
}
