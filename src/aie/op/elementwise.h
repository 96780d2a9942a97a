// What the kernels of elementwise operators share.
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
