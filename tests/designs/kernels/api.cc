// Small uses of the AIE API. `x` holds 0, 1, 2 and so on, and `own_kernels.rs` has what each case must leave in `y`.
#include <aie_api/aie.hpp>

using Ints = aie::vector<int32, 8>;

// Each 16 bytes come twice. The entries are the squares.
alignas(aie::vector_decl_align) static const int32 SQUARES[] = {0, 1, 4, 9, 0, 1, 4, 9, 16, 25, 36, 49, 16, 25, 36, 49};
// The slope and the offset of four lines, again twice.
alignas(aie::vector_decl_align) static const int16 LINES[] = {1, 0, 2, 10, 3, 20, 4, 30, 1, 0, 2, 10, 3, 20, 4, 30};

template <class T> static Ints ints(const aie::vector<T, 8> &values) { return aie::accum<acc32, 8>(values).template to_vector<int32>(); }
static aie::vector<bfloat16, 8> narrow(const aie::vector<float, 8> &values) { return aie::accum<accfloat, 8>(values).to_vector<bfloat16>(); }

// The bytes are 0x00, 0x1d, 0x3a, 0x57 and so on.
template <class T, unsigned N> static aie::vector<T, N> nibbles() {
    alignas(aie::vector_decl_align) uint8 bytes[N];
    for (unsigned i = 0; i < N; i++) bytes[i] = 29 * i;
    T *first = reinterpret_cast<T *>(bytes);
    aie::store_v(first + N / 2, aie::load_v<N / 2>(bytes).template cast_to<T>());
    return aie::cbegin_vector<N>(first)[1];
}

static Ints result(const Ints &a, const Ints &b, int which) {
    const aie::vector<int16, 8> shorts = a.pack<int16>();
    const aie::vector<float, 8> reals = aie::to_float(a);
    switch (which) {
    case 0: return aie::shuffle_down_fill(a, b, 3);
    case 1: return aie::shuffle_up_fill(a, b, 3);
    case 2: return aie::shuffle_up_replicate(b, 2);
    case 3: return aie::interleave_zip(a, b, 2).second;
    case 4: return aie::interleave_unzip(a, b, 1).second;
    case 5: return aie::transpose(a, 2, 4);
    case 6: return aie::select(a, 50, aie::ge(a, 6) | aie::eq(a, 1));
    case 7: return Ints(aie::reduce_add(b), aie::reduce_min(b), aie::reduce_max(a), aie::lt(a, 3).count(), 0, 0, 0, 0);
    case 8: return aie::accumulate<8>(shorts, 2, shorts, aie::reverse(shorts)).to_vector<int32>();
    case 9: return aie::sliding_mul<8, 2>(shorts, 1, shorts, 0).to_vector<int32>();
    case 10: return ints(aie::mul(a, 100).to_vector<int8>());
    case 11: set_sat(); return ints(aie::mul(aie::sub(a, 4), 100).to_vector<int8>());
    case 12: aie::set_saturation(aie::saturation_mode::symmetric); return ints(aie::mul(aie::sub(a, 4), 100).to_vector<int8>());
    case 13: return aie::parallel_lookup<int32, aie::lut<4, int32>>({8, SQUARES, SQUARES}, 0, 2).fetch(a);
    case 14: return aie::parallel_lookup<int32, aie::lut<4, int32>, aie::lut_oor_policy::truncate>({8, SQUARES, SQUARES}, 0, 2).fetch(a);
    case 15: return aie::linear_approx<int16, aie::lut<4, int16>>({4, LINES, LINES}, 3).compute(aie::mul(shorts, int16(5)).to_vector<int16>()).to_vector<int32>();
    // Half of the least normal float is flushed.
    case 16: return aie::to_fixed(aie::mul(aie::mul(aie::mul(reals, 0x1p-126f).to_vector<float>(), 0.5f).to_vector<float>(), 0x1p127f).to_vector<float>());
    // From 256 on, bf16 has only the even numbers.
    case 17: aie::set_rounding(aie::rounding_mode::conv_even); return aie::to_fixed(narrow(aie::add(reals, 256.0f)));
    case 18: aie::set_rounding(aie::rounding_mode::ceil); return aie::to_fixed(narrow(aie::add(reals, 256.0f)));
    case 19: return aie::to_fixed(aie::exp2<bfloat16>(aie::mul(reals, 0.25f).to_vector<float>()), 2);
    case 20: aie::set_rounding(aie::rounding_mode::floor); return Ints(bfloat16(259.0f), bfloat16(float(256 + a[3])), 0, 0, 0, 0, 0, 0);
    case 21: aie::set_rounding(aie::rounding_mode::conv_even); return aie::downshift(a, 2);
    case 22: set_sat(); return ints(aie::upshift(shorts, 13));
    // In bf16, each 1 would be lost beside the 256.
    case 23: aie::set_rounding(aie::rounding_mode::conv_even); return aie::broadcast<int32, 8>(aie::reduce_add(narrow(aie::to_float(Ints(256, 1, 1, 0, 1, 1, 0, 0)))));
    case 24: return aie::select(a, b, aie::mask<8>(0x5u));
    case 25: {
        alignas(aie::vector_decl_align) int32 kept[8];
        auto at = aie::begin_vector<8>(kept);
        *at = b;
        auto copy = *at;
        *at = a;
        return aie::add(copy, int32(2 * abs(reals[1] - 2.5f)));
    }
    case 26: return aie::to_fixed(aie::div(reals, 0.25f).to_vector<float>());
    case 27: return aie::broadcast<int32, 8>(aie::div(reals[6], 0.5f));
    case 28: return aie::unpack(aie::unpack(aie::unpack(nibbles<uint4, 32>()))).cast_to<int32>().extract<8>(0);
    case 29: return ints(nibbles<int4, 32>().unpack().extract<8>(0));
    // The first row of the result is the first row of the nibbles, plus twice the second.
    case 30: {
        auto picks = aie::zeros<int8, 64>();
        picks[0] = 1;
        picks[1] = 2;
        aie::mmul<4, 16, 16, int8, int4> product;
        product.mul(picks, nibbles<int4, 256>());
        return product.to_vector<int32>().extract<8>(0);
    }
    default:
        aie::set_rounding(aie::rounding_mode(which - 100));
        return aie::accum<acc32, 8>(Ints(-7, -6, -5, -2, 2, 5, 6, 7)).to_vector<int32>(2);
    }
}

extern "C" void probe(const int32 *x, int32 *y, int32 which) {
    auto from = aie::cbegin_vector<8>(x);
    const Ints a = *from++;
    *aie::begin_vector<8>(y) = result(a, *from, which);
}
