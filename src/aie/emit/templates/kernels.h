// GGML's operators on one tile.
#pragma once

#include <type_traits>

#include "functions.h"
#include "tile.h"

#ifdef __AIECC__
#include <aie_api/aie.hpp>
#endif

template <class T, class Function> void elementwise(const Tile &tile, Function function) {
    Input inputs[] = {{tile, 0}, {tile, DESIGN.inputs - 1}};
    Output output(tile);
    for (uint32_t element = 0; element < tile.elements; element++) {
        T x[2] = {};
        for (int i = 0; i < DESIGN.inputs; i++) {
            uint32_t own = inputs[i].broadcast(element);
            if constexpr (std::is_same_v<T, float>) x[i] = inputs[i].real(own);
            else x[i] = inputs[i].integer(own);
        }
        output.put(function(x));
    }
}

enum class Vector { add, sub, mul, relu };

// Does the work in the vector unit, if there is one and the tile suits it.
template <Vector OPERATION> bool in_vectors([[maybe_unused]] const Tile &tile) {
#ifdef __AIECC__
    constexpr uint32_t LANES = 32;
    using Mode = aie::rounding_mode;
    constexpr Mode MODES[] = {Mode::floor,        Mode::ceil,           Mode::symmetric_floor, Mode::symmetric_ceil, Mode::negative_inf,
                              Mode::positive_inf, Mode::symmetric_zero, Mode::symmetric_inf,   Mode::conv_even,      Mode::conv_odd};
    const Window windows[] = {{tile, 0}, {tile, DESIGN.inputs - 1}, {tile, DESIGN.inputs}};
    if (tile.elements % LANES != 0 || DESIGN.old_memref >= 0) return false;
    for (const Window &window : windows)
        if (window.operand.type != Type::bf16 || !window.is_plain || window.elements != tile.elements) return false;

    auto start = [&](int operand) { return reinterpret_cast<bfloat16 *>(windows[operand].unit(0)); };
    bfloat16 *left = start(0), *right = start(1), *result = start(2);
    // An unaligned store would write back the bytes after it, which a DMA may be filling.
    if (reinterpret_cast<uintptr_t>(result) % (LANES * sizeof(bfloat16)) != 0) return false;
    aie::set_rounding(MODES[int(DESIGN.rounding)]);
    for (uint32_t at = 0; at < tile.elements; at += LANES) {
        aie::vector<bfloat16, LANES> a = aie::load_unaligned_v<LANES>(left + at), b = aie::load_unaligned_v<LANES>(right + at);
        if constexpr (OPERATION == Vector::add) a = aie::add(a, b);
        if constexpr (OPERATION == Vector::sub) a = aie::sub(a, b);
        if constexpr (OPERATION == Vector::mul) a = aie::mul(a, b).template to_vector<bfloat16>();
        if constexpr (OPERATION == Vector::relu) a = aie::max(a, aie::zeros<bfloat16, LANES>());
        aie::store_v(result + at, a);
    }
    return true;
#else
    return false;
#endif
}

inline void copy(const Tile &tile) {
    Input input(tile, 0);
    Output output(tile);
    Type from = DESIGN.operands[0].type;
    bool keeps_type = from == output.operand.type;
    for (uint32_t element = 0; element < tile.elements; element += keeps_type && is_quantised(from) ? BLOCK : 1) {
        if (keeps_type) output.put_unit(input.unit(element));
        else if (is_integer(from)) output.put(Wide(input.integer(element)));
        else output.put(input.real(element));
    }
}

// The axes are k within a block, k, m and n. As in GGML, `b` is brought to the type that suits `a`.
inline void mul_mat(const Tile &tile, Type arithmetic) {
    Input a(tile, 0), b(tile, 1);
    Output output(tile);
    uint32_t depth = tile.extents[0] * tile.extents[1], rows = tile.extents[2];
    for (uint32_t result = 0; result < rows * tile.extents[3]; result++) {
        uint32_t in_a = result % rows * depth, in_b = result / rows * depth;
        auto finish = [&](auto sum) { tile.is_last ? output.put(sum) : tile.keep(result, sum); };
        if (is_integer(arithmetic)) {
            Wide sum = tile.state(result, Wide(0));
            for (uint32_t k = 0; k < depth; k++) sum = add_capped(sum, multiply(Wide(a.integer(in_a + k)), Wide(b.integer(in_b + k))));
            finish(sum);
            continue;
        }
        float sum = tile.state(result, 0.0f);
        uint8_t block[unit_bytes(Type::q8_0)];
        for (uint32_t k = 0; k < depth; k++) {
            if (is_quantised(arithmetic) && k % BLOCK == 0) {
                float values[BLOCK];
                for (int i = 0; i < BLOCK; i++) values[i] = b.real(in_b + k + i);
                quantise(Type::q8_0, values, block);
            }
            float factor = is_quantised(arithmetic) ? decode(Type::q8_0, block, k % BLOCK) : b.real(in_b + k);
            if (arithmetic == Type::bf16) factor = from_bf16(to_bf16(factor, DESIGN.rounding));
            sum += a.real(in_a + k) * factor;
        }
        finish(sum);
    }
}

