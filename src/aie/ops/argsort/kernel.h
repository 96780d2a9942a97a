#include "tile.h"

// A heap sort of each row's positions. Equal values keep their order.
inline void argsort(const Tile &tile, bool descends) {
    Input input(tile, 0);
    Output output(tile);
    uint16_t *heap = reinterpret_cast<uint16_t *>(tile.scratch());
    const uint32_t length = tile.extents[0];
    for (uint32_t first = 0; first < tile.elements; first += length) {
        // An integer that rises with the value, and then with its position. Adding a zero makes -0 and +0 equal.
        auto key = [&](uint32_t slot) {
            float value = input.real(first + heap[slot]);
            uint32_t bits = bits_of((descends ? -value : value) + 0.0f);
            return uint64_t(bits >> 31 ? ~bits : bits | 1u << 31) << 16 | heap[slot];
        };
        auto exchange = [heap](uint32_t one, uint32_t other) {
            uint16_t kept = heap[one];
            heap[one] = heap[other], heap[other] = kept;
        };
        auto sink = [&](uint32_t slot, uint32_t end) {
            for (uint32_t child; (child = 2 * slot + 1) < end; slot = child) {
                child += child + 1 < end && key(child + 1) > key(child);
                if (key(slot) > key(child)) break;
                exchange(slot, child);
            }
        };
        for (uint32_t slot = 0; slot < length; slot++) heap[slot] = slot;
        for (uint32_t slot = length / 2; slot-- > 0;) sink(slot, length);
        for (uint32_t end = length; end-- > 1;) exchange(0, end), sink(0, end);
        for (uint32_t slot = 0; slot < length; slot++) output.put(Wide(heap[slot]));
    }
}
