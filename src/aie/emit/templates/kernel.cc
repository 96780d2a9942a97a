// The kernel that every core of this design calls for each tile. Written by bitbeat.

#include "numbers.h"

constexpr int AXES = ${stages[0].axes | length};
constexpr Type OUTPUT_TYPE = Type::${(stages[0].operands | last).type};

{% for text in definitions %}
${text}
{% endfor %}
namespace {
{% for stage in stages %}

constexpr Operand ${stage.name}_OPERANDS[] = {
    // type, skew, memref, word, picked stride, strides in bytes
{% for it in stage.operands %}
    {Type::${it.type}, ${it.skew}, ${it.memref}, ${it.word}, ${it.picked_stride}, {${it.strides | join(", ")}}},
{% endfor %}
};

constexpr Design ${stage.name} = {
    {
        // size, extent, loop, trips, columns, rows
{% for axis in stage.axes %}
        {${axis | join(", ")}},
{% endfor %}
    },
    ${stage.name}_OPERANDS,
    /* inputs */ ${stage.operands | length - 1},
    /* old_memref, old_word, output_words */ ${merge | join(", ")},
    Rounding::${rounding},
    Saturation::${saturation},
    /* is_arithmetic, converts_f16 */ ${flags},
};
{% endfor %}

} // namespace

extern "C" void ${symbol}({% for name in memrefs %}uint8_t *${name}, {% endfor %}{% for name in numbers %}int32_t ${name}${"" if loop.last else ", "}{% endfor %}) {
    uint8_t *const memrefs[] = {${memrefs | join(", ")}};
    const int32_t numbers[] = {${numbers | join(", ")}};
    const Tile tile(DESIGN, memrefs, numbers);
    if (tile.elements == 0) return;
{% if may_skip %}
    // The index -1 picks no row, and gives zeros.
    if (Window::index_of(tile) < 0) {
        Output output(tile);
        for (uint32_t element = 0; tile.is_last && element < output.elements; element++) output.put(0.0f);
        return;
    }
{% endif %}
    ${stages[0].statement};
{% for stage in stages[1:] %}
    if (tile.is_last) {
        const Tile tile(${stage.name}, memrefs, numbers);
        ${stage.statement};
    }
{% endfor %}
}
