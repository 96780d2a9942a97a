// Operands in spans of neighbouring elements: one for a kernel on `float`, and a vector's worth for one on `Floats`.
#pragma once

#include <type_traits>

#include "lanes.h"
#include "tile.h"

struct Span {
    uint32_t first, count;
};

template <class T> constexpr bool IS_SCALAR = std::is_same_v<T, float> || std::is_same_v<T, Wide>;

template <class T, class Function> void for_spans(uint32_t first, uint32_t length, Function work) {
    constexpr uint32_t STEP = IS_SCALAR<T> ? 1 : LANES;
    for (uint32_t done = 0; done < length; done += STEP) work(Span{first + done, smaller(STEP, length - done)});
}

// The elements as they are stored, and then zeros.
template <class T, uint32_t N = LANES> aie::vector<T, N> load_span(const Window &window, Span span) {
    const bool is_dense = span.count > 0 && window.lie_side_by_side(span.first, span.count);
    if (is_dense && span.count == N) return aie::load_unaligned_v<N>(reinterpret_cast<const T *>(window.unit(span.first)));
    alignas(64) T staged[N] = {};
    if (is_dense) memcpy(static_cast<void *>(staged), window.unit(span.first), span.count * sizeof(T));
    for (uint32_t i = 0; !is_dense && i < span.count; i++) staged[i] = load<T>(window.unit(span.first + i));
    return aie::load_v<N>(staged);
}

// An unaligned store would write back the bytes after it, which a DMA may be filling.
template <class T, unsigned N> void store_span(Output &output, aie::vector<T, N> values, uint32_t count) {
    const uint32_t first = output.skip(count);
    const bool is_dense = output.lie_side_by_side(first, count);
    T *to = reinterpret_cast<T *>(output.unit(first));
    if (is_dense && count == N && reinterpret_cast<uintptr_t>(to) % (N * sizeof(T)) == 0) return void(aie::store_v(to, values));
    alignas(64) T staged[N];
    aie::store_v(staged, values);
    if (is_dense) memcpy(static_cast<void *>(to), staged, count * sizeof(T));
    for (uint32_t i = 0; !is_dense && i < count; i++) store(output.unit(first + i), staged[i]);
}

// No conversion of f16 to bf16 touches these.
template <class Real> Real get_exact(const Input &input, Span span) {
    if constexpr (IS_SCALAR<Real>) {
        return input.exact(span.first);
    } else {
        if (input.operand.type == Type::f32) return load_span<float>(input, span);
        if (input.operand.type == Type::bf16) return load_span<bfloat16>(input, span);
        if (input.operand.type == Type::f16) return from_halves(load_span<uint16>(input, span));
        alignas(64) float decoded[LANES] = {};
        for (uint32_t i = 0; i < span.count; i++) decoded[i] = input.exact(span.first + i);
        return aie::load_v<LANES>(decoded);
    }
}

template <class Real> Real get(const Input &input, Span span) {
    if constexpr (std::is_same_v<Real, Wide>) return input.integer(span.first);
    else if constexpr (IS_SCALAR<Real>) return input.real(span.first);
    else if (input.operand.type == Type::f16 && DESIGN.converts_f16) return rounded(get_exact<Real>(input, span), DESIGN.rounding);
    else return get_exact<Real>(input, span);
}

// Of an input that may repeat. The span counts the tile's elements, and lies along `axis`.
template <class T> T get_broadcast(const Input &input, Span span, int axis = 0) {
    const uint32_t first = input.broadcast(span.first);
    if constexpr (std::is_same_v<T, Floats>) {
        if (input.operand.strides[axis] == SAME) return {aie::broadcast<float, LANES>(input.real(first)), input.operand.type == Type::bf16};
    }
    return get<T>(input, {first, span.count});
}

template <class T> void put(Output &output, T value, uint32_t) { output.put(value); }

inline void put(Output &output, Floats x, uint32_t count) {
    if (OUTPUT_TYPE == Type::f32) return store_span(output, x.lanes, count);
    if (OUTPUT_TYPE == Type::bf16) return store_span(output, rounded(x, DESIGN.rounding), count);
    if (OUTPUT_TYPE == Type::f16) return store_span(output, to_halves(DESIGN.converts_f16 ? Floats(rounded(x, DESIGN.rounding)) : x), count);
    for (uint32_t i = 0; i < count; i++) output.put(x.lanes.get(i));
}

// Integers leave an accumulator in the core's saturation mode.
template <class Tag> void put(Output &output, aie::accum<Tag, LANES> whole, uint32_t count) {
    using Mode = aie::saturation_mode;
    constexpr Mode MODES[] = {Mode::none, Mode::saturate, Mode::symmetric};
    aie::set_saturation(MODES[int(DESIGN.saturation)]);
    if (OUTPUT_TYPE == Type::i32) return store_span(output, whole.template to_vector<int32>(), count);
    if (OUTPUT_TYPE == Type::i16) return store_span(output, whole.template to_vector<int16>(), count);
    store_span(output, whole.template to_vector<int16>().template pack<int8>(), count);
}

// Puts `filler` into the lanes after the span.
inline Floats filled(Floats x, Span span, float filler) { return span.count == LANES ? x : choose(Mask::from_uint32((1 << span.count) - 1), x, filler); }
inline float filled(float x, Span, float) { return x; }

// A kernel's own memory, handed out in parts that vector loads reach.
class Scratch {
  public:
    static constexpr uint32_t ALIGNMENT = 64;

    explicit Scratch(const Tile &tile) : next(tile.scratch()) {}

    template <class T> T *take(uint32_t count) {
        next += -reinterpret_cast<uintptr_t>(next) % ALIGNMENT;
        T *part = reinterpret_cast<T *>(next);
        next += count * sizeof(T);
        return part;
    }

  private:
    uint8_t *next;
};

constexpr uint32_t padded(uint32_t count, uint32_t unit) { return (count + unit - 1) / unit * unit; }
