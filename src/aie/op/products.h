// Matrix products in the vector unit: `sums[n][m] += b[n][k] * a[m][k]`.
//
// The unit multiplies small blocks, whereas operands arrive by rows. So each stretch of k is first laid out as a *panel* of blocks.
#pragma once

#include "spans.h"

constexpr uint32_t STRETCH = 128;
// The rows of `a` in a block.
constexpr uint32_t STRIP = 8;

template <class T> struct Blocks {
    static constexpr bool IS_FLOAT = std::is_same_v<T, bfloat16>;
    // The rows of `b` in a block, and the values of k.
    static constexpr uint32_t ROWS = IS_FLOAT ? 8 : 4, DEPTH = std::is_same_v<T, int16> ? 4 : 8;
    // The values of a row that are loaded at once.
    static constexpr uint32_t PIECE = 32 / sizeof(T);

    using Tag = std::conditional_t<IS_FLOAT, accfloat, std::conditional_t<sizeof(T) == 1, acc32, acc64>>;
    using Product = aie::mmul<ROWS, DEPTH, STRIP, T, T, Tag>;
    using Piece = aie::vector<T, PIECE>;

    // One block's part of a piece of each of four rows.
    static aie::vector<T, 4 * DEPTH> part_of(const Piece *rows, uint32_t part) {
        auto half = [](auto all, bool is_second, uint32_t chunk) { return is_second ? aie::filter_odd(all, chunk) : aie::filter_even(all, chunk); };
        const auto all = aie::concat(rows[0], rows[1], rows[2], rows[3]);
        if constexpr (PIECE == 2 * DEPTH) return half(all, part, DEPTH);
        else return half(half(all, part / 2, 2 * DEPTH), part % 2, DEPTH);
    }

    // Lays out the `COUNT` rows that `piece(row, k)` gives. Those of `a` are turned, since k runs down its blocks.
    template <uint32_t COUNT, bool TURNS, class Pieces> static void lay_out(T *panel, uint32_t depth, Pieces piece) {
        for (uint32_t k = 0; k < depth; k += PIECE) {
            Piece rows[COUNT];
            for (uint32_t row = 0; row < COUNT; row++) rows[row] = piece(row, k);
            for (uint32_t part = 0; part < PIECE / DEPTH; part++, panel += COUNT * DEPTH) {
                if constexpr (COUNT == 4) aie::store_v(panel, part_of(rows, part));
                else if constexpr (TURNS) aie::store_v(panel, aie::transpose(aie::concat(part_of(rows, part), part_of(rows + 4, part)), COUNT, DEPTH));
                else aie::store_v(panel, aie::concat(part_of(rows, part), part_of(rows + 4, part)));
            }
        }
    }

    // Adds the products for k from `first` to `end`, of a panel of each operand.
    static void multiply(Product &sums, const T *of_b, const T *of_a, uint32_t first, uint32_t end) {
        for (uint32_t k = first; k < end; k += DEPTH) sums.mac(aie::load_v<ROWS * DEPTH>(of_b + k * ROWS), aie::load_v<DEPTH * STRIP>(of_a + k * STRIP));
    }

    // A span of an input, in the type that is multiplied.
    static Piece load(const Input &input, Span span) {
        if constexpr (IS_FLOAT) return input.operand.type == Type::bf16 ? load_span<T>(input, span) : rounded(get_exact<Floats>(input, span), DESIGN.rounding);
        else if constexpr (sizeof(T) == 2) return input.operand.type == Type::i16 ? load_span<T>(input, span) : load_span<int8>(input, span).template unpack<T>();
        else return load_span<T, PIECE>(input, span);
    }
};

// The sums of a tile by rows, with room for whole blocks.
template <class Tag, uint32_t ROWS> class Sums {
  public:
    using Segment = aie::accum<Tag, STRIP>;

    Sums(Scratch &scratch, uint32_t n, uint32_t m) : width(padded(m, LANES) / STRIP), count(padded(n, ROWS) * width), segments(scratch.take<Segment>(count)) {}

    void clear() {
        for (uint32_t at = 0; at < count; at++) segments[at] = aie::zeros<Tag, STRIP>();
    }

    aie::accum<Tag, ROWS * STRIP> block(uint32_t n, uint32_t m) const {
        auto four = [&](uint32_t first) { return aie::concat(at(first, m), at(first + 1, m), at(first + 2, m), at(first + 3, m)); };
        if constexpr (ROWS == 4) return four(n);
        else return aie::concat(four(n), four(n + 4));
    }

    void set_block(uint32_t n, uint32_t m, aie::accum<Tag, ROWS * STRIP> block) {
        for (uint32_t row = 0; row < ROWS; row++) at(n + row, m) = block.template extract<STRIP>(row);
    }

    aie::accum<Tag, LANES> lanes(uint32_t n, uint32_t m) const { return aie::concat(at(n, m), at(n, m + STRIP)); }

    void set_lanes(uint32_t n, uint32_t m, aie::accum<Tag, LANES> lanes) {
        at(n, m) = lanes.template extract<STRIP>(0), at(n, m + STRIP) = lanes.template extract<STRIP>(1);
    }

    void put_all(Output &output, uint32_t n, uint32_t m) const {
        for (uint32_t row = 0; row < n; row++) {
            for_spans<Floats>(0, m, [&](Span span) {
                if constexpr (std::is_same_v<Tag, accfloat>) put(output, Floats(lanes(row, span.first)), span.count);
                else put(output, lanes(row, span.first), span.count);
            });
        }
    }

  private:
    Segment &at(uint32_t n, uint32_t m) const { return segments[n * width + m / STRIP]; }

    uint32_t width, count;
    Segment *segments;
};

template <class T> using SumsOf = Sums<typename Blocks<T>::Tag, Blocks<T>::ROWS>;

// The rows of an operand, each of `depth` values.
struct Matrix {
    const Input &input;
    uint32_t rows, depth;

    // At most `most` values. Past the last row there are none.
    Span span(uint32_t row, uint32_t k, uint32_t most) const { return {row * depth + k, row < rows ? smaller(most, depth - k) : 0}; }
};

template <class T> void add_product(SumsOf<T> &sums, Scratch scratch, Matrix a, Matrix b) {
    using B = Blocks<T>;
    const uint32_t pitch = smaller(STRETCH, padded(a.depth, 32));
    T *of_a = scratch.take<T>(STRIP * pitch), *of_b = scratch.take<T>(padded(b.rows, B::ROWS) * pitch);
    for (uint32_t start = 0; start < a.depth; start += STRETCH) {
        const uint32_t depth = smaller(STRETCH, a.depth - start);
        auto pieces = [start](const Matrix &of, uint32_t first) {
            return [&of, first, start](uint32_t row, uint32_t k) { return B::load(of.input, of.span(first + row, start + k, B::PIECE)); };
        };
        for (uint32_t n = 0; n < b.rows; n += B::ROWS) B::template lay_out<B::ROWS, false>(of_b + n * pitch, depth, pieces(b, n));
        for (uint32_t m = 0; m < a.rows; m += STRIP) {
            B::template lay_out<STRIP, true>(of_a, depth, pieces(a, m));
            for (uint32_t n = 0; n < b.rows; n += B::ROWS) {
                typename B::Product product(sums.block(n, m));
                B::multiply(product, of_b + n * pitch, of_a, 0, depth);
                sums.set_block(n, m, product.to_accum());
            }
        }
    }
}
