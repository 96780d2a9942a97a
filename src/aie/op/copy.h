#include "tile.h"

inline void copy(const Tile &tile) {
    Input input(tile, 0);
    Output output(tile);
    Type from = DESIGN.operands[0].type;
    bool keeps_type = from == output.operand.type;
    for (uint32_t element = 0; element < tile.elements; element += keeps_type ? unit_len(from) : 1) {
        if (keeps_type) output.put_unit(input.unit(element));
        else if (is_integer(from)) output.put(Wide(input.integer(element)));
        else output.put(input.real(element));
    }
}

inline void fill(const Tile &tile, float value) {
    Output output(tile);
    for (uint32_t element = 0; element < tile.elements; element++) output.put(value);
}