// Takes each row's state through `step`, which gets the row's first element. After the last tile, `result` gives the output.
template <class State, class Step, class Result> void reduce_rows(const Tile &tile, State initial, Step step, Result result) {
    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        State state = step(tile.state(row, initial), row * tile.extents[0]);
        if (tile.is_last) result(output, state);
        else tile.keep(row, state);
    }
}

// Of equal values the last wins.
inline void argmax(const Tile &tile) {
    struct Best {
        float value;
        uint32_t index;
    };
    Input input(tile, 0);
    auto step = [&](Best best, uint32_t first) {
        for (uint32_t i = 0; i < tile.extents[0]; i++) {
            float value = input.real(first + i);
            best.value = larger(best.value, value);
            if (best.value == value) best.index = tile.origin[0] + i;
        }
        return best;
    };
    reduce_rows(tile, Best{-f32::infinity(), 0}, step, [](Output &output, Best best) { output.put(Wide(best.index)); });
}

inline void count_equal(const Tile &tile) {
    Input a(tile, 0), b(tile, 1);
    auto step = [&](int64_t count, uint32_t first) {
        for (uint32_t at = first; at < first + tile.extents[0]; at++) count += a.integer(at) == b.integer(at);
        return count;
    };
    reduce_rows(tile, int64_t(0), step, [](Output &output, int64_t count) { output.put(Wide(count)); });
}

// The sum of all, over `divisor` if they are floats.
inline void total(const Tile &tile, uint32_t divisor) {
    Input input(tile, 0);
    bool of_integers = is_integer(input.operand.type);
    auto step = [&](double before, uint32_t) {
        double sum = -0.0;
        for (uint32_t at = 0; at < tile.elements; at++) sum += of_integers ? double(input.integer(at)) : input.real(at);
        return before + sum;
    };
    reduce_rows(tile, 0.0, step, [&](Output &output, double sum) {
        of_integers ? output.put(Wide(int64_t(sum))) : output.put(float(sum * (1.0 / divisor)));
    });
}

// The largest of the values so far, and the sum of their exponentials relative to it.
struct Exponentials {
    float max = -f32::infinity(), sum = 0;

    template <class Values> Exponentials with(Values value, uint32_t first, uint32_t count) const {
        float largest = max;
        for (uint32_t i = 0; i < count; i++) largest = larger(value(first + i), largest);
        // A part of a row may be masked out entirely.
        auto relative = [largest](float x) { return x == -f32::infinity() ? 0.0 : double(f32::exp(x - largest)); };
        double added = 0;
        for (uint32_t i = 0; i < count; i++) added += relative(value(first + i));
        return {largest, float(sum * relative(max) + added)};
    }
};

// Rows that are too long for a core take two designs: `Sums`, and then `Shares`.
enum class Part { All, Sums, Shares };

inline void soft_max(const Tile &tile, Part part, float scale, bool has_mask) {
    Input input(tile, 0), mask(tile, has_mask), sums(tile, DESIGN.inputs - 1);
    uint32_t length = tile.extents[0];
    auto value = [&](uint32_t at) { return has_mask ? input.real(at) * scale + mask.real(mask.broadcast(at)) : input.real(at) * scale; };
    if (part == Part::Sums) {
        auto step = [&](Exponentials before, uint32_t first) { return before.with(value, first, length); };
        return reduce_rows(tile, Exponentials{}, step, [](Output &output, Exponentials row) { output.put_unit(&row); });
    }
    Output output(tile);
    for (uint32_t row = 0; row < tile.rows(); row++) {
        Exponentials all = part == Part::All ? Exponentials{}.with(value, row * length, length) : load<Exponentials>(sums.unit(row));
        for (uint32_t i = 0; i < length; i++) output.put(f32::exp(value(row * length + i) - all.max) * (1 / all.sum));
    }
}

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
