#include "spans.h"

inline void copy_bytes(uint8_t *to, const uint8_t *from, uint32_t count) {
    constexpr uint32_t STEP = 64;
    const uint32_t before = smaller(uint32_t(-reinterpret_cast<uintptr_t>(to) % STEP), count);
    memcpy(to, from, before);
    uint32_t at = before;
    for (; at + STEP <= count; at += STEP) aie::store_v(to + at, aie::load_unaligned_v<STEP>(from + at));
    memcpy(to + at, from + at, count - at);
}

// To the same type.
inline void copy(const Tile &tile) {
    Input input(tile, 0);
    Output output(tile);
    const Type type = input.operand.type;
    const uint32_t length = input.is_plain && output.is_plain ? tile.elements : larger(tile.extents[0], uint32_t(unit_len(type)));
    for (uint32_t first = 0; first < tile.elements; first += length) {
        if (input.lie_side_by_side(first, length) && output.lie_side_by_side(first, length)) {
            copy_bytes(output.unit(output.skip(length)), input.unit(first), length / unit_len(type) * unit_bytes(type));
        } else {
            for (uint32_t at = first; at < first + length; at += unit_len(type)) output.put_unit(input.unit(at));
        }
    }
}

// `T` is `Floats` between types of floats, and otherwise `float` or `Wide`.
template <class T> void cast(const Tile &tile) {
    Input input(tile, 0);
    Output output(tile);
    for_spans<T>(0, tile.elements, [&](Span span) { put(output, get<T>(input, span), span.count); });
}

inline void fill(const Tile &tile, float value) {
    Output output(tile);
    for_spans<Floats>(0, tile.elements, [&](Span span) { put(output, Floats(value), span.count); });
}
