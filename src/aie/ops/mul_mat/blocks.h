#include "products.h"

// A product with block weights. `b` is quantised to 8 bits too, in blocks of 32. The levels of a group are multiplied and added exactly.
// Their total and the product of the two scales are each rounded to bf16, so that one multiply-add puts them into the sum.
template <Type TYPE> struct BlockProduct {
    using B = Blocks<int8>;
    using Levels = aie::vector<int8, 32>;
    using Bytes = aie::vector<uint8, 32>;
    // A value for each sum of a block, which has four rows of `b` and eight of `a`.
    using Factors = aie::vector<bfloat16, B::ROWS * STRIP>;
    using Totals = aie::accum<accfloat, B::ROWS * STRIP>;

    static constexpr uint32_t GROUP = group_len(TYPE), GROUPS = STRETCH / GROUP;
    // Levels from 0 to this are doubled and centred, or the rounding errors of their totals and of the offsets would not cancel.
    static constexpr int MOST = has_offsets(TYPE) ? (1 << (levels_of(TYPE).low.bits + levels_of(TYPE).high.bits)) - 1 : 0;
    static constexpr Rounding OF_SCALES = Rounding::TiesAway;

    // One operand's side of the products of a group. For `b`, the offsets are the sums of its values.
    struct Scalings {
        Factors scales, offsets;
    };

    static Bytes bytes(int value) { return aie::broadcast<uint8, 32>(value); }

    // The bits that a field has of 32 levels.
    static Bytes field_of(Field field, const uint8_t *block, int position) {
        const uint8_t *from = block + field.byte(position);
        if (field.run == 1) return aie::select(bytes(0), bytes(1 << field.above), aie::mask<32>::from_uint32(load<uint32_t>(from)));
        const auto sixteen = aie::load_unaligned_v<16>(from);
        const Bytes shifted = field.run == 16 ? aie::concat(sixteen, shift_right(sixteen, field.bits))
                                              : shift_right(aie::load_unaligned_v<32>(from), field.shift(position));
        return shift_left(aie::bit_and(shifted, bytes(field.mask())), field.above);
    }

    static Levels levels(const uint8_t *block, int position) {
        if (TYPE == Type::q8_0) return aie::load_unaligned_v<32>(reinterpret_cast<const int8 *>(block + 2));
        constexpr Packed PACKED = levels_of(TYPE);
        Bytes codes = field_of(PACKED.low, block, position);
        if (PACKED.high.bits) codes = aie::bit_or(codes, field_of(PACKED.high, block, position));
        if (has_offsets(TYPE)) codes = aie::add(codes, codes);
        if (TYPE != Type::iq4_nl && TYPE != Type::mxfp4) return aie::sub(codes, bytes(PACKED.bias + MOST)).template cast_to<int8>();
        const int8_t *table = TYPE == Type::iq4_nl ? IQ4_LEVELS : FP4_LEVELS;
        Levels found = aie::zeros<int8, 32>();
        for (int code = 0; code < 16; code++) found = aie::select(found, aie::broadcast<int8, 32>(table[code]), aie::eq(codes, bytes(code)));
        return found;
    }

    // One value for each row of a strip, from the parts that `parts_of(row)` gives.
    template <class PartsOf> static Floats gathered(PartsOf parts_of) {
        alignas(64) uint16 units[LANES] = {};
        alignas(64) int32 factors[LANES] = {};
        for (uint32_t row = 0; row < STRIP; row++) units[row] = parts_of(row).unit, factors[row] = parts_of(row).factor;
        const Floats unit = from_halves(aie::load_v<LANES>(units));
        return unit_len(TYPE) == 32 ? unit : times(unit, truncated(to_floats(aie::load_v<LANES>(factors))));
    }

    // `block(row)` is the block of each row of a strip.
    template <class BlockOf> static Scalings scalings_of_a(BlockOf block, int group) {
        Floats scales, offsets;
        if constexpr (TYPE == Type::mxfp4) {
            alignas(64) float powers[LANES] = {};
            for (uint32_t row = 0; row < STRIP; row++) powers[row] = fp4_scale(block(row)[0]);
            scales = aie::load_v<LANES>(powers);
        } else {
            scales = gathered([&](uint32_t row) { return scale_parts(TYPE, block(row), group); });
        }
        if (has_offsets(TYPE)) {
            offsets = gathered([&](uint32_t row) { return offset_parts(TYPE, block(row), group); });
            scales = scales * 0.5f;
            offsets = (unit_len(TYPE) == 32 ? offsets : -offsets) + scales * float(MOST);
        }
        auto for_each_row_of_b = [](Floats x) { return rounded(x, OF_SCALES).template extract<STRIP>(0).template grow_replicate<B::ROWS * STRIP>(); };
        return {for_each_row_of_b(scales), for_each_row_of_b(offsets)};
    }

    // 2^15 over each mantissa of a bf16.
    struct Reciprocals {
        uint16 mantissas[128] = {};

        constexpr Reciprocals() {
            for (int at = 0; at < 128; at++) mantissas[at] = (0x10000 / (128 + at) + 1) / 2;
        }
    };

    // The step and its reciprocal as the bits of bf16, from those of the largest magnitude. That takes no division.
    static void find_step(uint16 largest, uint16 &step, uint16 &inverse) {
        static constexpr Reciprocals RECIPROCALS;
        step = largest >= 0x7f80 ? 0x7fc0 : 0, inverse = 0;
        if (largest < 0x0480 || largest >= 0x7f80) return;
        // Two places more keep the largest value below 127.5 steps.
        step = largest + 2 - (7 << 7);
        inverse = 0x7e00 - (step & 0x7f80) + RECIPROCALS.mantissas[step & 127];
    }

    // Quantises 32 values, and sets their row of the scalings of each of their groups.
    static Levels quantised(const Matrix &b, uint32_t row, uint32_t k, Scalings *scalings) {
        const auto values = aie::concat(Blocks<bfloat16>::load(b.input, b.span(row, k, LANES)), Blocks<bfloat16>::load(b.input, b.span(row, k + LANES, LANES)));
        uint16 step, inverse;
        find_step(aie::reduce_max(aie::bit_and(values.cast_to<uint16>(), aie::broadcast<uint16, 32>(0x7fff))), step, inverse);
        const Totals rounder(aie::broadcast<float, 32>(ROUNDER));
        const auto shifted = aie::mac(rounder, values, aie::broadcast<uint16, 32>(inverse).cast_to<bfloat16>());
        const auto wide = aie::filter_even(shifted.template to_vector<float>().template cast_to<int16>());

        const Limb steps = aie::broadcast<uint16, LANES>(step).cast_to<bfloat16>();
        for (uint32_t group = 0; group < 32 / GROUP; group++) {
            auto set = [&](Factors &factors, Limb limb) { aie::store_v(reinterpret_cast<bfloat16 *>(&factors) + row % B::ROWS * STRIP, limb.extract<STRIP>(0)); };
            set(scalings[group].scales, steps);
            if (!has_offsets(TYPE)) continue;
            const Limb total = rounded(to_floats(words(aie::reduce_add(wide.template extract<GROUP>(group)))), OF_SCALES);
            set(scalings[group].offsets, rounded(aie::mul(total, steps), OF_SCALES));
        }
        return aie::filter_even(wide.template cast_to<int8>());
    }

    static Totals add_group(Totals sums, const int8 *of_b, const int8 *of_a, uint32_t k, const Scalings &b, const Scalings &a) {
        // Totals that start from these bits are floats already, but for one subtraction.
        const auto rounder = aie::broadcast<float, 32>(ROUNDER);
        B::Product product(aie::accum<acc32, 32>(rounder.cast_to<int32>()));
        B::multiply(product, of_b, of_a, k, k + GROUP);
        const Totals totals(aie::sub(product.to_accum().to_vector<int32>().cast_to<float>(), rounder));
        sums = aie::mac(sums, totals.to_vector<bfloat16>(), aie::mul(a.scales, b.scales).template to_vector<bfloat16>());
        return has_offsets(TYPE) ? aie::mac(sums, a.offsets, b.offsets) : sums;
    }

    // The axes are k within a block, k, m and n.
    static void run(const Tile &tile) {
        const uint32_t all = tile.extents[0] * tile.extents[1], rows = tile.extents[2], columns = tile.extents[3];
        Input a(tile, 0), b(tile, 1);
        Output output(tile);
        Scratch scratch(tile);
        Sums<accfloat, B::ROWS> sums(scratch, columns, rows);
        if (tile.is_first) sums.clear();
        const uint32_t panels = padded(columns, B::ROWS) / B::ROWS;
        int8 *of_a = scratch.take<int8>(STRIP * STRETCH), *of_b = scratch.take<int8>(panels * B::ROWS * STRETCH);
        Scalings *a_scalings = scratch.take<Scalings>(GROUPS), *b_scalings = scratch.take<Scalings>(panels * GROUPS);

        for (uint32_t start = 0; start < all; start += STRETCH) {
            const uint32_t depth = smaller(STRETCH, all - start);
            for (uint32_t n = 0; n < columns; n += B::ROWS) {
                B::lay_out<B::ROWS, false>(of_b + n * STRETCH, depth, [&](uint32_t row, uint32_t k) {
                    if (n + row >= columns) return aie::zeros<int8, 32>();
                    return quantised({b, columns, all}, n + row, start + k, b_scalings + n / B::ROWS * GROUPS + k / GROUP);
                });
            }
            for (uint32_t m = 0; m < rows; m += STRIP) {
                // Spare rows repeat the last.
                auto block = [&](uint32_t row, uint32_t k) { return a.unit(smaller(m + row, rows - 1) * all + start + k); };
                B::lay_out<STRIP, true>(of_a, depth, [&](uint32_t row, uint32_t k) { return levels(block(row, k), (start + k) % unit_len(TYPE)); });
                for (uint32_t k = 0; k < depth; k += GROUP)
                    a_scalings[k / GROUP] = scalings_of_a([&](uint32_t row) { return block(row, k); }, (start + k) % unit_len(TYPE) / GROUP);
                set_rounding(OF_SCALES);
                for (uint32_t n = 0; n < columns; n += B::ROWS) {
                    Totals sum = sums.block(n, m);
                    for (uint32_t k = 0; k < depth; k += GROUP)
                        sum = add_group(sum, of_b + n * STRETCH, of_a, k, b_scalings[n / B::ROWS * GROUPS + k / GROUP], a_scalings[k / GROUP]);
                    sums.set_block(n, m, sum);
                }
            }
        }
        if (tile.is_last) sums.put_all(output, columns, rows);
    }
};
