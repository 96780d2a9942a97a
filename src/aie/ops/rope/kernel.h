#include "tile.h"

// The axes are a row, the kinds of position, the factors, the heads and the tokens.
struct Rope {
    enum Mode { Normal, Neox, Mrope, Vision, Imrope } mode;
    // The values after these pairs stay as they are.
    uint32_t pairs, sections[4];
    bool has_factors;
    // `ratio` leads from one pair's frequency to the next's. The ramp is that of YaRN's blend.
    float ratio, freq_scale, ext_factor, ramp_start, ramp_length, magnitude;

    struct Turn {
        float cos, sin;
    };

    // Which of its token's positions a pair takes. `starts` tells whether it is the first of a section.
    int section_of(uint32_t pair, bool &starts) const {
        uint32_t place = pair % larger(sections[0] + sections[1] + sections[2] + sections[3], uint32_t(1));
        starts = false;
        if (mode == Imrope) return place < 3 * sections[place % 3] ? place % 3 : 3;
        for (int section = 0; section < 4; place -= sections[section++])
            if (place < sections[section]) return starts = place == 0, section;
        return 0;
    }

    // As in GGML, each angle follows from the one before it.
    void find_turns(const Tile &tile, uint32_t token, Turn *turns) const {
        Input positions(tile, 1), factors(tile, DESIGN.inputs - 1);
        const uint32_t kinds = tile.extents[1];
        auto position = [&](uint32_t kind) { return float(positions.integer(token * kinds + kind % kinds)); };
        float angles[] = {position(0), position(1), position(2), position(3)};
        for (uint32_t pair = 0; pair < pairs; pair++) {
            bool starts;
            int section = section_of(pair, starts);
            if (starts && mode == Vision) angles[section] = position(section);
            float unscaled = angles[section] / (has_factors ? factors.real(pair) : 1);
            for (float &angle : angles) angle *= ratio;
            float blend = (1 - smaller(larger((float(pair) - ramp_start) / ramp_length, 0.0f), 1.0f)) * ext_factor;
            float angle = freq_scale * unscaled * (1 - blend) + unscaled * blend;
            turns[pair] = {f32::cos(angle) * magnitude, f32::sin(angle) * magnitude};
        }
    }

    void run(const Tile &tile) const {
        Input input(tile, 0);
        Output output(tile);
        Turn *turns = reinterpret_cast<Turn *>(tile.scratch());
        const uint32_t length = tile.extents[0], heads = tile.extents[3], apart = mode == Normal ? 1 : pairs;
        for (uint32_t row = 0; row < input.elements / length; row++) {
            if (row % heads == 0) find_turns(tile, row / heads, turns);
            for (uint32_t i = 0, at = row * length; i < length; i++, at++) {
                if (i >= 2 * pairs) {
                    output.put(input.real(at));
                    continue;
                }
                Turn turn = turns[mode == Normal ? i / 2 : i % pairs];
                if (i / apart % 2 == 0) output.put(input.real(at) * turn.cos - input.real(at + apart) * turn.sin);
                else output.put(input.real(at - apart) * turn.sin + input.real(at) * turn.cos);
            }
        }
    }
};
