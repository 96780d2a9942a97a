// Products lane by lane, along a sliding window, and of matrices.
//
// Floats are added one after another, by IEEE 754. A core aligns the products of a multiply-add first, so its last bits can differ.
#pragma once

#include "host_lanes.h"

namespace aie {
namespace host {

template <class A, class B> using UsualTag = std::conditional_t<Float<A>, accfloat, std::conditional_t<sizeof(A) == 4 || sizeof(B) == 4, acc64, acc32>>;
template <class Tag, class A, class B> using TagOf = std::conditional_t<std::is_same_v<Tag, accauto>, UsualTag<A, B>, Tag>;

// A scalar factor keeps its own type.
template <unsigned N, class X> auto factor(const X &given) {
    if constexpr (std::is_same_v<X, double>) return broadcast<float, N>(given);
    else if constexpr (Scalar<X>) return broadcast<X, N>(given);
    else return typename X::plain(given);
}

template <class A, class B> using ProductTag = UsualTag<typename decltype(factor<1>(std::declval<A>()))::lane_type, typename decltype(factor<1>(std::declval<B>()))::lane_type>;

// A core has no multiplier for f32 or for two i32, and puts those products together from narrower ones.
template <class A, class B> constexpr unsigned product_cycles(unsigned lanes) {
    if (std::is_same_v<A, float>) return divide_up(lanes, 16) * (IS_NPU2 ? 61 : 75);
    if (Float<A>) return cycles_of<A>(lanes);
    if (sizeof(A) == 4 || sizeof(B) == 4) return divide_up(lanes, 64 / (sizeof(A) * sizeof(B)));
    return divide_up(lanes, IS_NPU2 ? 64 : 32);
}

// `sums + a * b`, or `sums - a * b`.
template <class Tag, unsigned N, class A, class B> accum<Tag, N> multiply_add(const accum<Tag, N> &sums, const A &a, const B &b, bool subtracts) {
    using Lane = typename Tag::Lane;
    const auto first = factor<N>(a);
    const auto second = factor<N>(b);
    using First = typename decltype(first)::lane_type;
    using Second = typename decltype(second)::lane_type;
    static_assert(first.size() == N && second.size() == N, "the operands must have as many lanes");
    static_assert(Float<First> == Float<Second> && Float<First> == Float<Lane>, "floats and integers do not mix in a product");
    occupy(Unit::arithmetic, product_cycles<First, Second>(N));
    return each<accum<Tag, N>>([&](unsigned i) {
        const Lane product = narrowed<Lane>(widened(first.lanes[i]) * widened(second.lanes[i]));
        return subtracts ? difference(sums.lanes[i], product) : sum(sums.lanes[i], product);
    });
}

// What adding leaves unchanged. For floats that is -0, which keeps the sign of a zero.
template <class Tag, unsigned N> accum<Tag, N> empty_sums() { return each<accum<Tag, N>>([](unsigned) { return -typename Tag::Lane(0); }); }

template <class Tag, class A, class B> auto empty_sums_for() {
    return empty_sums<std::conditional_t<std::is_same_v<Tag, accauto>, ProductTag<A, B>, Tag>, ResultOf<A, B>::size()>();
}

#if AIE_API_EMULATE_BFLOAT16_MMUL_WITH_BFP16
constexpr bool ASKS_FOR_BFP16 = true;
#else
constexpr bool ASKS_FOR_BFP16 = false;
#endif
constexpr bool USES_BFP16 = ASKS_FOR_BFP16 && !IS_NPU1;

// The multiply-adds of a cycle, in a product of matrices.
template <class A, class B> constexpr unsigned matrix_rate() {
    if (std::is_same_v<A, float>) return 2;
    if (Float<A>) return USES_BFP16 ? 512 : IS_NPU2 ? 32 : 128;
    return (IS_NPU2 ? 512 : 256) * 8 * 8 / (BITS_OF<A> * BITS_OF<B>);
}

struct Shapes {
    // The bits of an element on each side.
    unsigned a_bits, b_bits;
    bool is_float;
    const char *npu1, *npu2;
};

// M, K and N of the dense products that the API has, each with a space behind it.
constexpr Shapes SHAPES[] = {
    {8, 4, false, " 4x16x8 8x16x8 4x32x8 ", " 4x16x16 "},
    {8, 8, false, " 4x8x4 4x16x4 8x8x4 2x8x8 4x8x8 8x8x8 1x16x8 2x16x8 4x16x8 ", " 2x8x8 4x8x8 8x8x8 "},
    {16, 8, false, " 4x4x4 8x4x4 4x8x4 4x4x8 8x4x8 2x8x8 ", " 4x4x8 8x4x8 4x8x8 2x8x8 "},
    {8, 16, false, " 4x4x8 4x4x4 ", " 8x2x8 4x4x8 "},
    {16, 16, false, " 4x4x4 2x4x8 4x4x8 4x2x8 8x2x8 8x1x8 ", " 4x2x8 8x2x8 2x4x8 4x4x8 8x1x8 "},
    {32, 16, false, " 2x4x8 4x4x8 4x4x4 4x2x4 4x1x8 ", " 4x2x8 2x4x8 4x4x8 4x1x8 "},
    {16, 32, false, " 2x4x8 4x4x4 ", " 4x4x8 "},
    {32, 32, false, " 4x2x4 4x4x4 8x2x4 4x1x8 8x1x8 ", " 4x2x8 4x4x4 4x4x8 8x2x8 4x1x8 "},
    {16, 16, true, " 4x8x4 4x8x8 8x8x4 4x16x8 8x8x8 8x1x8 ", " 8x8x4 4x8x8 4x8x4 8x8x8 8x1x8 "},
    {32, 32, true, " 4x8x4 4x1x4 4x1x8 ", " 4x8x4 4x1x4 4x1x8 "},
};

constexpr bool lists(const char *shapes, unsigned m, unsigned k, unsigned n) {
    auto number = [&] {
        unsigned value = 0;
        for (shapes++; *shapes >= '0' && *shapes <= '9'; shapes++) value = 10 * value + (*shapes - '0');
        return value;
    };
    while (shapes[1]) {
        const unsigned listed[] = {number(), number(), number()};
        if (listed[0] == m && listed[1] == k && listed[2] == n) return true;
    }
    return false;
}

template <class A, class B> constexpr bool has_shape(unsigned m, unsigned k, unsigned n) {
    for (const Shapes &row : SHAPES)
        if (row.a_bits == BITS_OF<A> && row.b_bits == BITS_OF<B> && row.is_float == Float<A> && row.is_float == Float<B>)
            return (!IS_NPU2 && lists(row.npu1, m, k, n)) || (!IS_NPU1 && lists(row.npu2, m, k, n));
    return false;
}

} // namespace host

template <class Tag, unsigned N, class A, class B> auto mac(const accum<Tag, N> &sums, const A &a, const B &b) { return host::multiply_add(sums, a, b, false); }
template <class Tag, unsigned N, class A, class B> auto msc(const accum<Tag, N> &sums, const A &a, const B &b) { return host::multiply_add(sums, a, b, true); }
template <class Tag = accauto, class A, class B> requires host::Operands<A, B> auto mul(const A &a, const B &b) { return mac(host::empty_sums_for<Tag, A, B>(), a, b); }
template <class Tag = accauto, class A, class B> requires host::Operands<A, B> auto negmul(const A &a, const B &b) { return msc(host::empty_sums_for<Tag, A, B>(), a, b); }
template <class Tag = accauto, host::Vector V> auto mul_square(const V &a) { return mul<Tag>(a, a); }
template <host::Accum Sums, host::Vector V> auto mac_square(const Sums &sums, const V &a) { return mac(sums, a, a); }
template <host::Accum Sums, host::Vector V> auto msc_square(const Sums &sums, const V &a) { return msc(sums, a, a); }

// Adds each of `data`, times the next of the coefficients.
template <unsigned N, int STEP = 1, class Tag, class C, unsigned COUNT, class... Data>
accum<Tag, N> accumulate(accum<Tag, N> sums, const vector<C, COUNT> &coefficients, unsigned first, const Data &...data) {
    unsigned at = first;
    ((sums = mac(sums, coefficients[at], data), at += STEP), ...);
    return sums;
}

template <unsigned N, int STEP = 1, class Tag = accauto, class C, unsigned COUNT, class T, class... More>
auto accumulate(const vector<C, COUNT> &coefficients, unsigned first, const vector<T, N> &data, const More &...more) {
    return accumulate<N, STEP>(host::empty_sums<host::TagOf<Tag, C, T>, N>(), coefficients, first, data, more...);
}

// Each lane sums `POINTS` products. The data move on by `X_STEP` from point to point, and by `Y_STEP` from lane to lane. Both vectors wrap.
template <unsigned N, unsigned POINTS, int STEP, int X_STEP, int Y_STEP, class C, class T, class Tag = accauto> struct sliding_mul_ops {
    using accum_type = accum<host::TagOf<Tag, C, T>, N>;

    template <unsigned COUNT, unsigned LEN>
    static accum_type mac(accum_type sums, const vector<C, COUNT> &coefficients, unsigned first, const vector<T, LEN> &data, unsigned start) {
        using Lane = typename accum_type::Lane;
        host::occupy(host::Unit::arithmetic, host::divide_up(N * POINTS, host::matrix_rate<C, T>()));
        for (unsigned point = 0; point < POINTS; point++) {
            const auto coefficient = host::widened(coefficients[(first + point * STEP) % COUNT]);
            for (unsigned i = 0; i < N; i++) {
                const auto value = host::widened(data[(start + i * Y_STEP + point * X_STEP) % LEN]);
                sums.lanes[i] = host::sum(sums.lanes[i], host::narrowed<Lane>(coefficient * value));
            }
        }
        return sums;
    }

    template <unsigned COUNT, unsigned LEN> static accum_type mul(const vector<C, COUNT> &coefficients, unsigned first, const vector<T, LEN> &data, unsigned start) {
        return mac(host::empty_sums<host::TagOf<Tag, C, T>, N>(), coefficients, first, data, start);
    }
};

template <unsigned N, unsigned POINTS, int STEP, int X_STEP, class C, class T, class Tag = accauto> using sliding_mul_x_ops = sliding_mul_ops<N, POINTS, STEP, X_STEP, 1, C, T, Tag>;
template <unsigned N, unsigned POINTS, int STEP, int Y_STEP, class C, class T, class Tag = accauto> using sliding_mul_y_ops = sliding_mul_ops<N, POINTS, STEP, 1, Y_STEP, C, T, Tag>;
template <unsigned N, unsigned POINTS, int STEP, int XY_STEP, class C, class T, class Tag = accauto> using sliding_mul_xy_ops = sliding_mul_ops<N, POINTS, STEP, XY_STEP, XY_STEP, C, T, Tag>;

template <unsigned N, unsigned POINTS, int STEP = 1, int X_STEP = 1, int Y_STEP = X_STEP, class Tag = accauto, class C, unsigned COUNT, class T, unsigned LEN>
auto sliding_mul(const vector<C, COUNT> &coefficients, unsigned first, const vector<T, LEN> &data, unsigned start) {
    return sliding_mul_ops<N, POINTS, STEP, X_STEP, Y_STEP, C, T, Tag>::mul(coefficients, first, data, start);
}

template <unsigned N, unsigned POINTS, int STEP = 1, int X_STEP = 1, int Y_STEP = X_STEP, class Tag, class C, unsigned COUNT, class T, unsigned LEN>
auto sliding_mac(const accum<Tag, N> &sums, const vector<C, COUNT> &coefficients, unsigned first, const vector<T, LEN> &data, unsigned start) {
    return sliding_mul_ops<N, POINTS, STEP, X_STEP, Y_STEP, C, T, Tag>::mac(sums, coefficients, first, data, start);
}

// The M by N sums of a product of matrices that are M by K and K by N. All lie by rows.
template <unsigned ROWS, unsigned DEPTH, unsigned COLUMNS, class A, class B = A, class Tag = accauto> class mmul {
    static_assert(host::has_shape<A, B>(ROWS, DEPTH, COLUMNS), "aie::mmul has no such shape for these types on this device");

  public:
    static constexpr unsigned M = ROWS, K = DEPTH, N = COLUMNS;
    static constexpr unsigned size_A = M * K, size_B = K * N, size_C = M * N;
    using accum_type = accum<host::TagOf<Tag, A, B>, size_C>;

    mmul() : sums(zeros<host::TagOf<Tag, A, B>, size_C>()) {}
    mmul(const accum_type &start) : sums(start) {}
    template <class T> mmul(const vector<T, size_C> &start, int shift = 0) : sums(start, shift) {}

    accum_type to_accum() const { return sums; }
    operator accum_type() const { return sums; }
    template <class T> vector<T, size_C> to_vector(int shift = 0) const { return sums.template to_vector<T>(shift); }

    void mul(const vector<A, size_A> &a, const vector<B, size_B> &b) { sums = with_product(mmul().sums, a, b); }
    void mac(const vector<A, size_A> &a, const vector<B, size_B> &b) { sums = with_product(sums, a, b); }

  private:
    accum_type sums;

    AIE_HOST_UNWATCHED static accum_type with_product(accum_type sums, vector<A, size_A> a, vector<B, size_B> b) {
        using Lane = typename accum_type::Lane;
        using Wide = std::conditional_t<host::Float<Lane>, float, uint64_t>;
        host::occupy(host::Unit::arithmetic, host::divide_up(M * K * N, host::matrix_rate<A, B>()));
        Wide rows[M][K], columns[N][K];
        for (unsigned at = 0; at < size_A; at++) rows[at / K][at % K] = host::widened(a.lanes[at]);
        for (unsigned at = 0; at < size_B; at++) {
            if constexpr (host::BITS_OF<B> == 4) columns[at % N][at / N] = host::widened(b.get(at));
            else columns[at % N][at / N] = host::widened(b.lanes[at]);
        }
        if constexpr (host::USES_BFP16 && std::is_same_v<A, bfloat16> && K == 8) {
            for (auto &row : rows) host::to_bfp16(row);
            for (auto &column : columns) host::to_bfp16(column);
        }
        for (unsigned at = 0; at < size_C; at++) {
            Wide total = host::widened(sums.lanes[at]);
            for (unsigned k = 0; k < K; k++) total += rows[at / N][k] * columns[at % N][k];
            sums.lanes[at] = host::narrowed<Lane>(total);
        }
        return sums;
    }
};

} // namespace aie
