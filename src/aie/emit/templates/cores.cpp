// What the cores do between their locks, and the cycles that it takes. Written by bitbeat.
{% if kernel %}
#include "kernel.cc"
{% endif %}
#include "scalar.h"

namespace {
{% if kernel %}

// By the axes along which the tile is short, one bit for each.
uint64_t kernel_cycles(std::vector<int32_t> numbers) {
    const Tile tile(DESIGN, nullptr, numbers.data());
    if (tile.elements == 0) return ${kernel.idle_cycles};
    uint32_t short_axes = 0;
    for (int axis = 0; axis < AXES; axis++) short_axes |= (tile.extents[axis] < DESIGN.axes[axis].extent) << axis;
    switch (short_axes) {
{% for axes, cycles in kernel.shapes %}
    ${"default" if loop.last else "case " ~ axes}: return ${cycles[0] if cycles[0] == cycles[1] else "tile.is_last ? " ~ cycles[1] ~ " : " ~ cycles[0]};
{% endfor %}
    }
}
{% endif %}
{% for core in cores %}

void ${core.name}(Core &core, uint32_t step) {
    int64_t *r = core.registers.data();
    switch (step) {
{% for step, lines in core.steps %}
    case ${step}:
{% for line in lines %}
        ${line}
{% endfor %}
        break;
{% endfor %}
    }
}
{% endfor %}

void set_initial_values() {
{% for word, bytes in initial %}
    {
        static const uint8_t bytes[] = {${bytes | join(", ")}};
        memcpy(bench.bytes_at(4ull * ${word}, sizeof bytes), bytes, sizeof bytes);
    }
{% endfor %}
}

} // namespace

extern "C" void attach(Bench given, Cores &cores) {
    bench = given;
    cores.tile_words = ${tile_words};
    cores.set_initial_values = set_initial_values;
{% for core in cores %}
    cores.each.push_back({std::vector<int64_t>(${core.registers}), {${core.memrefs | join(", ")}}, int(Rounding::${core.rounding}), ${core.name}, 0});
{% endfor %}
}
