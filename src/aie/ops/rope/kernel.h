#include "lane_functions.h"
#include "spans.h"

// The axes are a row, the kinds of position, the factors, the heads and the tokens.
struct Rope {
    enum Mode { Normal, Neox, Mrope, Vision, Imrope } mode;
    // The values after these pairs stay as they are.
    uint32_t pairs, sections[4];
    bool has_factors;
    // `ratio` leads from one pair's frequency to the next's. The ramp is that of YaRN's blend.
    float ratio, freq_scale, ext_factor, ramp_start, ramp_length, magnitude;

    // Which of its token's positions a pair takes. `starts` tells whether it is the first of a section.
    int section_of(uint32_t pair, bool &starts) const {
        uint32_t place = pair % larger(sections[0] + sections[1] + sections[2] + sections[3], uint32_t(1));
        starts = false;
        if (mode == Imrope) return place < 3 * sections[place % 3] ? place % 3 : 3;
        for (int section = 0; section < 4; place -= sections[section++])
            if (place < sections[section]) return starts = place == 0, section;
        return 0;
    }

    // Calls `take(pair, angle)` for each pair. As in GGML, each angle follows from the one before it.
    template <class Take> void find_angles(const Tile &tile, uint32_t token, Take take) const {
        Input positions(tile, 1), factors(tile, DESIGN.inputs - 1);
        const uint32_t kinds = tile.extents[1];
        auto position = [&](uint32_t kind) { return float(positions.integer(token * kinds + kind)); };
        float angles[4];
        for (uint32_t kind = 0; kind < kinds; kind++) angles[kind] = position(kind);
        for (uint32_t pair = 0; pair < pairs; pair++) {
            bool starts;
            const int section = section_of(pair, starts);
            if (starts && mode == Vision) angles[section] = position(section);
            const float unscaled = has_factors ? angles[section] / factors.real(pair) : angles[section];
            for (uint32_t kind = 0; kind < kinds; kind++) angles[kind] *= ratio;
            if (ext_factor == 0) {
                take(pair, freq_scale * unscaled);
                continue;
            }
            const float blend = (1 - smaller(larger((float(pair) - ramp_start) / ramp_length, 0.0f), 1.0f)) * ext_factor;
            take(pair, freq_scale * unscaled * (1 - blend) + unscaled * blend);
        }
    }

    void run_scalar(const Tile &tile) const {
        Input input(tile, 0);
        Output output(tile);
        float *cosines = reinterpret_cast<float *>(tile.scratch()), *sines = cosines + pairs;
        const uint32_t length = tile.extents[0], heads = tile.extents[3], apart = mode == Normal ? 1 : pairs;
        for (uint32_t row = 0; row < input.elements / length; row++) {
            if (row % heads == 0) {
                find_angles(tile, row / heads, [&](uint32_t pair, float angle) {
                    cosines[pair] = f32::cos(angle) * magnitude, sines[pair] = f32::sin(angle) * magnitude;
                });
            }
            for (uint32_t i = 0, at = row * length; i < length; i++, at++) {
                const uint32_t pair = mode == Normal ? i / 2 : i % pairs;
                if (i >= 2 * pairs) output.put(input.real(at));
                else if (i / apart % 2 == 0) output.put(input.real(at) * cosines[pair] - input.real(at + apart) * sines[pair]);
                else output.put(input.real(at - apart) * sines[pair] + input.real(at) * cosines[pair]);
            }
        }
    }

    void run_vector(const Tile &tile) const {
        Input input(tile, 0);
        Output output(tile);
        // Where neighbours make a pair, its turn stands in the lanes of both.
        const uint32_t length = tile.extents[0], heads = tile.extents[3], turns = mode == Normal ? 2 * pairs : pairs;
        Scratch scratch(tile);
        float *cosines = scratch.take<float>(padded(turns, LANES)), *sines = scratch.take<float>(padded(turns, LANES));
        auto turn = [](const float *of, Span span) { return Floats(aie::load_v<LANES>(of + span.first)); };
        for (uint32_t row = 0; row < input.elements / length; row++) {
            if (row % heads == 0) {
                find_angles(tile, row / heads, [&](uint32_t pair, float angle) {
                    if (mode == Normal) sines[2 * pair] = sines[2 * pair + 1] = angle;
                    else sines[pair] = angle;
                });
                for_spans<Floats>(0, turns, [&](Span span) {
                    Floats cos, sin;
                    f32::cos_and_sin(turn(sines, span), cos, sin);
                    aie::store_v(cosines + span.first, times(cos, magnitude).lanes);
                    aie::store_v(sines + span.first, times(sin, magnitude).lanes);
                });
            }
            auto values = [&](uint32_t first, Span span) { return get<Floats>(input, {row * length + first + span.first, span.count}); };
            auto rotate = [&](Span span, Floats x, Floats partner, Mask is_first) {
                const Floats across = times(partner, turn(sines, span));
                put(output, times(x, turn(cosines, span)) + choose(is_first, -across, across), span.count);
            };
            if (mode == Normal) {
                for_spans<Floats>(0, turns, [&](Span span) {
                    const Mask is_first = Mask::from_uint32(0x5555);
                    const Floats x = values(0, span);
                    const Floats next(aie::shuffle_down_rotate(x.lanes, 1), x.is_narrow), last(aie::shuffle_up_rotate(x.lanes, 1), x.is_narrow);
                    rotate(span, x, choose(is_first, next, last), is_first);
                });
            } else {
                for_spans<Floats>(0, pairs, [&](Span span) { rotate(span, values(0, span), values(pairs, span), Mask::from_uint32(0xffff)); });
                for_spans<Floats>(0, pairs, [&](Span span) { rotate(span, values(pairs, span), values(0, span), Mask::from_uint32(0)); });
            }
            for_spans<Floats>(2 * pairs, length - 2 * pairs, [&](Span span) { put(output, values(0, span), span.count); });
        }
    }
};
